//! Finding a node by its label or its value.

use egui::{Key, TextEdit, Ui};

use super::marks::Shown;
use crate::base::change::Revision;
use crate::base::words::{grouped, tr};
use crate::stones::{Grundy, NodeId};
use crate::ui::widgets::{self, icon};

#[derive(Default)]
pub struct Finder {
    query: String,
    matches: Vec<NodeId>,
    /// The board that `matches` are of.
    board: Option<(Revision, Revision)>,
    current: usize,
}

pub enum FindResult {
    Nothing,
    Node(NodeId),
    Closed,
}

impl Finder {
    pub fn show(&mut self, ui: &mut Ui, shown: &Shown) -> FindResult {
        let hint = if shown.shows_values() { tr!("Label, or =value") } else { tr!("Label") };
        let field =
            TextEdit::singleline(&mut self.query).hint_text(hint).desired_width(120.0).margin(4);
        let field = widgets::named(ui.add(field), tr!("Find"));
        let board = Some((shown.board.shape_revision(), shown.board.look_revision()));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if self.board.is_none() || entered {
            field.request_focus();
        }
        if field.changed() || self.board != board {
            (self.matches, self.current, self.board) =
                (matches(shown, self.query.trim()), 0, board);
        }
        if !self.query.is_empty() {
            let count = self.matches.len();
            let place =
                tr!("{place} of {all}", place = grouped(self.current + 1), all = grouped(count));
            ui.weak(if count == 0 { tr!("none") } else { &place });
        }
        let goes_on = widgets::icon_button(ui, icon::CARET_DOWN, tr!("Next match (Enter)"), false)
            .clicked()
            || entered;
        if goes_on {
            self.current = (self.current + 1) % self.matches.len().max(1);
        }
        let escaped = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
        if widgets::icon_button(ui, icon::X, tr!("Stop finding"), false).clicked() || escaped {
            return FindResult::Closed;
        }
        self.matches
            .get(self.current)
            .filter(|_| goes_on || field.changed())
            .map_or(FindResult::Nothing, |&node| FindResult::Node(node))
    }
}

/// The nodes that `query` names: the one with that very label first.
fn matches(shown: &Shown, query: &str) -> Vec<NodeId> {
    let value = query.strip_prefix('=').and_then(|value| value.trim().parse().ok()).map(Grundy);
    let mut found = Vec::new();
    for (id, node) in shown.board.nodes().filter(|_| !query.is_empty()) {
        if node.label == query {
            found.insert(0, id);
        } else if node.label.contains(query) || (value.is_some() && shown.value(id) == value) {
            found.push(id);
        }
    }
    found
}
