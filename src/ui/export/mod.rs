//! The Export dialog.

use egui::Ui;

use super::cx::Cx;

#[derive(Default)]
pub struct Export {}

impl Export {
    pub fn show(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}

    pub fn open(&mut self) {}
}
