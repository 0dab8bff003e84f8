//! Reading the replies again, once all the games have been played.

use super::code::{Answer, Counting, Counts};
use super::game::{End, Game, Turn};
use super::numbers::Numbers;
use super::player::Player;
use super::reading::{self, Reading, Said, Sample};
use crate::check::text::{Words, words};

/// The reading was chosen on a few replies. If another one makes sense of them all, it was wrong.
pub fn read_again(player: &mut Player<'_>) {
    if player.games.iter().all(Game::is_consistent) {
        return;
    }
    let sample = |game: &Game| {
        let answered = game.turns.iter().filter(|turn| turn.said.is_some());
        answered.map(|turn| (turn.guess, Numbers::read(&turn.reply.text))).collect()
    };
    let samples: Vec<Sample> = player.games.iter().map(sample).collect();
    let mut readings = reading::learn(&samples);
    if !readings.iter().any(|it| it.counting == Some(Counting::Swapped)) {
        readings.extend(reading::learn_without_words(&samples));
    }
    let replies = samples.iter().flatten().count();
    let is_better = |it: &Reading| it.is_right() && it.answered(&samples) == replies;
    let Some(reading) = readings.into_iter().find(is_better) else { return };
    for turn in
        player.games.iter_mut().flat_map(|game| &mut game.turns).filter(|it| it.said.is_some())
    {
        turn.said = reading.read(&Numbers::read(&turn.reply.text));
    }
    player.reading = reading;
}

/// A program that leaves out a count of zero says neither word for two zeros. Wherever it words a
/// reply as it does those, it has said two zeros.
pub fn fill_in_zeros(player: &mut Player<'_>) {
    let mut said = player.games.iter().flat_map(|game| &game.turns).filter_map(|turn| turn.said);
    if !player.reading.is_named || !said.any(|it| it.leaves_one_out && it.counts.strikes < 4) {
        return;
    }
    // It may also refuse a guess in silence, so only where it has taken all of the digits.
    let answered: Vec<Answer> = player.games.iter().flat_map(Game::answers).collect();
    let is_taken = |digit: &u8| *digit != 0 && answered.iter().any(|it| it.guess.has(*digit));
    let is_blank = |turn: &Turn| {
        turn.guess.digits.iter().all(is_taken)
            && !turn.guess.repeats()
            && player.reading.finds_neither(&Numbers::read(&turn.reply.text))
    };
    let won = player.games.iter().filter_map(|game| Some((game.secret()?, game)));
    let zeros = won.flat_map(|(secret, game)| {
        game.turns.iter().filter(move |turn| secret.score(turn.guess) == Counts::default())
    });
    let wordings: Vec<Words> =
        zeros.filter(|it| is_blank(it)).map(|it| words(&it.reply.text)).collect();
    for game in player.games.iter_mut().filter(|game| game.end != End::Refused) {
        let ongoing = game.turns.len().saturating_sub(1);
        for turn in &mut game.turns[..ongoing] {
            if is_blank(turn) && wordings.contains(&words(&turn.reply.text)) {
                let counts = Counts::default();
                turn.said = Some(Said { counts, is_certain: true, leaves_one_out: true });
            }
        }
    }
}

/// A leading zero may be refused in words that we do not know, with counts printed all the same.
pub fn drop_refusals(games: &mut [Game]) {
    let turns = games.iter().flat_map(|game| &game.turns);
    let answered = turns.filter(|turn| turn.said.is_some() && !turn.guess.starts_with_zero());
    let usual: Words = answered.flat_map(|turn| words(&turn.reply.text)).collect();
    for turn in games.iter_mut().flat_map(|game| &mut game.turns) {
        if turn.guess.starts_with_zero()
            && turn.reply.is_asking()
            && !words(&turn.reply.text).is_subset(&usual)
        {
            turn.said = None;
        }
    }
}
