//! What the name of a file or folder in a class's download says, as each platform writes it.

use std::cmp::Ordering;
use std::collections::HashSet;

use regex::regex;

use super::file_names::split_name;
use super::tree::Node;
use crate::course::Source;
use crate::marking::matching::{Clue, Matcher, is_title};

pub struct Label {
    /// The same for files that may be one pupil's.
    pub owner: String,
    pub bond: Bond,
    /// What to call the owner's submission.
    pub name: String,
    pub clue: Clue,
    /// Without what the platform has added.
    pub own_name: String,
    /// Where each hand-in is kept, a later one has a greater.
    pub attempt: String,
    /// Blackboard's text about a hand-in.
    pub is_receipt: bool,
}

/// How sure it is that files with one owner are one pupil's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bond {
    /// The owner may be a title.
    Guess,
    /// The owner looks like a name.
    Likely,
    /// The platform or the class list says so.
    Stated,
}

/// How much one side of `bot - Ada Ferri` looks like a pupil.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Title,
    Word,
    Capitalised,
    FullName,
    OnTheList,
}

/// A label for each of a class's files and folders. Some namings show only in the class as a whole.
pub fn labels(class: &[Node], matcher: &Matcher) -> Vec<Label> {
    // Canvas gives each file a number of its own, where a date in a name would repeat.
    // An archive and the folder that it was unpacked into are one file.
    let files: HashSet<(String, &str)> =
        class.iter().filter_map(|it| Some((canvas(it)?.1, stem_of(it)))).collect();
    let is_canvas = files.iter().map(|it| &it.0).collect::<HashSet<_>>().len() == files.len();
    // In `sharo_2031_1001_rossi.py` the pupil comes last, where Canvas has them first.
    let starts_with_pupil = |label: &Label| {
        !is_title(&label.name)
            && (matcher.may_name(&label.name) || !matcher.may_name(split_name(&label.own_name).0))
    };
    let leaning = |node: &Node| {
        let (left, right) = looks(stem_of(node), matcher)?;
        Some(left as i32 - right as i32)
    };
    let signs_first = class.iter().filter_map(leaning).sum::<i32>() > 0;
    let label = |node: &Node| {
        moodle(node)
            .or_else(|| blackboard(node))
            .or_else(|| canvas(node).map(|it| it.0).filter(|it| is_canvas && starts_with_pupil(it)))
            .or_else(|| signed(node, signs_first, matcher))
            .unwrap_or_else(|| plain(node))
    };
    class.iter().map(label).collect()
}

/// A name that is only the pupil's own.
pub fn plain(node: &Node) -> Label {
    let stem = stem_of(node);
    Label {
        owner: stem.to_owned(),
        bond: if is_title(stem) { Bond::Guess } else { Bond::Likely },
        name: stem.to_owned(),
        clue: Clue { text: stem.to_owned(), number: None },
        own_name: node.name.clone(),
        attempt: String::new(),
        is_receipt: false,
    }
}

fn stem_of(node: &Node) -> &str {
    if node.is_folder() { &node.name } else { split_name(&node.name).0 }
}

fn stated(node: &Node, name: &str, number: Option<&str>, own_name: &str) -> Label {
    let own_name = if matches!(own_name, "" | "." | "..") { &node.name } else { own_name };
    Label {
        owner: number.map_or_else(|| name.to_owned(), |number| format!("{name}/{number}")),
        bond: Bond::Stated,
        name: name.to_owned(),
        clue: Clue { text: name.to_owned(), number: number.map(str::to_owned) },
        own_name: own_name.to_owned(),
        ..plain(node)
    }
}

/// `Ada Ferri_1234_assignsubmission_file_`, with a file's name after it or not. In blind marking
/// everybody is called `Participant`.
fn moodle(node: &Node) -> Option<Label> {
    let found =
        regex!(r"^(.+?)_(\d+)_assign(?:submission|feedback)_[a-z]+_?(.*)$").captures(&node.name)?;
    let mut label = stated(node, found[1].trim(), Some(&found[2]), &found[3]);
    if regex!(r"^Part(icipant|ecipante)$").is_match(&label.name) {
        label.name = format!("{} {}", label.name, &found[2]);
        label.clue.text.clone_from(&label.name);
    }
    Some(label)
}

/// `Title_login_attempt_2031-09-24-08-15-00_bot.py`, and a `.txt` that has the pupil's name.
fn blackboard(node: &Node) -> Option<Label> {
    let found = regex!(r"^(.+_([^_]+))_(?:attempt|tentativo)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$")
        .captures(&node.name)?;
    let own_name = found.get(4).map(|name| name.as_str());
    // A login may have `_` in it, so the title stays in what tells whose it is.
    let mut label = Label {
        name: found[2].to_owned(),
        attempt: found[3].to_owned(),
        is_receipt: own_name.is_none(),
        ..stated(node, &found[1], None, own_name.unwrap_or_default())
    };
    if let Some(receipt) = label.is_receipt.then(|| Source::of(node)).flatten()
        && let Some(pupil) = regex!(r"^\W*N[ao]me: *(.+?) \((.+)\)").captures(&receipt.text)
    {
        label.name = pupil[1].to_owned();
        label.clue = Clue { text: pupil[1].to_owned(), number: Some(pupil[2].to_owned()) };
    }
    Some(label)
}

/// `ferriada_LATE_40311_7700121_bot.py`, with the file's number. In anonymous grading it starts
/// with `anon` and a code.
fn canvas(node: &Node) -> Option<(Label, String)> {
    let found = regex!(
        r"^(?:(?:LATE_)?(anon_[A-Za-z0-9]{5})|([^\p{Lu}_ ]+)_(?:LATE_|late_)?(\d+))_(?:(\d{3,})_(.+)|((?:text|link)\.html))$"
    )
    .captures(&node.name)?;
    let part = |at: usize| found.get(at).map(|part| part.as_str());
    let label = stated(node, part(1).or(part(2))?, part(3), part(5).or(part(6))?);
    Some((label, part(4).unwrap_or(&node.name).to_owned()))
}

/// Google Forms' `bot - Ada Ferri.py`, or `Ada Ferri - bot.py`.
fn signed(node: &Node, signs_first: bool, matcher: &Matcher) -> Option<Label> {
    let stem = stem_of(node);
    let (left, right) = looks(stem, matcher)?;
    let is_first = match left.cmp(&right) {
        Ordering::Equal if left >= Look::FullName => return None,
        order if left.max(right) >= Look::FullName => order.is_gt(),
        _ => signs_first,
    };
    let (owner, own_stem) = if is_first {
        stem.split_once(" - ").map(|(owner, own)| (owner, own.to_owned()))?
    } else {
        let (own, signature) = stem.rsplit_once(" - ")?;
        let owner = without_count(signature);
        (owner, format!("{own}{}", &signature[owner.len()..]))
    };
    let own_name = own_stem + &node.name[stem.len()..];
    let label = stated(node, owner, None, &own_name);
    let bond = match if is_first { left } else { right } {
        Look::OnTheList => return Some(label),
        Look::FullName if !is_first => Bond::Likely,
        _ => Bond::Guess,
    };
    Some(Label { bond, clue: plain(node).clue, ..label })
}

/// Of the text before the first ` - `, and of that after the last.
fn looks(stem: &str, matcher: &Matcher) -> Option<(Look, Look)> {
    let look = |side: &str| match side {
        _ if matcher.names_a_pupil(side) => Look::OnTheList,
        _ if is_title(side) => Look::Title,
        _ if regex!(r"^\p{Lu}[\p{L}'’.-]*(,? [\p{L}'’.-]+){1,4}$").is_match(side)
            && !side.split(' ').any(is_title) =>
        {
            Look::FullName
        }
        _ if side.starts_with(char::is_uppercase) => Look::Capitalised,
        _ => Look::Word,
    };
    Some((look(stem.split_once(" - ")?.0), look(without_count(stem.rsplit_once(" - ")?.1))))
}

/// A download tells files of one name apart with `(1)`.
fn without_count(text: &str) -> &str {
    regex!(r" ?\(\d+\)$").find(text).map_or(text, |count| &text[..count.start()])
}
