//! The sizes past which input is refused.

/// One of the limits on a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub what: &'static str,
    pub most: usize,
}

pub const NODES: Limit = Limit { what: "nodes", most: 1_000_000 };
pub const EDGES: Limit = Limit { what: "edges", most: 10_000_000 };
pub const STONES: Limit = Limit { what: "stones", most: 1_000_000 };
pub const PILES: Limit = Limit { what: "piles", most: 10_000_000 };
pub const NESTING: Limit = Limit { what: "levels of nesting", most: 64 };

/// A size that passes its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {} is over the limit of {}", crate::words::grouped(.found), .limit.what, crate::words::grouped(.limit.most))]
pub struct OverLimit {
    pub limit: Limit,
    pub found: u128,
}

impl Limit {
    /// `found` as a size, if it is within the limit.
    pub fn check(self, found: impl TryInto<u128>) -> Result<usize, OverLimit> {
        let found = found.try_into().unwrap_or(u128::MAX);
        usize::try_from(found)
            .ok()
            .filter(|&n| n <= self.most)
            .ok_or(OverLimit { limit: self, found })
    }
}
