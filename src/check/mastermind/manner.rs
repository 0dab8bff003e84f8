//! Finding out how a program is played: what comes before a guess, and how a guess is typed.

use std::cmp::{Reverse, min_by_key};

use anyhow::Result;

use super::code::{Code, Counting};
use super::numbers::Numbers;
use super::player::{EARLY_TRIES, Player};
use super::reading::{self, Reading, Sample};
use crate::check::prompt::{self, Choice, NAME, WayIn, says_again, says_lost, says_won};
use crate::check::subject::Subject;
use crate::check::terminal::{Exchange, State, Terminal};
use crate::check::text::{Words, is_number, last_line, pattern, prompt_words};

/// The first begins with low digits, which every program takes. The last begins with guesses that
/// may be refused, to learn how a refusal is worded.
const PROBES: [[u16; 6]; 4] = [
    [2514, 3462, 5631, 1345, 7893, 9718],
    [4231, 6152, 8574, 2948, 3687, 1579],
    [2413, 5346, 1625, 6789, 8291, 4937],
    [123, 1123, 7890, 5264, 3196, 9485],
];
/// For each digit, another that the same programs take.
const NEXT_DIGIT: [u8; 10] = [0, 2, 3, 4, 5, 6, 1, 8, 9, 7];
/// Answers to a question before the game that we did not recognise. It may ask for the length, so
/// 4 comes before 1.
const BLIND_ANSWERS: [&[&str]; 9] =
    [&[], &[""], &["4"], &[NAME, "4"], &["1"], &["y"], &[NAME], &["20"], &["1", "1"]];

/// What stands between the digits of a guess. A line end gives them one at a time.
const SEPARATORS: [&str; 4] = ["", " ", "\n", ","];

#[derive(Clone)]
pub struct Manner {
    pub way_in: WayIn,
    separator: String,
    /// A question that comes after every guess, and its answer.
    interlude: Option<(Words, String)>,
}

impl Manner {
    /// Types a guess, and returns all that it brought as one exchange.
    pub fn guess(&self, terminal: &mut Terminal<'_>, guess: Code) -> Exchange {
        let from = terminal.log().len();
        for line in guess.joined(&self.separator).lines() {
            terminal.send(line);
        }
        if let Some((question, answer)) = &self.interlude
            && *question == prompt_words(&terminal.last().text)
        {
            terminal.send(answer);
        }
        let texts: Vec<&str> = terminal.log()[from..].iter().map(|it| it.text.as_str()).collect();
        Exchange {
            typed: Some(guess.to_string()),
            text: texts.join("\n"),
            state: terminal.last().state,
        }
    }

    /// A guess may hit the secret, and the win must not pass for an ordinary reply. So a probe that
    /// may have won is made again with other digits, and the plainer of the two is kept.
    fn probe(&self, subject: &Subject<'_>, guesses: [u16; 6]) -> Result<Probe> {
        let guesses = guesses.map(Code::of);
        let first = self.send_all(subject, guesses)?;
        if first.signs_of_a_win() == 0 {
            return Ok(first);
        }
        let shifted = |guess: Code| Code::new(guess.digits.map(|it| NEXT_DIGIT[usize::from(it)]));
        let second = self.send_all(subject, guesses.map(shifted))?;
        Ok(min_by_key(first, second, |it| (Reverse(it.replies.len()), it.signs_of_a_win())))
    }

    fn send_all(&self, subject: &Subject<'_>, guesses: [Code; 6]) -> Result<Probe> {
        let mut terminal = subject.terminal()?;
        self.way_in.follow(&mut terminal);
        let mut replies = Vec::new();
        for guess in guesses {
            if terminal.last().is_asking() {
                replies.push((guess, self.guess(&mut terminal, guess)));
            }
        }
        Ok(Probe { replies, log: terminal.log().to_vec() })
    }
}

pub struct Probe {
    pub replies: Vec<(Code, Exchange)>,
    log: Vec<Exchange>,
}

impl Probe {
    fn signs_of_a_win(&self) -> usize {
        let signs = self.replies.iter().flat_map(|(_, Exchange { text, state, .. })| {
            let Choice { go, stop, .. } = Choice::read(text);
            [*state == State::Ended, says_won(text), says_again(text), go.and(stop).is_some()]
        });
        signs.filter(|&is_there| is_there).count()
    }

    /// Up to a reply that ends the game, since the next would be about something else.
    fn sample(&self) -> Sample {
        let first = self.replies.first().map_or("", |(_, reply)| &reply.text);
        let is_over = |reply: &Exchange| says_lost(&reply.text) && !says_lost(first);
        let replies = self.replies.iter().zip(1..).take_while(|((_, reply), number)| {
            reply.is_asking() && (*number <= EARLY_TRIES || !is_over(reply))
        });
        replies.map(|((guess, reply), _)| (*guess, Numbers::read(&reply.text))).collect()
    }

    /// Whether the first guesses got replies with numbers in them, and the program went on. One that
    /// leaves out a count of zero may have had few to give.
    fn is_promising(&self) -> bool {
        let sample = self.sample();
        let with_numbers = sample.iter().take(4).filter(|(_, it)| !it.slots().is_empty());
        sample.len() >= 2
            && (with_numbers.count() >= 2 || sample.iter().any(|(_, it)| it.has_known_word()))
    }

    fn is_answered(&self) -> bool {
        let has_counts =
            |(_, reply): &&(Code, Exchange)| Numbers::read(&reply.text).has_known_word();
        2 * self.replies.iter().filter(has_counts).count() > PROBES[0].len()
    }

    /// "Press Enter", or "Go on? (y/n)", after the first guess.
    fn interlude(&self) -> Option<(Words, String)> {
        let text = &self.replies.first()?.1.text;
        let question = last_line(text);
        let is_open = pattern!(r"(?i)again or (exit|quit)|continue or").is_match(question);
        let go = Choice::read(question)
            .go
            .filter(|_| !prompt::asks_for_guess(question) || question.contains('/'));
        let answer = go.or((prompt::is_pause(text) || is_open).then(String::new))?;
        Some((prompt_words(text), answer))
    }
}

/// Tries one manner after another, until a game can be won. If none can, the program is played in
/// the first manner that it answers. The error is the first attempt's transcript.
pub fn discover<'a>(subject: &'a Subject<'a>) -> Result<Result<Player<'a>, Vec<Exchange>>> {
    let mut answering: Option<Player<'_>> = None;
    let mut first_log = None;
    for way_in in ways_in(subject) {
        let (way_in, separators) = way_in?;
        let mut is_answered = false;
        for separator in separators {
            let mut manner = Manner { way_in: way_in.clone(), separator, interlude: None };
            let mut probe = manner.probe(subject, PROBES[0])?;
            let first_log = first_log.get_or_insert_with(|| probe.log.clone());
            if first_log[0].state != State::Asking || subject.is_overdue() {
                return Ok(answering.ok_or(first_log.clone()));
            }
            manner.interlude = probe.interlude();
            if manner.interlude.is_some() {
                probe = manner.probe(subject, PROBES[0])?;
            }
            // A wrong manner must not pass for a wrong program. It may be wrong if an earlier one
            // brought answers too, or if we typed a number that could be a length or a level.
            let is_doubtful = is_answered || way_in.has_number();
            is_answered |= probe.is_answered();
            for mut player in players(subject, &manner, probe)? {
                if player.is_understood()? {
                    return Ok(Ok(player));
                }
                let is_better =
                    answering.as_ref().is_none_or(|first| first.progress() < player.progress());
                if is_better && (!is_doubtful || player.has_won() || player.has_fitted()) {
                    answering = Some(player);
                }
            }
        }
        if answering.is_some() {
            break;
        }
    }
    Ok(answering.ok_or(first_log.unwrap_or_default()))
}

/// Each with the separators to try, which include any that its prompt shows.
fn ways_in(subject: &Subject<'_>) -> impl Iterator<Item = Result<(WayIn, Vec<String>)>> {
    let after_questions = BLIND_ANSWERS.into_iter().map(|blind| (true, blind));
    after_questions.chain([(false, &[][..])]).map(|(answers_questions, blind)| {
        let mut terminal = subject.terminal()?;
        let mut way_in =
            if answers_questions { WayIn::find(&mut terminal) } else { WayIn::default() };
        let mut is_swallowed = false;
        for answer in blind {
            way_in.answer(&mut terminal, answer);
            // A number that brings no reply may be the start of a guess, and shift all the rest.
            is_swallowed |= is_number(answer) && terminal.last().text.trim().is_empty();
        }
        let example = pattern!(r"\b\d([ ,;-]{1,2})\d[ ,;-]{1,2}\d[ ,;-]{1,2}\d\b")
            .captures(&terminal.last().text);
        let mut separators = SEPARATORS.map(str::to_owned).to_vec();
        separators
            .extend(example.map(|it| it[1].to_owned()).filter(|it| !SEPARATORS.contains(&&**it)));
        if is_swallowed || !terminal.last().is_asking() && !blind.is_empty() {
            separators.clear();
        }
        Ok((way_in, separators))
    })
}

/// A player for each likely reading of the replies in this manner.
fn players<'a>(subject: &'a Subject<'a>, manner: &Manner, first: Probe) -> Result<Vec<Player<'a>>> {
    if !first.is_promising() {
        return Ok(Vec::new());
    }
    let mut probes = vec![first];
    let mut readings = Vec::new();
    for guesses in PROBES[1..].iter().rev() {
        probes.push(manner.probe(subject, *guesses)?);
        readings = reading::learn(&probes.iter().map(Probe::sample).collect::<Vec<_>>());
        let is_plain = |it: &Reading| it.is_named && it.counting == Some(Counting::Right);
        if matches!(&readings[..], [only] if is_plain(only) && answers_first(only, &probes)) {
            break;
        }
    }
    // A program that takes each digit for a whole guess answers several times over.
    let is_single = |reading: &Reading| {
        let mut first_replies = probes.iter().filter_map(|probe| probe.replies.first());
        manner.separator.is_empty()
            || first_replies.all(|(_, it)| reading.times(&Numbers::read(&it.text)) <= 2)
    };
    readings.retain(|reading| answers_first(reading, &probes) && is_single(reading));
    Ok(readings
        .into_iter()
        .map(|reading| Player::new(subject, manner.clone(), reading, &probes))
        .collect())
}

/// If the first guess is never answered, it went to a question that we have not seen through.
fn answers_first(reading: &Reading, probes: &[Probe]) -> bool {
    let mut first_replies = probes.iter().filter_map(|probe| probe.replies.first());
    first_replies.any(|(_, reply)| reading.read(&Numbers::read(&reply.text)).is_some())
}
