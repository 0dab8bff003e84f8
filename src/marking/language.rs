//! The languages that pupils write in. A new one is a row here, and a file in `build/languages`.

use std::path::Path;

/// Among programs that are equally likely to be the pupil's, the first language here is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Cpp,
    C,
    Java,
    Rust,
    Python,
    JavaScript,
    Jar,
    Executable,
}

struct Row {
    title: &'static str,
    /// Of its source files.
    extensions: &'static [&'static str],
    /// It is run from its source, and has no `main` function.
    is_script: bool,
}

impl Language {
    /// In the order in which the desk lists them.
    pub const WITH_SOURCE: &[Language] = &[
        Language::Python,
        Language::Cpp,
        Language::C,
        Language::Java,
        Language::JavaScript,
        Language::Rust,
    ];

    fn row(self) -> Row {
        let compiled = |title, extensions| Row { title, extensions, is_script: false };
        let script = |title, extensions| Row { title, extensions, is_script: true };
        match self {
            Language::Cpp => compiled("C++", &["cpp", "cc", "cxx", "c++"]),
            Language::C => compiled("C", &["c"]),
            Language::Java => compiled("Java", &["java"]),
            Language::Rust => compiled("Rust", &["rs"]),
            Language::Python => script("Python", &["py", "pyw"]),
            Language::JavaScript => script("JavaScript", &["js", "mjs", "cjs"]),
            Language::Jar => compiled("Java", &[]),
            Language::Executable => compiled("", &[]),
        }
    }

    /// By a file's extension. A header has none of its own.
    pub fn of(file: &str) -> Option<Language> {
        Language::WITH_SOURCE.iter().copied().find(|it| has_extension(file, it.row().extensions))
    }

    /// Whether a file is a source or a header, in any language.
    pub fn is_code(file: &str) -> bool {
        Language::of(file).is_some() || is_header(file)
    }

    pub fn title(self) -> &'static str {
        self.row().title
    }

    pub fn is_script(self) -> bool {
        self.row().is_script
    }

    /// A program that is handed in already built has none.
    pub fn has_source(self) -> bool {
        !self.row().extensions.is_empty()
    }

    /// Whether a program in this language may be made of this file.
    pub fn owns(self, file: &str) -> bool {
        let is_of_c = Language::of(file) == Some(Language::C) || is_header(file);
        Language::of(file) == Some(self) || is_of_c && matches!(self, Language::C | Language::Cpp)
    }
}

fn is_header(file: &str) -> bool {
    has_extension(file, &["h", "hpp", "hh"])
}

fn has_extension(file: &str, among: &[&str]) -> bool {
    let extension = Path::new(file).extension().unwrap_or_default();
    among.iter().any(|it| extension.eq_ignore_ascii_case(it))
}
