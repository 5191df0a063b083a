//! Solves any game from its moves alone, remembering what it finds.

mod graph;
mod key;
mod misere;
mod retrograde;
mod values;

use std::time::Instant;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

pub use self::graph::Mover;
use self::graph::{Graph, Id, Mark, each_option};
pub use self::key::{Key, Listing, decode};
use self::misere::Misere;
use self::retrograde::{Ending, Retrograde};
use super::{
    Evaluation, Method, Outcome, Part, Play, Plays, PositionValue, RuleError, Shortfall, Sum,
};
use crate::base::budget::{Budget, Stopped};

/// The parts of a sum.
type Ids = SmallVec<[Id; 4]>;

/// About what it costs to remember a sum.
fn bytes_of(parts: &Ids) -> usize {
    72 + if parts.spilled() { 4 * parts.capacity() + 16 } else { 0 }
}

fn replaced(sum: &[Id], part: usize, option: &[Id]) -> Ids {
    sum[..part].iter().chain(option).chain(&sum[part + 1..]).copied().collect()
}

pub struct Search<M> {
    graph: Graph<M>,
    is_misere: bool,
    misere: Misere,
    retrograde: Retrograde,
}

impl<M: Mover> Search<M> {
    pub fn new(mover: M, is_misere: bool, budget: Budget) -> Self {
        let (graph, retrograde) = (Graph::new(mover, budget), Retrograde::new(is_misere));
        Self { graph, is_misere, misere: Misere::default(), retrograde }
    }

    pub fn set_budget(&mut self, budget: Budget) {
        self.graph.budget = budget;
    }

    pub fn mover(&mut self) -> (&mut M, &Budget) {
        (&mut self.graph.mover, &self.graph.budget)
    }

    /// The distinct options of `part`, in the rule's order.
    pub fn options(&mut self, part: &Part) -> Result<Vec<Sum>, RuleError> {
        self.with_ids(std::slice::from_ref(part), |this, ids| {
            Ok(this.distinct(ids[0])?.iter().map(|option| this.graph.sum(option)).collect())
        })
    }

    pub fn evaluation(&mut self, sum: &Sum) -> Result<Evaluation, RuleError> {
        self.with_ids(sum, Self::rule_on)
    }

    /// Adds the worth of each of `sums` to `out`, stopping after the first once it is `until`.
    pub fn values(
        &mut self,
        sums: &[Sum],
        until: Instant,
        out: &mut Vec<PositionValue>,
    ) -> Result<(), RuleError> {
        let parts: Vec<Part> = sums.iter().flat_map(|sum| sum.iter().cloned()).collect();
        self.with_ids(&parts, |this, mut ids| {
            // Settled together, so that the rule is told what comes next.
            let settled = if M::ALWAYS_ENDS { Ok(()) } else { this.graph.settle(ids, Some(until)) };
            for (done, sum) in sums.iter().enumerate() {
                let own = ids.split_off(..sum.len()).unwrap_or_default();
                if own.iter().any(|&id| this.graph.mark(id) == Mark::Unseen) {
                    settled.clone()?;
                }
                let is_known = !this.is_misere && this.graph.total(own).is_some();
                if !is_known && done > 0 && Instant::now() >= until {
                    break;
                }
                out.push(this.rule_on(own)?.value());
            }
            settled
        })
    }

    pub fn winning_plays(&mut self, sum: &Sum, most: usize) -> Result<Plays, RuleError> {
        self.with_ids(sum, |this, ids| {
            let mut list = Vec::new();
            let mut is_whole = true;
            if this.rule_on(ids)?.outcome == Outcome::Win {
                this.each_play(ids, |this, (outcome, _), part, option| {
                    is_whole = outcome != Outcome::Lose || list.len() < most;
                    if outcome == Outcome::Lose && is_whole {
                        list.push(Play { part, becomes: this.graph.sum(option) });
                    }
                    is_whole
                })?;
            }
            Ok(Plays { list, is_whole })
        })
    }

    /// The quickest win, else a draw, else the slowest loss, as far as lengths are known.
    pub fn best_play(&mut self, sum: &Sum) -> Result<Option<Play>, RuleError> {
        self.with_ids(sum, |this, ids| {
            let evaluation = this.rule_on(ids)?;
            let can_cycle = evaluation.method == Method::Retrograde;
            let mut best = None;
            this.each_play(ids, |this, (outcome, distance), part, option| {
                // Distances leave out the moves that only put back a total which the opponent has
                // raised. Taking those first among equals uses up the parts that always end.
                let is_loopy = this.graph.mark(ids[part]) == Mark::Loopy;
                let cost = match outcome {
                    Outcome::Lose => (0, distance, is_loopy),
                    Outcome::Draw => (1, 0, false),
                    Outcome::Win => (2, !distance, false),
                };
                if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                    best = Some((cost, Play { part, becomes: this.graph.sum(option) }));
                }
                can_cycle || (evaluation.outcome == Outcome::Win && outcome != Outcome::Lose)
            })?;
            Ok(best.map(|(_, play)| play))
        })
    }

    /// Answers a question about `parts`. One that is too large leaves nothing in the next's way.
    fn with_ids<T>(
        &mut self,
        parts: &[Part],
        work: impl FnOnce(&mut Self, &[Id]) -> Result<T, RuleError>,
    ) -> Result<T, RuleError> {
        use Shortfall::{Line, Positions};
        let answer = self.graph.ids(parts).and_then(|ids| work(self, &ids));
        if let Err(RuleError::Unknown(Shortfall::Stopped(Stopped::Memory) | Positions | Line)) =
            answer
        {
            self.graph.forget();
            (self.misere, self.retrograde) = (Misere::default(), Retrograde::new(self.is_misere));
        }
        answer
    }

    fn rule_on(&mut self, ids: &[Id]) -> Result<Evaluation, RuleError> {
        if !(self.is_misere && M::ALWAYS_ENDS) {
            self.graph.settle(ids, None)?;
        }
        Ok(match self.graph.total(ids) {
            None if !M::ALWAYS_ENDS => Evaluation::of_outcome(
                self.retrograde.solve(&mut self.graph, ids)?.0,
                Method::Retrograde,
            ),
            Some(total) if !self.is_misere => Evaluation::of_total(total.into(), Method::Values),
            _ => {
                let wins = self.misere.wins(&mut self.graph, ids)?;
                Evaluation::of_outcome(Outcome::win_if(wins), Method::Search)
            }
        })
    }

    /// Shows `visit` each move of a solved sum, and how it ends for the opponent, while it says yes.
    fn each_play(
        &mut self,
        ids: &[Id],
        mut visit: impl FnMut(&Self, Ending, usize, &[Id]) -> bool,
    ) -> Result<(), RuleError> {
        let evaluation = self.rule_on(ids)?;
        for (part, &id) in ids.iter().enumerate() {
            for option in self.distinct(id)? {
                self.graph.spend(0)?;
                let change = self.graph.total(&option).zip(self.graph.total(&[id]));
                let ending = if let Some((total, (new, old))) = evaluation.total.zip(change) {
                    (Outcome::win_if(total != u64::from(new ^ old)), 0)
                } else if evaluation.method == Method::Retrograde {
                    self.retrograde.solve(&mut self.graph, &replaced(ids, part, &option))?
                } else {
                    (self.rule_on(&replaced(ids, part, &option))?.outcome, 0)
                };
                if !visit(self, ending, part, &option) {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn distinct(&mut self, id: Id) -> Result<Vec<Ids>, RuleError> {
        let (mut options, mut seen) = (Vec::new(), FxHashSet::default());
        self.graph.expand(id, &[], &mut options)?;
        let is_new = |option: &Ids| {
            let mut sorted = option.clone();
            sorted.sort_unstable();
            seen.insert(sorted)
        };
        Ok(each_option(&options).map(Ids::from).filter(is_new).collect())
    }
}
