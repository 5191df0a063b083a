//! The period of a subtraction game's Grundy values.
//!
//! A value depends only on the window of values before it that is as long as the largest step.
//! So once such a window comes again, everything after it does too, and no less proves as much.

use std::collections::BTreeSet;
use std::fmt;

use crate::base::words::{grouped, trn};
use crate::games::rule::heap::{HeapRule, HeapTable, Pattern, Steps};

/// The most steps to look at before giving up.
const EFFORT: usize = 4_000_000;

/// From heap `start` on, and from no earlier one, the values repeat every `length` heaps, and no sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: usize,
    pub length: usize,
    /// The largest step, which is the length of the window that proves it.
    pub window: usize,
}

impl Period {
    /// The period of the game whose steps take a member of `set`, if a window repeats soon enough.
    pub fn of(set: &BTreeSet<u64>) -> Option<Self> {
        let steps = Steps::new(set.iter().copied()).ok()?;
        let most = (EFFORT / set.len()) as u64;
        let window = *set.last().filter(|&&window| window < most)? as usize;
        let mut table = HeapTable::new(HeapRule::Subtraction(steps));
        while !table.covers(most) {
            table.grow(most).ok()?;
        }
        let proof = table.pattern().filter(Pattern::is_proven)?;
        Some(Self { start: proof.preperiod as usize, length: proof.period as usize, window })
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [length, start, again] =
            [self.length, self.start, self.start + self.length].map(grouped);
        f.write_str(&trn!(
            self.window,
            "Period {length}, preperiod {start}. Proof: the window of {count} \
                 value from heap {start} comes again at heap {again}, and no step \
                 reaches further back.",
            "Period {length}, preperiod {start}. Proof: the window of {count} \
                 values from heap {start} comes again at heap {again}, and no step \
                 reaches further back.",
            length,
            start,
            again
        ))
    }
}
