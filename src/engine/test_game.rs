//! A game played with no server, for tests: commands in, and the lines that each viewer gets out.

use std::cell::RefCell;
use std::sync::Arc;

use super::{Cast, Entrant, Given, Kind, Materials, Millis, Play, Reader, Seat, Signal, Viewer};
use crate::wire::{ErrorCode, Lang, Mode, Page, Refusal, Voice};

pub const BOT: Voice = Voice {
    mode: Mode::Bot,
    lang: Lang::En,
    colour: false,
    offline: false,
    asides: false,
    is_ascii: true,
};
pub const PAGE: Voice = Voice { mode: Mode::Page, is_ascii: false, ..BOT };
pub const TEXT: Voice = Voice { mode: Mode::Text, ..BOT };
pub const ITALIAN: Voice = Voice { lang: Lang::It, ..TEXT };

pub struct TestGame {
    pub play: Box<dyn Play>,
    pub cast: Cast,
    pub now: Millis,
    readers: RefCell<Vec<Reader>>,
}

/// Who takes part, beyond what the options say.
#[derive(Default)]
pub struct Company {
    /// The fewest that can play, if 0.
    pub players: usize,
    pub are_people: bool,
    pub materials: Materials,
}

pub fn written(voice: Voice, compose: impl FnOnce(&mut Page<'_>)) -> String {
    let mut bytes = Vec::new();
    compose(&mut Page::new(voice, &mut bytes));
    String::from_utf8(bytes).unwrap().replace("\r\n", "\n")
}

impl TestGame {
    pub fn new(game: &dyn Kind, options: &str) -> TestGame {
        TestGame::with(game, options, Company::default())
    }

    /// The players are called p1, p2 and so on.
    pub fn with(game: &dyn Kind, options: &str, company: Company) -> TestGame {
        let plan = game.plan(Given::parse(options).unwrap().1, Lang::En, Lang::En).unwrap();
        let (seating, bots) = (plan.terms.seating, plan.terms.bots);
        let seats = (company.players + bots).clamp(seating.least, seating.most);
        let teams = seating.share_out(&vec![None; seats], 0);
        let entrant = |seat| {
            let (team, is_house) = (seating.teams.then(|| teams[seat]), seat >= seats - bots);
            Entrant { team, is_house, is_person: company.are_people && !is_house, wish: None }
        };
        let entrants: Vec<Entrant> = (0..seats).map(entrant).collect();
        let viewers = (0..seats).map(Viewer::Player).chain([Viewer::Spectator, Viewer::Historian]);
        let mut test_game = TestGame {
            play: plan.start(&entrants, &Arc::new(company.materials), None, [7; 32]),
            cast: Cast((1..=seats).map(|number| format!("p{number}")).collect()),
            now: 0,
            readers: RefCell::new(
                viewers
                    .flat_map(|viewer| [BOT, TEXT, ITALIAN, PAGE].map(|it| Reader::new(viewer, it)))
                    .collect(),
            ),
        };
        test_game.publish();
        test_game
    }

    pub fn try_act(&mut self, seat: Seat, command: &str) -> Result<(), Refusal> {
        let (verb, args) = command.split_once(' ').unwrap_or((command, ""));
        let result = self.play.act(self.now, seat, verb, args, false, &self.cast);
        self.publish();
        result
    }

    #[track_caller]
    pub fn act(&mut self, seat: Seat, command: &str) {
        self.try_act(seat, command).unwrap();
    }

    /// The refusal's words.
    #[track_caller]
    pub fn refused(&mut self, seat: Seat, command: &str, code: ErrorCode) -> String {
        let refusal = self.try_act(seat, command).unwrap_err();
        assert_eq!(refusal.code, code, "{command}: {refusal:?}");
        refusal.why.in_lang(Lang::En)
    }

    pub fn signal(&mut self, signal: Signal) {
        if signal == Signal::Deadline {
            self.now = self.play.status().deadline.unwrap();
        }
        self.play.signal(self.now, signal);
        self.publish();
    }

    /// Lets the house bot decide for `seat`. False if it found no move.
    pub fn house_move(&mut self, seat: Seat, level: super::Level) -> bool {
        let decision = (self.play.thought(seat, level).think)();
        let moved =
            decision.is_some_and(|decision| self.play.act_for_house(self.now, seat, decision));
        self.publish();
        moved
    }

    pub fn listeners(&self) -> Vec<(Viewer, Voice)> {
        self.readers.borrow().iter().map(|it| (it.viewer, it.draft.voice)).collect()
    }

    /// All that was sent since this was last asked.
    pub fn take(&self, viewer: Viewer, voice: Voice) -> String {
        let mut readers = self.readers.borrow_mut();
        let reader = readers.iter_mut().find(|it| (it.viewer, it.draft.voice) == (viewer, voice));
        written(voice, |page| page.verbatim(&std::mem::take(&mut reader.unwrap().draft.bytes)))
    }

    pub fn heard(&self, seat: Seat) -> String {
        self.take(Viewer::Player(seat), BOT)
    }

    pub fn look(&self, viewer: Viewer, voice: Voice) -> String {
        written(voice, |page| self.play.look(self.now, viewer, &self.cast, page))
    }

    pub fn why(&self, viewer: Viewer, args: &str, voice: Voice) -> Result<String, Refusal> {
        let rows = self.play.coaching(viewer, args, &self.cast)()?.steps.flatten();
        Ok(written(voice, |page| rows.for_each(|row| page.line(&row))))
    }

    /// Each seat's verdict and place, as `win1 loss2`.
    #[track_caller]
    pub fn results(&self) -> String {
        let seats = self.play.outcome().expect("the game is not over").seats;
        seats
            .iter()
            .map(|it| format!("{}{}", it.verdict.word(), it.place))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn publish(&mut self) {
        self.play.publish(&self.cast, self.readers.get_mut());
    }
}
