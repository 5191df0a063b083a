//! The pointer on the board: clicks, drags, the wheel and pinches.

use egui::{PointerButton, Pos2, Rect, Response, Ui, Vec2};

use super::actions::Action;
use super::camera::pos;
use super::input::{Drag, Link, Release};
use super::selection::toggle;
use super::target::{Handle, Target};
use super::tool::Tool;
use super::{BoardInput, BoardView};
use crate::base::words::msg;
use crate::games::stones::BoardEdit;
use crate::games::stones::layout::Point;
use crate::stones::NodeId;

impl BoardView {
    pub(super) fn follow_pointer(
        &mut self,
        ui: &Ui,
        canvas: &Response,
        turn: &mut BoardInput,
    ) -> Release {
        if let Some(pinch) = ui.multi_touch().filter(|it| canvas.rect.contains(it.start_pos)) {
            // Whatever the first finger took hold of is let go.
            self.drag = None;
            self.camera.zoom_by(pinch.zoom_delta, pinch.center_pos);
            self.camera.pan(pinch.translation_delta);
            return self.pending_release(None);
        }
        if let Some(at) = canvas.hover_pos() {
            self.turn_wheel(ui, at);
        }
        if canvas.is_pointer_button_down_on() && ui.input(|input| input.pointer.any_pressed()) {
            self.cycle.clear();
            canvas.request_focus();
        }
        let pointer = canvas.interact_pointer_pos().or(canvas.hover_pos());
        if let (true, Some(origin)) =
            (canvas.drag_started(), ui.input(|input| input.pointer.press_origin()))
        {
            self.drag = Some(self.begin_drag(ui, canvas, turn, origin));
        }
        let Some(pointer) = pointer else {
            self.drag = None;
            return self.pending_release(None);
        };
        if let Some(drag) = self.drag {
            if drag == Drag::Pan {
                self.camera.pan(canvas.drag_delta());
            }
            let release = self.release(turn, drag, pointer);
            if !canvas.dragged() {
                self.drag = None;
                if !ui.input(|input| input.key_pressed(egui::Key::Escape)) {
                    self.let_go(ui, turn, release);
                }
            }
            return release;
        }
        turn.target = Some(self.target_at(turn.shown, pointer));
        if canvas.clicked_by(PointerButton::Primary) {
            self.click(ui, canvas, turn, pointer);
        }
        self.pending_release(Some(pointer))
    }

    /// The wheel zooms; sideways scrolling and Shift pan.
    fn turn_wheel(&mut self, ui: &Ui, at: Pos2) {
        let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()));
        self.camera.zoom_by(pinch * (scroll.y / 260.0).exp(), at);
        self.camera.pan(Vec2::new(scroll.x, 0.0));
    }

    fn begin_drag(&mut self, ui: &Ui, canvas: &Response, turn: &BoardInput, origin: Pos2) -> Drag {
        let rights = turn.shown.rights;
        let (target, start) = (self.target_at(turn.shown, origin), self.camera.to_board(origin));
        let is_primary = canvas.dragged_by(PointerButton::Primary);
        let wants_box = canvas.dragged_by(PointerButton::Secondary)
            || (is_primary
                && matches!(target, Target::Nothing | Target::Edge(_))
                && (self.tool == Tool::Box || ui.input(|input| input.modifiers.shift)));
        if wants_box && rights.nodes {
            return Drag::Box(start);
        }
        if let (Target::Note(note), true) = (target, is_primary) {
            if !self.selection.notes.contains(&note) {
                self.selection.select_note(note);
            }
            return Drag::Notes(note, start);
        }
        let Some(node) = target.node().filter(|_| is_primary) else { return Drag::Pan };
        let has_stone = self.scene.stones(node) > 0;
        let holds_stone = has_stone && (target == Target::Stone(node) || self.tool == Tool::Stone);
        let holds_edge = self.tool == Tool::Edge || target == Target::Handle(node, Handle::Edge);
        if (rights.steps && has_stone) || (rights.stones && holds_stone && !holds_edge) {
            Drag::Link(Link::Stone, node)
        } else if self.may_place(turn.shown) && !holds_edge {
            if !self.selection.nodes.contains(&node) {
                self.selection.select_node(node);
            }
            Drag::Nodes(node, start)
        } else if rights.edges {
            Drag::Link(Link::Edge, node)
        } else {
            Drag::Pan
        }
    }

    fn release(&self, turn: &BoardInput, drag: Drag, pointer: Pos2) -> Release {
        let at = self.camera.to_board(pointer);
        let shift = |held: Point, start| {
            Release::Shift(pos(self.snapped(pos(held) + (at - start))) - pos(held))
        };
        match drag {
            Drag::Notes(note, start) => turn
                .shown
                .board
                .notes()
                .get(note)
                .map_or(Release::Nothing, |note| shift(note.at, start)),
            Drag::Pan => Release::Nothing,
            Drag::Box(start) => Release::Select(Rect::from_two_pos(start, at)),
            Drag::Link(link, from) => {
                Release::Link { link, from, to: self.node_near(pointer, 8.0, None), at }
            }
            // A lone node that is held over another stays where it was, and an edge joins the two.
            Drag::Nodes(from, start) => match self.node_near(pointer, 0.0, Some(from)) {
                to @ Some(_)
                    if turn.shown.rights.edges
                        && self.selection.nodes.len() == 1
                        && !self.is_from_afar =>
                {
                    Release::Link { link: Link::Edge, from, to, at }
                }
                _ => shift(turn.shown.board.node(from).at, start),
            },
        }
    }

    /// A link begun from the menu or by a key follows the pointer, or else the arrow keys.
    fn pending_release(&self, pointer: Option<Pos2>) -> Release {
        let Some((link, from)) = self.pending else { return Release::Nothing };
        let to = pointer
            .and_then(|at| self.node_near(at, 8.0, Some(from)))
            .or(self.selection.cursor.filter(|&to| to != from));
        let at = pointer.map_or(self.scene.places[from.index()], |at| self.camera.to_board(at));
        Release::Link { link, from, to, at }
    }

    fn let_go(&mut self, ui: &Ui, turn: &mut BoardInput, release: Release) {
        match release {
            Release::Nothing => {}
            Release::Select(rect) => {
                if !ui.input(|input| input.modifiers.command) {
                    self.selection.clear();
                }
                self.selection.nodes.extend(self.scene.nodes_in(rect));
                let notes = turn.shown.board.notes().iter().enumerate();
                self.selection.notes.extend(
                    notes.filter(|(_, note)| rect.contains(pos(note.at))).map(|(at, _)| at),
                );
                self.selection.cursor = self.selection.nodes.first().copied();
            }
            Release::Shift(by) => self.shift_selection(turn, by),
            Release::Link { link, from, to: Some(to), .. } => self.link(turn, link, from, to),
            Release::Link { link: Link::Edge, from, at, .. }
                if self.can(turn.shown, Action::AddNode) && self.camera.view().contains(at) =>
            {
                let board = turn.shown.board;
                let edge = BoardEdit::add_edge(board, from, NodeId::new(board.node_count()));
                let node = self.add_node(turn.shown, at);
                turn.edit(msg!("add a node"), node.then(edge.into()));
            }
            Release::Link { .. } => {}
        }
    }

    fn click(&mut self, ui: &Ui, canvas: &Response, turn: &mut BoardInput, pointer: Pos2) {
        let (shown, target) = (turn.shown, turn.target.unwrap_or(Target::Nothing));
        let (board, rights, at) = (shown.board, shown.rights, self.camera.to_board(pointer));
        turn.response.clicked = Some(target.hit());
        // egui counts any two quick clicks as a double one, however far apart they are.
        let is_second =
            self.last_click.replace(pointer).is_some_and(|last| last.distance(pointer) < 6.0)
                && (canvas.double_clicked() || canvas.triple_clicked());
        if !rights.edits() {
            return self.selection.clear();
        }
        if let Some((link, from)) = self.pending.take() {
            return target.node().into_iter().for_each(|to| self.link(turn, link, from, to));
        }
        let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
        match (self.tool, target, target.node()) {
            (_, Target::Handle(node, Handle::RemoveStone), _)
            | (Tool::Erase, Target::Stone(node), _)
                if rights.stones =>
            {
                turn.edit(msg!("remove a stone"), BoardEdit::remove_stones(board, &[node], 1));
            }
            (Tool::Stone, _, Some(node)) if adds => {
                turn.edit(msg!("remove a stone"), BoardEdit::remove_stones(board, &[node], 1))
            }
            (_, Target::Handle(node, Handle::AddStone), _) | (Tool::Stone, _, Some(node)) => {
                turn.edit(msg!("add a stone"), BoardEdit::add_stones(board, &[node]));
            }
            (_, Target::Handle(node, Handle::Edge), _) | (Tool::Edge, _, Some(node)) => {
                self.selection.select_node(node);
                self.pending = Some((Link::Edge, node));
            }
            (Tool::Erase, ..) => self.act_on(ui, turn, target, Action::Delete),
            (_, Target::Note(note), _) if adds => toggle(&mut self.selection.notes, note),
            (_, Target::Note(_), _) if is_second || self.tool == Tool::Note => {
                self.act_on(ui, turn, target, Action::Rename)
            }
            (_, Target::Note(note), _) => self.selection.select_note(note),
            (Tool::Note, _, None)
                if self.renaming.is_none() && self.can(shown, Action::AddNote) =>
            {
                self.act(ui, turn, Action::AddNote, at)
            }
            (_, _, Some(node)) if adds => self.selection.toggle_node(node),
            (_, _, Some(node)) if is_second && self.is_from_afar => self.reveal(node),
            (Tool::Select, ..) if is_second && rights.nodes && target != Target::Nothing => {
                self.act_on(ui, turn, target, Action::Rename)
            }
            (Tool::Node | Tool::Select, _, None)
                if self.can(shown, Action::AddNode) && (self.tool == Tool::Node || is_second) =>
            {
                self.last_click = None;
                let edit = self.add_node(shown, at);
                turn.edit(msg!("add a node"), edit);
            }
            (_, _, Some(node)) => self.selection.select_node(node),
            (_, Target::Edge(edge), _) if adds => toggle(&mut self.selection.edges, edge),
            (_, Target::Edge(edge), _) => self.selection.select_edge(edge),
            _ => self.selection.clear(),
        }
    }

    /// Selects `target` alone, and does `action` if it can be done to that.
    fn act_on(&mut self, ui: &Ui, turn: &mut BoardInput, target: Target, action: Action) {
        self.selection.clear();
        self.select_target(Some(target));
        if self.can(turn.shown, action) {
            self.act(ui, turn, action, self.camera.centre);
        }
    }
}
