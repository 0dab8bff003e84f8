//! A line as data: one definition feeds the bot, JSON and text renderings.

use super::value::{Fields, Msg, Value};

/// Room for the lines of a move, so that they are built without growing.
const USUAL_FIELDS: usize = 6;

/// What a line says in words. Its fields are arguments of the message too.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Prose {
    /// People are not shown the line.
    Silent,
    /// People are shown this instead of the line.
    ForPeople(Msg),
    /// The same, and programs get it as `text=`.
    ForAll(Msg),
    /// A player's own words. `label` starts each row, so that none can pass for the server's.
    Quote { label: String, text: String },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub(super) keyword: &'static str,
    /// The bare word of `OK` and `ERR`, with its key in JSON.
    pub(super) word: Option<(&'static str, &'static str)>,
    pub(super) fields: Fields,
    pub(super) prose: Prose,
}

impl Line {
    pub fn new(keyword: &'static str) -> Line {
        Line { keyword, word: None, fields: Vec::new(), prose: Prose::Silent }
    }

    /// It still needs its verb, from [`Line::answering`].
    pub fn ok() -> Line {
        Line::new("OK")
    }

    pub fn answering(self, verb: &'static str) -> Line {
        Line { word: Some(("verb", verb)), ..self }
    }

    /// A notice still needs its [`Line::text`].
    pub fn notice(code: &'static str) -> Line {
        Line::new("NOTICE").with("code", code)
    }

    pub fn with(mut self, key: &'static str, value: impl Into<Value>) -> Line {
        if self.fields.is_empty() {
            self.fields.reserve(USUAL_FIELDS);
        }
        self.fields.push((key, value.into()));
        self
    }

    pub fn with_all(mut self, fields: impl IntoIterator<Item = (&'static str, Value)>) -> Line {
        self.fields.extend(fields);
        self
    }

    /// Replaces each text in a list for which `edit` has another.
    pub fn edit_list(&mut self, key: &str, edit: impl Fn(&str) -> Option<String>) {
        let Some((_, Value::List(items))) = self.fields.iter_mut().find(|(it, _)| *it == key)
        else {
            return;
        };
        for item in items {
            if let Value::Text(text) = item
                && let Some(edited) = edit(text)
            {
                *text = edited.into();
            }
        }
    }

    /// Sets what text mode shows instead of this line.
    pub fn reads(self, msg: Msg) -> Line {
        Line { prose: Prose::ForPeople(msg), ..self }
    }

    /// Sets what text mode shows, which the other modes carry as `text=`.
    pub fn text(self, msg: Msg) -> Line {
        Line { prose: Prose::ForAll(msg), ..self }
    }

    pub fn quoting(self, label: String, text: &str) -> Line {
        Line { prose: Prose::Quote { label, text: text.to_owned() }, ..self }
    }
}
