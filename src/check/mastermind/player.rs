//! Playing games against a program whose manner is known, and seeing when each is over.
//!
//! A mistake here only wastes a game. What may be held against the program is decided later, from
//! the record.

use std::collections::BTreeSet;

use anyhow::Result;

use super::code::{Answer, Code, Counting, Counts};
use super::game::{self, End, Game, Turn};
use super::guesser::{Aim, Guesser};
use super::manner::{Manner, Probe};
use super::numbers::Numbers;
use super::reading::{Reading, Said};
use crate::check::prompt::{self, Choice, says_lost, says_won};
use crate::check::subject::{CLOCK_TICK, Subject};
use crate::check::terminal::{Exchange, State, Terminal};
use crate::check::text::{Words, last_line, prompt_words, tokens, words};

const MOST_GUESSES: usize = 24;
/// No program ends a game before this many tries, so these replies show its ordinary wording.
pub const EARLY_TRIES: usize = 2;
const UNANSWERED_IN_A_ROW: usize = 5;
const TRIAL_GAMES: usize = 3;
const TRIES_FOR_A_WIN: usize = 12;
const TRIES_A_SECOND: usize = 2;

pub struct Player<'a> {
    pub subject: &'a Subject<'a>,
    pub manner: Manner,
    pub reading: Reading,
    pub games: Vec<Game>,
    guesser: Guesser,
    /// The words, and the last lines, of replies after which the game went on.
    usual_words: Words,
    usual_prompts: BTreeSet<Words>,
    /// Words such as "must" in a reply to a guess that nobody refuses.
    usual_complaints: usize,
}

impl<'a> Player<'a> {
    pub fn new(
        subject: &'a Subject<'a>,
        manner: Manner,
        reading: Reading,
        probes: &[Probe],
    ) -> Player<'a> {
        let plain_replies = probes.iter().take(1).flat_map(|it| &it.replies).take(EARLY_TRIES);
        let mut player = Player {
            subject,
            manner,
            guesser: Guesser::new(reading.counting),
            reading,
            games: Vec::new(),
            usual_words: Words::new(),
            usual_prompts: BTreeSet::new(),
            usual_complaints: plain_replies
                .map(|(_, it)| prompt::complaints(&it.text))
                .max()
                .unwrap_or(0),
        };
        for probe in probes {
            for (guess, reply) in probe.replies.iter().take(EARLY_TRIES + 1) {
                if reply.is_asking() && (!says_lost(&reply.text) || player.usual_words.is_empty()) {
                    player.get_used_to(reply);
                    player.guesser.note(*guess, player.read(reply).is_some());
                }
            }
        }
        player
    }

    fn get_used_to(&mut self, reply: &Exchange) {
        self.usual_words.extend(words(&reply.text));
        self.usual_prompts.insert(prompt_words(&reply.text));
    }

    /// Counts that come with a refusal are not an answer.
    pub fn read(&self, reply: &Exchange) -> Option<Said> {
        let is_refusal =
            reply.is_asking() && prompt::complaints(&reply.text) > self.usual_complaints;
        self.reading.read(&Numbers::read(&reply.text)).filter(|_| !is_refusal)
    }

    pub fn has_new_words(&self, text: &str) -> bool {
        !words(text).is_subset(&self.usual_words)
    }

    /// The lines that ordinary replies do not have.
    pub fn news(&self, text: &str) -> String {
        text.lines().filter(|line| self.has_new_words(line)).collect::<Vec<_>>().join("\n")
    }

    pub fn prompts_as_usual(&self, text: &str) -> bool {
        self.usual_prompts.contains(&prompt_words(text))
    }

    /// A new run, at its first guess.
    pub fn start(&self) -> Result<Terminal<'a>> {
        let mut terminal = self.subject.terminal()?;
        self.manner.way_in.follow(&mut terminal);
        Ok(terminal)
    }

    /// Whether the guesses are understood, which a win shows. So do answers that all fit, if the
    /// program allows too few tries to win.
    pub fn is_understood(&mut self) -> Result<bool> {
        // By luck a wrong pair of numbers can win one game.
        let needed = if self.reading.is_named { 1 } else { 2 };
        for _ in 0..TRIAL_GAMES + needed {
            self.play(&mut self.start()?, 0);
            let is_won = |game: &&Game| {
                game.secret().is_some() && (self.reading.is_named || game.is_consistent())
            };
            if self.games.iter().filter(is_won).count() >= needed {
                return Ok(true);
            }
            if self.subject.is_spent() {
                break;
            }
        }
        Ok(self.reading.is_named && self.reading.is_right() && self.has_fitted())
    }

    /// How far its games have got, to choose among manners in which none went well.
    pub fn progress(&self) -> (bool, bool, bool) {
        (self.has_won(), self.has_fitted(), self.has_varied())
    }

    pub fn has_fitted(&self) -> bool {
        self.has_varied() && self.games.iter().all(Game::is_consistent)
    }

    pub fn has_won(&self) -> bool {
        self.games.iter().filter_map(Game::secret).count() > 1
    }

    fn has_varied(&self) -> bool {
        let counts = self.games.iter().flat_map(Game::answers).map(|answer| answer.counts);
        counts.collect::<BTreeSet<Counts>>().len() > 1
    }

    /// A new run, just after the reply to a guess that was surely its secret, and that secret.
    pub fn win(&mut self) -> Result<Option<(Terminal<'a>, Code)>> {
        for failures in 0..TRIES_FOR_A_WIN {
            if self.subject.is_overdue() {
                break;
            }
            // A program that seeds from the clock would go on drawing the secret that cannot be won.
            if failures > 0 && failures % TRIES_A_SECOND == 0 {
                self.subject.pause(CLOCK_TICK);
            }
            let mut terminal = self.start()?;
            let game = self.play(&mut terminal, 0);
            if let (End::Won { is_sure: true }, Some(secret)) = (game.end, game.secret()) {
                return Ok(Some((terminal, secret)));
            }
        }
        Ok(None)
    }

    /// Plays the game that began at exchange `from` of the terminal's log.
    pub fn play(&mut self, terminal: &mut Terminal<'_>, from: usize) -> &Game {
        let opening = terminal.log().len() - from;
        let mut turns: Vec<Turn> = Vec::new();
        let mut end = None;
        while end.is_none() && terminal.last().is_asking() && turns.len() < MOST_GUESSES {
            let tried: Vec<Code> = turns.iter().map(|turn| turn.guess).collect();
            let (guess, aim) = self.guesser.next(&game::answers(&turns), &tried);
            // The only secret that fits is given twice, in case something else took the first.
            for is_last_chance in [false, true] {
                let reply = self.manner.guess(terminal, guess);
                let mut turn = Turn {
                    guess,
                    said: self.read(&reply),
                    reply,
                    at: terminal.log().len() - 1 - from,
                };
                end = self.end_at(&turn, aim);
                // So early, "you lose" is a point lost or a joke.
                if turns.len() < EARLY_TRIES
                    && self.prompts_as_usual(&turn.reply.text)
                    && turn.reply.is_asking()
                {
                    end = end.filter(|end| *end != End::Over);
                }
                self.learn_from(&mut turn, end, turns.len());
                let is_answered = turn.said.is_some();
                turns.push(turn);
                if end.is_some() || is_answered || aim != Aim::Win {
                    break;
                }
                if is_last_chance && game::ends_on_only_secret(&turns) {
                    end = Some(End::Refused);
                }
            }
            if turns.iter().rev().take_while(|turn| turn.said.is_none()).count()
                >= UNANSWERED_IN_A_ROW
            {
                break;
            }
        }
        if matches!(end, Some(End::Won { .. })) && !self.is_believable(&turns) {
            end = None;
        }
        if end == Some(End::Over) {
            self.guesser.limit =
                self.guesser.limit.max(Some(game::answers(&turns).len().max(turns.len() - 1)));
        }
        let (log, end) = (terminal.log()[from..].to_vec(), end.unwrap_or(End::Unfinished));
        self.games.push(Game { log, opening, turns, end, is_first_of_run: from == 0 });
        &self.games[self.games.len() - 1]
    }

    /// Whether the last guess can have been the secret all along. Balls may be miscounted.
    fn is_believable(&self, turns: &[Turn]) -> bool {
        let Some((last, earlier)) = turns.split_last() else { return false };
        let answers = game::answers(earlier);
        let agrees = |answer: &Answer| {
            let is_doubtful = answer.guess.starts_with_zero() || answer.guess.repeats();
            is_doubtful || last.guess.strikes(answer.guess) == answer.counts.strikes
        };
        let is_explained =
            |counting: Counting| answers.iter().all(|it| counting.allows(last.guess, it));
        let is_likely = !last.guess.repeats() && answers.iter().all(agrees);
        let mut countings = Counting::USUAL.into_iter().chain(self.reading.counting);
        answers.len() >= EARLY_TRIES && (is_likely || countings.any(is_explained))
    }

    fn learn_from(&mut self, turn: &mut Turn, end: Option<End>, earlier_turns: usize) {
        match end {
            None if earlier_turns < EARLY_TRIES => self.get_used_to(&turn.reply),
            // "You won in 3 tries" has numbers too.
            Some(_) => {
                turn.said = turn.said.filter(|said| self.reading.is_named && said.is_certain)
            }
            None => {}
        }
        if matches!(end, None | Some(End::Unfinished))
            || turn.reply.state == State::Ended && earlier_turns < EARLY_TRIES
        {
            self.guesser.note(turn.guess, turn.said.is_some());
        }
    }

    /// How the game has ended with this turn, if it has.
    fn end_at(&self, turn: &Turn, aim: Aim) -> Option<End> {
        let Turn { guess, reply, said, .. } = turn;
        let news = self.news(&reply.text);
        let has_four = said.is_some_and(|said| {
            let Counts { strikes, balls } = said.counts;
            let strikes =
                if self.reading.counting == Some(Counting::Swapped) { balls } else { strikes };
            strikes == 4 && (said.is_certain || aim == Aim::Win || self.reading.is_right())
        });
        if has_four && (self.reading.is_named || aim != Aim::Test) {
            return Some(End::Won { is_sure: aim != Aim::Test });
        }
        if !matches!(reply.state, State::Asking | State::Ended) {
            return Some(End::Unfinished);
        }
        let is_refusal = said.is_none() && prompt::says_error(&news) && !says_won(&news);
        let is_other_code = |token: &String| {
            token.len() == 4 && token.parse().is_ok_and(|it| Code::of(it) != *guess)
        };
        let shows_other_code =
            tokens(&news).iter().any(is_other_code) && !is_refusal && !says_won(&news);
        let question = last_line(&reply.text);
        let asks_again = !self.prompts_as_usual(&reply.text)
            && self.has_new_words(question)
            && (Choice::read(question).is_pair
                || Choice::read(&news).stop.is_some()
                || prompt::is_pause(question));
        if says_lost(&news) || (shows_other_code && aim != Aim::Win) {
            return Some(End::Over);
        }
        let is_over = !reply.is_asking() || (asks_again && !is_refusal);
        let is_unscored = said.is_none()
            || !(self.reading.is_named || reply.is_asking() && self.prompts_as_usual(&reply.text));
        let is_won = match aim {
            Aim::Test => false,
            Aim::Hope => is_unscored && !is_refusal && (is_over || says_won(&news)),
            Aim::Win => is_unscored && !is_refusal && (is_over || !news.is_empty()),
        };
        if is_won && !is_over && !says_won(&news) && !self.is_worded_as_a_win(*guess, &news) {
            Some(End::Unfinished)
        } else if is_won {
            Some(End::Won { is_sure: aim == Aim::Win || says_won(&news) })
        } else {
            is_over.then_some(if is_refusal { End::Unfinished } else { End::Over })
        }
    }

    /// A miscount can make a wrong guess the only one that fits, most often one that repeats a
    /// digit. Unknown words in reply may then mean "none right", or refuse it.
    fn is_worded_as_a_win(&self, guess: Code, news: &str) -> bool {
        let won = self.games.iter().filter(|game| game.secret().is_some());
        let winning: Words =
            won.filter_map(|game| game.turns.last()).flat_map(|it| words(&it.reply.text)).collect();
        if winning.is_empty() {
            !guess.repeats()
        } else {
            !(&words(news) - &self.usual_words).is_disjoint(&winning)
        }
    }
}
