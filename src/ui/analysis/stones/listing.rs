//! Listing a position's moves, each with what the truth and the formula make of it.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::base::budget::Budget;
use crate::base::query::Worker;
use crate::games::stones::StonesPosition;
use crate::oracle::SharedBoardOracle;
use crate::stones::{self, Exact, Formula, Move};

/// What the truth and the formula make of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveVerdict {
    Both,
    /// The formula likes it, and it loses.
    FormulaOnly,
    /// It wins, and the formula misses it.
    Missed,
    /// The formula likes it, and the truth is not known.
    Unchecked,
    /// It wins a misère game, of which the formula says nothing.
    NoFormula,
}

impl MoveVerdict {
    /// Whether the move is known to win.
    pub fn wins(self) -> bool {
        matches!(self, Self::Both | Self::Missed | Self::NoFormula)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedMove {
    pub chosen: Move,
    pub verdict: MoveVerdict,
}

/// Whether a list that has no more rows has them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListEnd {
    #[default]
    Whole,
    CutShort,
}

/// Where a list's rows come from. It gives the same ones each time that it is run.
#[derive(Clone, Serialize, Deserialize)]
pub enum Listing {
    /// Judges every move in turn, for when more moves win than a search hands back.
    BySearch(StonesPosition, SharedBoardOracle, Budget),
    /// The moves that are known to win, and then the others that the formula likes.
    Known(StonesPosition, Exact),
}

impl Listing {
    /// Whether its rows come quickly enough to be made in a frame.
    pub fn is_quick(&self) -> bool {
        matches!(self, Self::Known(it, _) if it.rules.misere || it.formula_is_quick())
    }

    /// Offers each row, until told that none is wanted.
    pub fn run<T>(&self, worker: &Worker<T>, mut offer: impl FnMut(ListedMove) -> bool) -> ListEnd {
        match self {
            Self::BySearch(position, oracle, budget) => {
                position.list_by_search(oracle, &worker.budget(budget.clone()), &mut offer)
            }
            Self::Known(position, exact) => position.list_from(exact, &mut offer),
        }
    }
}

impl StonesPosition {
    /// The row for a move whose outcome is known, unless it neither wins nor is liked.
    fn row(&self, formula: &Formula, chosen: Move, wins: bool) -> Option<ListedMove> {
        let verdict = match (wins, formula.likes(&chosen)) {
            _ if self.rules.misere => wins.then_some(MoveVerdict::NoFormula)?,
            (true, true) => MoveVerdict::Both,
            (true, false) => MoveVerdict::Missed,
            (false, liked) => liked.then_some(MoveVerdict::FormulaOnly)?,
        };
        Some(ListedMove { chosen, verdict })
    }

    fn list_by_search(
        &self,
        oracle: &SharedBoardOracle,
        budget: &Budget,
        offer: &mut dyn FnMut(ListedMove) -> bool,
    ) -> ListEnd {
        let formula = self.formula();
        oracle.with_solver(&self.dag, self.rules, |solver| {
            for chosen in stones::all_moves(&self.dag, &self.stones, self.rules.limit) {
                let after = chosen.applied_to(&self.stones);
                let Ok(other_wins) = budget.check().and_then(|()| solver.wins(&after, budget))
                else {
                    return ListEnd::CutShort;
                };
                if self.row(&formula, chosen, !other_wins).is_some_and(|row| !offer(row)) {
                    break;
                }
            }
            ListEnd::Whole
        })
    }

    fn list_from(&self, exact: &Exact, offer: &mut dyn FnMut(ListedMove) -> bool) -> ListEnd {
        if !exact.moves.is_empty() {
            let formula = self.formula();
            let known = exact.moves.iter();
            if !known.filter_map(|it| self.row(&formula, it.clone(), true)).all(&mut *offer) {
                return ListEnd::Whole;
            }
        }
        if self.rules.misere {
            return exact.stopped.map_or(ListEnd::Whole, |_| ListEnd::CutShort);
        }
        let verdict = match (&exact.proof, &exact.count) {
            (Some(_), _) => MoveVerdict::Both,
            (None, Some(_)) => MoveVerdict::FormulaOnly,
            (None, None) => MoveVerdict::Unchecked,
        };
        let winning: FxHashSet<&Move> = exact.moves.iter().collect();
        let (dag, values) = (self.dag.clone(), self.values.clone());
        let mut liked = stones::formula_moves(dag, values, &self.stones, self.rules.limit);
        let others = liked.by_ref().filter(|chosen| !winning.contains(chosen));
        let is_spent = others.map(|chosen| ListedMove { chosen, verdict }).all(offer);
        if is_spent && liked.is_cut_short() { ListEnd::CutShort } else { ListEnd::Whole }
    }
}
