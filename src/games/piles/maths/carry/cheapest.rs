//! Every cheapest rigging, read back from the carry table.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::{CarryColumn, CarryTable, PileSet};
use crate::piles::Rigging;

pub(crate) struct CheapestRiggings {
    pub count: BigUint,
    /// Some of them, or all.
    pub listed: Vec<Rigging>,
}

/// The ways to reach one cell at its cost.
struct Paths {
    count: BigUint,
    /// The last column of each.
    columns: Vec<CarryColumn>,
}

type KnownPaths = FxHashMap<(u32, PileSet), Paths>;

impl CarryTable {
    /// Counts the cheapest riggings, and lists up to `most`.
    pub(crate) fn cheapest(&self, most: usize) -> CheapestRiggings {
        let (mut known, mut listed) = (KnownPaths::default(), Vec::new());
        let count = self.count_paths(self.top + 1, PileSet::NONE, &mut known);
        let mut waiting = vec![(self.top + 1, PileSet::NONE, Vec::new())];
        while let Some((bit, carries, path)) = waiting.pop().filter(|_| listed.len() < most) {
            match known.get(&(bit, carries)) {
                None => listed.push(self.added_along(&path)),
                Some(paths) => waiting.extend(paths.columns.iter().map(|column| {
                    (column.bit, column.carries_in, [&path[..], &[*column]].concat())
                })),
            }
        }
        CheapestRiggings { count, listed }
    }

    /// Past the top column stands one more cell, with no carries, which holds the minimum.
    fn count_paths(&self, bit: u32, carries: PileSet, known: &mut KnownPaths) -> BigUint {
        let Some(below) = bit.checked_sub(1) else { return 1u8.into() };
        if let Some(paths) = known.get(&(bit, carries)) {
            return paths.count.clone();
        }
        let cost = if bit > self.top { self.minimum().ok() } else { self.cost(bit, carries) };
        let mut paths = Paths { count: BigUint::ZERO, columns: Vec::new() };
        for column in self.ways_into(below, carries, cost) {
            let before = self.count_paths(below, column.carries_in, known);
            // Only a pile that showed 0 may even the column, so that each rigging has one path.
            let zeros = PileSet::all(self.piles.len()) - (column.ones ^ column.carries_in);
            let evenings: Vec<_> = match column.evened {
                Some(_) => zeros.piles().map(Some).collect(),
                None => vec![None],
            };
            for evened in evenings.into_iter().filter(|_| before != BigUint::ZERO) {
                paths.count += &before;
                paths.columns.push(CarryColumn { evened, ..column });
            }
        }
        known.entry((bit, carries)).or_insert(paths).count.clone()
    }
}
