//! Grundy values as the solver writes them: the answer to one goal, and scratch work for the others.

use egui::text::{CCursor, CCursorRange};
use egui::{Event, Id, Key, TextEdit, Ui, vec2};
use rustc_hash::FxHashMap;

use crate::base::words::{shortened, tr};
use crate::games::stones::Board;
use crate::stones::{Grundy, NodeId};
use crate::ui::cx::{HoverTarget, Outbox, keys_are_free};
use crate::ui::widgets;

#[derive(Clone, Default, PartialEq)]
pub struct Pencil {
    pub written: FxHashMap<NodeId, Grundy>,
}

impl Pencil {
    pub fn value(&self, node: NodeId) -> Option<Grundy> {
        self.written.get(&node).copied()
    }

    pub fn is_blank(&self) -> bool {
        self.written.is_empty()
    }

    /// Counts `node`'s value up by one, and starts again past any value that `board` could have.
    pub fn count_up(&mut self, board: &Board, node: NodeId) {
        let most = board.dag().nodes().map(|node| board.dag().successors(node).len()).max();
        let next = self.value(node).map(|value| value.0 + 1);
        let next = next.filter(|&next| next as usize <= most.unwrap_or(0) + 1);
        self.written.insert(node, Grundy(next.unwrap_or(0)));
    }

    /// Takes a digit or a deletion typed while the pointer is on `node`. Gives whether there was one.
    pub fn take_keys(&mut self, ui: &Ui, node: NodeId) -> bool {
        let before = self.value(node);
        if keys_are_free(ui.ctx()) {
            for event in ui.input(|input| input.events.clone()) {
                match event {
                    Event::Text(text) => {
                        self.written.extend(text.parse().map(|value| (node, Grundy(value))))
                    }
                    Event::Key { key: Key::Backspace | Key::Delete, pressed: true, .. } => {
                        self.written.remove(&node);
                    }
                    _ => {}
                }
            }
        }
        self.value(node) != before
    }

    /// A field for each node, but for locked ones if those are given. Gives whether any changed.
    pub fn fields(
        &mut self,
        ui: &mut Ui,
        out: &mut Outbox,
        board: &Board,
        locked_are_given: bool,
    ) -> bool {
        const CELL: f32 = 74.0;
        let blanks: Vec<_> =
            board.nodes().filter(|(_, node)| !(node.locked && locked_are_given)).collect();
        let mut has_changed = false;
        for row in blanks.chunks(((ui.available_width() / (CELL + 8.0)) as usize).max(1)) {
            ui.horizontal(|ui| {
                for &(id, node) in row {
                    let layout = egui::Layout::right_to_left(egui::Align::Center);
                    ui.allocate_ui_with_layout(vec2(CELL, 24.0), layout, |ui| {
                        ui.set_min_width(CELL);
                        has_changed |= self.field(ui, out, id, &node.label);
                        let label = egui::Label::new(shortened(&node.label, 12)).truncate();
                        if ui.add(label.sense(egui::Sense::CLICK)).clicked() {
                            ui.memory_mut(|memory| memory.request_focus(field_id(id)));
                        }
                    });
                }
            });
        }
        has_changed
    }

    fn field(&mut self, ui: &mut Ui, out: &mut Outbox, node: NodeId, label: &str) -> bool {
        let id = field_id(node);
        let mut text = self.value(node).map_or_else(String::new, |value| value.to_string());
        let field =
            TextEdit::singleline(&mut text).id(id).hint_text("?").char_limit(3).desired_width(34.0);
        let mut field = field.horizontal_align(egui::Align::Center).show(ui);
        let response =
            widgets::named(field.response.response.clone(), &tr!("Value of {label}", label));
        if response.gained_focus() {
            field
                .state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.len()))));
            field.state.store(ui.ctx(), id);
        }
        if response.has_focus() || response.hovered() {
            out.point_at(HoverTarget::Node(node));
        }
        if text.is_empty() {
            self.written.remove(&node);
        }
        self.written.extend(text.parse().map(|value| (node, Grundy(value))));
        response.changed()
    }
}

fn field_id(node: NodeId) -> Id {
    Id::new(("pencilled value", node))
}
