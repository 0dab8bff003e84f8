//! How a program words its replies, as the first few games show it.

use itertools::Itertools;
use regex::regex;

use super::code::{ALL_DIGITS, Code, Digits};
use super::counting::Counting;
use super::game::{Event, Game, Turn, turns};
use super::reading::Reading;
use crate::check::speech::{Choice, Intent, Words, last_line, prompt_words, words};

/// Secrets that are probed. They are the first draws of a record.
pub const PROBED: u64 = 3;
/// The guesses of a probe, each cut to the game's length. Low digits come first, since every
/// program takes those.
const PROBE: [&str; 12] = [
    "24135", "31425", "52614", "16354", "75436", "83721", "96812", "49583", "17948", "68259",
    "35197", "70941",
];
/// What is given to a program that has its player choose the secret.
pub const TYPED_SECRET: &str = "1357";
/// Unknown words this early are taken for a turn of phrase, and not for the end of the tries.
const EARLY_TRIES: usize = 3;

pub fn probe_guesses(length: usize) -> [Code; PROBE.len()] {
    PROBE.map(|digits| Code::of(&digits[..length]))
}

#[derive(Clone, Default)]
pub struct ReplyStyle {
    pub reading: Reading,
    /// No more than the tries that a game allows. `None` if they outlast a probe.
    pub limit: Option<usize>,
    /// The digits that it was not seen to refuse.
    pub digits: Digits,
    /// Later answers of a game make no sense, so only first tries tell of its secret.
    pub trusts_only_first_tries: bool,
    /// The words and the prompts of replies after which the game went on.
    usual: Words,
    prompts: Vec<Words>,
    /// Words such as "must" in a reply to a guess that nobody refuses.
    complaints: usize,
}

impl ReplyStyle {
    /// Learns from games of the probe's guesses. It cuts each where another game may have begun,
    /// and fills in what its turns mean. The reading is learned too, unless one is given.
    pub fn learn(probes: &mut [Game], reading: Option<Reading>) -> Option<ReplyStyle> {
        let longest = probes.iter().map(|game| game.turns.len()).max()?;
        let tries = last_try(probes).map_or(longest, |at| at + 1);
        let seen = turns(&*probes).flat_map(|turn| turn.words.clone()).counts();
        // A probe may hit the secret, and then says what no other reply does.
        let lone_words = |turn: &Turn| turn.words.iter().filter(|it| seen[*it] == 1).count();
        let is_lone = |it: &Turn| lone_words(it) > usize::from(!Intent::Won.is_in(&it.reply.text));
        for Game { turns, .. } in probes.iter_mut() {
            turns.truncate(turns.iter().position(is_lone).map_or(tries, |at| tries.min(at + 1)));
        }

        let ongoing = || probes.iter().flat_map(|game| game.turns.iter().rev().skip(1));
        let mut usual: Words = ongoing().flat_map(|turn| turn.words.clone()).collect();
        if tries == 1 {
            usual.extend(seen.into_iter().filter(|(_, times)| *times > 1).map(|it| it.0));
        }
        let complaints_in = |turn: &Turn| Intent::Complaint.times_in(&turn.reply.text);
        let complaints = turns(&*probes).filter(|it| it.number < 2).map(complaints_in).max()?;
        let is_plain = |it: &&Turn| it.words.is_subset(&usual) && complaints_in(it) <= complaints;
        let reading = reading.or_else(|| Reading::learn(probes, is_plain))?;
        let openings = probes.iter().map(|game| prompt_words(&game.opening_text()));
        let prompts = ongoing().map(|it| prompt_words(&it.reply.text)).chain(openings).collect();
        let mut reply_style =
            ReplyStyle { reading, prompts, usual, complaints, ..ReplyStyle::default() };
        reply_style.hear_all(probes);

        // The reply to the last try has other numbers too, but named counts show that it was taken.
        let reading = &reply_style.reading;
        let is_last = |it: &Turn| it.event.ends_game() && reading.read(&it.numbers).is_some();
        let is_answered = |it: &&Turn| {
            it.counts.is_some() || reading.strikes.is_none() || (reading.is_named && is_last(it))
        };
        let taken = turns(&*probes).filter(is_answered).fold(0, |set, it| set | it.guess.set);
        let refused = turns(&*probes).fold(0, |set, it| set | it.guess.set) & !taken;
        let answered = probes.iter().map(|game| game.turns.iter().filter(is_answered).count());
        let limit = answered.max()?.max(tries.min(2));
        let is_limited =
            tries < PROBE.len() || turns(&*probes).filter(|it| it.event.ends_game()).count() > 1;
        (reply_style.digits, reply_style.limit) =
            (ALL_DIGITS & !refused, is_limited.then_some(limit));
        Some(reply_style)
    }

    pub fn hear_all(&self, games: &mut [Game]) {
        games.iter_mut().flat_map(|game| &mut game.turns).for_each(|turn| self.hear(turn));
    }

    /// Fills in what a reply means.
    pub fn hear(&self, turn: &mut Turn) {
        let Turn { guess, reply, numbers, .. } = &*turn;
        let is_usual = turn.words.is_subset(&self.usual);
        let news = if is_usual { String::new() } else { self.news(&reply.text) };
        let goes_on = reply.is_asking() && (is_usual || !self.is_question(&reply.text));
        let event = match goes_on {
            _ if Intent::Won.is_in(&news) => Event::Win,
            _ if Intent::Lost.is_in(&news) => Event::Loss,
            false => Event::Over,
            true if Intent::Complaint.times_in(&reply.text) > self.complaints => Event::Refusal,
            true if is_usual => Event::Nothing,
            true => Event::News,
        };
        // Such a guess may be refused in words that we do not know, with counts printed all the same.
        let is_odd = guess.starts_with_zero() || guess.repeats();
        // "2 digits are" is nearly usual where only "1 digit is" has been seen.
        let is_akin = |one: &str, other: &str| one.chars().take(3).eq(other.chars().take(3));
        let strange = turn.words.iter().filter(|a| !self.usual.iter().any(|b| is_akin(a, b)));
        let is_answer = match event {
            Event::Refusal => false,
            Event::News => !is_odd && (strange.count() <= 1 || self.reading.is_plain(numbers)),
            _ => is_usual || self.reading.is_plain(numbers),
        };
        (turn.counts, turn.event) = (self.reading.read(numbers).filter(|_| is_answer), event);
    }

    /// The reading was chosen on a few replies. If another makes sense of them all, it was wrong.
    pub fn read_again(&mut self, games: &mut [Game]) {
        let is_answer = |turn: &&Turn| turn.counts.is_some() && !turn.event.ends_game();
        if let Some(reading) = Reading::learn(games, is_answer)
            && reading.counting == Some(Counting::Right)
            && turns(&*games).filter(is_answer).all(|it| reading.read(&it.numbers).is_some())
        {
            self.reading = reading;
            self.hear_all(games);
        }
    }

    pub fn has_tries_left(&self, turn: &Turn) -> bool {
        self.limit.is_none_or(|limit| turn.number + 1 < limit)
    }

    /// Whether the program seems to take this guess for its secret.
    pub fn takes_as_win(&self, turn: &Turn) -> bool {
        let Turn { reply, numbers, event, .. } = turn;
        // "You guessed 3 digits" is no win.
        let plays_on = reply.is_asking() && self.reading.read(numbers).is_some();
        match event {
            _ if turn.has_all_strikes() && self.reading.counting != Some(Counting::Swapped) => true,
            Event::Win => !(plays_on && self.asks_for_guess(&reply.text)),
            _ => event.ends_game() && self.has_tries_left(turn) && !reply.is_broken(),
        }
    }

    /// Whether an answer to this turn tells of the game's secret.
    pub fn trusts(&self, turn: &Turn) -> bool {
        turn.number == 0 || !self.trusts_only_first_tries
    }

    pub fn is_usual(&self, text: &str) -> bool {
        words(text).is_subset(&self.usual)
    }

    /// The lines that ordinary replies do not have.
    pub fn news(&self, text: &str) -> String {
        text.lines().filter(|line| !self.is_usual(line)).join("\n")
    }

    pub fn asks_for_guess(&self, text: &str) -> bool {
        self.prompts.contains(&prompt_words(text))
    }

    /// Whether the text ends by asking for something other than a guess.
    pub fn is_question(&self, text: &str) -> bool {
        !self.asks_for_guess(text) && poses_question(text)
    }
}

/// Whether the text ends with a choice, a pause or a "play again?".
pub fn poses_question(text: &str) -> bool {
    let line = last_line(text);
    let is_about_more = Intent::Again.is_in(line) || Intent::Stop.is_in(line);
    Choice::read(line).is_pair
        || Intent::Pause.is_asked_in(line)
        || (!Intent::Guess.is_in(line) && Choice::read(text).has_both())
        || (is_about_more && regex!(r"\?\W*$").is_match(line))
}

/// The first try at which every probe says something that it says neither before nor next. The
/// game may have been lost there, and another begun.
fn last_try(probes: &[Game]) -> Option<usize> {
    let mut said = Words::new();
    (0..PROBE.len()).find(|&number| {
        let games: Vec<&Game> = probes.iter().filter(|game| game.turns.len() > number).collect();
        let is_last = |game: &&Game| {
            let next = game.turns.get(number + 1).map(|it| it.words.clone()).unwrap_or_default();
            let news = Vec::from_iter(&(&game.turns[number].words - &said) - &next).join(" ");
            let is_late = number >= EARLY_TRIES && !Intent::Complaint.is_in(&news);
            !news.is_empty() && (is_late || (number > 0 && Intent::Lost.is_in(&news)))
        };
        let is_found = games.len() > 1 && games.iter().all(is_last);
        said.extend(games.iter().flat_map(|game| game.turns[number].words.clone()));
        is_found
    })
}
