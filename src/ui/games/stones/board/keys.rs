//! The keyboard on the board.

use egui::{Key, Modifiers, Response, Ui, Vec2};

use super::actions::{ACTIONS, Action};
use super::focus::Focus;
use super::target::Target;
use super::tool::Tool;
use super::{BoardInput, BoardView, Hit};
use crate::games::stones::layout::GRID;
use crate::stones::NodeId;
use crate::ui::cx::{HoverTarget, keys_are_free};
use crate::ui::keys::pressed_with;

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

impl BoardView {
    pub(super) fn follow_keys(&mut self, ui: &Ui, canvas: &Response, turn: &mut BoardInput) {
        if !keys_are_free(ui)
            || self.drag.is_some()
            || (self.waits_for_focus && !canvas.has_focus())
        {
            return;
        }
        let pressed = |modifiers, key| pressed_with(ui, modifiers, key);
        for (key, factor) in [(Key::Plus, 1.3), (Key::Equals, 1.3), (Key::Minus, 1.0 / 1.3)] {
            if pressed(Modifiers::NONE, key) {
                self.camera.zoom_by(factor, self.camera.screen.center());
            }
        }
        let edits = turn.shown.rights.edits();
        let at = canvas.hover_pos().map_or(self.camera.centre, |at| self.camera.to_board(at));
        self.follow_clipboard(ui, turn, canvas.hover_pos().map(|_| at));
        if self.can(turn.shown, Action::Copy) {
            turn.out.has_selection();
        }
        for (action, _, _, shortcut) in ACTIONS {
            // The clipboard's keys come as events of their own.
            let is_key = !matches!(action, Action::Cut | Action::Copy | Action::Paste);
            let is_on_offer = is_key && (edits || matches!(action, Action::Fit | Action::Find));
            let has_twin = |key| edits && action == Action::Delete && pressed(Modifiers::NONE, key);
            if (is_on_offer && pressed(shortcut.modifiers, shortcut.logical_key))
                || has_twin(Key::Backspace)
            {
                if self.selection.is_empty() && !action.is_general() {
                    self.select_target(turn.target);
                }
                if self.can(turn.shown, action) {
                    self.act(ui, turn, action, at);
                    canvas.request_focus();
                }
            }
        }
        for (tool, _, _, key) in Tool::ALL {
            if tool.is_allowed(turn.shown.rights) && pressed(Modifiers::NONE, key) {
                (self.tool, self.pending) = (tool, None);
            }
        }
        if ui.memory(|memory| memory.focused().is_some_and(|id| id != canvas.id)) {
            return;
        }
        crate::ui::keys::keep_arrows(ui, canvas.id, edits);
        for (key, way) in ARROWS {
            if pressed(Modifiers::COMMAND, key) {
                self.camera.pan(-way * 80.0);
            } else if self.may_place(turn.shown) && pressed(Modifiers::ALT, key) {
                self.shift_selection(turn, way * if self.snaps { GRID } else { 10.0 });
            } else if pressed(Modifiers::SHIFT, key) {
                self.go(way, edits);
            } else if pressed(Modifiers::NONE, key) {
                self.go(way, false);
                canvas.request_focus();
            }
        }
        if let (Some((link, from)), Some(to)) = (self.pending, self.selection.cursor)
            && pressed(Modifiers::NONE, Key::Enter)
        {
            self.pending = None;
            self.link(turn, link, from, to);
        }
        if let Some(node) = self.selection.cursor.filter(|_| !edits && canvas.has_focus()) {
            if turn.target.and_then(Target::node).is_none() {
                turn.out.point_at(HoverTarget::Node(node));
            }
            if pressed(Modifiers::NONE, Key::Space) {
                turn.response.clicked = Some(Hit::Node(node));
            }
        }
        if edits && pressed(Modifiers::NONE, Key::Escape) {
            self.back_out();
        }
    }

    /// Escape undoes one layer of state at a time.
    fn back_out(&mut self) {
        self.cycle.clear();
        if self.pending.take().is_some() || self.finder.take().is_some() {
        } else if !self.selection.is_empty() {
            self.selection.clear();
        } else if self.tool != Tool::Select {
            self.tool = Tool::Select;
        } else if self.focus != Focus::Whole {
            self.set_focus(Focus::Whole);
        }
    }

    /// Selects the nearest node that lies `way` from the last one.
    fn go(&mut self, way: Vec2, extends: bool) {
        let (scene, cursor) = (&self.scene, self.selection.cursor);
        let start = cursor.map_or(self.camera.centre, |node| scene.places[node.index()]);
        let cost = |node: NodeId| {
            let to = scene.places[node.index()] - start;
            let ahead = to.dot(way);
            (ahead > 1.0 || cursor.is_none())
                .then(|| (ahead.abs() + 2.5 * to.dot(way.rot90()).abs(), node))
        };
        let Some((_, next)) = scene.nodes().filter_map(cost).min_by(|a, b| a.0.total_cmp(&b.0))
        else {
            return;
        };
        if !extends {
            self.selection.clear();
        }
        self.selection.nodes.insert(next);
        self.selection.cursor = Some(next);
        self.keep_in_view(next);
    }

    /// Selects `target`, unless it is a part of the selection already.
    pub(super) fn select_target(&mut self, target: Option<Target>) {
        match (target, target.and_then(Target::node)) {
            (_, Some(node)) if !self.selection.nodes.contains(&node) => {
                self.selection.select_node(node)
            }
            (Some(Target::Edge(edge)), _) if !self.selection.edges.contains(&edge) => {
                self.selection.select_edge(edge)
            }
            (Some(Target::Note(note)), _) if !self.selection.notes.contains(&note) => {
                self.selection.select_note(note)
            }
            (Some(Target::Nothing), _) => self.selection.clear(),
            _ => {}
        }
    }
}
