//! Whose entry is it? Only a clear answer counts, and the rest are doubts for the teacher.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::files::Pupil;

/// Words in a file's name that say nothing of who wrote it.
const FILLERS: &str = "assignment bot class classe code codice compito consegna copia copy \
    definitivo def es esercizio exercise final finale game gioco homework hw lab league main \
    mastermind master mind my new o player progetto program programma project shar sharo \
    solution starter submission v verbosity version versione";

#[derive(Debug, PartialEq, Eq)]
pub enum Match {
    /// With whether it is by a whole name or an identifier, and not only by a part of a name.
    Pupil { index: usize, is_sure: bool },
    /// The pupils that it could be, if any.
    Doubt(Vec<usize>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// A word in common, or nearly.
    Hint,
    /// Nothing but parts of their name.
    Part,
    /// Their whole name, or something that only they have, such as a student number.
    Whole,
}

/// What a pupil can be known by.
struct Known {
    words: Vec<String>,
    identifiers: Vec<String>,
    playing_name: String,
}

/// A match for each of the entries' `names`.
pub fn match_all(names: &[&str], pupils: &[Pupil]) -> Vec<Match> {
    let known: Vec<Known> = pupils.iter().map(|pupil| Known::of(pupil, pupils)).collect();
    let labels: Vec<Vec<String>> = names.iter().map(|name| words(name)).collect();
    let is_a_name = |word: &String| known.iter().any(|pupil| pupil.words.contains(word));
    // The assignment's title is in most of the labels.
    let is_common = |word: &String| {
        let count = labels.iter().filter(|label| label.contains(word)).count();
        count >= 3 && 2 * count > labels.len()
    };
    let is_filler = |word: &String| {
        let is_listed = FILLERS.split(' ').any(|filler| filler == word);
        !is_a_name(word) && (is_listed || word.starts_with(char::is_numeric) || is_common(word))
    };
    let best = |label: &Vec<String>| {
        let telling: Vec<String> = label.iter().filter(|word| !is_filler(word)).cloned().collect();
        choose(
            &known,
            &known.iter().map(|pupil| pupil.evidence(label, &telling)).collect::<Vec<_>>(),
        )
    };
    labels.iter().map(best).collect()
}

fn choose(known: &[Known], evidence: &[Option<Evidence>]) -> Match {
    let Some(best) = evidence.iter().flatten().max() else { return Match::Doubt(Vec::new()) };
    let all: Vec<usize> =
        (0..known.len()).filter(|&index| evidence[index] == Some(*best)).collect();
    // "Anna Maria Rossi" has the whole of Anna Rossi's name in it too.
    let is_outdone = |index: usize| {
        let mine = &known[index].words;
        let has_more = |theirs: &Vec<String>| {
            theirs.len() > mine.len() && mine.iter().all(|word| theirs.contains(word))
        };
        *best == Evidence::Whole && all.iter().any(|&other| has_more(&known[other].words))
    };
    let likeliest: Vec<usize> = all.iter().copied().filter(|&index| !is_outdone(index)).collect();
    match likeliest[..] {
        [index] if *best > Evidence::Hint => {
            Match::Pupil { index, is_sure: *best == Evidence::Whole }
        }
        _ => Match::Doubt(likeliest),
    }
}

impl Known {
    fn of(pupil: &Pupil, class: &[Pupil]) -> Known {
        let identifier = |cell: &str| words(cell.split('@').next().unwrap_or(cell)).concat();
        let own = pupil.details.iter().enumerate().filter_map(|(column, (_, cell))| {
            let cells = class.iter().filter_map(|other| other.details.get(column));
            let cells: Vec<&String> =
                cells.map(|(_, cell)| cell).filter(|it| !it.is_empty()).collect();
            let is_unique = cells.iter().collect::<HashSet<_>>().len() == cells.len();
            (is_unique && !cell.contains([' ', '/'])).then(|| identifier(cell))
        });
        let words = words(&pupil.person.full_name());
        // A bare first name as a login tells no more than the first name does.
        let identifiers = own.filter(|it| it.chars().count() >= 3 && !words.contains(it)).collect();
        Known { words, identifiers, playing_name: self::words(&pupil.name).concat() }
    }

    fn evidence(&self, label: &[String], telling: &[String]) -> Option<Evidence> {
        let runs: HashSet<String> = (0..label.len())
            .flat_map(|from| (from..label.len()).map(move |to| label[from..=to].concat()))
            .collect();
        // "Mario De Luca" as mariodeluca, delucamario and lucamariode.
        let turned = |at: usize| [&self.words[at..], &self.words[..at]].concat().concat();
        let spellings: Vec<String> = (0..self.words.len()).map(turned).collect();
        let has_whole_name = self.words.len() > 1
            && (self.words.iter().all(|word| label.contains(word))
                || spellings.iter().any(|spelling| runs.contains(spelling)));
        if has_whole_name
            || spellings.contains(&label.concat())
            || self.identifiers.iter().any(|identifier| runs.contains(identifier))
        {
            return Some(Evidence::Whole);
        }

        let is_initial = |word: &String| self.words.iter().any(|own| initial(own) == word);
        let is_own = |word: &String| word.chars().count() > 1 && self.words.contains(word);
        let joined = telling.concat();
        let is_part = telling.iter().any(is_own)
            && telling.iter().all(|it| is_own(it) || is_initial(it))
            || self.short_forms().contains(&joined)
            || self.playing_name == joined;
        if is_part && !joined.is_empty() {
            return Some(Evidence::Part);
        }
        let is_near = |word: &String| {
            self.words.iter().chain(&spellings).any(|own| {
                let is_long = own.chars().count() >= 4;
                own == word
                    || is_long && (word.contains(own) || strsim::osa_distance(own, word) <= 1)
            })
        };
        telling
            .iter()
            .any(|word| word.chars().count() > 2 && is_near(word))
            .then_some(Evidence::Hint)
    }

    /// deluca, mdeluca and delucam for Mario De Luca.
    fn short_forms(&self) -> Vec<String> {
        let first = self.words.first().map_or("", |word| initial(word));
        let surnames = (1..self.words.len()).map(|from| self.words[from..].concat());
        surnames.flat_map(|it| [format!("{first}{it}"), format!("{it}{first}"), it]).collect()
    }
}

fn initial(word: &str) -> &str {
    word.split_at(word.chars().next().map_or(0, char::len_utf8)).0
}

/// In lower case and without accents, split also where `MarioRossi2` changes case or kind.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut before = ' ';
    for letter in text.nfkd().filter(|&c| !is_combining_mark(c)) {
        let is_new_word = before.is_lowercase() && letter.is_uppercase()
            || before.is_numeric() != letter.is_numeric();
        spaced.extend(is_new_word.then_some(' '));
        spaced.extend(letter.to_lowercase());
        before = letter;
    }
    spaced
        .split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(Into::into)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn whose(name: &str) -> String {
        let class = [
            ("Marco Rossi", "1001", "redfox"),
            ("Marco Bianchi", "1002", "mb@school.example"),
            ("Niccolò D'Angelo", "1003", ""),
            ("Anna Maria De Luca", "1004", ""),
            ("Anna De Luca", "1005", ""),
            ("Sara Verdi", "1006", ""),
        ];
        let pupil = |(full_name, number, login): (&str, &str, &str)| Pupil {
            person: crate::files::Person::new(full_name, ""),
            name: format!("p{number}"),
            details: [number, login, "3B"].map(|cell| ("".into(), cell.into())).into(),
        };
        let name_of = |index: usize| class[index].0;
        match match_all(&[name], &class.map(pupil)).remove(0) {
            Match::Pupil { index, .. } => name_of(index).into(),
            Match::Doubt(some) => {
                format!("{:?}", some.into_iter().map(name_of).collect::<Vec<_>>())
            }
        }
    }

    #[test]
    fn a_pupil_is_known_by_name_number_or_login() {
        for name in ["ROSSI_Marco", "marcorossi2", "rossi", "m.rossi", "mrossi_bot_v2", "s1001"] {
            assert_eq!(whose(name), "Marco Rossi", "{name}");
        }
        assert_eq!(whose("sharo-bot-RedFox"), "Marco Rossi");
        assert_eq!(whose("Marco Rossi - il mio gioiello"), "Marco Rossi");
        assert_eq!(whose("dangelo niccolo"), "Niccolò D'Angelo");
        assert_eq!(whose("Anna Maria De Luca"), "Anna Maria De Luca");
        assert_eq!(whose("De Luca Anna"), "Anna De Luca");
        assert_eq!(whose("sara"), "Sara Verdi");
    }

    #[test]
    fn a_doubt_is_never_settled_by_a_guess() {
        assert_eq!(whose("marco"), r#"["Marco Rossi", "Marco Bianchi"]"#);
        assert_eq!(whose("deluca"), r#"["Anna Maria De Luca", "Anna De Luca"]"#);
        assert_eq!(whose("Sara Neri"), r#"["Sara Verdi"]"#);
        assert_eq!(whose("rosi"), r#"["Marco Rossi"]"#);
        assert_eq!(whose("Sara Verdi 1001"), r#"["Marco Rossi", "Sara Verdi"]"#);
        assert_eq!(whose("bot 3B"), "[]");
    }
}
