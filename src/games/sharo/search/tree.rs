//! Monte Carlo tree search over one player's moves. The others are not searched but imitated.

use rand::Rng;

use super::super::board::{Cell, CellSet};
use super::super::position::{PLAYERS, Position};
use super::habits::{Greed, Habits};
use super::medium;

/// How much an untried move is favoured over one that has done well.
const CURIOSITY: f32 = 0.5;

/// Plays games out from `now` until `budget` rounds are spent, and gives the move tried most.
pub fn best_move(
    now: &Position,
    seat: usize,
    habits: &Habits,
    budget: usize,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let mut root = Choice::new(now, seat);
    let mut spent = 0;
    while spent < budget {
        let mut playout = Playout { position: *now, seat, table: habits.draw(rng), rng };
        root.explore(&mut playout);
        spent += 1 + (playout.position.round - now.round) as usize;
    }
    root.branches.iter().max_by_key(|branch| branch.visits)?.cell
}

/// A turn of the searching player.
struct Choice {
    moves: CellSet,
    visits: u32,
    branches: Vec<Branch>,
}

struct Branch {
    /// `None` is a pass.
    cell: Option<Cell>,
    visits: u32,
    reward: f32,
    next: Vec<Choice>,
}

impl Choice {
    fn new(position: &Position, seat: usize) -> Choice {
        Choice { moves: position.moves(seat), visits: 0, branches: Vec::new() }
    }

    /// Plays one game to its end, learns from it, and gives its reward.
    fn explore(&mut self, playout: &mut Playout<impl Rng>) -> f32 {
        if self.branches.is_empty() {
            let pass = self.moves.is_empty().then_some(None);
            let cells = self.moves.into_iter().map(Some).chain(pass);
            self.branches = cells
                .map(|cell| Branch { cell, visits: 0, reward: 0.0, next: Vec::new() })
                .collect();
        }
        self.visits += 1;
        let doubt = CURIOSITY * (self.visits as f32).ln().sqrt();
        let by_promise =
            |a: &&mut Branch, b: &&mut Branch| a.promise(doubt).total_cmp(&b.promise(doubt));
        self.branches.iter_mut().max_by(by_promise).map_or(0.0, |branch| branch.explore(playout))
    }
}

impl Branch {
    fn promise(&self, doubt: f32) -> f32 {
        let visits = self.visits as f32;
        if self.visits == 0 { f32::INFINITY } else { self.reward / visits + doubt / visits.sqrt() }
    }

    fn explore(&mut self, playout: &mut Playout<impl Rng>) -> f32 {
        playout.play(self.cell);
        let reward = playout.reward().unwrap_or_else(|| {
            let moves = playout.position.moves(playout.seat);
            match self.next.iter_mut().find(|choice| choice.moves == moves) {
                Some(choice) => choice.explore(playout),
                None => {
                    self.next.push(Choice::new(&playout.position, playout.seat));
                    playout.finish()
                }
            }
        });
        self.visits += 1;
        self.reward += reward;
        reward
    }
}

/// One imagined game.
struct Playout<'a, R> {
    position: Position,
    seat: usize,
    table: [Greed; PLAYERS],
    rng: &'a mut R,
}

impl<R: Rng> Playout<'_, R> {
    fn play(&mut self, own: Option<Cell>) {
        let moves = std::array::from_fn(|seat| {
            if seat == self.seat {
                own
            } else {
                self.table[seat].play(&self.position, seat, self.rng)
            }
        });
        self.position.advance(moves);
    }

    fn finish(&mut self) -> f32 {
        loop {
            if let Some(reward) = self.reward() {
                return reward;
            }
            let own = medium(&self.position, self.seat, self.rng);
            self.play(own);
        }
    }

    /// What the game was worth, once that is settled.
    fn reward(&self) -> Option<f32> {
        let left = self.position.players_in().count();
        match (self.position.is_in(self.seat), left) {
            (true, 1) => Some(1.0),
            (true, _) => self.position.is_over().then_some(0.2),
            (false, 0) => Some(0.2),
            (false, _) => Some(0.0),
        }
    }
}
