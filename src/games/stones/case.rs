//! A board as a judge sees it: no labels, places or rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::stones::{Dag, DagError, NodeId};

/// A board and its stones, known to have no cycle and no node out of range.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StonesCase {
    pub(super) dag: Arc<Dag>,
    pub(super) edges: Arc<Vec<(NodeId, NodeId)>>,
    pub(super) stones: Vec<NodeId>,
}

impl StonesCase {
    pub fn new(
        nodes: usize,
        edges: impl Into<Arc<Vec<(NodeId, NodeId)>>>,
        stones: Vec<NodeId>,
    ) -> Result<Self, DagError> {
        let edges = edges.into();
        if let Some(&stray) = stones.iter().find(|stone| stone.index() >= nodes) {
            return Err(DagError::NoSuchNode(stray));
        }
        Ok(Self { dag: Arc::new(Dag::new(nodes, &edges)?), edges, stones })
    }

    /// The same board, shared and not copied, with other stones. They must stand on its nodes.
    pub fn with_stones(&self, stones: Vec<NodeId>) -> Self {
        debug_assert!(stones.iter().all(|stone| stone.index() < self.dag.node_count()));
        Self { dag: self.dag.clone(), edges: self.edges.clone(), stones }
    }

    pub fn dag(&self) -> &Arc<Dag> {
        &self.dag
    }

    /// The edges, in the order of the text.
    pub fn edges(&self) -> &[(NodeId, NodeId)] {
        &self.edges
    }

    pub fn stones(&self) -> &[NodeId] {
        &self.stones
    }
}
