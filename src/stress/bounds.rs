//! The limits that generated and shrunk inputs keep to, so that a right program is never blamed.

use super::StressError;
use crate::base::limits::Limit;
use crate::games::Case;
use crate::games::stones::StonesCase;
use crate::scenario::Framing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The most nodes. Every other number here is also a most, unless its name says otherwise.
    pub nodes: usize,
    pub edges: usize,
    pub stones: usize,
    pub fewest_piles: usize,
    pub piles: usize,
    /// Stones in one pile.
    pub height: u64,
    pub lowest: u64,
    /// A board may have no edge or no stone.
    pub empty: bool,
    pub parallel: bool,
    /// The user or the script gave these limits, so a program must stand every case within them.
    pub is_declared: bool,
}

/// The limits that the user sets. Each game has its own for the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub edges: Option<u64>,
    pub stones: Option<u64>,
    pub fewest_piles: Option<u64>,
    pub piles: Option<u64>,
    pub lowest: Option<u64>,
    pub height: Option<u64>,
    /// Empty piles are tried too, and boards with no edge or no stone.
    pub empty: bool,
    pub no_parallel: bool,
}

impl Limits {
    /// These limits where they are set, and else the `usual`. A framing's number of `heaps` beats both.
    pub(super) fn over(&self, usual: Bounds, heaps: Option<usize>) -> Result<Bounds, StressError> {
        let size = |asked: Option<u64>, usual, least: u64, most: usize| {
            asked.map_or(usual, |size| size.clamp(least, most as u64) as usize)
        };
        let fewest = size(self.fewest_piles, usual.fewest_piles, 1, Framing::MOST_HEAPS);
        let bounds = Bounds {
            nodes: size(self.nodes, usual.nodes, 2, Limit::Nodes.most()),
            edges: size(self.edges, usual.edges, 1, Limit::Edges.most()),
            stones: size(self.stones, usual.stones, 1, Limit::Stones.most()),
            fewest_piles: heaps.unwrap_or(fewest),
            piles: heaps.unwrap_or(size(self.piles, usual.piles, 1, Limit::Piles.most())),
            height: self.height.unwrap_or(usual.height).max(1),
            lowest: self.lowest.unwrap_or(if self.empty { 0 } else { usual.lowest }),
            empty: self.empty,
            parallel: usual.parallel && !self.no_parallel,
            is_declared: usual.is_declared,
        };
        if bounds.fewest_piles > bounds.piles {
            Err(StressError::FewestPiles(bounds.piles))
        } else if bounds.lowest > bounds.height {
            Err(StressError::Lowest(bounds.height))
        } else {
            Ok(bounds)
        }
    }
}

impl Bounds {
    /// HDU 5865 and HDU 4317.
    pub const CONTEST: Self = Self {
        nodes: 5_000,
        edges: 100_000,
        stones: 300,
        fewest_piles: 1,
        piles: 10,
        height: 1_000_000,
        lowest: 1,
        empty: false,
        parallel: true,
        is_declared: false,
    };

    /// These admit no case until they are [widened](Self::widened).
    pub const NOTHING: Self = Self {
        nodes: 0,
        edges: 0,
        stones: 0,
        fewest_piles: usize::MAX,
        piles: 0,
        height: 0,
        lowest: u64::MAX,
        ..Self::CONTEST
    };

    pub fn admits(&self, case: &Case) -> bool {
        self.widened(case) == *self
    }

    /// These limits, loosened just enough to admit `case`.
    pub fn widened(mut self, case: &Case) -> Self {
        match case {
            Case::Stones(case) => {
                self.nodes = self.nodes.max(case.dag().node_count());
                self.edges = self.edges.max(case.edges().len());
                self.stones = self.stones.max(case.stones().len());
                self.empty |= case.edges().is_empty() || case.stones().is_empty();
                self.parallel = self.parallel || has_parallel_edges(case);
            }
            Case::Piles(piles) => {
                self.fewest_piles = self.fewest_piles.min(piles.len());
                self.piles = self.piles.max(piles.len());
                self.height = piles.iter().copied().fold(self.height, u64::max);
                self.lowest = piles.iter().copied().fold(self.lowest, u64::min);
            }
            Case::Text(_) => {}
        }
        self
    }
}

fn has_parallel_edges(case: &StonesCase) -> bool {
    let mut seen = rustc_hash::FxHashSet::default();
    !case.edges().iter().all(|edge| seen.insert(edge))
}
