//! A petgraph graph whose edges keep their order through edits.
//!
//! petgraph fills a removed edge's place with the last edge, and adds only at the end. So the
//! order is kept beside the graph, and an edge's edit does not have to build a new one.

use petgraph::Direction;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;
use serde::{Deserialize, Serialize};

use super::{Edge, EdgeId, Node};
use crate::base::change::Patch;
use crate::stones::NodeId;

/// Each edge that is changed in place renumbers the others. For more, a new graph is quicker.
const FEW_EDGES: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct OrderedGraph {
    /// An edge's weight says whether it is locked.
    graph: DiGraph<Node, bool>,
    /// By [`EdgeId`].
    indices: Vec<EdgeIndex>,
    /// By index in the graph.
    ids: Vec<EdgeId>,
    /// The nodes whose edges out have changed, unless that may be any.
    changed: Option<Vec<NodeId>>,
}

impl OrderedGraph {
    pub fn new(nodes: Vec<Node>, edges: impl ExactSizeIterator<Item = Edge>) -> Self {
        let count = edges.len();
        let mut graph = DiGraph::with_capacity(nodes.len(), count);
        nodes.into_iter().for_each(|node| _ = graph.add_node(node));
        let indices = edges.map(|edge| link(&mut graph, edge)).collect();
        Self { graph, indices, ids: (0..count as u32).map(EdgeId).collect(), changed: None }
    }

    /// Takes the nodes out, and leaves nothing.
    pub fn take_nodes(&mut self) -> Vec<Node> {
        let (nodes, _) = std::mem::take(self).graph.into_nodes_edges();
        nodes.into_iter().map(|node| node.weight).collect()
    }

    pub fn nodes(&self) -> impl ExactSizeIterator<Item = &Node> + Clone {
        self.graph.raw_nodes().iter().map(|node| &node.weight)
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.graph[NodeIndex::new(id.index())]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.graph[NodeIndex::new(id.index())]
    }

    pub fn edges(&self) -> impl DoubleEndedIterator<Item = Edge> + ExactSizeIterator + Clone {
        self.indices.iter().map(|&index| self.edge_at(index))
    }

    pub fn edge(&self, id: EdgeId) -> Edge {
        self.edge_at(self.indices[id.index()])
    }

    /// The edges that leave `node` or arrive there, last first.
    pub fn edges_of(&self, node: NodeId, way: Direction) -> std::vec::IntoIter<EdgeId> {
        let edges = self.graph.edges_directed(NodeIndex::new(node.index()), way);
        let mut ids: Vec<_> = edges.map(|edge| self.ids[edge.id().index()]).collect();
        ids.sort_by(|a, b| b.cmp(a));
        ids.into_iter()
    }

    /// The edges that leave `node` and then those that arrive, each in no set order.
    pub fn edges_at(&self, node: NodeId) -> impl Iterator<Item = (EdgeId, Edge)> {
        let of = |way| self.graph.edges_directed(NodeIndex::new(node.index()), way);
        let all = of(Direction::Outgoing).chain(of(Direction::Incoming));
        all.map(|edge| (self.ids[edge.id().index()], self.edge_at(edge.id())))
    }

    /// Applies `patch`, which must fit, and gives its inverse.
    pub fn patch_edges(&mut self, patch: Patch<Edge>) -> Patch<Edge> {
        if patch.removed().len() + patch.inserted().len() > FEW_EDGES {
            let mut edges = self.edges().collect();
            let inverse = patch.apply(&mut edges);
            *self = Self::new(self.take_nodes(), edges.into_iter());
            return inverse;
        }
        let inverse = patch.inverse(|at| self.edge_at(self.indices[at]));
        patch.removed().iter().rev().for_each(|&at| self.remove(EdgeId(at as u32)));
        patch.inserted().iter().for_each(|&(at, edge)| self.insert(EdgeId(at as u32), edge));
        if let Some(changed) = &mut self.changed {
            changed.extend(
                patch.inserted().iter().chain(inverse.inserted()).map(|(_, edge)| edge.from),
            );
        }
        inverse
    }

    /// The nodes whose edges out may have changed since the last call, unless that is any of them.
    pub fn take_changed(&mut self) -> Option<Vec<NodeId>> {
        self.changed.replace(Vec::new())
    }

    fn remove(&mut self, id: EdgeId) {
        let index = self.indices.remove(id.index());
        self.graph.remove_edge(index);
        self.ids.swap_remove(index.index());
        self.ids.iter_mut().for_each(|other| other.0 -= u32::from(*other > id));
        if let Some(moved) = self.ids.get(index.index()) {
            self.indices[moved.index()] = index;
        }
    }

    fn insert(&mut self, id: EdgeId, edge: Edge) {
        self.ids.iter_mut().for_each(|other| other.0 += u32::from(*other >= id));
        self.ids.push(id);
        self.indices.insert(id.index(), link(&mut self.graph, edge));
    }

    #[inline]
    fn edge_at(&self, index: EdgeIndex) -> Edge {
        let edge = &self.graph.raw_edges()[index.index()];
        let (from, to) = (NodeId::new(edge.source().index()), NodeId::new(edge.target().index()));
        Edge { from, to, locked: edge.weight }
    }
}

#[inline]
fn link(graph: &mut DiGraph<Node, bool>, edge: Edge) -> EdgeIndex {
    graph.add_edge(NodeIndex::new(edge.from.index()), NodeIndex::new(edge.to.index()), edge.locked)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::stones::layout::Point;
    use crate::games::stones::{Board, BoardEdit};

    fn board_of(edges: &[Edge]) -> Option<Board> {
        let nodes = (0..8).map(|n| Node::new(n.to_string(), Point::default())).collect();
        Board::new(nodes, edges, Vec::new()).ok()
    }

    /// Most lead down, so that only some edits close a cycle.
    fn edges(most: usize) -> impl Strategy<Value = Vec<Edge>> {
        let edge = (1..8u32, 0..8u32, 0..20).prop_map(|(from, to, rng)| {
            Edge::new(NodeId(from), NodeId(if rng == 0 { to } else { to % from }))
        });
        prop::collection::vec(edge, 0..most)
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded(64))]

        #[test]
        fn an_edited_board_is_the_board_of_its_edges(
            edits in prop::collection::vec((0..40usize, 0..40usize, edges(3) .boxed().prop_union(edges(20).boxed())), 1..12),
        ) {
            let (mut list, mut board) = (Vec::new(), board_of(&[]).unwrap());
            for (at, gone, new) in edits {
                let (mut wanted, at) = (list.clone(), at % (list.len() + 1));
                wanted.splice(at..(at + gone % 4).min(list.len()), new);
                let edit = BoardEdit::Edges(Patch::between(&list, &wanted));
                let (before, outcome) = (board.clone(), board.apply(edit));
                prop_assert_eq!(outcome.is_ok(), board_of(&wanted).is_some());
                if let Ok(undo) = outcome {
                    let mut undone = board.clone();
                    undone.apply(undo).unwrap();
                    prop_assert_eq!((&undone, undone.dag()), (&before, before.dag()));
                    list = wanted;
                }
                let fresh = board_of(&list).unwrap();
                prop_assert_eq!((&board, board.dag()), (&fresh, fresh.dag()));
                prop_assert_eq!(board.dag().heights(), fresh.dag().heights());
                for node in board.dag().nodes() {
                    prop_assert!(board.edges_from(node).eq(fresh.edges_from(node)));
                    prop_assert!(board.edges_into(node).eq(fresh.edges_into(node)));
                }
            }
        }
    }
}
