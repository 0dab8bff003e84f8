//! Writing to one client, in the mode and language that it chose.

use textwrap::core::display_width;

use super::line::Prose;
use super::{Line, Mode, Msg, Voice, machine};

/// One short of 80, since some terminals wrap as soon as the last column is filled.
const WIDTH: usize = 79;
/// The lines by which the web page's terminal follows its name and its seat.
const ASIDES: [&str; 6] = ["OK", "ERR", "START", "END", "NOTICE", "BYE"];
/// No player's text has a control character, so none can pass for an aside.
const ASIDE_MARK: u8 = 0x1e;

/// Colour only ever repeats what the characters already say.
#[derive(Clone, Copy, Debug)]
pub enum Ink {
    Strong,
    Good,
    Bad,
    Note,
    Faint,
}

/// Output that is written for one reader, and not yet sent.
pub struct Draft {
    pub voice: Voice,
    pub bytes: Vec<u8>,
}

impl Draft {
    pub fn new(voice: Voice) -> Draft {
        Draft { voice, bytes: Vec::new() }
    }

    pub fn page(&mut self) -> Page<'_> {
        Page::new(self.voice, &mut self.bytes)
    }
}

/// The end of an outbox or a draft. Lines go to everyone; all the rest shows in text mode alone.
pub struct Page<'a> {
    pub voice: Voice,
    bytes: &'a mut Vec<u8>,
}

impl<'a> Page<'a> {
    pub fn new(voice: Voice, bytes: &'a mut Vec<u8>) -> Page<'a> {
        Page { voice, bytes }
    }

    pub fn is_text(&self) -> bool {
        self.voice.mode == Mode::Text
    }

    pub fn line(&mut self, line: &Line) {
        self.render(line);
        if self.voice.asides && ASIDES.contains(&line.keyword) {
            self.line_for_page(line);
        }
    }

    /// A line that only the web page gets.
    pub fn line_for_page(&mut self, line: &Line) {
        if self.voice.is_web() {
            self.bytes.extend(self.voice.asides.then_some(ASIDE_MARK));
            machine::write_json(line, self.voice, self.bytes);
            self.bytes.extend_from_slice(b"\r\n");
        }
    }

    fn render(&mut self, line: &Line) {
        match (self.voice.mode, &line.prose) {
            (Mode::Bot, _) => machine::write_bot(line, self.voice, self.bytes),
            (Mode::Json | Mode::Page, _) => machine::write_json(line, self.voice, self.bytes),
            (Mode::Text, Prose::Silent) => return,
            (Mode::Text, Prose::Quote { label, text }) => {
                return self.wrap(text, label, label, None);
            }
            (Mode::Text, Prose::ForPeople(msg) | Prose::ForAll(msg)) => {
                let ink = (line.keyword == "ERR").then_some(Ink::Bad);
                return self.paragraphs(&msg.format_for(self.voice, &line.fields), ink);
            }
        }
        self.bytes.extend_from_slice(b"\r\n");
    }

    pub fn say(&mut self, msg: Msg) {
        if self.is_text() {
            self.paragraphs(&self.words(msg), None);
        }
    }

    /// Says what to do next, or whatever else must not be missed.
    pub fn stress(&mut self, msg: Msg) {
        if self.is_text() {
            self.paragraphs(&self.words(msg), Some(Ink::Strong));
        }
    }

    /// A row that the caller has laid out itself.
    pub fn row(&mut self, row: &str) {
        if self.is_text() {
            self.bytes.extend_from_slice(row.trim_end().as_bytes());
            self.bytes.extend_from_slice(b"\r\n");
        }
    }

    pub fn gap(&mut self) {
        self.row("");
    }

    /// Players' words, indented so that none stands where a line of the server's would.
    pub fn word_list(&mut self, words: &[String]) {
        self.wrap(&words.join("  "), "  | ", "  | ", None);
    }

    /// Lines in aligned columns. The words of the heading and of each line are split at `|`.
    pub fn columns(&mut self, heading: Msg, lines: &[Line]) {
        let words = |line: &Line| match &line.prose {
            Prose::ForPeople(msg) => Some(msg.format_for(self.voice, &line.fields)),
            _ => None,
        };
        let cells = |row: String| row.split('|').map(|cell| cell.trim().to_owned()).collect();
        let rows = std::iter::once(self.words(heading)).chain(lines.iter().filter_map(words));
        let rows: Vec<Vec<String>> = rows.map(cells).collect();
        let width = |column: usize| {
            rows.iter().filter_map(|row| row.get(column)).map(|cell| display_width(cell)).max()
        };
        let widths: Vec<usize> = (0..).map_while(width).collect();
        for row in &rows {
            let pad = |(cell, width): (&String, &usize)| {
                format!("{cell}{}", " ".repeat(width + 2 - display_width(cell)))
            };
            let text: String = row.iter().zip(&widths).map(pad).collect();
            self.wrap(text.trim_end(), "  ", "      ", None);
        }
    }

    pub fn words(&self, msg: Msg) -> String {
        self.voice.words(&msg)
    }

    pub fn paint(&self, ink: Ink, text: &str) -> String {
        let code = match ink {
            _ if !self.voice.colour => return text.to_owned(),
            Ink::Strong => "1",
            Ink::Good => "1;32",
            Ink::Bad => "31",
            Ink::Note => "1;36",
            Ink::Faint => "2",
        };
        format!("\x1b[{code}m{text}\x1b[0m")
    }

    /// Bytes that are ready for the wire, whatever the mode.
    pub fn verbatim(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// All that was written after the first `kept` bytes.
    pub(super) fn take_back(&mut self, kept: usize) -> Vec<u8> {
        self.bytes.drain(kept.min(self.bytes.len())..).collect()
    }

    fn paragraphs(&mut self, text: &str, ink: Option<Ink>) {
        for paragraph in text.split('\n') {
            let words = paragraph.trim_start();
            let indent = &paragraph[..paragraph.len() - words.len()];
            self.wrap(words, indent, indent, ink);
        }
    }

    fn wrap(&mut self, text: &str, first: &str, later: &str, ink: Option<Ink>) {
        // Tokens and keys have hyphens, and must stay whole to be copied.
        let layout = textwrap::Options::new(WIDTH)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .initial_indent(first)
            .subsequent_indent(later);
        for row in textwrap::wrap(text, layout) {
            match ink {
                Some(ink) => self.row(&self.paint(ink, &row)),
                None => self.row(&row),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padded_chat_cannot_start_a_row_of_its_own() {
        for filler in ["x", "界", "x "] {
            let mut bytes = Vec::new();
            let text = format!("{} You win!", filler.repeat(200));
            let line = Line::new("SAY").quoting("<ada> ".into(), &text);
            Page::new(Voice::default(), &mut bytes).line(&line);
            let shown = String::from_utf8(bytes).unwrap();
            assert!(shown.lines().count() > 2);
            for row in shown.lines() {
                assert!(row.starts_with("<ada> ") && display_width(row) <= WIDTH, "{row}");
            }
        }
    }
}
