//! What the keys and the context menu can do, and the edits that come of it.

use egui::{Context, Key, KeyboardShortcut, Modifiers, Pos2, Vec2, ViewportCommand};

use super::camera::pos;
use super::focus::Focus;
use super::input::Link;
use super::marks::Shown;
use super::rename::{Named, Renaming};
use super::{BoardInput, BoardView};
use crate::base::change::Patch;
use crate::base::words::msg;
use crate::games::stones::layout::Alignment;
use crate::games::stones::{BoardEdit, Edge, EdgeId, Tint};
use crate::scenario::Edit;
use crate::stones::NodeId;
use crate::ui::cx::Request;
use crate::ui::library::LibraryUse;
use crate::ui::widgets::icon;

/// Something to do to the selection, or to the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    AddNode,
    AddStone,
    RemoveStone,
    Begin(Link),
    Rename,
    NextEdge,
    Reverse,
    Lock,
    Around,
    /// The next part of the board to show.
    NextPart,
    Delete,
    SelectAll,
    LayOut,
    Fit,
    Find,
    AddNote,
    NextNote,
    Cut,
    Copy,
    Paste,
    Duplicate,
    /// The next colour.
    Colour,
    Arrange(Alignment),
    Snap,
    InsertFromLibrary,
    InsertFile,
}

const fn bare(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// Each action with its icon, name and key. Keys with modifiers come before their bare twins.
pub const ACTIONS: [(Action, &str, &str, KeyboardShortcut); 30] = [
    (Action::Cut, icon::SCISSORS, msg!("Cut"), ctrl(Key::X)),
    (Action::Copy, icon::COPY, msg!("Copy"), ctrl(Key::C)),
    (Action::Paste, icon::CLIPBOARD, msg!("Paste"), ctrl(Key::V)),
    (Action::Duplicate, icon::COPY_SIMPLE, msg!("Duplicate"), ctrl(Key::D)),
    (Action::InsertFile, icon::FOLDER_OPEN, msg!("Insert a saved board…"), shift(Key::I)),
    (Action::InsertFromLibrary, icon::GRID_FOUR, msg!("Insert from the library…"), bare(Key::I)),
    (Action::NextNote, icon::TEXT_AA, msg!("Select the next note"), shift(Key::T)),
    (Action::AddNote, icon::TEXT_T, msg!("Write a note"), bare(Key::T)),
    (Action::AddNode, icon::PLUS_CIRCLE, msg!("Add a node"), bare(Key::N)),
    (Action::AddStone, icon::PLUS, msg!("Add a stone"), bare(Key::S)),
    (Action::RemoveStone, icon::MINUS, msg!("Remove a stone"), bare(Key::X)),
    (Action::Begin(Link::Stone), icon::COINS, msg!("Carry a stone to…"), bare(Key::M)),
    (Action::Begin(Link::Edge), icon::ARROW_DOWN_RIGHT, msg!("Draw an edge to…"), bare(Key::E)),
    (Action::NextEdge, icon::PATH, msg!("Select its next edge"), bare(Key::W)),
    (Action::Rename, icon::PENCIL_SIMPLE, msg!("Rename or label"), bare(Key::F2)),
    (Action::Colour, icon::PALETTE, msg!("Colour"), bare(Key::C)),
    (
        Action::Arrange(Alignment::Row),
        icon::ALIGN_CENTER_VERTICAL,
        msg!("Align in a row"),
        bare(Key::H),
    ),
    (
        Action::Arrange(Alignment::Column),
        icon::ALIGN_CENTER_HORIZONTAL,
        msg!("Align in a column"),
        bare(Key::V),
    ),
    (
        Action::Arrange(Alignment::Even),
        icon::ARROWS_HORIZONTAL,
        msg!("Distribute evenly"),
        bare(Key::D),
    ),
    (Action::Arrange(Alignment::OnGrid), icon::DOTS_NINE, msg!("Move to the grid"), shift(Key::G)),
    (Action::Snap, icon::MAGNET, msg!("Snap to the grid"), bare(Key::G)),
    (Action::Reverse, icon::ARROWS_DOWN_UP, msg!("Reverse"), bare(Key::R)),
    (Action::Lock, icon::LOCK_SIMPLE, msg!("Lock or unlock"), bare(Key::K)),
    (Action::NextPart, icon::EYE, msg!("Show reach, wins or all"), shift(Key::O)),
    (Action::Around, icon::EYE, msg!("Show only its neighbours"), bare(Key::O)),
    (Action::Delete, icon::TRASH, msg!("Delete"), bare(Key::Delete)),
    (Action::SelectAll, icon::SELECTION_ALL, msg!("Select all"), ctrl(Key::A)),
    (Action::LayOut, icon::TREE_STRUCTURE, msg!("Lay out"), bare(Key::L)),
    (Action::Find, icon::MAGNIFYING_GLASS, msg!("Find a node"), ctrl(Key::F)),
    (Action::Fit, icon::CORNERS_OUT, msg!("Fit to the window"), bare(Key::F)),
];

impl Action {
    /// Whether it belongs in the menu of the bare board, not in that of a selection.
    pub fn is_general(self) -> bool {
        matches!(
            self,
            Self::AddNode
                | Self::AddNote
                | Self::NextNote
                | Self::Paste
                | Self::SelectAll
                | Self::Snap
                | Self::NextPart
                | Self::InsertFromLibrary
                | Self::InsertFile
                | Self::LayOut
                | Self::Fit
                | Self::Find
        )
    }
}

impl BoardView {
    pub(super) fn can(&self, shown: &Shown, action: Action) -> bool {
        let (rights, selection) = (shown.rights, &self.selection);
        let (has_nodes, has_edges) = (!selection.nodes.is_empty(), !selection.edges.is_empty());
        let has_one = selection.only_node().is_some();
        let has_stone = || selection.nodes.iter().any(|&node| self.scene.stones(node) > 0);
        match action {
            Action::AddNode
            | Action::AddNote
            | Action::Paste
            | Action::InsertFromLibrary
            | Action::InsertFile => rights.nodes && self.scene.part.is_none(),
            Action::AddStone => rights.stones && has_nodes,
            Action::RemoveStone => rights.stones && has_stone(),
            Action::Begin(Link::Stone) => rights.stones && has_one && has_stone(),
            Action::Begin(Link::Edge) => rights.edges && has_one,
            Action::NextEdge => {
                rights.edges
                    && selection
                        .cursor
                        .is_some_and(|node| !shown.board.dag().successors(node).is_empty())
            }
            Action::Rename => {
                rights.nodes
                    && selection.nodes.len() + selection.edges.len() + selection.notes.len() == 1
            }
            Action::NextNote => rights.nodes && !shown.board.notes().is_empty(),
            Action::Cut | Action::Copy | Action::Duplicate => {
                rights.nodes && selection.has_placed()
            }
            Action::Colour => rights.nodes && has_nodes,
            Action::Snap => self.may_place(shown),
            Action::Arrange(how) => {
                let least = match how {
                    Alignment::OnGrid => 1,
                    Alignment::Row | Alignment::Column => 2,
                    Alignment::Even => 3,
                };
                self.may_place(shown) && selection.nodes.len() >= least
            }
            Action::Reverse => rights.edges && has_edges,
            Action::Lock => rights.nodes && shown.marks.locks && !selection.is_empty(),
            Action::Around => shown.answers.is_some() && has_one,
            Action::NextPart => shown.answers.is_some() && !shown.board.stones().is_empty(),
            Action::Delete => {
                (rights.nodes && selection.has_placed()) || (rights.edges && has_edges)
            }
            Action::SelectAll | Action::LayOut => rights.nodes && shown.board.node_count() > 0,
            Action::Fit | Action::Find => shown.board.node_count() > 0,
        }
    }

    /// Does `action`, which it [`Self::can`]. `at` is where on the board it was asked for.
    pub(super) fn act(&mut self, ctx: &Context, turn: &mut BoardInput, action: Action, at: Pos2) {
        let board = turn.shown.board;
        let nodes: Vec<NodeId> = self.selection.nodes.iter().copied().collect();
        let edges: Vec<EdgeId> = self.selection.edges.iter().copied().collect();
        match action {
            Action::AddNode => {
                let edit = self.add_node(turn.shown, self.free_place(at));
                turn.edit(msg!("add a node"), edit);
            }
            Action::AddStone => {
                turn.edit(msg!("add a stone"), BoardEdit::add_stones(board, &nodes))
            }
            Action::RemoveStone => {
                turn.edit(msg!("remove a stone"), BoardEdit::remove_stones(board, &nodes, 1))
            }
            Action::Begin(link) => self.pending = nodes.first().map(|&from| (link, from)),
            Action::Rename => {
                let node = nodes.first().map(|&node| Named::Node(node));
                let other = edges.first().map(|&edge| Named::Edge(edge));
                let named =
                    node.or(other).or(self.selection.notes.first().map(|&note| Named::Note(note)));
                self.renaming = named.map(|named| Renaming::new(board, &self.scene.places, named));
            }
            Action::AddNote => {
                self.camera.follows = false;
                let at = self.snapped(if turn.target.is_some() { at } else { self.free_place(at) });
                self.renaming = Some(Renaming::new(board, &[], Named::NewNote(at)));
            }
            Action::NextNote => {
                let next =
                    self.selection.notes.first().map_or(0, |note| (note + 1) % board.notes().len());
                self.selection.select_note(next);
                let at = pos(board.notes()[next].at);
                if !self.camera.view().contains(at) {
                    self.camera.look_at(at);
                }
            }
            Action::Copy => self.copy(ctx, turn),
            Action::Cut => {
                self.copy(ctx, turn);
                self.delete(turn, msg!("cut"));
            }
            Action::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Duplicate => {
                self.insert(turn, msg!("duplicate"), &self.selected_part(board), None)
            }
            Action::Colour => {
                let now = nodes.first().and_then(|&node| board.node(node).tint);
                self.colour(turn, Tint::ALL.get(now.map_or(0, |tint| tint as usize + 1)).copied());
            }
            Action::Arrange(how) => self.arrange(turn, how),
            Action::Snap => self.snaps ^= true,
            Action::InsertFromLibrary => self.inserter.library.open(LibraryUse::InsertBoard),
            Action::InsertFile => self.inserter.ask(ctx),
            Action::NextEdge => {
                let cursor = self.selection.cursor;
                let leaving: Vec<EdgeId> =
                    cursor.iter().flat_map(|&node| board.edges_from(node)).collect();
                let now = leaving.iter().position(|edge| edges.contains(edge));
                if let Some(&next) = now.and_then(|now| leaving.get(now + 1)).or(leaving.first()) {
                    self.selection.select_edge(next);
                    self.selection.cursor = cursor;
                }
            }
            Action::Reverse => {
                turn.edit(msg!("reverse an edge"), BoardEdit::reverse_edges(board, &edges))
            }
            Action::Lock => {
                let locked = !(nodes.iter().all(|&id| board.node(id).locked)
                    && edges.iter().all(|&id| board.edge(id).locked));
                let edges = Patch::replace(
                    edges.iter().map(|&id| (id.index(), Edge { locked, ..board.edge(id) })),
                );
                let nodes = nodes.iter().map(|&node| (node, locked)).collect();
                turn.edit(
                    msg!("lock or unlock"),
                    BoardEdit::All(vec![BoardEdit::Lock(nodes), BoardEdit::Edges(edges)]),
                );
            }
            Action::Around => self.set_focus(
                nodes.first().map_or(Focus::Whole, |&node| Focus::Around { node, depth: 1 }),
            ),
            Action::NextPart => self.set_focus(match self.focus {
                Focus::Whole | Focus::Around { .. } => Focus::Reachable,
                Focus::Reachable => Focus::Winning,
                Focus::Winning => Focus::Whole,
            }),
            Action::Delete => self.delete(turn, msg!("delete")),
            Action::SelectAll => {
                self.selection.nodes = self.scene.nodes().collect();
                self.selection.notes = (0..board.notes().len()).collect();
            }
            Action::LayOut => turn.out.ask(Request::LayOut),
            Action::Fit => self.camera.follows = true,
            Action::Find => self.finder = Some(super::find::Finder::default()),
        }
    }

    /// The edit that adds a node at `at`. The node is selected, and the camera stays put.
    pub(super) fn add_node(&mut self, shown: &Shown, at: Pos2) -> Edit {
        self.camera.follows = false;
        self.select_next = Some([shown.board.node_count()..shown.board.node_count() + 1, 0..0]);
        BoardEdit::add_node(shown.board, self.snapped(at)).into()
    }

    pub(super) fn link(&mut self, turn: &mut BoardInput, link: Link, from: NodeId, to: NodeId) {
        let board = turn.shown.board;
        match link {
            _ if from == to => {}
            _ if turn.shown.rights.steps => turn.response.dragged = Some((from, to)),
            Link::Edge => turn.edit(msg!("add an edge"), BoardEdit::add_edge(board, from, to)),
            Link::Stone => {
                turn.edit(msg!("carry a stone"), BoardEdit::carry_stone(board, from, to))
            }
        }
    }

    /// `at`, or the first place on a spiral round it that is clear of other nodes.
    fn free_place(&self, at: Pos2) -> Pos2 {
        let is_clear = |place: &Pos2| {
            self.scene.nodes_in(egui::Rect::from_center_size(*place, Vec2::splat(110.0))).is_empty()
        };
        let spiral = (0..60u8).map(|turn| {
            at + Vec2::angled(f32::from(turn) * 2.4 - 0.83) * 70.0 * f32::from(turn).sqrt()
        });
        spiral.into_iter().find(is_clear).unwrap_or(at)
    }
}
