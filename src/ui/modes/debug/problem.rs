//! The problem that the program is held to: its framing and rules, which the scenario keeps.

use egui::{Button, ComboBox, RichText, TextEdit, Ui};

use super::choices::Choices;
use super::parts::{grid, number};
use crate::base::words::{msg, tr};
use crate::formats::Layout;
use crate::games::Game;
use crate::games::piles::PilesQuestion;
use crate::games::rule::Rule;
use crate::scenario::{Edit, Framing, Series, Setup};
use crate::stones::MoveLimit;
use crate::stress::{Against, JudgedProblem};
use crate::ui::cx::Cx;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, Ink};

/// What is unfolded under the problem.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fold {
    Sample,
    Options,
}

pub fn heading(ui: &mut Ui, open: &mut Option<Fold>, has_sample: bool) {
    let folds = [
        (
            Fold::Options,
            tr!("Options"),
            tr!("The framing, your own reference and generator, and the limits"),
        ),
        (
            Fold::Sample,
            tr!("From a sample"),
            tr!("Guess the framing from a sample and its answers"),
        ),
    ];
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.label(Ink::bold(13.0, Palette::of(ui).weak).rich(tr!("The problem")));
        widgets::from_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
            for (fold, name, help) in folds.into_iter().take(if has_sample { 2 } else { 1 }) {
                let button =
                    Button::new(RichText::new(name).size(12.5)).selected(*open == Some(fold));
                if ui.add(button.truncate()).on_hover_text(help).clicked() {
                    *open = (*open != Some(fold)).then_some(fold);
                }
            }
        });
    });
}

/// The problem in a few chips.
pub fn points(ui: &mut Ui, problem: Option<&JudgedProblem>, more: &[&str]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        for point in problem.into_iter().flat_map(JudgedProblem::points) {
            widgets::chip(ui, Tone::Muted, point);
        }
        more.iter().for_each(|&point| drop(widgets::chip(ui, Tone::Accent, point)));
    });
}

pub fn against(ui: &mut Ui, cx: &mut Cx, choices: &mut Choices) {
    let mut against = choices.against();
    let row = ui.horizontal(|ui| {
        ui.set_min_height(32.0);
        ui.label(tr!("Expect"));
        let sides = [
            (Against::Formula, "", tr!("Formula")),
            (Against::Exact, "", tr!("Exact answer")),
            (Against::Either, "", tr!("Either")),
        ];
        widgets::segmented(ui, &mut against, &sides);
    });
    if row.response.contains_pointer() {
        cx.out.hint(tr!("The judge expects the published formula; the exact answer is the truth, found by search"));
    }
    choices.set_against(against);
}

/// Gives the scenario the game, rules and framing of `setup`.
pub fn adopt(cx: &Cx, setup: &Setup) -> Edit {
    let Setup { title, notes, puzzle, .. } = cx.scenario.setup().clone();
    Edit::framed(cx.scenario, Setup { title, notes, puzzle, ..setup.clone() })
}

pub fn options(ui: &mut Ui, cx: &mut Cx, problem: &JudgedProblem) {
    let mut setup = problem.setup.clone();
    let game = setup.game;
    grid(ui, "problem", |ui| {
        if game == Game::Stones {
            layout(ui, &mut setup);
        }
        if let Some(series) = problem.series() {
            let names = Series::ALL.map(|series| (series, series.summary(), ""));
            if let Some(series) = choose(ui, tr!("Cases"), series, &names) {
                (setup.framing.layout, setup.framing.series) = (None, Some(series));
            }
        }
        match (game, problem.heaps()) {
            (Game::Stones, _) => {
                let mut limit = setup.stones.rules.limit.get() as u8;
                number(ui, tr!("Stones a turn"), &mut limit, 1..=MoveLimit::MAX.get() as u8, "");
                setup.stones.rules.limit = MoveLimit::new(limit).unwrap_or_default();
            }
            // The script's own `input` says what a case is.
            (Game::Rule, _) if setup.reads_text() => {}
            (Game::Piles | Game::Rule, heaps) => {
                let ways =
                    [(false, tr!("A count, then heaps"), ""), (true, tr!("Only its heaps"), "")];
                if let Some(is_bare) = choose(ui, tr!("A case"), heaps.is_some(), &ways) {
                    setup.framing.heaps =
                        is_bare.then(|| cx.scenario.piles().len().clamp(1, Framing::MOST_HEAPS));
                }
                if let Some(heaps) = &mut setup.framing.heaps {
                    number(ui, tr!("Heaps a case"), heaps, 1..=Framing::MOST_HEAPS, "");
                }
            }
        }
        words(ui, problem, &mut setup.framing);
    });
    switches(ui, problem, &mut setup);
    if setup != problem.setup {
        cx.out.edit_within(ui.id(), msg!("the change of rules"), adopt(cx, &setup));
    }
}

/// A layout brings its judge's rules and words.
fn layout(ui: &mut Ui, setup: &mut Setup) {
    let layouts = Layout::ALL.into_iter().filter(|layout| layout.game() == Some(Game::Stones));
    let names: Vec<_> = layouts.map(|layout| (layout, layout.name(), layout.summary())).collect();
    if let Some(layout) =
        choose(ui, tr!("Input layout"), setup.framing.layout_for(Game::Stones), &names)
    {
        setup.framing = Framing { layout: Some(layout), ..Framing::default() };
        setup.stones.rules = layout.rules();
    }
}

fn words(ui: &mut Ui, problem: &JudgedProblem, framing: &mut Framing) {
    let field = |ui: &mut Ui, name: &str, hint: &str, text: &mut String| {
        ui.label(name);
        let field =
            TextEdit::singleline(text).hint_text(hint).font(theme::mono(12.5)).char_limit(80);
        let changed = widgets::named(ui.add(field.desired_width(130.0)), name).changed();
        ui.end_row();
        changed
    };
    let names = [tr!("First player wins"), tr!("Second player wins"), tr!("A draw")];
    let has_own_words = Rule::parse(&problem.setup.rule.text).is_ok_and(|it| it.defines("answer"));
    let shown = match problem.game() {
        Game::Rule if has_own_words => 0,
        Game::Rule => 3,
        Game::Stones | Game::Piles => problem.words().map_or(0, |_| 2),
    };
    let plain = Framing::default();
    for (place, hint) in
        plain.words_or(problem.layout().answer_words()).into_iter().enumerate().take(shown)
    {
        let mut word = framing.words.get(place).cloned().unwrap_or_default();
        if field(ui, names[place], hint, &mut word) {
            framing.words.resize(framing.words.len().max(place + 1), String::new());
            framing.words[place] = word;
        }
    }
    field(ui, tr!("Before an answer"), "Case #{k}: ", &mut framing.prefix);
}

fn switches(ui: &mut Ui, problem: &JudgedProblem, setup: &mut Setup) {
    let mut asks_winner = problem.words().is_some();
    let has_choice = setup.game != Game::Rule && problem.layout().answer_words().is_none();
    if has_choice
        && widgets::switch(ui, &mut asks_winner, tr!("It prints the winner, not a count")).changed()
    {
        setup.framing.words = if asks_winner { vec![String::new()] } else { Vec::new() };
        if setup.game == Game::Piles {
            setup.piles.question =
                if asks_winner { PilesQuestion::Winner } else { PilesQuestion::Rigging };
        }
    }
    let misere = tr!("Misère: whoever cannot move wins");
    match setup.game {
        Game::Stones => widgets::switch(ui, &mut setup.stones.rules.misere, misere),
        Game::Piles if asks_winner => widgets::switch(ui, &mut setup.piles.misere, misere),
        Game::Piles => {
            widgets::switch(ui, &mut setup.piles.one_pile, tr!("All stones go on one pile"))
        }
        Game::Rule => widgets::switch(ui, &mut setup.rule.misere, misere),
    };
    widgets::switch(ui, &mut setup.framing.ignore_case, tr!("The judge ignores capitals"));
}

/// A row with a menu of `(value, name, help)`. Gives the value that is picked, if it is another.
fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    now: T,
    choices: &[(T, &str, &str)],
) -> Option<T> {
    let mut chosen = now;
    ui.label(name);
    let shown = choices.iter().find(|choice| choice.0 == now).map_or("", |choice| choice.1);
    let menu = ComboBox::from_id_salt(name).selected_text(shown).width(138.0).truncate().show_ui(
        ui,
        |ui| {
            for &(value, name, help) in choices {
                let item = ui.selectable_value(&mut chosen, value, name);
                if !help.is_empty() {
                    item.on_hover_text(help);
                }
            }
        },
    );
    widgets::named(menu.response, name);
    ui.end_row();
    (chosen != now).then_some(chosen)
}
