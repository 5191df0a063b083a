//! How a rule's table is filled: a cell a step, each from its options.

use egui::Ui;

use super::player::{LessonCursor, Player};
use crate::base::words::tr;
use crate::games::rule::PositionValue;
use crate::lessons::explain::Lesson;
use crate::ui::cx::Cx;
use crate::ui::games::rule::{Revealed, RuleView};
use crate::ui::widgets::{headline, note, pinned, side_panel, stage};

/// So many cells, in the table's order.
struct Cells(usize);

impl Lesson for Cells {
    type Step = usize;

    fn step_count(&self) -> usize {
        self.0.max(1)
    }

    fn step(&self, at: usize) -> usize {
        at
    }
}

#[derive(Default)]
pub struct RulePane {
    player: Player,
    /// The cell that the last step picked out. Any other was picked by the user.
    shown: Option<Vec<u64>>,
}

impl RulePane {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, view: &mut RuleView) {
        let picked = view
            .selected()
            .map(<[u64]>::to_vec)
            .filter(|picked| Some(picked) != self.shown.as_ref());
        side_panel(ui, |ui| {
            headline(ui, tr!("Filling the table"));
            let Some(sheet) = view.sheet(ui, cx) else { return };
            note(
                ui,
                match sheet.table.has_values() {
                    true => tr!(
                        "Each position's Grundy value is the least that none of its options has. One move reaches the outlined cells."
                    ),
                    false if sheet.table.get(0).and_then(PositionValue::score).is_some() => tr!(
                        "A position's score is the most that a move gains, less the opponent's score after it."
                    ),
                    false => tr!(
                        "A position is a win if a move leads to a loss, and a loss if every move leads to a win."
                    ),
                },
            );
            if let Some(cell) = picked.and_then(|index| sheet.cell(&index)) {
                self.player.go_to(ui, cell);
            }
            self.player.show(ui, &mut LessonCursor::new(Cells(sheet.table.filled())));
            let index = self.shown.insert(sheet.table.index(self.player.at()).to_vec());
            view.select(index);
            pinned(ui, |ui, _| view.why(ui, false));
        });
        let revealed = Revealed { cells: self.player.at() + 1, ..Revealed::ALL };
        stage(ui, |ui| view.workspace(ui, cx, revealed));
    }
}
