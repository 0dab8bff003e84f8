//! The file that a program reads: what it is called, how it is laid out, how the program is told.

use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result};
use itertools::{Itertools, chain};
use regex::regex;

use crate::check::speech::{Exchange, Intent, text_of};
use crate::check::subject::Subject;
use crate::check::terminal::legible;
use crate::marking::{Language, Scratch};

/// For a program that lets its user choose.
pub const ANY_NAME: &str = "parole.txt";
const MOST_NAMES: usize = 12;
/// What follows the secret, and what stands between the clues. The assignment leaves both open.
/// `#` is the number of clues.
const LAYOUTS: [(&str, &str); 7] =
    [("\n", "\n"), ("\n", " "), (" ", " "), ("\n", ","), (",", ","), (";", ";"), ("\n#\n", "\n")];

/// A secret and its clues. With an empty secret the file is empty, and with `None` it is missing.
pub type Puzzle<'w> = Option<(&'w str, &'w [&'w str])>;

#[derive(Clone, Default)]
pub struct Input {
    pub name: String,
    /// Its place among the `LAYOUTS`.
    layout: usize,
    /// What to type if the program asks for the name.
    pub typed: String,
    pub is_argument: bool,
    /// The program also needs the other files that were handed in with it.
    needs_own_files: bool,
    /// It reads no file, and asks for the words instead.
    pub is_keyboard: bool,
}

impl Input {
    pub fn called(name: &str) -> Input {
        Input { name: name.to_owned(), typed: name.to_owned(), ..Input::default() }
    }

    pub fn in_other_layouts(&self) -> Vec<Input> {
        let others = (1..LAYOUTS.len()).filter(|_| !self.is_keyboard);
        others.map(|layout| Input { layout, ..self.clone() }).collect()
    }

    /// A folder to run in, with the puzzle in the input file.
    pub fn prepare<'a>(&self, subject: &Subject<'a>, puzzle: Puzzle<'_>) -> Result<Scratch<'a>> {
        let folder = subject.folder(self.needs_own_files)?;
        // On the pupil's computer the folders in its paths exist. A name that cannot be made here
        // simply turns out not to be the input.
        for name in file_names(subject).iter().chain([&self.name]).filter(|it| stays_inside(it)) {
            let _ = fs::create_dir_all(folder.path().join(name).with_file_name(""));
        }
        let path = folder.path().join(&self.name);
        let _ = fs::remove_file(&path);
        let is_wanted = !self.is_keyboard && path.with_file_name("").is_dir() && !path.is_dir();
        if let Some((secret, clues)) = puzzle.filter(|_| is_wanted) {
            let (after_secret, between) = LAYOUTS[self.layout];
            let after_secret = after_secret.replace('#', &clues.len().to_string());
            let text = format!("{secret}{after_secret}{}\n", clues.join(between));
            let text = if secret.is_empty() { "" } else { &text };
            fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(folder)
    }
}

pub fn stays_inside(name: &str) -> bool {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let is_name = name.len() <= 200 && !name.contains('\0') && !name.ends_with('/');
    is_name && Path::new(name).components().all(is_plain)
}

/// A file that the source names, and that the program may not use here.
pub fn path_outside(subject: &Subject<'_>) -> Option<String> {
    let path = file_names(subject).into_iter().find(|name| !stays_inside(name))?;
    Some(legible(path.as_bytes()))
}

/// The strings in the source that look like the name of a file, or are opened as one.
fn file_names(subject: &Subject<'_>) -> Vec<String> {
    let named = regex!(r#"["']([^"'\n%{]*[^"'\s.%{}]\.[A-Za-z]{2,4})["']"#);
    let opened = regex!(
        r#"(?:open|stream \w+|File|FileReader|Path|Path\.of|Paths\.get)\s*\(\s*r?["']([^"'\n]+)["']"#
    );
    // As in `"words" + ".txt"` and `join("data", "words.txt")`.
    let whole = regex!(r#"["']\s*\+\s*["']"#).replace_all(&subject.source, "");
    let whole = regex!(r#"((?:join|Path|of|get|File)\(["'][^"'\n]+)["'],\s*["']"#)
        .replace_all(&whole, "$1/");
    let found = named.captures_iter(&whole).chain(opened.captures_iter(&whole));
    let names =
        found.map(|it| it[1].replace(r"\\", r"\")).filter(|it| !Language::is_code(it)).unique();
    // A sentence that ends in a file's name is a message.
    names.sorted_by_key(|name| name.contains(' ')).take(MOST_NAMES).collect()
}

/// The inputs that are worth trying, the likeliest first. `log` is of a run with no file.
pub fn candidates(subject: &Subject<'_>, given: Option<&str>, log: &[Exchange]) -> Vec<Input> {
    let (text, in_source) = (text_of(log), file_names(subject));
    let asked = log.iter().filter_map(|it| it.typed.as_deref()).find(|it| *it == ANY_NAME);
    let printed = regex!(r"[\w./\\:-]+\.(txt|dat|csv|in)\b").find_iter(&text).map(|it| it.as_str());
    let is_data = |file: &&String| !Language::is_code(file);
    let data =
        subject.submission.files.iter().filter(is_data).filter_map(|it| it.rsplit('/').next());
    let (printed, own) = (printed.take(MOST_NAMES), data.take(MOST_NAMES).collect_vec());
    let names = chain!(given, asked, printed, in_source.iter().map(String::as_str), own.clone());
    let mut inputs = names.filter(|it| stays_inside(it)).unique().map(Input::called).collect_vec();
    inputs.push(Input { is_argument: true, ..Input::called(ANY_NAME) });
    // Some add the ending themselves.
    inputs.push(Input { typed: ANY_NAME.replace(".txt", ""), ..Input::called(ANY_NAME) });
    if !own.is_empty() {
        inputs.extend(inputs.clone().into_iter().map(|it| Input { needs_own_files: true, ..it }));
    }
    let asks_for_secret = log.last().is_some_and(|it| Intent::Secret.is_asked_in(&it.text));
    let keyboard = Input { is_keyboard: true, ..Input::called(ANY_NAME) };
    inputs.insert(if asks_for_secret { 0 } else { inputs.len() }, keyboard);
    inputs
}
