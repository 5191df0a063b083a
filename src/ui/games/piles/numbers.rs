//! Pile sizes as people type them.

use std::num::IntErrorKind;

use crate::base::words::{shortened, tr};

/// Why some text is not a pile, or not a list of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("{}", tr!("“{text}” is not a whole number of stones", text = shortened(.0, 24)))]
    NotANumber(String),
    #[error("{}", tr!("{text} is over the largest pile, 2^64 − 1", text = shortened(.0, 24)))]
    TooLarge(String),
    #[error("{}", tr!("“{text}” could be one pile or several: leave out commas between thousands", text = shortened(.0, 24)))]
    Commas(String),
}

/// One size: decimal, or with `0b` or `0x`. Commas, spaces and underscores may group its digits.
pub fn parse_size(text: &str) -> Result<u128, SizeError> {
    let digits = text.replace([',', '_', ' '], "");
    let parsed = match digits.split_at_checked(2) {
        Some(("0b" | "0B", rest)) => u128::from_str_radix(rest, 2),
        Some(("0x" | "0X", rest)) => u128::from_str_radix(rest, 16),
        _ => digits.parse(),
    };
    parsed.map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => SizeError::TooLarge(text.to_owned()),
        _ => SizeError::NotANumber(text.to_owned()),
    })
}

/// Sizes between spaces, commas or semicolons, perhaps in brackets as a program prints them.
pub fn parse_piles(text: &str) -> Result<Vec<u64>, SizeError> {
    let words = text.split(|c: char| c.is_whitespace() || "[]{}();".contains(c));
    let words = words.map(|word| word.trim_matches(',')).filter(|word| !word.is_empty());
    let several = words.clone().nth(1).is_some();
    let mut piles = Vec::new();
    for word in words {
        let groups = word.split(',').skip(1);
        let thousands = word.contains(',') && groups.clone().all(|group| group.len() == 3);
        if thousands && (several || groups.clone().any(|group| group.starts_with('0'))) {
            return Err(SizeError::Commas(word.to_owned()));
        }
        for part in word.split(',') {
            let size = part.parse().map_or_else(|_| parse_size(part), Ok)?;
            piles.push(u64::try_from(size).map_err(|_| SizeError::TooLarge(part.to_owned()))?);
        }
    }
    Ok(piles)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_read_as_people_and_programs_write_them() {
        for text in ["3 4 16", "[3, 4, 16]", "3,4,16", " 0b11;4\n0x10 "] {
            assert_eq!(parse_piles(text), Ok(vec![3, 4, 16]), "{text}");
        }
        assert_eq!(parse_piles("100,200,300"), Ok(vec![100, 200, 300]));
        assert_eq!(parse_size("1,000,000"), Ok(1_000_000));
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        assert_eq!(parse_piles("1,000"), Err(SizeError::Commas("1,000".into())));
        assert_eq!(parse_piles("7 1,234"), Err(SizeError::Commas("1,234".into())));
        assert_eq!(parse_piles("1 -2"), Err(SizeError::NotANumber("-2".into())));
        assert_eq!(parse_piles("石"), Err(SizeError::NotANumber("石".into())));
        assert!(matches!(parse_piles("18446744073709551616"), Err(SizeError::TooLarge(_))));
    }
}
