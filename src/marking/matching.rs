//! Whose submission is it? Only an exact answer passes in silence, and the rest are for the teacher.

use std::collections::HashSet;
use std::ops::Range;

use regex::regex;
use unicode_normalization::UnicodeNormalization;

use crate::files::Pupil;
use crate::text::{as_typed, without_accents};

/// Words in a file's name that say nothing of who wrote it.
const FILLERS: &str = "assignment bot class classe code codice compito consegna copia copy \
    definitivo def es esercizio exercise final finale game gioco homework hw lab league main \
    mastermind master mind my new o player progetto program programma project shar sharo \
    solution starter submission v verbosity version versione";
/// No more of a label is read.
const MOST_WORDS: usize = Words::BITS as usize - 1;

/// A set of a label's words, with a bit for each.
type Words = u32;

/// What says whose a submission is.
#[derive(Clone, Default)]
pub struct Clue {
    pub text: String,
    /// The pupil's number or login on the platform.
    pub number: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Match {
    Pupil {
        index: usize,
        is_exact: bool,
    },
    /// The pupils that it could be, if any.
    Doubt(Vec<usize>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// A word in common, or nearly.
    Hint,
    /// Nothing but parts of their name.
    Part,
    /// Their whole name or something that only they have, among words that could be another's.
    Within,
    /// The same, with only words that name nobody.
    Exact,
}

/// The class list, ready to be searched.
pub struct Matcher(Vec<Known>);

/// What a pupil can be known by.
struct Known {
    words: Vec<String>,
    /// "Mario De Luca" as mariodeluca, delucamario and lucamariode.
    spellings: Vec<String>,
    /// Cells that only they have, in lower case.
    identifiers: Vec<String>,
    /// From the `Participant 1234` of Moodle's grading worksheet.
    participant: Option<String>,
    playing_name: String,
}

/// A submission's name, taken apart.
struct ParsedName {
    words: Vec<String>,
    /// Each run of words: which they are, the words joined, and the run as it is written.
    runs: Vec<(Words, String, String)>,
    /// Those that most of the class has, as the assignment's title.
    common: Words,
    /// Those that name nobody, the common ones too.
    fillers: Words,
}

/// Whether a text has only words that name nobody.
pub fn is_title(text: &str) -> bool {
    words(text).iter().all(|word| is_filler(word))
}

fn is_filler(word: &str) -> bool {
    word.starts_with(char::is_numeric) || is_stock_word(word)
}

fn is_stock_word(word: &str) -> bool {
    FILLERS.split(' ').any(|filler| filler == word)
}

impl Matcher {
    pub fn new(pupils: &[Pupil]) -> Matcher {
        let is_key = |column: usize| {
            let mut seen = HashSet::new();
            let cells = pupils.iter().filter_map(|pupil| pupil.details.get(column));
            cells.filter(|(_, cell)| !cell.is_empty()).all(|(_, cell)| seen.insert(cell))
        };
        let columns = pupils.first().map_or(0, |pupil| pupil.details.len());
        let keys: Vec<usize> = (0..columns).filter(|&column| is_key(column)).collect();
        Matcher(pupils.iter().map(|pupil| Known::of(pupil, &keys)).collect())
    }

    pub fn names_a_pupil(&self, text: &str) -> bool {
        matches!(self.by_text(&self.label(text, &[])), Match::Pupil { is_exact: true, .. })
    }

    pub fn may_name(&self, text: &str) -> bool {
        self.by_text(&self.label(text, &[])) != Match::Doubt(Vec::new())
    }

    pub fn match_all(&self, clues: &[&Clue]) -> Vec<Match> {
        let all: Vec<Vec<String>> = clues.iter().map(|clue| words(&clue.text)).collect();
        let is_common = |word: &&String| {
            let count = all.iter().filter(|label| label.contains(word)).count();
            count >= all.len().clamp(2, 3) && 2 * count > all.len()
        };
        let distinct: HashSet<&String> = all.iter().flatten().collect();
        let common: Vec<&String> = distinct.into_iter().filter(is_common).collect();
        let best = |clue: &&Clue| {
            let found = self.by_text(&self.label(&clue.text, &common));
            match &clue.number {
                Some(number) => self.by_number(found, &number.to_lowercase()),
                None => found,
            }
        };
        clues.iter().map(best).collect()
    }

    fn label(&self, text: &str, common: &[&String]) -> ParsedName {
        let (text, mut places) = word_places(text);
        places.truncate(MOST_WORDS);
        let words: Vec<String> = places.iter().map(|at| text[at.clone()].to_lowercase()).collect();
        let run = |(from, to): (usize, usize)| {
            let written = text[places[from].start..places[to].end].to_lowercase();
            ((2 << to) - (1 << from), words[from..=to].concat(), written)
        };
        let ends = (0..words.len()).flat_map(|to| (0..=to).map(move |from| (from, to)));
        let names_nobody = |word: &String| !self.0.iter().any(|pupil| pupil.words.contains(word));
        let common = those(&words, |word| common.contains(&word) && names_nobody(word));
        let fillers = common | those(&words, |word| is_filler(word) && names_nobody(word));
        ParsedName { runs: ends.map(run).collect(), words, common, fillers }
    }

    fn by_text(&self, label: &ParsedName) -> Match {
        let evidence = |(index, pupil): (usize, &Known)| Some((index, pupil.evidence(label)?));
        let all: Vec<_> = self.0.iter().enumerate().filter_map(evidence).collect();
        // "Anna Maria Rossi" has the whole of Anna Rossi's name in it too, and `owl-7` has `owl`.
        let outdoes = |(theirs, their_words): (Evidence, Words), (mine, my_words)| {
            their_words & my_words == my_words && (their_words != my_words || theirs > mine)
        };
        let is_likeliest = |it: &&(usize, _)| !all.iter().any(|other| outdoes(other.1, it.1));
        match all.iter().filter(is_likeliest).collect::<Vec<_>>()[..] {
            [&(index, (evidence, _))] if evidence > Evidence::Hint => {
                Match::Pupil { index, is_exact: evidence == Evidence::Exact }
            }
            ref some => Match::Doubt(some.iter().map(|&&(index, _)| index).collect()),
        }
    }

    /// A platform's number settles what the name leaves open. One that is not called a participant's
    /// could equal a number of the school's own, so by itself it is never exact.
    fn by_number(&self, found: Match, number: &str) -> Match {
        let holder = |has: &dyn Fn(&Known) -> bool| self.0.iter().position(has);
        let participant = holder(&|pupil| pupil.participant.as_deref() == Some(number));
        let other = || holder(&|pupil| pupil.identifiers.iter().any(|it| it == number));
        let Some(index) = participant.or_else(other) else { return found };
        match found {
            Match::Pupil { index: named, .. } if named == index => {
                Match::Pupil { index, is_exact: true }
            }
            Match::Pupil { index: named, is_exact } if participant.is_some() || !is_exact => {
                Match::Doubt(vec![named, index])
            }
            Match::Doubt(some) if some.contains(&index) || participant.is_some() => {
                Match::Pupil { index, is_exact: true }
            }
            Match::Doubt(some) if some.is_empty() => Match::Pupil { index, is_exact: false },
            found => found,
        }
    }
}

impl Known {
    /// `keys` are the columns in which no two pupils have the same.
    fn of(pupil: &Pupil, keys: &[usize]) -> Known {
        let name = pupil.person.full_name();
        let words = words(&name);
        let turned = |at: usize| [&words[at..], &words[..at]].concat().concat();
        let own = || keys.iter().filter_map(|&column| pupil.details.get(column));
        let participant = own().find_map(|(heading, cell)| {
            let called = regex!(r"(?i)part[ie]cipant\D*(\d+)$");
            Some(called.captures(&format!("{heading} {cell}"))?[1].to_owned())
        });
        let cells = own().map(|(_, cell)| cell.as_str()).filter(|cell| !cell.contains([' ', '/']));
        let identifiers = cells.flat_map(|cell| [cell, cell.split('@').next().unwrap_or(cell)]);
        // A bare first name as a login tells no more than the first name does.
        let tells =
            |it: &String| it.chars().count() >= 3 && !words.contains(it) && !is_stock_word(it);
        Known {
            spellings: (0..words.len()).map(turned).collect(),
            identifiers: identifiers
                .map(|it| word_places(it).0.to_lowercase())
                .filter(tells)
                .collect(),
            participant,
            playing_name: self::words(&pupil.name).concat(),
            words,
        }
    }

    /// With the words that it rests on, if it is by a whole name or an identifier.
    fn evidence(&self, label: &ParsedName) -> Option<(Evidence, Words)> {
        let (all, own) =
            (those(&label.words, |_| true), those(&label.words, |it| self.words.contains(it)));
        let (mut found, mut is_in_order, mut by_name) = (0, false, false);
        for (run, joined, written) in &label.runs {
            let is_name = self.spellings.contains(joined)
                && (self.words.len() > 1 || run | label.fillers == all);
            if is_name || self.identifiers.contains(written) {
                (found, is_in_order, by_name) = (found | run, true, by_name || is_name);
            }
        }
        if self.words.len() > 1 && self.words.iter().all(|word| label.words.contains(word)) {
            found |= own;
        }
        if found == 0 {
            return Some((self.partial_evidence(label)?, 0));
        }
        // After a login anything may be the rest of another's: `owl-7`, `owl-bot`.
        let before = (1 << found.trailing_zeros()) - 1;
        let harmless = if by_name { label.fillers } else { label.common | label.fillers & before };
        let is_exact = is_in_order && found | own | harmless == all;
        Some((if is_exact { Evidence::Exact } else { Evidence::Within }, found))
    }

    fn partial_evidence(&self, label: &ParsedName) -> Option<Evidence> {
        let telling = label.words.iter().enumerate().filter(|(at, _)| label.fillers >> at & 1 == 0);
        let telling: Vec<&str> = telling.map(|(_, word)| word.as_str()).collect();
        let is_initial = |word: &&str| self.words.iter().any(|own| initial(own) == *word);
        let is_own =
            |word: &&str| word.chars().count() > 1 && self.words.iter().any(|it| it == word);
        let joined = telling.concat();
        let is_part = telling.iter().any(is_own)
            && telling.iter().all(|it| is_own(it) || is_initial(it))
            || self.short_forms().contains(&joined)
            || self.playing_name == joined;
        if is_part && !joined.is_empty() {
            return Some(Evidence::Part);
        }
        let is_near = |word: &&str| {
            self.words.iter().chain(&self.spellings).any(|own| {
                let is_long = own.chars().count() >= 4;
                own == word
                    || is_long && (word.contains(own) || strsim::osa_distance(own, word) <= 1)
            })
        };
        let is_respelled = |identifier: &String| {
            let letters = words(identifier).concat();
            label.runs.iter().any(|(_, joined, _)| *joined == letters)
        };
        (telling.iter().any(|word| word.chars().count() > 2 && is_near(word))
            || self.identifiers.iter().any(is_respelled))
        .then_some(Evidence::Hint)
    }

    /// deluca, mdeluca and delucam for Mario De Luca.
    fn short_forms(&self) -> Vec<String> {
        let first = self.words.first().map_or("", |word| initial(word));
        let surnames = (1..self.words.len()).map(|from| self.words[from..].concat());
        surnames.flat_map(|it| [format!("{first}{it}"), format!("{it}{first}"), it]).collect()
    }
}

fn those(words: &[String], is_wanted: impl Fn(&String) -> bool) -> Words {
    words.iter().zip(0..).filter(|(word, _)| is_wanted(word)).map(|(_, at)| 1 << at).sum()
}

fn initial(word: &str) -> &str {
    word.split_at(word.chars().next().map_or(0, char::len_utf8)).0
}

/// In lower case and without accents.
fn words(text: &str) -> Vec<String> {
    let (text, places) = word_places(text);
    places.into_iter().map(|at| text[at].to_lowercase()).collect()
}

/// The text without accents, and where its words are. `MarioRossi2` has three.
fn word_places(text: &str) -> (String, Vec<Range<usize>>) {
    let text: String =
        without_accents(&String::from_iter(as_typed(text).nfkc())).chars().take(400).collect();
    let word = regex!(r"\p{N}+|\p{Lu}+[\p{L}\p{M}--\p{Lu}]*|[\p{L}\p{M}--\p{Lu}]+");
    let places = word.find_iter(&text).map(|word| word.range()).collect();
    (text, places)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A name alone if the match is exact, with `?` if it is not, and a list if there is none.
    fn whose_with(text: &str, number: Option<&str>) -> String {
        let class = [
            ("Marco Rossi", "1001", "redfox"),
            ("Marco Bianchi", "1002", "mb@school.example"),
            ("Niccolò D'Angelo", "1003", "owl"),
            ("Anna Maria De Luca", "1004", "owl-7"),
            ("Anna De Luca", "1005", ""),
            ("Sara Verdi", "1006", ""),
            ("Li Wei", "1007", ""),
            ("Li Wei", "1008", ""),
        ];
        let pupil = |(full_name, number, login): (&str, &str, &str)| Pupil {
            person: crate::files::Person::new(full_name, ""),
            name: format!("p{number}"),
            details: [number, login, "3B", &format!("Participant {}", &number[3..])]
                .map(|cell| ("".into(), cell.into()))
                .into(),
        };
        let name_of = |index: usize| class[index].0;
        let clue = Clue { text: text.into(), number: number.map(Into::into) };
        match Matcher::new(&class.map(pupil)).match_all(&[&clue]).remove(0) {
            Match::Pupil { index: 7, is_exact: true } => "the second Li Wei".into(),
            Match::Pupil { index, is_exact } => {
                format!("{}{}", name_of(index), if is_exact { "" } else { "?" })
            }
            Match::Doubt(some) => {
                format!("{:?}", some.into_iter().map(name_of).collect::<Vec<_>>())
            }
        }
    }

    fn whose(text: &str) -> String {
        whose_with(text, None)
    }

    #[test]
    fn a_whole_name_a_number_or_a_login_is_exact() {
        for name in ["ROSSI_Marco", "marcorossi2", "Marco Rossi bot v2", "1001", "sharo-bot-RedFox"]
        {
            assert_eq!(whose(name), "Marco Rossi", "{name}");
        }
        assert_eq!(whose("dangelo niccolo"), "Niccolò D'Angelo");
        assert_eq!(whose("Anna Maria De Luca"), "Anna Maria De Luca");
        assert_eq!(whose("De Luca Anna"), "Anna De Luca");
        assert_eq!(whose("sharo-owl"), "Niccolò D'Angelo");
        assert_eq!(whose("sharo-owl-7"), "Anna Maria De Luca");
    }

    #[test]
    fn anything_less_is_never_taken_in_silence() {
        for name in ["rossi", "m.rossi", "mrossi_bot_v2", "s1001", "Gian Marco Rossi", "redfox-2"] {
            assert_eq!(whose(name), "Marco Rossi?", "{name}");
        }
        assert_eq!(whose("Sara Lia Verdi"), "Sara Verdi?");
        assert_eq!(whose("sharo-night-owl"), "Niccolò D'Angelo?");
    }

    #[test]
    fn a_doubt_is_never_settled_by_a_guess() {
        assert_eq!(whose("marco"), r#"["Marco Rossi", "Marco Bianchi"]"#);
        assert_eq!(whose("deluca"), r#"["Anna Maria De Luca", "Anna De Luca"]"#);
        assert_eq!(whose("Sara Neri"), r#"["Sara Verdi"]"#);
        assert_eq!(whose("rosi"), r#"["Marco Rossi"]"#);
        assert_eq!(whose("sharo-red-fox"), r#"["Marco Rossi"]"#);
        assert_eq!(whose("Sara Verdi 1001"), r#"["Marco Rossi", "Sara Verdi"]"#);
        assert_eq!(whose("bot 3B"), "[]");
    }

    #[test]
    fn a_platforms_number_settles_namesakes_and_blind_marking() {
        assert_eq!(whose_with("Li Wei", Some("99")), r#"["Li Wei", "Li Wei"]"#);
        assert_eq!(whose_with("Li Wei", Some("8")), "the second Li Wei");
        assert_eq!(whose_with("weili", Some("1008")), "the second Li Wei");
        assert_eq!(whose_with("Participant 6", Some("6")), "Sara Verdi");
        assert_eq!(whose_with("Sara Verdi", Some("1")), r#"["Sara Verdi", "Marco Rossi"]"#);
        assert_eq!(whose_with("Sara Verdi", Some("1001")), "Sara Verdi");
    }
}
