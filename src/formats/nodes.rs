//! What the readers of boards share.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::stones::NodeId;

/// Numbers names in the order of their first mention.
#[derive(Default)]
pub struct NodeNumbers {
    /// With their length in the last byte. They lie in the table itself: among a million, reaching
    /// back into the text to compare one would cost more than parsing it did.
    short: FxHashMap<[u64; 2], NodeId>,
    long: FxHashMap<Box<str>, NodeId>,
}

impl NodeNumbers {
    /// The number of `name`. If it is new, that is how many there were before it.
    #[inline]
    pub fn of(&mut self, name: &str) -> NodeId {
        let fresh = NodeId::new(self.short.len() + self.long.len());
        if name.len() >= size_of::<[u64; 2]>() {
            return *self.long.entry(name.into()).or_insert(fresh);
        }
        let word = |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        let (head, tail) = name.as_bytes().split_at(name.len().min(8));
        *self.short.entry([word(head), word(tail) | (name.len() as u64) << 56]).or_insert(fresh)
    }
}

/// The place among `edges` of the one with which a text completes `cycle`.
pub fn closing_edge(cycle: &[NodeId], mut edges: impl Iterator<Item = (NodeId, NodeId)>) -> usize {
    let following = cycle.iter().copied().cycle().skip(1);
    let mut missing: FxHashSet<_> = cycle.iter().copied().zip(following).collect();
    edges.position(|edge| missing.remove(&edge) && missing.is_empty()).unwrap_or_default()
}
