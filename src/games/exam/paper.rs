//! Setting a paper: the edge cases first, and then questions at random.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::mistakes::Mistake;
use super::question::{Answer, Question, position};
use crate::games::mastermind::code::Variant;
use crate::games::sharo::board::{Cell, CellSet};
use crate::games::sharo::position::PLAYERS;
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
