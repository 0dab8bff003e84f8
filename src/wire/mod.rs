//! What goes out to a client: lines, their three renderings, and the outbox they wait in.
//! Nothing here knows any game.

mod lang;
mod line;
mod machine;
mod outbox;
mod page;
mod refusal;
mod suggest;
mod value;
mod voice;
mod wording;

pub use lang::Lang;
pub use line::Line;
pub use outbox::{Broadcast, Flushed, Outbox};
pub use page::{Draft, Ink, Page};
pub use refusal::{ErrorCode, Refusal, excerpt};
pub use suggest::closest;
pub use value::{Msg, Value};
pub use voice::{Mode, Voice};
pub use wording::Wording;
pub(crate) use wording::wording;
