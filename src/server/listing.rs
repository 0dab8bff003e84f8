//! Replies of many rows, a page at a time.

use super::WORDING;
use super::reply::Answer;
use crate::engine::Given;
use crate::store::queries::Window;
use crate::wire::{Line, Mode, Msg, Refusal, Value, Voice};

/// Rows in a page of `WHO`, `TABLES`, `CLASS` or `STANDINGS`.
pub const ROWS: usize = 200;

#[derive(Clone, Copy)]
pub struct Paging {
    number: usize,
    rows: usize,
}

impl Paging {
    pub fn read(given: &mut Given, rows: usize) -> Result<Paging, Refusal> {
        Ok(Paging { number: given.number("page", 1..=1_000_000, 1)?, rows })
    }

    /// For a command whose only argument is the page.
    pub fn parse(args: &str) -> Result<Paging, Refusal> {
        let (_, mut given) = Given::parse(args)?;
        let paging = Paging::read(&mut given, ROWS)?;
        given.finish().map(|_| paging)
    }

    /// One row more than the page holds, which tells whether there is another.
    pub fn window(self) -> Window {
        Window { skip: (self.number - 1) * self.rows, take: self.rows + 1 }
    }

    pub fn cut<T>(self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items.skip(self.window().skip).take(self.window().take)
    }

    /// Drops the extra row of a window, and returns the next page's number if there was one.
    pub fn trim<T>(self, rows: &mut Vec<T>) -> Option<usize> {
        let has_more = rows.len() > self.rows;
        rows.truncate(self.rows);
        has_more.then_some(self.number + 1)
    }
}

/// People get the rows as columns, between a title and a word on what to do next.
pub struct ListReply {
    pub title: Option<Msg>,
    pub heading: Msg,
    pub if_empty: Msg,
    pub next: Msg,
    /// More fields for the `OK` line.
    pub fields: Vec<(&'static str, Value)>,
}

impl ListReply {
    pub fn new(heading: Msg, if_empty: Msg, next: Msg) -> ListReply {
        ListReply { title: None, heading, if_empty, next, fields: Vec::new() }
    }

    pub fn answer(self, paging: Paging, mut rows: Vec<Line>) -> Answer {
        let next_page = paging.trim(&mut rows);
        let ok = header(rows.len(), next_page).with_all(self.fields);
        Answer::lines(self.title.into_iter().fold(ok, Line::reads), move |page| {
            if !page.is_text() {
                return rows.iter().for_each(|row| page.line(row));
            }
            if rows.is_empty() {
                return page.say(self.if_empty);
            }
            page.columns(self.heading, &rows);
            next_page.into_iter().for_each(|number| page.say(more(number)));
            page.say(self.next);
        })
    }
}

pub fn header(rows: usize, next_page: Option<usize>) -> Line {
    Line::ok().with("rows", rows).with_all(next_page.map(|number| ("next", number.into())))
}

pub fn more(next_page: usize) -> Msg {
    WORDING.msg("more-rows").with("page", next_page)
}

/// A listing of `TEXT` rows for a program, and paragraphs for a person.
pub fn as_rows(text: Vec<Msg>, voice: Voice) -> Answer {
    if voice.mode == Mode::Text {
        return Answer::lines(Line::ok(), |page| text.into_iter().for_each(|msg| page.say(msg)));
    }
    let whole = text.iter().map(|msg| voice.words(msg)).collect::<Vec<_>>().join("\n");
    Answer::lines(Line::ok().with("rows", whole.lines().count()), move |page| {
        whole.lines().for_each(|row| page.line(&Line::new("TEXT").quoting(String::new(), row)));
    })
}
