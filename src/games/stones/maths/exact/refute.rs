//! Lines of play that show where the formula goes wrong.
//!
//! The formula misjudges a position in one of two ways. If it is won at a zero total, a winning
//! move either keeps the total zero, or leads to a position lost at another total. If it is lost
//! at another total, the formula's move leads to one won at a zero total. Games end, and the
//! formula is right about the end, so some move on the way keeps the total zero.

use serde::{Deserialize, Serialize};

use super::Solver;
use crate::base::budget::{Budget, Meter, Stopped};
use crate::stones::grundy::value_of;
use crate::stones::{Move, NodeId};

/// How many lines are followed side by side in looking for a short one.
const BEAM: usize = 12;

/// What the formula gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FormulaError {
    /// The line's first move wins, but the formula does not count it.
    MissedWin,
    /// The formula counts the line's first move, but it loses.
    FalseWin,
}

/// A line of play in which the true winner makes winning moves and the loser follows the formula.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    pub mistake: FormulaError,
    /// Never empty. Each move is made from where the one before left the stones.
    pub line: Vec<Move>,
    /// The place in `line` of the winning move from a zero total to a zero total: the last.
    pub breaking_move: usize,
    /// The place among that move's steps of one that raises the value.
    pub raising_step: usize,
}

impl Solver {
    /// Shows a first move that the formula misjudges, if there is one. Misère play has no formula.
    pub fn refute(
        &mut self,
        stones: &[NodeId],
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        if self.rules.misere || self.proof(stones).is_some() {
            return Ok(None);
        }
        let meter = &mut budget.meter();
        let is_zero = self.formula(stones).total().is_zero();
        if is_zero && let Some(turn) = self.zero_to_zero(stones, meter)? {
            return Ok(self.refutation(FormulaError::MissedWin, vec![turn]));
        }
        // A false win can be refuted in two moves, and a missed one needs three.
        if !is_zero {
            let turns = self.moves_where(stones, true, false, BEAM, meter)?;
            if !turns.is_empty() {
                return self.follow(stones, FormulaError::FalseWin, turns, meter);
            }
        }
        let turns = self.moves_where(stones, false, true, BEAM, meter)?;
        self.follow(stones, FormulaError::MissedWin, turns, meter)
    }

    /// Shows why the formula misjudges `turn`, a legal move from `stones`, if it does.
    pub fn refute_move(
        &mut self,
        stones: &[NodeId],
        turn: &Move,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        let formula = self.formula(stones);
        let (liked, makes_zero) = (formula.likes(turn), formula.total_after(turn).is_zero());
        if self.rules.misere || liked != self.wins(&turn.applied_to(stones), budget)? {
            return Ok(None);
        }
        let mistake = if liked { FormulaError::FalseWin } else { FormulaError::MissedWin };
        if makes_zero && !liked {
            return Ok(self.refutation(mistake, vec![turn.clone()]));
        }
        self.follow(stones, mistake, vec![turn.clone()], &mut budget.meter())
    }

    /// Plays on from `firsts`, each of which leads to a misjudged position.
    fn follow(
        &mut self,
        stones: &[NodeId],
        mistake: FormulaError,
        firsts: Vec<Move>,
        meter: &mut Meter,
    ) -> Result<Option<Refutation>, Stopped> {
        let mut lines: Vec<_> =
            firsts.into_iter().map(|turn| (turn.applied_to(stones), vec![turn])).collect();
        let mut winner_to_move = mistake == FormulaError::FalseWin;
        while !lines.is_empty() {
            for (stones, line) in lines.iter_mut().filter(|_| winner_to_move) {
                if let Some(turn) = self.zero_to_zero(stones, meter)? {
                    line.push(turn);
                    return Ok(self.refutation(mistake, std::mem::take(line)));
                }
            }
            let each = (BEAM / lines.len()).max(1);
            let mut longer = Vec::new();
            for (stones, line) in &lines {
                let (zero, wins) = (!winner_to_move, winner_to_move);
                for turn in self.moves_where(stones, zero, wins, each, meter)? {
                    longer.push((turn.applied_to(stones), [line.as_slice(), &[turn]].concat()));
                }
            }
            lines = longer;
            winner_to_move = !winner_to_move;
        }
        Ok(None)
    }

    /// A winning move that keeps the zero total of `stones`.
    fn zero_to_zero(
        &mut self,
        stones: &[NodeId],
        meter: &mut Meter,
    ) -> Result<Option<Move>, Stopped> {
        Ok(self.moves_where(stones, true, true, 1, meter)?.pop())
    }

    fn refutation(&self, mistake: FormulaError, line: Vec<Move>) -> Option<Refutation> {
        let value = |node| value_of(&self.values, node);
        let raising_step =
            line.last()?.steps().iter().position(|step| value(step.to) > value(step.from))?;
        Some(Refutation { mistake, breaking_move: line.len() - 1, raising_step, line })
    }
}
