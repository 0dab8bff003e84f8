//! The small types that each guard one kind of the lobby's facts.

pub mod corridor;
pub mod endings;
pub mod exam_passes;
pub mod games;
pub mod lesson;
pub mod parties;
pub mod people;
pub mod queue_guard;
pub mod scoreboard;
pub mod settings;
pub mod table_names;
pub mod tabs;
