//! Checks every folder under `src/` that has an `en.ftl`, so a new game needs no edit here.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::{Lang, Voice, Wording};
use crate::text::with_apostrophes;

/// The server asks every game for these.
const ASKED_OF_EVERY_GAME: [&str; 4] = ["title", "blurb", "rules", "options"];

/// Each language has its own plural forms.
const PLURAL_KEYS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Fewer words than this may be the same in two languages, as "1 strike 2 ball" is.
const WORDS_OF_A_LONG_MESSAGE: usize = 3;

#[test]
fn every_locale_can_be_spelled_in_ascii() {
    assert_no_line("has more than accents", |line| !with_apostrophes(line).is_ascii());
}

#[test]
fn no_accent_is_typed_as_an_apostrophe() {
    let typed = regex::Regex::new(r"(?i)\b([a-z]*[aeiou])'\B").unwrap();
    assert_no_line("needs a real accent", |line| {
        typed.captures_iter(line).any(|word| !["po", "di", "fa", "va", "sta"].contains(&&word[1]))
    });
}

#[test]
fn only_the_wording_loses_its_accents_for_a_terminal() {
    static WORDING: Wording = Wording::new(["", "title = È { $name }, perché dice { $word }"]);
    let msg = WORDING.msg("title").with("name", "Niccolò").with("word", "'ciao'");
    let terminal = Voice { lang: Lang::It, is_ascii: true, ..Voice::default() };
    assert_eq!(msg.in_lang(Lang::It), "È Niccolò, perché dice 'ciao'");
    assert_eq!(terminal.words(&msg), "E' Niccolò, perche' dice 'ciao'");
}

#[test]
fn no_row_loses_its_indent() {
    // Fluent drops the spaces before a `{` that starts a line. A message's own margin is four,
    // and an attribute's is eight.
    assert_no_line(r#"needs its indent quoted, as in {"    "}"#, |line| {
        let indent = line.len() - line.trim_start().len();
        indent > 4 && indent != 8 && line.trim_start().starts_with('{')
    });
}

#[test]
fn every_locale_has_the_same_messages() {
    let mut faults = Vec::new();
    for Translation { path, english, translated } in translations() {
        let lacked = english.keys().filter(|id| !translated.contains_key(*id));
        faults.extend(lacked.map(|id| format!("{}: lacks {id}", path.display())));
        let added = translated.keys().filter(|id| !english.contains_key(*id));
        faults.extend(added.map(|id| format!("{}: adds {id}", path.display())));
    }
    assert_none(faults);
}

#[test]
fn a_translation_takes_the_same_arguments() {
    assert_each_translated_message(|english, translated| {
        difference(&english.arguments, &translated.arguments)
    });
}

#[test]
fn a_translation_has_the_same_selector_keys() {
    assert_each_translated_message(|english, translated| {
        difference(&english.selector_keys, &translated.selector_keys)
    });
}

#[test]
fn no_long_message_is_left_in_english() {
    assert_each_translated_message(|english, translated| {
        (english.words.len() >= WORDS_OF_A_LONG_MESSAGE && english.words == translated.words)
            .then(|| "is still in English".to_owned())
    });
}

#[test]
fn every_message_is_named_in_the_code() {
    let server = ["server", "table", "engine"].map(|it| rust_under(&src().join(it))).concat();
    let mut faults = Vec::new();
    for folder in folders() {
        let (path, code) = (locale(&folder, Lang::En), rust_under(&folder));
        for id in messages(&path).keys().filter(|id| !id.contains('.')) {
            let literal = format!("\"{id}\"");
            let is_asked_for = ASKED_OF_EVERY_GAME.contains(&&**id) && server.contains(&literal);
            if !code.contains(&literal) && !is_asked_for {
                faults.push(format!("{}: nothing says {id}", path.display()));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn every_message_that_the_code_names_exists() {
    let known: BTreeSet<String> = folders()
        .iter()
        .flat_map(|folder| messages(&locale(folder, Lang::En)).into_keys())
        .collect();
    let mut faults = Vec::new();
    for path in rust_files(&src()) {
        let code = read(&path);
        let unknown = ids_given_to_msg(&code).filter(|id| !known.contains(*id));
        faults.extend(unknown.map(|id| format!("{}: no en.ftl has {id}", path.display())));
    }
    assert_none(faults);
}

fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

fn assert_no_line(fault: &str, is_faulty: impl Fn(&str) -> bool) {
    let mut faults = Vec::new();
    for path in folders().iter().flat_map(|folder| Lang::ALL.map(|lang| locale(folder, lang))) {
        for (line, number) in read(&path).lines().zip(1..) {
            if is_faulty(line) {
                faults.push(format!("{}:{number}: {fault}: {line}", path.display()));
            }
        }
    }
    assert_none(faults);
}

/// `fault` is given a message in English and in another language, and says what is wrong.
fn assert_each_translated_message(fault: impl Fn(&Message, &Message) -> Option<String>) {
    let mut faults = Vec::new();
    for Translation { path, english, translated } in translations() {
        for (id, message) in &translated {
            let fault = english.get(id).and_then(|english| fault(english, message));
            faults.extend(fault.map(|fault| format!("{}: {id} {fault}", path.display())));
        }
    }
    assert_none(faults);
}

fn difference(english: &BTreeSet<String>, translated: &BTreeSet<String>) -> Option<String> {
    (english != translated).then(|| format!("has {translated:?}, but English has {english:?}"))
}

struct Translation {
    path: PathBuf,
    english: BTreeMap<String, Message>,
    translated: BTreeMap<String, Message>,
}

fn translations() -> Vec<Translation> {
    let mut translations = Vec::new();
    for folder in folders() {
        for lang in Lang::ALL.into_iter().filter(|&lang| lang != Lang::En) {
            let path = locale(&folder, lang);
            let english = messages(&locale(&folder, Lang::En));
            translations.push(Translation { english, translated: messages(&path), path });
        }
    }
    translations
}

/// What a message is made of, over all its variants.
#[derive(Default)]
struct Message {
    words: Vec<String>,
    arguments: BTreeSet<String>,
    /// As `$state[solved]`, without the plural forms.
    selector_keys: BTreeSet<String>,
}

impl Message {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    let words = value.split(|letter: char| !letter.is_alphabetic());
                    self.words.extend(words.filter(|word| !word.is_empty()).map(str::to_owned));
                }
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.arguments.extend(argument(inline)),
            Expression::Select { selector, variants } => {
                let selector = argument(selector).expect("a selector is an argument");
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    if !PLURAL_KEYS.contains(&key) {
                        self.selector_keys.insert(format!("{selector}[{key}]"));
                    }
                    self.add_pattern(&variant.value);
                }
                self.arguments.insert(selector);
            }
        }
    }
}

fn argument(inline: &InlineExpression<&str>) -> Option<String> {
    match inline {
        InlineExpression::VariableReference { id } => Some(format!("${}", id.name)),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => None,
        other => panic!("these checks cannot yet see the arguments of {other:?}"),
    }
}

fn messages(path: &Path) -> BTreeMap<String, Message> {
    let source = read(path);
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        panic!("{}:{line}: does not parse: {}", path.display(), errors[0])
    });
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(entry) = entry else { continue };
        let (id, mut message) = (entry.id.name, Message::default());
        let Some(pattern) = &entry.value else { panic!("{}: {id} is empty", path.display()) };
        message.add_pattern(pattern);
        let earlier = messages.insert(id.to_owned(), message);
        assert!(earlier.is_none(), "{}: {id} is there twice", path.display());
        for attribute in &entry.attributes {
            let variant = messages.entry(format!("{id}.{}", attribute.id.name)).or_default();
            variant.add_pattern(&attribute.value);
        }
    }
    messages
}

fn ids_given_to_msg(code: &str) -> impl Iterator<Item = &str> {
    let calls = code.split(".msg(").skip(1);
    calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next())
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn folders() -> Vec<PathBuf> {
    let english = files_under(&src()).into_iter().filter(|path| path.ends_with("en.ftl"));
    let folders: Vec<PathBuf> = english.map(|path| path.parent().unwrap().to_owned()).collect();
    assert!(!folders.is_empty(), "there is no en.ftl under {}", src().display());
    folders
}

fn locale(folder: &Path, lang: Lang) -> PathBuf {
    folder.join(lang.code()).with_extension("ftl")
}

fn rust_under(folder: &Path) -> String {
    rust_files(folder).map(|path| read(&path)).collect()
}

/// Leaves out files of tests: a message that only a test names is never said.
fn rust_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_rust = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "rs");
    files_under(folder).into_iter().filter(is_rust).filter(|path| !path.ends_with("tests.rs"))
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
