//! Puzzles and templates.

use egui::Ui;

use super::board::BoardView;
use super::cx::Cx;

#[derive(Default)]
pub struct Puzzles {}

impl Puzzles {
    pub fn show(&mut self, _ui: &mut Ui, _cx: &mut Cx, _board: &mut BoardView) {}

    /// Called when a document is opened. Gives whether to turn to this mode.
    pub fn opened(&mut self, scenario: &crate::scenario::Scenario) -> bool {
        scenario.setup().puzzle.is_some()
    }

    /// Whether the window may turn from this mode to another just now.
    pub fn may_leave(&mut self, _to: super::cx::Mode) -> bool {
        true
    }

    pub fn hides_answers(&self) -> bool {
        false
    }

    /// What to warn of before `scenario` is saved.
    pub fn flaw(&mut self, _scenario: &crate::scenario::Scenario) -> Option<String> {
        None
    }

    pub fn open_templates(&mut self) {}

    /// Shown in every mode.
    pub fn dialogs(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}
}
