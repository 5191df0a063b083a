//! The editable board: a petgraph graph of labelled, placed nodes, and the stones on it.
//!
//! Nodes and edges keep the order of the judge text, and an id is a place in that order. So the
//! solvers, the text and the drawing all mean the same node by one [`NodeId`].

mod annotations;
mod build;
mod change;
mod compose;
mod edit;
mod error;
mod graph;
mod names;
mod parts;

use std::collections::BTreeMap;
use std::sync::Arc;

use petgraph::Direction;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub use self::edit::BoardEdit;
pub use self::error::BoardError;
use self::graph::OrderedGraph;
pub use self::parts::{CanvasNote, Edge, EdgeId, Node, Tint};
use super::StonesCase;
use crate::base::change::Revision;
use crate::base::limits::Limit;
use crate::games::stones::layout::Point;
use crate::stones::{Dag, NodeId, Step};

/// A board with no cycle. Accessors that take an id expect one of this board's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Board {
    graph: OrderedGraph,
    stones: Vec<NodeId>,
    edge_labels: BTreeMap<EdgeId, String>,
    notes: Vec<CanvasNote>,
    /// The graph in the solvers' form: building it is the check for cycles.
    dag: Arc<Dag>,
    pub revisions: Revisions,
}

/// Which state each aspect of a board is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revisions {
    shape: Revision,
    stones: Revision,
    look: Revision,
}

impl Revisions {
    fn fresh() -> Self {
        Self { shape: Revision::fresh(), stones: Revision::fresh(), look: Revision::fresh() }
    }
}

impl Board {
    pub fn new(nodes: Vec<Node>, edges: &[Edge], stones: Vec<NodeId>) -> Result<Self, BoardError> {
        Limit::Nodes.check(nodes.len())?;
        Limit::Edges.check(edges.len())?;
        Limit::Stones.check(stones.len())?;
        let named = edges.iter().map(|edge| edge.from.max(edge.to)).chain(stones.iter().copied());
        if named.max().is_some_and(|last| last.index() >= nodes.len()) {
            return Err(BoardError::MISSING);
        }
        let mut board = Self::unchecked(nodes, edges.iter().copied(), stones, Arc::default());
        board.check_nodes()?;
        board.rebuild_dag()?;
        Ok(board)
    }

    /// The board of `case`, labelled 1, 2, 3… and standing at `places`.
    pub fn numbered(case: &StonesCase, places: &[Point]) -> Self {
        Self::numbered_from(1, case, places)
    }

    pub fn numbered_from(first: u32, case: &StonesCase, places: &[Point]) -> Self {
        let place = |node: NodeId| places.get(node.index()).copied().unwrap_or_default();
        let nodes =
            case.dag.nodes().map(|node| Node::new((node.0 + first).to_string(), place(node)));
        let edges = case.edges.iter().map(|&(from, to)| Edge::new(from, to));
        let mut board =
            Self::unchecked(nodes.collect(), edges, case.stones.clone(), case.dag.clone());
        // The case's `Dag` is up to date.
        board.graph.take_changed();
        board
    }

    fn unchecked(
        nodes: Vec<Node>,
        edges: impl ExactSizeIterator<Item = Edge>,
        stones: Vec<NodeId>,
        dag: Arc<Dag>,
    ) -> Self {
        let graph = OrderedGraph::new(nodes, edges);
        Self { graph, stones, dag, revisions: Revisions::fresh(), ..Self::default() }
    }

    pub fn case(&self) -> StonesCase {
        StonesCase {
            dag: self.dag.clone(),
            edges: Arc::new(self.pairs().collect()),
            stones: self.stones.clone(),
        }
    }

    pub fn dag(&self) -> &Arc<Dag> {
        &self.dag
    }

    pub fn node_count(&self) -> usize {
        self.graph.nodes().len()
    }

    pub fn edge_count(&self) -> usize {
        self.graph.edges().len()
    }

    pub fn node(&self, id: NodeId) -> &Node {
        self.graph.node(id)
    }

    pub fn label(&self, id: NodeId) -> &str {
        &self.node(id).label
    }

    pub fn nodes(&self) -> impl ExactSizeIterator<Item = (NodeId, &Node)> + Clone {
        self.graph.nodes().enumerate().map(|(i, node)| (NodeId::new(i), node))
    }

    pub fn places(&self) -> Vec<Point> {
        self.nodes().map(|(_, node)| node.at).collect()
    }

    pub fn edge(&self, id: EdgeId) -> Edge {
        self.graph.edge(id)
    }

    pub fn edges(&self) -> impl ExactSizeIterator<Item = (EdgeId, Edge)> + Clone {
        self.graph.edges().enumerate().map(|(i, edge)| (EdgeId(i as u32), edge))
    }

    /// The edges that leave `node`, last first.
    pub fn edges_from(&self, node: NodeId) -> impl Iterator<Item = EdgeId> {
        self.graph.edges_of(node, Direction::Outgoing)
    }

    /// The edges that arrive at `node`, last first.
    pub fn edges_into(&self, node: NodeId) -> impl Iterator<Item = EdgeId> {
        self.graph.edges_of(node, Direction::Incoming)
    }

    /// The edges that leave `node` and then those that arrive. It is quicker for having no order.
    pub fn edges_at(&self, node: NodeId) -> impl Iterator<Item = (EdgeId, Edge)> {
        self.graph.edges_at(node)
    }

    /// The edge that `step` goes along.
    pub fn edge_of_step(&self, step: &Step) -> Option<EdgeId> {
        let later = self.dag.successors(step.from).len().checked_sub(step.slot + 1)?;
        self.edges_from(step.from).nth(later)
    }

    /// The step that takes the stone at place `stone` along `edge`.
    pub fn step_along(&self, stone: usize, edge: EdgeId) -> Step {
        let Edge { from, to, .. } = self.edge(edge);
        Step { stone, from, to, slot: self.edges_from(from).filter(|&other| other < edge).count() }
    }

    /// The node that each stone stands on.
    pub fn stones(&self) -> &[NodeId] {
        &self.stones
    }

    /// Whether each node's label is its number in the judge text.
    pub fn is_numbered(&self) -> bool {
        self.is_numbered_from(1)
    }

    pub fn is_numbered_from(&self, first: u32) -> bool {
        self.nodes().all(|(id, node)| node.label == (id.0 + first).to_string())
    }

    /// A label for a new node: the first free letters, so that it does not look like a value. A
    /// board that is numbered as judge text is goes on being so.
    pub fn free_label(&self) -> String {
        let numbered = [0, 1].into_iter().find(|&first| self.is_numbered_from(first));
        if let Some(first) = numbered.filter(|_| self.node_count() > 0) {
            return (self.node_count() + first as usize).to_string();
        }
        let taken: FxHashSet<&str> = self.nodes().map(|(_, node)| node.label.as_str()).collect();
        let first = if taken.contains("A") { b'A' } else { b'a' };
        let lettered = |number: usize| {
            let rests = std::iter::successors(Some(number), |rest| (rest / 26).checked_sub(1));
            let letters: Vec<_> = rests.map(|rest| char::from(first + (rest % 26) as u8)).collect();
            letters.into_iter().rev().collect::<String>()
        };
        (0..).map(lettered).find(|label| !taken.contains(label.as_str())).unwrap_or_default()
    }

    /// Changes with the nodes' number or the edges.
    pub fn shape_revision(&self) -> Revision {
        self.revisions.shape
    }

    pub fn stones_revision(&self) -> Revision {
        self.revisions.stones
    }

    /// Changes with any node's label, place, colour or lock, with edge labels and with notes.
    pub fn look_revision(&self) -> Revision {
        self.revisions.look
    }

    fn pairs(
        &self,
    ) -> impl DoubleEndedIterator<Item = (NodeId, NodeId)> + ExactSizeIterator + Clone {
        self.graph.edges().map(|edge| (edge.from, edge.to))
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || self.stones == other.stones
                && self.edge_labels == other.edge_labels
                && self.notes == other.notes
                && self.nodes().eq(other.nodes())
                && self.edges().eq(other.edges())
    }
}
