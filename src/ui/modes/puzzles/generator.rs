//! The form that orders new puzzles, and the work that makes them.

use std::time::Duration;

use egui::{ComboBox, Context, DragValue, TextEdit, Ui};
use serde::{Deserialize, Serialize};

use crate::base::budget::Budget;
use crate::base::query::{Query, Status, Task};
use crate::base::random::fresh_seed;
use crate::base::words::{tr, translated};
use crate::games::Game;
use crate::games::rule::{NAMED_RULES, RuleSetup};
use crate::lessons::puzzles::generate::{GoalKind, PuzzleSpec};
use crate::lessons::puzzles::{Flaw, Level, goal_name};
use crate::scenario::{Scenario, Setup};
use crate::ui::modes::play::signed;
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets::{self, icon};

const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Serialize, Deserialize)]
pub enum Generated {
    One(PuzzleSpec, Box<Scenario>),
    Rising(Vec<Scenario>),
}

pub struct GeneratorForm {
    /// Its level is that of a single puzzle.
    order: PuzzleSpec,
    /// The level that several rise to, and how many they are.
    top: Level,
    count: usize,
    seed: String,
    making: Query<Result<Generated, Flaw>>,
    flaw: Option<Flaw>,
}

impl Default for GeneratorForm {
    fn default() -> Self {
        let order = PuzzleSpec::new(GoalKind::Win, Level::Easy, 0);
        Self {
            order,
            top: Level::Hard,
            count: 5,
            seed: String::new(),
            making: Query::default(),
            flaw: None,
        }
    }
}

impl GeneratorForm {
    /// With a `count`, that many are made at rising levels.
    pub fn start(&mut self, ctx: &Context, order: PuzzleSpec, count: Option<usize>) {
        let task = Task::new((order, count), |(order, count), worker| {
            let budget = worker.budget(Budget::asked().with_time(Some(PATIENCE)));
            match count {
                Some(count) => order.generate_rising(count, &budget).map(Generated::Rising),
                None => order.generate(&budget).map(|puzzle| Generated::One(order, puzzle.into())),
            }
        });
        (self.making, self.flaw) = (Query::start_task(waker(ctx), task), None);
    }

    pub fn cancel(&mut self) {
        self.making = Query::default();
    }

    pub fn take(&mut self) -> Option<Generated> {
        match self.making.take() {
            Status::Pending => {}
            Status::Done(Ok(made)) => return Some(made),
            Status::Done(Err(flaw)) => self.flaw = Some(flaw),
            Status::Failed => self.flaw = Some(Flaw::TooLarge),
        }
        None
    }

    /// Says that it is at work, or why it made nothing.
    pub fn show_state(&mut self, ui: &mut Ui) {
        if self.making.is_working() {
            ui.horizontal(|ui| {
                widgets::busy(ui, tr!("Generating…"));
                if widgets::quiet_button(ui, icon::STOP, tr!("Stop")).clicked() {
                    self.cancel();
                }
            });
        } else if let Some(flaw) = &self.flaw {
            signed(ui, Tone::Warn, icon::WARNING, flaw.to_string().into());
        }
    }

    /// The form, for one puzzle or for `several`. The rule of `open` is on offer too.
    pub fn show(&mut self, ui: &mut Ui, open: &Setup, several: bool) {
        self.choose_game(ui, open);
        let order = &mut self.order;
        let kinds =
            ComboBox::from_id_salt("generated goal").width(ui.available_width()).height(320.0);
        let kinds = kinds.selected_text(goal_name(&order.kind.goal())).show_ui(ui, |ui| {
            for kind in GoalKind::ALL.into_iter().filter(|kind| kind.goal().suits(order.game)) {
                ui.selectable_value(&mut order.kind, kind, goal_name(&kind.goal()));
            }
        });
        widgets::named(kinds.response, tr!("Goal to generate"));
        if several {
            ui.horizontal_wrapped(|ui| {
                let count = DragValue::new(&mut self.count).range(1..=30).speed(0.05);
                widgets::named(ui.add(count), tr!("How many puzzles"));
                ui.label(tr!("How many, rising from easy to:"));
            });
        }
        let level = if several { &mut self.top } else { &mut order.level };
        widgets::segmented(ui, level, &Level::ALL.map(|level| (level, "", level.name())));
        let level = *level;
        if order.can_trap() {
            widgets::switch(ui, &mut order.trap, tr!("A trap for the formula"))
                .on_hover_text(tr!("Every move that the formula likes loses."));
        } else if order.can_be_misere() {
            widgets::switch(ui, &mut order.rule.misere, tr!("Misère: whoever cannot move wins"));
        }
        let seed = match self.seed.trim() {
            "" => Ok(None),
            typed => typed.parse().map(Some),
        };
        let placed = ui.horizontal(|ui| {
            let button = |ui: &mut Ui| widgets::quiet_button(ui, icon::DICE_FIVE, tr!("Generate"));
            let button = ui.add_enabled_ui(seed.is_ok(), button);
            let field = TextEdit::singleline(&mut self.seed).hint_text(tr!("Any seed"));
            widgets::named(ui.add(field.desired_width(100.0)), tr!("Seed"))
                .on_hover_text(tr!("Equal seeds give equal puzzles."));
            button.inner.clicked()
        });
        match seed {
            Err(_) => drop(widgets::chip(ui, Tone::Warn, tr!("A seed is a whole number"))),
            Ok(seed) if placed.inner => {
                let order = PuzzleSpec {
                    level,
                    seed: seed.unwrap_or_else(fresh_seed),
                    ..self.order.clone()
                };
                self.start(ui, order, several.then_some(self.count));
            }
            Ok(_) => {}
        }
        self.show_state(ui);
    }

    fn choose_game(&mut self, ui: &mut Ui, open: &Setup) {
        let order = &mut self.order;
        let own = [
            (Game::Stones, "", tr!("The stone game")),
            (Game::Piles, "", tr!("Nim, plain or unfair")),
        ];
        let named = NAMED_RULES.iter().filter(|it| it.name != "nim");
        let named = named.map(|it| (Game::Rule, it.name, translated(it.title)));
        let typed = (open.game == Game::Rule).then_some((
            Game::Rule,
            &*open.rule.text,
            tr!("The open scenario's rule"),
        ));
        let choices: Vec<_> = own.into_iter().chain(named).chain(typed).collect();
        let is_on = |&(game, text, _): &(Game, &str, &str)| {
            game == order.game && (game != Game::Rule || text == order.rule.text)
        };
        let on = choices.iter().position(is_on);
        let games =
            ComboBox::from_id_salt("generated game").width(ui.available_width()).height(420.0);
        let games = games
            .selected_text(on.map_or(tr!("An earlier rule"), |at| choices[at].2))
            .show_ui(ui, |ui| {
                for (at, &(game, text, name)) in choices.iter().enumerate() {
                    if ui.selectable_label(on == Some(at), name).clicked() {
                        order.rule =
                            RuleSetup { misere: order.rule.misere, ..RuleSetup::new(text) };
                        order.game = game;
                    }
                }
            });
        widgets::named(games.response, tr!("Game to generate"));
        if !order.kind.goal().suits(order.game) {
            order.kind = GoalKind::Win;
        }
    }
}
