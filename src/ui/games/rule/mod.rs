//! The user's own game in the window: the rule, its table, and a position played under it.

mod editor;
mod formula;
mod game_pane;
mod grid;
mod line_periods;
mod listings;
mod octal;
mod pasted;
mod pattern;
mod plot;
mod position;
mod positions;
mod questions;
mod samples;
mod script;
mod starters;
mod table;
mod value;
mod verdict;
mod why;

use egui::{Frame, Id, Margin, Panel, Ui};

use self::editor::RuleEditor;
use self::game_pane::GamePane;
use self::line_periods::LinePeriods;
use self::listings::{Listings, Tab};
use self::position::PositionPanel;
use self::samples::SamplePanel;
pub use self::samples::try_as_sample;
pub use self::table::Revealed;
use self::table::TableView;
use crate::base::change::Revision;
use crate::base::query::QueryState;
use crate::base::words::{msg, tr};
use crate::games::Case;
use crate::games::rule::{Outcome, Sheet};
use crate::scenario::Edit;
use crate::ui::analysis::closed_form::FormulaAnalysis;
use crate::ui::analysis::rule::RuleAnalysis;
use crate::ui::cx::{Cx, Mode, Request, is_presenting};
use crate::ui::theme::Palette;
use crate::ui::wake::waker;
use crate::ui::widgets::{scrolling, side_panel, stage, under_stage_of};

/// In a lower stage, the rule's editor folds into a drawer and leaves it all to the table.
const LEAST_FOR_BOTH: f32 = 330.0;
/// A stage this wide shows the game beside the table unasked, and one this wide has room for it there.
const ROOMY: f32 = 900.0;
const LEAST_FOR_GAME: f32 = 640.0;

/// The views of a rule, which all modes share, with the answers that they show.
#[derive(Default)]
pub struct RuleView {
    analysis: Option<RuleAnalysis>,
    /// Only Explore asks for these.
    formulas: Option<FormulaAnalysis>,
    editor: RuleEditor,
    table: TableView,
    listings: Listings,
    line_periods: LinePeriods,
    position: PositionPanel,
    samples: SamplePanel,
    game: GamePane,
    /// The document that the views are about.
    identity: Revision,
}

impl RuleView {
    /// Explore mode.
    pub fn explore(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.follow(ui, cx).follow_sheet();
        let setup = &cx.scenario.setup().rule;
        let formulas = self.formulas.get_or_insert_with(|| FormulaAnalysis::new(setup, waker(ui)));
        formulas.turn_to(setup);
        if let Some(analysis) = self.analysis.as_ref().filter(|_| !is_presenting(ui)) {
            self.listings.follow(ui, analysis, formulas);
        }
        side_panel(ui, |ui| self.findings(ui, cx));
        let revealed = self.analysis.as_ref().map_or(Revealed::ALL, |it| questions::put(cx, it));
        stage(ui, |ui| {
            if self.game(ui, cx) {
                return;
            }
            self.editor(ui, cx);
            let (Some(analysis), Some(formulas)) = (&mut self.analysis, &self.formulas) else {
                return;
            };
            if self.listings.tab == Tab::Table || is_presenting(ui) {
                self.table.show(ui, cx, analysis, revealed, |ui| self.listings.tabs(ui));
            } else {
                self.listings.show(ui, cx, analysis, formulas, &mut self.table);
            }
        });
    }

    /// Whether Explore takes anything that is pasted for a table of values.
    pub fn awaits_values(&self) -> bool {
        self.listings.tab == Tab::Pasted
    }

    /// What is known of the tab on show, and of the scenario's position.
    fn findings(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let tab = self.listings.tab;
        if self.table.selected.is_some() && matches!(tab, Tab::Table | Tab::Positions) {
            self.why(ui, true);
            if self.follow_game(cx) {
                self.game.why_lost(ui, cx);
            }
        }
        // A judge's problem is about its samples and its case first, and its table after them.
        let is_problem = cx.scenario.setup().reads_text();
        if is_problem && tab != Tab::Pasted {
            self.samples(ui, cx);
            self.explored_position(ui, cx);
        }
        let (Some(analysis), Some(formulas)) = (&self.analysis, &mut self.formulas) else { return };
        if matches!(tab, Tab::Table | Tab::Positions) {
            pattern::proven(ui, analysis, &mut self.table);
        }
        let pasted = self.listings.pasted.table().filter(|_| tab == Tab::Pasted);
        if (tab != Tab::Pasted || pasted.is_some()) && formula::show(ui, cx, analysis, formulas) {
            self.listings.list.is_only_losing = true;
            if tab == Tab::Table {
                self.listings.tab = Tab::Positions;
            }
        }
        let formula = formulas.formula.last().and_then(Option::as_ref);
        let has_values = analysis.sheet.last().is_some_and(|sheet| sheet.table.has_values());
        let has_formula = formula.is_some_and(|formula| formula.gives_values || !has_values);
        match (tab, pasted) {
            (_, Some(pasted)) => return pattern::of_values(ui, &pasted.report),
            (Tab::Table | Tab::Positions, _) => {
                pattern::show(ui, analysis, has_formula, &mut self.table);
            }
            (Tab::Lists, _) => {
                if let Some(lists) = formulas.lists.last().filter(|lists| lists.has_guess) {
                    let miss = lists.guess_fails_at.as_ref();
                    let is_asked = pattern::guess(ui, miss, &lists.reach, tr!("Solve it"));
                    if let Some(miss) = miss.filter(|_| is_asked) {
                        cx.out.edit(
                            msg!("choosing a list"),
                            Edit::set_case(cx.scenario, &Case::Piles(miss.index.to_vec())),
                        );
                    }
                }
            }
            (Tab::Pasted, None) => {}
        }
        if !is_problem {
            self.explored_position(ui, cx);
        }
        let sheet = self.analysis.as_ref().and_then(|analysis| analysis.sheet.last());
        if let (Tab::Table | Tab::Positions, Some(sheet @ Sheet { indices: 2, .. }), false) =
            (tab, sheet, has_formula)
        {
            self.line_periods.show(ui, sheet);
        }
    }

    fn explored_position(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.position(ui, cx);
        if self.table.selected.is_none() && self.follow_game(cx) {
            self.game.why_lost(ui, cx);
        }
    }

    /// Turns the game to the cell that is picked out, or else to the scenario's position. Gives
    /// whether that is lost.
    fn follow_game(&mut self, cx: &Cx) -> bool {
        let Some(RuleAnalysis { reasons, position, .. }) = &self.analysis else { return false };
        let (start, is_working) = match self.table.selected {
            Some(_) => {
                (reasons.fresh().map(|it| (&it.sum, it.value.outcome())), reasons.is_working())
            }
            None => {
                let answers = position.fresh().filter(|it| !it.sum.is_empty());
                (answers.map(|it| (&it.sum, it.evaluation.outcome)), position.is_working())
            }
        };
        self.game.obstacle = match (&self.table.selected, reasons.state(), position.state()) {
            (Some(_), QueryState::Refused(cause), _) => Some(cause.to_string()),
            (None, _, QueryState::Refused(cause)) => Some(cause.to_string()),
            _ => None,
        };
        if !is_working {
            self.game.follow(&cx.scenario.setup().rule, start.map(|(sum, _)| sum));
        }
        start.is_some_and(|(_, outcome)| outcome == Outcome::Lose)
    }

    /// Adds the game, if it is wanted. Gives whether it has taken the whole stage.
    fn game(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let width = ui.available_width();
        if !self.game.is_wanted.unwrap_or(width >= ROOMY) || is_presenting(ui) {
            return false;
        } else if width < LEAST_FOR_GAME {
            self.game.show(ui, cx);
            return true;
        }
        let panel = Panel::right("game panel").frame(Frame::new()).resizable(true);
        let panel = panel.default_size(width * 0.45).size_range(300.0..=width - 320.0);
        panel.show(ui, |ui| self.game.show(ui, cx));
        false
    }

    /// The scenario's position, to edit, with its verdict and winning moves.
    pub fn position(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.follow(ui, cx).follow_position(cx.scenario);
        let Some(analysis) = &mut self.analysis else { return };
        if self.position.show(ui, cx, analysis) {
            cx.out.ask(Request::Mode(Mode::Explore));
            (self.game.is_wanted, self.table.selected) = (Some(true), None);
        }
    }

    /// The problem's samples, for a script that has its own `input`.
    pub fn samples(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if cx.scenario.setup().reads_text() {
            self.samples.show(ui, cx);
        }
    }

    /// The table as far as it has come, if it is of the present rule.
    pub fn sheet(&mut self, ui: &Ui, cx: &mut Cx) -> Option<&Sheet> {
        let analysis = self.follow(ui, cx);
        analysis.follow_sheet();
        analysis.sheet.fresh()
    }

    /// The index of the cell that is picked out.
    pub fn selected(&self) -> Option<&[u64]> {
        self.table.selected.as_deref()
    }

    pub fn select(&mut self, index: &[u64]) {
        self.table.select(index);
    }

    /// Why the cell that is picked out is what it is.
    pub fn why(&mut self, ui: &mut Ui, can_close: bool) {
        let (Some(analysis), Some(index)) = (&mut self.analysis, &self.table.selected) else {
            return;
        };
        analysis.follow_reasons(index);
        match why::show(ui, analysis, can_close) {
            Some(why::ReasonsRequest::Close) => self.table.selected = None,
            Some(why::ReasonsRequest::Cell(index)) => self.table.select(&index),
            Some(why::ReasonsRequest::PointAt(cells)) => self.table.pointed_at = cells,
            Some(why::ReasonsRequest::ShowGame) => self.game.is_wanted = Some(true),
            None => {}
        }
    }

    /// The rule's editor above its table.
    pub fn workspace(&mut self, ui: &mut Ui, cx: &mut Cx, revealed: Revealed) {
        self.editor(ui, cx);
        if let Some(analysis) = &mut self.analysis {
            self.table.show(ui, cx, analysis, revealed, |_| ());
        }
    }

    fn editor(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(analysis) = &mut self.analysis else { return };
        let mistake = match analysis.sheet.state() {
            QueryState::Refused(error) if !error.is_unknown() || error.line().is_some() => {
                Some(error)
            }
            _ => None,
        };
        let frame =
            Frame::new().fill(Palette::of(ui).panel).inner_margin(Margin::symmetric(12, 10));
        let (rule, height) = (analysis.rule.as_ref(), ui.available_height());
        // A room is told a known game in words.
        let is_told = is_presenting(ui) && rule.is_some_and(|rule| rule.named().is_some());
        let has_script = self.editor.has_script(ui, cx.scenario, rule) && !is_told;
        if height < LEAST_FOR_BOTH {
            under_stage_of(ui, height, tr!("The rule"), [height; 2], |ui| match has_script {
                true => self.editor.script(ui, cx, analysis, mistake),
                false => scrolling(ui, |ui| self.editor.code(ui, cx, rule, mistake, height)),
            });
        } else if has_script {
            // A low stage keeps a size of its own, or the script would crowd the table out.
            let id = Id::new(("script panel", height < 1.5 * LEAST_FOR_BOTH));
            let panel = Panel::top(id).frame(frame).resizable(true);
            let panel =
                panel.default_size(height * 0.4).size_range(90.0..=(height * 0.7).max(90.0));
            panel.show(ui, |ui| self.editor.script(ui, cx, analysis, mistake));
        } else {
            let panel = Panel::top("code panel").frame(frame).resizable(false);
            panel.show(ui, |ui| self.editor.code(ui, cx, rule, mistake, height * 0.3));
        }
    }

    /// Brings the answers to the scenario's rule.
    fn follow(&mut self, ui: &Ui, cx: &mut Cx) -> &mut RuleAnalysis {
        let identity = cx.document.id();
        if self.identity != identity {
            *self = Self { identity, ..Self::default() };
        }
        let setup = &cx.scenario.setup().rule;
        let analysis = self.analysis.get_or_insert_with(|| RuleAnalysis::new(setup, waker(ui)));
        analysis.turn_to(setup);
        analysis
    }
}
