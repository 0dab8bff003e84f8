//! What a build let through because the pupil's own compiler does.

use super::WORDING;
use crate::text::shortened;
use crate::wire::{Msg, Value};

const NAMES_SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leniency {
    /// These functions are called before they are declared.
    Undeclared(Vec<String>),
    /// Something has no type, as in `main()`.
    Untyped,
    /// A value is used as another type, with no cast.
    Mistyped,
    MissingReturn,
    /// C++ that only a lax compiler takes.
    Lax,
    Cpp14,
    SharedGlobal,
    /// These names of its own are the C library's on Linux.
    Renamed(Vec<String>),
    /// These headers are named in the wrong case, or with backslashes.
    Misspelt(Vec<String>),
    ForgottenInclude,
    SmallRand,
    /// These headers and functions belong to Windows or DOS.
    StandIns(Vec<String>),
    FlushedInput,
    /// These files did not build with the rest.
    LeftOut(Vec<String>),
}

impl Leniency {
    /// A sentence for the pupil and the teacher alike.
    pub fn in_words(&self) -> Msg {
        let naming = |id, names: &[String]| {
            let shown = names.iter().take(NAMES_SHOWN).map(|name| shortened(name, 40));
            let more = (names.len() > NAMES_SHOWN).then(|| "...".to_owned());
            WORDING.msg(id).with("names", Value::list(shown.chain(more)))
        };
        match self {
            Leniency::Undeclared(names) => naming("lenient-undeclared", names),
            Leniency::Untyped => WORDING.msg("lenient-untyped"),
            Leniency::Mistyped => WORDING.msg("lenient-mistyped"),
            Leniency::MissingReturn => WORDING.msg("lenient-missing-return"),
            Leniency::Lax => WORDING.msg("lenient-lax"),
            Leniency::Cpp14 => WORDING.msg("lenient-cpp14"),
            Leniency::SharedGlobal => WORDING.msg("lenient-shared-global"),
            Leniency::Renamed(names) => naming("lenient-renamed", names),
            Leniency::Misspelt(names) => naming("lenient-misspelt", names),
            Leniency::ForgottenInclude => WORDING.msg("lenient-forgotten-include"),
            Leniency::SmallRand => WORDING.msg("lenient-small-rand"),
            Leniency::StandIns(names) => naming("lenient-stand-ins", names),
            Leniency::FlushedInput => WORDING.msg("lenient-flushed-input"),
            Leniency::LeftOut(names) => naming("lenient-left-out", names),
        }
    }
}
