//! The true winner and the true winning moves.

mod choices;
mod classes;
mod position;
mod race;
mod refute;
mod search;
mod sieve;

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use refute::{FormulaError, Refutation};

use self::choices::Choices;
use self::classes::Classes;
use self::position::Position;
use self::race::Race;
use super::{
    Count, Dag, Formula, Grundy, Move, NodeId, Proof, Rules, formula_moves, grundy_values, proof,
};
use crate::base::budget::{Budget, Meter, Stopped};

/// What is known for certain of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exact {
    /// Whether the player to move wins, if that was settled.
    pub first_wins: Option<bool>,
    /// How many first moves win, if that was settled.
    pub count: Option<Count>,
    /// How many first moves are known to win so far.
    pub at_least: Count,
    /// Some winning moves: all that are known, up to [`Exact::MOST_MOVES`].
    pub moves: Vec<Move>,
    /// Why the formula is right here, if no search was needed.
    pub proof: Option<Proof>,
    /// Why something is left unsettled, if it is.
    pub stopped: Option<Stopped>,
}

impl Exact {
    /// The most moves that are listed.
    pub const MOST_MOVES: usize = 1000;
}

/// Settles positions on one board, by a [`Proof`] where there is one and by search otherwise.
///
/// It remembers what it has settled, so later positions of a game come cheaply, and a call that
/// was stopped goes on from where it was when it is made again.
#[derive(Debug)]
pub struct Solver {
    dag: Arc<Dag>,
    values: Arc<[Grundy]>,
    rules: Rules,
    classes: Classes,
    race: Race,
    /// The count that the last call to `solve` left unfinished.
    unfinished: Option<PartialCount>,
}

/// A count of winning moves, part of the way through a position's choices.
#[derive(Debug)]
struct PartialCount {
    stones: Vec<NodeId>,
    /// At the next choice to judge, unless `is_done`.
    choices: Choices,
    is_done: bool,
    count: Count,
    moves: Vec<Move>,
}

impl Solver {
    /// A solver for `dag` under `rules`. It takes O(nodes + edges).
    pub fn new(dag: Arc<Dag>, rules: Rules) -> Self {
        let (values, classes) = (grundy_values(&dag).into(), Classes::new(&dag));
        let race = Race::new(&classes, rules);
        Self { dag, values, rules, classes, race, unfinished: None }
    }

    /// The same, but with the search alone, or with the sieve alone wherever it fits.
    #[cfg(test)]
    pub(super) fn by_sieve(mut self, by_sieve: bool) -> Self {
        self.race.head_start = if by_sieve { isize::MIN } else { isize::MAX };
        self
    }

    /// Whether the player to move wins from `stones`.
    pub fn wins(&mut self, stones: &[NodeId], budget: &Budget) -> Result<bool, Stopped> {
        if self.proof(stones).is_some() {
            return Ok(!self.formula(stones).total().is_zero());
        }
        self.search_stones(stones, &mut budget.meter())
    }

    /// A winning move from `stones`, if there is one.
    pub fn winning_move(
        &mut self,
        stones: &[NodeId],
        budget: &Budget,
    ) -> Result<Option<Move>, Stopped> {
        if self.proof(stones).is_some() {
            return Ok(self.formula(stones).lowering_move());
        }
        let meter = &mut budget.meter();
        if self.search_stones(stones, meter)? { self.known_win(stones, meter) } else { Ok(None) }
    }

    /// The winner, the count and the winning moves from `stones`, as far as `budget` goes.
    pub fn solve(&mut self, stones: &[NodeId], budget: &Budget) -> Exact {
        if let Some(proof) = self.proof(stones) {
            return self.solve_by(proof, stones, budget);
        }
        let mut exact = Exact::default();
        exact.stopped = self.solve_by_search(stones, &mut exact, &mut budget.meter()).err();
        exact
    }

    /// The board's Grundy values.
    pub fn values(&self) -> &Arc<[Grundy]> {
        &self.values
    }

    fn solve_by(&self, proof: Proof, stones: &[NodeId], budget: &Budget) -> Exact {
        let formula = self.formula(stones);
        let count = formula.count(budget);
        let listed = formula_moves(self.dag.clone(), self.values.clone(), stones, self.rules.limit);
        // A count that used all the time still leaves a moment for the list.
        let grace = budget.cancel_only().with_time(Some(Duration::from_millis(50)));
        let mut moves = Vec::new();
        for turn in listed.take(Exact::MOST_MOVES) {
            moves.push(turn);
            if budget.check().or_else(|_| grace.check()).is_err() {
                break;
            }
        }
        Exact {
            first_wins: Some(!formula.total().is_zero()),
            at_least: count.clone().unwrap_or_else(|_| moves.len().into()),
            stopped: count.as_ref().err().copied(),
            count: count.ok(),
            moves,
            proof: Some(proof),
        }
    }

    fn solve_by_search(
        &mut self,
        stones: &[NodeId],
        exact: &mut Exact,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let wins = self.search_stones(stones, meter)?;
        exact.first_wins = Some(wins);
        if !wins {
            exact.count = Some(Count::ZERO);
            return Ok(());
        }
        let mut tally = match self.unfinished.take().filter(|tally| tally.stones == stones) {
            Some(tally) => tally,
            None => {
                let mut choices = self.choices(stones, meter)?;
                let is_done = !choices.advance();
                let stones = stones.to_vec();
                PartialCount { stones, choices, is_done, count: Count::ZERO, moves: Vec::new() }
            }
        };
        let outcome = self.go_on(&mut tally, meter);
        exact.count = outcome.is_ok().then(|| tally.count.clone());
        (exact.at_least, exact.moves) = (tally.count.clone(), tally.moves.clone());
        if outcome.is_err() {
            self.unfinished = Some(tally);
            if exact.moves.is_empty() {
                // The count has not come to the move that settled the winner.
                exact.moves.extend(self.known_win(stones, meter).ok().flatten());
                exact.at_least = exact.moves.len().into();
            }
        }
        outcome
    }

    fn go_on(&mut self, tally: &mut PartialCount, meter: &mut Meter) -> Result<(), Stopped> {
        while !tally.is_done {
            let position = tally.choices.outcome(&self.classes);
            if !self.race.wins(&self.classes, &position, meter)? {
                tally.count += tally.choices.weight();
                tally.choices.list(&self.dag, &mut tally.moves, Exact::MOST_MOVES);
            }
            tally.is_done = !tally.choices.advance();
            meter.spend(8 + position.stacks().len())?;
        }
        Ok(())
    }

    /// A move to a position that is already known to be lost. The search is at `stones`.
    fn known_win(&self, stones: &[NodeId], meter: &mut Meter) -> Result<Option<Move>, Stopped> {
        let is_lost = |position| self.race.known(&self.classes, &position) == Some(false);
        let lowering = self.formula(stones).lowering_move();
        if let Some(turn) = lowering
            && is_lost(self.classes.position(&turn.applied_to(stones)))
        {
            return Ok(Some(turn));
        }
        let mut choices = self.choices(stones, meter)?;
        let mut moves = Vec::new();
        while moves.is_empty() && choices.advance() {
            let position = choices.outcome(&self.classes);
            meter.spend(4 + position.stacks().len())?;
            if is_lost(position) {
                choices.list(&self.dag, &mut moves, 1);
            }
        }
        Ok(moves.pop())
    }

    /// Up to `most` unlike moves that make the total `zero` or do not, and that win or do not.
    fn moves_where(
        &mut self,
        stones: &[NodeId],
        zero: bool,
        wins: bool,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Move>, Stopped> {
        self.start_from(stones, meter)?;
        let total = self.formula(stones).total();
        let mut choices = self.choices(stones, meter)?;
        let mut moves = Vec::new();
        while moves.len() < most && choices.advance() {
            meter.spend(4)?;
            let after = choices.steps(&self.classes).fold(total, |total, (from, to)| {
                total.after_step(self.classes[from].value, self.classes[to].value)
            });
            if after.is_zero() == zero {
                let position = choices.outcome(&self.classes);
                meter.spend(position.stacks().len())?;
                if self.race.wins(&self.classes, &position, meter)? != wins {
                    let one_more = moves.len() + 1;
                    choices.list(&self.dag, &mut moves, one_more);
                }
            }
        }
        Ok(moves)
    }

    /// Readies the search for `stones` and all that can follow from them.
    fn start_from(&mut self, stones: &[NodeId], meter: &mut Meter) -> Result<Position, Stopped> {
        self.classes.cover(&self.dag, &self.values, stones, meter)?;
        let position = self.classes.position(stones);
        self.race.start_from(&self.classes, position.clone());
        Ok(position)
    }

    fn search_stones(&mut self, stones: &[NodeId], meter: &mut Meter) -> Result<bool, Stopped> {
        let position = self.start_from(stones, meter)?;
        self.race.wins(&self.classes, &position, meter)
    }

    fn choices(&self, stones: &[NodeId], meter: &Meter) -> Result<Choices, Stopped> {
        Choices::new(&self.dag, &self.classes, stones, self.rules.limit, meter)
    }

    fn formula<'a>(&'a self, stones: &'a [NodeId]) -> Formula<'a> {
        Formula::new(&self.dag, &self.values, stones, self.rules.limit)
    }

    fn proof(&self, stones: &[NodeId]) -> Option<Proof> {
        proof(&self.dag, &self.values, stones, self.rules)
    }
}
