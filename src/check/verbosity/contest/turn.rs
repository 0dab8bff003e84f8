//! One turn of the match: the secret, the clues, and the guesses.
//!
//! The points are counted here, so that both teams play by the same rules whatever the programs do.

use anyhow::Result;

use super::console::{Clock, Console};
use super::{Host, WORDING};
use crate::check::prompt::says_lost;
use crate::check::terminal::Exchange;
use crate::check::text;
use crate::check::verbosity::START_POINTS;
use crate::check::verbosity::sitting::Sitting;

use crate::games::exam::{LONGEST_WORD, fold, giveaway};

use crate::wire::Value;

const LOST_POINTS: i64 = -10;
const MOST_CLUES: usize = 100;

/// Its words are folded, so that case and accents count for no program.
pub struct Puzzle {
    pub secret: String,
    clues: Vec<String>,
}

/// Commas and semicolons separate the words in some programs' files.
fn words(line: &str) -> Vec<String> {
    line.split([' ', ',', ';']).filter(|word| !word.is_empty()).map(fold).collect()
}

fn one_word(line: &str) -> Option<String> {
    let [word] = words(line).try_into().ok()?;
    Some(word).filter(|word| word.chars().count() <= LONGEST_WORD)
}

/// Takes the secret and the clues, and wipes them from the screen.
pub fn set_puzzle(
    console: &Console,
    setters: &'static str,
    finders: &'static str,
    seconds: u32,
) -> Result<Puzzle> {
    console.ask(&WORDING.msg("look-away").with("team", finders))?;
    let secret = loop {
        match one_word(&console.ask(&WORDING.msg("ask-secret").with("team", setters))?) {
            Some(secret) => break secret,
            None => console.say(&WORDING.msg("one-word").with("most", LONGEST_WORD))?,
        }
    };
    let mut puzzle = Puzzle { secret, clues: Vec::new() };
    console.say(&WORDING.msg("ask-clues").with("team", finders).with("seconds", seconds))?;
    let mut clock = Clock::new(seconds);
    while puzzle.clues.len() < MOST_CLUES {
        let Some(line) = console.line(&mut clock)?.filter(|line| !line.is_empty()) else { break };
        for clue in words(&line).into_iter().take(MOST_CLUES - puzzle.clues.len()) {
            let earlier = puzzle.clues.iter().map(String::as_str);
            if clue.chars().count() > LONGEST_WORD {
                console.say(&WORDING.msg("one-word").with("most", LONGEST_WORD))?;
            } else if giveaway(&clue, earlier, &puzzle.secret).is_some() {
                console.say(&WORDING.msg("unfair-clue").with("clue", clue))?;
            } else {
                puzzle.clues.push(clue);
            }
        }
    }
    console.wipe()?;
    Ok(puzzle)
}

/// The guesses, on the first of `hosts`. If a program gives out, the turn goes on with the next,
/// and after the last with none. Returns how the turn ended, and its points.
pub fn guess<'a>(
    console: &Console,
    puzzle: &Puzzle,
    mut hosts: impl Iterator<Item = &'a Host<'a>>,
    seconds: u32,
) -> Result<(&'static str, i64)> {
    let (mut clock, mut points) = (Clock::new(seconds), START_POINTS);
    let mut sitting = hand_over(console, puzzle, &mut hosts, points)?;
    while points > LOST_POINTS {
        let Some(line) = console.line(&mut clock)? else { return Ok(("timeout", LOST_POINTS)) };
        if line.eq_ignore_ascii_case("giveup") {
            return Ok(("conceded", LOST_POINTS));
        }
        let Some(word) = one_word(&line) else {
            console.say(&WORDING.msg("one-word").with("most", LONGEST_WORD))?;
            continue;
        };
        let reply = sitting.as_mut().map(|sitting| sitting.guess(&word));
        if word == puzzle.secret {
            console
                .show(&format!("{}\n", reply.map(|it| it.text).unwrap_or_default().trim_end()))?;
            return Ok(("solved", points));
        }
        points -= 1;
        match reply {
            // A program that has run out of tries may tell the secret as it goes.
            Some(reply) if reply.is_asking() && !tells_secret(&reply.text, puzzle) => {
                console.show(&reply.text)?
            }
            Some(_) => {
                console.say(&WORDING.msg("gave-out"))?;
                sitting = hand_over(console, puzzle, &mut hosts, points)?;
            }
            None => console.say(&WORDING.msg("wrong").with("points", points))?,
        }
    }
    Ok(("exhausted", LOST_POINTS))
}

fn tells_secret(text: &str, puzzle: &Puzzle) -> bool {
    says_lost(text) && text::words(text).contains(&puzzle.secret)
}

/// What a program has printed, but for the questions that were answered for the players.
fn without_questions(log: &[Exchange]) -> String {
    let Some((last, answered)) = log.split_last() else { return String::new() };
    let before_question =
        |it: &Exchange| Some(format!("{}\n", it.text.trim_end().rsplit_once('\n')?.0));
    answered.iter().filter_map(before_question).chain([last.text.clone()]).collect()
}

/// Writes the file for the next program that starts with it, and shows what that program says.
fn hand_over<'a>(
    console: &Console,
    puzzle: &Puzzle,
    hosts: &mut impl Iterator<Item = &'a Host<'a>>,
    points: i64,
) -> Result<Option<Sitting<'a>>> {
    let clues: Vec<&str> = puzzle.clues.iter().map(String::as_str).collect();
    let list = WORDING.msg("clues").with("clues", Value::list(&puzzle.clues));
    for Host { name, subject, input } in hosts {
        let sitting = Sitting::begin(subject, input, Some(&input.text(&puzzle.secret, &clues)))?;
        if !sitting.terminal.last().is_asking() {
            console.say(&WORDING.msg("does-not-start").with("name", name))?;
            continue;
        }
        let opening = without_questions(sitting.terminal.log());
        console.say(&WORDING.msg("playing-on").with("name", name).with("points", points))?;
        if !clues.iter().all(|clue| fold(&opening).contains(clue)) {
            console.say(&list)?;
        }
        console.show(&format!("\n{opening}"))?;
        return Ok(Some(sitting));
    }
    console.say(&WORDING.msg("no-program").with("points", points))?;
    console.say(&list)?;
    Ok(None)
}
