//! Periods: those that are proven, and those that are only seen.

use serde::{Deserialize, Serialize};

use super::{HeapRule, Nimber};

/// G(n + period) = G(n) + saltus from n = preperiod on. The period and preperiod are the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    pub period: u64,
    pub preperiod: u64,
    pub saltus: u64,
    pub evidence: Evidence,
}

/// How a pattern is known. For a proof, `checked_to` is the last heap that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evidence {
    /// Guy and Smith's test, for an octal game that splits.
    GuySmith { checked_to: u64 },
    /// A value depends only on a window of those before it, and a whole window has come again.
    Window { checked_to: u64 },
    /// The game's values have a known closed form.
    Theorem,
    /// It holds as far as the values go, and may fail at the next.
    Seen { checked_to: u64 },
}

/// A period is only seen once it has come this many times in a row,
const FEWEST_REPEATS: usize = 3;
/// and over at least this many values.
const FEWEST_VALUES: usize = 8;

impl Pattern {
    /// The pattern that `values`, from index 0, end in. It must come three times and cover over
    /// half of them, since shorter runs are common by chance. O(values).
    pub fn seen(values: &[Nimber]) -> Option<Self> {
        Self::seen_in(values.len(), |index| values[index].0)
    }

    pub(super) fn seen_in(count: usize, value: impl Fn(usize) -> u64) -> Option<Self> {
        let last = count.checked_sub(1)?;
        let rise = |index: usize| i128::from(value(index + 1)) - i128::from(value(index));
        // Where the rises have a period, the values have the same one, with a saltus.
        runs(last, rise).take(count / FEWEST_REPEATS).find_map(|Run { period, from }| {
            let covered = count - from;
            let is_clear =
                covered >= FEWEST_VALUES.max(FEWEST_REPEATS * period) && covered > count / 2;
            let saltus = value(last).checked_sub(value(last - period)).filter(|_| is_clear)?;
            let evidence = Evidence::Seen { checked_to: last as u64 };
            Some(Self { period: period as u64, preperiod: from as u64, saltus, evidence })
        })
    }

    /// The period that `values`, from heap 0, prove for `rule`. O(values).
    pub(super) fn proven(rule: &HeapRule, values: &[u16]) -> Option<Self> {
        let theorem = |period, preperiod| {
            Some(Self { period, preperiod, saltus: period, evidence: Evidence::Theorem })
        };
        // An octal code can tell an empty heap from others, so its argument starts at heap 1.
        let (most_taken, first) = match rule {
            HeapRule::Nim => return theorem(1, 0),
            HeapRule::Lasker => return theorem(4, 1),
            HeapRule::Grundy => return None,
            HeapRule::Octal(code) => (code.digits().len() as u64 - 1, 1),
            HeapRule::Subtraction(steps) => (steps.sizes().last().map_or(1, |&size| size), 0),
        };
        let splits = !rule.split_takes().is_empty();
        // Guy and Smith's test is the window argument over twice the preperiod and the period.
        let times = if splits { 2 } else { 1 };
        let spare = (values.len() as u64).checked_sub(most_taken)? / times;
        runs(values.len(), |heap| values[heap]).take(spare as usize).find_map(|run| {
            let (period, preperiod) = (run.period as u64, run.from as u64);
            let head = preperiod.max(first) + period;
            let checked_to = times * head + most_taken - 1;
            let evidence = match splits {
                true => Evidence::GuySmith { checked_to },
                false => Evidence::Window { checked_to },
            };
            (head <= spare).then_some(Self { period, preperiod, saltus: 0, evidence })
        })
    }

    pub fn is_proven(&self) -> bool {
        !matches!(self.evidence, Evidence::Seen { .. })
    }

    /// The last index whose value bears it out. A theorem needs none.
    pub fn checked_to(&self) -> Option<u64> {
        match self.evidence {
            Evidence::GuySmith { checked_to }
            | Evidence::Window { checked_to }
            | Evidence::Seen { checked_to } => Some(checked_to),
            Evidence::Theorem => None,
        }
    }
}

/// From index `from` to the end, items that are `period` apart are equal.
struct Run {
    period: usize,
    from: usize,
}

/// The longest run of each period from 1, over `count` items: the Z algorithm, read from the end.
fn runs<T: Eq>(count: usize, item: impl Fn(usize) -> T) -> impl Iterator<Item = Run> {
    let mut matches: Vec<u32> = vec![0];
    // The period whose match ends furthest back, and how far back that is.
    let (mut best, mut furthest) = (0, 0_usize);
    (1..count).map(move |period| {
        let mut matched = match furthest.saturating_sub(period) {
            0 => 0,
            known => known.min(matches[period - best] as usize),
        };
        let mut from = count - period - matched;
        while from > 0 && item(from - 1) == item(from - 1 + period) {
            (from, matched) = (from - 1, matched + 1);
        }
        if period + matched > furthest {
            (best, furthest) = (period, period + matched);
        }
        matches.push(u32::try_from(matched).unwrap_or(u32::MAX));
        Run { period, from }
    })
}
