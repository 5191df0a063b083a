//! The edges that the formula's moves use.

use rustc_hash::FxHashMap;

use super::{Edges, Formula, tables};
use crate::base::budget::{Budget, Meter, Stopped};

use crate::stones::total::Columns;
use crate::stones::{MoveLimit, NodeId};

impl Formula<'_> {
    /// Every edge that some counted move steps along, in rising order. It costs about twice as
    /// much as [`Self::count`].
    pub fn winning_edges(&self, budget: &Budget) -> Result<Edges, Stopped> {
        if self.total.is_zero() {
            Ok(Edges::new())
        } else if self.limit <= MoveLimit::CONTEST {
            self.edges_up_to_pairs(&mut budget.cancel_only().meter())
        } else {
            tables::winning_edges(self, &mut budget.meter())
        }
    }

    fn edges_up_to_pairs(&self, meter: &mut Meter) -> Result<Edges, Stopped> {
        // For each change, the node of the only stone that can cause it, or `None` for several.
        let mut causes = FxHashMap::<Columns, Option<NodeId>>::default();
        if self.limit == MoveLimit::CONTEST {
            self.for_each_stack(meter, |node, stones, changes| {
                let only = (stones == 1).then_some(node);
                for &(change, _) in changes {
                    let known = causes.entry(change).or_insert(only);
                    *known = known.filter(|&other| other == node);
                }
                Ok(())
            })?;
        }
        let (need, mut edges) = (self.need(), Edges::new());
        self.for_each_stack(meter, |node, _, _| {
            edges.extend(self.edges_where(node, |change| {
                let partner = causes.get(&need.minus(change, self.limit));
                change == need || partner.is_some_and(|&only| only != Some(node))
            }));
            Ok(())
        })?;
        Ok(edges)
    }
}
