//! Lists and numbers as they stand in sentences.

use crate::base::words::{grouped, tr, trn};
use crate::piles::PileSet;
use crate::stones::Total;

/// "a", "a and b", "a, b and c". A long list is cut short, and says how many it left out.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    const MOST: usize = 7;
    let mut items: Vec<String> = items.into_iter().collect();
    if items.len() > MOST {
        let more = items.drain(MOST - 1..).count();
        items.push(trn!(more, "{count} more", "{count} more"));
    }
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, rest)) => tr!("{list} and {last}", list = rest.join(", "), last),
        None => String::new(),
    }
}

/// "2", "1 and 3", for piles that count from 0.
pub fn numbered(piles: PileSet) -> String {
    listed(piles.piles().map(|pile| grouped(pile + 1)))
}

/// Rising numbers, with long runs as "0 to 5".
pub fn runs(numbers: &[u32]) -> String {
    listed(numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, _, .., last] => vec![tr!("{first} to {last}", first, last)],
        short => short.iter().map(u32::to_string).collect(),
    }))
}

/// A total's columns, highest first, padded with zeros to `width`.
pub fn padded_digits(total: &Total, width: usize) -> String {
    let digits: String = total.digits().iter().rev().map(u8::to_string).collect();
    format!("{digits:0>width$}")
}

/// [`padded_digits`] for a sentence, where they would otherwise be read as a decimal number.
pub fn bracketed(total: &Total, width: usize) -> String {
    format!("[{}]", padded_digits(total, width))
}
