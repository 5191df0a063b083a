//! What the workings of all games share.

use crate::base::words::grouped;

/// The most rows that are worth reading in a terminal.
pub const MOST_ROWS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Text,
    /// One object.
    Json,
}

pub struct Working {
    pub text: String,
    /// Whether the time sufficed.
    pub is_complete: bool,
}

impl Working {
    pub fn json(object: &impl serde::Serialize, is_complete: bool) -> Self {
        let text = serde_json::to_string(object).expect("every key is text");
        Self { text, is_complete }
    }
}

/// The first of `lines`, indented, and how many more there are.
pub fn indented(lines: impl ExactSizeIterator<Item = impl std::fmt::Display>) -> String {
    let omission = omission(lines.len());
    lines.take(MOST_ROWS).map(|line| format!("  {line}\n")).chain(omission).collect()
}

/// The first of `rows` under a heading, each column as wide as its widest cell.
pub fn table(
    heading: &[&str],
    rows: impl ExactSizeIterator<Item = Vec<String>>,
    footer: Option<Vec<String>>,
) -> String {
    let omission = omission(rows.len());
    let heading = heading.iter().map(|&cell| cell.to_owned()).collect();
    let rows: Vec<Vec<String>> = [heading].into_iter().chain(rows.take(MOST_ROWS)).collect();
    let width = |at: usize| rows.iter().chain(&footer).map(|row| row[at].chars().count()).max();
    let line = |row: &Vec<String>| {
        let cell = |(at, cell): (usize, &String)| format!("  {cell:>0$}", width(at).unwrap_or(0));
        format!("{}\n", row.iter().enumerate().map(cell).collect::<String>().trim_end())
    };
    rows.iter().map(line).chain(omission).chain(footer.iter().map(line)).collect()
}

fn omission(count: usize) -> Option<String> {
    (count > MOST_ROWS).then(|| format!("  … and {} more\n", grouped(count - MOST_ROWS)))
}
