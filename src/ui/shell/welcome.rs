//! What a newcomer sees first: a first lesson, and the things to do.

use egui::{Key, Ui, vec2};

use super::command::Command;
use super::workbench::Workbench;
use crate::base::words::tr;
use crate::document::Document;
use crate::games::Game;
use crate::lessons::examples::EXAMPLES;
use crate::scenario::Scenario;
use crate::ui::cx::{Mode, Request};
use crate::ui::keys;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Ink, icon};

const WIDTH: f32 = 920.0;

#[derive(Clone, Copy)]
enum Start {
    Board,
    Rule,
    Debug,
}

impl Workbench {
    fn begin(&mut self, start: Start) {
        match start {
            Start::Board => {
                let blank = Document::new(tr!("Untitled"), Scenario::default());
                self.out.ask(Request::Open(blank.into(), Some(Mode::Explore)));
            }
            Start::Rule => self.open_example("kayles-period", Mode::Explore),
            Start::Debug => self.commands.push(Command::Mode(Mode::Debug)),
        }
    }

    fn open_example(&mut self, name: &str, mode: Mode) {
        if let Some(scenario) =
            EXAMPLES.iter().find(|it| it.name == name).and_then(|it| it.parsed())
        {
            self.out.ask(Request::Open(Document::new(name, scenario.clone()).into(), Some(mode)));
        }
    }

    pub(super) fn welcome(&mut self, ui: &mut Ui) {
        widgets::stage(ui, |ui| {
            widgets::scrolling(ui, |ui| {
                let room = ui.available_rect_before_wrap();
                let spare = (room.size() - vec2(WIDTH, 620.0)) / 2.0;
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
        ui.add_space(8.0);
        if self.first_lesson.show(ui, &mut self.out) {
            self.open_example("welcome", Mode::Explore);
        }
        ui.add_space(4.0);
        let ways = [
            (
                (icon::GRAPH, tr!("Draw a board"), Start::Board),
                tr!(
                    "Stones step along arrows, and whoever cannot move loses. Drag anything, and the winner and the winning moves follow."
                ),
            ),
            (
                (icon::FUNCTION, tr!("Bring a rule"), Start::Rule),
                tr!(
                    "Say what a move may do to a heap. You get the table of values, its pattern, and whether that pattern is proven."
                ),
            ),
            (
                (icon::BUG, tr!("Debug a solution"), Start::Debug),
                tr!(
                    "Run your contest program against the right answers, and see the smallest case on which it fails, with the likely cause."
                ),
            ),
        ];
        widgets::columns(ui, 230.0, ways, |ui, ((icon, name, start), text)| {
            widgets::card(ui, |ui| {
                ui.label(Ink::regular(24.0, Palette::of(ui).accent).rich(icon));
                paragraph(ui, text, if ui.available_width() < 240.0 { 90.0 } else { 58.0 });
                if widgets::primary_button(ui, icon::ARROW_RIGHT, name).clicked() {
                    self.begin(start);
                }
            });
        });
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            for (icon, name, command) in [
                (icon::CHART_BAR, tr!("Nim on piles"), Command::Game(Game::Piles)),
                (icon::PUZZLE_PIECE, tr!("Solve puzzles"), Command::Mode(Mode::Puzzles)),
                (icon::BOOKS, tr!("Browse the library"), Command::Library),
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
