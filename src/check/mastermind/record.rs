//! All that was seen of one program. The verdicts are functions of this alone.

use itertools::Itertools;

use super::code::{ALL_DIGITS, Answer, Code};
use super::counting::Counting;
use super::game::{Event, Game, Turn, answers, by_draw};
use super::reply_style::ReplyStyle;
use crate::check::speech::{Choice, Exchange, State, Words, last_line, text_of};

#[derive(Default)]
pub struct Record {
    pub input_style: InputStyle,
    pub reply_style: ReplyStyle,
    /// It was shown to take what we type as we mean it: one guess, of these digits.
    pub reads_as_typed: bool,
    /// It took its time and entropy from our seed.
    pub is_seeded: bool,
    /// The same seed gives the same game.
    pub repeats: bool,
    pub games: Vec<Game>,
    /// The end of a run in which every code was guessed, and none won.
    pub sweep: Option<Vec<Exchange>>,
    /// A win that no question followed, then another guess, and then the secret once more.
    pub sequel: Option<Game>,
    pub closing: Option<Closing>,
    pub trials: Vec<Trial>,
    /// Runs in which it got letters, and the end of input, for its first guess.
    pub mishaps: [Vec<Exchange>; 2],
}

/// How a program takes its guesses.
#[derive(Clone, Default)]
pub struct InputStyle {
    /// The answers that lead from its start to the first guess.
    pub first_answers: Vec<String>,
    pub length: usize,
    /// What stands between the digits. A line end gives them one at a time.
    pub separator: String,
    pub interlude: Option<Interlude>,
}

/// What comes after every guess.
#[derive(Clone)]
pub enum Interlude {
    /// With its answer.
    Question(Words, String),
    /// It waits for a key before it gives this prompt.
    Pause(Words),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AfterWin {
    SameGame,
    NewGame,
}

/// How a game is left: by a win if one ends it, or else by using up the tries.
pub struct Closing {
    pub log: Vec<Exchange>,
    /// Where the reply to the last guess is.
    pub at: usize,
    /// The program was still taking guesses.
    pub is_endless: bool,
}

impl Closing {
    pub fn text(&self) -> String {
        text_of(&self.log[self.at..])
    }

    /// The keys on offer. Where no question comes, the welcome may have named one that quits.
    pub fn choice(&self, reply_style: &ReplyStyle) -> Choice {
        if self.is_endless {
            return Choice { go: None, ..Choice::read(&self.log[0].text) };
        }
        let text = self.text();
        let is_offer = |line: &&str| !reply_style.is_usual(line) || *line == last_line(&text);
        Choice::read(&text.lines().filter(is_offer).join("\n"))
    }

    pub fn state(&self) -> State {
        self.log.last().map_or(State::Stalled, |it| it.state)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Effect {
    NewGame,
    Stops,
    AsksAgain,
    Breaks,
    #[default]
    Unknown,
}

/// One answer to "play again?", and where it led.
#[derive(Default)]
pub struct Trial {
    pub answer: String,
    pub wanted: Effect,
    /// The question offers it in this very spelling.
    pub is_offered: bool,
    /// Several games came before it.
    pub is_late: bool,
    pub log: Vec<Exchange>,
    /// Where the answer is in the log.
    pub at: usize,
    /// The question came straight back.
    pub is_asked_again: bool,
    /// Typed afterwards, to see whether a game was on.
    pub guesses: Vec<Turn>,
}

impl Trial {
    pub fn goes_on(&self) -> bool {
        matches!(self.effect(), Effect::NewGame | Effect::AsksAgain)
    }

    pub fn effect(&self) -> Effect {
        // A last `getch()` takes our guess for its key.
        let is_quiet = self.guesses.iter().all(|it| it.reply.state == State::Ended);
        match self.log.last().map(|it| it.state) {
            _ if self.guesses.iter().any(|it| it.counts.is_some()) => Effect::NewGame,
            _ if self.is_asked_again => Effect::AsksAgain,
            Some(State::Ended) if is_quiet || self.wanted == Effect::Stops => Effect::Stops,
            Some(State::Crashed | State::Looping) if self.guesses.is_empty() => Effect::Breaks,
            _ => Effect::Unknown,
        }
    }
}

/// A turn, with the game that it is in.
pub type Moment<'a> = (&'a Game, &'a Turn);

/// The games that were played against one secret.
pub struct Draw<'a> {
    pub games: Vec<&'a Game>,
    pub answers: Vec<Answer>,
    /// The guess that won, or else the only code that fits.
    pub secret: Option<Code>,
}

impl<'a> Draw<'a> {
    fn new(games: Vec<&'a Game>, reply_style: &ReplyStyle) -> Draw<'a> {
        let turns = || games.iter().flat_map(|game| &game.turns);
        let trusted = || turns().filter(|turn| reply_style.trusts(turn));
        let told = answers(trusted(), |turn| turn.counts);
        let counting = reply_style.reading.counting.unwrap_or(Counting::Strikes);
        let wins: Vec<&Turn> = trusted().filter(|turn| reply_style.takes_as_win(turn)).collect();
        // Where the counts are in doubt, a win stands if most strikes bear it out, or it is alone.
        let is_believable = |win: &&&Turn| {
            let agreeing = told.iter().filter(|it| Counting::Strikes.allows(win.guess, it));
            let is_alone = win.event == Event::Win && wins.iter().all(|it| it.guess == win.guess);
            let is_borne_out = 4 * agreeing.count() > 3 * told.len();
            (is_borne_out || is_alone) && !Counting::Right.fits(&told)
        };
        let is_telling = |secret: &Code| !secret.repeats() || counting == Counting::Right;
        let secret = (wins.iter().map(|win| win.guess).find(|it| counting.allows_all(*it, &told)))
            .or_else(|| wins.iter().find(is_believable).map(|win| win.guess))
            .or_else(|| counting.secrets(&told).exactly_one().ok().filter(is_telling));
        Draw { answers: answers(turns(), |turn| turn.counts), games, secret }
    }

    pub fn turns(&self) -> impl Iterator<Item = Moment<'a>> {
        self.games.iter().flat_map(|&game| game.turns.iter().map(move |turn| (game, turn)))
    }

    pub fn right_guesses(&self) -> impl Iterator<Item = Moment<'a>> {
        self.turns().filter(|(_, turn)| Some(turn.guess) == self.secret)
    }

    /// A turn in which the secret was typed, and taken as no wrong guess is.
    pub fn win(&self) -> Option<Moment<'a>> {
        self.right_guesses().find(|(_, turn)| {
            // Unknown words may refuse a guess that is not plain.
            let is_news = turn.event == Event::News && turn.guess.is_plain(ALL_DIGITS);
            turn.has_all_strikes() || turn.event.ends_game() || is_news
        })
    }

    /// Whether any secret explains its answers. The known one is tried first, for speed.
    pub fn fits(&self, counting: Counting) -> bool {
        self.secret.is_some_and(|it| counting.allows_all(it, &self.answers))
            || counting.fits(&self.answers)
    }

    pub fn won_secret(&self) -> Option<Code> {
        self.win().map(|(_, turn)| turn.guess)
    }

    pub fn is_first(&self) -> bool {
        self.games.iter().all(|game| game.is_first)
    }
}

impl Record {
    /// In the order in which they were first played.
    pub fn draws(&self) -> Vec<Draw<'_>> {
        by_draw(&self.games).into_iter().map(|games| Draw::new(games, &self.reply_style)).collect()
    }

    pub fn draw(&self, draw: u64) -> Draw<'_> {
        Draw::new(self.games.iter().filter(|game| game.draw == draw).collect(), &self.reply_style)
    }

    /// `None` unless it went on taking guesses.
    pub fn after_win(&self) -> Option<AfterWin> {
        let sequel = self.sequel.as_ref()?;
        let [win, other, again] = sequel.turns.last_chunk()?;
        let welcome = self.reply_style.news(&sequel.opening_text());
        let is_reopened = welcome.lines().any(|line| win.reply.text.contains(line));
        let is_mute = self.reply_style.reading.strikes.is_none() && other.event == Event::Nothing;
        let wins_again =
            again.counts == win.counts && (win.counts.is_some() || again.event == win.event);
        let game = if wins_again && !is_reopened { AfterWin::SameGame } else { AfterWin::NewGame };
        (other.counts.is_some() || is_mute).then_some(game)
    }

    /// The first trial that had this effect as it should, or else the one most owed it.
    pub fn trial_for(&self, wanted: Effect) -> Option<&Trial> {
        let trials = self.trials.iter().filter(|it| it.wanted == wanted && !it.is_late);
        trials.min_by_key(|it| (it.effect() != wanted, !it.is_offered))
    }
}
