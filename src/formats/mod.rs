//! Scenarios and cases as text and pictures: one module a format, and one reader for them all.

pub mod dot;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
pub mod judge;
pub mod picture;
mod read;
mod reading;
pub mod ron;
pub mod share;
pub mod values;

pub use judge::CaseReader;
pub use read::{
    Cause, Content, Format, Item, Loaded, Note, Opened, ReadError, ReadOptions, guess_encoding,
    is_document, is_picture, open, read, read_text,
};
pub use reading::Reading;

use rustc_hash::FxHashSet;

pub use crate::scenario::Layout;
use crate::stones::NodeId;

/// A node's name as a key. A short one lies in the table itself: among a million, reaching back
/// into the text to compare it would cost more than parsing it did.
type Name = smallvec::SmallVec<[u8; 16]>;

/// The place among `edges` of the one with which a text completes `cycle`.
fn closing_edge(cycle: &[NodeId], mut edges: impl Iterator<Item = (NodeId, NodeId)>) -> usize {
    let following = cycle.iter().copied().cycle().skip(1);
    let mut missing: FxHashSet<_> = cycle.iter().copied().zip(following).collect();
    edges.position(|edge| missing.remove(&edge) && missing.is_empty()).unwrap_or_default()
}
