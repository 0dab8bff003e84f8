//! The classic mistakes, each written out as the wrong program that makes it.

use super::question::{Answer, Question, position};
use crate::games::mastermind::code::{Code, Score};
use crate::games::sharo::board::{Cell, CellSet};
use crate::games::sharo::position::{PLAYERS, Position, reachable};
use crate::games::verbosity::word::HintRule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    StrikeAlsoBall,
    CountedTwice,
    Swapped,
    LooseHint,
    StrictHint,
    OrderIgnored,
    LetterReused,
    ContestsIgnored,
    EveryDiagonal,
    ContestedDroppedFirst,
    ShutDiagonalContests,
    OwnHead,
}

impl Mistake {
    pub const OF_MOVES: [Mistake; 5] = [
        Mistake::OwnHead,
        Mistake::ContestsIgnored,
        Mistake::EveryDiagonal,
        Mistake::ContestedDroppedFirst,
        Mistake::ShutDiagonalContests,
    ];

    /// Its word on the wire, and the name of its message.
    pub fn word(self) -> &'static str {
        match self {
            Mistake::StrikeAlsoBall => "strike-also-ball",
            Mistake::CountedTwice => "counted-twice",
            Mistake::Swapped => "swapped",
            Mistake::LooseHint => "loose-hint",
            Mistake::StrictHint => "strict-hint",
            Mistake::OrderIgnored => "order-ignored",
            Mistake::LetterReused => "letter-reused",
            Mistake::ContestsIgnored => "contests-ignored",
            Mistake::EveryDiagonal => "every-diagonal",
            Mistake::ContestedDroppedFirst => "contested-dropped-first",
            Mistake::ShutDiagonalContests => "shut-diagonal-contests",
            Mistake::OwnHead => "own-head",
        }
    }
}

/// Two mistakes often give the same wrong answer, so the earlier answers decide between them.
#[derive(Default)]
pub struct Diagnosis {
    /// Mistakes that would have given some other answer than the student did.
    ruled_out: Vec<Mistake>,
}

impl Diagnosis {
    /// Takes note of an answer. If it is wrong, returns the classic mistake that gives it.
    pub fn note(&mut self, question: &Question, given: &Answer) -> Option<Mistake> {
        let (fitting, others): (Vec<_>, Vec<_>) =
            answers(question).into_iter().partition(|(_, answer)| answer == given);
        let fitting: Vec<Mistake> = fitting.into_iter().map(|(mistake, _)| mistake).collect();
        for (mistake, _) in others {
            if !fitting.contains(&mistake) && !self.ruled_out.contains(&mistake) {
                self.ruled_out.push(mistake);
            }
        }
        let likeliest = fitting.into_iter().min_by_key(|it| self.ruled_out.contains(it));
        likeliest.filter(|_| *given != question.right_answer())
    }
}

/// What each wrong program answers, the likeliest first. Some are right by luck.
pub fn answers(question: &Question) -> Vec<(Mistake, Answer)> {
    match question {
        Question::Score { secret, guess } => scores(secret, guess),
        Question::Hint { secret, guess, .. } => {
            hints(secret, guess).map(|(mistake, hint)| (mistake, Answer::Letters(hint))).into()
        }
        Question::Moves { taken, heads, seat } => moves(&position(taken, *heads), *seat),
        Question::Crack(_) => Vec::new(),
    }
}

fn scores(secret: &Code, guess: &Code) -> Vec<(Mistake, Answer)> {
    let Score { strikes, balls } = secret.score(guess);
    let misplaced_in = |these: &[u8], those: &[u8]| {
        these.iter().zip(those).filter(|(this, that)| this != that && those.contains(this)).count()
            as u8
    };
    let (secret, guess) = (secret.digits(), guess.digits());
    let equal_pairs =
        secret.iter().flat_map(|a| guess.iter().filter(move |b| a == *b)).count() as u8;
    let score = |strikes, balls| Answer::Score(Score { strikes, balls });
    vec![
        (Mistake::CountedTwice, score(strikes, misplaced_in(guess, secret))),
        (Mistake::CountedTwice, score(strikes, misplaced_in(secret, guess))),
        (Mistake::CountedTwice, score(strikes, equal_pairs - strikes)),
        (Mistake::StrikeAlsoBall, score(strikes, strikes + balls)),
        (Mistake::Swapped, score(balls, strikes)),
    ]
}

/// The hint that each wrong program gives. Both words must be folded.
pub fn hints(secret: &str, guess: &str) -> [(Mistake, String); 4] {
    let mut rest = secret;
    let never_moving_past = |letter: &char| {
        let Some(at) = rest.find(*letter) else { return false };
        rest = &rest[at..];
        true
    };
    [
        (Mistake::LooseHint, HintRule::Loose.hint(guess, secret)),
        (Mistake::StrictHint, HintRule::Strict.hint(guess, secret)),
        (Mistake::LetterReused, guess.chars().filter(never_moving_past).collect()),
        (Mistake::OrderIgnored, guess.chars().filter(|letter| secret.contains(*letter)).collect()),
    ]
}

fn moves(position: &Position, seat: usize) -> Vec<(Mistake, Answer)> {
    let Position { free, contested, candidates, heads, .. } = *position;
    let centre = position.centre(seat);
    let around = |centre: Cell| (centre.sides() | centre.diagonals()) & free;
    let wanted_by_others = |reach: &dyn Fn(usize) -> CellSet| {
        (0..PLAYERS)
            .filter(|&other| other != seat)
            .fold(CellSet::EMPTY, |all, other| all | reach(other))
    };
    let too_many_contested = wanted_by_others(&|other| around(position.centre(other)));
    let around_head = |player: usize| reachable(heads[player], free);
    let answers = [
        (Mistake::ContestsIgnored, candidates[seat]),
        (Mistake::ContestedDroppedFirst, reachable(centre, free - contested)),
        (Mistake::ShutDiagonalContests, candidates[seat] - too_many_contested),
        (Mistake::ContestedDroppedFirst, reachable(centre, free - too_many_contested)),
        (Mistake::EveryDiagonal, around(centre) - too_many_contested),
        (Mistake::OwnHead, around_head(seat) - wanted_by_others(&around_head)),
    ];
    answers.map(|(mistake, cells)| (mistake, Answer::Cells(cells))).into()
}

impl Question {
    /// The classic mistake that gives this wrong answer, when nothing else is known.
    pub fn diagnose(&self, wrong: &Answer) -> Option<Mistake> {
        answers(self).into_iter().find(|(_, answer)| answer == wrong).map(|(mistake, _)| mistake)
    }

    pub fn catches(&self, mistake: Mistake) -> bool {
        let right = self.right_answer();
        let mut wrong = answers(self).into_iter().map(|(_, answer)| answer);
        wrong.any(|answer| answer != right && self.diagnose(&answer) == Some(mistake))
    }
}
