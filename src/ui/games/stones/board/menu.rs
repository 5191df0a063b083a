//! The board's menus, which teach its keys.

use egui::{Button, Response, Sense, Stroke, Ui, Vec2};

use super::actions::{ACTIONS, Action};
use super::looks::tinted;
use super::{BoardInput, BoardView};
use crate::base::words::{tr, translated};
use crate::games::stones::Tint;
use crate::ui::theme::Palette;
use crate::ui::widgets;

impl BoardView {
    pub(super) fn context_menu(&mut self, canvas: &Response, turn: &mut BoardInput) {
        if let (true, Some(at)) = (canvas.secondary_clicked(), canvas.interact_pointer_pos()) {
            self.pending = None;
            self.select_target(turn.target.filter(|_| turn.shown.rights.edits()));
            self.menu_at = self.camera.to_board(at);
        }
        let is_general = self.selection.is_empty() || !turn.shown.rights.edits();
        canvas.context_menu(|ui| self.menu(ui, turn, |action| action.is_general() == is_general));
    }

    /// An item for each action that is wanted and can be done.
    pub(super) fn menu(
        &mut self,
        ui: &mut Ui,
        turn: &mut BoardInput,
        is_wanted: impl Fn(Action) -> bool,
    ) {
        ui.set_min_width(230.0);
        let most = ui.content_rect().height() - 40.0;
        egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (action, icon, name, shortcut) in ACTIONS {
                if !is_wanted(action) || !self.can(turn.shown, action) {
                    continue;
                } else if action == Action::Colour {
                    self.swatches(ui, turn);
                    continue;
                }
                let name = translated(name);
                let button = Button::new(format!("{icon}  {name}"))
                    .selected(action == Action::Snap && self.snaps);
                if widgets::named(ui.add(button.shortcut_text(ui.format_shortcut(&shortcut))), name)
                    .clicked()
                {
                    self.act(ui, turn, action, self.menu_at);
                }
            }
        });
    }

    fn swatches(&self, ui: &mut Ui, turn: &mut BoardInput) {
        let palette = Palette::of(ui);
        let names = [
            tr!("Red"),
            tr!("Orange"),
            tr!("Yellow"),
            tr!("Green"),
            tr!("Blue"),
            tr!("Purple"),
            tr!("Grey"),
        ];
        let tints = Tint::ALL.map(Some).into_iter().zip(names).chain([(None, tr!("No colour"))]);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (tint, name) in tints {
                let (id, rect) = ui.allocate_space(Vec2::splat(27.0));
                let response =
                    widgets::region(ui, rect, id, Sense::click(), || name).on_hover_text(name);
                let (fill, rim) =
                    tint.map_or((palette.canvas, palette.edge), |tint| tinted(palette, tint));
                let radius = if response.hovered() || response.has_focus() { 12.0 } else { 9.0 };
                ui.painter().circle(rect.center(), radius, fill, Stroke::new(1.5, rim));
                if response.clicked() {
                    self.colour(turn, tint);
                }
            }
        });
    }
}
