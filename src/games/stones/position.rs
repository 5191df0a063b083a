//! A position in a form that other threads can have. It has no labels, so it outlives a renaming.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::stones::{Dag, Formula, Grundy, MoveLimit, NodeId, Rules, Total};

/// All that the answers and the lessons depend on.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StonesPosition {
    pub dag: Arc<Dag>,
    pub values: Arc<[Grundy]>,
    pub stones: Arc<[NodeId]>,
    pub rules: Rules,
}

impl StonesPosition {
    pub fn value(&self, node: NodeId) -> Grundy {
        self.values[node.index()]
    }

    /// The total of the first `stones` stones.
    pub fn total_of(&self, stones: usize) -> Total {
        Total::of(self.stones.iter().take(stones).map(|&node| self.value(node)), self.rules.limit)
    }

    /// How many binary columns the highest of `nodes`' values takes: at least one.
    pub fn width(&self, nodes: impl Iterator<Item = NodeId>) -> usize {
        nodes.map(|node| self.value(node).0).max().unwrap_or(0).max(1).ilog2() as usize + 1
    }

    pub fn formula(&self) -> Formula<'_> {
        Formula::new(&self.dag, &self.values, &self.stones, self.rules.limit)
    }

    /// With more than two stones a turn, the formula's tables can be large.
    pub fn formula_is_quick(&self) -> bool {
        self.rules.limit <= MoveLimit::CONTEST
    }
}
