//! Solves any game from its moves alone, remembering what it finds.

mod graph;
mod key;
mod listing;
mod misere;
mod plays;
mod positions;
mod retrograde;
mod smith;
mod sums;
mod values;

use std::ops::RangeInclusive;

pub use self::graph::Observed;
use self::graph::{Graph, Mark};
pub use self::key::{KeyWriter, Stored, Token};
pub use self::listing::{Listing, Mover, Objective};
use self::misere::Misere;
pub use self::positions::{Id, Positions};
use self::retrograde::Retrograde;
use self::smith::{Smith, Tally};
use self::sums::Ids;
use self::values::{OUTCOMES, Walk};
use super::{Evaluation, Method, Outcome, Part, PositionValue, RuleError, Shortfall, Sum};
use crate::base::budget::{Budget, Stopped};

pub struct Search<M> {
    graph: Graph<M>,
    walk: Walk,
    misere: Misere,
    retrograde: Retrograde,
    smith: Smith,
}

impl<M: Mover> Search<M> {
    pub fn new(mover: M, is_misere: bool, budget: Budget) -> Self {
        Self {
            graph: Graph::new(mover, budget),
            walk: Walk::new(is_misere),
            misere: Misere::default(),
            retrograde: Retrograde::new(is_misere),
            smith: Smith::default(),
        }
    }

    pub fn set_budget(&mut self, budget: Budget) {
        self.graph.budget = budget;
    }

    pub fn mover(&mut self) -> (&mut M, &Budget) {
        (&mut self.graph.mover, &self.graph.budget)
    }

    pub fn observed(&self) -> &Observed {
        &self.graph.observed
    }

    /// The work that it has done, in a script's operations.
    pub fn work(&self) -> u64 {
        self.graph.work
    }

    pub fn evaluation(&mut self, sum: &Sum) -> Result<Evaluation, RuleError> {
        self.with_ids(sum, Self::evaluate)
    }

    /// Gives `add` the value of each of `numbers`, stopping once it has done so much `work`.
    pub fn values(
        &mut self,
        numbers: RangeInclusive<i64>,
        work: u64,
        mut add: impl FnMut(PositionValue),
    ) -> Result<(), RuleError> {
        let enough = self.graph.work + work;
        self.guarded(|this| {
            for number in numbers {
                let id = this.graph.positions.number(number);
                this.graph.catch_up()?;
                this.walk.settle(&mut this.graph, id)?;
                match this.graph.mark(id).value() {
                    Some(value) if this.has_grundy_values() => {
                        add(PositionValue::Grundy(value.into()))
                    }
                    _ => add(this.evaluate(&[id])?.value()),
                }
                if this.graph.work > enough {
                    break;
                }
            }
            Ok(())
        })
    }

    /// Evaluates `sum` if that takes at most `allowance` operations, and nothing else runs out.
    pub fn trial(&mut self, sum: &Sum, allowance: u64) -> Result<Option<Evaluation>, RuleError> {
        self.graph.most_work = self.graph.work + allowance;
        let evaluation = self.evaluation(sum);
        self.graph.most_work = u64::MAX;
        match evaluation {
            Err(RuleError::Unknown(_)) => Ok(self.graph.budget.check().map(|()| None)?),
            other => other.map(Some),
        }
    }

    /// The Grundy value of a sum in normal play, or Smith's value where that is finite.
    pub fn grundy(&mut self, sum: &Sum) -> Result<Option<u64>, RuleError> {
        self.with_ids(sum, |this, ids| {
            let total = this.evaluate(ids)?.total;
            let can_cycle = total.is_none() && this.has_grundy_values();
            if !can_cycle || !this.smith.solve(&mut this.graph, ids)? {
                return Ok(total);
            }
            Ok(this.smith.tally(&this.graph, Tally::default(), &[], ids).finite().map(u64::from))
        })
    }

    /// Whether a sum's value is the XOR of its parts', where play ends.
    pub fn has_grundy_values(&self) -> bool {
        self.graph.objective == Objective::LastMove && !self.walk.is_misere
    }

    /// How many positions it remembers.
    pub fn remembered(&self) -> usize {
        self.graph.marks.len()
    }

    /// One of them, if the search has been through it.
    pub fn settled(&self, place: usize) -> Option<Part> {
        (*self.graph.marks.get(place)? != Mark::UNSEEN).then(|| self.graph.part(place as Id))
    }

    fn with_ids<T>(
        &mut self,
        parts: &[Part],
        work: impl FnOnce(&mut Self, &[Id]) -> Result<T, RuleError>,
    ) -> Result<T, RuleError> {
        let ids: Ids = parts.iter().map(|part| self.graph.positions.part(part)).collect();
        self.guarded(|this| work(this, &ids))
    }

    /// Answers a question. One that is too large leaves nothing in the next's way.
    #[inline]
    fn guarded<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, RuleError>,
    ) -> Result<T, RuleError> {
        use Shortfall::{Line, Positions};
        let answer = self.graph.catch_up().map_err(RuleError::from).and_then(|()| work(self));
        self.graph.observed.has_run_out |= answer.as_ref().is_err_and(RuleError::is_unknown);
        if let Err(RuleError::Unknown(Shortfall::Stopped(Stopped::Memory) | Positions | Line)) =
            answer
        {
            self.graph.forget();
            (self.misere, self.smith) = Default::default();
            self.retrograde = Retrograde::new(self.walk.is_misere);
        }
        answer
    }

    #[inline]
    fn evaluate(&mut self, ids: &[Id]) -> Result<Evaluation, RuleError> {
        if self.graph.objective != Objective::LastMove {
            self.graph.lone(ids)?;
        }
        ids.iter().try_for_each(|&id| self.walk.settle(&mut self.graph, id))?;
        match self.graph.total(ids) {
            Some(total) if self.has_grundy_values() => {
                Ok(Evaluation::of_total(total.into(), Method::Values))
            }
            total => self.evaluate_without_values(ids, total),
        }
    }

    fn evaluate_without_values(
        &mut self,
        ids: &[Id],
        total: Option<u32>,
    ) -> Result<Evaluation, RuleError> {
        let may_add = ids.len() > 1 && self.has_grundy_values();
        let graph = &mut self.graph;
        let (outcome, method) = match (graph.objective, total) {
            (Objective::Points, _) => {
                let score = graph.lone(ids)?.map_or(0, |id| graph.scores[id as usize]);
                return Ok(Evaluation::of_score(score, Method::Minimax));
            }
            (Objective::Result, Some(value)) if !ids.is_empty() => {
                (OUTCOMES[value as usize], Method::Minimax)
            }
            (_, None) if may_add && self.smith.solve(graph, ids)? => {
                let tally = self.smith.tally(graph, Tally::default(), &[], ids);
                (self.smith.outcome(tally), Method::Smith)
            }
            (_, None) => (self.retrograde.solve(graph, ids)?.0, Method::Retrograde),
            _ => (Outcome::win_if(self.misere.wins(graph, ids)?), Method::Search),
        };
        Ok(Evaluation::of_outcome(outcome, method))
    }
}
