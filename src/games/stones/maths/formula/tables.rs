//! The formula's count for K above 2: one table for each number of stones moved.

use std::ops::{AddAssign, Div, Mul, SubAssign};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Changes, Edges, Formula};
use crate::base::budget::{Meter, Stopped};
use crate::stones::total::Columns;
use crate::stones::{Count, MoveLimit, NodeId};

/// A number of moves: `u128` where no count can pass it, and otherwise a big integer.
trait Ways:
    Clone
    + Default
    + From<u64>
    + Into<Count>
    + PartialEq
    + AddAssign
    + SubAssign
    + for<'a> Mul<&'a Self, Output = Self>
    + Div<Output = Self>
{
    /// The most that one holds on the heap.
    const HEAP_BYTES: usize;
}

impl Ways for u128 {
    const HEAP_BYTES: usize = 0;
}

impl Ways for Count {
    const HEAP_BYTES: usize = 96;
}

/// For each change that is still needed, in how many ways the steps so far leave it.
type Table<W> = FxHashMap<Columns, W>;

pub(super) fn count(formula: &Formula, meter: &mut Meter) -> Result<Count, Stopped> {
    let kinds = Kinds::new(formula, meter)?;
    Ok(if kinds.counts_fit_128_bits {
        Tables::<u128>::new(formula, &kinds, meter)?.count()
    } else {
        Tables::<Count>::new(formula, &kinds, meter)?.count()
    })
}

pub(super) fn winning_edges(formula: &Formula, meter: &mut Meter) -> Result<Edges, Stopped> {
    let kinds = Kinds::new(formula, meter)?;
    if kinds.counts_fit_128_bits {
        Tables::<u128>::new(formula, &kinds, meter)?.winning_edges(formula, &kinds, meter)
    } else {
        Tables::<Count>::new(formula, &kinds, meter)?.winning_edges(formula, &kinds, meter)
    }
}

/// Stones with the same changes, which are interchangeable wherever they stand.
#[derive(Default)]
struct Kind {
    stones: usize,
    nodes: Vec<NodeId>,
}

struct Kinds {
    by_changes: FxHashMap<Vec<(Columns, u32)>, Kind>,
    bytes: usize,
    counts_fit_128_bits: bool,
}

impl Kinds {
    fn new(formula: &Formula, meter: &mut Meter) -> Result<Self, Stopped> {
        let mut by_changes = FxHashMap::<Vec<_>, Kind>::default();
        let (mut steps, mut bytes, most_bytes) = (0, 0, meter.memory_bytes());
        formula.for_each_stack(meter, |node, stones, changes| {
            steps += stones as u128 * formula.dag.successors(node).len() as u128;
            let mut changes = changes.to_vec();
            changes.sort_unstable();
            let kind = by_changes.entry(changes).or_insert_with_key(|changes| {
                bytes += size_of_val(changes.as_slice()) + 200;
                Kind::default()
            });
            kind.stones += stones;
            kind.nodes.push(node);
            if bytes <= most_bytes { Ok(()) } else { Err(Stopped::Memory) }
        })?;
        let counts_fit_128_bits = (steps + 1).checked_pow(formula.limit.get() as u32).is_some();
        Ok(Self { by_changes, bytes, counts_fit_128_bits })
    }
}

struct Tables<W> {
    limit: MoveLimit,
    /// `by_moved[j]` is about moves of exactly `j` of the stones seen so far.
    by_moved: Vec<Table<W>>,
    /// The memory held outside the tables.
    held: usize,
}

impl<W: Ways> Tables<W> {
    fn new(formula: &Formula, kinds: &Kinds, meter: &mut Meter) -> Result<Self, Stopped> {
        let mut by_moved = vec![Table::default(); formula.limit.get() + 1];
        by_moved[0].insert(formula.need(), W::from(1));
        let mut tables = Self { limit: formula.limit, by_moved, held: kinds.bytes };
        for (changes, kind) in &kinds.by_changes {
            // Downwards, so that no table is read after these stones have joined it.
            for moved in (0..formula.limit.get()).rev() {
                tables.extend(moved, changes, kind.stones, meter)?;
            }
        }
        Ok(tables)
    }

    fn count(mut self) -> Count {
        let complete = self.by_moved.iter_mut().filter_map(|table| table.remove(&Columns::ZERO));
        complete.map(Into::into).sum()
    }

    /// A stone's step is used if, with that stone taken back out of the tables, some move needs it.
    fn winning_edges(
        &self,
        formula: &Formula,
        kinds: &Kinds,
        meter: &mut Meter,
    ) -> Result<Edges, Stopped> {
        let mut edges = Edges::new();
        for (changes, kind) in &kinds.by_changes {
            let mut used = FxHashSet::default();
            let mut without = Table::<W>::default();
            for (moved, table) in self.by_moved[..self.limit.get()].iter().enumerate() {
                let others = self.bytes() + Self::bytes_of(&without) + Self::bytes_of(table);
                let with = self.step(&without, changes, self.limit.get() - moved, others, meter)?;
                meter.afford(others + Self::bytes_of(&with))?;
                meter.spend(table.len())?;
                without = table.clone();
                for (need, ways) in with {
                    *without.entry(need).or_default() -= ways;
                }
                without.retain(|_, ways| *ways != W::default());
                used.extend(
                    changes.iter().map(|way| way.0).filter(|way| without.contains_key(way)),
                );
            }
            for &node in &kind.nodes {
                edges.extend(formula.edges_where(node, |change| used.contains(&change)));
            }
        }
        edges.sort_unstable();
        Ok(edges)
    }

    /// Extends the moves of `moved` earlier stones by one or more of `stones` like ones.
    fn extend(
        &mut self,
        moved: usize,
        changes: &Changes,
        stones: usize,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let most = stones.min(self.limit.get() - moved);
        let mut reached: Option<Table<W>> = None;
        let mut choices = W::from(1);
        for more in 1..=most {
            choices = choices * &W::from((stones + 1 - more) as u64) / W::from(more as u64);
            let source = reached.as_ref().unwrap_or(&self.by_moved[moved]);
            let others = self.bytes() + reached.as_ref().map_or(0, Self::bytes_of);
            let next =
                self.step(source, changes, self.limit.get() - moved - more, others, meter)?;
            let others = others + Self::bytes_of(&next);
            let target = &mut self.by_moved[moved + more];
            let others = others - Self::bytes_of(target);
            for (&need, ways) in &next {
                Self::add(target, need, ways.clone() * &choices, others, meter)?;
            }
            reached = Some(next);
        }
        Ok(())
    }

    /// `source` after one more step, without what `spare` further steps could not complete.
    fn step(
        &self,
        source: &Table<W>,
        changes: &Changes,
        spare: usize,
        others: usize,
        meter: &mut Meter,
    ) -> Result<Table<W>, Stopped> {
        let mut next = Table::default();
        for &(change, edges) in changes {
            let edges = W::from(u64::from(edges));
            // With no step to spare, only the entry that this one completes is of use.
            let completed = source.get_key_value(&change).filter(|_| spare == 0);
            for (need, ways) in source.iter().take_while(|_| spare > 0).chain(completed) {
                meter.spend(1)?;
                let need = need.minus(change, self.limit);
                if need.is_within(spare, self.limit) {
                    Self::add(&mut next, need, ways.clone() * &edges, others, meter)?;
                }
            }
        }
        Ok(next)
    }

    fn add(
        table: &mut Table<W>,
        need: Columns,
        ways: W,
        others: usize,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        meter.spend(1)?;
        if table.len() == table.capacity() {
            // While a table doubles, the old one is held too.
            meter.afford(others + 3 * Self::bytes_of(table))?;
        }
        *table.entry(need).or_default() += ways;
        Ok(())
    }

    fn bytes(&self) -> usize {
        self.held + self.by_moved.iter().map(Self::bytes_of).sum::<usize>()
    }

    fn bytes_of(table: &Table<W>) -> usize {
        table.capacity() * ((size_of::<(Columns, W)>() + 1) * 8 / 7 + 1 + W::HEAP_BYTES)
    }
}
