//! What a program says, and what it means by it. Nothing here runs one.

mod choice;
mod exchange;
mod intent;
mod words;

pub use self::choice::{Choice, spellings};
pub use self::exchange::{Exchange, State, text_of};
pub use self::intent::Intent;
pub use self::words::{Words, is_number, last_line, prompt_words, tokens, words};
