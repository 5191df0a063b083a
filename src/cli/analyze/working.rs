//! What the workings of all games share.

use std::fmt::{self, Display};

/// Shown as text for a reader, or as one JSON object.
pub trait Working: Display {
    fn json(&self) -> serde_json::Result<String>;

    /// Whether the time sufficed.
    fn is_complete(&self) -> bool {
        true
    }
}

/// Rows under a heading, each column as wide as its widest cell.
pub struct Table {
    rows: Vec<Vec<String>>,
    /// How many rows there are in all, shown or not.
    count: usize,
}

impl Table {
    /// The most rows that are worth reading in a terminal.
    pub const MOST: usize = 40;

    pub fn new(heading: &[&str], rows: impl ExactSizeIterator<Item = Vec<String>>) -> Self {
        let heading = heading.iter().map(|&cell| cell.to_owned()).collect();
        Self {
            count: rows.len(),
            rows: [heading].into_iter().chain(rows.take(Self::MOST)).collect(),
        }
    }

    /// Adds a last row that sums the others up.
    pub fn with_footer(mut self, footer: Vec<String>) -> Self {
        self.rows.extend(Self::omission(self.count).map(|omission| vec![omission]));
        self.rows.push(footer);
        self.count = 0;
        self
    }

    pub fn omission(count: usize) -> Option<String> {
        let left = count.checked_sub(Self::MOST).filter(|&left| left > 0)?;
        Some(format!("… and {} more", crate::base::words::grouped(left)))
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let full = || self.rows.iter().filter(|row| row.len() > 1);
        let width = |column: usize| full().map(|row| row[column].chars().count()).max();
        for row in &self.rows {
            let cells = row.iter().enumerate();
            let line: String =
                cells.map(|(at, cell)| format!("  {cell:>0$}", width(at).unwrap_or(0))).collect();
            writeln!(f, "{}", line.trim_end())?;
        }
        Self::omission(self.count).map_or(Ok(()), |omission| writeln!(f, "  {omission}"))
    }
}
