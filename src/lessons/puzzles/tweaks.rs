//! The goal of making the second player win: the edits that are allowed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::base::words::{tr, trn};
use crate::games::stones::{Board, BoardError, Edge, EdgeId};
use crate::lessons::play::{edge_words, node_name};
use crate::scenario::TweakKind;
use crate::stones::NodeId;

/// One edit by a puzzle's solver. Ids are those of the puzzle's own board.
///
/// Edits of edges sort first, so that sets with the same edges are searched one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tweak {
    RemoveEdge(EdgeId),
    ReverseEdge(EdgeId),
    AddEdge(NodeId, NodeId),
    RemoveStone(NodeId),
    AddStone(NodeId),
}

/// Why an edit may not be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TweakRefusal {
    #[error("{}", tr!("This puzzle does not allow that kind of edit."))]
    Kind,
    #[error("{}", tr!("That node is locked."))]
    LockedNode,
    #[error("{}", tr!("That edge is locked."))]
    LockedEdge,
    #[error("{}", tr!("There is no stone there."))]
    NoStone,
    #[error("{}", tr!("That edge is there already."))]
    EdgeExists,
    #[error("{}", tr!("That has been edited already. Take the edit back first."))]
    Clash,
    #[error("{}", trn!(.0, "The budget of {count} edit is spent. Take it back first.", "The budget of {count} edits is spent. Take one back first."))]
    Spent(u32),
    #[error("{}", tr!("That cannot be: {reason}.", reason = .0))]
    Board(#[from] BoardError),
}

impl Tweak {
    /// Every edit that is allowed on `board`, in order.
    pub fn all(board: &Board, allow: &BTreeSet<TweakKind>) -> impl Iterator<Item = Self> {
        let nodes = || board.dag().nodes();
        let edges = || board.edges().map(|(id, _)| id);
        let may_draw =
            |from: &NodeId| allow.contains(&TweakKind::AddEdge) && !board.node(*from).locked;
        let pairs = nodes().filter(may_draw).flat_map(move |from| {
            nodes().filter(move |&to| to != from).map(move |to| Self::AddEdge(from, to))
        });
        let occupied: BTreeSet<NodeId> = board.stones().iter().copied().collect();
        (edges().map(Self::RemoveEdge).chain(edges().map(Self::ReverseEdge)).chain(pairs))
            .chain(occupied.into_iter().map(Self::RemoveStone))
            .chain(nodes().map(Self::AddStone))
            .filter(|tweak| tweak.check(board, allow).is_ok())
    }

    pub fn kind(self) -> TweakKind {
        match self {
            Self::RemoveEdge(_) => TweakKind::RemoveEdge,
            Self::ReverseEdge(_) => TweakKind::ReverseEdge,
            Self::AddEdge(..) => TweakKind::AddEdge,
            Self::RemoveStone(_) => TweakKind::RemoveStone,
            Self::AddStone(_) => TweakKind::AddStone,
        }
    }

    /// The node that it is made at.
    pub fn node(self, board: &Board) -> NodeId {
        match self {
            Self::RemoveEdge(edge) | Self::ReverseEdge(edge) => board.edge(edge).from,
            Self::AddEdge(node, _) | Self::RemoveStone(node) | Self::AddStone(node) => node,
        }
    }

    pub fn in_words(self, board: &Board) -> String {
        let ends = |id| edge_words(board, board.edge(id).from, board.edge(id).to);
        match self {
            Self::RemoveEdge(edge) => tr!("Remove the edge {edge}", edge = ends(edge)),
            Self::ReverseEdge(edge) => tr!("Reverse the edge {edge}", edge = ends(edge)),
            Self::AddEdge(from, to) => {
                tr!("Add the edge {edge}", edge = edge_words(board, from, to))
            }
            Self::RemoveStone(node) => {
                tr!("Remove a stone from {node}", node = node_name(board, node))
            }
            Self::AddStone(node) => tr!("Add a stone to {node}", node = node_name(board, node)),
        }
    }

    /// Whether it may be made on `board` at all.
    fn check(self, board: &Board, allow: &BTreeSet<TweakKind>) -> Result<(), TweakRefusal> {
        match self {
            _ if !allow.contains(&self.kind()) => Err(TweakRefusal::Kind),
            Self::RemoveEdge(edge) | Self::ReverseEdge(edge) if board.edge(edge).locked => {
                Err(TweakRefusal::LockedEdge)
            }
            Self::RemoveEdge(_) | Self::ReverseEdge(_) => Ok(()),
            _ if board.node(self.node(board)).locked => Err(TweakRefusal::LockedNode),
            Self::AddEdge(from, to) if board.dag().successors(from).contains(&to) => {
                Err(TweakRefusal::EdgeExists)
            }
            _ => Ok(()),
        }
    }

    fn undoes(self, other: Self) -> bool {
        matches!((self, other), (Self::AddStone(a), Self::RemoveStone(b))
            | (Self::RemoveStone(a), Self::AddStone(b)) if a == b)
    }
}

/// A set of edits to a puzzle's board, none of which undoes or repeats another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tweaks(pub(super) Vec<Tweak>);

impl Tweaks {
    pub fn list(&self) -> &[Tweak] {
        &self.0
    }

    /// These edits and `tweak`, or these without the one that it undoes.
    pub fn with(
        &self,
        tweak: Tweak,
        board: &Board,
        budget: u32,
        allow: &BTreeSet<TweakKind>,
    ) -> Result<Self, TweakRefusal> {
        if let Some(at) = self.0.iter().position(|&made| tweak.undoes(made)) {
            return self.without(at, board);
        }
        tweak.check(board, allow)?;
        self.admits(tweak, board)?;
        if self.0.len() >= budget as usize {
            return Err(TweakRefusal::Spent(budget));
        }
        let longer = Self([&self.0[..], &[tweak]].concat());
        longer.applied_to(board)?;
        Ok(longer)
    }

    /// These edits but the one at place `at`. Another may need it, to close no cycle.
    pub fn without(&self, at: usize, board: &Board) -> Result<Self, TweakRefusal> {
        let mut fewer = self.clone();
        fewer.0.remove(at);
        fewer.applied_to(board)?;
        Ok(fewer)
    }

    /// The edited board. Its nodes are those of `board`, and new edges come last.
    pub fn applied_to(&self, board: &Board) -> Result<Board, BoardError> {
        let nodes = board.nodes().map(|(_, node)| node.clone()).collect();
        Board::new(nodes, &self.edges(board), self.stones(board))
    }

    pub(super) fn admits(&self, tweak: Tweak, board: &Board) -> Result<(), TweakRefusal> {
        let clashes = |&made: &Tweak| match (tweak, made) {
            // Edits come one at a time, and the first of two parallel edges would close a cycle.
            (Tweak::ReverseEdge(a), Tweak::ReverseEdge(b)) => board.edge(a) == board.edge(b),
            (
                Tweak::RemoveEdge(a) | Tweak::ReverseEdge(a),
                Tweak::RemoveEdge(b) | Tweak::ReverseEdge(b),
            ) => a == b,
            (Tweak::AddEdge(..), _) => tweak == made,
            _ => tweak.undoes(made),
        };
        if self.0.iter().any(clashes) {
            return Err(TweakRefusal::Clash);
        }
        if let Tweak::RemoveStone(node) = tweak {
            let there = board.stones().iter().filter(|&&stone| stone == node).count();
            if self.0.iter().filter(|&&made| made == tweak).count() >= there {
                return Err(TweakRefusal::NoStone);
            }
        }
        Ok(())
    }

    pub(super) fn edges(&self, board: &Board) -> Vec<Edge> {
        let kept = board.edges().filter(|(id, _)| !self.0.contains(&Tweak::RemoveEdge(*id)));
        let turned = kept.map(|(id, edge)| match self.0.contains(&Tweak::ReverseEdge(id)) {
            true => Edge::new(edge.to, edge.from),
            false => edge,
        });
        let added = self.0.iter().filter_map(|tweak| match *tweak {
            Tweak::AddEdge(from, to) => Some(Edge::new(from, to)),
            _ => None,
        });
        turned.chain(added).collect()
    }

    pub(super) fn stones(&self, board: &Board) -> Vec<NodeId> {
        let mut stones = board.stones().to_vec();
        for tweak in &self.0 {
            match *tweak {
                Tweak::AddStone(node) => stones.push(node),
                Tweak::RemoveStone(node) => {
                    stones.iter().rposition(|&stone| stone == node).map(|at| stones.remove(at));
                }
                _ => {}
            }
        }
        stones
    }
}
