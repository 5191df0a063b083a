//! Exploring the stone game.
use super::board::{BoardView, Marks, Rights, Shown};
use super::{cx::Cx, widgets};
#[derive(Default)]
pub struct StonesExplorer {
    pub by_value: bool,
    pub quiet_edges: bool,
}
impl StonesExplorer {
    pub fn show(&mut self, ui: &mut egui::Ui, cx: &mut Cx, board: &mut BoardView) {
        widgets::side_panel(ui, |ui| widgets::headline(ui, "Answers"));
        let marks = Marks::default();
        let shown = Shown { answers: Some(cx.stones), ..Shown::of(cx, &marks, Rights::ALL) };
        widgets::stage(ui, |ui| board.edit(ui, cx.out, shown));
    }
}
