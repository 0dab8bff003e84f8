//! Draws a job's events, and tables, for a terminal.

use std::io::Write;
use std::sync::{Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};
use textwrap::core::display_width;

use super::marker::Event;
use crate::text::plain;
use crate::wire::{Lang, Msg};

/// Shows events on standard error. A stage is a bar that goes when it is over, or only its title
/// where there is no terminal.
#[derive(Default)]
pub struct Progress(Mutex<Option<ProgressBar>>);

impl Progress {
    pub fn show(&self, event: Event) {
        let mut bar = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let print = |text: &str| drop(writeln!(std::io::stderr(), "{}", plain(text)));
        match (event, &*bar) {
            (Event::Remark { text }, Some(bar)) => bar.suspend(|| print(&text)),
            (Event::Remark { text }, None) => print(&text),
            (Event::Stage { title, steps }, _) => {
                // The last one is cleared as it is dropped.
                let bar = bar.insert(ProgressBar::new(steps as u64).with_message(title.clone()));
                let style =
                    ProgressStyle::with_template("{msg} [{wide_bar}] {percent:>3}% {eta:>4}");
                if let Ok(style) = style {
                    bar.set_style(style.progress_chars("=> "));
                }
                if bar.is_hidden() {
                    print(&title);
                }
                bar.tick();
            }
            (Event::Progress { done }, Some(bar)) => bar.set_position(done as u64),
            (Event::Progress { .. }, None) => {}
        }
    }
}

/// Tells the teacher, on standard error.
pub fn warn(msg: &Msg, lang: Lang) {
    let _ = writeln!(std::io::stderr(), "{}", plain(&msg.in_lang(lang)));
}

/// Rows in columns, each with its line end. The columns in `numbers` are set to the right.
pub fn table(rows: &[Vec<String>], numbers: &[usize]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|it| display_width(it)).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let space = " ".repeat(width - display_width(cell));
            if numbers.contains(&column) { space + cell } else { format!("{cell}{space}") }
        });
        format!("{}\n", padded.collect::<Vec<_>>().join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}
