//! Sitting an exam: one question after another, to the end of the paper.

use serde::{Deserialize, Serialize};

use super::mistakes::{Diagnosis, Mistake};
use super::question::{Answer, Question};
use crate::engine::{Attendance, Audience, Moment, Outcome, Rules, Seat, SeatResult, SeatSet};
use crate::engine::{Signal, Status, Step, Verdict, Viewer};
use crate::games::mastermind::code::{Code, Flaw, Score, Variant};

/// A solver that has not found a secret in this many tries never will.
pub const MOST_TRIES: usize = 100;

#[derive(Debug, Serialize, Deserialize)]
pub enum Action {
    Answer(String),
    Guess(String),
    GiveUp,
}

#[derive(Debug)]
pub enum Objection {
    /// The verb or the answer does not fit this question.
    Form(Asked),
    Impossible(Flaw),
    Over,
}

/// A question as the student gets it.
#[derive(Clone, Debug)]
pub enum Asked {
    Question(Question),
    Guess { attempt: usize },
}

#[derive(Debug)]
pub enum Event {
    Turn { number: usize, of: usize, asked: Asked },
    Mark { number: usize, question: Question, answer: Answer, mistake: Option<Mistake> },
    Score { attempt: usize, guess: Code, score: Score },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub of: usize,
    pub done: usize,
    pub right: usize,
    /// Over the secrets that were found.
    pub guesses: usize,
    pub worst: usize,
}

#[derive(Debug)]
pub struct View {
    pub is_student: bool,
    pub is_solver: bool,
    pub tally: Tally,
    pub asked: Option<Asked>,
    pub guesses: Vec<(Code, Score)>,
}

pub struct Exam {
    paper: Vec<Question>,
    tally: Tally,
    guesses: Vec<(Code, Score)>,
    diagnosis: Diagnosis,
    stopped: bool,
}

impl Exam {
    fn question(&self) -> Option<&Question> {
        self.paper.get(self.tally.done).filter(|_| !self.stopped)
    }

    fn asked(&self) -> Option<Asked> {
        self.question().map(|question| match question {
            Question::Crack(_) => Asked::Guess { attempt: self.guesses.len() + 1 },
            other => Asked::Question(other.clone()),
        })
    }

    fn ask(&self, step: &mut Step<'_, Event>) {
        if let Some(asked) = self.asked() {
            step.prompt(0, Event::Turn { number: self.tally.done + 1, of: self.tally.of, asked });
        }
    }

    fn guess(&mut self, secret: Code, guess: Code, step: &mut Step<'_, Event>) {
        let score = secret.score(&guess);
        self.guesses.push((guess, score));
        let attempt = self.guesses.len();
        step.tell(Audience::seat(0), Event::Score { attempt, guess, score });
        if guess == secret {
            self.guesses.clear();
            self.tally.done += 1;
            self.tally.right += 1;
            self.tally.guesses += attempt;
            self.tally.worst = self.tally.worst.max(attempt);
        } else {
            self.stopped = attempt >= MOST_TRIES;
        }
    }
}

impl Rules for Exam {
    type Setup = Vec<Question>;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Objection = Objection;

    fn start(paper: &Vec<Question>, step: &mut Step<'_, Event>) -> Exam {
        let tally = Tally { of: paper.len(), ..Tally::default() };
        let exam = Exam {
            paper: paper.clone(),
            tally,
            guesses: Vec::new(),
            diagnosis: Diagnosis::default(),
            stopped: false,
        };
        exam.ask(step);
        exam
    }

    fn parse(verb: &str, args: &str) -> Result<Action, Objection> {
        Ok(match verb {
            "ANSWER" => Action::Answer(args.to_owned()),
            "GUESS" => Action::Guess(args.replace(' ', "")),
            _ => Action::GiveUp,
        })
    }

    fn act(
        &mut self,
        _: Seat,
        action: &Action,
        step: &mut Step<'_, Event>,
    ) -> Result<(), Objection> {
        let (question, asked) =
            self.question().cloned().zip(self.asked()).ok_or(Objection::Over)?;
        match (action, question) {
            (Action::GiveUp, _) => self.stopped = true,
            (Action::Guess(text), Question::Crack(secret)) => {
                self.guess(
                    secret,
                    Variant::DEFAULT.check(text).map_err(Objection::Impossible)?,
                    step,
                );
            }
            (Action::Guess(_), _) => return Err(Objection::Form(asked)),
            (Action::Answer(text), question) => {
                let answer = question.read(text).ok_or(Objection::Form(asked))?;
                self.tally.done += 1;
                self.tally.right += usize::from(answer == question.right_answer());
                let mistake = self.diagnosis.note(&question, &answer);
                step.tell(
                    Audience::EVERYONE,
                    Event::Mark { number: self.tally.done, question, answer, mistake },
                );
            }
        }
        self.ask(step);
        Ok(())
    }

    fn react(&mut self, signal: Signal, _: &mut Step<'_, Event>) {
        self.stopped |= matches!(signal, Signal::Left(_) | Signal::Stop);
    }

    fn status(&self, _: Attendance) -> Status {
        let student = SeatSet::only(0);
        Status {
            over: self.question().is_none(),
            in_game: student,
            awaited: student,
            ..Status::default()
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let verdict = if self.tally.right == self.tally.of { Verdict::Win } else { Verdict::Loss };
        let result =
            SeatResult { verdict, place: 1, score: Some(self.tally.right as i64), points: None };
        self.question().is_none().then(|| Outcome { seats: vec![result] })
    }

    fn view(&self, viewer: Viewer, _: Moment) -> View {
        View {
            is_student: viewer.seat().is_some(),
            is_solver: matches!(self.paper.first(), Some(Question::Crack(_))),
            tally: self.tally,
            asked: self.asked(),
            guesses: self.guesses.clone(),
        }
    }

    fn recap(view: &View) -> Vec<Event> {
        let score = |(&(guess, score), attempt)| Event::Score { attempt, guess, score };
        view.guesses.iter().zip(1..).map(score).collect()
    }

    fn open_turn(view: &View) -> Option<Event> {
        let asked = view.asked.clone().filter(|_| view.is_student)?;
        Some(Event::Turn { number: view.tally.done + 1, of: view.tally.of, asked })
    }
}
