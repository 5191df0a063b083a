//! A frame's input to the board, and the drags and links that outlast it.

use egui::{Pos2, Rect, Vec2};

use super::marks::{BoardResponse, Shown};
use super::target::Target;
use crate::scenario::Edit;
use crate::stones::NodeId;
use crate::ui::cx::{NamedEdit, Outbox};

/// What goes from one node to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Edge,
    Stone,
}

/// A drag in progress. The board is edited once, when it ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    Pan,
    /// From this place on the board.
    Box(Pos2),
    /// The selected nodes, held by one of them since it was pressed at this place on the board.
    Nodes(NodeId, Pos2),
    /// The same, held by a note.
    Notes(usize, Pos2),
    Link(Link, NodeId),
}

/// What letting go of the drag would do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Release {
    #[default]
    Nothing,
    Select(Rect),
    Shift(Vec2),
    /// To a node, or else to a bare place on the board.
    Link {
        link: Link,
        from: NodeId,
        to: Option<NodeId>,
        at: Pos2,
    },
}

/// What one frame's input is read against, and where its results go.
pub(super) struct BoardInput<'a> {
    pub shown: &'a Shown<'a>,
    pub out: &'a mut Outbox,
    pub target: Option<Target>,
    pub response: BoardResponse,
}

impl BoardInput<'_> {
    pub fn edit(&mut self, name: &'static str, edit: impl Into<Edit>) {
        self.response.edits.push(NamedEdit { name, edit: edit.into(), gesture: None });
    }
}
