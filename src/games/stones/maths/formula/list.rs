//! The moves that the formula likes, one at a time.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Formula;
use crate::stones::grundy::value_of;
use crate::stones::stacks::Stacks;
use crate::stones::total::Columns;
use crate::stones::{Dag, Grundy, Move, MoveLimit, NodeId, Step};

/// The most pairs of a change and an entry that one table of [`FormulaMoves::latest`] is built from.
const TABLE_WORK: usize = 1 << 20;
/// The most steps tried without a table's guidance in looking for one move.
const PATIENCE: usize = 1 << 22;

/// The moves that [`Formula::count`] counts, those of fewer stones first.
pub fn formula_moves(
    dag: Arc<Dag>,
    values: Arc<[Grundy]>,
    stones: &[NodeId],
    limit: MoveLimit,
) -> FormulaMoves {
    let formula = Formula::new(&dag, &values, stones, limit);
    let (need, fallback) = (formula.need(), formula.lowering_move());
    let stacks = Stacks::new(&dag, if need == Columns::ZERO { &[] } else { stones });
    FormulaMoves {
        dag,
        values,
        limit,
        stacks,
        need,
        causes: FxHashMap::default(),
        latest: Vec::new(),
        size: 0,
        trail: Vec::new(),
        fallback,
        cut_short: false,
    }
}

/// A lazy list of the moves that the formula likes.
///
/// It never looks long for the next one. With K up to 2, or with small values, tables lead it
/// straight there. Otherwise it may give up: see [`Self::is_cut_short`].
pub struct FormulaMoves {
    dag: Arc<Dag>,
    values: Arc<[Grundy]>,
    limit: MoveLimit,
    stacks: Stacks,
    need: Columns,
    /// For each change of the total, the stacks with a step that causes it, in rising order.
    causes: FxHashMap<Columns, Vec<u32>>,
    /// `latest[j]` has, for each change that `j + 1` stones can cause, the latest place that the
    /// first of them can have.
    latest: Vec<FxHashMap<Columns, usize>>,
    /// How many stones the moves now being listed step.
    size: usize,
    /// The steps of the move so far, in rising order of place.
    trail: Vec<Cursor>,
    /// A move to give if the search gives up before it has found any.
    fallback: Option<Move>,
    cut_short: bool,
}

/// Where the search for one of a move's steps has got to.
#[derive(Clone, Copy)]
struct Cursor {
    /// What this step and the later ones must add.
    need: Columns,
    stack: usize,
    place: usize,
    /// How many of the stone's edges have been tried. The last of them is the step.
    tried: usize,
    /// Some step of this stone was worth following.
    fruitful: bool,
}

impl FormulaMoves {
    /// Whether the list ended because the next move was too hard to find, so there may be more.
    pub fn is_cut_short(&self) -> bool {
        self.cut_short
    }

    fn change(&self, from: NodeId, to: NodeId) -> Columns {
        Columns::change(value_of(&self.values, from), value_of(&self.values, to), self.limit)
    }

    fn index_causes(&mut self) {
        let mut causes = FxHashMap::<_, Vec<u32>>::default();
        for (stack, index) in self.stacks.stacks.iter().zip(0..) {
            for &to in self.dag.successors(stack.node) {
                let stacks = causes.entry(self.change(stack.node, to)).or_default();
                if stacks.last() != Some(&index) {
                    stacks.push(index);
                }
            }
        }
        self.causes = causes;
    }

    /// Adds the table for one more stone to `latest`, unless that is too much work.
    fn deepen(&mut self) {
        let nothing = FxHashMap::from_iter([(Columns::ZERO, usize::MAX)]);
        let rests = self.latest.last().unwrap_or(&nothing);
        if !self.latest.is_empty() && rests.len().saturating_mul(self.causes.len()) > TABLE_WORK {
            return;
        }
        let places = |stack: u32| &self.stacks.stacks[stack as usize].places;
        let mut table = FxHashMap::default();
        for (change, stacks) in &self.causes {
            for (&rest, &bound) in rests {
                let before = stacks.partition_point(|&stack| places(stack).start < bound);
                if let Some(&stack) = stacks[..before].last() {
                    let latest = table.entry(change.plus(rest, self.limit)).or_default();
                    *latest = (places(stack).end.min(bound) - 1).max(*latest);
                }
            }
        }
        self.latest.push(table);
    }

    /// Whether `steps` stones after `place` can add `need`. Without a table, whether they might.
    fn can_complete(&self, need: Columns, steps: usize, place: usize) -> bool {
        match steps.checked_sub(1).map(|index| self.latest.get(index)) {
            None => need == Columns::ZERO,
            Some(Some(table)) => table.get(&need).is_some_and(|&latest| latest > place),
            Some(None) => {
                place + steps < self.stacks.stones.len() && need.is_within(steps, self.limit)
            }
        }
    }

    /// A cursor at the first stone worth trying from `place` on, in `stack` or a later one.
    fn cursor(&self, need: Columns, stack: usize, place: usize) -> Option<Cursor> {
        let mut stack = stack + usize::from(place >= self.stacks.stacks.get(stack)?.places.end);
        if self.trail.len() + 1 == self.size {
            let stacks = self.causes.get(&need)?;
            stack = *stacks.get(stacks.partition_point(|&s| (s as usize) < stack))? as usize;
        }
        let place = place.max(self.stacks.stacks.get(stack)?.places.start);
        Some(Cursor { need, stack, place, tried: 0, fruitful: false })
    }

    /// Starts on the moves of one more stone, if the rules allow them.
    fn grow(&mut self) -> Option<()> {
        if self.size == self.limit.get().min(self.stacks.stones.len()) {
            return None;
        }
        if self.size == 0 {
            self.index_causes();
        } else if self.latest.len() + 1 == self.size {
            self.deepen();
        }
        self.size += 1;
        self.trail.extend(self.cursor(self.need, 0, 0));
        Some(())
    }

    fn current(&self) -> Move {
        let steps = self.trail.iter().map(|cursor| {
            let (from, slot) = (self.stacks.stacks[cursor.stack].node, cursor.tried - 1);
            let to = self.dag.successors(from)[slot];
            Step { stone: self.stacks.stones[cursor.place], from, to, slot }
        });
        steps.collect()
    }
}

impl Iterator for FormulaMoves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let mut guesses = 0;
        while !self.cut_short {
            let Some(mut cursor) = self.trail.pop() else {
                self.grow()?;
                continue;
            };
            let stack = &self.stacks.stacks[cursor.stack];
            let Some(&to) = self.dag.successors(stack.node).get(cursor.tried) else {
                // If a stone leads nowhere, neither do the later ones of its stack.
                let place = if cursor.fruitful { cursor.place + 1 } else { stack.places.end };
                self.trail.extend(self.cursor(cursor.need, cursor.stack, place));
                continue;
            };
            let need = cursor.need.minus(self.change(stack.node, to), self.limit);
            let steps_left = self.size - self.trail.len() - 1;
            let follow = self.can_complete(need, steps_left, cursor.place);
            cursor.tried += 1;
            cursor.fruitful |= follow;
            self.trail.push(cursor);
            if follow && steps_left == 0 {
                self.fallback = None;
                return Some(self.current());
            } else if follow {
                self.trail.extend(self.cursor(need, cursor.stack, cursor.place + 1));
            }
            guesses += usize::from(self.size > self.latest.len() + 1);
            self.cut_short = guesses > PATIENCE;
        }
        self.fallback.take()
    }
}
