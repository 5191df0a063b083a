//! Debug mode.

use egui::Ui;

use super::board::BoardView;
use super::cx::Cx;

#[derive(Default)]
pub struct Debugger {}

impl Debugger {
    pub fn show(&mut self, _ui: &mut Ui, _cx: &mut Cx, _board: &mut BoardView) {}
}
