//! The two renderings for programs: `KEYWORD key=value ...` and JSON.

use std::io::Write;

use super::line::Prose;
use super::value::{write_bot_value, write_items};
use super::{Line, Value, Voice};

// Writing to a `Vec` cannot fail, so the results of `write!` are dropped throughout.

pub fn write_bot(line: &Line, voice: Voice, out: &mut Vec<u8>) {
    out.extend_from_slice(line.keyword.as_bytes());
    if let Some((_, word)) = line.word {
        out.push(b' ');
        out.extend_from_slice(word.as_bytes());
    }
    for (key, value) in &line.fields {
        out.push(b' ');
        out.extend_from_slice(key.as_bytes());
        out.push(b'=');
        write_bot_value(value, voice, out);
    }
    if let Some(text) = trailing_text(line, voice) {
        out.extend_from_slice(b" text=");
        out.extend_from_slice(text.as_bytes());
    }
}

pub fn write_json(line: &Line, voice: Voice, out: &mut Vec<u8>) {
    out.extend_from_slice(b"{\"type\":\"");
    out.extend(line.keyword.bytes().map(|letter| letter.to_ascii_lowercase()));
    out.push(b'"');
    if let Some((key, word)) = line.word {
        let _ = write!(out, ",\"{key}\":\"{word}\"");
    }
    for (key, value) in &line.fields {
        let _ = write!(out, ",\"{key}\":");
        write_json_value(value, voice, out);
    }
    if let Some(text) = trailing_text(line, voice) {
        out.extend_from_slice(b",\"text\":");
        write_json_string(&text, out);
    }
    out.push(b'}');
}

fn trailing_text(line: &Line, voice: Voice) -> Option<String> {
    match &line.prose {
        Prose::Silent | Prose::ForPeople(_) => None,
        Prose::ForAll(msg) => Some(msg.format_for(voice, &line.fields).replace('\n', " ")),
        Prose::Quote { text, .. } => Some(text.clone()),
    }
}

fn write_json_value(value: &Value, voice: Voice, out: &mut Vec<u8>) {
    match value {
        Value::Nothing => out.extend_from_slice(b"null"),
        Value::Flag(flag) => drop(write!(out, "{flag}")),
        Value::Whole(_) | Value::Decimal(..) => write_bot_value(value, voice, out),
        Value::Text(text) => write_json_string(text, out),
        Value::Word(word) => write_json_string(&voice.spell(word), out),
        Value::List(items) => {
            out.push(b'[');
            write_items(items, out, |item, out| write_json_value(item, voice, out));
            out.push(b']');
        }
        Value::Phrase(msg) => write_json_string(&voice.words(msg), out),
    }
}

fn write_json_string(text: &str, out: &mut Vec<u8>) {
    let _ = serde_json::to_writer(out, text);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both(line: &Line) -> (String, String) {
        let (mut bot, mut json) = (Vec::new(), Vec::new());
        write_bot(line, Voice::default(), &mut bot);
        write_json(line, Voice::default(), &mut json);
        (String::from_utf8(bot).unwrap(), String::from_utf8(json).unwrap())
    }

    #[test]
    fn every_kind_of_value_has_both_renderings() {
        let line = Line::new("END")
            .with("id", None::<i64>)
            .with("rated", true)
            .with("totals", Value::list([-10, 7]))
            .with("mean", Value::Decimal(5.25, 3))
            .with("secret", "0123")
            .quoting(String::new(), r#"a "b" c=d\"#);
        let (bot, json) = both(&line);
        assert_eq!(bot, r#"END id= rated=yes totals=-10,7 mean=5.250 secret=0123 text=a "b" c=d\"#);
        assert_eq!(
            json,
            r#"{"type":"end","id":null,"rated":true,"totals":[-10,7],"mean":5.250,"secret":"0123","text":"a \"b\" c=d\\"}"#
        );
    }

    #[test]
    fn ok_has_a_bare_word() {
        let (bot, json) = both(&Line::ok().answering("JOIN"));
        assert_eq!((bot.as_str(), json.as_str()), ("OK JOIN", r#"{"type":"ok","verb":"JOIN"}"#));
    }
}
