//! `welcome`, and the remarks that cost nothing.

use std::collections::BTreeSet;

use anyhow::Result;

use super::WORDING;
use super::code::Code;
use super::game::Game;
use super::player::Player;
use crate::check::finding::Finding;
use crate::check::prompt;
use crate::check::terminal::{Patience, State, Terminal};
use crate::check::text::{is_number, last_line, pattern, plain, tokens, words};

/// A program that still asks after this many ends of input will ask for ever.
const ENDS_OF_INPUT: usize = 30;

pub fn judge_welcome(player: &Player<'_>) -> Finding {
    let Some(game) = player.games.iter().find(|game| game.is_first_of_run) else {
        return Finding::unsure(WORDING.msg("welcome-unsure"));
    };
    let opening = game.opening_text();
    let prompt = last_line(&opening);
    let lines = opening.lines().filter(|line| !words(line).is_empty());
    let is_greeting = |text: &str| {
        pattern!(r"welcome|benvenut|bienven|willkommen|bem.vind|\b(hello|hi|hey|ciao|salve|hola|buon\w+)\b|master ?mind|let'?s play|giochiamo").is_match(&plain(text))
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let others: Vec<&str> = lines
        .filter(|line| *line != prompt && (words(line).len() > 2 || !line.contains(is_digit)))
        .collect();
    let is_repeated = !player.has_new_words(prompt);
    let is_request = pattern!(r"[:>?]\s*$|^\W*(please|enter|type|inserisci|digita|scrivi)\b")
        .is_match(&plain(prompt));
    let is_one_sentence = !pattern!(r"[.!]\s+\p{L}").is_match(prompt);
    let has_banner = others.iter().any(|line| !line.contains(is_digit));
    let finding = if is_greeting(&opening)
        || others.iter().any(|line| player.has_new_words(line))
        || !(is_repeated || is_request)
    {
        Finding::yes(WORDING.msg("welcome-yes"))
    } else if !has_banner && (is_repeated || is_one_sentence && prompt::asks_for_guess(prompt)) {
        Finding::no(WORDING.msg("welcome-none"))
    } else {
        Finding::unsure(WORDING.msg("welcome-unsure"))
    };
    finding.marking(&game.log[..game.opening], &[0])
}

pub fn remarks(player: &Player<'_>) -> Result<Vec<Finding>> {
    let mut remarks = Vec::from_iter(shows_secret(&player.games));
    let mut terminal = player.start()?;
    terminal.patience = Patience::SHORT;
    terminal.send("abcd");
    remarks.extend(trouble(&terminal, "letters"));

    let mut terminal = player.start()?;
    terminal.patience = Patience::SHORT;
    let from = terminal.log().len();
    for _ in 0..ENDS_OF_INPUT {
        terminal.end_input();
    }
    remarks.extend(if terminal.last().is_asking() && terminal.log().len() > from {
        Some(
            Finding::unsure(WORDING.msg("remark-loops").with("on", "end"))
                .showing(&terminal.log()[..from + 3]),
        )
    } else {
        trouble(&terminal, "end")
    });
    Ok(remarks)
}

fn trouble(terminal: &Terminal<'_>, on: &'static str) -> Option<Finding> {
    let message = match terminal.last().state {
        State::Crashed => WORDING.msg("remark-crashes"),
        State::Looping => WORDING.msg("remark-loops"),
        State::Asking | State::Ended | State::Stalled => return None,
    };
    Some(Finding::unsure(message.with("on", on)).showing(terminal.log()))
}

/// In most games, since an example in the rules is the secret now and then.
fn shows_secret(games: &[Game]) -> Option<Finding> {
    let place = |game: &Game| {
        let secret = game.secret()?;
        game.log[..game.log.len() - 1].iter().position(|it| shows(&it.text, secret))
    };
    let shown: Vec<(&Game, usize)> =
        games.iter().filter_map(|game| Some((game, place(game)?))).collect();
    let secrets: BTreeSet<_> = games.iter().filter_map(Game::secret).collect();
    let shown_secrets: BTreeSet<_> = shown.iter().filter_map(|(game, _)| game.secret()).collect();
    let (game, at) = shown.first().filter(|_| 2 * shown_secrets.len() > secrets.len())?;
    Some(
        Finding::unsure(WORDING.msg("remark-shows-secret"))
            .marking(&game.log, &[*at, game.log.len() - 1]),
    )
}

fn shows(text: &str, secret: Code) -> bool {
    let (tokens, digits) = (tokens(text), secret.to_string());
    let is_whole = |token: &String| {
        is_number(token) && token.trim_start_matches('0') == digits.trim_start_matches('0')
    };
    tokens.iter().any(is_whole) || tokens.windows(4).any(|four| four.concat() == digits)
}
