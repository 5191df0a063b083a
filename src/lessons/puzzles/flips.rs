//! The search for sets of edits that make the second player win.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Tweak, Tweaks};
use crate::base::budget::{Budget, Stopped};
use crate::games::stones::Board;
use crate::lessons::puzzles::report::MOST_ANSWERS;
use crate::oracle::BoardOracle;
use crate::scenario::TweakKind;
use crate::stones::{Dag, NodeId, Rules};

/// The search gives up after this many sets of edits, and at sets larger than this.
const MOST_SETS: usize = 200_000;
const LARGEST_SET: usize = 12;

/// What a search of the sets of edits found.
#[derive(Debug, Default)]
pub struct FlipsFound {
    /// The size of a smallest set that works, even if it is past the budget.
    pub least: Option<usize>,
    /// The first of the sets within the budget that work.
    pub listed: Vec<Tweaks>,
    /// Of the sets within the budget, how many were tried and how many work.
    pub tried: usize,
    pub working: usize,
    /// Whether every set within the budget was tried.
    pub is_complete: bool,
}

/// Tries every set of up to `edits` edits, smallest first, and larger ones while none works.
pub fn search(
    board: &Board,
    rules: Rules,
    edits: u32,
    allow: &BTreeSet<TweakKind>,
    budget: &Budget,
) -> FlipsFound {
    let mut found = FlipsFound::default();
    // With more than these, the search gives up before it is through them.
    let singles = Tweak::all(board, allow).take(MOST_SETS).collect();
    let (oracle, dag) = (BoardOracle::new(rules), Some(board.dag().clone()));
    let (chosen, dag_is_for) = Default::default();
    let mut search =
        FlipSearch { board, oracle, budget, singles, chosen, dag, dag_is_for, visited: 0 };
    for size in 0..=LARGEST_SET {
        let is_within = size <= edits as usize;
        if !is_within && found.least.is_some() {
            break;
        }
        let visited = search.visited;
        let outcome = search.extend(0, size, &mut |tweaks, works| {
            found.least = found.least.or(works.then_some(size));
            if is_within && size > 0 {
                found.tried += 1;
                found.working += usize::from(works);
                found
                    .listed
                    .extend((works && found.working <= MOST_ANSWERS).then(|| tweaks.clone()));
            }
        });
        if outcome.is_err() {
            break;
        }
        let ran_out = visited == search.visited;
        found.is_complete |= ran_out || size == edits as usize;
        if ran_out {
            break;
        }
    }
    found
}

struct FlipSearch<'a> {
    board: &'a Board,
    oracle: BoardOracle,
    budget: &'a Budget,
    singles: Vec<Tweak>,
    chosen: Tweaks,
    /// The board with the edits of edges in `dag_is_for`; `None` if they close a cycle.
    dag: Option<Arc<Dag>>,
    dag_is_for: Vec<Tweak>,
    visited: usize,
}

impl FlipSearch<'_> {
    /// Reports each set that is `chosen` and `more` of the singles from place `first` on.
    fn extend(
        &mut self,
        first: usize,
        more: usize,
        report: &mut impl FnMut(&Tweaks, bool),
    ) -> Result<(), Stopped> {
        self.budget.check()?;
        if more == 0 {
            return self.judge(report);
        }
        for at in first..self.singles.len() {
            if self.chosen.admits(self.singles[at], self.board).is_ok() {
                self.chosen.0.push(self.singles[at]);
                self.extend(at, more - 1, report)?;
                self.chosen.0.pop();
            }
        }
        Ok(())
    }

    fn judge(&mut self, report: &mut impl FnMut(&Tweaks, bool)) -> Result<(), Stopped> {
        self.visited += 1;
        if self.visited > MOST_SETS {
            return Err(Stopped::Time);
        }
        let of_edges = self.chosen.0.partition_point(|&it| it < Tweak::RemoveStone(NodeId(0)));
        if self.chosen.0[..of_edges] != self.dag_is_for {
            self.dag_is_for = self.chosen.0[..of_edges].to_vec();
            let edges = self.chosen.edges(self.board);
            let pairs = edges.iter().map(|edge| (edge.from, edge.to));
            self.dag = Dag::of(self.board.node_count(), pairs).ok().map(Arc::new);
        }
        if let Some(solver) = self.dag.as_ref().map(|dag| self.oracle.solver(dag)) {
            report(&self.chosen, !solver.wins(&self.chosen.stones(self.board), self.budget)?);
        }
        Ok(())
    }
}
