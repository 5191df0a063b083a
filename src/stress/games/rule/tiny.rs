//! Every case, from the smallest: in order of how far its values are from the simplest, in all.

use rustc_hash::FxHashSet;

use super::input::RuleInput;
use super::writer::{Chooser, Slot, ValueRange, simplest};
use crate::games::Case;

/// Only so many of a case's values are varied.
const MOST_VARIED: usize = 24;
/// The list ends after so many tries in a row that give no new case, or so many with no answer.
const MOST_VAIN: usize = 2_000;
const MOST_UNKNOWN: usize = 3;

/// A counter with a digit for each value that `input` asks for.
#[derive(Default)]
struct Counter {
    digits: Vec<u64>,
    /// The highest that each digit can be, as far as this run has asked.
    highest: Vec<u64>,
}

impl Chooser for Counter {
    fn numbers(&mut self, _: Slot, count: usize, range: &ValueRange) -> Vec<i64> {
        let (low, high, origin) = (*range.start(), *range.end(), simplest(range));
        let both_ways = low.abs_diff(origin).min(high.abs_diff(origin));
        let number = |_| {
            let digit = self.digits.get(self.highest.len()).copied().unwrap_or(0);
            self.highest.push(high.abs_diff(low));
            // 0, 1, -1, 2, -2 and so on, and then along the side that goes further.
            match digit.checked_sub(both_ways.saturating_mul(2)).filter(|&past| past > 0) {
                None if digit % 2 == 1 => origin + digit.div_ceil(2) as i64,
                None => origin - (digit / 2) as i64,
                Some(past) if high.abs_diff(origin) > both_ways => {
                    origin + (both_ways + past) as i64
                }
                Some(past) => origin - (both_ways + past) as i64,
            }
        };
        (0..count.min(MOST_VARIED)).map(number).collect()
    }
}

impl Counter {
    /// Goes to the next digits that add up to at most `total`, if there are any.
    fn advance(&mut self, total: u64) -> bool {
        self.highest.truncate(MOST_VARIED);
        self.digits.resize(self.highest.len(), 0);
        while let Some(digit) = self.digits.pop() {
            let room = self.highest[self.digits.len()].min(total - self.digits.iter().sum::<u64>());
            if digit < room {
                self.digits.push(digit + 1);
                break;
            }
        }
        self.highest.clear();
        !self.digits.is_empty()
    }
}

/// `work` is what an answer may take, if the cases need nimscope's.
pub fn cases(input: RuleInput<'_>, work: Option<u64>) -> impl Iterator<Item = Case> {
    let (mut counter, mut total, mut unknown) = (Counter::default(), 0, 0);
    let mut seen = FxHashSet::default();
    std::iter::from_fn(move || {
        for _ in (0..MOST_VAIN).take_while(|_| !input.answers.is_late()) {
            let written = input.write(&mut counter);
            total += u64::from(!counter.advance(total));
            let Some(case) = written.map(|it| it.case).filter(|it| seen.insert(it.fingerprint()))
            else {
                continue;
            };
            if unknown == MOST_UNKNOWN {
                break;
            } else if work.is_none_or(|work| input.answer(&case, work).is_some()) {
                return Some(case);
            }
            unknown += 1;
        }
        None
    })
}
