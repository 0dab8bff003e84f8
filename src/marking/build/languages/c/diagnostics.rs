//! Reads what gcc and clang say. They run with no translations, so their words are fixed.

use std::collections::BTreeSet;

use regex::{Regex, regex};

pub struct Diagnostics<'a>(pub &'a str);

impl Diagnostics<'_> {
    /// Whether a message matches. The lines of source that are quoted under them are not looked at.
    pub fn mention(&self, words: &Regex) -> bool {
        self.messages().any(|line| words.is_match(line))
    }

    pub fn missing_header(&self) -> Option<&str> {
        let missing = regex!(r"fatal error: (?:(.+): No such file|'(.+)' file not found)");
        self.messages().find_map(|line| Some(missing.captures(line)?.extract::<1>().1[0]))
    }

    pub fn undeclared_functions(&self) -> BTreeSet<String> {
        let undeclared = regex!(
            r"(?:implicit(?:ly declaring library| declaration of)|undeclared(?: library)?) function \W(\w+)"
        );
        self.messages().filter_map(|line| Some(undeclared.captures(line)?[1].to_owned())).collect()
    }

    /// The program's own names that the C library has too, here but not on Windows.
    pub fn clashing_names(&self) -> BTreeSet<String> {
        let is_clash = regex!("error: .*(as different kind|conflicting types)");
        let names = regex!(r"['‘ *](index|rindex|getline|gamma|[jy][01n])['’ \[]");
        let clashes = self.messages().filter(|line| is_clash.is_match(line));
        clashes.filter_map(|line| Some(names.captures(line)?[1].to_owned())).collect()
    }

    /// How far the program is from building. A missing header hides all the rest.
    pub fn distance(&self) -> usize {
        match self.missing_header() {
            Some(_) => usize::MAX,
            None => self.messages().filter(|line| line.contains("error: ")).count(),
        }
    }

    /// All but the warnings, with their notes and quotations, which would bury the errors.
    pub fn errors(&self) -> String {
        let (mut kept, mut heading, mut is_warning) = (String::new(), String::new(), false);
        for line in self.0.split_inclusive('\n') {
            if regex!(r"^In file included|^ +from |: (In |in function|At )").is_match(line) {
                if line.contains(": In ") && heading.contains(": In ") {
                    heading.clear();
                }
                heading.push_str(line);
                continue;
            }
            if !line.starts_with(' ') && !line.contains(": note: ") {
                is_warning = regex!(r"warning: |^\d+ warnings? ").is_match(line);
            }
            if !is_warning {
                kept.extend([&std::mem::take(&mut heading), line]);
            }
        }
        kept
    }

    fn messages(&self) -> impl Iterator<Item = &str> {
        self.0.lines().filter(|line| !line.starts_with(' '))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn warnings_are_left_out_of_the_message_for_a_failed_build() {
        let warning = "a.c: In function 'f':\na.c:2:3: warning: implicit declaration of function 'g'\n    2 |   g();\na.c:1:1: note: include it\n";
        let error = "a.c: In function 'main':\na.c:5:3: error: 'x' undeclared\n    5 |   x;\n";
        let said = [warning, error].concat();
        assert_eq!(Diagnostics(&said).errors(), error);
        assert_eq!(Vec::from_iter(Diagnostics(&said).undeclared_functions()), ["g"]);
    }
}
