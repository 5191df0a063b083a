//! The scenario as judge text.

use egui::Ui;

use super::cx::Cx;

#[derive(Default)]
pub struct TextPane {}

impl TextPane {
    pub fn show(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}
}
