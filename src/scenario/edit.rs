//! The only way to change a scenario.

mod build;

use super::{Edge, Node, Patch, Revision, Scenario, Setup};
use crate::layout::Point;
use crate::limits::{self, Limit, OverLimit};
use crate::stones::NodeId;
use crate::words::shortened;

/// A change to a scenario. It applies whole or not at all.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Inserts nodes, or removes bare ones. Later nodes are renumbered.
    Nodes(Patch<Node>),
    Edges(Patch<Edge>),
    Stones(Patch<NodeId>),
    Piles(Patch<u64>),
    Place(Vec<(NodeId, Point)>),
    Rename(Vec<(NodeId, String)>),
    Lock(Vec<(NodeId, bool)>),
    Setup(Box<Setup>),
    /// Several edits in turn.
    All(Vec<Edit>),
}

/// Why an edit was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error("the edges form a cycle: {path}")]
    Cycle { nodes: Vec<NodeId>, path: String },
    #[error("a node needs a label")]
    EmptyLabel,
    #[error("two nodes are labelled “{}”", shortened(.0, 40))]
    RepeatedLabel(String),
    #[error("a node's position is too far out, or is not a number")]
    TooFar,
    #[error("the edit names one of the {0}s that is not there")]
    Missing(&'static str),
    #[error(transparent)]
    OverLimit(#[from] OverLimit),
}

impl EditError {
    pub(super) fn cycle<'a>(nodes: Vec<NodeId>, label: impl Fn(NodeId) -> &'a str) -> Self {
        const NAMED: usize = 20;
        let mut names: Vec<String> =
            nodes.iter().take(NAMED).map(|&node| shortened(label(node), 24)).collect();
        if nodes.len() > NAMED {
            names.push(format!("… ({} more)", nodes.len() - NAMED));
        }
        names.extend(names.first().cloned());
        Self::Cycle { nodes, path: names.join(" → ") }
    }
}

/// The length that `patch` gives a list of `len` items, if it fits and stays within `limit`.
pub(super) fn fit<T>(patch: &Patch<T>, len: usize, limit: Limit) -> Result<usize, EditError> {
    let new_len = patch.new_len(len).ok_or(EditError::Missing(limit.what.trim_end_matches('s')))?;
    Ok(limit.check(new_len)?)
}

impl Edit {
    /// Whether it plainly does nothing.
    pub fn is_empty(&self) -> bool {
        !self.any(&|edit| match edit {
            Self::Nodes(patch) => !patch.is_empty(),
            Self::Edges(patch) => !patch.is_empty(),
            Self::Stones(patch) => !patch.is_empty(),
            Self::Piles(patch) => !patch.is_empty(),
            Self::Place(places) => !places.is_empty(),
            Self::Rename(labels) => !labels.is_empty(),
            Self::Lock(locks) => !locks.is_empty(),
            Self::Setup(_) | Self::All(_) => true,
        })
    }

    /// This edit and then `next`, kept flat however often it is done.
    pub fn then(self, next: Self) -> Self {
        let parts = |edit| match edit {
            Self::All(edits) => edits,
            simple => vec![simple],
        };
        match (self, next) {
            (Self::Setup(_), last @ Self::Setup(_)) => last,
            (first, next) => Self::All(parts(first).into_iter().chain(parts(next)).collect()),
        }
    }

    /// Whether `test` holds of any of the simple edits that make this one.
    fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        match self {
            Self::All(edits) => edits.iter().any(|edit| edit.any(test)),
            simple => test(simple),
        }
    }
}

impl Scenario {
    /// Applies `edit` and gives the edit that undoes it.
    pub fn apply(&mut self, edit: Edit) -> Result<Edit, EditError> {
        let names = edit.any(&|edit| matches!(edit, Edit::Nodes(_) | Edit::Rename(_)));
        let shape = self.board.shape_revision();
        let mut undo = Vec::new();
        let mut outcome = self.change(edit, &mut undo);
        if outcome.is_ok() && names {
            outcome = self.board.check_nodes();
        }
        if outcome.is_ok() && shape != self.board.shape_revision() {
            outcome = self.board.rebuild_dag();
        }
        undo.reverse();
        let undo = match <[Edit; 1]>::try_from(undo) {
            Ok([only]) => only,
            Err(several) => Edit::All(several),
        };
        match outcome {
            Ok(()) => Ok(undo),
            // The inverse of what was done always fits, and the old `Dag` is still in place.
            Err(error) => self.change(undo, &mut Vec::new()).and(Err(error)),
        }
    }

    fn change(&mut self, edit: Edit, undo: &mut Vec<Edit>) -> Result<(), EditError> {
        let inverse = match edit {
            Edit::All(edits) => {
                return edits.into_iter().try_for_each(|edit| self.change(edit, undo));
            }
            nothing if nothing.is_empty() => return Ok(()),
            Edit::Nodes(patch) => Edit::Nodes(self.board.patch_nodes(patch)?),
            Edit::Edges(patch) => Edit::Edges(self.board.patch_edges(patch)?),
            Edit::Stones(patch) => Edit::Stones(self.board.patch_stones(patch)?),
            Edit::Piles(patch) => {
                fit(&patch, self.piles.len(), limits::PILES)?;
                self.piles_revision = Revision::fresh();
                Edit::Piles(patch.apply(&mut self.piles))
            }
            Edit::Place(places) if places.iter().any(|(_, at)| !at.is_in_range()) => {
                return Err(EditError::TooFar);
            }
            Edit::Place(places) => {
                Edit::Place(self.board.swap_in_nodes(places, |node| &mut node.at)?)
            }
            Edit::Rename(labels) => {
                Edit::Rename(self.board.swap_in_nodes(labels, |node| &mut node.label)?)
            }
            Edit::Lock(locks) => {
                Edit::Lock(self.board.swap_in_nodes(locks, |node| &mut node.locked)?)
            }
            Edit::Setup(setup) => Edit::Setup(Box::new(std::mem::replace(&mut self.setup, *setup))),
        };
        undo.push(inverse);
        Ok(())
    }
}
