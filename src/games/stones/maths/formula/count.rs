//! Counting the formula's moves.

use rustc_hash::FxHashMap;

use super::{Formula, tables};
use crate::base::budget::{Budget, Meter, Stopped};
use crate::stones::total::Columns;
use crate::stones::{Count, MoveLimit};

impl Formula<'_> {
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
}
