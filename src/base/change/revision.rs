//! Cheap keys for caches.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

/// Names one state of one part of a scenario. Equal revisions mean equal content, even across
/// scenarios, so anything derived from that part can be kept until its revision changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "()", into = "()")]
pub struct Revision(u64);

/// A worker counts for itself, so a revision does not travel: a fresh one takes its place.
impl From<()> for Revision {
    fn from((): ()) -> Self {
        Self::fresh()
    }
}

impl From<Revision> for () {
    fn from(_: Revision) {}
}

impl Revision {
    /// A revision that nothing else has. The default one belongs to empty parts.
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
