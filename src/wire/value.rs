//! The values of a line, and sentences, which have values in them and are values themselves.

use std::borrow::Cow;
use std::io::Write;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Lang, Mode, Voice, Wording};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Empty for a bot, `null` in JSON.
    Nothing,
    Flag(bool),
    Whole(i64),
    /// A number, and how many decimals to show.
    Decimal(f64, usize),
    Text(Cow<'static, str>),
    /// One of the server's own words, which is spelled as the reader can show it.
    Word(&'static str),
    List(Vec<Value>),
    /// Words in the reader's language.
    Phrase(Box<Msg>),
}

impl Value {
    pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::List(items.into_iter().map(Into::into).collect())
    }

    pub fn text(text: impl ToString) -> Value {
        Value::Text(text.to_string().into())
    }
}

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Value {
                Value::Whole(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
whole_numbers!(u8, u32, u64, usize, i32, i64);

impl From<bool> for Value {
    fn from(flag: bool) -> Value {
        Value::Flag(flag)
    }
}

impl From<&'static str> for Value {
    fn from(text: &'static str) -> Value {
        Value::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text.into())
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Value {
        text.clone().into()
    }
}

impl From<Msg> for Value {
    fn from(msg: Msg) -> Value {
        Value::Phrase(Box::new(msg))
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Nothing, Into::into)
    }
}

pub type Fields = Vec<(&'static str, Value)>;

/// A sentence that has not been put into a language yet.
#[derive(Clone)]
pub struct Msg {
    wording: &'static Wording,
    id: &'static str,
    args: Fields,
}

impl Wording {
    pub fn msg(&'static self, id: &'static str) -> Msg {
        Msg { wording: self, id, args: Vec::new() }
    }
}

impl Voice {
    pub fn show(self, value: &Value) -> String {
        in_words(value, self)
    }

    pub fn words(self, msg: &Msg) -> String {
        msg.format_for(self, &[])
    }
}

impl Msg {
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Msg {
        self.args.push((name, value.into()));
        self
    }

    pub fn in_lang(&self, lang: Lang) -> String {
        self.format_for(Voice { lang, ..Voice::default() }, &[])
    }

    pub fn for_page(&self, lang: Lang) -> String {
        self.format_for(Voice { lang, mode: Mode::Page, ..Voice::default() }, &[])
    }

    pub fn for_window(&self) -> String {
        self.in_lang(Lang::of_window())
    }

    /// A missing message or argument fails any test that meets it; a release says what it can.
    pub(super) fn format_for(&self, voice: Voice, fields: &[(&'static str, Value)]) -> String {
        let (lang, bundle) = (voice.lang, self.wording.bundle(voice));
        let pattern = bundle.get_message(self.id).and_then(|message| {
            let for_page = message.get_attribute("page").filter(|_| voice.mode == Mode::Page);
            for_page.map(|attribute| attribute.value()).or(message.value())
        });
        debug_assert!(pattern.is_some(), "no message {} in {lang:?}", self.id);
        let Some(pattern) = pattern else { return self.id.to_owned() };

        let mut args = FluentArgs::new();
        for (name, value) in fields.iter().chain(&self.args) {
            args.set(*name, argument(value, voice));
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message {} in {lang:?}: {errors:?}", self.id);
        text
    }
}

fn argument(value: &Value, voice: Voice) -> FluentValue<'static> {
    match value {
        Value::Whole(number) => (*number).into(),
        other => in_words(other, voice).into(),
    }
}

fn in_words(value: &Value, voice: Voice) -> String {
    match value {
        Value::Phrase(msg) => msg.format_for(voice, &[]),
        Value::Word(word) => voice.spell(word).into_owned(),
        Value::List(items) => {
            items.iter().map(|item| in_words(item, voice)).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}

impl PartialEq for Msg {
    fn eq(&self, other: &Msg) -> bool {
        self.id == other.id && self.args == other.args
    }
}

impl std::fmt::Debug for Msg {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} {:?}", self.id, self.args)
    }
}

pub(super) fn write_bot_value(value: &Value, voice: Voice, out: &mut Vec<u8>) {
    match value {
        Value::Nothing => {}
        Value::Flag(flag) => out.extend_from_slice(if *flag { b"yes" } else { b"no" }),
        Value::Whole(number) => out.extend(itoa::Buffer::new().format(*number).as_bytes()),
        Value::Decimal(number, places) => drop(write!(out, "{number:.places$}")),
        Value::Text(text) => out.extend_from_slice(text.as_bytes()),
        Value::Word(word) => out.extend_from_slice(voice.spell(word).as_bytes()),
        Value::List(items) => {
            write_items(items, out, |item, out| write_bot_value(item, voice, out))
        }
        Value::Phrase(msg) => out.extend_from_slice(voice.words(msg).replace(' ', "-").as_bytes()),
    }
}

pub(super) fn write_items(
    items: &[Value],
    out: &mut Vec<u8>,
    write: impl Fn(&Value, &mut Vec<u8>),
) {
    for (place, item) in items.iter().enumerate() {
        if place > 0 {
            out.push(b',');
        }
        write(item, out);
    }
}

impl std::fmt::Display for Value {
    /// As a bot reads it.
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut bytes = Vec::new();
        write_bot_value(self, Voice::default(), &mut bytes);
        out.write_str(&String::from_utf8_lossy(&bytes))
    }
}
