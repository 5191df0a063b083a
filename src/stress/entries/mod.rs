//! Checking a user's own working: their Grundy values of a board or a rule, or their additions to the piles.

mod additions;
mod grundy;
mod table;

pub use additions::AdditionsReview;
pub use grundy::GrundyReview;
pub use table::TableReview;

use crate::base::words::{grouped, shortened, tr, trn};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    #[error("{}", tr!("line {line}: “{word}” is not a whole number", line = .line, word = shortened(.word, 24)))]
    NotANumber { line: usize, word: String },
    #[error("{}", trn!(.found, "{count} number for {nodes} nodes: give one each, in order", "{count} numbers for {nodes} nodes: give one each, in order", nodes = grouped(.nodes)))]
    Nodes { found: usize, nodes: usize },
    #[error("{}", trn!(.found, "{count} number for {piles} piles: give one each, in order", "{count} numbers for {piles} piles: give one each, in order", piles = grouped(.piles)))]
    Piles { found: usize, piles: usize },
}

/// The entries of an array of `wanted`, which may also come as `index value` pairs, in any order and
/// counted from 0 or from 1.
fn entries(text: &str, wanted: usize) -> Result<Vec<i128>, EntryError> {
    let numbers = numbers(text)?;
    let (pairs, odd) = numbers.as_chunks::<2>();
    let mut pairs = pairs.to_vec();
    pairs.sort_unstable();
    let counts_from = |first: i128| pairs.iter().zip(first..).all(|(pair, index)| pair[0] == index);
    let is_indexed = odd.is_empty()
        && numbers.len() != wanted
        && pairs.len() >= wanted
        && (counts_from(0) || counts_from(1));
    Ok(if is_indexed { pairs.iter().map(|pair| pair[1]).collect() } else { numbers })
}

/// The numbers of an array as a debugger or a print statement shows it: `0 1 2`, `[0, 1, 2]`,
/// `sg = {0, 1, 2}`, `{1: 0, 2: 1}` or lines of `sg[1] = 0`.
fn numbers(text: &str) -> Result<Vec<i128>, EntryError> {
    let mut numbers = Vec::new();
    for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        for item in text.split([',', ';', '，']) {
            // What stands before `=` or `:` is a name or an index.
            let mut parts: Vec<&str> = item.split(['=', ':']).collect();
            let last = parts.pop().unwrap_or_default();
            let earlier = parts.iter().skip(1).filter_map(|part| {
                part.trim().rsplit_once(char::is_whitespace).map(|(value, _name)| value)
            });
            let is_gap = |c: char| c.is_whitespace() || "[](){}".contains(c);
            for word in earlier.chain([last]).flat_map(|part| part.split(is_gap)) {
                if !word.is_empty() {
                    let not_a_number = |_| EntryError::NotANumber { line, word: word.to_owned() };
                    numbers.push(word.parse().map_err(not_a_number)?);
                }
            }
        }
    }
    Ok(numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrays_are_read_as_programs_print_them() {
        for text in [
            "0 1 -1",
            "[0, 1, -1]",
            "$1 = {0, 1, -1}",
            "{1: 0, 2: 1, 3: -1}",
            "sg[1] = 0\r\nsg[2] = 1\r\nsg[3] = -1\r\n",
            "sg[1]=0 sg[2]=1 sg[3]=-1",
            "values:\n0\n1\n-1",
        ] {
            assert_eq!(numbers(text), Ok(vec![0, 1, -1]), "{text}");
        }
        for text in ["1 0\n2 1\n3 -1", "2 -1\n0 0\n1 1", "0 1 -1"] {
            assert_eq!(entries(text, 3), Ok(vec![0, 1, -1]), "{text}");
        }
        assert_eq!(entries("0 1\n1 0", 4), Ok(vec![0, 1, 1, 0]));
        let refusal = numbers("0\n1 x").unwrap_err();
        assert_eq!(refusal.to_string(), "line 2: “x” is not a whole number");
    }
}
