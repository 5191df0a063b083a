//! Listing a position's moves, each with what the truth and the formula make of it.

use rustc_hash::FxHashSet;

use super::move_list::{ListEnd, MoveList};
use super::{ListedMove, MoveVerdict};
use crate::base::budget::Budget;
use crate::base::query::Wake;
use crate::games::stones::StonesPosition;
use crate::oracle::BoardOracle;
use crate::stones::{self, Exact, Formula, Move};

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

    /// Judges every move in turn with `oracle`, for when more moves win than a search hands back.
    pub(super) fn list_by_search(
        self,
        mut oracle: BoardOracle,
        budget: Budget,
        wake: &Wake,
    ) -> MoveList {
        MoveList::slow(wake, move |cancel, offer| {
            let (formula, budget) = (self.formula(), budget.with_cancel(cancel));
            let solver = oracle.solver(&self.dag);
            for chosen in stones::all_moves(&self.dag, &self.stones, self.rules.limit) {
                let after = chosen.applied_to(&self.stones);
                let Ok(other_wins) = budget.check().and_then(|()| solver.wins(&after, &budget))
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

    /// The moves that are known to win, and then the others that the formula likes.
    pub(super) fn list_from(self, exact: &Exact, wake: &Wake) -> MoveList {
        let mut known = Vec::new();
        if !exact.moves.is_empty() {
            let formula = self.formula();
            known.extend(
                exact.moves.iter().filter_map(|chosen| self.row(&formula, chosen.clone(), true)),
            );
        }
        if self.rules.misere {
            let ending = exact.stopped.map_or(ListEnd::Whole, |_| ListEnd::CutShort);
            return MoveList::quick(known.into_iter(), ending);
        }
        let verdict = match (&exact.proof, &exact.count) {
            (Some(_), _) => MoveVerdict::Both,
            (None, Some(_)) => MoveVerdict::FormulaOnly,
            (None, None) => MoveVerdict::Unchecked,
        };
        let winning: FxHashSet<Move> = exact.moves.iter().cloned().collect();
        let other =
            move |chosen| (!winning.contains(&chosen)).then_some(ListedMove { chosen, verdict });
        let is_quick = self.formula_is_quick();
        let liked =
            move || stones::formula_moves(self.dag, self.values, &self.stones, self.rules.limit);
        if is_quick {
            return MoveList::quick(
                known.into_iter().chain(liked().filter_map(other)),
                ListEnd::Whole,
            );
        }
        MoveList::slow(wake, move |_, offer| {
            let mut liked = liked();
            let is_spent = known.into_iter().chain(liked.by_ref().filter_map(other)).all(offer);
            if is_spent && liked.is_cut_short() { ListEnd::CutShort } else { ListEnd::Whole }
        })
    }
}
