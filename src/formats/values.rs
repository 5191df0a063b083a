//! A table of values, as a brute force prints it.

use rustc_hash::FxHashMap;

use super::read::ReadOptions;
use crate::base::words::{grouped, shortened, tr};
use crate::closed_form::{Entry, FEWEST_ENTRIES, ValueTable};
use crate::games::Game;
use crate::games::rule::{Indexing, MOST_INDICES, Outcome, PositionValue};

const MOST_BYTES: usize = 16_000_000;
/// Longer text is not read through merely to see what it is.
const MOST_BYTES_TO_GUESS: usize = 500_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ValuesError {
    #[error("{}", tr!("it holds no values"))]
    Empty,
    #[error("{}", tr!("it is longer than {most} bytes", most = grouped(MOST_BYTES)))]
    TooLong,
    #[error("{}", tr!("line {line}: “{word}” is not a whole number from 0 to 2^63 − 1", line, word))]
    Number { line: usize, word: String },
    #[error("{}", tr!("line {line}: “{word}” is not a Grundy value, win or lose", line, word))]
    Value { line: usize, word: String },
    /// Lines that differ in length, or have too many numbers for indices.
    #[error("{}", tr!("line {line} does not have one to three indices, as many as the other lines, and a value", line))]
    Lists { line: usize },
    #[error("{}", tr!("lines {first} and {second} give one position two values", first, second))]
    Clash { first: usize, second: usize },
}

struct Line<'a> {
    /// From 1.
    number: usize,
    words: Vec<&'a str>,
}

/// A line is a position's numbers and then its value: one list if `are_lists`, or else indices.
/// Values may also come bare, in a row, a column or a grid, whose indices begin at `from`.
pub fn read(text: &str, are_lists: bool, from: &[u64]) -> Result<ValueTable, ValuesError> {
    if text.len() > MOST_BYTES {
        return Err(ValuesError::TooLong);
    }
    let line = |(text, number)| Line { number, words: words(text) };
    let lines: Vec<Line> =
        text.lines().zip(1..).map(line).filter(|it| !it.words.is_empty()).collect();
    let width = lines.first().ok_or(ValuesError::Empty)?.words.len();
    if are_lists {
        return listed(&lines, Indexing::List);
    }
    let is_too_wide = width > MOST_INDICES + 1;
    let has_indices = |line: &&Line| {
        let (first, last) = (line.words[0], line.words[line.words.len() - 1]);
        outcome(first).is_none() && outcome(last).is_some()
    };
    let uneven = lines.iter().find(|line| line.words.len() != width);
    if let Some(line) = uneven.or(lines.iter().find(has_indices).filter(|_| is_too_wide)) {
        return Err(ValuesError::Lists { line: line.number });
    }
    match lines.len() {
        1 => bare(&lines, from, Indexing::Indices(1)),
        _ if width == 1 => bare(&lines, from, Indexing::Indices(1)),
        _ if is_too_wide => bare(&lines, from, Indexing::Indices(2)),
        _ => listed(&lines, Indexing::Indices(width - 1)),
    }
}

/// Whether pasted `text` is meant as a table of values: it reads as one that is long enough to have
/// a formula, and it has outcomes or is no judge's input for `game`.
pub fn is_table(text: &str, game: Game) -> bool {
    let long = |table: ValueTable| (table.entries().len() >= FEWEST_ENTRIES).then_some(table);
    let table = |are_lists| read(text, are_lists, &[]).ok().and_then(long);
    let has_outcomes = |table: &ValueTable| !table.has_values();
    let options = ReadOptions { game: Some(game), unplaced: true, ..ReadOptions::default() };
    // A row of small numbers reads as many cases, but with a doubt.
    let is_for_judge = || {
        let loaded = super::read::read(text.as_bytes(), None, &options);
        loaded.is_ok_and(|loaded| loaded.notes.is_empty() || !is_bare(text))
    };
    match (text.len() <= MOST_BYTES_TO_GUESS).then(|| table(false)) {
        Some(Some(table)) => has_outcomes(&table) || !is_for_judge(),
        Some(None) => table(true).as_ref().is_some_and(has_outcomes),
        None => false,
    }
}

/// Whether the values of `text` come without their positions.
pub fn is_bare(text: &str) -> bool {
    let mut widths = text.lines().map(|line| words(line).len()).filter(|&width| width > 0);
    widths.next().is_some_and(|width| !(2..=MOST_INDICES + 1).contains(&width))
        || widths.next().is_none()
}

/// Punctuation and a name before a bracket, as in `sg[3, 4] = 7`, only part the words.
fn words(line: &str) -> Vec<&str> {
    let line = line.split('#').next().unwrap_or_default().trim_start();
    let unnamed = line.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let line = if unnamed.starts_with(['(', '[']) { unnamed } else { line };
    let is_between = |letter: char| letter.is_whitespace() || ",;:=|()[]{}→".contains(letter);
    let words = line.split("->").flat_map(|part| part.split(is_between));
    words.filter(|word| !word.is_empty()).collect()
}

fn outcome(word: &str) -> Option<Outcome> {
    let is_any = |words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(word));
    [
        (Outcome::Win, &["win", "w", "n", "first", "true", "yes"][..]),
        (Outcome::Lose, &["lose", "l", "p", "second", "false", "no"]),
        (Outcome::Draw, &["draw", "d"]),
    ]
    .into_iter()
    .find_map(|(outcome, words)| is_any(words).then_some(outcome))
}

impl Line<'_> {
    fn number(&self, word: &str) -> Result<i64, ValuesError> {
        let number = word.parse().ok().filter(|&number| number >= 0);
        number.ok_or_else(|| ValuesError::Number { line: self.number, word: shortened(word, 30) })
    }

    fn value(&self, word: &str) -> Result<PositionValue, ValuesError> {
        let grundy = || Some(PositionValue::Grundy(self.number(word).ok()? as u64));
        let value = outcome(word).map(PositionValue::Outcome).or_else(grundy);
        value.ok_or_else(|| ValuesError::Value { line: self.number, word: shortened(word, 30) })
    }
}

fn listed(lines: &[Line], indexing: Indexing) -> Result<ValueTable, ValuesError> {
    let mut found = FxHashMap::default();
    for line in lines {
        let Some((value, numbers)) = line.words.split_last() else { continue };
        let numbers =
            numbers.iter().map(|word| line.number(word)).collect::<Result<Vec<_>, _>>()?;
        let value = line.value(value)?;
        let (earlier, first) = *found.entry(numbers).or_insert((value, line.number));
        if earlier != value {
            return Err(ValuesError::Clash { first, second: line.number });
        }
    }
    let entries = found.into_iter().map(|(numbers, (value, _))| Entry { numbers, value });
    Ok(ValueTable::new(indexing, entries.collect()))
}

fn bare(lines: &[Line], from: &[u64], indexing: Indexing) -> Result<ValueTable, ValuesError> {
    let [first, second] = [from.first(), from.last()].map(|from| from.copied().unwrap_or(0));
    let mut entries = Vec::new();
    for (row, line) in (0..).zip(lines) {
        for (column, word) in (0..).zip(&line.words) {
            let index = match indexing {
                Indexing::Indices(1) => vec![first.saturating_add(row + column)],
                _ => vec![first.saturating_add(row), second.saturating_add(column)],
            };
            entries.extend(Entry::new(&index, line.value(word)?));
        }
    }
    Ok(ValueTable::new(indexing, entries))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, are_lists: bool, from: &[u64]) -> Result<String, ValuesError> {
        let entry = |entry: &Entry| format!("{:?} {}", entry.numbers, entry.value);
        Ok(read(text, are_lists, from)?.entries().iter().map(entry).collect::<Vec<_>>().join("; "))
    }

    #[test]
    fn values_come_with_their_positions_or_bare() {
        for text in
            ["2 5\n1 0\n", "# n, g\r\n1: 0\r\n\r\n2 -> 5", "sg[1] = 0\nsg(2)=5", "0, 5", "0\n5"]
        {
            assert_eq!(shown(text, false, &[1]).unwrap(), "[1] 0; [2] 5", "{text}");
        }
        assert_eq!(shown("1 2 W\n1 1 lose", false, &[]).unwrap(), "[1, 1] lose; [1, 2] win");
        assert_eq!(shown("3 win\n1 1 lose", true, &[]).unwrap(), "[1, 1] lose; [3] win");
        let grid = read("0 1 2 3 4\n5 6 7 8 9", false, &[1, 10]).unwrap();
        assert_eq!(grid.get(&[2, 13]).unwrap().value, PositionValue::Grundy(8));
    }

    #[test]
    fn a_pasted_table_is_told_from_a_judges_input() {
        let is_table = |text: &str| is_table(text, Game::Rule);
        let lines = |line: fn(usize) -> String| (1..=20).map(line).collect::<Vec<_>>().join("\n");
        assert!(is_table(&lines(|n| format!("{n} {}", n % 3))) && is_table(&"0 1 2 ".repeat(9)));
        assert!(is_table(&lines(|n| format!("{}win", "1 ".repeat(n)))));
        assert!(
            !is_table(&format!("20\n{}", lines(|n| format!("2\n{n} 5")))) && !is_table("1 win")
        );
    }

    #[test]
    fn a_mistake_names_its_line() {
        let error = |text| read(text, false, &[]).unwrap_err();
        assert_eq!(error(" \n# nothing"), ValuesError::Empty);
        assert_eq!(error("1 1\n-2 1"), ValuesError::Number { line: 2, word: "-2".into() });
        assert_eq!(error("1 1\n2 Alice"), ValuesError::Value { line: 2, word: "Alice".into() });
        assert_eq!(error("1 win\n\n1 1 lose"), ValuesError::Lists { line: 3 });
        assert_eq!(error("1 1 1 1 lose\n1 1 1 2 win"), ValuesError::Lists { line: 1 });
        assert_eq!(error("1 1\n2 0\n1 0"), ValuesError::Clash { first: 1, second: 3 });
    }
}
