//! Four digits, and the ways in which programs count strikes and balls, rightly or wrongly.
//!
//! This is not the game's own `Code`: each answer is tried against ten thousand secrets under
//! many ways of counting, which needs something smaller.

use crate::games::exam::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code {
    pub digits: [u8; 4],
    /// A bit for each digit that it has.
    set: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counts {
    pub strikes: u8,
    pub balls: u8,
}

/// A guess and what the program said to it.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub guess: Code,
    pub counts: Counts,
    /// What it said just before, if we know.
    pub previous: Option<Counts>,
}

impl Code {
    pub fn new(digits: [u8; 4]) -> Code {
        Code { digits, set: digits.iter().fold(0, |set, digit| set | 1 << digit) }
    }

    pub fn of(number: u16) -> Code {
        Code::new([1000, 100, 10, 1].map(|unit| (number / unit % 10) as u8))
    }

    /// With repeated digits too.
    pub fn all() -> &'static [Code] {
        static ALL: std::sync::OnceLock<Vec<Code>> = std::sync::OnceLock::new();
        ALL.get_or_init(|| (0..10_000).map(Code::of).collect())
    }

    pub fn repeats(self) -> bool {
        self.set.count_ones() < 4
    }

    pub fn starts_with_zero(self) -> bool {
        self.digits[0] == 0
    }

    pub fn has(self, digit: u8) -> bool {
        self.set & 1 << digit != 0
    }

    pub fn strikes(self, guess: Code) -> u8 {
        let (a, b) = (self.digits, guess.digits);
        u8::from(a[0] == b[0])
            + u8::from(a[1] == b[1])
            + u8::from(a[2] == b[2])
            + u8::from(a[3] == b[3])
    }

    /// The right answer to a guess of four different digits, when this is the secret.
    pub fn score(self, guess: Code) -> Counts {
        let strikes = self.strikes(guess);
        Counts {
            strikes,
            balls: ((self.set & guess.set).count_ones() as u8).saturating_sub(strikes),
        }
    }

    pub fn joined(self, separator: &str) -> String {
        self.digits.map(|digit| digit.to_string()).join(separator)
    }
}

impl std::fmt::Display for Code {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.joined(""))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counting {
    Right,
    /// The usual double loop. It differs from `Right` only where the secret repeats a digit.
    EveryPair,
    /// The same, but a digit that is a strike is not looked for again.
    PairsOfMisses,
    StrikeAlsoBall,
    Swapped,
    EveryMissABall,
    NotReset,
    BallsNotReset,
    StrikesNotReset,
    ZeroLostFromGuess,
    ZeroLostFromSecret,
    /// The loops compare only these pairs of places, for both counts.
    Comparing(Places),
    /// The same, but the strikes have a sound loop of their own.
    BallsComparing(Places),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Places {
    NotLastOfSecret,
    NotLastOfGuess,
    NeitherLast,
    NotFirstOfSecret,
    NotFirstOfGuess,
    Rightwards,
    Leftwards,
}

impl Places {
    fn includes(self, of_secret: usize, of_guess: usize) -> bool {
        match self {
            Places::NotLastOfSecret => of_secret < 3,
            Places::NotLastOfGuess => of_guess < 3,
            Places::NeitherLast => of_secret < 3 && of_guess < 3,
            Places::NotFirstOfSecret => of_secret > 0,
            Places::NotFirstOfGuess => of_guess > 0,
            Places::Rightwards => of_secret <= of_guess,
            Places::Leftwards => of_secret >= of_guess,
        }
    }
}

impl Counting {
    pub const USUAL: [Counting; 3] =
        [Counting::Right, Counting::EveryPair, Counting::PairsOfMisses];
    pub const MISTAKES: [Counting; 17] = [
        Counting::StrikeAlsoBall,
        Counting::Swapped,
        Counting::EveryMissABall,
        Counting::BallsNotReset,
        Counting::StrikesNotReset,
        Counting::NotReset,
        Counting::ZeroLostFromGuess,
        Counting::ZeroLostFromSecret,
        Counting::BallsComparing(Places::NotLastOfSecret),
        Counting::BallsComparing(Places::NotLastOfGuess),
        Counting::BallsComparing(Places::NotFirstOfSecret),
        Counting::BallsComparing(Places::NotFirstOfGuess),
        Counting::BallsComparing(Places::Rightwards),
        Counting::BallsComparing(Places::Leftwards),
        Counting::Comparing(Places::NotLastOfSecret),
        Counting::Comparing(Places::NotLastOfGuess),
        Counting::Comparing(Places::NeitherLast),
    ];

    pub fn all() -> impl Iterator<Item = Counting> {
        Counting::USUAL.into_iter().chain(Counting::MISTAKES)
    }

    /// The name of the mistake, and of its message.
    pub fn mistake(self) -> Option<&'static str> {
        Some(match self {
            Counting::Right | Counting::EveryPair | Counting::PairsOfMisses => return None,
            Counting::StrikeAlsoBall => Mistake::StrikeAlsoBall.word(),
            Counting::Swapped => Mistake::Swapped.word(),
            Counting::EveryMissABall => "every-miss-a-ball",
            Counting::NotReset | Counting::BallsNotReset | Counting::StrikesNotReset => "not-reset",
            Counting::ZeroLostFromGuess | Counting::ZeroLostFromSecret => "leading-zero",
            Counting::BallsComparing(Places::Rightwards | Places::Leftwards) => "one-direction",
            Counting::Comparing(_) | Counting::BallsComparing(_) => "digit-skipped",
        })
    }

    /// Whether a program that counts this way could have given `answer`.
    pub fn allows(self, secret: Code, answer: &Answer) -> bool {
        let Answer { guess, counts, previous } = *answer;
        // Programs have many fair ways to count the balls of such a guess, or to refuse it.
        if guess.repeats() {
            return true;
        }
        let right = secret.score(guess);
        let strikes_piled = || piled(counts.strikes, right.strikes, previous.map(|it| it.strikes));
        let balls_piled = || piled(counts.balls, right.balls, previous.map(|it| it.balls));
        let (s, g) = (&secret.digits[..], &guess.digits[..]);
        match self {
            Counting::Right => counts == right,
            Counting::EveryPair | Counting::PairsOfMisses if !secret.repeats() => counts == right,
            Counting::EveryPair => {
                counts.strikes == right.strikes && counts == pairs(s, g, |_, _| true)
            }
            Counting::PairsOfMisses => {
                counts.strikes == right.strikes
                    && counts == pairs(s, g, |i, j| i == j || s[j] != g[j])
            }
            Counting::StrikeAlsoBall => {
                counts == Counts { balls: right.strikes + right.balls, ..right }
            }
            Counting::Swapped => counts == Counts { strikes: right.balls, balls: right.strikes },
            Counting::EveryMissABall => counts == Counts { balls: 4 - right.strikes, ..right },
            Counting::NotReset => strikes_piled() && balls_piled(),
            Counting::BallsNotReset => counts.strikes == right.strikes && balls_piled(),
            Counting::StrikesNotReset => strikes_piled() && counts.balls == right.balls,
            Counting::ZeroLostFromGuess if guess.starts_with_zero() => {
                counts == pairs(s, &g[1..], |_, _| true)
            }
            Counting::ZeroLostFromSecret if secret.starts_with_zero() => {
                counts == pairs(&s[1..], g, |_, _| true)
            }
            Counting::ZeroLostFromGuess | Counting::ZeroLostFromSecret => counts == right,
            Counting::Comparing(places) => {
                counts.strikes <= right.strikes
                    && counts == pairs(s, g, |i, j| places.includes(i, j))
            }
            Counting::BallsComparing(places) => {
                counts.strikes == right.strikes
                    && counts.balls == pairs(s, g, |i, j| places.includes(i, j)).balls
            }
        }
    }

    pub fn secrets(self, answers: &[Answer]) -> impl Iterator<Item = Code> {
        let fits = move |secret: &Code| answers.iter().all(|answer| self.allows(*secret, answer));
        Code::all().iter().copied().filter(fits)
    }

    pub fn fits(self, answers: &[Answer]) -> bool {
        self.secrets(answers).next().is_some()
    }
}

/// Compares each place of the secret with each place of the guess, where `counted` says so.
fn pairs(secret: &[u8], guess: &[u8], counted: impl Fn(usize, usize) -> bool) -> Counts {
    let mut counts = Counts::default();
    for (i, digit) in secret.iter().enumerate() {
        if let Some(j) = guess.iter().position(|it| it == digit).filter(|&j| counted(i, j)) {
            *(if i == j { &mut counts.strikes } else { &mut counts.balls }) += 1;
        }
    }
    counts
}

fn piled(said: u8, right: u8, previous: Option<u8>) -> bool {
    previous.map_or(said >= right, |previous| said.checked_sub(previous) == Some(right))
}
