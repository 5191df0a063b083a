//! One board, and the true worth of each move on it.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::Measure;
use crate::base::budget::{Budget, Stopped};
use crate::stones::{Dag, Formula, Move, NodeId, Rules, Solver, all_moves};

/// A survey lists moves one by one, so it is given up at this many moves times stones.
const EFFORT: usize = 500_000;

/// One of the distinct positions that the player can move to.
pub struct SurveyedMove {
    /// One of the moves that lead there.
    pub turn: Move,
    /// How many do.
    pub moves: usize,
    pub wins: bool,
    /// Whether the formula says that it wins.
    pub liked: bool,
}

/// Every choice in a position.
pub struct MoveSurvey(pub Vec<SurveyedMove>);

impl MoveSurvey {
    /// The choices from `stones`, unless there are too many to list. `solver` is for `dag` and `rules`.
    pub fn new(
        solver: &mut Solver,
        dag: &Dag,
        rules: Rules,
        stones: &[NodeId],
        budget: &Budget,
    ) -> Result<Option<Self>, Stopped> {
        let values = solver.values().clone();
        let formula = Formula::new(dag, &values, stones, rules.limit);
        let mut places: FxHashMap<Vec<NodeId>, usize> = FxHashMap::default();
        let mut choices: Vec<SurveyedMove> = Vec::new();
        for (listed, turn) in all_moves(dag, stones, rules.limit).enumerate() {
            if listed * stones.len() > EFFORT {
                return Ok(None);
            }
            let mut position = turn.applied_to(stones);
            position.sort_unstable();
            match places.entry(position) {
                Entry::Occupied(place) => choices[*place.get()].moves += 1,
                Entry::Vacant(place) => {
                    budget.check()?;
                    let wins = !solver.wins(place.key(), budget)?;
                    let liked = !rules.misere && formula.likes(&turn);
                    place.insert(choices.len());
                    choices.push(SurveyedMove { turn, moves: 1, wins, liked });
                }
            }
        }
        Ok(Some(Self(choices)))
    }

    pub fn moves(&self) -> usize {
        self.0.iter().map(|choice| choice.moves).sum()
    }

    pub fn winning(&self) -> usize {
        self.0.iter().filter(|choice| choice.wins).count()
    }

    pub fn measure(&self) -> Measure {
        Measure::Positions { right: self.winning(), all: self.0.len() }
    }

    /// The game can be won, and the formula likes some moves, but all of those lose.
    pub fn is_trap(&self) -> bool {
        let liked = || self.0.iter().filter(|choice| choice.liked);
        self.winning() > 0 && liked().next().is_some() && liked().all(|choice| !choice.wins)
    }

    pub fn formula_is_right(&self) -> bool {
        self.0.iter().all(|choice| choice.liked == choice.wins)
    }
}
