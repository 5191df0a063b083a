//! The worth of a range of positions, filled in cell by cell.

use smallvec::SmallVec;

use super::{BadNumbers, PositionValue, RuleError, limits};

/// A cell's one or two indices.
pub type Index = SmallVec<[u64; 2]>;

/// With two indices there is a row for each first index. With one there is one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleTable {
    from: Index,
    rows: usize,
    columns: usize,
    cells: Vec<PositionValue>,
    has_values: bool,
}

impl RuleTable {
    /// An empty table, with both ends included.
    pub fn new(from: &[u64], to: &[u64]) -> Result<Self, RuleError> {
        let length = |from: u64, to: u64| {
            let last = to.checked_sub(from).ok_or(BadNumbers::Backwards)?;
            i64::try_from(to).or(Err(BadNumbers::TooLarge))?;
            usize::try_from(last + 1).or(Err(BadNumbers::Cells))
        };
        let (rows, columns) = match (from, to) {
            (&[from], &[to]) => (1, length(from, to)?),
            (&[x, y], &[last_x, last_y]) => (length(x, last_x)?, length(y, last_y)?),
            _ => return Err(BadNumbers::Indices(to.len()).into()),
        };
        if rows.saturating_mul(columns) > limits::CELLS {
            return Err(BadNumbers::Cells.into());
        }
        Ok(Self { from: from.into(), rows, columns, cells: Vec::new(), has_values: true })
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn size(&self) -> usize {
        self.rows * self.columns
    }

    pub fn filled(&self) -> usize {
        self.cells.len()
    }

    pub fn is_full(&self) -> bool {
        self.filled() == self.size()
    }

    /// Whether its cells are Grundy values. One cell without a value leaves all with only outcomes.
    pub fn has_values(&self) -> bool {
        self.has_values
    }

    pub fn index(&self, cell: usize) -> Index {
        let offsets = [cell / self.columns, cell % self.columns];
        let offsets = &offsets[2 - self.from.len()..];
        self.from.iter().zip(offsets).map(|(from, &offset)| from + offset as u64).collect()
    }

    pub fn get(&self, cell: usize) -> Option<PositionValue> {
        let value = *self.cells.get(cell)?;
        Some(if self.has_values { value } else { PositionValue::Outcome(value.outcome()) })
    }

    /// The cells that are filled, row by row.
    pub fn iter(&self) -> impl Iterator<Item = PositionValue> {
        (0..).map_while(|cell| self.get(cell))
    }

    pub(super) fn extend(&mut self, cells: &[PositionValue]) {
        self.has_values &= cells.iter().all(|value| value.grundy().is_some());
        self.cells.extend(cells);
    }
}
