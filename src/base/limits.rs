//! The sizes past which input is refused.

use std::fmt;

use crate::base::words::{grouped, tr};

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Nodes,
    Edges,
    Stones,
    Piles,
    Notes,
    /// Those of one set.
    Scenarios,
    Nesting,
    /// The nodes and stones of all the cases that are held at once.
    Held,
}

/// A size that passes its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct OverLimit {
    pub limit: Limit,
    pub found: u128,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Nodes | Self::Stones => 1_000_000,
            Self::Edges | Self::Piles => 10_000_000,
            Self::Notes => 10_000,
            Self::Scenarios => 1_000,
            Self::Nesting => 64,
            Self::Held => 50_000_000,
        }
    }

    /// `found` as a size, if it is within the limit.
    pub fn check(self, found: impl TryInto<u128>) -> Result<usize, OverLimit> {
        let found = found.try_into().unwrap_or(u128::MAX);
        usize::try_from(found)
            .ok()
            .filter(|&n| n <= self.most())
            .ok_or(OverLimit { limit: self, found })
    }
}

impl fmt::Display for OverLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (found, most) = (grouped(self.found), grouped(self.limit.most()));
        f.write_str(&match self.limit {
            Limit::Nodes => tr!("{found} nodes is over the limit of {most}", found, most),
            Limit::Edges => tr!("{found} edges is over the limit of {most}", found, most),
            Limit::Stones => tr!("{found} stones is over the limit of {most}", found, most),
            Limit::Piles => tr!("{found} piles is over the limit of {most}", found, most),
            Limit::Notes => tr!("{found} notes is over the limit of {most}", found, most),
            Limit::Scenarios => {
                tr!("{found} scenarios is over a set's limit of {most}", found, most)
            }
            Limit::Nesting => {
                tr!("{found} levels of nesting is over the limit of {most}", found, most)
            }
            Limit::Held => {
                tr!("{found} nodes and stones in one file is over the limit of {most}", found, most)
            }
        })
    }
}
