//! Whole sums, as the searches of them remember them.

use smallvec::SmallVec;

use super::positions::Id;

/// The parts of a sum.
pub type Ids = SmallVec<[Id; 4]>;

/// About what it costs to remember a sum.
pub fn bytes_of(parts: &Ids) -> usize {
    72 + if parts.spilled() { 4 * parts.capacity() + 16 } else { 0 }
}

pub fn replaced(sum: &[Id], part: usize, option: &[Id]) -> Ids {
    sum[..part].iter().chain(option).chain(&sum[part + 1..]).copied().collect()
}
