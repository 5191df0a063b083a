//! The published formula: Moore's rule, applied to Grundy values.

mod edges;
mod list;
mod moore;
mod tables;

use rustc_hash::FxHashMap;

#[cfg(test)]
pub(super) use self::list::FormulaMoves;
pub(crate) use list::formula_moves;

use super::grundy::value_of;
use super::stacks::Stacks;
use super::total::Columns;
use super::{Count, Dag, Grundy, Move, MoveLimit, NodeId, Total};
use crate::base::budget::Meter;
use crate::base::budget::{Budget, Stopped};

/// Edges, each as a node and a place among its successors.
type Edges = Vec<(NodeId, usize)>;

/// What the formula says of a position: that the mover loses exactly when the total is zero.
///
/// That is false on many boards. [`Solver`](super::Solver) has the truth.
///
/// ```
/// use nimscope::stones::{Budget, Dag, Formula, MoveLimit, NodeId, grundy_values};
/// let edge = Dag::new(2, &[(NodeId(1), NodeId(0))])?;
/// let values = grundy_values(&edge);
/// let formula = Formula::new(&edge, &values, &[NodeId(1); 5], MoveLimit::CONTEST);
/// assert_eq!(formula.total().digits(), [2]);
/// assert_eq!(formula.count(&Budget::live())?, 10u32.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    pub(crate) fn total_after(&self, turn: &Move) -> Total {
        turn.steps().iter().fold(self.total, |total, step| {
            total.after_step(value_of(self.values, step.from), value_of(self.values, step.to))
        })
    }

    /// Whether `turn` is one of the moves that the formula counts.
    pub(crate) fn likes(&self, turn: &Move) -> bool {
        !self.total.is_zero() && self.total_after(turn).is_zero()
    }

    /// How many moves make the total zero, or 0 if it is zero already.
    ///
    /// For K up to 2 this is near-linear in the stones and the edges that leave their nodes, and
    /// only cancelling stops it. A larger K needs tables of up to (K + 1)^B entries for values of
    /// B bits, and keeps to the whole budget.
    pub fn count(&self, budget: &Budget) -> Result<Count, Stopped> {
        if self.total.is_zero() {
            Ok(Count::ZERO)
        } else if self.limit <= MoveLimit::CONTEST {
            self.count_up_to_pairs(&mut budget.cancel_only().meter()).map(Count::from)
        } else {
            tables::count(self, &mut budget.meter())
        }
    }

    /// The change that makes the total zero.
    fn need(&self) -> Columns {
        Columns::ZERO.minus(self.total.columns, self.limit)
    }

    /// The article's `pre` table, filled a whole stack at a time.
    fn count_up_to_pairs(&self, meter: &mut Meter) -> Result<u128, Stopped> {
        let (need, limit) = (self.need(), self.limit);
        let mut pre = FxHashMap::<Columns, u64>::default();
        let mut count = 0;
        self.for_each_stack(meter, |_, stones, changes| {
            let stones = stones as u128;
            let alone = changes.iter().filter(|&&(change, _)| change == need);
            count += stones * alone.map(|&(_, edges)| u128::from(edges)).sum::<u128>();
            if limit == MoveLimit::ONE {
                return Ok(());
            }
            let partners = |pre: &FxHashMap<Columns, u64>| -> u128 {
                let pairs = changes.iter().filter_map(|&(change, edges)| {
                    Some(u128::from(*pre.get(&need.minus(change, limit))?) * u128::from(edges))
                });
                pairs.sum()
            };
            let earlier = partners(&pre);
            for &(change, edges) in changes {
                *pre.entry(change).or_default() += stones as u64 * u64::from(edges);
            }
            count += stones * earlier;
            if stones > 1 {
                // The look-ups gained `stones` times the ways of one pair within the stack.
                count += (partners(&pre) - earlier) * (stones - 1) / 2;
            }
            Ok(())
        })?;
        Ok(count)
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
