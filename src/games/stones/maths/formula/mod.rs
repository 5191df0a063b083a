//! The published formula: Moore's rule, applied to Grundy values.

mod count;
mod edges;
mod list;
mod moore;
mod tables;

#[cfg(test)]
pub(super) use self::list::FormulaMoves;
pub use list::formula_moves;

use super::grundy::value_of;
use super::stacks::Stacks;
use super::total::Columns;
use super::{Dag, Grundy, Move, MoveLimit, NodeId, Total};
use crate::base::budget::{Meter, Stopped};

/// Edges, each as a node and a place among its successors.
type Edges = Vec<(NodeId, usize)>;

/// What the formula says of a position: that the mover loses exactly when the total is zero.
///
/// That is false on many boards. [`Solver`](super::Solver) has the truth.
#[derive(Clone, Copy, Debug)]
pub struct Formula<'a> {
    dag: &'a Dag,
    values: &'a [Grundy],
    stones: &'a [NodeId],
    limit: MoveLimit,
    total: Total,
}

/// The steps of one stone: each change of the total, with the number of edges that cause it.
type Changes = [(Columns, u32)];

impl<'a> Formula<'a> {
    /// The formula for `stones` on `dag`, whose Grundy values are `values`. It takes O(stones).
    pub fn new(dag: &'a Dag, values: &'a [Grundy], stones: &'a [NodeId], limit: MoveLimit) -> Self {
        let total = Total::of(stones.iter().map(|&node| value_of(values, node)), limit);
        Self { dag, values, stones, limit, total }
    }

    /// The total of the stones' values.
    pub fn total(&self) -> Total {
        self.total
    }

    /// The total once `turn` is made.
    pub fn total_after(&self, turn: &Move) -> Total {
        turn.steps().iter().fold(self.total, |total, step| {
            total.after_step(value_of(self.values, step.from), value_of(self.values, step.to))
        })
    }

    /// Whether `turn` is one of the moves that the formula counts.
    pub fn likes(&self, turn: &Move) -> bool {
        !self.total.is_zero() && self.total_after(turn).is_zero()
    }

    /// The change that makes the total zero.
    fn need(&self) -> Columns {
        Columns::ZERO.minus(self.total.columns, self.limit)
    }

    /// Calls `visit` with each node that a stone can leave, its number of stones, and their changes.
    fn for_each_stack(
        &self,
        meter: &mut Meter,
        mut visit: impl FnMut(NodeId, usize, &Changes) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        // Where each value was last put in `targets`. A stale entry shows as a mismatch.
        // Values that share a bucket may be listed twice, which does no harm.
        let mut places = vec![0; 64];
        let (mut targets, mut changes) = (Vec::<(Grundy, u32)>::new(), Vec::new());
        for stack in Stacks::new(self.dag, self.stones).stacks {
            let successors = self.dag.successors(stack.node);
            meter.spend(successors.len())?;
            targets.clear();
            places.resize(places.len().max(successors.len().next_power_of_two()), 0);
            for &next in successors {
                let value = value_of(self.values, next);
                let bucket = value.0 as usize & (places.len() - 1);
                match targets.get_mut(places[bucket]) {
                    Some((known, edges)) if *known == value => *edges += 1,
                    _ => {
                        places[bucket] = targets.len();
                        targets.push((value, 1));
                    }
                }
            }
            let from = value_of(self.values, stack.node);
            changes.clear();
            changes.extend(
                targets.iter().map(|&(to, edges)| (Columns::change(from, to, self.limit), edges)),
            );
            visit(stack.node, stack.places.len(), &changes)?;
        }
        Ok(())
    }

    /// The edges from `from` whose change of the total passes `test`.
    fn edges_where(
        &self,
        from: NodeId,
        test: impl Fn(Columns) -> bool,
    ) -> impl Iterator<Item = (NodeId, usize)> {
        let value = |node| value_of(self.values, node);
        let passes = move |to| test(Columns::change(value(from), value(to), self.limit));
        let edges = self.dag.successors(from).iter().enumerate();
        edges.filter(move |&(_, &to)| passes(to)).map(move |(slot, _)| (from, slot))
    }
}
