//! What a mode tells the board view, and what it hears back.

use crate::games::stones::layout::Point;
use crate::games::stones::{Board, EdgeId};
use crate::stones::{Grundy, NodeId, Step};
use crate::ui::analysis::stones::StonesAnalysis;
use crate::ui::cx::{Cx, NamedEdit};
use crate::ui::theme::Tone;

/// Which Grundy values a node may show. A hidden one leaves no trace, in colour, shape or name.
#[derive(Clone, Copy, Default)]
pub enum Values<'a> {
    #[default]
    Shown,
    Hidden,
    /// The value that each node is to show, true or not; `None` shows a question mark.
    Given(&'a dyn Fn(NodeId) -> Option<Grundy>),
}

/// What to draw on top of the plain board. Marks of things that are not there are passed over.
#[derive(Default)]
pub struct Marks<'a> {
    pub values: Values<'a>,
    /// What each node says in the stead of its value, for a game that has scores or draws.
    pub value_words: &'a [String],
    /// Stones to draw in the stead of the board's own.
    pub stones: Option<&'a [NodeId]>,
    /// Nodes with a halo.
    pub nodes: Vec<(NodeId, Tone)>,
    pub edges: Vec<(EdgeId, Tone)>,
    /// Steps, as bold arrows. [`Tone::Bad`] ones are dashed too.
    pub steps: Vec<(Step, Tone)>,
    /// Where edges have been cut.
    pub cuts: Vec<(NodeId, NodeId)>,
    /// A few words under a node.
    pub notes: Vec<(NodeId, String, Tone)>,
    /// Stones on their way, each from 0 to 1 along its step. Leave them out of `stones`.
    pub flying: Vec<(Step, f32)>,
    /// A frame round a part of the board, by its corners, with a few words on it.
    pub frames: Vec<([Point; 2], String)>,
    /// Fades whatever has no mark.
    pub spotlight: bool,
    pub colour_by_value: bool,
    /// Draws no edges but the marked ones and those of the node pointed at.
    pub quiet_edges: bool,
    /// Shows a puzzle's locks; with [`Rights::ALL`] the menu sets them too.
    pub locks: bool,
}

/// What the user may do, besides panning and zooming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rights {
    pub nodes: bool,
    pub edges: bool,
    pub stones: bool,
    /// Dragging from a node to a node is reported as [`BoardResponse::dragged`], and edits nothing.
    pub steps: bool,
}

impl Rights {
    pub const NONE: Self = Self { nodes: false, edges: false, stones: false, steps: false };
    pub const PLAY: Self = Self { steps: true, ..Self::NONE };
    pub const ALL: Self = Self { nodes: true, edges: true, stones: true, steps: false };

    pub(super) fn edits(self) -> bool {
        self.nodes || self.edges || self.stones
    }
}

/// A board as it is to be shown in this frame.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub board: &'a Board,
    /// The board's true values, in node order.
    pub values: &'a [Grundy],
    pub marks: &'a Marks<'a>,
    pub rights: Rights,
    /// With these, the focus views are on offer.
    pub answers: Option<&'a StonesAnalysis>,
    /// Nodes show who wins misère play with a lone stone there, in the stead of their values.
    pub misere: bool,
}

impl<'a> Shown<'a> {
    pub fn new(
        board: &'a Board,
        values: &'a [Grundy],
        marks: &'a Marks<'a>,
        rights: Rights,
    ) -> Self {
        Self { board, values, marks, rights, answers: None, misere: false }
    }

    /// The open scenario's own board.
    pub fn of(cx: &Cx<'a>, marks: &'a Marks<'a>, rights: Rights) -> Self {
        let misere = cx.scenario.rules().misere;
        Self { misere, ..Self::new(cx.scenario.board(), &cx.stones.values, marks, rights) }
    }

    /// The value that the user may see at `node`.
    pub(super) fn value(&self, node: NodeId) -> Option<Grundy> {
        match self.marks.values {
            Values::Shown => self.values.get(node.index()).copied(),
            Values::Hidden => None,
            Values::Given(value) => value(node),
        }
    }

    pub(super) fn shows_values(&self) -> bool {
        matches!(self.marks.values, Values::Shown)
    }

    pub(super) fn has_node(&self, node: NodeId) -> bool {
        node.index() < self.board.node_count()
    }

    pub(super) fn has_edge(&self, edge: EdgeId) -> bool {
        edge.index() < self.board.edge_count()
    }
}

/// What is under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    /// A node, or the stones on it.
    Node(NodeId),
    Edge(EdgeId),
    Nothing,
}

#[derive(Default)]
pub struct BoardResponse {
    pub clicked: Option<Hit>,
    pub dragged: Option<(NodeId, NodeId)>,
    /// What the user asked to change. The view itself changes nothing.
    pub edits: Vec<NamedEdit>,
}
