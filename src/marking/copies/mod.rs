//! Finds programs that are likely copies of one another. It changes no mark.

mod given;
mod tokens;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use self::tokens::{Phrase, phrases};
use super::language::Language;
use crate::course::{HandIn, Source};

/// Of the shorter program's own phrases. Independent programs for one task share up to a third.
const LEAST_PERCENT: usize = 50;
/// Less in common than this is a few lines, which two pupils may well write alike.
const FEWEST_PHRASES: usize = 40;
/// A class that has all one program is hundreds of pairs.
const MOST_PAIRS_WITH_LINES: usize = 100;

pub struct Pair {
    pub rows: [usize; 2],
    /// How much of the shorter program's own code is in the other too.
    pub percent: usize,
    /// For each of the two, and each of its sources: the lines that they share, from 0. Only the
    /// closest pairs have them.
    pub lines: Option<[Vec<BTreeSet<usize>>; 2]>,
}

/// There is a hand-in, or none, for each row.
pub fn find(hand_ins: &[Option<&HandIn>]) -> Vec<Pair> {
    let given = &*given::SHAPES;
    let sources = |row: usize| hand_ins[row].map_or(&[][..], |hand_in| &hand_in.sources);
    let own_shapes = |row: usize| -> HashSet<u64> {
        let all = sources(row).iter().flat_map(phrases_of);
        all.map(|phrase| phrase.shape).filter(|shape| !given.contains(shape)).collect()
    };
    let shapes: Vec<_> = (0..hand_ins.len()).map(own_shapes).collect();
    let mut pairs = BTreeMap::new();
    let mut holders: HashMap<u64, Vec<usize>> = HashMap::new();
    for (row, own) in shapes.iter().enumerate() {
        let mut shared = vec![0; row];
        for &shape in own {
            let earlier = holders.entry(shape).or_default();
            earlier.iter().for_each(|&other| shared[other] += 1);
            earlier.push(row);
        }
        let checksum = |row: usize| hand_ins[row].and_then(|hand_in| hand_in.checksum);
        for (other, &count) in shared.iter().enumerate() {
            let percent = 100 * count / own.len().min(shapes[other].len()).max(1);
            if count >= FEWEST_PHRASES && percent >= LEAST_PERCENT {
                pairs.insert([other, row], percent);
            } else if checksum(row).is_some() && checksum(row) == checksum(other) {
                pairs.insert([other, row], 100);
            }
        }
    }
    let mut pairs: Vec<Pair> =
        pairs.into_iter().map(|(rows, percent)| Pair { rows, percent, lines: None }).collect();
    pairs.sort_by_key(|pair| std::cmp::Reverse(pair.percent));
    for Pair { rows: [one, other], lines, .. } in pairs.iter_mut().take(MOST_PAIRS_WITH_LINES) {
        let lines_of = |row: usize, other: usize| {
            sources(row).iter().map(|source| shared_lines(source, &shapes[other])).collect()
        };
        *lines = Some([lines_of(*one, *other), lines_of(*other, *one)]);
    }
    pairs
}

fn shared_lines(source: &Source, theirs: &HashSet<u64>) -> BTreeSet<usize> {
    let shared = phrases_of(source).into_iter().filter(|phrase| theirs.contains(&phrase.shape));
    shared.flat_map(|phrase| phrase.lines).collect()
}

fn phrases_of(source: &Source) -> Vec<Phrase> {
    phrases(&source.text, Language::of(&source.path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::starters::STARTERS;

    const GAME: &str = r#"
int strikes(string secret, string guess) {
    int count = 0;
    for (int at = 0; at < 4; at++) if (secret[at] == guess[at]) count++;
    return count;
}
int main() {
    string secret = to_string(1000 + rand() % 9000), guess;
    cout << "Welcome" << endl;
    while (cin >> guess && guess != secret) cout << strikes(secret, guess) << " strikes" << endl;
}"#;
    const OTHER_GAME: &str = r#"
int main() {
    int secret = 1000 + rand() % 9000, guess = 0;
    cout << "Welcome" << endl;
    do {
        cin >> guess;
        int strikes = 0;
        for (int unit = 1; unit < 10000; unit *= 10) strikes += guess / unit % 10 == secret / unit % 10;
        cout << strikes << " strikes" << endl;
    } while (guess != secret);
}"#;

    fn pairs(path: &str, texts: &[&str]) -> Vec<[usize; 2]> {
        let hand_in = |text: &&str| HandIn {
            sources: vec![Source { path: path.into(), text: (*text).into() }],
            ..HandIn::default()
        };
        let hand_ins: Vec<HandIn> = texts.iter().map(hand_in).collect();
        find(&hand_ins.iter().map(Some).collect::<Vec<_>>()).iter().map(|it| it.rows).collect()
    }

    #[test]
    fn names_comments_messages_and_order_hide_no_copy() {
        let (helper, main) = GAME.split_at(GAME.find("int main").unwrap());
        let disguised = format!("{main}\n// Mine\n{helper}")
            .replace("secret", "codice")
            .replace("guess", "prova")
            .replace("count++;", "{ count++; /* one more */ }\n std::cout << \"Ecco\\n\";")
            .replace("\" strikes\" << endl", "\" giusti\\n\"");
        assert_eq!(pairs("a.cpp", &[GAME, OTHER_GAME, &disguised]), [[0, 2]]);
    }

    #[test]
    fn a_starter_is_nobodys_copy_but_what_is_added_to_it_can_be() {
        for starter in &STARTERS {
            let changed = starter.text.replace("moves[0]", "moves[1]");
            assert!(
                pairs(starter.file, &[starter.text, starter.text, &changed, &changed]).is_empty()
            );
        }
        let [game, other] = [GAME, OTHER_GAME].map(|own| format!("{}{own}", STARTERS[1].text));
        assert_eq!(pairs("a.cpp", &[&game, &other, &game]), [[0, 2]]);
    }

    #[test]
    fn nor_is_a_download_from_the_workshop_with_or_without_its_words() {
        let downloads = Vec::from_iter([1, 600].into_iter().flat_map(given::downloads));
        assert_eq!(downloads.len(), 2 * 9, "three games in three languages");
        for Source { path, text } in downloads {
            assert!(pairs(&path, &[&text, &text]).is_empty(), "{path}");
        }
    }

    #[test]
    fn a_copy_is_found_wherever_the_runners_lines_are_moved() {
        let foot = "// ---- The rest connects choose() to bridge.py and to recess league. ----";
        assert_eq!(pairs("a.cpp", &[GAME, OTHER_GAME, &format!("{foot}{GAME}")]), [[0, 2]]);

        let [game, other] = [GAME, OTHER_GAME].map(|own| given::download("cpp", own, 600));
        let moved = format!("{foot}\n{}", game.replace("---- The rest connects", ""));
        assert_eq!(pairs("a.cpp", &[&game, &other, &moved]), [[0, 2]]);
    }

    #[test]
    fn two_lists_of_words_are_not_alike() {
        let list = "\"word\": [\"a\", \"b\", \"c\"],\n".repeat(500);
        let [one, other] = [GAME, OTHER_GAME].map(|own| format!("{list}{own}"));
        assert!(pairs("a.cpp", &[&one, &other]).is_empty());
    }
}
