//! The period of each row, or of each column, of a table that has two indices.

use egui::{Ui, vec2};

use crate::base::words::{grouped, tr};
use crate::games::rule::{GridLine, Sheet};
use crate::ui::widgets::{List, ListColumn, Row, note, section, segmented};

#[derive(Default)]
pub struct LinePeriods {
    list: List,
    are_columns: bool,
}

impl LinePeriods {
    pub fn show(&mut self, ui: &mut Ui, sheet: &Sheet) {
        section(ui, tr!("Periods of single lines"));
        let choices = [(false, "", tr!("Each row")), (true, "", tr!("Each column"))];
        ui.horizontal(|ui| segmented(ui, &mut self.are_columns, &choices));
        let columns = [
            ListColumn(if self.are_columns { "y" } else { "x" }, 0.6, true),
            ListColumn(tr!("Period"), 1.0, true),
            ListColumn(tr!("Preperiod"), 1.2, true),
            ListColumn(tr!("Saltus"), 1.0, true),
        ];
        let line = if self.are_columns { GridLine::Column } else { GridLine::Row };
        let row = |at: usize| match sheet.pattern_of(line(at)) {
            Some(it) => Row::new([at as u64, it.period, it.preperiod, it.saltus].map(grouped)),
            None => Row::new([grouped(at), "–".into()]).faint(true),
        };
        ui.allocate_ui(vec2(ui.available_width(), 175.0), |ui| {
            self.list.show(ui, 1.0, &columns, sheet.table.columns(), row)
        });
        note(
            ui,
            tr!(
                "Seen up to {last}, not proven. A larger table shows longer periods.",
                last = grouped(sheet.to)
            ),
        );
    }
}
