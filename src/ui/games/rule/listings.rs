//! What Explore can show in the table's place: its positions, all small lists, or a pasted table.

use egui::{ComboBox, DragValue, Frame, Margin, Ui};

use super::pasted::Pasted;
use super::positions::{PositionList, Positions};
use super::table::{NOTICEABLE, TableView, progress, range};
use crate::base::query::{Query, QueryState};
use crate::base::words::{grouped, msg, sentence, tr, trn};
use crate::games::Case;
use crate::games::rule::Domain;
use crate::scenario::Edit;
use crate::ui::analysis::closed_form::{FormulaAnalysis, RuleLists};
use crate::ui::analysis::rule::RuleAnalysis;
use crate::ui::cx::Cx;
use crate::ui::widgets::{busy, empty_state, failed, icon, named, note, segmented};

/// In a narrower stage, the tabs are a menu.
const LEAST_FOR_TABS: f32 = 520.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Table,
    Positions,
    Lists,
    Pasted,
}

pub struct Listings {
    pub tab: Tab,
    /// Whether the formula on show is of the rule's table, its lists or the pasted table.
    formula_of: Tab,
    pub pasted: Pasted,
    pub list: PositionList,
    /// The least number in a list, and the most numbers.
    least: u64,
    longest: usize,
}

impl Default for Listings {
    fn default() -> Self {
        Self {
            tab: Tab::Table,
            formula_of: Tab::Table,
            pasted: Pasted::default(),
            list: PositionList::default(),
            least: 1,
            longest: 5,
        }
    }
}

impl Listings {
    fn lists(&self) -> Domain {
        Domain::lists(self.least, None, Some(self.longest))
    }

    /// Asks for what the tab shows, and for its formula.
    pub fn follow(&mut self, ui: &Ui, analysis: &RuleAnalysis, formulas: &mut FormulaAnalysis) {
        if self.pasted.take_paste(ui, self.tab == Tab::Pasted) {
            self.tab = Tab::Pasted;
        }
        let formula_of = if self.tab == Tab::Positions { Tab::Table } else { self.tab };
        if std::mem::replace(&mut self.formula_of, formula_of) != formula_of {
            formulas.formula = Query::default();
        }
        match self.tab {
            Tab::Table | Tab::Positions => formulas.follow_table(analysis),
            Tab::Lists => formulas.follow_lists(self.lists()),
            Tab::Pasted => {
                self.pasted.follow(ui);
                if let Some(pasted) = self.pasted.table() {
                    formulas.follow_values(pasted.revision, &pasted.table);
                }
            }
        }
    }

    pub fn tabs(&mut self, ui: &mut Ui) {
        let tabs = [
            (Tab::Table, icon::GRID_NINE, tr!("tab" => "Grid")),
            (Tab::Positions, icon::LIST_BULLETS, tr!("tab" => "Positions")),
            (Tab::Lists, icon::BRACKETS_SQUARE, tr!("tab" => "Lists")),
            (Tab::Pasted, icon::CLIPBOARD_TEXT, tr!("tab" => "Pasted")),
        ];
        let before = self.tab;
        if ui.available_width() >= LEAST_FOR_TABS {
            segmented(ui, &mut self.tab, &tabs);
        } else {
            let menu = ComboBox::from_id_salt("rule tab")
                .width(0.0)
                .selected_text(tabs[before as usize].2);
            let menu = menu.show_ui(ui, |ui| {
                for (tab, _, name) in tabs {
                    ui.selectable_value(&mut self.tab, tab, name);
                }
            });
            named(menu.response, tr!("What to show"));
        }
        if self.tab != before {
            ui.request_repaint();
        }
    }

    /// Any tab but the table's.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        analysis: &mut RuleAnalysis,
        formulas: &FormulaAnalysis,
        table: &mut TableView,
    ) {
        let tab = self.tab;
        let margin = Margin { left: 12, right: 12, top: 8, bottom: 0 };
        Frame::new().inner_margin(margin).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                self.tabs(ui);
                ui.spacing_mut().item_spacing.x = 5.0;
                match tab {
                    Tab::Table | Tab::Positions => {
                        range(ui, cx, analysis);
                        progress(ui, analysis);
                    }
                    Tab::Lists => self.lengths(ui),
                    Tab::Pasted => self.pasted.controls(ui),
                }
            });
            if tab != Tab::Pasted || self.pasted.table().is_some() {
                ui.horizontal_wrapped(|ui| self.list.controls(ui));
            }
        });
        match tab {
            Tab::Table | Tab::Positions => {
                let Some(sheet) = analysis.sheet.last() else { return };
                if let Some(index) =
                    self.list.show(ui, Positions::Cells(sheet), table.selected.as_deref())
                {
                    table.select(&index);
                }
            }
            Tab::Lists => self.small_lists(ui, cx, formulas),
            Tab::Pasted => match self.pasted.table() {
                Some(pasted) => drop(self.list.show(ui, Positions::Listed(&pasted.listing), None)),
                None => self.pasted.absence(ui),
            },
        }
    }

    fn lengths(&mut self, ui: &mut Ui) {
        note(ui, tr!("Numbers from"));
        named(
            ui.add(DragValue::new(&mut self.least).range(0..=99).speed(0.03)),
            tr!("Least number"),
        );
        note(ui, tr!("Length up to"));
        named(
            ui.add(DragValue::new(&mut self.longest).range(1..=10).speed(0.03)),
            tr!("Longest list"),
        );
    }

    fn small_lists(&mut self, ui: &mut Ui, cx: &mut Cx, formulas: &FormulaAnalysis) {
        let query = &formulas.lists;
        let Some(lists) = query.last() else {
            match query.state() {
                QueryState::Refused(error) => {
                    empty_state(ui, icon::BRACKETS_SQUARE, tr!("No lists yet"), &sentence(error));
                }
                QueryState::Failed => failed(ui),
                _ => drop(
                    Frame::new().inner_margin(12).show(ui, |ui| busy(ui, tr!("Solving the lists"))),
                ),
            }
            return;
        };
        if query.is_stale() && query.working_for().is_none_or(|time| time > NOTICEABLE) {
            ui.multiply_opacity(0.45);
        }
        let margin = Margin { left: 12, right: 12, top: 2, bottom: 0 };
        Frame::new().inner_margin(margin).show(ui, |ui| note(ui, summary(lists)));
        let positions = Positions::Listed(&lists.listing);
        if let Some(numbers) = self.list.show(ui, positions, Some(cx.scenario.piles())) {
            cx.out.edit(
                msg!("choosing a list"),
                Edit::set_case(cx.scenario, &Case::Piles(numbers.to_vec())),
            );
        }
    }
}

fn summary(RuleLists { listing, is_cut_short, refused, .. }: &RuleLists) -> String {
    let losing = grouped(listing.losing.len());
    let sentences = [
        Some(trn!(
            listing.entries.len(),
            "The mover loses in {losing} of {count} list.",
            "The mover loses in {losing} of {count} lists.",
            losing
        )),
        listing.is_sorted.then(|| tr!("Their order is no matter, so each is sorted.").into()),
        (*refused > 0).then(|| {
            trn!(
                *refused,
                "The script fails on {count} other.",
                "The script fails on {count} others."
            )
        }),
        is_cut_short.then(|| tr!("Larger ones take too long.").into()),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
