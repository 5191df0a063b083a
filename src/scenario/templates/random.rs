//! Random boards.

use std::collections::BTreeSet;

use crate::base::random::SeededRng;
use crate::games::stones::{Board, BoardError, StonesCase, layout};
use crate::stones::NodeId;

/// The parameters of a random board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RandomParameters {
    /// Unless told, twice the nodes, or as many as fit.
    pub edges: Option<u64>,
    pub stones: u64,
    pub seed: u64,
}

/// A laid-out board whose `edges` are different pairs of nodes, each from the higher to the lower.
pub fn board(nodes: usize, edges: usize, chance: RandomParameters) -> Result<Board, BoardError> {
    let mut rng = SeededRng::keyed(chance.seed);
    let pairs = nodes as u64 * (nodes as u64 - 1) / 2;
    // Floyd's sampling: one throw an edge, however dense the board.
    let mut chosen = BTreeSet::new();
    for last in pairs - edges as u64..pairs {
        if !chosen.insert(rng.wide(0..=last)) {
            chosen.insert(last);
        }
    }
    let ends = |pair: u64| {
        let from = (8 * pair + 1).isqrt().div_ceil(2);
        (NodeId(from as u32), NodeId((pair - from * (from - 1) / 2) as u32))
    };
    let stones = (0..chance.stones).map(|_| NodeId::new(rng.within(0..=nodes - 1))).collect();
    let case = StonesCase::new(nodes, chosen.into_iter().map(ends).collect::<Vec<_>>(), stones)
        .map_err(|_| BoardError::MISSING)?;
    Ok(Board::numbered(&case, &layout::layered(case.dag())))
}
