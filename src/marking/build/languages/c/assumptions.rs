//! What a C or C++ source assumes of its compiler, where no compiler would complain of it.

use std::collections::BTreeSet;

use regex::regex;

use crate::course::Source;
use crate::marking::language::Language;
use crate::marking::submissions::Submission;

pub struct Assumptions {
    /// All its sources, without comments and strings.
    pub code: String,
    pub is_cpp: bool,
}

/// Whether the program does what [`Flushing`](crate::marking::Flushing) is about.
pub fn flushes_input(submission: &Submission) -> bool {
    let language = submission.language().filter(|it| matches!(it, Language::C | Language::Cpp));
    language
        .is_some_and(|language| Assumptions::of(&submission.sources(), language).flushes_input())
}

impl Assumptions {
    pub fn of(sources: &[Source], language: Language) -> Assumptions {
        let code = sources.iter().map(|source| source.bare_code() + "\n").collect();
        Assumptions { code, is_cpp: language == Language::Cpp }
    }

    pub fn flushes_input(&self) -> bool {
        regex!(r"\b(fflush|rewind)\s*\(\s*stdin").is_match(&self.code)
    }

    /// Whether its arithmetic overflows, or goes out of range, unless `rand` stops at 32767.
    pub fn assumes_small_rand(&self) -> bool {
        let knows_better = regex!(r"(?i)214748364\d|0x7f{7}|\bINT_MAX\b").is_match(&self.code);
        regex!(r"\brand\s*\(").is_match(&self.code)
            && !knows_better
            && self.code.split([';', '{', '}']).any(assumes_small_rand)
    }

    /// Declarations for those of these functions that it defines as `void`.
    pub fn void_declarations(&self, names: &BTreeSet<String>) -> String {
        let definitions = regex!(r"\bvoid\s+(\w+)\s*\(([^()]*)\)\s*\{").captures_iter(&self.code);
        let declaration = |found: regex::Captures<'_>| {
            let (_, [name, parameters]) = found.extract();
            // Empty brackets need none of the program's own types, but do not fit a narrow one.
            let is_narrow =
                regex!(r"\b(char|short|float)\s+\w+\s*(,|$)").is_match(parameters.trim());
            let parameters = if is_narrow { parameters } else { "" };
            names.contains(name).then(|| format!("void {name}({parameters});\n"))
        };
        definitions.filter_map(declaration).collect()
    }
}

fn assumes_small_rand(statement: &str) -> bool {
    let squeezed: String = statement.split_whitespace().collect();
    let has = |regex: &regex::Regex| regex.is_match(&squeezed);
    if !has(regex!("RAND_MAX")) {
        // It is scaled down by a number of the pupil's own, and not cut down to a remainder.
        return has(regex!(r"rand\(\)\)*(/|>>|\*[^/]*/)")) && !has(regex!("[%&]"));
    }
    let is_wide = has(regex!(r"double|float|long|\d\.|\dL"));
    has(regex!(r"defineRAND_MAX|\((RAND_MAX\+1|1\+RAND_MAX)\)|=RAND_MAX\+1$|\(rand\(\)\*\d+\)"))
        || !is_wide && has(regex!(r"\*[^/]*/\(?RAND_MAX"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assumes(statement: &str) -> bool {
        Assumptions { code: format!("int r = rand(); {statement};"), is_cpp: false }
            .assumes_small_rand()
    }

    #[test]
    fn arithmetic_that_needs_a_small_rand_is_told_from_that_which_does_not() {
        for statement in [
            "d = rand() * 10 / (RAND_MAX + 1)",
            "d = (double)rand() / (RAND_MAX + 1) * 10",
            "d = 10 * r / RAND_MAX",
            "d = (float)(rand() * 9) / RAND_MAX",
            "d = (int)(rand() / 32768.0 * 10)",
            "d = rand() * 10 / 32768",
            "d = rand() / 3277",
        ] {
            assert!(assumes(statement), "{statement}");
        }
        for statement in [
            "d = rand() % 1000000",
            "d = rand() / 100 % 10",
            "d = (double)rand() / RAND_MAX * 10",
            "d = 10.0 * rand() / (RAND_MAX + 1.0)",
            "d = rand() / (RAND_MAX / 10 + 1)",
            "d = rand() / ((double)RAND_MAX + 1)",
            "d = rand() / 2147483648.0",
        ] {
            assert!(!assumes(statement), "{statement}");
        }
    }
}
