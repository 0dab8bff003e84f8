//! Mastermind, alone or as a race in which everyone has a secret of their own.

use serde::{Deserialize, Serialize};

use super::code::{Code, Flaw, Score, Variant};
use crate::engine::{Attendance, Audience, Millis, Moment, Outcome, Rules, Seat, SeatResult};
use crate::engine::{SeatSet, Signal, Status, Step, Verdict, Viewer, places_by};

/// How long an untimed race waits, once its only racers left have lost their connection.
const GRACE_SECONDS: u32 = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub variant: Variant,
    pub tries: usize,
    pub seconds: u32,
    pub practice: bool,
    /// By seat.
    pub secrets: Vec<Code>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Guess(String),
    GiveUp,
}

#[derive(Debug)]
pub enum Objection {
    NoGuess,
    Impossible(Flaw, Variant),
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Playing,
    Solved,
    GaveUp,
    OutOfTries,
    OutOfTime,
    Left,
}

#[derive(Debug)]
pub enum Event {
    Turn {
        attempt: usize,
        ms: Millis,
    },
    /// `racer` is the guesser's seat, in a race.
    Score {
        racer: Option<Seat>,
        attempt: usize,
        guess: Code,
        score: Score,
    },
    Progress(Progress),
    /// To a racer who is done before the others.
    Finished {
        state: State,
        secret: Code,
    },
}

/// All that racers know of each other.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub seat: Seat,
    pub tries: usize,
    pub state: State,
}

#[derive(Debug)]
pub struct View {
    pub variant: Variant,
    pub tries: usize,
    pub practice: bool,
    pub me: Option<Seat>,
    /// The seat whose guesses are shown: the viewer's, or else that of the only or best player.
    pub shown: Option<Seat>,
    pub guesses: Vec<(Code, Score)>,
    /// Once it may be known.
    pub secret: Option<Code>,
    /// Everyone's, in the replay of a race.
    pub secrets: Vec<Code>,
    pub racers: Vec<Progress>,
    pub ms: Millis,
}

impl View {
    pub fn is_race(&self) -> bool {
        self.racers.len() > 1
    }

    pub fn is_guessing(&self) -> bool {
        self.me.is_some_and(|me| self.racers[me].state == State::Playing)
    }
}

struct Racer {
    guesses: Vec<(Code, Score)>,
    state: State,
    deadline: Option<Millis>,
    /// How many had finished before.
    finish_order: usize,
}

pub struct Mastermind {
    setup: Setup,
    racers: Vec<Racer>,
    grace: Option<Millis>,
}

impl Mastermind {
    fn playing(&self) -> SeatSet {
        (0..self.racers.len()).filter(|&seat| self.racers[seat].state == State::Playing).collect()
    }

    fn is_race(&self) -> bool {
        self.racers.len() > 1
    }

    fn progress(&self, seat: Seat) -> Progress {
        Progress { seat, tries: self.racers[seat].guesses.len(), state: self.racers[seat].state }
    }

    fn deadline_of(&self, seat: Seat) -> Option<Millis> {
        self.racers[seat].deadline.or(self.grace)
    }

    fn ask(&mut self, seat: Seat, step: &mut Step<'_, Event>) {
        let racer = &mut self.racers[seat];
        // House bots wait for the people they race, so their clocks do not run.
        racer.deadline =
            step.at.after(self.setup.seconds).filter(|_| !step.at.who.house.contains(seat));
        let (attempt, ms) = (racer.guesses.len() + 1, step.at.until(racer.deadline));
        step.prompt(seat, Event::Turn { attempt, ms });
    }

    fn guess(&mut self, seat: Seat, guess: Code, step: &mut Step<'_, Event>) {
        let secret = self.setup.secrets[seat];
        let score = secret.score(&guess);
        self.racers[seat].guesses.push((guess, score));
        let attempt = self.racers[seat].guesses.len();
        let racer = self.is_race().then_some(seat);
        let audience = if self.is_race() { Audience::seat(seat) } else { Audience::EVERYONE };
        step.tell(audience, Event::Score { racer, attempt, guess, score });

        if guess == secret {
            self.finish(seat, State::Solved, step);
        } else if attempt >= self.setup.tries {
            self.finish(seat, State::OutOfTries, step);
        } else {
            self.tell_progress(seat, step);
            self.ask(seat, step);
        }
    }

    fn finish(&mut self, seat: Seat, state: State, step: &mut Step<'_, Event>) {
        self.racers[seat].finish_order = self.racers.len() - self.playing().len();
        self.racers[seat].state = state;
        self.tell_progress(seat, step);
        if !self.playing().is_empty() {
            step.prompt(seat, Event::Finished { state, secret: self.setup.secrets[seat] });
        }
    }

    fn tell_progress(&self, seat: Seat, step: &mut Step<'_, Event>) {
        if self.is_race() {
            let others = Audience::seats(SeatSet::ALL - SeatSet::only(seat)).and_spectators();
            step.tell(others, Event::Progress(self.progress(seat)));
        }
    }

    /// Those who have finished do not wait for ever for those who are gone.
    fn review_grace(&mut self, at: Moment) {
        let playing = self.playing();
        let only_absent_left = !playing.meets(at.who.active()) && !at.who.here.is_empty();
        self.grace = self.grace.or(at.after(GRACE_SECONDS)).filter(|_| only_absent_left);
    }
}

impl Rules for Mastermind {
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Objection = Objection;

    fn start(setup: &Setup, step: &mut Step<'_, Event>) -> Mastermind {
        let racer = |_| Racer {
            guesses: Vec::new(),
            state: State::Playing,
            deadline: None,
            finish_order: 0,
        };
        let racers = setup.secrets.iter().map(racer).collect();
        let mut game = Mastermind { setup: setup.clone(), racers, grace: None };
        game.playing().iter().for_each(|seat| game.ask(seat, step));
        game
    }

    fn parse(verb: &str, args: &str) -> Result<Action, Objection> {
        match verb {
            "GIVEUP" => Ok(Action::GiveUp),
            _ if args.is_empty() => Err(Objection::NoGuess),
            _ => Ok(Action::Guess(args.replace([' ', ','], ""))),
        }
    }

    fn act(
        &mut self,
        seat: Seat,
        action: &Action,
        step: &mut Step<'_, Event>,
    ) -> Result<(), Objection> {
        if !self.playing().contains(seat) {
            return Err(Objection::Finished);
        }
        match action {
            Action::GiveUp => self.finish(seat, State::GaveUp, step),
            Action::Guess(text) => {
                let variant = self.setup.variant;
                let guess =
                    variant.check(text).map_err(|flaw| Objection::Impossible(flaw, variant))?;
                self.guess(seat, guess, step);
            }
        }
        self.review_grace(step.at);
        Ok(())
    }

    fn react(&mut self, signal: Signal, step: &mut Step<'_, Event>) {
        for seat in self.playing().iter() {
            let is_late = self.deadline_of(seat).is_some_and(|deadline| deadline <= step.at.now);
            match signal {
                Signal::Deadline if is_late => self.finish(seat, State::OutOfTime, step),
                Signal::Left(leaver) if leaver == seat => self.finish(seat, State::Left, step),
                Signal::Stop => self.racers[seat].state = State::Left,
                _ => {}
            }
        }
        self.review_grace(step.at);
    }

    fn status(&self, who: Attendance) -> Status {
        let playing = self.playing();
        let tries = |seat: Seat| self.racers[seat].guesses.len();
        let pace = (playing & who.here).iter().map(tries).max().unwrap_or(usize::MAX);
        let ahead = (playing & who.house).iter().filter(|&bot| tries(bot) >= pace).collect();
        let deadline = playing.iter().filter_map(|seat| self.deadline_of(seat)).min();
        Status {
            over: playing.is_empty(),
            in_game: SeatSet::ALL,
            awaited: playing - ahead,
            deadline,
            pressed: playing.iter().filter(|&seat| self.deadline_of(seat) == deadline).collect(),
            stage: 0,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if !self.playing().is_empty() {
            return None;
        }
        let tries = |racer: &Racer| (racer.state == State::Solved).then_some(racer.guesses.len());
        let merit =
            |racer| tries(racer).map(|tries| std::cmp::Reverse((tries, racer.finish_order)));
        let places = places_by(&self.racers.iter().map(merit).collect::<Vec<_>>());
        let result = |(tries, place): (Option<usize>, usize)| SeatResult {
            verdict: if tries.is_some() && place == 1 { Verdict::Win } else { Verdict::Loss },
            place,
            score: tries.map(|tries| tries as i64),
            points: Some(tries.map_or(0.0, |tries| (self.setup.tries + 1 - tries) as f64)),
        };
        Some(Outcome { seats: self.racers.iter().map(tries).zip(places).map(result).collect() })
    }

    fn view(&self, viewer: Viewer, at: Moment) -> View {
        let me = viewer.seat();
        let best = || self.outcome().map(|outcome| outcome.winners().iter().next().unwrap_or(0));
        let shown = me.or((!self.is_race()).then_some(0)).or_else(best);
        let is_done = |&seat: &Seat| self.racers[seat].state != State::Playing;
        View {
            variant: self.setup.variant,
            tries: self.setup.tries,
            practice: self.setup.practice,
            me,
            shown,
            guesses: shown.map(|seat| self.racers[seat].guesses.clone()).unwrap_or_default(),
            secret: shown.filter(is_done).map(|seat| self.setup.secrets[seat]),
            secrets: match viewer == Viewer::Historian && self.is_race() {
                true => self.setup.secrets.clone(),
                false => Vec::new(),
            },
            racers: (0..self.racers.len()).map(|seat| self.progress(seat)).collect(),
            ms: at.until(me.and_then(|me| self.racers[me].deadline)),
        }
    }

    fn recap(view: &View) -> Vec<Event> {
        let racer = view.shown.filter(|_| view.is_race());
        let score = |(&(guess, score), attempt)| Event::Score { racer, attempt, guess, score };
        let others =
            view.racers.iter().filter(|other| view.is_race() && Some(other.seat) != view.me);
        let scores = view.guesses.iter().zip(1..).map(score);
        scores.chain(others.copied().map(Event::Progress)).collect()
    }

    fn open_turn(view: &View) -> Option<Event> {
        view.is_guessing().then_some(Event::Turn { attempt: view.guesses.len() + 1, ms: view.ms })
    }
}
