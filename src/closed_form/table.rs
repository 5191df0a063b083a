//! Positions with their values: what a formula is fitted to.

use serde::{Deserialize, Serialize};

use super::operations::View;
use crate::games::rule::{Extent, Indexing, Outcome, PatternReport, PositionValue};

/// What a formula gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The Grundy value, or the score.
    Value,
    /// Whether the mover wins.
    Winner,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// None is negative.
    pub numbers: Vec<i64>,
    pub value: PositionValue,
}

/// Each position once, the small ones first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ValueTable {
    indexing: Indexing,
    entries: Vec<Entry>,
}

impl Entry {
    /// `None` if a number is 2^63 or more.
    pub fn new(numbers: &[u64], value: PositionValue) -> Option<Self> {
        let numbers =
            numbers.iter().map(|&number| number.try_into().ok()).collect::<Option<_>>()?;
        Some(Self { numbers, value })
    }

    /// What a formula has to give here.
    pub fn answer(&self, target: Target) -> i64 {
        let number = self.number().filter(|_| target == Target::Value);
        number.unwrap_or_else(|| (self.value.outcome() == Outcome::Win).into())
    }

    fn number(&self) -> Option<i64> {
        let grundy = self.value.grundy().and_then(|value| value.try_into().ok());
        grundy.or(self.value.score().filter(|&score| score >= 0))
    }
}

fn order(numbers: &[i64]) -> (i128, &[i64]) {
    (numbers.iter().map(|&number| i128::from(number) + 1).sum(), numbers)
}

impl ValueTable {
    pub fn new(indexing: Indexing, mut entries: Vec<Entry>) -> Self {
        entries.sort_by(|a, b| order(&a.numbers).cmp(&order(&b.numbers)));
        entries.dedup_by(|a, b| a.numbers == b.numbers);
        Self { indexing, entries }
    }

    pub fn indexing(&self) -> Indexing {
        self.indexing
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn get(&self, numbers: &[i64]) -> Option<&Entry> {
        let wanted = order(numbers);
        let place = self.entries.binary_search_by(|entry| order(&entry.numbers).cmp(&wanted));
        place.ok().map(|place| &self.entries[place])
    }

    pub fn extent(&self) -> Extent {
        let all = || self.entries.iter().map(|entry| &entry.numbers);
        let last = |index| all().map(|numbers: &Vec<i64>| numbers[index] as u64).max().unwrap_or(0);
        match self.indexing {
            Indexing::Indices(count) => Extent::Indices((0..count).map(last).collect()),
            Indexing::List => Extent::Lists {
                count: self.entries.len() as u64,
                longest: all().map(Vec::len).max().unwrap_or(0),
                greatest: all().flatten().max().map_or(0, |&number| number as u64),
            },
        }
    }

    /// Its period, if it has one index.
    pub fn report(&self) -> PatternReport {
        let values: Vec<_> = self.entries.iter().map(|entry| entry.value).collect();
        PatternReport::of_values(&values, self.first_of_run(), self.extent())
    }

    /// The first index, if there is one index and it skips no number.
    pub(super) fn first_of_run(&self) -> Option<u64> {
        let [first, last] =
            [self.entries.first()?, self.entries.last()?].map(|it| it.numbers.first());
        let is_run = last? - first? == self.entries.len() as i64 - 1;
        (self.indexing == Indexing::Indices(1) && is_run).then_some(*first? as u64)
    }

    /// Whether every position has a Grundy value, or a score that is not negative.
    pub fn has_values(&self) -> bool {
        self.entries.iter().all(|entry| entry.number().is_some())
    }

    /// The same with each position's numbers sorted, unless their order is seen to matter.
    pub fn sorted(&self) -> Option<Self> {
        let sorted =
            |entry: &Entry| Entry { numbers: View::Sorted.apply(&entry.numbers), ..*entry };
        let table = Self::new(self.indexing, self.entries.iter().map(sorted).collect());
        let agrees = |entry: Entry| table.get(&entry.numbers) == Some(&entry);
        self.entries.iter().map(sorted).all(agrees).then_some(table)
    }

    pub fn has_draws(&self) -> bool {
        self.entries.iter().any(|entry| entry.value.outcome() == Outcome::Draw)
    }
}
