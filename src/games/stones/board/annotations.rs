//! What the user adds to a board for its readers: colours, edge labels and notes. No rule reads them.

use std::collections::BTreeMap;

use super::CanvasNote;
use super::{Board, BoardError, Edge, EdgeId};
use crate::base::change::{Patch, Revision};
use crate::base::limits::Limit;

impl Board {
    pub fn is_annotated(&self) -> bool {
        let has_tint = self.nodes().any(|(_, node)| node.tint.is_some());
        has_tint || !self.notes.is_empty() || !self.edge_labels.is_empty()
    }

    pub fn notes(&self) -> &[CanvasNote] {
        &self.notes
    }

    /// The label of each edge that has one. They are kept apart, as few of a million edges do.
    pub fn edge_labels(&self) -> &BTreeMap<EdgeId, String> {
        &self.edge_labels
    }

    pub(super) fn patch_notes(
        &mut self,
        patch: Patch<CanvasNote>,
    ) -> Result<Patch<CanvasNote>, BoardError> {
        patch.fit(self.notes.len(), Limit::Notes)?;
        if patch.inserted().iter().any(|(_, note)| !note.at.is_in_range()) {
            return Err(BoardError::TooFar);
        }
        self.revisions.look = Revision::fresh();
        Ok(patch.apply(&mut self.notes))
    }

    /// Swaps each of `labels` with that of its edge. The empty label is none.
    pub(super) fn swap_edge_labels(
        &mut self,
        mut labels: Vec<(EdgeId, String)>,
    ) -> Result<Vec<(EdgeId, String)>, BoardError> {
        if labels.iter().any(|(edge, _)| edge.index() >= self.edge_count()) {
            return Err(BoardError::MISSING);
        }
        for (edge, label) in &mut labels {
            let old = self.edge_labels.remove(edge).unwrap_or_default();
            let new = std::mem::replace(label, old);
            self.edge_labels.extend((!new.is_empty()).then_some((*edge, new)));
        }
        labels.reverse();
        self.revisions.look = Revision::fresh();
        Ok(labels)
    }

    /// Lets the labels follow their edges through the patch that `inverse` undoes, and gives those
    /// whose edges are gone. An edge that was replaced in its place keeps its label.
    pub(super) fn renumber_edge_labels(&mut self, inverse: &Patch<Edge>) -> Vec<(EdgeId, String)> {
        let (gone, new) = (inverse.inserted(), inverse.removed());
        let mut dropped = Vec::new();
        if gone.iter().map(|(at, _)| at).eq(new) {
            return dropped;
        }
        let mut new_before = 0;
        for (edge, label) in std::mem::take(&mut self.edge_labels) {
            let Err(gone_before) = gone.binary_search_by_key(&edge.index(), |(at, _)| *at) else {
                dropped.push((edge, label));
                continue;
            };
            let rank = edge.index() - gone_before;
            while new.get(new_before).is_some_and(|&at| at <= rank + new_before) {
                new_before += 1;
            }
            self.edge_labels.insert(EdgeId((rank + new_before) as u32), label);
        }
        dropped
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::stones::layout::Point;
    use crate::games::stones::{BoardEdit, Node};
    use crate::stones::NodeId;

    proptest! {
        #![proptest_config(crate::base::testing::seeded(128))]

        /// Edge `0 → n` is labelled `n`, wherever it comes to stand.
        #[test]
        fn labels_follow_their_edges_and_come_back(
            gone in prop::collection::vec(0..6usize, 0..4),
            at in 0..3usize,
        ) {
            let edge = |to| Edge::new(NodeId(0), NodeId(to));
            let nodes = (0..8).map(|n| Node::new(n.to_string(), Point::default())).collect();
            let mut board = Board::new(nodes, &[1, 2, 3, 4, 5, 6].map(edge), Vec::new()).unwrap();
            let labels = (0..6).map(|n| (EdgeId(n), (n + 1).to_string())).collect();
            board.apply(BoardEdit::LabelEdges(labels)).unwrap();
            let before = board.clone();
            let patches = [Patch::remove(gone), Patch::insert(at, [edge(7), edge(7)])];
            let undo = board.apply(BoardEdit::All(patches.map(BoardEdit::Edges).into())).unwrap();
            for (id, edge) in board.edges() {
                let label = (edge.to.0 < 7).then(|| edge.to.0.to_string());
                prop_assert_eq!(board.edge_labels().get(&id), label.as_ref());
            }
            board.apply(undo).unwrap();
            prop_assert_eq!(board, before);
        }
    }
}
