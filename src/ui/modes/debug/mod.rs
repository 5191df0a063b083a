//! Debug mode: find the input that a solution fails on, shrink it, and show the mistake.

mod cause;
mod checking;
mod choices;
mod finding;
mod hunting;
mod options;
mod overlay;
mod parts;
mod pasted;
mod problem;
mod program;
mod results;
mod rule_values;
mod sample;
mod source;
mod table;
mod working;

use egui::Ui;

use self::checking::Checking;
use self::choices::Choices;
use self::hunting::Hunting;
use self::options::Options;
use self::overlay::{DebugRequest, Overlay};
use self::problem::Fold;
use self::program::ProgramField;
use self::rule_values::RuleValues;
use self::sample::Sample;
pub use self::sample::is_sample;
use self::source::SourceView;
use self::working::Working;
use crate::base::platform::IS_BROWSER;
use crate::base::words::{msg, tr};
use crate::games::Game;
use crate::stones::{MoveLimit, Rules};
use crate::stress::{Against, Remark};
use crate::ui::cx::Cx;
use crate::ui::games::piles::PileEditor;
use crate::ui::games::rule::{Revealed, RuleView};
use crate::ui::games::stones::board::BoardView;
use crate::ui::widgets::{self, icon};

/// The height that a rule's editor and table need. Its position goes under them if there is room
/// for that too, and otherwise in the side panel.
const RULE_STAGE: f32 = 420.0;
const LEAST_POSITION: f32 = 260.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Stress,
    Check,
    Working,
}

impl Default for Tab {
    fn default() -> Self {
        if IS_BROWSER { Self::Check } else { Self::Stress }
    }
}

#[derive(Default)]
pub struct Debugger {
    tab: Tab,
    /// Read from disk when the mode is first shown.
    choices: Option<Choices>,
    program: ProgramField,
    source: SourceView,
    /// As of the last frame.
    has_source_on_stage: bool,
    fold: Option<Fold>,
    sample: Sample,
    options: Options,
    /// A run that waits for an edit to be carried out.
    is_due: bool,
    hunting: Hunting,
    checking: Checking,
    working: Working,
    rule_values: RuleValues,
    piles: PileEditor,
}

impl Drop for Debugger {
    fn drop(&mut self) {
        self.hunting.end();
        self.checking.end();
    }
}

impl Debugger {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, board: &mut BoardView, rule: &mut RuleView) {
        let mut overlay = Overlay::default();
        let has_position = cx.scenario.game() == Game::Rule && self.tab != Tab::Working;
        let spare = ui.available_height() - RULE_STAGE;
        let is_under_stage = has_position && spare >= LEAST_POSITION && !self.has_source_on_stage;
        widgets::fixed_side_panel(ui, |ui| {
            let own = match cx.scenario.game() {
                Game::Piles => tr!("My additions"),
                Game::Stones | Game::Rule => tr!("My values"),
            };
            let tabs = [
                (Tab::Stress, icon::BUG, tr!("Stress")),
                (Tab::Check, icon::LIST_CHECKS, tr!("Check")),
                (Tab::Working, "", own),
            ];
            widgets::segmented(ui, &mut self.tab, &tabs);
            ui.add_space(4.0);
            // A long result brings a scroll bar, which must not push the buttons aside.
            let width = ui.available_width() - ui.spacing().scroll.allocated_width() - 1.0;
            ui.spacing_mut().scroll.floating_allocated_width = 0.0;
            ui.push_id(self.tab as u8, |ui| {
                widgets::scrolling(ui, |ui| match self.tab {
                    Tab::Working => match cx.scenario.game() {
                        Game::Rule => self.rule_values.show(ui, cx, rule),
                        Game::Stones | Game::Piles => {
                            self.working.show(ui, cx, board, &mut overlay)
                        }
                    },
                    Tab::Stress if IS_BROWSER => needs_desktop(ui),
                    Tab::Stress | Tab::Check => {
                        ui.set_max_width(width);
                        self.running(ui, cx, &mut overlay);
                        if has_position && !is_under_stage {
                            rule.position(ui, cx);
                            rule.samples(ui, cx);
                        }
                    }
                });
            });
        });
        if is_under_stage {
            let heights = [LEAST_POSITION, spare.min(370.0)];
            widgets::under_stage(ui, tr!("Position"), heights, |ui| {
                widgets::scrolling(ui, |ui| {
                    rule.position(ui, cx);
                    rule.samples(ui, cx);
                })
            });
        }
        widgets::stage(ui, |ui| {
            let has_source = self.show_source(ui, cx, &mut overlay);
            if std::mem::replace(&mut self.has_source_on_stage, has_source) != has_source {
                ui.request_repaint();
            }
            match cx.scenario.game() {
                _ if has_source => {}
                Game::Stones | Game::Piles => overlay.show(ui, cx, board, &mut self.piles),
                Game::Rule => {
                    rule.sheet(ui, cx);
                    rule.workspace(ui, cx, Revealed::ALL);
                }
            }
        });
    }

    /// Gives whether the program's source takes the stage. A result that blames a line of it brings
    /// it there, and any other result brings the game back.
    fn show_source(&mut self, ui: &mut Ui, cx: &mut Cx, overlay: &mut Overlay) -> bool {
        let runs_program = match self.tab {
            Tab::Stress => !IS_BROWSER,
            Tab::Check => self.checking.runs_program(),
            Tab::Working => false,
        };
        let Some(choices) = self.choices.as_mut().filter(|_| runs_program) else { return false };
        let mut remarks = std::mem::take(&mut overlay.remarks);
        remarks.extend(Remark::all_in(&overlay.messages, &self.source.name(choices)));
        self.source.is_shown &= !overlay.is_new;
        self.source.blame(remarks);
        overlay.clicked_line.inspect(|&line| self.source.reveal(line));
        self.source.show(ui, cx, choices)
    }

    /// The two tabs that hold a program to the problem.
    fn running(&mut self, ui: &mut Ui, cx: &mut Cx, overlay: &mut Overlay) {
        let choices = self.choices.get_or_insert_with(|| Choices::load(cx));
        let (problem, is_hunt) = (choices.problem(cx), self.tab == Tab::Stress);
        if !is_hunt {
            self.checking.show_source(ui);
        }
        let (runs_program, is_blind) =
            (is_hunt || self.checking.runs_program(), is_hunt && choices.is_blind());
        if runs_program {
            let is_entered = self.program.show(ui, cx, choices, &mut self.source);
            let is_clicked = match is_hunt {
                true => parts::run_buttons(ui, tr!("Find a failing input"), self.hunting.watch()),
                false => parts::run_buttons(ui, tr!("Run and compare"), self.checking.watch()),
            };
            if is_entered | is_clicked | std::mem::take(&mut self.is_due) {
                overlay.asked = Some(DebugRequest::Run);
            }
            self.program.complain(ui);
        }

        // The samples of a script with its own `input` stand beside its case.
        let is_scripted = problem.game() == Game::Rule && problem.setup.reads_text();
        let has_sample = !is_blind && !is_scripted;
        problem::heading(ui, &mut self.fold, has_sample);
        let helpers = [
            (is_blind, tr!("Any problem")),
            (
                runs_program && !choices.reference.trim().is_empty(),
                tr!("Answers by your reference"),
            ),
            (is_hunt && !choices.generator.trim().is_empty(), tr!("Inputs by your generator")),
        ];
        let helpers: Vec<&str> =
            helpers.into_iter().filter_map(|(is_used, name)| is_used.then_some(name)).collect();
        problem::points(ui, (!is_blind).then_some(&problem), &helpers);
        // With one stone a turn the formula is the truth.
        let Rules { limit, misere } = problem.rules();
        if problem.game() == Game::Stones
            && !misere
            && (limit > MoveLimit::ONE || choices.against() != Against::Formula)
            && !is_blind
        {
            problem::against(ui, cx, choices);
        }
        if has_sample {
            self.sample.show(ui, cx, &problem, self.fold == Some(Fold::Sample), runs_program);
        }
        if self.fold == Some(Fold::Options) {
            self.options.show(ui, cx, choices, &problem, is_hunt);
        }
        if is_hunt {
            self.hunting.show(ui, cx, &problem, overlay);
        } else {
            self.checking.show(ui, cx, &problem, overlay);
        }

        let Some(asked) = overlay.asked.take() else { return };
        ui.request_repaint();
        self.is_due =
            runs_program && matches!(asked, DebugRequest::AcceptEither | DebugRequest::Adopt(_));
        let cases = match asked {
            DebugRequest::Run => None,
            DebugRequest::Shrink(cases) => Some(cases),
            DebugRequest::AcceptEither => {
                choices.keep_going |= is_hunt;
                return choices.set_against(Against::Either);
            }
            DebugRequest::Adopt(other) => {
                return cx
                    .out
                    .edit(msg!("the change of framing"), problem::adopt(cx, &other.setup));
            }
        };
        let Some(submission) = self.program.submission(ui, cx.home, choices) else { return };
        self.source.start(choices);
        choices.keep(cx);
        // Both would push the result out of sight.
        self.fold = None;
        self.sample.put_away();
        if is_hunt || cases.is_some() {
            self.tab = Tab::Stress;
            self.hunting.start(ui, cx, choices, submission, cases);
        } else {
            self.checking.start(ui, cx, problem, choices.limits, submission);
        }
    }
}

fn needs_desktop(ui: &mut Ui) {
    let instead = tr!(
        "A browser cannot run your program. Check compares output that you paste, and the last tab \
         checks your own values."
    );
    widgets::empty_state(ui, icon::DESKTOP, tr!("Hunts need the desktop app"), instead);
}
