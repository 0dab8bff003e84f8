//! The exam's questions: setting them, edge cases first, and marking an answer.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::mistakes::{self, Mistake};
use crate::games::mastermind::code::{Code, Score, Variant};
use crate::games::sharo::board::{Cell, CellSet};
use crate::games::sharo::position::{PLAYERS, Position};
use crate::games::verbosity::built_in;
use crate::games::verbosity::word::{HintRule, fold};
use crate::wire::Lang;

/// Secret and guess. The handout's example, then the extremes.
const SCORE_CASES: [(&str, &str); 8] = [
    ("4921", "2946"),
    ("1234", "1234"),
    ("1234", "5678"),
    ("1234", "4321"),
    ("0123", "0123"),
    ("0123", "1230"),
    ("1234", "1243"),
    ("9870", "0875"),
];
const SCORE_CASES_WITH_REPEATS: [(&str, &str); 6] = [
    ("1122", "1211"),
    ("1234", "1111"),
    ("1111", "1234"),
    ("1122", "2211"),
    ("1234", "2222"),
    ("1230", "0001"),
];
pub const HINT_CASES: [(&str, &str); 10] = [
    ("albero", "pianta"),
    ("albero", "platano"),
    ("albero", "ulivo"),
    ("albero", "arbusto"),
    ("apple", "zoo"),
    ("stop", "pots"),
    ("ant", "anna"),
    ("banana", "nab"),
    ("cat", "caterpillar"),
    ("lemon", "melon"),
];
/// Random boards searched for ones on which a classic mistake shows.
const BOARDS_TRIED: usize = 3000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    Score {
        secret: Code,
        guess: Code,
    },
    Hint {
        secret: String,
        guess: String,
        rule: HintRule,
    },
    Moves {
        taken: Vec<Cell>,
        heads: [Cell; PLAYERS],
        seat: usize,
    },
    /// A whole game of Mastermind.
    Crack(Code),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Score(Score),
    Letters(String),
    Cells(CellSet),
}

pub fn position(taken: &[Cell], heads: [Cell; PLAYERS]) -> Position {
    Position::from_board(taken.iter().copied().collect(), heads)
}

impl Question {
    /// Reads an answer of the kind that this question asks for. `-` is "none".
    pub fn read(&self, text: &str) -> Option<Answer> {
        let parts = text.split([' ', ',']).filter(|part| !part.is_empty() && *part != "-");
        match self {
            Question::Score { .. } => {
                let is_label =
                    |part: &&str| ["strike", "ball"].contains(&part.trim_end_matches('s'));
                let numbers =
                    parts.filter(|part| !is_label(part)).map(|part| part.parse::<u8>().ok());
                let [strikes, balls] = numbers.collect::<Option<Vec<u8>>>()?.try_into().ok()?;
                Some(Answer::Score(Score { strikes, balls }))
            }
            Question::Hint { .. } => Some(Answer::Letters(parts.map(fold).collect())),
            Question::Moves { .. } => {
                parts.map(Cell::parse).collect::<Option<_>>().map(Answer::Cells)
            }
            Question::Crack(_) => None,
        }
    }

    pub fn right_answer(&self) -> Answer {
        match self {
            Question::Score { secret, guess } => Answer::Score(secret.score(guess)),
            Question::Hint { secret, guess, rule } => Answer::Letters(rule.hint(guess, secret)),
            Question::Moves { taken, heads, seat } => {
                Answer::Cells(position(taken, *heads).moves(*seat))
            }
            Question::Crack(secret) => Answer::Score(secret.score(secret)),
        }
    }

    /// The classic mistake that gives this wrong answer, when nothing else is known.
    pub fn diagnose(&self, wrong: &Answer) -> Option<Mistake> {
        mistakes::answers(self)
            .into_iter()
            .find(|(_, answer)| answer == wrong)
            .map(|(mistake, _)| mistake)
    }

    fn catches(&self, mistake: Mistake) -> bool {
        let right = self.right_answer();
        let mut wrong = mistakes::answers(self).into_iter().map(|(_, answer)| answer);
        wrong.any(|answer| answer != right && self.diagnose(&answer) == Some(mistake))
    }
}

pub fn on_scores(count: usize, repeats: bool, rng: &mut impl Rng) -> Vec<Question> {
    let any = Variant { repeats, ..Variant::DEFAULT };
    let cases = SCORE_CASES.iter().chain(SCORE_CASES_WITH_REPEATS.iter().filter(|_| repeats));
    let fixed =
        cases.filter_map(|(secret, guess)| any.check(secret).ok().zip(any.check(guess).ok()));
    // Six digits make most guesses share some with the secret.
    let crowded = Variant { digits: 6, ..any };
    let random = std::iter::repeat_with(|| (crowded.draw(rng), crowded.draw(rng)));
    fixed
        .chain(random)
        .take(count)
        .map(|(secret, guess)| Question::Score { secret, guess })
        .collect()
}

pub fn on_hints(count: usize, rule: HintRule, lang: Lang, rng: &mut impl Rng) -> Vec<Question> {
    let mut word = || built_in(lang).choose(rng).map(|puzzle| fold(&puzzle.secret));
    let fixed = HINT_CASES.iter().map(|&(secret, guess)| (secret.to_owned(), guess.to_owned()));
    let pairs = fixed.chain(std::iter::from_fn(|| word().zip(word())));
    pairs.take(count).map(|(secret, guess)| Question::Hint { secret, guess, rule }).collect()
}

pub fn on_moves(count: usize, rng: &mut impl Rng) -> Vec<Question> {
    let mut boards = std::iter::repeat_with(|| random_board(rng)).flatten();
    let mut first_that =
        |test: &dyn Fn(&Question) -> bool| boards.by_ref().take(BOARDS_TRIED).find(test);
    let mut paper = Vec::new();
    for mistake in Mistake::OF_MOVES {
        paper.extend(first_that(&|question| question.catches(mistake)));
    }
    paper.extend(first_that(&|question| question.right_answer() == Answer::Cells(CellSet::EMPTY)));
    paper.into_iter().chain(boards).take(count).collect()
}

pub fn every_secret(rng: &mut impl Rng) -> Vec<Question> {
    let mut secrets = Variant::DEFAULT.secrets();
    secrets.shuffle(rng);
    secrets.into_iter().map(Question::Crack).collect()
}

/// Four heads close together, often at an edge, unless that puts one of them out.
fn random_board(rng: &mut impl Rng) -> Option<Question> {
    let (left, top) = (*[0, 3, 6].choose(rng)?, *[0, 3, 6].choose(rng)?);
    let block: Vec<Cell> = (0..16).filter_map(|n| Cell::at(left + n % 4, top + n / 4)).collect();
    let heads: [Cell; PLAYERS] = block.sample_array(rng)?;
    let taken: Vec<Cell> =
        Cell::all().filter(|cell| heads.contains(cell) || rng.random_ratio(1, 4)).collect();
    let all_in = position(&taken, heads).players_in().count() == PLAYERS;
    all_in.then(|| Question::Moves { taken, heads, seat: rng.random_range(0..PLAYERS) })
}
