//! Finds the submissions among the teacher's paths, and makes a clean copy of each.

mod archive;
mod clean_copy;
mod file_names;
mod intake;
mod label;
mod layout;
mod main_file;
mod sources;
mod submission;
mod tree;

pub use self::intake::{NewFolder, gather, one};
pub use self::layout::LayoutNotes;
pub use self::submission::{Flaw, Submission};
