//! The values of a one-index table as a plot.

use egui::Ui;

use crate::games::rule::Sheet;
use crate::ui::widgets::ValuePlot;

/// Plots the first `known` cells, and gives the one that was clicked.
pub fn show(ui: &mut Ui, sheet: &Sheet, known: usize, selected: Option<usize>) -> Option<usize> {
    let size = sheet.table.size();
    let pattern = sheet.report.as_ref().and_then(|report| report.pattern).filter(|_| known >= size);
    let period = pattern.map(|it| it.preperiod as usize..(it.preperiod + it.period) as usize);
    let value = |cell| sheet.table.get(cell).filter(|_| cell < known)?.grundy();
    ValuePlot { size, top: sheet.top, period, selected }.show(ui, value)
}
