//! The author's panel: the goal, the words, and what the solvers make of it all.

use std::mem::discriminant;

use egui::text::LayoutJob;
use egui::{Button, ComboBox, DragValue, Grid, Id, Response, TextEdit, TextFormat, Ui, vec2};

use super::verifier::Verifier;
use crate::base::words::{msg, tr};
use crate::games::Game;
use crate::games::piles::PilesQuestion;
use crate::games::stones::StonesSetup;
use crate::lessons::puzzles::generate::GoalKind;
use crate::lessons::puzzles::{goal_name, task, tweak_kind_name};
use crate::scenario::{Edit, Goal, Puzzle, Setup, TweakKind};
use crate::stones::MoveLimit;
use crate::ui::about;
use crate::ui::cx::{Cx, Request};
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, icon};

/// Shows the panel, and gives whether the author asked to play the puzzle.
pub fn panel(ui: &mut Ui, cx: &mut Cx, verifier: &mut Verifier) -> bool {
    let mut form = Form { setup: cx.scenario.setup().clone(), typed_in: None };
    let mut wants_to_play = false;
    if form.setup.puzzle.is_none() {
        widgets::headline(ui, tr!("Make this a puzzle"));
        widgets::note(
            ui,
            tr!("Choose what it asks. No answer is stored: the solvers judge each one."),
        );
        for goal in goals().filter(|goal| goal.suits(cx.scenario.game())) {
            if goal_card(ui, &goal).clicked() {
                ask(&mut form.setup, goal);
            }
        }
    } else {
        verifier.show(ui, cx.scenario);
        ui.horizontal(|ui| {
            wants_to_play = widgets::primary_button(ui, icon::PLAY, tr!("Test-play")).clicked();
            share_button(ui, cx, false);
        });
        form.goal(ui);
        form.words(ui);
        ui.add_space(8.0);
        if widgets::quiet_button(ui, icon::TRASH, tr!("Remove the goal and hints")).clicked() {
            form.setup.puzzle = None;
        }
    }
    if form.setup != *cx.scenario.setup() {
        let edit = Edit::Setup(Box::new(form.setup));
        match form.typed_in {
            Some(field) => cx.out.edit_within(field, msg!("edit the puzzle"), edit),
            None => cx.out.edit(msg!("edit the puzzle"), edit),
        }
    }
    wants_to_play
}

/// Shares the scenario on show, or the whole set.
pub fn share_button(ui: &mut Ui, cx: &mut Cx, is_of_set: bool) {
    let name = if is_of_set { tr!("Share the set") } else { tr!("Share") };
    let button = widgets::quiet_button(ui, icon::SHARE_NETWORK, name);
    if button.on_hover_text(tr!("A link, a QR code or a line of text")).clicked() {
        cx.out.ask(Request::Share { is_of_set });
    }
}

/// Makes `goal` the puzzle's, and puts its game on show.
fn ask(setup: &mut Setup, goal: Goal) {
    let puzzle = setup.puzzle.get_or_insert(Puzzle::of(setup.game, goal.clone()));
    (puzzle.game, puzzle.goal) = (goal.only_game().unwrap_or(puzzle.game), goal);
    setup.game = puzzle.game;
    if puzzle.game == Game::Piles {
        setup.piles.question = match puzzle.goal.only_game() {
            Some(_) => PilesQuestion::Rigging,
            None => PilesQuestion::Winner,
        };
    }
}

fn goals() -> impl Iterator<Item = Goal> {
    GoalKind::ALL.into_iter().map(GoalKind::goal)
}

fn goal_card(ui: &mut Ui, goal: &Goal) -> Response {
    let (palette, mut words) = (Palette::of(ui), LayoutJob::default());
    words.append(goal_name(goal), 0.0, TextFormat::simple(theme::bold(13.5), palette.text));
    words.append(
        &format!("\n{}", task(goal)),
        0.0,
        TextFormat::simple(theme::regular(12.0), palette.weak),
    );
    let card = Button::new(words).wrap().right_text(icon::CARET_RIGHT);
    widgets::named(ui.add(card.min_size(vec2(ui.available_width(), 52.0))), goal_name(goal))
}

/// A copy of the setup, which becomes an edit if the controls change it.
struct Form {
    setup: Setup,
    /// The field whose changes make one step of history together.
    typed_in: Option<Id>,
}

impl Form {
    fn goal(&mut self, ui: &mut Ui) {
        let Some(asked) = self.setup.puzzle.as_ref().map(|puzzle| puzzle.goal.clone()) else {
            return;
        };
        widgets::section(ui, tr!("Goal"));
        let choice = ComboBox::from_id_salt("goal").width(ui.available_width());
        let choice = choice.selected_text(goal_name(&asked)).show_ui(ui, |ui| {
            for goal in goals() {
                let is_on = discriminant(&goal) == discriminant(&asked);
                if ui.selectable_label(is_on, goal_name(&goal)).clicked() && !is_on {
                    ask(&mut self.setup, goal);
                }
            }
        });
        widgets::named(choice.response, tr!("Puzzle goal"));
        let Setup {
            puzzle: Some(puzzle),
            game,
            stones: StonesSetup { rules, .. },
            piles,
            rule,
            ..
        } = &mut self.setup
        else {
            return;
        };
        if puzzle.game != *game
            && puzzle.goal.suits(*game)
            && widgets::quiet_button(ui, icon::SWAP, tr!("Ask it of the game on show")).clicked()
        {
            puzzle.game = *game;
        }
        let mut number = |ui: &mut Ui, name: &str, value: DragValue| {
            let field = ui.horizontal(|ui| (ui.label(name), ui.add(value.speed(0.05)))).inner;
            if field.1.labelled_by(field.0.id).changed() {
                self.typed_in = Some(Id::new(name));
            }
        };
        if let Goal::Flip { budget, allow } = &mut puzzle.goal {
            number(
                ui,
                tr!("Budget of edits"),
                DragValue::new(budget).range(1..=12).clamp_existing_to_range(false),
            );
            Grid::new("allowed edits").show(ui, |ui| {
                for (i, kind) in TweakKind::ALL.into_iter().enumerate() {
                    if ui.checkbox(&mut allow.contains(&kind), tweak_kind_name(kind)).changed()
                        && !allow.remove(&kind)
                    {
                        allow.insert(kind);
                    }
                    if i % 2 == 1 {
                        ui.end_row();
                    }
                }
            });
            widgets::note(
                ui,
                tr!(
                    "To keep the solver off a node or an edge, select it and press K, or right-click it and lock it."
                ),
            );
        }
        match (&puzzle.goal, puzzle.game) {
            (Goal::FillGrundy, _) => {
                widgets::note(
                    ui,
                    tr!(
                        "To give a node's value away, select it and press K, or right-click it and lock it."
                    ),
                );
            }
            (Goal::Rig | Goal::RigAndWin, _) => {
                widgets::switch(ui, &mut piles.one_pile, tr!("All stones go on one pile"));
                widgets::switch(ui, &mut puzzle.show_values, tr!("Show the solver the XOR"));
            }
            (_, Game::Piles) => {
                widgets::switch(ui, &mut piles.misere, tr!("Misère: whoever cannot move wins"));
                widgets::switch(ui, &mut puzzle.show_values, tr!("Show the solver the XOR"));
            }
            (_, Game::Rule) => {
                if rule.text.contains('\n') {
                    widgets::note(ui, tr!("Its rule is a script, which Explore edits."));
                } else {
                    let field =
                        TextEdit::singleline(&mut rule.text).font(theme::mono(13.0)).margin(5);
                    let field = widgets::named(
                        ui.add(field.desired_width(f32::INFINITY)),
                        tr!("Puzzle rule"),
                    );
                    self.typed_in = field.changed().then_some(field.id);
                }
                widgets::switch(ui, &mut rule.misere, tr!("Misère: whoever cannot move wins"));
                widgets::switch(
                    ui,
                    &mut puzzle.show_values,
                    tr!("Show the solver the Grundy values"),
                );
            }
            (_, Game::Stones) => {
                let mut limit = rules.limit.get() as u8;
                number(
                    ui,
                    tr!("Stones a turn"),
                    DragValue::new(&mut limit).range(1..=MoveLimit::MAX.get()),
                );
                rules.limit = MoveLimit::new(limit).unwrap_or(rules.limit);
                widgets::switch(ui, &mut rules.misere, tr!("Misère: whoever cannot move wins"));
                widgets::switch(
                    ui,
                    &mut puzzle.show_values,
                    tr!("Show the solver the Grundy values"),
                );
            }
        }
    }

    fn words(&mut self, ui: &mut Ui) {
        let Setup { puzzle: Some(puzzle), title, notes, .. } = &mut self.setup else { return };
        let mut field = |ui: &mut Ui, name: &str, text: &mut String, hint: &str, rows, width| {
            let response = about::worded_field(ui, name, text, |text| {
                let field = match rows {
                    Some(rows) => TextEdit::multiline(text).desired_rows(rows),
                    None => TextEdit::singleline(text),
                };
                field.hint_text(hint.to_owned()).desired_width(width).margin(5)
            });
            if response.changed() {
                self.typed_in = Some(response.id);
            }
        };
        let width = ui.available_width();
        widgets::section(ui, tr!("Title and text"));
        field(ui, tr!("Puzzle title"), title, tr!("Title"), None, width);
        field(ui, tr!("Puzzle text"), notes, tr!("What the solver reads first"), Some(2), width);
        widgets::section(ui, tr!("Hints"));
        let mut removed = None;
        for (number, hint) in (1..).zip(&mut puzzle.hints) {
            ui.horizontal_top(|ui| {
                field(ui, &tr!("Hint {number}", number), hint, "", Some(1), width - 48.0);
                if widgets::icon_button(ui, icon::X, &tr!("Remove hint {number}", number), false)
                    .clicked()
                {
                    removed = Some(number - 1);
                }
            });
        }
        if let Some(at) = removed {
            puzzle.hints.remove(at);
        }
        if widgets::quiet_button(ui, icon::PLUS, tr!("Add a hint")).clicked() {
            puzzle.hints.push(String::new());
        }
        widgets::note(
            ui,
            tr!("After yours, the solver is offered hints worked out from an answer."),
        );
        widgets::section(ui, tr!("Lesson"));
        let hint = tr!("Shown once it is solved");
        field(ui, tr!("Puzzle lesson"), &mut puzzle.lesson, hint, Some(2), width);
    }
}
