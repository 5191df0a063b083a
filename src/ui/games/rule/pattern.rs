//! What can be said of a table as a whole: its period and how that is known, its losses, the guess.

use egui::{Label, RichText, Ui};

use super::table::TableView;
use super::value;
use crate::base::words::{grouped, tr, trn};
use crate::closed_form::reach;
use crate::games::rule::heap::{Evidence, Pattern};
use crate::games::rule::{Miss, PatternReport, Sheet};
use crate::ui::analysis::rule::RuleAnalysis;
use crate::ui::theme::{self, Tone};
use crate::ui::widgets::{
    banner, chip, headline, icon, icon_button, note, quiet_button, section, strong,
};

/// A proven period, which goes before all that is only seen.
pub fn proven(ui: &mut Ui, analysis: &RuleAnalysis, view: &mut TableView) {
    if let Some(sheet) = analysis.sheet.last().filter(|sheet| is_proven(sheet)) {
        ui.add_enabled_ui(is_current(analysis), |ui| period(ui, sheet, view));
    }
}

fn is_proven(sheet: &Sheet) -> bool {
    sheet.report.as_ref().is_some_and(|report| report.proven)
}

fn is_current(analysis: &RuleAnalysis) -> bool {
    !analysis.sheet.is_stale() || analysis.sheet.is_working()
}

/// With a formula on show, the lack of a period is not worth a card.
pub fn show(ui: &mut Ui, analysis: &RuleAnalysis, has_formula: bool, view: &mut TableView) {
    let Some(sheet) = analysis.sheet.last() else { return };
    ui.add_enabled_ui(is_current(analysis), |ui| {
        if let Some(report) = sheet.report.as_ref().filter(|_| sheet.has_guess) {
            let miss = report.guess_fails_at.as_ref();
            if guess(ui, miss, &reach(&report.extent), tr!("Show why")) {
                view.selected = miss.map(|miss| miss.index.to_vec());
            }
        }
        if sheet.indices == 1 && !is_proven(sheet) && (sheet.period().is_some() || !has_formula) {
            period(ui, sheet, view);
        }
        losing(ui, sheet, view);
    });
}

/// The period of a pasted table, if it has one.
pub fn of_values(ui: &mut Ui, report: &PatternReport) {
    if let Some(pattern) = report.pattern {
        period_card(ui, report, pattern, |_| ());
    }
}

fn period(ui: &mut Ui, sheet: &Sheet, view: &mut TableView) {
    let Some(report) = &sheet.report else {
        banner(ui, Tone::Muted, |ui| {
            headline(ui, tr!("No pattern yet"));
            note(ui, tr!("It is looked for once the table is full."));
        });
        return;
    };
    let last = grouped(report.checked_to);
    let Some(pattern) = report.pattern else {
        banner(ui, Tone::Muted, |ui| {
            headline(ui, tr!("No period seen"));
            note(ui, tr!("None shows up to {last}. A longer table may have one.", last));
        });
        return;
    };
    period_card(ui, report, pattern, |ui| {
        let last_early = sheet.table.size().min(pattern.preperiod as usize).checked_sub(1);
        if last_early.is_some_and(|cell| sheet.is_exception(cell)) {
            note(ui, tr!("A red dot marks an early value that breaks the pattern."));
        }
        let period = pattern.period as usize;
        if view.fold.is_some_and(|fold| fold % period != 0)
            && quiet_button(ui, "", tr!("Fold at the period")).clicked()
        {
            view.fold = Some(period);
        }
    });
}

fn period_card(ui: &mut Ui, report: &PatternReport, pattern: Pattern, more: impl FnOnce(&mut Ui)) {
    let tone = if report.proven { Tone::Good } else { Tone::Warn };
    let last = grouped(report.checked_to);
    banner(ui, tone, |ui| {
        ui.horizontal_wrapped(|ui| {
            headline(ui, tr!("Period {period}", period = grouped(pattern.period)));
            chip(
                ui,
                tone,
                if report.proven { tr!("proven").into() } else { tr!("seen up to {last}", last) },
            );
        });
        let equation = report.equation().unwrap_or_default();
        ui.add(Label::new(RichText::new(equation).font(theme::mono(12.5))).wrap());
        let (preperiod, saltus) = (grouped(pattern.preperiod), grouped(pattern.saltus));
        note(ui, tr!("Preperiod {preperiod}, saltus {saltus}.", preperiod, saltus));
        note(ui, evidence(pattern));
        more(ui);
    });
}

fn evidence(pattern: Pattern) -> String {
    let last = grouped(pattern.checked_to().unwrap_or(0));
    match pattern.evidence {
        Evidence::GuySmith { .. } => {
            tr!("It holds up to {last}, and so for ever, by Guy and Smith's test.", last)
        }
        Evidence::Window { .. } => tr!(
            "By {last} a run of values as long as the largest step has repeated, so all later ones repeat.",
            last
        ),
        Evidence::Theorem => tr!("This game's values are a known theorem.").into(),
        Evidence::Seen { .. } => tr!("That is no proof: a pattern can break later.").into(),
    }
}

/// Whether a guess holds, as far as `reach`. Gives whether the `link` to its miss was clicked.
pub fn guess(ui: &mut Ui, miss: Option<&Miss>, reach: &str, link: &str) -> bool {
    let Some(miss) = miss else {
        banner(ui, Tone::Good, |ui| {
            strong(ui, 14.5, tr!("Your guess fits"));
            note(ui, tr!("It is right {reach}. That is seen, not proven.", reach));
        });
        return false;
    };
    let shown = banner(ui, Tone::Bad, |ui| {
        let index = value::index_name(&miss.index);
        strong(ui, 14.5, tr!("Your guess first fails at {index}", index));
        let row = ui.horizontal_wrapped(|ui| {
            let (guess, value) = (miss.guess, miss.value.brief());
            note(ui, tr!("It says {guess}, and the table {value}.", guess, value));
            ui.link(RichText::new(link).size(12.5)).clicked()
        });
        row.inner
    });
    shown.inner
}

fn losing(ui: &mut Ui, sheet: &Sheet, view: &mut TableView) {
    let name = |&cell: &usize| value::index_name(&sheet.table.index(cell));
    let (count, last) = (sheet.losing_count, grouped(sheet.to));
    let heading = match sheet.table.is_full() {
        true => trn!(
            count,
            "{count} losing position up to {last}",
            "{count} losing positions up to {last}",
            last
        ),
        false => trn!(count, "{count} losing position so far", "{count} losing positions so far"),
    };
    section(ui, &heading);
    let most = [36, 16, 9][sheet.index_count() - 1];
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        ui.spacing_mut().button_padding = egui::vec2(6.0, 1.0);
        ui.spacing_mut().interact_size = egui::vec2(24.0, 20.0);
        for cell in sheet.losing.iter().take(most) {
            if ui
                .add(
                    egui::Button::new(RichText::new(name(cell)).font(theme::mono(12.0)))
                        .wrap_mode(egui::TextWrapMode::Extend),
                )
                .clicked()
            {
                view.select(&sheet.table.index(*cell));
            }
        }
        if count > most {
            note(ui, tr!("and {more} more", more = grouped(count - most)));
        }
        if count > 1
            && count == sheet.losing.len()
            && icon_button(ui, icon::COPY, tr!("Copy the losing positions"), false).clicked()
        {
            ui.copy_text(sheet.losing.iter().map(name).collect::<Vec<_>>().join(", "));
        }
    });
}
