//! A program's shape: what is left of it without its names, comments, messages and layout.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use regex::Regex;

use crate::marking::language::Language;

/// Tokens in a phrase: about a line of code. Shorter phrases are shared by independent programs.
pub const PHRASE: usize = 10;
/// Words that nobody can rename. Any other is a name.
const FIXED_WORDS: &str = "False None True and bool boolean break case catch char cin class const \
    continue cout def do double elif else except false float fn for function if in input int len \
    let new not or print printf rand range return scanf string struct switch true try void while";
const STRING: &str = r#"(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"#;

/// A run of tokens. It is the same wherever it stands, and whatever its names are.
pub struct Phrase {
    pub shape: u64,
    /// From 0.
    pub lines: RangeInclusive<usize>,
}

#[derive(Hash)]
enum Shape<'a> {
    Fixed(&'a str),
    /// The place in the phrase where this name first stands.
    Name(usize),
}

struct Token<'a> {
    text: &'a str,
    is_name: bool,
    line: usize,
}

pub fn phrases(text: &str, language: Option<Language>) -> Vec<Phrase> {
    let phrase = |run: &[Token<'_>]| {
        let mut hasher = DefaultHasher::new();
        for token in run {
            let first = run.iter().position(|it| it.is_name && it.text == token.text);
            first.map_or(Shape::Fixed(token.text), Shape::Name).hash(&mut hasher);
        }
        Phrase { shape: hasher.finish(), lines: run[0].line..=run[PHRASE - 1].line }
    };
    tokens(text, language).windows(PHRASE).map(phrase).collect()
}

fn tokens(text: &str, language: Option<Language>) -> Vec<Token<'_>> {
    // What is skipped: comments, imports, statements that only print a message, and punctuation
    // that is a matter of taste.
    static PYTHON: LazyLock<Regex> = LazyLock::new(|| {
        lexer(&format!(
            r#"#.*|(?s:""".*?"""|'''.*?''')|^[ \t]*(?:import|from)\b.*|print\(\s*{STRING}?\s*\)|[,;]"#
        ))
    });
    static WITH_BRACES: LazyLock<Regex> = LazyLock::new(|| {
        let end = "(?:std::)?endl";
        lexer(&format!(
            r"//.*|(?s:/\*.*?\*/)|^[ \t]*(?:#\s*include|using|use|import|package)\b.*|std::|<<\s*{end}|cout(?:\s*<<\s*(?:{STRING}|{end}))+\s*;|(?:System\.out\.|console\.)?(?:print\w*|puts|log)!?\(\s*{STRING}?\s*\)|[{{}};,]"
        ))
    });
    let lexer = if language == Some(Language::Python) { &PYTHON } else { &WITH_BRACES };
    let (mut tokens, mut line, mut counted) = (Vec::new(), 0, 0);
    for found in lexer.captures_iter(text) {
        let Some(token) = found.name("string").or(found.name("name")).or(found.name("other"))
        else {
            continue;
        };
        line += text[counted..token.start()].matches('\n').count();
        counted = token.start();
        let is_fixed = || FIXED_WORDS.split(' ').any(|word| word == token.as_str());
        let is_name = found.name("name").is_some() && !is_fixed();
        let text = if found.name("string").is_some() { "\"" } else { token.as_str() };
        tokens.push(Token { text, is_name, line });
    }
    tokens
}

#[expect(clippy::expect_used, reason = "it is made of literals, which the tests compile")]
fn lexer(skipped: &str) -> Regex {
    Regex::new(&format!(
        r"(?m)(?:{skipped})|(?<string>[fr]?{STRING}|`[^`]*`)|(?<name>[\p{{L}}_]\w*)|(?<other>\d+|\S)"
    )).expect("a valid pattern")
}
