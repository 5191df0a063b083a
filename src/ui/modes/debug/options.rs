//! The choices that most users never need to touch.

use egui::{TextEdit, Ui};

use super::choices::{Choices, SECONDS};
use super::parts::{grid, number};
use super::problem;
use super::program::SourcePicker;
use crate::base::words::tr;
use crate::games::{Game, PositionKind};
use crate::stress::JudgedProblem;
use crate::ui::cx::Cx;
use crate::ui::{theme, widgets};

#[derive(Default)]
pub struct Options {
    reference: SourcePicker,
    generator: SourcePicker,
}

impl Options {
    /// `hunting` adds the choices that only a hunt has.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        choices: &mut Choices,
        problem: &JudgedProblem,
        hunting: bool,
    ) {
        let is_blind = hunting && choices.is_blind();
        if !is_blind {
            widgets::card(ui, |ui| problem::options(ui, cx, problem));
        }
        widgets::card(ui, |ui| self.programs(ui, cx, choices, hunting));
        if hunting {
            widgets::card(ui, |ui| {
                hunt(ui, choices);
                if !is_blind {
                    limits(ui, choices, problem);
                }
            });
        }
    }

    fn programs(&mut self, ui: &mut Ui, cx: &mut Cx, choices: &mut Choices, hunting: bool) {
        grid(ui, "programs", |ui| {
            number(ui, tr!("Time for one run"), &mut choices.run_seconds, SECONDS, " s");
            let (name, help) =
                (tr!("Compiler flags"), tr!("More flags for compiling your program"));
            ui.label(name);
            field(ui, cx, [name, "-std=c++11", help], &mut choices.flags, 130.0);
            ui.end_row();
        });
        let helpers = [
            (
                &mut choices.reference,
                &mut self.reference,
                [
                    tr!("Your reference"),
                    "brute.py",
                    tr!("A source file or a command, whose answers replace nimscope's"),
                ],
                tr!("Pick your reference"),
            ),
            (
                &mut choices.generator,
                &mut self.generator,
                [
                    tr!("Your generator"),
                    "gen.py",
                    tr!(
                        "A source file or a command that prints an input. It is given a seed and a size, from 1 up"
                    ),
                ],
                tr!("Pick your generator"),
            ),
        ];
        for (text, picker, words, pick) in helpers.into_iter().take(if hunting { 2 } else { 1 }) {
            ui.label(words[0]);
            ui.horizontal(|ui| {
                let width = ui.available_width() - 36.0 - ui.spacing().item_spacing.x;
                field(ui, cx, words, text, width);
                if let Some(picked) = picker.show(ui, pick, pick, &choices.program) {
                    *text = picked;
                }
            });
        }
        if hunting {
            let name = tr!("Any problem: only my programs read its input");
            ui.add_enabled_ui(choices.has_both_helpers(), |ui| {
                widgets::switch(ui, &mut choices.is_any_problem, name)
                    .on_disabled_hover_text(tr!("It needs both your reference and your generator"))
            });
        }
    }
}

fn field(
    ui: &mut Ui,
    cx: &mut Cx,
    [name, example, help]: [&str; 3],
    text: &mut String,
    width: f32,
) {
    let field = TextEdit::singleline(text).hint_text(example).font(theme::mono(12.5));
    if widgets::named(ui.add(field.desired_width(width)), name).hovered() {
        cx.out.hint(help);
    }
}

fn hunt(ui: &mut Ui, choices: &mut Choices) {
    grid(ui, "hunt", |ui| {
        number(ui, tr!("Time to hunt"), &mut choices.hunt_seconds, SECONDS, " s");
        optional(ui, tr!("Seed"), tr!("a new one"), &mut choices.seed);
        if !choices.generator.trim().is_empty() {
            optional(
                ui,
                tr!("Largest size"),
                &crate::stress::Hunt::SIZE.to_string(),
                &mut choices.size,
            );
        }
    });
    widgets::switch(ui, &mut choices.keep_going, tr!("Keep going, for one fault of each kind"));
}

fn limits(ui: &mut Ui, choices: &mut Choices, problem: &JudgedProblem) {
    let limits = &mut choices.limits;
    let rows = match problem.game().position_kind() {
        PositionKind::Board => vec![
            (tr!("Most nodes"), &mut limits.nodes),
            (tr!("Most edges"), &mut limits.edges),
            (tr!("Most stones"), &mut limits.stones),
        ],
        PositionKind::Piles if problem.game() == Game::Rule && problem.setup.reads_text() => vec![
            (tr!("Highest value"), &mut limits.height),
            (tr!("Lowest value"), &mut limits.lowest),
            (tr!("Highest count"), &mut limits.piles),
            (tr!("Lowest count"), &mut limits.fewest_piles),
        ],
        PositionKind::Piles => vec![
            (tr!("Highest pile"), &mut limits.height),
            (tr!("Lowest pile"), &mut limits.lowest),
            (tr!("Most piles"), &mut limits.piles),
            (tr!("Fewest piles"), &mut limits.fewest_piles),
        ],
    };
    ui.separator();
    grid(ui, "limits", |ui| {
        for (name, limit) in rows.into_iter().take(if problem.heaps().is_some() { 2 } else { 4 }) {
            optional(ui, name, tr!("the usual"), limit);
        }
    });
    if problem.game() == Game::Stones {
        widgets::switch(ui, &mut limits.no_parallel, tr!("Never repeat an edge"));
        widgets::switch(ui, &mut limits.empty, tr!("Try empty boards too"));
    }
}

/// A row with a whole number, which may be left blank.
fn optional(ui: &mut Ui, name: &str, hint: &str, value: &mut Option<u64>) {
    let mut text = value.map(|value| value.to_string()).unwrap_or_default();
    ui.label(name);
    let field = TextEdit::singleline(&mut text).hint_text(hint).desired_width(130.0);
    if widgets::named(ui.add(field), name).changed() {
        text.retain(|c| c.is_ascii_digit());
        *value = text.parse().ok().or(value.filter(|_| !text.is_empty()));
    }
    ui.end_row();
}
