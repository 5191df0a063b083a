//! The controls that float over the board.

use egui::{Align, Layout, Popup, Slider, Ui, UiBuilder};

use super::actions::{ACTIONS, Action};
use super::find::FindResult;
use super::focus::Focus;
use super::tool::Tool;
use super::{BoardInput, BoardView};
use crate::base::words::{shortened, tr, translated, trn};
use crate::games::stones::layout::Alignment;
use crate::ui::widgets::{self, icon};

/// A row of controls in a corner of the board. From a right corner they are added right to left.
fn bar(ui: &mut Ui, area: egui::Rect, corner: egui::Align2, add: impl FnOnce(&mut Ui)) {
    let top = if corner.y() == Align::Min { area.top() } else { area.bottom() - 36.0 };
    let strip = egui::Rect::from_x_y_ranges(area.x_range(), top..=top + 36.0);
    let layout = if corner.x() == Align::Min {
        Layout::left_to_right(Align::Center)
    } else {
        Layout::right_to_left(Align::Center)
    };
    let mut ui = ui.new_child(UiBuilder::new().max_rect(strip).layout(layout));
    ui.spacing_mut().item_spacing.x = 2.0;
    // Sensing keeps presses between the buttons from reaching the board beneath.
    ui.scope_builder(UiBuilder::new().sense(egui::Sense::CLICK | egui::Sense::DRAG), |ui| {
        widgets::floating(ui).show(ui, add)
    });
}

impl BoardView {
    pub(super) fn toolbars(&mut self, ui: &mut Ui, turn: &mut BoardInput) {
        let (shown, area) = (turn.shown, self.camera.screen.shrink(12.0));
        if shown.rights.edits() {
            bar(ui, area, egui::Align2::LEFT_TOP, |ui| {
                for (tool, icon, name, key) in Tool::ALL {
                    let name = format!("{} ({})", translated(name), key.symbol_or_name());
                    if tool.is_allowed(shown.rights)
                        && widgets::icon_button(ui, icon, &name, self.tool == tool).clicked()
                    {
                        (self.tool, self.pending) = (tool, None);
                    }
                }
            });
        }
        if shown.rights.nodes || shown.answers.is_some() {
            bar(ui, area, egui::Align2::RIGHT_TOP, |ui| {
                let is_roomy = area.width() >= 400.0;
                if is_roomy {
                    self.action_button(ui, turn, Action::Find);
                }
                if shown.answers.is_some() && shown.board.node_count() > 0 {
                    self.focus_menu(ui, turn);
                }
                if is_roomy {
                    self.action_button(ui, turn, Action::LayOut);
                    self.action_button(ui, turn, Action::Snap);
                    let is_insert = |it| {
                        matches!(it, Action::InsertFromLibrary | Action::InsertFile | Action::Paste)
                    };
                    self.menu_button(ui, turn, icon::PLUS_SQUARE, tr!("Insert"), is_insert);
                } else {
                    self.menu_button(
                        ui,
                        turn,
                        icon::DOTS_THREE,
                        tr!("More for the board"),
                        Action::is_general,
                    );
                }
            });
        }
        if shown.rights.nodes && !self.selection.is_empty() && self.drag.is_none() {
            bar(ui, area, egui::Align2::LEFT_BOTTOM, |ui| {
                if self.can(shown, Action::Colour) {
                    self.menu_button(ui, turn, icon::PALETTE, tr!("Colour"), |it| {
                        it == Action::Colour
                    });
                }
                if self.can(shown, Action::Arrange(Alignment::Row)) {
                    self.menu_button(ui, turn, icon::ALIGN_CENTER_VERTICAL, tr!("Arrange"), |it| {
                        matches!(it, Action::Arrange(_))
                    });
                }
                for action in [Action::Rename, Action::Duplicate, Action::Delete] {
                    self.action_button(ui, turn, action);
                }
            });
        }
        if shown.board.node_count() == 0 {
            return;
        }
        bar(ui, area, egui::Align2::RIGHT_BOTTOM, |ui| {
            self.action_button(ui, turn, Action::Fit);
            for (icon, name, factor) in [
                (icon::PLUS, tr!("Zoom in (+)"), 1.4),
                (icon::MINUS, tr!("Zoom out (−)"), 1.0 / 1.4),
            ] {
                if widgets::icon_button(ui, icon, name, false).clicked() {
                    self.camera.zoom_by(factor, area.center());
                }
            }
        });
        let mut below = area.with_min_y(area.top() + 42.0);
        if let Some(mut finder) = self.finder.take() {
            let mut found = FindResult::Nothing;
            let row = below.with_min_x((below.right() - 300.0).max(below.left()));
            bar(ui, row, egui::Align2::LEFT_TOP, |ui| found = finder.show(ui, shown));
            self.finder = (!matches!(found, FindResult::Closed)).then_some(finder);
            if let FindResult::Node(node) = found {
                self.reveal(node);
            }
            below.min.y += 42.0;
        }
        if self.scene.part.is_some() {
            bar(ui, below, egui::Align2::LEFT_TOP, |ui| self.focus_notice(ui, turn));
        }
    }

    fn action_button(&mut self, ui: &mut Ui, turn: &mut BoardInput, action: Action) {
        let Some((_, icon, name, key)) = ACTIONS.into_iter().find(|it| it.0 == action) else {
            return;
        };
        let name = format!("{} ({})", translated(name), ui.ctx().format_shortcut(&key));
        if self.can(turn.shown, action)
            && widgets::icon_button(ui, icon, &name, action == Action::Snap && self.snaps).clicked()
        {
            self.act(ui, turn, action, self.camera.centre);
        }
    }

    fn menu_button(
        &mut self,
        ui: &mut Ui,
        turn: &mut BoardInput,
        icon: &str,
        name: &str,
        is_wanted: impl Fn(Action) -> bool,
    ) {
        let button = widgets::icon_button(ui, icon, name, false);
        if button.clicked() {
            self.menu_at = self.camera.centre;
        }
        Popup::menu(&button).show(|ui| self.menu(ui, turn, is_wanted));
    }

    fn focus_menu(&mut self, ui: &mut Ui, turn: &BoardInput) {
        let button = widgets::icon_button(
            ui,
            icon::EYE,
            tr!("Show a part of the board"),
            self.focus != Focus::Whole,
        );
        Popup::menu(&button).show(|ui| {
            let stone = turn.shown.board.stones().first().copied();
            let node = self.selection.cursor.or(stone).unwrap_or_default();
            let around = tr!(
                "Node {node} and its neighbours",
                node = shortened(turn.shown.board.label(node), 16)
            );
            for (focus, name) in [
                (Focus::Whole, tr!("The whole board")),
                (Focus::Around { node, depth: 1 }, &*around),
                (Focus::Reachable, tr!("What the stones can reach")),
                (Focus::Winning, tr!("The edges of winning moves")),
            ] {
                if ui.selectable_label(self.focus == focus, name).clicked() {
                    self.set_focus(focus);
                }
            }
        });
    }

    fn focus_notice(&mut self, ui: &mut Ui, turn: &BoardInput) {
        let Some(part) = self.scene.part.clone() else { return };
        ui.spacing_mut().item_spacing.x = 6.0;
        if widgets::icon_button(ui, icon::X, tr!("Show the whole board"), false).clicked() {
            self.set_focus(Focus::Whole);
        }
        let what = match self.focus {
            Focus::Around { node, mut depth } => {
                ui.spacing_mut().slider_width = 60.0;
                if widgets::named(
                    ui.add(Slider::new(&mut depth, 1..=6).show_value(false)),
                    tr!("Depth"),
                )
                .changed()
                {
                    self.set_focus(Focus::Around { node, depth });
                }
                tr!(
                    "Within {depth} of {node}",
                    depth,
                    node = shortened(turn.shown.board.label(node), 12)
                )
            }
            Focus::Winning | Focus::Reachable | Focus::Whole => translated(part.caption).to_owned(),
        };
        let text = format!(
            "{what}: {}, {} ",
            trn!(part.nodes.len(), "{count} node", "{count} nodes"),
            trn!(part.edges.len(), "{count} edge", "{count} edges")
        );
        ui.add(egui::Label::new(text).truncate());
    }
}
