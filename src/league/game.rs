//! Plays one game at the server's own table.
//!
//! The table's clock stands still, and it takes the answers in the order in which it asked for them.
//! So how fast the programs are, within their limit, changes nothing.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::time::Instant;

use super::WORDING;
use super::bot::{Bot, Failure, LOOK_EVERY};
use super::pipes::Pipes;
use super::schedule::Fixture;
use super::setup::League;
use super::transcript::{Fault, FaultKind, Transcript};
use crate::engine::{Level, PlayerKind, Reader, Seat, Team, Viewer};
use crate::marking::{Builds, Sandbox, program};
use crate::players::keys::Key;
use crate::players::names::Name;
use crate::table::{
    Controls, Effect, Effects, Heading, Input, Opening, Pairing, Player, Question, Table,
};
use crate::text::shortened;
use crate::wire::{Draft, Mode, Voice};

/// How soon to look again for the end of a program that has closed its output.
const MOMENT: Duration = Duration::from_millis(1);

/// The transcript of each member who played. After a fault the others play the deal again, with a house
/// bot in that seat, so that the fault costs them nothing. `note_sleep` is told, whenever a wait
/// is long, whether all who owe an answer are asleep.
pub fn play(
    league: &League,
    sandbox: &Sandbox,
    builds: &Builds,
    fixture: &Fixture,
    note_sleep: &dyn Fn(bool),
) -> Result<Vec<(usize, Transcript)>> {
    let (mut fixture, mut transcripts) = (fixture.clone(), Vec::new());
    while fixture.seats.iter().any(Option::is_some) {
        for transcript in Game::open(league, sandbox, builds, &fixture)?.play(note_sleep)? {
            transcripts
                .extend(fixture.seats[transcript.seat].take().map(|member| (member, transcript)));
        }
    }
    Ok(transcripts)
}

/// What a house bot of this level scores in the one seat that is a submission's.
pub fn play_as_house(league: &League, fixture: &Fixture, level: Level) -> Result<f64> {
    let seat =
        fixture.seats.iter().position(Option::is_some).context("a game has no submission")?;
    let mut game = Game::at_table(league, fixture, Vec::new(), Effects::default());
    loop {
        game.let_the_house_think();
        let status = game.table.status();
        if status.over {
            let outcome = game.table.play().outcome().context("a game ended with no result")?;
            return Ok(league.format.measure.value(&outcome.seats[seat]));
        }
        if status.awaited.contains(seat) {
            let (steps, thought) =
                (game.table.play().story_length(), game.table.play().thought(seat, level));
            let decided = Input::Decided(Question { seat, stage: status.stage }, (thought.think)());
            let _ = game.table.handle(game.now, decided, &mut game.effects);
            if game.table.play().story_length() > steps {
                continue;
            }
        }
        game.wait_for_deadline()?;
    }
}

struct Game<'a> {
    league: &'a League,
    number: usize,
    now: Instant,
    table: Table,
    effects: Effects,
    /// In the order of the readers in `effects`.
    bots: Vec<(Seat, Bot<'a>)>,
    /// The place in `bots` of each `TURN` that is open, oldest first.
    asked: VecDeque<usize>,
}

impl<'a> Game<'a> {
    fn open(
        league: &'a League,
        sandbox: &'a Sandbox,
        builds: &'a Builds,
        fixture: &Fixture,
    ) -> Result<Game<'a>> {
        let (mut bots, mut effects) = (Vec::new(), Effects::default());
        for (seat, member) in fixture.seats.iter().enumerate() {
            if let Some(program) = member.and_then(|member| program(builds, member)) {
                bots.push((seat, Bot::start(sandbox, program, league.format.answer_time)?));
                let draft =
                    Draft::new(Voice { mode: Mode::Bot, is_ascii: true, ..Voice::default() });
                effects.readers.push(Reader { viewer: Viewer::Player(seat), draft });
            }
        }
        Ok(Game::at_table(league, fixture, bots, effects))
    }

    fn at_table(
        league: &'a League,
        fixture: &Fixture,
        bots: Vec<(Seat, Bot<'a>)>,
        mut effects: Effects,
    ) -> Game<'a> {
        let opening = Opening {
            heading: Arc::new(heading(league, fixture)),
            materials: league.format.materials.clone(),
            seed: fixture.seed(league.job.seed),
            controls: Controls::default(),
        };
        let now = Instant::now();
        let table = Table::open(now, opening, &mut effects);
        Game { league, number: fixture.number, now, table, effects, bots, asked: VecDeque::new() }
    }

    /// Everyone's transcript, or only that of the first to commit a fault.
    fn play(mut self, note_sleep: &dyn Fn(bool)) -> Result<Vec<Transcript>> {
        loop {
            self.let_the_house_think();
            if self.table.status().over {
                return self.finish();
            }
            self.deliver();
            let Some(index) = self.asked.pop_front() else {
                self.wait_for_deadline()?;
                continue;
            };
            if let Err(failure) =
                self.answer_of(index, note_sleep)?.and_then(|answer| self.act(index, &answer))
            {
                let (seat, bot) = &mut self.bots[index];
                let fault = explain(failure, bot, self.league)?;
                let value = self.league.format.measure.worst();
                return Ok(vec![transcript(self.number, *seat, bot, value, Some(fault))?]);
            }
        }
    }

    fn wait_for_deadline(&mut self) -> Result<()> {
        self.now = self.table.next_deadline().context("a game came to a standstill")?;
        let _ = self.table.handle(self.now, Input::Tick, &mut self.effects);
        Ok(())
    }

    fn let_the_house_think(&mut self) {
        while let Some(job) = self.effects.jobs.pop() {
            if let Effect::Think(question, thought) = job {
                let decided = Input::Decided(question, (thought.think)());
                let _ = self.table.handle(self.now, decided, &mut self.effects);
            }
        }
    }

    fn deliver(&mut self) {
        for (index, (reader, (_, bot))) in
            self.effects.readers.iter_mut().zip(&mut self.bots).enumerate()
        {
            let turns = bot.tell(&String::from_utf8_lossy(&reader.draft.bytes));
            reader.draft.bytes.clear();
            self.asked.extend(std::iter::repeat_n(index, turns));
        }
    }

    /// Waits for one bot, and meanwhile holds the others to their own clocks.
    fn answer_of(
        &mut self,
        index: usize,
        note_sleep: &dyn Fn(bool),
    ) -> Result<Result<String, Failure>> {
        let since = std::time::Instant::now();
        loop {
            self.bots.iter_mut().try_for_each(|(_, bot)| bot.review())?;
            let bot = &mut self.bots[index].1;
            if let Some(answer) = bot.take_answer() {
                return Ok(answer);
            }
            let patience = if bot.pipes.printed.output_has_ended { MOMENT } else { LOOK_EVERY };
            if since.elapsed() >= LOOK_EVERY {
                note_sleep(!self.bots.iter().any(|(_, bot)| bot.may_be_thinking()));
            }
            let mut pipes: Vec<&mut Pipes> =
                self.bots.iter_mut().map(|(_, bot)| &mut bot.pipes).collect();
            Pipes::wait(&mut pipes, patience)?;
        }
    }

    fn act(&mut self, index: usize, answer: &str) -> Result<(), Failure> {
        let (seat, bot) = &self.bots[index];
        let (word, args) = answer.split_once(' ').unwrap_or((answer, ""));
        let mut verbs = self.table.heading().plan.about.verbs.iter().filter(|verb| !verb.is_wish);
        let shown = || shortened(answer, 80);
        let Some(verb) = verbs.find(|verb| verb.name.eq_ignore_ascii_case(word)) else {
            return Err(Failure::illegal(WORDING.msg("not-an-answer").with("line", shown())));
        };
        // A team-mate may have ended the turn that this answers.
        if bot.has_later_turn() || !self.table.status().awaited.contains(*seat) {
            return Ok(());
        }
        let input = Input::Act { seat: *seat, verb: verb.name, args };
        self.table.handle(self.now, input, &mut self.effects).map_err(|refusal| {
            Failure::illegal(WORDING.msg("refused").with("line", shown()).with("why", refusal.why))
        })
    }

    fn finish(self) -> Result<Vec<Transcript>> {
        let Game { league, number, table, effects, mut bots, .. } = self;
        let review = table.into_review();
        let outcome = review.outcome.as_ref().context("a game ended with no result")?;
        let mut transcripts = Vec::new();
        for (Reader { viewer, mut draft }, (seat, bot)) in
            effects.readers.into_iter().zip(&mut bots)
        {
            review.write_end(viewer, &mut draft.page());
            bot.tell(&String::from_utf8_lossy(&draft.bytes));
            transcripts.push(transcript(
                number,
                *seat,
                bot,
                league.format.measure.value(&outcome.seats[*seat]),
                None,
            )?);
        }
        Ok(transcripts)
    }
}

/// Submissions are named by their seats, so that no mark can depend on a name.
fn heading(league: &League, fixture: &Fixture) -> Heading {
    let plan = &league.format.plans[fixture.seats.iter().filter(|seat| seat.is_none()).count()];
    let mut house_bots = 0;
    let player = |(seat, member): (Seat, &Option<usize>)| {
        let player = if member.is_some() {
            let name = Name::given(format!("entry{}.bot", seat + 1));
            Player { token: Key::parse("2222-2222-2222"), ..Player::new(name, PlayerKind::Bot) }
        } else {
            house_bots += 1;
            Player::new(Name::house(house_bots), PlayerKind::House)
        };
        let team = Team::BOTH[usize::from(2 * seat >= fixture.seats.len())];
        Player { team: plan.terms.seating.teams.then_some(team), ..player }
    };
    let players = fixture.seats.iter().enumerate().map(player).collect();
    Heading::new("t1".into(), plan.clone(), Pairing::Named, players)
}

fn explain(failure: Failure, bot: &mut Bot<'_>, league: &League) -> Result<Fault> {
    let Failure { kind, why, was_costly } = failure;
    let mut why = why.in_lang(league.job.lang);
    if kind == FaultKind::Timeout
        && let Some(line) = bot.last_words()?
    {
        let hint = WORDING.msg("came-out-late").with("line", shortened(&line, 80));
        why = format!("{why} {}", hint.in_lang(league.job.lang));
    }
    Ok(Fault { kind, why, was_costly })
}

fn transcript(
    number: usize,
    seat: Seat,
    bot: &mut Bot<'_>,
    value: f64,
    fault: Option<Fault>,
) -> Result<Transcript> {
    let (errors, exchange) = (bot.errors()?, std::mem::take(&mut bot.exchange));
    let (has_answered, has_spoken_early) = (bot.has_answered, bot.has_spoken_early);
    Ok(Transcript { number, seat, value, fault, has_answered, has_spoken_early, exchange, errors })
}
