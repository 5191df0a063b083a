//! What the readers of boards share.

use rustc_hash::FxHashSet;

use crate::stones::NodeId;

/// A node's name as a key. A short one lies in the table itself: among a million, reaching back
/// into the text to compare it would cost more than parsing it did.
pub type NodeName = smallvec::SmallVec<[u8; 16]>;

/// The place among `edges` of the one with which a text completes `cycle`.
pub fn closing_edge(cycle: &[NodeId], mut edges: impl Iterator<Item = (NodeId, NodeId)>) -> usize {
    let following = cycle.iter().copied().cycle().skip(1);
    let mut missing: FxHashSet<_> = cycle.iter().copied().zip(following).collect();
    edges.position(|edge| missing.remove(&edge) && missing.is_empty()).unwrap_or_default()
}
