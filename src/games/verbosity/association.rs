//! How strongly some clues call each listed word to mind, going only by the list's own clues.

use std::collections::BTreeMap;

use super::model::Puzzle;
use super::word::fold;

/// Words that agree in this many first letters are taken for forms of one word.
const STEM: usize = 4;
/// The worth of a listed clue, of another form of one, and of a clue two steps away.
const LISTED: f64 = 3.0;
const OTHER_FORM: f64 = 1.5;
const TWO_STEPS: f64 = 2.0;

/// A puzzle's secret and clues, folded.
struct Forms {
    words: Vec<String>,
    stems: Vec<String>,
}

pub struct Associations {
    puzzles: Vec<Forms>,
    /// The puzzles that have each stem.
    by_stem: BTreeMap<String, Vec<usize>>,
}

impl Associations {
    pub fn of<'a>(list: impl Iterator<Item = &'a Puzzle>) -> Associations {
        let puzzles: Vec<Forms> = list.map(forms_of).collect();
        let mut by_stem: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (place, forms) in puzzles.iter().enumerate() {
            for stem in &forms.stems {
                by_stem.entry(stem.clone()).or_default().push(place);
            }
        }
        Associations { puzzles, by_stem }
    }

    /// Each secret with its strength, which is 0 if no clue leads to it. The clues must be folded.
    pub fn strengths(&self, clues: &[String]) -> Vec<(&str, f64)> {
        let mut strengths: Vec<_> = self.puzzles.iter().map(|it| (&*it.words[0], 0.0)).collect();
        let size = self.puzzles.len() as f64;
        for clue in clues {
            for ((_, strength), share) in strengths.iter_mut().zip(self.spread(clue)) {
                // By logarithms, so that fitting every clue a little beats fitting one very well.
                *strength += (size * share).ln_1p();
            }
        }
        strengths
    }

    /// Shares one clue among the puzzles that have it, and those that have a word in common with
    /// these. So `saddle` leads to `horse`, and through `farm` a little to `sheep`.
    fn spread(&self, clue: &String) -> Vec<f64> {
        let (mut shares, own_stem) = (vec![0.0; self.puzzles.len()], stem(clue));
        let holders = self.holders(&own_stem);
        let mut neighbours: BTreeMap<&str, f64> = BTreeMap::new();
        for &place in holders {
            let (Forms { words, stems }, part) = (&self.puzzles[place], 1.0 / holders.len() as f64);
            shares[place] = part * if words.contains(clue) { LISTED } else { OTHER_FORM };
            for stem in stems.iter().filter(|&stem| *stem != own_stem) {
                *neighbours.entry(stem).or_default() += part / stems.len() as f64;
            }
        }
        for (stem, part) in neighbours {
            let holders = self.holders(stem);
            for &place in holders {
                shares[place] += TWO_STEPS * part / holders.len() as f64;
            }
        }
        shares
    }

    fn holders(&self, stem: &str) -> &[usize] {
        self.by_stem.get(stem).map_or(&[], Vec::as_slice)
    }
}

fn forms_of(Puzzle { secret, clues }: &Puzzle) -> Forms {
    let words: Vec<String> = [secret].into_iter().chain(clues).map(|word| fold(word)).collect();
    let mut stems: Vec<String> = words.iter().map(|word| stem(word)).collect();
    stems.sort();
    stems.dedup();
    Forms { words, stems }
}

/// `egg` and `eggs` have one, and so do `uovo` and `uova`.
fn stem(word: &str) -> String {
    let root = word.strip_suffix(['s', 'a', 'e', 'i', 'o']).filter(|root| root.len() >= STEM - 1);
    root.unwrap_or(word).chars().take(STEM).collect()
}
