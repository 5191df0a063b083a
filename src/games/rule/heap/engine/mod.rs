//! Works out the next values of a table.
//!
//! A heap has about as many splits as stones, so the plain mex is quadratic. It serves the games
//! that do not split, and the first heaps of those that do. After that a [`Stretch`] takes over.

mod moves;
mod sieve;
mod space;
mod stretch;
mod vector;

use self::moves::{Marks, Moves};
use self::stretch::{SLICE, Stretch};
use super::{HeapRule, TableFull};

pub struct Engine {
    moves: Moves,
    marks: Marks,
    stretch: Option<Box<Stretch>>,
}

impl Engine {
    pub fn new(rule: &HeapRule) -> Self {
        Self { moves: Moves::new(rule), marks: Marks::new(), stretch: None }
    }

    /// Adds a slice of the next values to `values`, which stay no longer than `end`.
    pub fn extend(&mut self, values: &mut Vec<u16>, end: usize) -> Result<(), TableFull> {
        let Self { moves, marks, stretch } = self;
        if !moves.splits.is_empty() && values.len() >= Stretch::FIRST {
            stretch.take_if(|stretch| stretch.is_over(values));
            let stretch = stretch.get_or_insert_with(|| Box::new(Stretch::new(moves, values)));
            return stretch.extend(moves, marks, values, end);
        }
        let end = if moves.splits.is_empty() { end } else { end.min(Stretch::FIRST) };
        let mut work = 0;
        while values.len() < end && work < SLICE {
            work += moves.mark_unsplit(marks, values) + moves.mark_splits(marks, values);
            values.push(marks.mex()?);
        }
        Ok(())
    }
}
