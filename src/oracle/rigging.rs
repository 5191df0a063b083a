//! Unfair Nim's oracle.

use crate::piles::{self, CarryTable, Impossible, PileRule, Rigging};

/// Every answer comes at once, so it remembers none and needs no budget.
#[derive(Clone, Copy)]
pub struct RiggingOracle(pub PileRule);

/// A cheapest rigging, and the table to show beside it.
pub struct RiggingWorking {
    pub rigging: Result<Rigging, Impossible>,
    /// The carry DP for adding to any piles, if they are few enough.
    pub table: Option<CarryTable>,
}

impl RiggingOracle {
    pub fn fewest(self, sizes: &[u64]) -> Result<u128, Impossible> {
        piles::minimum(sizes, self.0)
    }

    pub fn rigging(self, sizes: &[u64]) -> Result<Rigging, Impossible> {
        piles::rig(sizes, self.0)
    }

    /// Of equally cheap riggings it gives the one that the table's path adds up to.
    pub fn working(self, sizes: &[u64]) -> RiggingWorking {
        let table = CarryTable::new(sizes).filter(|_| !sizes.is_empty());
        let rigging = match (&table, self.0) {
            (Some(table), PileRule::Any) => table.rigging(),
            _ => self.rigging(sizes),
        };
        RiggingWorking { rigging, table }
    }
}
