//! Building a board from others: taking a part out, and putting one in.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::{Board, BoardEdit, CanvasNote, Edge, EdgeId, Node};
use crate::base::change::Patch;
use crate::games::stones::layout::{self, NODE_RADIUS, Point};
use crate::stones::NodeId;

/// The room between the middles of a board's outermost nodes and those of one put beside it.
const GAP: f32 = 170.0;

impl Board {
    /// `nodes` with their stones and the edges between them, and `notes`, as a board of their own.
    pub fn part(&self, nodes: &BTreeSet<NodeId>, notes: impl IntoIterator<Item = usize>) -> Self {
        let nodes: Vec<NodeId> = nodes.iter().copied().collect();
        let local = |node: NodeId| nodes.binary_search(&node).ok().map(NodeId::new);
        let (mut edges, mut labels) = (Vec::new(), Vec::new());
        for (id, edge) in self.edges() {
            let Some((from, to)) = local(edge.from).zip(local(edge.to)) else { continue };
            let label = self.edge_labels().get(&id);
            labels.extend(label.map(|label| (EdgeId(edges.len() as u32), label.clone())));
            edges.push(Edge { from, to, ..edge });
        }
        let stones = self.stones().iter().filter_map(|&node| local(node)).collect();
        let nodes = nodes.iter().map(|&node| self.node(node).clone()).collect();
        // A part of a sound board is sound.
        let mut part = Self::new(nodes, &edges, stones).unwrap_or_default();
        part.edge_labels = labels.into_iter().collect();
        part.notes = notes.into_iter().filter_map(|note| self.notes.get(note).cloned()).collect();
        part
    }

    /// The top left and bottom right of all that is drawn, unless that is nothing.
    pub fn corners(&self) -> Option<[Point; 2]> {
        let summits = layout::summits(&self.places(), self.edges().map(|(_, it)| (it.from, it.to)));
        let notes = self.notes.iter().flat_map(CanvasNote::corners);
        layout::corners(self.places().into_iter().chain(summits).chain(notes))
    }

    /// How far to move `part` so that it covers none of this board's nodes.
    fn room_for(&self, part: &Self, middle: Option<Point>) -> (f32, f32) {
        let Some([low, high]) = part.corners() else { return (0.0, 0.0) };
        let centre = Point::new((low.x + high.x) / 2.0, (low.y + high.y) / 2.0);
        let (dx, dy) = middle.map_or((0.0, 0.0), |to| (to.x - centre.x, to.y - centre.y));
        let reach = 3.0 * NODE_RADIUS;
        let is_covered = |at: Point| {
            (low.x - reach..high.x + reach).contains(&(at.x - dx))
                && (low.y - reach..high.y + reach).contains(&(at.y - dy))
        };
        let taken = self.places().into_iter().chain(self.notes.iter().map(|note| note.at));
        let Some([left, right]) = self.corners().filter(|_| taken.into_iter().any(is_covered))
        else {
            return (dx, dy);
        };
        // Beside or below: whichever lets a wide window show the two larger.
        let (own, other) = ((right.x - left.x, right.y - left.y), (high.x - low.x, high.y - low.y));
        let side = |width: f32, height: f32| width.max(1.3 * height);
        if side(own.0 + GAP + other.0, own.1.max(other.1))
            <= side(own.0.max(other.0), own.1 + GAP + other.1)
        {
            (right.x + GAP - low.x, left.y - low.y)
        } else {
            (left.x - low.x, right.y + GAP - low.y)
        }
    }

    /// The shortest ending that tells all of `part`'s labels from this board's: none, primes, or a number.
    fn ending_for(&self, part: &Self) -> String {
        let taken: FxHashSet<&str> = self.nodes().map(|(_, node)| &*node.label).collect();
        let is_free = |end: &String| {
            part.nodes().all(|(_, node)| !taken.contains(&*(node.label.clone() + end.as_str())))
        };
        let mut endings = (0..).map(|n| if n < 3 { "'".repeat(n) } else { format!("'{n}") });
        endings.find(is_free).unwrap_or_default()
    }
}

impl BoardEdit {
    /// Adds all of `part` after the board's own nodes: round `middle`, or without one where it
    /// stands, but beside the board if that place is taken.
    pub fn insert(board: &Board, part: &Board, middle: Option<Point>) -> Self {
        let ((dx, dy), ending) = (board.room_for(part, middle), board.ending_for(part));
        let moved = |at: Point| Point::new(at.x + dx.round(), at.y + dy.round());
        let id = |node: NodeId| NodeId::new(board.node_count() + node.index());
        let nodes = part.nodes().map(|(_, node)| Node {
            label: node.label.clone() + ending.as_str(),
            at: moved(node.at),
            ..*node
        });
        let edges =
            part.edges().map(|(_, edge)| Edge { from: id(edge.from), to: id(edge.to), ..edge });
        let labels = part
            .edge_labels
            .iter()
            .map(|(edge, label)| (EdgeId(edge.0 + board.edge_count() as u32), label.clone()));
        let stones = part.stones().iter().map(|&node| id(node));
        let notes = part.notes.iter().map(|note| CanvasNote { at: moved(note.at), ..note.clone() });
        Self::All(vec![
            Self::Nodes(Patch::insert(board.node_count(), nodes)),
            Self::Edges(Patch::insert(board.edge_count(), edges)),
            Self::Stones(Patch::insert(board.stones().len(), stones)),
            Self::LabelEdges(labels.collect()),
            Self::Notes(Patch::insert(board.notes.len(), notes)),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_comes_back_whole_beside_its_board_and_can_be_undone() {
        let scenario =
            crate::formats::ron::read(include_str!("../../../../tests/frozen/v2-annotated.ron"));
        let before = scenario.unwrap().board().clone();
        let part = before.part(&[0, 2].map(NodeId).into(), [0]);
        let mut board = before.clone();
        let undo = board.apply(BoardEdit::insert(&board, &part, None)).unwrap();
        assert_eq!([7, 8].map(|node| board.label(NodeId(node))), ["1'", "3'"]);
        assert_eq!(board.node(NodeId(8)).tint, before.node(NodeId(2)).tint);
        assert_eq!(board.edge(EdgeId(2)), Edge::new(NodeId(8), NodeId(7)));
        assert_eq!(board.edge_labels()[&EdgeId(2)], before.edge_labels()[&EdgeId(1)]);
        assert_eq!((board.stones(), board.notes().len()), (&[NodeId(2), NodeId(8)][..], 2));
        assert!(board.node(NodeId(7)).at.y > 100.0);
        let mut again = board.clone();
        again.apply(BoardEdit::insert(&board, &part, None)).unwrap();
        assert_eq!(again.label(NodeId(9)), "1''");
        board.apply(undo).unwrap();
        assert_eq!(board, before);
    }
}
