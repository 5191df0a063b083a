//! The Export dialog's controls.

use std::path::Path;

use egui::{ComboBox, Ui};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::base::words::tr;
use crate::formats::picture::{Output, Paper, PictureOptions, PictureSubject, Print, Theme};
use crate::lessons::handout::HandoutSide;
use crate::scenario::Scenario;
use crate::stones::Move;
use crate::ui::analysis::stones::{ListedMove, MoveVerdict};
use crate::ui::cx::Cx;
use crate::ui::widgets::{self, icon};

const MOST_MOVES: usize = 200;

/// What the dialog makes.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Product {
    #[default]
    Picture,
    Worksheet,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ExportChoices {
    pub product: Product,
    /// With none, a picture is of the position, as if there were no puzzle.
    pub side: Option<HandoutSide>,
    pub output: Output,
    pub options: PictureOptions,
    pub paper: Paper,
    pub print: Print,
    /// The worksheet is of the puzzle on show, rather than of its set.
    pub is_alone: bool,
    /// The worksheet's page in the preview.
    pub page: usize,
}

impl ExportChoices {
    /// Drops what belonged to another scenario.
    pub fn turn_to(&mut self, scenario: &Scenario) {
        let usual = PictureSubject::usual_for(scenario.game());
        if self.options.subject != PictureSubject::Carry || usual != PictureSubject::Grid {
            self.options.subject = usual;
        }
        self.options.chosen = Move::default();
        let is_asked = scenario.setup().puzzle.is_some() || self.product == Product::Worksheet;
        (self.side, self.page) = (is_asked.then_some(HandoutSide::Question), 0);
    }

    /// If a worksheet's key is chosen, whether it is that of the whole set.
    pub fn worksheet_key(&self) -> Option<bool> {
        (self.product == Product::Worksheet && self.side == Some(HandoutSide::Key))
            .then_some(!self.is_alone)
    }

    /// The name and the extension of the kind of file that is chosen.
    pub fn format(&self) -> [&'static str; 2] {
        match self.product {
            Product::Picture => [self.output.name(), self.output.extension()],
            Product::Worksheet => [self.print.name(), self.print.extension()],
        }
    }

    /// The same choices in the format that `path` names, if the product comes in that.
    pub fn named_by(&self, path: &Path) -> Option<Self> {
        Some(match self.product {
            Product::Picture => Self { output: Output::of_path(path)?, ..self.clone() },
            Product::Worksheet => Self { print: Print::of_path(path)?, ..self.clone() },
        })
    }

    pub fn of_worksheet(&mut self, ui: &mut Ui, is_set: bool) {
        widgets::section(ui, tr!("Sheet"));
        let sides = [
            (Some(HandoutSide::Question), icon::QUESTION, tr!("Questions")),
            (Some(HandoutSide::Key), icon::KEY, tr!("Answer key")),
        ];
        widgets::segmented(ui, &mut self.side, &sides);
        if is_set {
            let scopes = [(false, "", tr!("Whole set")), (true, "", tr!("This puzzle"))];
            widgets::segmented(ui, &mut self.is_alone, &scopes);
        }
        widgets::section(ui, tr!("Paper"));
        let papers = [(Paper::A4, "", "A4"), (Paper::Letter, "", tr!("Letter"))];
        widgets::segmented(ui, &mut self.paper, &papers);
        widgets::section(ui, tr!("Format"));
        widgets::segmented(ui, &mut self.print, &Print::ALL.map(|it| (it, "", it.name())));
        ui.add_space(6.0);
        widgets::note(
            ui,
            match self.side {
                Some(HandoutSide::Key) => {
                    tr!("Every answer in the key is verified before it is printed.")
                }
                _ => tr!("The questions hold no hint, lesson or answer."),
            },
        );
    }

    pub fn of_picture(&mut self, ui: &mut Ui, cx: &Cx, hides_answer: bool) {
        let Self { output, options, side, .. } = self;
        if cx.scenario.setup().puzzle.is_some() {
            widgets::section(ui, tr!("Puzzle"));
            let sides = [
                (Some(HandoutSide::Question), "", tr!("Question")),
                (Some(HandoutSide::Key), "", tr!("Key")),
                (None, "", tr!("Position")),
            ];
            ui.add_enabled_ui(!hides_answer, |ui| widgets::segmented(ui, side, &sides));
            if hides_answer {
                widgets::note(ui, tr!("For its key, solve the puzzle or give up first."));
            }
        }
        // A puzzle chooses its own picture and move.
        let is_free = side.is_none();
        let (has_board, has_piles) =
            (cx.scenario.board().node_count() > 0, !cx.scenario.piles().is_empty());
        let is_rule = PictureSubject::usual_for(cx.scenario.game()) == PictureSubject::Table;
        let subjects = [
            (PictureSubject::Board, "", tr!("Board")),
            (PictureSubject::Grid, "", tr!("Pile grid")),
            (PictureSubject::Carry, "", tr!("Carry path")),
            (PictureSubject::Table, "", tr!("Table")),
            (PictureSubject::Heaps, "", tr!("Heaps")),
        ];
        let offered = |&(subject, ..): &(PictureSubject, _, _)| {
            subject == options.subject
                || match subject {
                    PictureSubject::Board => has_board,
                    PictureSubject::Grid | PictureSubject::Carry => has_piles && !is_rule,
                    PictureSubject::Table => is_rule,
                    PictureSubject::Heaps => has_piles,
                }
        };
        let subjects: Vec<_> = subjects.into_iter().filter(offered).collect();
        if subjects.len() > 1 && is_free {
            widgets::section(ui, tr!("Picture"));
            widgets::segmented(ui, &mut options.subject, &subjects);
        }

        widgets::section(ui, tr!("Format"));
        if is_free && !output.can_show(options.subject) {
            *output = Output::default();
        }
        let outputs =
            Output::ALL.into_iter().filter(|output| !is_free || output.can_show(options.subject));
        widgets::segmented(ui, output, &outputs.map(|it| (it, "", it.name())).collect::<Vec<_>>());
        if *output == Output::Png {
            let scales = [(1.0, "", "1×"), (2.0, "", "2×"), (3.0, "", "3×"), (4.0, "", "4×")];
            widgets::segmented(ui, &mut options.scale, &scales);
        }

        widgets::section(ui, tr!("Look"));
        let themes =
            [(Theme::Light, icon::SUN, tr!("Light")), (Theme::Dark, icon::MOON, tr!("Dark"))];
        widgets::segmented(ui, &mut options.theme, &themes);
        widgets::switch(ui, &mut options.background, tr!("Background"));
        widgets::switch(ui, &mut options.words, tr!("Title and caption"));
        if is_free && matches!(options.subject, PictureSubject::Board | PictureSubject::Table) {
            widgets::switch(ui, &mut options.values, tr!("Grundy values"));
        }
        if is_free && options.subject == PictureSubject::Board {
            widgets::section(ui, tr!("Move"));
            choose_move(ui, cx, options);
        }
    }
}

fn choose_move(ui: &mut Ui, cx: &Cx, options: &mut PictureOptions) {
    let none = tr!("No move");
    let rows = cx.stones.moves.rows();
    // The search can overturn the list while the dialog is open.
    let current = rows.iter().find(|row| row.chosen == options.chosen);
    let mut picked = current;
    if rows.is_empty() {
        widgets::note(
            ui,
            match cx.stones.exact.first_wins {
                Some(false) => tr!("No move wins from here."),
                _ => tr!("No winning move is known yet."),
            },
        );
    } else {
        let menu =
            ComboBox::from_id_salt("move to export").width(ui.available_width() - 12.0).truncate();
        let menu = menu.selected_text(current.map_or(none.into(), |row| describe(cx, row)));
        let menu = menu.show_ui(ui, |ui| {
            ui.selectable_value(&mut picked, None, none);
            // Stones on one node are told apart in the list, but make the same picture.
            let mut seen = FxHashSet::default();
            let edges = |row: &ListedMove| {
                row.chosen.steps().iter().map(|step| (step.from, step.slot)).collect::<Vec<_>>()
            };
            for row in rows.iter().take(MOST_MOVES).filter(|row| seen.insert(edges(row))) {
                ui.selectable_value(&mut picked, Some(row), describe(cx, row));
            }
        });
        widgets::named(menu.response, tr!("Move to draw"));
    }
    options.chosen = picked.map(|row| row.chosen.clone()).unwrap_or_default();
    options.by_formula = picked.is_some_and(|row| {
        matches!(row.verdict, MoveVerdict::FormulaOnly | MoveVerdict::Unchecked)
    });
}

fn describe(cx: &Cx, row: &ListedMove) -> String {
    let steps = cx.scenario.board().move_words(&row.chosen);
    match row.verdict {
        MoveVerdict::Both | MoveVerdict::Missed | MoveVerdict::NoFormula => {
            tr!("{steps} (wins)", steps)
        }
        MoveVerdict::FormulaOnly => tr!("{steps} (the formula’s; it loses)", steps),
        MoveVerdict::Unchecked => tr!("{steps} (the formula’s)", steps),
    }
}
