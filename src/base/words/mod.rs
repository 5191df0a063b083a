//! Sentences, and numbers and names as they stand in them.

mod language;
mod message;

use std::fmt::Display;

#[cfg(feature = "window")]
pub use language::hear_system;
pub use language::{Language, language, speak};
pub use message::{filled, plural, translated, translated_as, worded};
pub(crate) use message::{msg, tr, trn, value};

/// A whole number with commas between the thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (i, digit) in digits.chars().enumerate() {
        if i > 0 && (digits.len() - i).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `number` in at most `room` characters, or four: exact if it fits, and otherwise like "1.2M"
/// or "1.8e19", rounded down.
pub fn compact(number: u128, room: usize) -> String {
    let digits = number.to_string();
    if digits.len() <= room.max(3) {
        return digits;
    }
    let thousands = (digits.len() - 1) / 3;
    let (whole, rest) = digits.split_at(digits.len() - 3 * thousands);
    let (whole, rest, unit) = match ["k", "M", "G", "T"].get(thousands - 1) {
        Some(unit) => (whole, rest, (*unit).to_owned()),
        None => (&digits[..1], &digits[1..], format!("e{}", digits.len() - 1)),
    };
    if whole.len() + 2 + unit.len() <= room.max(4) {
        format!("{whole}.{}{unit}", &rest[..1])
    } else {
        format!("{whole}{unit}")
    }
}

/// At most `most` characters of `text` on one line, with an ellipsis where it was cut.
pub fn shortened(text: &str, most: usize) -> String {
    let mut rest = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = rest.by_ref().take(most).collect();
    if rest.next().is_some() {
        short.pop();
        short.push('…');
    }
    short
}

/// A message that is a clause, such as an error, as a sentence of its own.
pub fn sentence(clause: impl Display) -> String {
    let clause = heading(clause);
    if clause.ends_with(['?', '？']) { clause } else { tr!("{clause}.", clause) }
}

pub use heading as capitalised;

/// A message that is a phrase, standing by itself.
pub fn heading(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compact_numbers_fit_their_room() {
        assert_eq!(compact(999_999, 6), "999999");
        assert_eq!(compact(999_999, 4), "999k");
        assert_eq!(compact(1_250_000, 4), "1.2M");
        assert_eq!(compact(1 << 64, 6), "1.8e19");
        assert_eq!(compact(1 << 64, 5), "1e19");
    }

    #[test]
    fn numbers_read_as_in_prose() {
        let nodes = |count: u64| trn!(count, "{count} node", "{count} nodes");
        assert_eq!([nodes(1), nodes(999)], ["1 node", "999 nodes"]);
        assert_eq!(nodes(1_113_329_534_551), "1,113,329,534,551 nodes");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(shortened("石子游戏", 4), "石子游戏");
        assert_eq!(shortened("石子\n游戏", 4), "石子 …");
    }
}
