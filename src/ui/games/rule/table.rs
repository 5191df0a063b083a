//! The table with its controls: how far it goes, where it folds, its progress, and copying it.

use std::time::Duration;

use egui::{DragValue, Frame, Margin, Panel, ProgressBar, Slider, Ui};

use super::grid::{self, Cells, Grid};
use super::{plot, value};
use crate::base::query::QueryState;
use crate::base::words::{grouped, msg, tr};
use crate::games::rule::heap::Language;
use crate::games::rule::{MOST_TO, Sheet};
use crate::scenario::Edit;
use crate::ui::analysis::rule::RuleAnalysis;
use crate::ui::cx::{Cx, is_presenting};
use crate::ui::theme::Tone;
use crate::ui::widgets::{busy, chip, empty_state, icon, icon_button, named, note, quiet_button};

/// Work that ends sooner shows no sign of itself, so that typing does not flicker.
pub const NOTICEABLE: Duration = Duration::from_millis(200);
/// The side that a strip's cells would like.
const SIDE: f32 = 27.0;

/// How much of the table may be seen.
#[derive(Clone, Copy)]
pub struct Revealed {
    /// Only the first so many show what they are worth.
    pub cells: usize,
    /// The strip is folded at its period, and marked where that fails.
    pub pattern: bool,
}

impl Revealed {
    pub const ALL: Self = Self { cells: usize::MAX, pattern: true };
}

#[derive(Default)]
pub struct TableView {
    grid: Grid,
    /// The index of the cell whose reasons are on show.
    pub selected: Option<Vec<u64>>,
    /// The cells of the option that is pointed at among those reasons.
    pub pointed_at: Vec<Vec<u64>>,
    /// The width that the user chose for the strip.
    pub fold: Option<usize>,
    /// The width that it had in the last frame.
    columns: usize,
}

impl TableView {
    pub fn select(&mut self, index: &[u64]) {
        self.selected = Some(index.to_vec());
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        analysis: &mut RuleAnalysis,
        Revealed { cells: known, pattern }: Revealed,
        tabs: impl FnOnce(&mut Ui),
    ) {
        // A room is shown the cells alone, as large as they can be.
        let is_bare = is_presenting(ui);
        let margin = Margin { left: 12, right: 12, top: 8, bottom: 0 };
        let bar = |ui: &mut Ui| {
            if !is_bare {
                tabs(ui);
                ui.spacing_mut().item_spacing.x = 5.0;
                range(ui, cx, analysis);
            }
            if let Some(sheet) = analysis.sheet.last().filter(|_| !is_bare) {
                self.controls(ui, cx, sheet);
            }
            progress(ui, analysis);
        };
        Frame::new().inner_margin(margin).show(ui, |ui| ui.horizontal_wrapped(bar));
        let Some(sheet) = analysis.sheet.last() else {
            if matches!(analysis.sheet.state(), QueryState::Refused(_)) {
                empty_state(
                    ui,
                    icon::GRID_NINE,
                    tr!("No table yet"),
                    tr!("It appears here as soon as the rule above can be run."),
                );
            }
            return;
        };
        self.selected.take_if(|index| {
            index.len() != sheet.index_count() || index.get(2) != sheet.third.as_ref()
        });
        if analysis.sheet.is_stale()
            && analysis.sheet.working_for().is_none_or(|time| time > NOTICEABLE)
        {
            ui.multiply_opacity(0.45);
        }
        let selected = self.selected.as_ref().and_then(|index| sheet.cell(index));
        let mut picked = None;
        let has_plot = sheet.indices == 1 && sheet.table.has_values() && !is_bare;
        if has_plot && ui.available_height() > 260.0 {
            let panel = Panel::bottom("rule plot")
                .frame(Frame::new().inner_margin(Margin::symmetric(12, 8)));
            let panel = panel.resizable(false).exact_size((ui.available_height() * 0.3).min(190.0));
            picked = panel.show(ui, |ui| plot::show(ui, sheet, known, selected)).inner;
        }
        let rect = ui.available_rect_before_wrap().shrink2(egui::vec2(10.0, 4.0));
        let room = (rect.size() - egui::vec2(grid::gutter(sheet) + 4.0, 20.0))
            .max(egui::Vec2::splat(20.0));
        let fitted = if sheet.indices == 1 {
            let period = sheet.period().filter(|_| pattern);
            self.columns =
                self.fold.unwrap_or_else(|| Sheet::fold(period, (room.x / SIDE) as usize));
            let rows = sheet.table.size().div_ceil(self.columns) as f32;
            (room.x / self.columns as f32).min((room.y / rows).clamp(SIDE, 56.0))
        } else {
            self.columns = sheet.table.columns();
            (room.min_elem() / self.columns as f32).min(56.0)
        };
        // The parts of all the splits together would ring nearly every cell.
        let reasons = analysis.reasons.fresh().filter(|_| selected.is_some());
        let options = reasons.iter().flat_map(|it| &it.options).filter(|it| it.sum.len() == 1);
        let mut ringed = std::mem::take(&mut self.pointed_at);
        if ringed.is_empty() {
            ringed.extend(options.flat_map(|option| option.cells.clone()));
        }
        let reached: Vec<_> = ringed.iter().filter_map(|index| sheet.cell(index)).collect();
        let miss = sheet.report.as_ref().and_then(|report| report.guess_fails_at.as_ref());
        let missed = miss.and_then(|miss| sheet.cell(&miss.index)).filter(|&cell| cell < known);
        let cells = Cells {
            sheet,
            columns: self.columns,
            fitted,
            known,
            selected,
            reached: &reached,
            missed,
            marks_exceptions: pattern && known >= sheet.table.size(),
        };
        let (clicked, pointed_at) = self.grid.show(ui, rect, &cells);
        if let Some(cell) = clicked.or(picked) {
            self.select(&sheet.table.index(cell));
            ui.request_repaint();
        }
        if let Some(cell) = pointed_at {
            let index = value::index_name(&sheet.table.index(cell));
            cx.out.hint(
                match sheet.table.get(cell).filter(|_| cell < known).map(value::in_words) {
                    Some(value) => tr!(
                        "{index}: {value} · click for why · drag to pan · Ctrl+wheel zooms",
                        index,
                        value
                    ),
                    None => tr!("{index}: not yet worked out", index),
                },
            );
        }
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, sheet: &Sheet) {
        if sheet.indices == 1 {
            note(ui, tr!("Fold at"));
            let mut columns = self.columns.max(1);
            let field = DragValue::new(&mut columns).range(1..=1_000_000).speed(0.08);
            let response = named(ui.add(field), tr!("Cells in a row"));
            if response.on_hover_text(tr!("Drag until the columns line up")).changed() {
                self.fold = Some(columns);
            }
        }
        for (sign, name, doublings) in [
            (icon::MAGNIFYING_GLASS_MINUS, tr!("Zoom out"), -0.5),
            (icon::MAGNIFYING_GLASS_PLUS, tr!("Zoom in"), 0.5),
        ] {
            if icon_button(ui, sign, name, false).clicked() {
                self.grid.zoom_by(doublings);
            }
        }
        if icon_button(ui, icon::CORNERS_OUT, tr!("Fit the table"), false).clicked() {
            self.grid.fit();
            self.fold = None;
        }
        let menu = ui
            .menu_button(format!("{}  {}", icon::COPY, tr!("Copy")), |ui| copy_menu(ui, cx, sheet));
        named(menu.response, tr!("Copy the table"));
    }
}

/// How far the table goes, and the value of its third index.
pub fn range(ui: &mut Ui, cx: &mut Cx, analysis: &mut RuleAnalysis) {
    let Some(sheet) = analysis.sheet.last() else { return };
    let most = MOST_TO[sheet.indices - 1];
    let mut to = cx.scenario.setup().rule.to.unwrap_or(sheet.to).min(most);
    note(ui, tr!("Up to"));
    let speed = (to as f64 / 100.0).max(0.2);
    let field = DragValue::new(&mut to).range(1..=most).speed(speed).update_while_editing(false);
    let response = named(ui.add(field), tr!("Last index"));
    if response.changed() {
        let edit = Edit::setup(cx.scenario, |setup| setup.rule.to = Some(to));
        cx.out.edit_within(response.id, msg!("resizing the table"), edit);
    }
    if let Some(shown) = sheet.third {
        let mut third = analysis.third.unwrap_or(shown);
        note(ui, "z");
        ui.spacing_mut().slider_width = 110.0;
        let slider = Slider::new(&mut third, 0..=to).clamping(egui::SliderClamping::Never);
        if named(ui.add(slider), tr!("Third index")).changed() {
            analysis.third = Some(third.min(i64::MAX as u64));
            ui.request_repaint();
        }
    }
}

fn copy_menu(ui: &mut Ui, cx: &mut Cx, sheet: &Sheet) {
    let mut copy =
        |ui: &mut Ui, name: String, is_possible: bool, text: &dyn Fn() -> Option<String>| {
            if ui.add_enabled(is_possible, egui::Button::new(name)).clicked()
                && let Some(text) = text()
            {
                ui.copy_text(text);
                cx.out.say(Tone::Good, tr!("Copied."));
            }
        };
    let has_function = sheet.period().is_some() && sheet.table.has_values();
    for language in Language::ALL {
        let name = tr!("sg(n) in {language}", language = language.name());
        copy(ui, name, has_function, &|| sheet.function(language));
    }
    ui.separator();
    for language in Language::ALL {
        let name = tr!("The table in {language}", language = language.name());
        copy(ui, name, sheet.table.is_full(), &|| Some(sheet.source(language)));
    }
    if !has_function {
        note(ui, tr!("sg(n) needs Grundy values with a period."));
    }
}

pub fn progress(ui: &mut Ui, analysis: &mut RuleAnalysis) {
    let sheet = &mut analysis.sheet;
    match (sheet.state(), sheet.working_for()) {
        (_, Some(time)) if time < NOTICEABLE => ui.request_repaint_after(NOTICEABLE - time),
        (_, Some(_)) => {
            let table = sheet.fresh().map(|sheet| &sheet.table);
            let (filled, size) = table.map_or((0, 1), |table| (table.filled(), table.size()));
            ui.add(
                ProgressBar::new(filled as f32 / size as f32)
                    .desired_width(70.0)
                    .desired_height(6.0),
            );
            busy(
                ui,
                if filled < size {
                    tr!("{filled} so far", filled = grouped(filled))
                } else {
                    tr!("Looking for a pattern").into()
                },
            );
            if quiet_button(ui, icon::STOP, tr!("Stop")).clicked() {
                sheet.stop();
            }
        }
        (QueryState::Stopped | QueryState::Failed, _) => {
            chip(
                ui,
                Tone::Warn,
                if *sheet.state() == QueryState::Stopped {
                    tr!("Stopped")
                } else {
                    tr!("The work failed")
                },
            );
            if *sheet.state() == QueryState::Stopped
                && quiet_button(ui, icon::PLAY, tr!("Go on")).clicked()
            {
                sheet.renew();
            }
        }
        (QueryState::Refused(cause), _) if cause.is_unknown() => {
            chip(ui, Tone::Warn, tr!("The rest is unknown")).on_hover_text(cause.to_string());
        }
        (QueryState::Refused(_), _) if sheet.last().is_some() && sheet.is_stale() => {
            drop(chip(ui, Tone::Muted, tr!("The last good table")))
        }
        _ => {}
    }
}
