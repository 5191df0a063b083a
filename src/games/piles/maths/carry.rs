//! The carry DP: column addition from the lowest bit up, over the set of piles that carry.

mod cheapest;
mod column;
mod fill;
mod pile_set;

pub(crate) use column::{CarryColumn, Forbidden};
pub(crate) use pile_set::PileSet;

use super::{Impossible, Rigging, bit_length};

/// The whole table of the carry DP.
///
/// A cell is a bit and a set of piles. It holds the fewest stones, added in the columns below that
/// bit, that make those columns even and make just those piles carry into it.
#[derive(Clone, Debug)]
pub struct CarryTable {
    piles: Vec<u64>,
    top: u32,
    /// A row of 2^N cells for each bit from 0 to `top`.
    costs: fill::Costs,
}

impl CarryTable {
    /// The most piles that a table is made for.
    pub const MAX_PILES: usize = 12;

    /// Fills the table for N piles of B bits in O(B·N·2^N), unless N is over [`Self::MAX_PILES`].
    ///
    /// ```
    /// use nimscope::piles::CarryTable;
    /// assert_eq!(CarryTable::new(&[1, 1, 1]).map(|table| table.minimum()), Some(Ok(3)));
    /// assert!(CarryTable::new(&[1; 13]).is_none());
    /// ```
    pub fn new(piles: &[u64]) -> Option<Self> {
        (piles.len() <= Self::MAX_PILES).then(|| {
            let top = bit_length(piles);
            Self { piles: piles.to_vec(), top, costs: fill::Costs::new(piles, top) }
        })
    }

    /// The fewest stones that make the XOR zero, added to any piles.
    pub fn minimum(&self) -> Result<u128, Impossible> {
        self.best_end().map(|(cost, _)| cost).ok_or(Impossible::LonePile)
    }

    pub(crate) fn piles(&self) -> &[u64] {
        &self.piles
    }

    /// The last bit of the table: the one above the highest 1 of any pile.
    pub(crate) fn top(&self) -> u32 {
        self.top
    }

    /// Every set of the piles.
    pub(crate) fn sets(&self) -> impl ExactSizeIterator<Item = PileSet> + Clone + use<> {
        (0..1 << self.piles.len()).map(PileSet)
    }

    /// What a cell holds, or `None` if no path reaches it.
    pub(crate) fn cost(&self, bit: u32, carries: PileSet) -> Option<u128> {
        self.costs.get((bit as usize) << self.piles.len() | carries.index())
    }

    /// The way through column `bit` from one set of carries to the next, or the rule against it.
    pub(crate) fn transition(
        &self,
        bit: u32,
        from: PileSet,
        to: PileSet,
    ) -> Result<CarryColumn, Forbidden> {
        CarryColumn::new(&self.piles, bit, from, to)
    }

    /// The column that gives a cell its cost. Of equal ways, it is the one from the first set.
    pub(crate) fn way_into(&self, bit: u32, carries: PileSet) -> Option<CarryColumn> {
        self.ways_into(bit.checked_sub(1)?, carries, self.cost(bit, carries)).next()
    }

    /// The ways through column `bit` that end with `carries` and have cost `cost` in all.
    fn ways_into(
        &self,
        bit: u32,
        carries: PileSet,
        cost: Option<u128>,
    ) -> impl Iterator<Item = CarryColumn> {
        let ones = PileSet::with_bit(&self.piles, bit);
        let fits = move |&from: &PileSet| {
            (((ones & from) - carries) | (carries - (ones | from))).is_empty()
        };
        self.sets().filter(fits).filter_map(move |from| {
            let (before, column) =
                (self.cost(bit, from)?, self.transition(bit, from, carries).ok()?);
            (Some(before + column.cost()) == cost).then_some(column)
        })
    }

    /// The columns that lead to a cell, from bit 0 up.
    pub(crate) fn path_to(&self, bit: u32, carries: PileSet) -> Vec<CarryColumn> {
        let last = self.way_into(bit, carries);
        let back = std::iter::successors(last, |next| self.way_into(next.bit, next.carries_in));
        let mut path: Vec<_> = back.collect();
        path.reverse();
        path
    }

    /// The columns of a cheapest rigging, from bit 0 up to and with the top one, where the last
    /// carries land and nothing is added.
    pub(crate) fn best_path(&self) -> Option<Vec<CarryColumn>> {
        let (_, end) = self.best_end()?;
        let mut path = self.path_to(self.top, end);
        path.extend(self.transition(self.top, end, PileSet::NONE));
        Some(path)
    }

    /// What [`Self::best_path`] adds to each pile. Of equally cheap riggings, it may be another
    /// than the sweep's.
    pub(crate) fn rigging(&self) -> Result<Rigging, Impossible> {
        self.best_path().map(|path| self.added_along(&path)).ok_or(Impossible::LonePile)
    }

    pub(crate) fn added_along(&self, path: &[CarryColumn]) -> Rigging {
        Rigging::of(path.iter().flat_map(|column| {
            (0..self.piles.len()).map(|pile| (pile, u128::from(column.added(pile)) << column.bit))
        }))
    }

    /// The top column holds nothing but carries, so their number must be even.
    fn best_end(&self) -> Option<(u128, PileSet)> {
        let even = self.sets().filter(|set| set.len().is_multiple_of(2));
        even.filter_map(|set| Some((self.cost(self.top, set)?, set))).min()
    }
}
