//! The positions that numbers stand for: a table's cells, and a case's list.

use std::time::Duration;

use smallvec::SmallVec;

use super::trust::Origin;
use super::{Core, RuleSolver};
use crate::base::budget::Budget;
use crate::games::rule::{
    BadNumbers, CaseValue, Guess, MOST_INDICES, Part, PositionValue, RuleError, RuleTable, Sum,
};

/// The work on a table between two looks at its slice of time, in a script's operations.
const STRIDE: u64 = 1 << 15;

impl RuleSolver {
    /// How many indices its table has, unless the user asks for another.
    pub fn indices(&self) -> usize {
        self.outline.indices
    }

    /// Whether it was written for a table of so many indices.
    pub fn has_table(&self, indices: usize) -> bool {
        indices == self.indices() || self.outline.position(indices).is_some()
    }

    pub fn has_guess(&self) -> bool {
        self.outline.has_guess()
    }

    pub fn has_guess_list(&self) -> bool {
        self.outline.guess_list.is_some()
    }

    /// The position in a table's cell.
    pub fn position(&mut self, index: &[u64]) -> Result<Sum, RuleError> {
        let numbers = numbers(index)?;
        let is_plain = self.is_plain(index);
        let sum = match (self.outline.position(index.len()), self.script()) {
            (Some(position), Some((script, budget))) => script.sum(position, &numbers, budget)?,
            _ if is_plain => joined(numbers).sum().unwrap_or_default(),
            _ => return Err(BadNumbers::Indices(self.indices()).into()),
        };
        self.remember(|| Origin::Cell(index.into()), &sum);
        Ok(sum)
    }

    /// Whether the cell's position is its index: `n`, or an array.
    fn is_plain(&self, index: &[u64]) -> bool {
        let most = if matches!(self.core, Core::Native(_)) { 1 } else { MOST_INDICES };
        !self.outline.has_position() && (1..=most).contains(&index.len())
    }

    /// The position that a case's numbers stand for.
    pub fn start(&mut self, heaps: &[u64]) -> Result<Sum, RuleError> {
        let sum = match (self.outline.start, self.script()) {
            (Some(start), Some((script, budget))) => script.sum(start, &[list(heaps)?], budget)?,
            (None, Some(_)) if heaps.iter().any(|&heap| heap > i64::MAX as u64) => {
                return Err(BadNumbers::TooLarge.into());
            }
            _ => heaps.iter().copied().map(Part::of_heap).collect(),
        };
        self.remember(|| Origin::List(heaps.into()), &sum);
        Ok(sum)
    }

    pub fn cell_value(&mut self, index: &[u64]) -> Result<PositionValue, RuleError> {
        self.position(index).and_then(|sum| self.value(&sum))
    }

    /// What `guess` says of a cell. With one parameter, it is given `n` or the array of indices.
    pub fn guess(&mut self, index: &[u64]) -> Result<Option<Guess>, RuleError> {
        let (numbers, outline) = (numbers(index)?, self.outline);
        match (outline.guess(index.len()), outline.guess(1), self.script()) {
            (Some(guess), _, Some((script, budget))) => script.guess(guess, &numbers, budget),
            (_, Some(guess), Some((script, budget))) => {
                script.guess(guess, &[joined(numbers)], budget)
            }
            _ => Ok(None),
        }
    }

    /// What `guess_list` says of a case's numbers.
    pub fn guess_list(&mut self, heaps: &[u64]) -> Result<Option<Guess>, RuleError> {
        match self.outline.guess_list.zip(self.script()) {
            Some((guess, (script, budget))) => script.guess(guess, &[list(heaps)?], budget),
            None => Ok(None),
        }
    }

    /// Adds cells to `table` for about `slice`. Those that it has added are kept after an error.
    pub fn fill(&mut self, table: &mut RuleTable, slice: Duration) -> Result<(), RuleError> {
        let slice = Budget::asked().with_time(Some(slice));
        while !table.is_full() {
            let index = table.index(table.filled());
            let last = index[0] + (table.size() - table.filled()).min(1024) as u64 - 1;
            let is_plain = self.is_plain(&index) && self.trust.is_none();
            match (&mut self.core, &*index) {
                (Core::Native(native), &[first]) => {
                    native.values(first..=last, &slice, |value| table.push(value))?
                }
                (Core::Script(search), &[first]) if is_plain => {
                    search.values(first as i64..=last as i64, STRIDE, |value| table.push(value))?
                }
                _ => table.push(self.cell_value(&index)?),
            }
            if slice.check().is_err() {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn work(&self) -> u64 {
        match &self.core {
            Core::Native(_) => 0,
            Core::Script(search) => search.work(),
        }
    }
}

fn numbers(numbers: &[u64]) -> Result<SmallVec<[CaseValue; MOST_INDICES]>, BadNumbers> {
    let numbers = numbers.iter().map(|&number| number.try_into().map(CaseValue::Number));
    numbers.collect::<Result<_, _>>().or(Err(BadNumbers::TooLarge))
}

pub fn list(heaps: &[u64]) -> Result<CaseValue, BadNumbers> {
    numbers(heaps).map(|numbers| CaseValue::List(numbers.into_vec()))
}

/// `n`, or an array.
fn joined(index: SmallVec<[CaseValue; MOST_INDICES]>) -> CaseValue {
    if let [n] = &*index { n.clone() } else { CaseValue::List(index.into_vec()) }
}
