//! The pile editor and its answers.

use egui::Ui;

use super::cx::Cx;

#[derive(Default)]
pub struct PilesExplorer {}

impl PilesExplorer {
    pub fn show(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}
}
