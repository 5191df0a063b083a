//! What a newcomer sees first: the three things to do, and what the two answers are.

use egui::{Key, Ui, vec2};

use super::command::Command;
use super::workbench::Workbench;
use crate::base::words::tr;
use crate::games::Game;
use crate::ui::cx::Mode;
use crate::ui::keys;
use crate::ui::theme::{Palette, Tone};
use crate::ui::widgets::{self, Ink, icon};

const WIDTH: f32 = 920.0;

impl Workbench {
    pub(super) fn welcome(&mut self, ui: &mut Ui) {
        widgets::stage(ui, |ui| {
            widgets::scrolling(ui, |ui| {
                let room = ui.available_rect_before_wrap();
                let spare = (room.size() - vec2(WIDTH, 600.0)) / 2.0;
                let page = room.shrink2(spare.max(vec2(16.0, 12.0)));
                ui.scope_builder(egui::UiBuilder::new().max_rect(page), |ui| self.introduce(ui));
                ui.add_space(12.0);
            })
        });
        if keys::pressed(ui, Key::Escape) {
            self.commands.push(Command::Welcome(false));
        }
    }

    fn introduce(&mut self, ui: &mut Ui) {
        widgets::strong(ui, 30.0, tr!("Who wins, and why?"));
        let lead = tr!("nimscope works out games like Nim as you draw or type them.");
        ui.label(Ink::regular(16.0, Palette::of(ui).weak).rich(lead));
        ui.add_space(14.0);
        let ways = [
            (
                (icon::GRAPH, tr!("Draw a board"), Game::Stones, Mode::Explore),
                tr!(
                    "Stones step along arrows, and whoever cannot move loses. Drag anything, and the winner and the winning moves follow."
                ),
            ),
            (
                (icon::FUNCTION, tr!("Bring a rule"), Game::Rule, Mode::Explore),
                tr!(
                    "Say what a move may do to a heap. You get the table of values, its pattern, and whether that pattern is proven."
                ),
            ),
            (
                (icon::BUG, tr!("Debug a solution"), Game::Stones, Mode::Debug),
                tr!(
                    "Run your contest program against the right answers, and see the smallest case on which it fails, with the likely cause."
                ),
            ),
        ];
        widgets::columns(ui, 230.0, ways, |ui, ((icon, name, game, mode), text)| {
            widgets::card(ui, |ui| {
                ui.label(Ink::regular(30.0, Palette::of(ui).accent).rich(icon));
                paragraph(ui, text, if ui.available_width() < 240.0 { 90.0 } else { 58.0 });
                if widgets::primary_button(ui, icon::ARROW_RIGHT, name).clicked() {
                    self.commands.extend([Command::Game(game), Command::Mode(mode)]);
                }
            });
        });
        ui.add_space(14.0);
        widgets::headline(ui, tr!("A board has two answers"));
        let answers = [
            (
                Tone::Good,
                tr!("The exact answer"),
                tr!(
                    "What perfect play really gives. It comes first, and says how it is known: proven, or found by a search."
                ),
            ),
            (
                Tone::Formula,
                tr!("The formula's answer"),
                tr!(
                    "What the published contest solution prints. When two stones may step in a turn it is often wrong, so it is always named, and purple."
                ),
            ),
        ];
        widgets::columns(ui, 230.0, answers, |ui, (tone, name, text)| {
            widgets::banner(ui, tone, |ui| {
                ui.label(Ink::bold(15.0, Palette::of(ui).tone(tone)).rich(name));
                paragraph(ui, text, if ui.available_width() < 400.0 { 52.0 } else { 0.0 });
            });
        });
        ui.add_space(14.0);
        ui.horizontal_wrapped(|ui| {
            for (icon, name, command) in [
                (icon::CHART_BAR, tr!("Nim on piles"), Command::Game(Game::Piles)),
                (icon::PUZZLE_PIECE, tr!("Solve puzzles"), Command::Mode(Mode::Puzzles)),
                (icon::FOLDER_OPEN, tr!("Open a file…"), Command::Open),
            ] {
                self.commands
                    .extend(widgets::quiet_button(ui, icon, name).clicked().then_some(command));
            }
        });
        widgets::note(
            ui,
            tr!("Or paste a contest input anywhere. The Help menu brings this page back."),
        );
    }
}

/// At least `height` tall, so that cards in a row end alike.
fn paragraph(ui: &mut Ui, text: &str, height: f32) {
    ui.vertical(|ui| {
        ui.set_min_height(height);
        ui.label(text);
    });
}
