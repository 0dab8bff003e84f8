//! Monte Carlo tree search over one player's moves. The others are not searched but imitated.

use rand::Rng;

use super::super::board::{Cell, CellSet};
use super::super::position::{PLAYERS, Position};
use super::any_of;
use super::habits::{Greed, Habits};
use super::instinct::cunning_moves;
use crate::engine::Tally;

/// How much a move that was seldom tried is favoured over one that has done well.
const CURIOSITY: f32 = 0.6;

/// What a shared first place is worth, when a win is 1 and any other place 0.
const SHARED_FIRST: f32 = 0.1;

/// Plays games out from `now` until `budget` rounds are spent, and gives the move tried most.
pub fn best_move(
    now: &Position,
    seat: usize,
    habits: &Habits,
    budget: usize,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let mut root = Turn::new(Situation::of(now, seat));
    let mut spent = 0;
    while spent < budget {
        let mut playout = Playout { position: *now, seat, table: habits.draw(rng), rng };
        root.explore(&mut playout);
        spent += (playout.position.round - now.round) as usize;
    }
    root.branches.iter().max_by_key(|branch| branch.visits)?.cell
}

/// Spends all of `budget` on one move, and counts which of its games are won outright.
pub fn wins_after(
    cell: Cell,
    now: &Position,
    seat: usize,
    habits: &Habits,
    budget: usize,
    rng: &mut impl Rng,
) -> Tally {
    let (mut branch, mut wins) = (Branch::new(Some(cell)), Tally::default());
    let mut spent = 0;
    while spent < budget {
        let mut playout = Playout { position: *now, seat, table: habits.draw(rng), rng };
        let is_won = branch.explore(&mut playout) > SHARED_FIRST;
        wins.add(is_won.into(), 1);
        spent += (playout.position.round - now.round) as usize;
    }
    wins
}

/// What the tree tells positions apart by. Three opponents have a hundred ways to play a round,
/// and a tree that kept each apart would never get deep.
#[derive(Clone, Copy, PartialEq)]
struct Situation {
    moves: CellSet,
    players: usize,
}

impl Situation {
    fn of(position: &Position, seat: usize) -> Situation {
        Situation { moves: position.moves(seat), players: position.players_in().count() }
    }
}

/// A turn of the searching player.
struct Turn {
    situation: Situation,
    visits: u32,
    /// Empty until the turn is first explored, which most never are.
    branches: Vec<Branch>,
}

impl Turn {
    fn new(situation: Situation) -> Turn {
        Turn { situation, visits: 0, branches: Vec::new() }
    }

    /// Plays the game to its end, learns from it, and gives its reward.
    fn explore(&mut self, playout: &mut Playout<impl Rng>) -> f32 {
        if self.branches.is_empty() {
            let moves = self.situation.moves;
            let pass = moves.is_empty().then_some(None);
            self.branches = moves.into_iter().map(Some).chain(pass).map(Branch::new).collect();
        }
        self.visits += 1;
        let doubt = CURIOSITY * (self.visits as f32).ln().sqrt();
        let rated = self.branches.iter_mut().map(|branch| (branch.promise(doubt), branch));
        let best = rated.max_by(|(a, _), (b, _)| a.total_cmp(b));
        best.map_or(0.0, |(_, branch)| branch.explore(playout))
    }
}

/// One move of a turn, and the turns that have come of it.
struct Branch {
    /// `None` is a pass.
    cell: Option<Cell>,
    visits: u32,
    rewards: f32,
    next: Vec<Turn>,
}

impl Branch {
    fn new(cell: Option<Cell>) -> Branch {
        Branch { cell, visits: 0, rewards: 0.0, next: Vec::new() }
    }

    /// The mean reward with the benefit of the doubt (UCB1).
    fn promise(&self, doubt: f32) -> f32 {
        let visits = self.visits as f32;
        if self.visits == 0 { f32::INFINITY } else { self.rewards / visits + doubt / visits.sqrt() }
    }

    fn explore(&mut self, playout: &mut Playout<impl Rng>) -> f32 {
        playout.play(self.cell);
        let reward = playout.reward().unwrap_or_else(|| self.explore_next_turn(playout));
        self.visits += 1;
        self.rewards += reward;
        reward
    }

    fn explore_next_turn(&mut self, playout: &mut Playout<impl Rng>) -> f32 {
        let situation = Situation::of(&playout.position, playout.seat);
        if let Some(turn) = self.next.iter_mut().find(|turn| turn.situation == situation) {
            return turn.explore(playout);
        }
        self.next.push(Turn::new(situation));
        playout.finish()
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
    fn play(&mut self, own_move: Option<Cell>) {
        let mut moves = [own_move; PLAYERS];
        for other in (0..PLAYERS).filter(|&other| other != self.seat) {
            moves[other] = self.table[other].play(&self.position, other, self.rng);
        }
        self.position.advance(moves);
    }

    /// Plays on by instinct, and gives the reward.
    fn finish(&mut self) -> f32 {
        loop {
            let own_move = any_of(cunning_moves(&self.position, self.seat), self.rng);
            self.play(own_move);
            if let Some(reward) = self.reward() {
                return reward;
            }
        }
    }

    /// What the game was worth, once that is settled.
    fn reward(&self) -> Option<f32> {
        match (self.position.is_in(self.seat), self.position.players_in().count()) {
            (true, 1) => Some(1.0),
            (true, _) => self.position.is_over().then_some(SHARED_FIRST),
            (false, 0) => Some(SHARED_FIRST),
            (false, _) => Some(0.0),
        }
    }
}
