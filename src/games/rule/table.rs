//! The values of a range of positions, filled in cell by cell.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{BadNumbers, PositionValue, RuleError, limits};

pub const MOST_INDICES: usize = 3;

/// A cell's indices.
pub type Index = SmallVec<[u64; MOST_INDICES]>;

/// The last index changes fastest. With two or three there is a row for each first index.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleTable {
    from: Index,
    lengths: SmallVec<[usize; MOST_INDICES]>,
    size: usize,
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
        if from.len() != to.len() || !(1..=MOST_INDICES).contains(&to.len()) {
            return Err(BadNumbers::Indices(to.len()).into());
        }
        let lengths = from.iter().zip(to).map(|(&from, &to)| length(from, to));
        let lengths: SmallVec<_> = lengths.collect::<Result<_, _>>()?;
        let size = lengths.iter().copied().fold(1, usize::saturating_mul);
        if size > limits::CELLS {
            return Err(BadNumbers::Cells.into());
        }
        Ok(Self { from: from.into(), lengths, size, cells: Vec::new(), has_values: true })
    }

    pub fn columns(&self) -> usize {
        self.lengths.get(1).copied().unwrap_or(self.size)
    }

    pub fn size(&self) -> usize {
        self.size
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

    #[inline]
    pub fn index(&self, mut cell: usize) -> Index {
        let mut index = Index::from_slice(&self.from);
        for (at, length) in index.iter_mut().zip(&self.lengths).skip(1).rev() {
            *at += (cell % length) as u64;
            cell /= length;
        }
        index[0] += cell as u64;
        index
    }

    pub fn get(&self, cell: usize) -> Option<PositionValue> {
        Some(match *self.cells.get(cell)? {
            value @ PositionValue::Grundy(_) if !self.has_values => {
                PositionValue::Outcome(value.outcome())
            }
            value => value,
        })
    }

    /// The cells that are filled, row by row.
    pub fn iter(&self) -> impl Iterator<Item = PositionValue> {
        (0..).map_while(|cell| self.get(cell))
    }

    #[inline]
    pub(super) fn push(&mut self, value: PositionValue) {
        self.has_values &= value.grundy().is_some();
        self.cells.push(value);
    }
}
