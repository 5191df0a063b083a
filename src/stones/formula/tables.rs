//! The formula's count for K above 2: one table for each number of stones moved.

use std::ops::{AddAssign, Div, Mul};

use rustc_hash::FxHashMap;

use super::{Changes, Formula};
use crate::stones::budget::Meter;
use crate::stones::total::Columns;
use crate::stones::{Count, MoveLimit, Stopped};

/// A number of moves: `u128` where no count can pass it, and otherwise a big integer.
trait Ways:
    Clone
    + Default
    + From<u64>
    + Into<Count>
    + AddAssign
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
    // Stones with the same changes are interchangeable, wherever they stand.
    let mut kinds = FxHashMap::<Vec<(Columns, u32)>, usize>::default();
    let (mut steps, mut held) = (0, 0);
    let mut affordable = Ok(());
    let limit = meter.memory_bytes();
    formula.for_each_stack(meter, |stones, changes| {
        if held > limit {
            affordable = Err(Stopped::Memory);
            return;
        }
        steps += changes.iter().map(|&(_, edges)| stones as u128 * u128::from(edges)).sum::<u128>();
        let mut changes = changes.to_vec();
        changes.sort_unstable();
        *kinds.entry(changes).or_insert_with_key(|changes| {
            held += size_of_val(changes.as_slice()) + 96;
            0
        }) += stones;
    })?;
    affordable?;
    let kinds = kinds.iter().map(|(changes, &stones)| (changes.as_slice(), stones));
    if (steps + 1).checked_pow(formula.limit.get() as u32).is_some() {
        Tables::<u128>::new(formula, held).count(kinds, meter)
    } else {
        Tables::<Count>::new(formula, held).count(kinds, meter)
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
    fn new(formula: &Formula, held: usize) -> Self {
        let mut by_moved = vec![Table::default(); formula.limit.get() + 1];
        by_moved[0].insert(formula.need(), W::from(1));
        Self { limit: formula.limit, by_moved, held }
    }

    fn count<'a>(
        mut self,
        kinds: impl Iterator<Item = (&'a Changes, usize)>,
        meter: &mut Meter,
    ) -> Result<Count, Stopped> {
        for (changes, stones) in kinds {
            // Downwards, so that no table is read after these stones have joined it.
            for moved in (0..self.limit.get()).rev() {
                self.extend(moved, changes, stones, meter)?;
            }
        }
        let complete = self.by_moved.iter_mut().filter_map(|table| table.remove(&Columns::ZERO));
        Ok(complete.map(Into::into).sum())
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
            for (need, ways) in source {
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
