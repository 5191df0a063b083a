//! Where the stones go.

use crate::base::random::SeededRng;
use crate::games::Case;
use crate::games::stones::StonesCase;
use crate::stones::{Grundy, NodeId, grundy_values};
use crate::stress::{Bounds, JudgedProblem, Shape, Size};

/// The most first steps that a case offers. It is enough for a count past 32 bits, and few enough
/// that a right program in a slow language is not taken to hang.
const STEPS: usize = 120_000;

pub struct Placer<'a> {
    board: &'a StonesCase,
    values: Vec<Grundy>,
    /// The nodes that have an edge, or all of them if none has.
    live: Vec<NodeId>,
    /// How many stones of one value cancel.
    cancelling: usize,
    most: usize,
    at_limit: bool,
    may_be_empty: bool,
}

impl<'a> Placer<'a> {
    pub fn new(
        problem: &JudgedProblem,
        bounds: &Bounds,
        size: Size,
        board: &'a StonesCase,
    ) -> Self {
        let dag = board.dag();
        let is_live = |&node: &NodeId| dag.edge_count() == 0 || !dag.successors(node).is_empty();
        let cancelling = problem.rules().limit.get() + 1;
        let most = match size {
            Size::Tiny => cancelling + 1,
            Size::Small => cancelling + 4,
            Size::Medium => 24,
            Size::Large | Size::Limit => bounds.stones,
        };
        Self {
            board,
            values: grundy_values(dag),
            live: dag.nodes().filter(is_live).collect(),
            cancelling,
            most: most.min(bounds.stones),
            at_limit: size == Size::Limit,
            may_be_empty: bounds.empty && problem.can_write(&Case::Stones(board.clone())),
        }
    }

    pub fn place(&self, rng: &mut SeededRng, shape: Shape) -> StonesCase {
        let count = if self.at_limit { self.most } else { rng.within(1..=self.most) };
        let mut stones = match shape {
            _ if self.may_be_empty && !self.at_limit && rng.one_in(20) => Vec::new(),
            Shape::Stacked if self.at_limit => return self.crowd(),
            Shape::Zero => self.cancelled(rng, count),
            Shape::Stacked | Shape::Star => self.stacked(rng, count),
            _ if !self.at_limit && rng.one_in(4) => self.stacked(rng, count),
            _ => (0..count).map(|_| self.anywhere(rng)).collect(),
        };
        // Stones past the allowance rest on a sink.
        let dag = self.board.dag();
        let mut steps = 0;
        for stone in &mut stones {
            let own = dag.successors(*stone).len();
            if steps > 0 && steps + own > STEPS {
                *stone = dag.sinks_first()[0];
            } else {
                steps += own;
            }
        }
        rng.shuffle(&mut stones);
        self.board.with_stones(stones)
    }

    /// As many stones on the busiest node as leave a total that only full moves make zero, which
    /// gives the highest count that the board allows.
    fn crowd(&self) -> StonesCase {
        let dag = self.board.dag();
        let busiest =
            dag.nodes().max_by_key(|&node| dag.successors(node).len()).unwrap_or_default();
        let room = self.most.min(STEPS / dag.successors(busiest).len().max(1));
        let count = ((room + 1) / self.cancelling * self.cancelling).saturating_sub(1).max(1);
        self.board.with_stones(vec![busiest; count])
    }

    fn anywhere(&self, rng: &mut SeededRng) -> NodeId {
        if rng.one_in(4) { NodeId::new(rng.below(self.values.len())) } else { rng.pick(&self.live) }
    }

    fn stacked(&self, rng: &mut SeededRng, count: usize) -> Vec<NodeId> {
        let homes = [self.anywhere(rng), rng.pick(&self.live)];
        (0..count).map(|_| homes[usize::from(!rng.one_in(4))]).collect()
    }

    /// Groups of equal value, each as large as cancels, and the rest on nodes of value 0.
    fn cancelled(&self, rng: &mut SeededRng, count: usize) -> Vec<NodeId> {
        let mut by_value = vec![Vec::new(); self.values.len()];
        for (node, value) in self.board.dag().nodes().zip(&self.values) {
            by_value[value.0 as usize].push(node);
        }
        let mut stones = Vec::new();
        while stones.len() < count {
            let whole = count - stones.len() >= self.cancelling;
            let value = if whole { self.values[rng.pick(&self.live).index()] } else { Grundy(0) };
            let alike = &by_value[value.0 as usize];
            stones.extend((0..if whole { self.cancelling } else { 1 }).map(|_| rng.pick(alike)));
        }
        stones
    }
}
