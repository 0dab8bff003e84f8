//! `scores`: whether some secret fits all the answers of each game.
//!
//! A contradiction counts only among answers that surely belong to one game. A program may have
//! run out of tries and begun again in words that we do not know, so no evidence spans a reply
//! that is worded unlike the ordinary ones.

use std::collections::{BTreeMap, BTreeSet};

use super::WORDING;
use super::code::{Answer, Code, Counting, Counts};
use super::evidence::fewest_contradicting;
use super::game::{self, Game, Turn};
use super::hindsight::{drop_refusals, fill_in_zeros, read_again};
use super::player::Player;
use crate::check::finding::Finding;
use crate::check::prompt::says_error;
use crate::check::terminal::State;
use crate::check::text::{Words, pattern, plain, words};
use crate::wire::{Msg, Value};

/// Fewer answers than this can fit by luck.
const LEAST_ANSWERS: usize = 15;
/// The shortest proof is looked for in this many games.
const GAMES_SEARCHED: usize = 6;

pub fn judge(player: &mut Player<'_>) -> Finding {
    drop_refusals(&mut player.games);
    read_again(player);
    fill_in_zeros(player);
    let games = &player.games;
    if let Some(finding) = crash(games) {
        return finding;
    }
    let ordinary = ordinary_words(games);
    let stretches: Vec<(&Game, &[Turn])> = games
        .iter()
        .flat_map(|game| stretches(game, &ordinary).map(move |it| (game, it)))
        .collect();
    let explains =
        |counting: &Counting| stretches.iter().all(|(_, it)| counting.fits(&game::answers(*it)));
    let Some(odd_game) = games.iter().find(|game| !game.is_consistent()) else {
        return all_fit(games);
    };
    if Counting::USUAL.iter().any(explains) && begins_again_at_limit(games, &ordinary) {
        return all_fit(games);
    }
    let counting =
        Counting::MISTAKES.into_iter().filter(|it| player.reading.allows(*it)).find(explains);
    if counting == Some(Counting::StrikeAlsoBall) && !player.reading.is_named {
        return total_instead_of_balls(odd_game)
            .unwrap_or_else(|| accuse(&stretches, counting, odd_game));
    }
    let is_understood = player.reading.is_named
        || (wins(games) >= 2 && (counting.is_some() || is_mostly_right(games)));
    if is_understood {
        accuse(&stretches, counting, odd_game)
    } else {
        Finding::unsure(WORDING.msg("scores-unread")).marking(&odd_game.log, &[])
    }
}

fn wins(games: &[Game]) -> usize {
    games.iter().filter_map(Game::secret).count()
}

fn all_fit(games: &[Game]) -> Finding {
    let answers: usize = games.iter().map(|game| game.answers().len()).sum();
    let is_passed_over = |game: &Game, turn: &Turn| {
        let is_fair =
            turn.guess.digits.iter().all(|digit| (1..=6).contains(digit)) && !turn.guess.repeats();
        let is_owed = game
            .secret()
            .is_some_and(|it| it != turn.guess && it.score(turn.guess) != Counts::default());
        let goes_on = game.turns.iter().any(|later| later.at > turn.at && later.said.is_some());
        turn.said.is_none() && goes_on && is_fair && is_owed && !says_error(&turn.reply.text)
    };
    let passed_over = games
        .iter()
        .find_map(|game| Some((game, game.turns.iter().find(|it| is_passed_over(game, it))?)));
    match (passed_over, games.iter().find(|game| game.secret().is_some()).or(games.first())) {
        (Some((game, turn)), _) => Finding::unsure(
            WORDING.msg("scores-passed-over").with("guess", Value::text(turn.guess)),
        )
        .marking(&game.log, &[turn.at]),
        (None, Some(game)) if answers >= LEAST_ANSWERS && !is_constant(games) => Finding::yes(
            WORDING.msg("scores-fit").with("answers", answers).with("games", games.len()),
        )
        .marking(&game.log, &[]),
        (None, game) => {
            Finding::unsure(WORDING.msg("scores-few")).marking(game.map_or(&[], |it| &it.log), &[])
        }
    }
}

fn is_constant(games: &[Game]) -> bool {
    let counts: Vec<Counts> = games.iter().flat_map(Game::answers).map(|it| it.counts).collect();
    counts.windows(2).all(|two| two[0] == two[1])
}

/// A fair guess must get an answer. One that is the secret is left to `ends`.
fn crash(games: &[Game]) -> Option<Finding> {
    let is_fair_crash = |(game, turn): &(&Game, &Turn)| {
        let is_broken = matches!(turn.reply.state, State::Crashed | State::Looping);
        let could_win =
            Counting::Right.secrets(&game.answers()).filter(|it| !it.repeats()).eq([turn.guess]);
        is_broken
            && turn.said.is_none()
            && !turn.guess.repeats()
            && !could_win
            && !is_refusal(&turn.reply.text)
    };
    let crashes: Vec<_> = games
        .iter()
        .filter_map(|game| Some((game, game.turns.last()?)))
        .filter(is_fair_crash)
        .collect();
    let (game, turn) = crashes.iter().min_by_key(|(game, _)| game.turns.len())?;
    let finding = Finding::no(WORDING.msg("scores-crash").with("guess", Value::text(turn.guess)))
        .showing(&game.log);
    let is_about_zero = crashes.iter().all(|(_, turn)| turn.guess.starts_with_zero());
    Some(if is_about_zero { named(finding, Counting::ZeroLostFromGuess) } else { finding })
}

/// It complained before it broke, or raised the error on purpose.
fn is_refusal(text: &str) -> bool {
    let mut parts = pattern!("Traceback|Exception in thread|terminate called").split(text);
    parts.next().is_some_and(says_error)
        || pattern!(r"(?m)^\s+raise |Assertion|IllegalArgument").is_match(text)
}

/// Words of the second reply of a game that the first or third reply of some game has too. A
/// limit on tries cannot show at two tries in a row.
fn ordinary_words(games: &[Game]) -> Words {
    let at = |place: usize| -> Words {
        let turns =
            games.iter().filter(|game| game.turns.len() > place + 1).map(|game| &game.turns[place]);
        turns.flat_map(|turn| words(&turn.reply.text)).collect()
    };
    &at(1) & &(&at(0) | &at(2))
}

/// An unusual reply still answers its own guess, but nothing after it goes with what came before.
fn stretches<'a>(game: &'a Game, ordinary: &'a Words) -> impl Iterator<Item = &'a [Turn]> {
    let is_usual = |turn: &Turn| words(&turn.reply.text).is_subset(ordinary);
    // An unusual first reply may be the rules, with an example in them.
    let first = game.turns.first().filter(|turn| !is_usual(turn));
    game.turns[usize::from(first.is_some())..].split_inclusive(move |turn| !is_usual(turn))
}

/// Wherever no one secret fits, something unusual was said, and always after as many tries.
fn begins_again_at_limit(games: &[Game], ordinary: &Words) -> bool {
    let unusual_after = |game: &Game| -> BTreeSet<usize> {
        let is_unusual = |at: &usize| !words(&game.turns[*at].reply.text).is_subset(ordinary);
        let places = (0..game.turns.len()).filter(is_unusual);
        places.map(|at| game::answers(&game.turns[..at]).len()).collect()
    };
    let odd_games = games.iter().filter(|game| !game.is_consistent());
    odd_games.map(unusual_after).reduce(|a, b| &a & &b).is_some_and(|limits| !limits.is_empty())
}

fn is_mostly_right(games: &[Game]) -> bool {
    let mut tally: BTreeMap<bool, usize> = BTreeMap::new();
    for (secret, game) in games.iter().filter_map(|game| Some((game.secret()?, game))) {
        for answer in game.answers() {
            *tally.entry(Counting::Right.allows(secret, &answer)).or_default() += 1;
        }
    }
    tally.get(&true) > tally.get(&false)
}

/// "3 right digits, 1 in place" is a fair way to say it. `None` if the words promise balls.
fn total_instead_of_balls(game: &Game) -> Option<Finding> {
    let turn = game.turns.iter().find(|turn| turn.said.is_some())?;
    let reply = plain(&turn.reply.text);
    let promises_balls = pattern!(
        r"\b(wrong|incorrect|different|another|other) (place|position|spot|location|order)|misplaced|out of (place|position)|\bnot in\b|\bbut\b|\bma\b|(posto|posizione) (sbagliat|errat|divers)|fuori posto|mal (plac|posizion|coloc)"
    );
    let promises_total = pattern!(
        r"(correct|right|matching|common) (digit|number)|(digit|number)\S* (\w+ )?(correct|right|present|exist)|in common|total|cifre (giuste|corrette|presenti|indovinate)"
    );
    let finding = if promises_balls.is_match(&reply) {
        return None;
    } else if promises_total.is_match(&reply) {
        Finding::yes(WORDING.msg("scores-total"))
    } else {
        Finding::unsure(WORDING.msg("scores-maybe-total"))
    };
    Some(finding.marking(&game.log, &[]))
}

fn accuse(stretches: &[(&Game, &[Turn])], counting: Option<Counting>, odd_game: &Game) -> Finding {
    let proofs = stretches.iter().filter_map(|&(game, turns)| {
        let is_evidence =
            |turn: &&Turn| turn.said.is_some_and(|said| said.is_certain || counting.is_some());
        let turns: Vec<&Turn> = turns.iter().filter(is_evidence).collect();
        let fewest = fewest_contradicting(&game::answers(turns.iter().copied()))?;
        Some((game, fewest.into_iter().map(|at| turns[at]).collect::<Vec<_>>()))
    });
    let Some((game, proof)) = proofs
        .take(GAMES_SEARCHED)
        .min_by_key(|(game, proof)| (proof.len(), game.secret().is_none()))
    else {
        return Finding::unsure(WORDING.msg("scores-unread")).marking(&odd_game.log, &[]);
    };
    let answers = game::answers(proof.iter().copied());
    let why = WORDING
        .msg("scores-contradict")
        .with("count", answers.len())
        .with("answers", Value::list(answers.iter().map(in_words)));
    let mut finding =
        Finding::no(why).marking(&game.log, &proof.iter().map(|turn| turn.at).collect::<Vec<_>>());
    if let Some(correction) = game.secret().and_then(|secret| correction(secret, &answers, game)) {
        finding = finding.and(correction);
    }
    match counting {
        Some(counting) => named(finding, counting),
        None => finding,
    }
}

/// What the answer should have been, if the winning guess really was the secret all along.
fn correction(secret: Code, proof: &[Answer], game: &Game) -> Option<Msg> {
    let is_secret = game
        .answers()
        .iter()
        .all(|it| it.guess.repeats() || secret.strikes(it.guess) == it.counts.strikes);
    let wrong = proof
        .iter()
        .find(|it| is_secret && !secret.repeats() && !Counting::Right.allows(secret, it))?;
    let right = Answer { counts: secret.score(wrong.guess), ..*wrong };
    Some(
        WORDING
            .msg("scores-correction")
            .with("secret", Value::text(secret))
            .with("answer", in_words(&right)),
    )
}

fn in_words(answer: &Answer) -> Msg {
    let Counts { strikes, balls } = answer.counts;
    WORDING
        .msg("answer")
        .with("guess", Value::text(answer.guess))
        .with("strikes", strikes)
        .with("balls", balls)
}

fn named(finding: Finding, counting: Counting) -> Finding {
    match counting.mistake() {
        Some(mistake) => finding.naming(mistake, WORDING.msg("mistake").with("mistake", mistake)),
        None => finding,
    }
}
