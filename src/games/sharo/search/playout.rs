//! One imagined game.
//!
//! A rival's chance to box the searcher in is not left to luck. It is taken off the game's worth,
//! and play goes on as if they had missed it, so that one game tells as much as several.

use super::super::board::Cell;
use super::super::dice::Dice;
use super::super::position::{PLAYERS, Position};
use super::habits::{Greed, Habits};
use super::heuristics::{FreeSides, cunning_moves};

/// About how often `hard` wins against chance, by the number of players still in.
const USUAL_WORTH: [f32; PLAYERS + 1] = [0.0, 1.0, 0.97, 0.88, 0.8];

/// How the imagined games are played and searched.
#[derive(Clone, Copy)]
pub struct Style {
    /// How many rounds are played before the rest is guessed.
    pub rounds: u32,
    /// The weight of each round played by the heuristics, against the usual worth of such a game. It is
    /// below 1 where the real move, which will be searched, avoids many of their mishaps.
    pub trust: f32,
    /// The worth of a shared first place. Any lower place is worth nothing.
    pub shared_first: f32,
    /// How much a move that was seldom tried is favoured over one that has done well.
    pub curiosity: f32,
    /// A later turn is played by the heuristics until it has come up this often.
    pub searched_after: u32,
}

pub struct Playout {
    pub position: Position,
    pub seat: usize,
    pub style: Style,
    table: [Greed; PLAYERS],
    luck: u64,
    last_round: u32,
}

/// What one round came to.
pub struct Outlook {
    /// The worth of the ways in which the game ended, by their chances.
    settled: f32,
    /// The chance that it goes on.
    open: f32,
}

impl Outlook {
    pub fn worth(self, of_the_rest: impl FnOnce() -> f32) -> f32 {
        if self.open > 0.0 { self.settled + self.open * of_the_rest() } else { self.settled }
    }
}

impl Playout {
    pub fn new(now: &Position, seat: usize, habits: &Habits, luck: Dice, style: Style) -> Self {
        Playout {
            position: *now,
            seat,
            table: habits.draw(|seat| Dice::roll(luck.0, seat as u64).fraction()),
            luck: luck.0,
            last_round: now.round + style.rounds,
            style,
        }
    }

    pub fn play(&mut self, own_move: Option<Cell>) -> Outlook {
        self.play_round(own_move, &FreeSides::count(self.position.free))
    }

    /// Plays on by the heuristics, and gives the game's worth.
    pub fn finish(&mut self) -> f32 {
        let guess = USUAL_WORTH[self.position.players_in().count()];
        if self.position.round >= self.last_round {
            return guess;
        }
        let sides = FreeSides::count(self.position.free);
        let own_move =
            self.dice(self.seat).any_of(cunning_moves(&self.position, self.seat, &sides));
        let played = self.play_round(own_move, &sides).worth(|| self.finish());
        (1.0 - self.style.trust) * guess + self.style.trust * played
    }

    fn play_round(&mut self, own_move: Option<Cell>, sides: &FreeSides) -> Outlook {
        let (leader, boxed_in) = (self.position.leader(self.seat), sides.none());
        let (mut moves, mut danger) = ([None; PLAYERS], 0.0);
        for other in self.position.players_in().filter(|&other| other != self.seat) {
            let (cells, dice) = (self.position.moves(other), self.dice(other));
            let (kills, greed) = (cells & boxed_in, self.table[other]);
            moves[other] = if Some(other) == leader && !kills.is_empty() && kills != cells {
                danger = greed.chance_of_tightest(kills.len(), cells.len());
                dice.any_of(cells - kills)
            } else {
                dice.any_of(if greed.prevails(dice.fraction()) {
                    sides.fewest(cells)
                } else {
                    cells
                })
            };
        }
        moves[self.seat] = own_move;
        self.position.advance(moves);

        let Some(worth) = self.final_worth() else {
            return Outlook { settled: 0.0, open: 1.0 - danger };
        };
        let if_boxed_in = if self.position.players_in().count() <= 1 && worth > 0.0 {
            self.style.shared_first
        } else {
            0.0
        };
        Outlook { settled: danger * if_boxed_in + (1.0 - danger) * worth, open: 0.0 }
    }

    /// By the place on the board and not by the player, so that two games with the same luck
    /// agree wherever they can.
    fn dice(&self, seat: usize) -> Dice {
        let place = self.position.centre(seat).index() as u64;
        Dice::roll(self.luck, u64::from(self.position.round) << 8 | place)
    }

    fn final_worth(&self) -> Option<f32> {
        match (self.position.is_in(self.seat), self.position.players_in().count()) {
            (true, 1) => Some(1.0),
            (true, _) => self.position.is_over().then_some(self.style.shared_first),
            (false, 0) => Some(self.style.shared_first),
            (false, _) => Some(0.0),
        }
    }
}
