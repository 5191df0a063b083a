//! The only way to change a scenario.

use std::sync::Arc;

use super::{Scenario, Setup};
use crate::base::change::{Misfit, Patch};
use crate::base::limits::Limit;
use crate::games::Case;
use crate::games::stones::{BoardEdit, BoardError};

/// A change to one part of a scenario. It applies whole or not at all.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Board(BoardEdit),
    Piles(Patch<u64>),
    Input(Arc<str>),
    Setup(Box<Setup>),
    /// Several edits in turn.
    All(Vec<Edit>),
}

/// Why an edit was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    List(#[from] Misfit),
}

impl From<BoardEdit> for Edit {
    fn from(edit: BoardEdit) -> Self {
        Self::Board(edit)
    }
}

impl Edit {
    pub const NOTHING: Self = Self::All(Vec::new());

    /// Changes the title, notes, game, puzzle or any game's settings.
    pub fn setup(scenario: &Scenario, change: impl FnOnce(&mut Setup)) -> Self {
        let mut setup = scenario.setup.clone();
        change(&mut setup);
        if setup == scenario.setup { Self::NOTHING } else { Self::Setup(Box::new(setup)) }
    }

    /// Changes the setup to `new`. Nodes that go by their numbers are renumbered as its layout has them.
    pub fn framed(scenario: &Scenario, new: Setup) -> Self {
        let (board, first) = (scenario.board(), new.first_node());
        let is_renumbered = first != scenario.setup.first_node() && scenario.is_numbered();
        let names =
            || board.nodes().map(|(node, _)| (node, (node.0 + first).to_string())).collect();
        let edit = Self::setup(scenario, |setup| *setup = new);
        if is_renumbered { Self::All(vec![edit, BoardEdit::Rename(names()).into()]) } else { edit }
    }

    pub fn set_piles(scenario: &Scenario, piles: &[u64]) -> Self {
        Self::Piles(Patch::between(scenario.piles(), piles))
    }

    /// Makes `case` the one that the rule is played on. A board is no such case.
    pub fn set_case(scenario: &Scenario, case: &Case) -> Self {
        match case {
            Case::Text(text) if scenario.input().trim() != text.trim() => Self::Input(text.clone()),
            Case::Piles(piles) if !scenario.input().is_empty() && scenario.setup.reads_text() => {
                Self::Input("".into()).then(Self::set_piles(scenario, piles))
            }
            Case::Piles(piles) => Self::set_piles(scenario, piles),
            Case::Text(_) | Case::Stones(_) => Self::NOTHING,
        }
    }

    /// Whether it plainly does nothing.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Board(edit) => edit.is_empty(),
            Self::Piles(patch) => patch.is_empty(),
            Self::Input(_) | Self::Setup(_) => false,
            Self::All(edits) => edits.iter().all(Self::is_empty),
        }
    }

    /// This edit and then `next`, kept flat however often it is done.
    pub fn then(self, next: Self) -> Self {
        let parts = |edit| match edit {
            Self::All(edits) => edits,
            simple => vec![simple],
        };
        let board_parts = |edit| match edit {
            BoardEdit::All(edits) => edits,
            simple => vec![simple],
        };
        match (self, next) {
            (Self::Setup(_), last @ Self::Setup(_)) | (Self::Input(_), last @ Self::Input(_)) => {
                last
            }
            // As one edit, the board is checked once.
            (Self::Board(first), Self::Board(next)) => {
                BoardEdit::All([first, next].into_iter().flat_map(board_parts).collect()).into()
            }
            (first, next) => Self::All([first, next].into_iter().flat_map(parts).collect()),
        }
    }
}

impl Scenario {
    /// Applies `edit` and gives the edit that undoes it. A refusal changes no revision.
    pub fn apply(&mut self, edit: impl Into<Edit>) -> Result<Edit, EditError> {
        Ok(match edit.into() {
            nothing if nothing.is_empty() => Edit::NOTHING,
            Edit::Board(edit) => Edit::Board(Arc::make_mut(&mut self.board).apply(edit)?),
            Edit::Piles(patch) => {
                Edit::Piles(Arc::make_mut(&mut self.piles).apply(patch, Limit::Piles)?)
            }
            Edit::Input(input) => Edit::Input(self.replace_input(input)),
            Edit::Setup(setup) => Edit::Setup(Box::new(std::mem::replace(&mut self.setup, *setup))),
            Edit::All(edits) => self.apply_all(edits)?,
        })
    }

    fn apply_all(&mut self, edits: Vec<Edit>) -> Result<Edit, EditError> {
        let revisions = (self.board.revisions, self.piles.revision);
        let mut undo = Vec::new();
        let outcome =
            edits.into_iter().try_for_each(|edit| self.apply(edit).map(|it| undo.push(it)));
        undo.reverse();
        if let Err(error) = outcome {
            self.apply_all(undo)?;
            Arc::make_mut(&mut self.board).revisions = revisions.0;
            Arc::make_mut(&mut self.piles).revision = revisions.1;
            return Err(error);
        }
        Ok(Edit::All(undo))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stones::NodeId;

    #[test]
    fn a_refused_edit_changes_no_revision() {
        let mut scenario = crate::formats::ron::read("(version: 1, edges: [(1, 2)])").unwrap();
        let before = scenario.clone();
        let cycle = BoardEdit::add_edge(scenario.board(), NodeId::new(1), NodeId::new(0));
        let stone = BoardEdit::add_stones(scenario.board(), &[NodeId::new(0)]);
        let after_others =
            vec![Edit::set_piles(&scenario, &[3]), stone.into(), cycle.clone().into()];
        for edit in [cycle.into(), Edit::All(after_others)] {
            assert!(scenario.apply(edit).is_err());
            assert_eq!(scenario, before);
            assert_eq!(scenario.board.revisions, before.board.revisions);
            assert_eq!(scenario.piles.revision, before.piles.revision);
        }
    }
}
