//! Monte Carlo tree search over one player's moves. The others are not searched but imitated.

use rand::{Rng, RngExt};

use super::super::board::{CELLS, Cell, CellSet};
use super::super::dice::Dice;
use super::super::position::Position;
use super::habits::Habits;
use super::playout::{Playout, Style};
use crate::engine::Tally;

/// After a part of its budget, the search stops once one move has had this share of it.
const CLEAR_FAVOURITE: f32 = 0.7;
const LEAST_PART: usize = 16;

/// Against chance, what happens much later hardly depends on this move, and would only blur it.
const WEIGHING: Style =
    Style { rounds: 10, trust: 0.85, shared_first: 0.1, curiosity: 0.35, searched_after: 10 };
/// Predictable players can be led into a trap from far away.
const PLANNING: Style =
    Style { rounds: 20, trust: 1.0, curiosity: 0.6, searched_after: 1, ..WEIGHING };

fn style_for(now: &Position, seat: usize, habits: &Habits) -> Style {
    let mut rivals = now.players_in().filter(|&other| other != seat);
    if rivals.all(|rival| habits.is_predictable(rival)) { PLANNING } else { WEIGHING }
}

/// Plays games from `now` for up to `budget` rounds in all, and gives the move tried most.
pub fn best_move(
    now: &Position,
    seat: usize,
    habits: &Habits,
    budget: usize,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let (mut root, seed) = (Turn::new(Situation::of(now, seat)), rng.random());
    let (style, mut spent, mut is_clear) = (style_for(now, seat, habits), 0, false);
    while spent < if is_clear { budget / LEAST_PART } else { budget } {
        let games = root.visits as f32;
        let branch = root.most_promising(style.curiosity)?;
        // Every move meets the same run of luck, so that less of a difference is chance.
        let luck = Dice::roll(seed, branch.visits.into());
        let mut playout = Playout::new(now, seat, habits, luck, style);
        branch.explore(&mut playout);
        spent += (playout.position.round - now.round) as usize;
        is_clear = branch.visits as f32 > CLEAR_FAVOURITE * games;
    }
    root.branches.iter().max_by_key(|branch| branch.visits)?.cell
}

/// Spends all of `budget` on one move, and tallies each whole game's chance of an outright win.
pub fn wins_after(
    cell: Cell,
    now: &Position,
    seat: usize,
    habits: &Habits,
    budget: usize,
    rng: &mut impl Rng,
) -> Tally {
    let (mut branch, mut wins) = (Branch::new(Some(cell)), Tally::default());
    let style = Style {
        rounds: CELLS as u32,
        trust: 1.0,
        shared_first: 0.0,
        ..style_for(now, seat, habits)
    };
    let mut spent = 0;
    while spent < budget {
        let mut playout = Playout::new(now, seat, habits, Dice(rng.random()), style);
        wins.add(branch.explore(&mut playout).into(), 1);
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
    arrivals: u32,
    /// The arrivals at which it was searched.
    visits: u32,
    /// Empty until the turn is first explored, which most never are.
    branches: Vec<Branch>,
}

impl Turn {
    fn new(situation: Situation) -> Turn {
        Turn { situation, arrivals: 0, visits: 0, branches: Vec::new() }
    }

    fn most_promising(&mut self, curiosity: f32) -> Option<&mut Branch> {
        if self.branches.is_empty() {
            let moves = self.situation.moves;
            let pass = moves.is_empty().then_some(None);
            self.branches = moves.into_iter().map(Some).chain(pass).map(Branch::new).collect();
        }
        self.visits += 1;
        let doubt = curiosity * (self.visits as f32).ln().sqrt();
        let rated = self.branches.iter_mut().map(|branch| (branch.promise(doubt), branch));
        rated.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, branch)| branch)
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

    /// Plays the game on, learns from it, and gives its worth.
    fn explore(&mut self, playout: &mut Playout) -> f32 {
        let reward = playout.play(self.cell).worth(|| self.explore_next_turn(playout));
        self.visits += 1;
        self.rewards += reward;
        reward
    }

    fn explore_next_turn(&mut self, playout: &mut Playout) -> f32 {
        let situation = Situation::of(&playout.position, playout.seat);
        let Some(turn) = self.next.iter_mut().find(|turn| turn.situation == situation) else {
            self.next.push(Turn::new(situation));
            return playout.finish();
        };
        turn.arrivals += 1;
        if turn.arrivals < playout.style.searched_after {
            return playout.finish();
        }
        turn.most_promising(playout.style.curiosity).map_or(0.0, |branch| branch.explore(playout))
    }
}
