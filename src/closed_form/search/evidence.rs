//! How long a formula may be before it could fit a table by chance.

use rustc_hash::FxHashMap;

use super::costs::Cost;
use crate::closed_form::table::{Entry, Target, ValueTable};
use crate::games::rule::Indexing;

pub const LONGEST: Cost = 72;
const LONGEST_OF_A_LIST: Cost = 48;

/// The bits that it takes to write `symbols`, knowing how often each occurs.
pub fn entropy(symbols: impl Iterator<Item = i64>) -> f64 {
    let mut counts: FxHashMap<i64, usize> = FxHashMap::default();
    symbols.for_each(|symbol| *counts.entry(symbol).or_default() += 1);
    let all = counts.values().sum::<usize>() as f64;
    counts.values().map(|&count| count as f64 * (all / count as f64).log2()).sum::<f64>().round()
}

/// The bits that the answers hold. Long runs of one answer hold few, whatever is in them.
fn bits(entries: &[Entry], target: Target) -> f64 {
    let answers = || entries.iter().map(|entry| entry.answer(target));
    let pairs = || answers().zip(answers().skip(1));
    let changes = pairs().filter(|(before, answer)| before != answer).count();
    let has_runs = 4 * changes < entries.len();
    let runs = entropy(pairs().map(|(before, answer)| if before == answer { -1 } else { answer }));
    let plain = entropy(answers());
    // Even an answer that was to be expected is a little evidence.
    (if has_runs { plain.min(runs) } else { plain }) + (entries.len() as f64 / 3.0).min(32.0)
}

/// The table must hold twice the bits of the formula, and some to spare. Lists are short and their
/// numbers small, so that a long formula can list what it should explain: it needs more.
pub fn longest_formula(table: &ValueTable, target: Target) -> Cost {
    let longest = (bits(table.entries(), target) as usize).saturating_sub(8) / 2;
    match table.indexing() {
        Indexing::Indices(_) => longest.min(LONGEST),
        Indexing::List => longest.min(20 + longest / 5).min(LONGEST_OF_A_LIST),
    }
}

/// A period has shown itself three times over, so it may be as long as the table holds bits.
pub fn longest_period(entries: &[Entry], target: Target) -> Cost {
    bits(entries, target) as usize
}
