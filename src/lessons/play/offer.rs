//! What a player is told of a rule's position: its moves, and what they and its parts are worth.

use serde::{Deserialize, Serialize};

use super::Outcome;
use super::rule::{RuleGame, RuleMove, distinct, sum_words};
use crate::base::budget::Budget;
use crate::games::rule::{PositionValue, RuleError, RuleSolver, Sum};

/// No more moves than this are offered at once, and no more parts are given their value.
const MOST_OFFERED: usize = 200;
/// However many parts there are, each that is listed has this many moves.
const LEAST_EACH: usize = 8;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OfferRequest {
    /// Picks out some moves: by what they leave, or as `9 > 3 5` by their part too.
    pub typed: String,
    pub values: bool,
    pub verdicts: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OfferedMove {
    pub turn: RuleMove,
    /// What it brings its player, if that was asked and is known.
    pub outcome: Option<Outcome>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct MoveOffer {
    /// By part. Of equal parts, only the first is listed.
    pub moves: Vec<OfferedMove>,
    pub has_more: bool,
    /// Of the first parts, each taken alone.
    pub values: Vec<PositionValue>,
    pub winning: Option<WinningMoves>,
}

#[derive(Serialize, Deserialize)]
pub struct WinningMoves {
    pub list: Vec<RuleMove>,
    pub is_whole: bool,
}

impl RuleGame {
    pub fn offer(&self, request: &OfferRequest, budget: &Budget) -> Result<MoveOffer, RuleError> {
        self.ask(budget, |solver, sum| self.offer_in(solver, sum, request))
    }

    /// The moves are listed first, so they are there even if the rest runs out of budget.
    pub(super) fn offer_in(
        &self,
        solver: &mut RuleSolver,
        sum: &Sum,
        request: &OfferRequest,
    ) -> Result<MoveOffer, RuleError> {
        let mut offer = self.listed(solver, sum, &request.typed)?;
        let parts = sum.iter().take(if request.values { MOST_OFFERED } else { 0 });
        offer.values = parts.map_while(|part| solver.value(&part.clone().into()).ok()).collect();
        if request.verdicts {
            offer.winning = self.winning(solver, sum).ok();
        }
        for offered in offer.moves.iter_mut().filter(|_| offer.winning.is_some()) {
            offered.outcome = self.outcome_of(solver, sum, &offered.turn).ok();
        }
        Ok(offer)
    }

    fn listed(
        &self,
        solver: &mut RuleSolver,
        sum: &Sum,
        typed: &str,
    ) -> Result<MoveOffer, RuleError> {
        let (was, left) = typed.split_once(['>', '→']).unwrap_or(("", typed));
        let (was, left) = (was.trim_end_matches('-').trim(), left.trim());
        let parts: Vec<_> =
            distinct(sum).filter(|&at| was.is_empty() || sum_words(&sum[at..=at]) == was).collect();
        let each = (MOST_OFFERED / parts.len().max(1)).max(LEAST_EACH);
        let heaps = left.split([' ', '+']).filter(|word| !word.is_empty());
        let heaps: Option<Vec<u64>> = heaps.map(|it| it.replace(',', "").parse().ok()).collect();
        let mut offer = MoveOffer::default();
        for part in parts {
            if offer.moves.len() >= MOST_OFFERED {
                offer.has_more = true;
                break;
            }
            // A large heap has too many options to go through.
            let mut moves: Vec<_> = if self.heap_rule().is_some() && !left.is_empty() {
                heaps.as_ref().and_then(|heaps| self.leaving(part, heaps)).into_iter().collect()
            } else {
                let fits = |turn: &RuleMove| left.is_empty() || turn.result_words().contains(left);
                self.moves_in(solver, sum, part)?.filter(fits).take(each + 1).collect()
            };
            offer.has_more |= moves.len() > each;
            moves.truncate(each);
            offer.moves.extend(moves.into_iter().map(|turn| OfferedMove { turn, outcome: None }));
        }
        Ok(offer)
    }

    fn winning(&self, solver: &mut RuleSolver, sum: &Sum) -> Result<WinningMoves, RuleError> {
        if !solver.is_for_points() || sum.is_empty() {
            let plays = solver.winning_plays(sum, MOST_OFFERED)?;
            let list = plays.list.into_iter().map(|play| RuleMove::new(sum, play)).collect();
            return Ok(WinningMoves { list, is_whole: plays.is_whole });
        }
        // The solver knows nothing of the points that have been scored.
        let mut list = Vec::new();
        for turn in self.moves_in(solver, sum, 0)? {
            if self.outcome_of(solver, sum, &turn)? == Outcome::Win {
                list.push(turn);
            }
        }
        let is_whole = list.len() <= MOST_OFFERED;
        list.truncate(MOST_OFFERED);
        Ok(WinningMoves { list, is_whole })
    }
}
