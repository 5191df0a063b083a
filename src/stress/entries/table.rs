//! A user's table of a rule's values beside the right one.

use super::{EntryError, numbers};
use crate::base::words::{grouped, trn};
use crate::games::rule::{Guess, PositionValue, RuleTable};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableReview {
    pub compared: usize,
    pub wrong: usize,
    /// The index of the first wrong entry, that entry, and the right one.
    pub first: Option<(Vec<u64>, i128, PositionValue)>,
    /// How many entries have no cell in the table.
    pub beyond: usize,
}

impl TableReview {
    /// `text` has the values from 0 on, or `index value` lines, or with two `indices` a row a line.
    /// Where there are only outcomes, 0 stands for a loss.
    pub fn of(table: &RuleTable, indices: usize, text: &str) -> Result<Self, EntryError> {
        let all = numbers(text)?;
        let rows: Vec<Vec<i128>> = text
            .lines()
            .filter_map(|line| numbers(line).ok())
            .filter(|row| !row.is_empty())
            .collect();
        let is_indexed = rows.len() > 1
            && rows.iter().all(|row| row.len() == 2)
            && rows.is_sorted_by(|a, b| a[0] < b[0]);
        let entries: Vec<(Option<usize>, i128)> = if indices == 2 {
            let cell = |x: usize, y: usize| (y < table.columns()).then(|| x * table.columns() + y);
            let row = |(x, row): (usize, Vec<i128>)| {
                row.into_iter().enumerate().map(move |(y, value)| (cell(x, y), value))
            };
            rows.into_iter().enumerate().flat_map(row).collect()
        } else if is_indexed {
            rows.iter().map(|row| (row[0].try_into().ok(), row[1])).collect()
        } else {
            (0..).map(Some).zip(all).collect()
        };
        let mut review = Self::default();
        for (cell, given) in entries {
            let Some((cell, right)) = cell.and_then(|cell| Some((cell, table.get(cell)?))) else {
                review.beyond += 1;
                continue;
            };
            review.compared += 1;
            if !given.try_into().is_ok_and(|given| Guess::Value(given).fits(right)) {
                review.wrong += 1;
                review.first.get_or_insert_with(|| (table.index(cell).to_vec(), given, right));
            }
        }
        Ok(review)
    }

    pub fn summary(&self) -> String {
        summary(self.wrong, self.compared)
    }
}

/// How many of `all` values are `wrong`.
pub(super) fn summary(wrong: usize, all: usize) -> String {
    match wrong {
        0 => trn!(all, "The value is right", "All {count} values are right"),
        _ => trn!(
            wrong,
            "{count} of {all} values is wrong",
            "{count} of {all} values are wrong",
            all = grouped(all)
        ),
    }
}
