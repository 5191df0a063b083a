//! The edits of a board.

use super::BoardError;
use super::{Board, CanvasNote, Edge, EdgeId, Node, Tint};
use crate::base::change::Patch;
use crate::games::stones::layout::Point;
use crate::stones::NodeId;

/// A change to a board. It applies whole or not at all.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardEdit {
    /// Inserts nodes, or removes bare ones. Later nodes are renumbered.
    Nodes(Patch<Node>),
    Edges(Patch<Edge>),
    Stones(Patch<NodeId>),
    Place(Vec<(NodeId, Point)>),
    Rename(Vec<(NodeId, String)>),
    Lock(Vec<(NodeId, bool)>),
    Tint(Vec<(NodeId, Option<Tint>)>),
    /// The empty label is none.
    LabelEdges(Vec<(EdgeId, String)>),
    Notes(Patch<CanvasNote>),
    /// Several edits in turn. Only the board that they end in must be sound.
    All(Vec<BoardEdit>),
}

impl BoardEdit {
    /// Whether it plainly does nothing.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Nodes(patch) => patch.is_empty(),
            Self::Edges(patch) => patch.is_empty(),
            Self::Stones(patch) => patch.is_empty(),
            Self::Place(places) => places.is_empty(),
            Self::Rename(labels) => labels.is_empty(),
            Self::Lock(locks) => locks.is_empty(),
            Self::Tint(tints) => tints.is_empty(),
            Self::LabelEdges(labels) => labels.is_empty(),
            Self::Notes(patch) => patch.is_empty(),
            Self::All(edits) => edits.iter().all(Self::is_empty),
        }
    }
}

impl Board {
    /// Applies `edit` and gives the edit that undoes it. A refusal changes no revision.
    pub fn apply(&mut self, edit: BoardEdit) -> Result<BoardEdit, BoardError> {
        let before = self.revisions;
        let mut undo = Vec::new();
        let mut outcome = self.change(edit, &mut undo);
        let names = |edit| matches!(edit, &BoardEdit::Nodes(_) | &BoardEdit::Rename(_));
        if outcome.is_ok() && undo.iter().any(names) {
            outcome = self.check_nodes();
        }
        if outcome.is_ok() && before.shape != self.revisions.shape {
            outcome = self.rebuild_dag();
        }
        undo.reverse();
        let undo = BoardEdit::All(undo);
        if let Err(error) = outcome {
            // The inverse of what was done always fits, and the old `Dag` is still in place.
            self.change(undo, &mut Vec::new())?;
            self.revisions = before;
            return Err(error);
        }
        Ok(undo)
    }

    fn change(&mut self, edit: BoardEdit, undo: &mut Vec<BoardEdit>) -> Result<(), BoardError> {
        use BoardEdit::*;
        let inverse = match edit {
            All(edits) => return edits.into_iter().try_for_each(|edit| self.change(edit, undo)),
            nothing if nothing.is_empty() => return Ok(()),
            Nodes(patch) => Nodes(self.patch_nodes(patch)?),
            Edges(patch) => {
                let inverse = self.patch_edges(patch)?;
                undo.push(LabelEdges(self.renumber_edge_labels(&inverse)));
                Edges(inverse)
            }
            Stones(patch) => Stones(self.patch_stones(patch)?),
            Place(places) if places.iter().any(|(_, at)| !at.is_in_range()) => {
                return Err(BoardError::TooFar);
            }
            Place(places) => Place(self.swap_in_nodes(places, |node| &mut node.at)?),
            Rename(labels) => Rename(self.swap_in_nodes(labels, |node| &mut node.label)?),
            Lock(locks) => Lock(self.swap_in_nodes(locks, |node| &mut node.locked)?),
            Tint(tints) => Tint(self.swap_in_nodes(tints, |node| &mut node.tint)?),
            LabelEdges(labels) => LabelEdges(self.swap_edge_labels(labels)?),
            Notes(patch) => Notes(self.patch_notes(patch)?),
        };
        undo.push(inverse);
        Ok(())
    }
}
