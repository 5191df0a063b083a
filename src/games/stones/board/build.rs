//! The edits that users ask for, worked out against the board as it stands.

use rustc_hash::FxHashMap;

use super::{Board, BoardEdit, Edge, EdgeId, Node};
use crate::base::change::Patch;
use crate::games::stones::layout::Point;
use crate::stones::{Move, NodeId};

impl BoardEdit {
    /// Adds a node with a free label. It becomes the last node.
    pub fn add_node(board: &Board, at: Point) -> Self {
        Self::Nodes(Patch::insert(board.node_count(), [Node::new(board.free_label(), at)]))
    }

    /// Removes `edges`, and `nodes` with their edges and stones.
    pub fn remove(board: &Board, nodes: &[NodeId], edges: &[EdgeId]) -> Self {
        let touching = nodes.iter().flat_map(|&node| board.edges_at(node)).map(|(id, _)| id);
        Self::All(vec![
            Self::Edges(Patch::remove(touching.chain(edges.iter().copied()).map(EdgeId::index))),
            Self::remove_stones(board, nodes, usize::MAX),
            Self::Nodes(Patch::remove(nodes.iter().map(|node| node.index()))),
        ])
    }

    pub fn add_edge(board: &Board, from: NodeId, to: NodeId) -> Self {
        Self::Edges(Patch::insert(board.edge_count(), [Edge::new(from, to)]))
    }

    pub fn reverse_edges(board: &Board, edges: &[EdgeId]) -> Self {
        Self::Edges(Patch::replace(edges.iter().map(|&id| {
            let edge = board.edge(id);
            (id.index(), Edge { from: edge.to, to: edge.from, ..edge })
        })))
    }

    /// Adds a stone to each of `nodes`.
    pub fn add_stones(board: &Board, nodes: &[NodeId]) -> Self {
        Self::Stones(Patch::insert(board.stones().len(), nodes.iter().copied()))
    }

    /// Removes up to `each` stones from each of `nodes`, the last added first.
    pub fn remove_stones(board: &Board, nodes: &[NodeId], each: usize) -> Self {
        let mut left: FxHashMap<NodeId, usize> = nodes.iter().map(|&node| (node, each)).collect();
        Self::Stones(Patch::remove(board.stones().iter().enumerate().rev().filter_map(
            |(stone, node)| {
                let left = left.get_mut(node)?;
                *left = left.checked_sub(1)?;
                Some(stone)
            },
        )))
    }

    /// Carries the last stone of `from` over to `to`.
    pub fn carry_stone(board: &Board, from: NodeId, to: NodeId) -> Self {
        let stone = board.stones().iter().rposition(|&node| node == from && from != to);
        Self::Stones(Patch::replace(stone.map(|stone| (stone, to))))
    }

    pub fn make_move(chosen: &Move) -> Self {
        Self::Stones(Patch::replace(chosen.steps().iter().map(|step| (step.stone, step.to))))
    }
}
