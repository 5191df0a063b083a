//! The changes that edits are made of. Each gives its inverse, or fails and changes nothing.
//! What spans several of them, cycles and repeated labels, is checked once at the end.

use std::collections::BTreeSet;
use std::sync::Arc;

use petgraph::Direction::Outgoing;
use rustc_hash::FxHashSet;

use super::{Board, BoardError, Edge, Node, OrderedGraph, Revisions};
use crate::base::change::{Patch, Revision};
use crate::base::limits::Limit;
use crate::games::stones::layout::Point;
use crate::stones::{Dag, DagError, NodeId};

impl Board {
    /// Inserts and removes nodes, renumbering the rest. A removed node must be bare.
    pub(super) fn patch_nodes(&mut self, patch: Patch<Node>) -> Result<Patch<Node>, BoardError> {
        let new_len = patch.fit(self.node_count(), Limit::Nodes)?;
        let mut inserted = patch.inserted().iter().map(|(at, _)| *at).peekable();
        let mut kept_places = (0..new_len).filter(|at| inserted.next_if_eq(at).is_none());
        let mut removed = patch.removed().iter().copied().peekable();
        let renumbered: Vec<Option<NodeId>> = (0..self.node_count())
            .map(|old| match removed.next_if_eq(&old) {
                Some(_) => None,
                None => kept_places.next().map(NodeId::new),
            })
            .collect();
        let new_id = |old: NodeId| renumbered[old.index()].ok_or(BoardError::MISSING);
        let stones = self.stones.iter().map(|&stone| new_id(stone)).collect::<Result<_, _>>()?;
        let mut edges = Vec::with_capacity(self.edge_count());
        for (_, edge) in self.edges() {
            edges.push(Edge { from: new_id(edge.from)?, to: new_id(edge.to)?, ..edge });
        }
        let mut nodes = self.graph.take_nodes();
        let inverse = patch.apply(&mut nodes);
        self.graph = OrderedGraph::new(nodes, edges.into_iter());
        self.stones = stones;
        self.revisions = Revisions::fresh();
        Ok(inverse)
    }

    pub(super) fn patch_edges(&mut self, patch: Patch<Edge>) -> Result<Patch<Edge>, BoardError> {
        patch.fit(self.edge_count(), Limit::Edges)?;
        self.require(patch.inserted().iter().map(|(_, edge)| edge.from.max(edge.to)))?;
        self.revisions.shape = Revision::fresh();
        Ok(self.graph.patch_edges(patch))
    }

    pub(super) fn patch_stones(
        &mut self,
        patch: Patch<NodeId>,
    ) -> Result<Patch<NodeId>, BoardError> {
        patch.fit(self.stones.len(), Limit::Stones)?;
        self.require(patch.inserted().iter().map(|(_, node)| *node))?;
        self.revisions.stones = Revision::fresh();
        Ok(patch.apply(&mut self.stones))
    }

    /// Swaps each of `values` with the `field` of its node.
    pub(super) fn swap_in_nodes<T>(
        &mut self,
        mut values: Vec<(NodeId, T)>,
        field: impl Fn(&mut Node) -> &mut T,
    ) -> Result<Vec<(NodeId, T)>, BoardError> {
        self.require(values.iter().map(|(node, _)| *node))?;
        for (node, value) in &mut values {
            std::mem::swap(field(self.graph.node_mut(*node)), value);
        }
        values.reverse();
        self.revisions.look = Revision::fresh();
        Ok(values)
    }

    pub(super) fn check_nodes(&self) -> Result<(), BoardError> {
        let mut seen = FxHashSet::default();
        seen.reserve(self.node_count());
        for (_, Node { label, at, .. }) in self.nodes() {
            if label.is_empty() {
                return Err(BoardError::EmptyLabel);
            } else if !seen.insert(label.as_str()) {
                return Err(BoardError::RepeatedLabel(label.clone()));
            } else if !Point::is_in_range(*at) {
                return Err(BoardError::TooFar);
            }
        }
        Ok(())
    }

    pub(super) fn rebuild_dag(&mut self) -> Result<(), BoardError> {
        let changed = self.graph.take_changed();
        let row =
            |node| (node, self.graph.edges_of(node, Outgoing).rev().map(|id| self.edge(id).to));
        let dag = match changed {
            Some(nodes) => self.dag.with_rows(BTreeSet::from_iter(nodes).into_iter().map(row)),
            None => Dag::of(self.node_count(), self.pairs()),
        };
        self.dag = Arc::new(dag.map_err(|error| match error {
            DagError::Cycle(nodes) => {
                BoardError::Cycle { path: BoardError::path(&nodes, |node| self.label(node)), nodes }
            }
            DagError::NoSuchNode(_) | DagError::TooLarge => BoardError::MISSING,
        })?);
        Ok(())
    }

    fn require(&self, mut nodes: impl Iterator<Item = NodeId>) -> Result<(), BoardError> {
        nodes.all(|node| node.index() < self.node_count()).then_some(()).ok_or(BoardError::MISSING)
    }
}
