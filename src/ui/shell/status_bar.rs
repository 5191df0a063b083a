//! The bottom line: what a gesture would do, the last message, the scenario's size and the drawers.

use egui::{Button, Frame, Label, Margin, Panel, RichText, Ui};

use super::command::Command;
use super::workbench::Workbench;
use crate::base::words::{tr, trn};
use crate::games::Game;
use crate::lessons::play::game_name;
use crate::scenario::Scenario;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, Drawers, Ink, Place, icon};

impl Workbench {
    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let frame = Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(12, 0));
        Panel::bottom("status bar").frame(frame).exact_size(28.0).show(ui, |ui| {
            widgets::from_right(ui, |ui| {
                let small = |text: &str, colour| {
                    Label::new(Ink::regular(12.5, colour).rich(text)).truncate()
                };
                drawer_buttons(ui);
                let is_folded = Drawers::with(ui, |drawers| drawers.has(Place::Left));
                if self.has_text_pane() && !self.wants_text() && !is_folded {
                    let button =
                        widgets::quiet_button(ui, icon::TEXT_ALIGN_LEFT, tr!("Judge text"));
                    let is_asked = widgets::named(button, tr!("Show the text pane")).clicked();
                    self.commands.extend(is_asked.then_some(Command::ToggleText));
                }
                if self.presenter.is_some() {
                    self.presenter_buttons(ui);
                } else if ui.available_width() > 480.0 {
                    ui.add(small(&size(self.history.document().scenario()), palette.weak));
                }
                let hint = self.out.before.hint.as_deref();
                if let Some((tone, text)) = &self.message {
                    ui.separator();
                    let sign = match tone {
                        Tone::Good => icon::CHECK_CIRCLE,
                        Tone::Bad => icon::PROHIBIT,
                        Tone::Warn => icon::WARNING,
                        Tone::Accent | Tone::Formula | Tone::Muted => icon::INFO,
                    };
                    let room = ui.available_width();
                    ui.scope(|ui| {
                        ui.set_max_width(if hint.is_some() && room > 480.0 {
                            room * 0.55
                        } else {
                            room
                        });
                        ui.add(small(&format!("{sign}  {text}"), palette.tone(*tone)));
                    });
                }
                let usual = match self.presenter {
                    Some(_) => tr!("PageDown goes on · PageUp goes back · F11 leaves"),
                    None => tr!("F1 lists the keys and gestures"),
                };
                if ui.available_width() > 60.0 {
                    widgets::from_left(ui, |ui| {
                        ui.add(small(hint.unwrap_or(usual), palette.weak));
                    });
                }
            });
        });
    }
}

/// A button for each pane that was folded in the last frame.
fn drawer_buttons(ui: &mut Ui) {
    let (drawers, palette) = (Drawers::with(ui, |drawers| drawers.clone()), Palette::of(ui));
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
    for drawer in drawers.all.iter().rev() {
        let is_open = drawers.open == Some(drawer.place);
        let (fill, ink) = match is_open {
            true => (palette.accent, palette.on_tone),
            false => (palette.wash(Tone::Accent), palette.accent),
        };
        let text = RichText::new(format!("{} {}", drawer.icon, drawer.name));
        let button = Button::new(text.font(theme::bold(12.5)).color(ink)).selected(is_open);
        let button = ui.add(button.fill(fill)).on_hover_text(tr!("Open or shut this pane (F6)"));
        if widgets::named(button, drawer.name).clicked() {
            Drawers::with(ui, |drawers| drawers.toggle(drawer.place));
        }
    }
}

fn size(scenario: &Scenario) -> String {
    let board = scenario.board();
    match scenario.game() {
        Game::Stones => crate::document::load::board_size(
            board.node_count(),
            board.edge_count(),
            board.stones().len(),
        ),
        Game::Piles => trn!(scenario.piles().len(), "{count} pile", "{count} piles"),
        Game::Rule => game_name(Game::Rule, scenario.setup(), false),
    }
}
