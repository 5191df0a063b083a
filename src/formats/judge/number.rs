//! One word as a number.

use crate::formats::Cause;

/// The most bytes of a word that are kept. No number is nearly as long.
pub const LONGEST: usize = 80;

/// Whether `word` was meant as a number, rightly written or not.
pub fn is_meant(word: &str) -> bool {
    let unsigned = word.strip_prefix(['+', '-', '.']).unwrap_or(word);
    unsigned.starts_with(|c: char| c.is_ascii_digit())
}

pub fn parse(word: &str) -> Result<u64, Cause> {
    let unsigned = word.strip_prefix('+').unwrap_or(word);
    let is_digits = !unsigned.is_empty() && unsigned.bytes().all(|byte| byte.is_ascii_digit());
    let is_real = || is_meant(word) && word.replace(',', "").parse::<f64>().is_ok();
    match unsigned.parse() {
        Ok(value) if is_digits && word.len() < LONGEST => Ok(value),
        _ if is_digits => Err(Cause::Oversized(word.to_owned())),
        _ if is_real() && word.starts_with('-') => Err(Cause::Negative(word.to_owned())),
        _ if is_real() => Err(Cause::Fraction(word.to_owned())),
        _ => Err(Cause::Word(word.to_owned())),
    }
}

/// Whether `word` has the look of `1,234,567`.
pub fn could_be_grouped(word: &str) -> bool {
    let Some((lead, rest)) = word.split_once(',') else { return false };
    (1..=3).contains(&lead.len())
        && !lead.starts_with('0')
        && rest.split(',').all(|group| group.len() == 3)
        && word.bytes().all(|byte| byte.is_ascii_digit() || byte == b',')
}
