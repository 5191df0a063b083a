//! Looking at a part of the board alone.

use std::sync::Arc;

use egui::Pos2;

use super::camera::pos;
use super::marks::Shown;
use crate::base::words::msg;
use crate::games::stones::{Board, EdgeId, layout};
use crate::stones::{Dag, NodeId};

/// A board this large scatters any part of it, so the part is drawn with a layout of its own.
const SCATTERED_NODES: usize = 200;
/// The largest part that is laid out within a frame.
const ARRANGED_EDGES: usize = 4_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Whole,
    /// All within `depth` edges before or after a node.
    Around {
        node: NodeId,
        depth: u8,
    },
    Reachable,
    Winning,
}

/// Some of a board's nodes, and some of the edges between them.
pub struct Excerpt {
    /// Rising.
    pub nodes: Vec<NodeId>,
    /// Rising.
    pub edges: Vec<(EdgeId, NodeId, NodeId)>,
    /// What it is, where the focus alone does not say.
    pub caption: &'static str,
    holds: Vec<bool>,
}

impl Focus {
    /// The part to draw, or `None` for the whole.
    pub fn part(self, shown: &Shown) -> Option<Excerpt> {
        let board = shown.board;
        let mut holds = vec![false; board.node_count()];
        let mut caption = msg!("In the stones' reach");
        let mut edges = match self {
            Self::Whole => return None,
            Self::Around { node, .. } if !shown.has_node(node) => return None,
            Self::Around { node, depth } => {
                let depth = usize::from(depth);
                let mut edges = spread(board, &[node], depth, true, &mut holds);
                let mut before = vec![false; holds.len()];
                edges.extend(spread(board, &[node], depth, false, &mut before));
                edges
            }
            Self::Reachable => spread(board, board.stones(), usize::MAX, true, &mut holds),
            Self::Winning => {
                board.stones().iter().for_each(|stone| holds[stone.index()] = true);
                let winning = shown.answers?.winning_edges(board);
                caption = match (winning.is_exact, winning.is_whole) {
                    (true, true) => msg!("Winning moves"),
                    (true, false) if winning.edges.is_empty() => msg!("No winning move is known"),
                    (true, false) => msg!("Some winning moves"),
                    (false, true) => msg!("The formula's moves"),
                    (false, false) => msg!("Some of the formula's moves"),
                };
                winning.edges
            }
        };
        edges.sort_unstable();
        let edges: Vec<_> =
            edges.into_iter().map(|id| (id, board.edge(id).from, board.edge(id).to)).collect();
        for (_, from, to) in &edges {
            (holds[from.index()], holds[to.index()]) = (true, true);
        }
        Some(Excerpt {
            nodes: board.dag().nodes().filter(|node| holds[node.index()]).collect(),
            edges,
            caption,
            holds,
        })
    }
}

/// The edges met within `depth` steps from `starts`, marking the nodes met in `seen`.
fn spread(
    board: &Board,
    starts: &[NodeId],
    depth: usize,
    forwards: bool,
    seen: &mut [bool],
) -> Vec<EdgeId> {
    let mut is_new = |node: &NodeId| !std::mem::replace(&mut seen[node.index()], true);
    let mut front: Vec<NodeId> = starts.iter().copied().filter(&mut is_new).collect();
    let mut edges = Vec::new();
    for _ in 0..depth {
        let known = edges.len();
        for &node in &front {
            if forwards {
                edges.extend(board.edges_from(node))
            } else {
                edges.extend(board.edges_into(node))
            }
        }
        let ends = edges[known..]
            .iter()
            .map(|&id| if forwards { board.edge(id).to } else { board.edge(id).from });
        front = ends.filter(&mut is_new).collect();
        if front.is_empty() {
            break;
        }
    }
    edges
}

impl Excerpt {
    pub fn has_node(&self, node: NodeId) -> bool {
        self.holds.get(node.index()) == Some(&true)
    }

    pub fn has_edge(&self, edge: EdgeId) -> bool {
        self.edges.binary_search_by_key(&edge, |(id, ..)| *id).is_ok()
    }

    /// Whether the part is drawn in places of its own, which are not the user's to move.
    pub fn is_arranged(&self) -> bool {
        self.holds.len() > SCATTERED_NODES
            && self.edges.len().max(self.nodes.len()) <= ARRANGED_EDGES
    }

    /// `places` with this part's nodes laid out by themselves, if it is one that needs it.
    pub fn arranged(&self, places: &[Pos2]) -> Option<Arc<[Pos2]>> {
        if !self.is_arranged() {
            return None;
        }
        let local = |node| NodeId::new(self.nodes.partition_point(|other| other < node));
        let edges: Vec<_> =
            self.edges.iter().map(|(_, from, to)| (local(from), local(to))).collect();
        let mut places = places.to_vec();
        for (node, at) in
            self.nodes.iter().zip(layout::layered(&Dag::new(self.nodes.len(), &edges).ok()?))
        {
            places[node.index()] = pos(at);
        }
        Some(places.into())
    }
}
