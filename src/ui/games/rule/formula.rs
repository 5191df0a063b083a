//! The formula's card: what was found, how far it was checked, and what can be done with it.

use egui::{Frame, Label, Margin, RichText, Ui};

use super::table::NOTICEABLE;
use crate::base::query::QueryState;
use crate::base::words::{msg, sentence, tr};
use crate::closed_form::with_guess;
use crate::games::rule::{Indexing, Rule};
use crate::scenario::Edit;
use crate::ui::analysis::closed_form::{FormulaAnalysis, ShownFormula};
use crate::ui::analysis::rule::RuleAnalysis;
use crate::ui::cx::Cx;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{
    banner, busy, card, chip, described, headline, icon, named, note, quiet_button,
};

/// Gives whether the user asked to look at the losing positions.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    analysis: &RuleAnalysis,
    formulas: &mut FormulaAnalysis,
) -> bool {
    let query = &formulas.formula;
    // Beside a proven period, only a formula that says it more briefly is worth a card.
    let report = analysis.sheet.last().and_then(|sheet| sheet.report.as_ref());
    let is_brief = matches!(query.last(), Some(Some(formula)) if !formula.is_period);
    if report.is_some_and(|report| report.proven) && formulas.is_of_table() && !is_brief {
        return false;
    }
    let time = query.working_for();
    if let Some(time) = time.filter(|&time| time < NOTICEABLE) {
        ui.request_repaint_after(NOTICEABLE - time);
    }
    // The last answer stays as it is for a moment, so that typing does not flicker.
    let is_outdated = query.is_stale() && time.is_none_or(|time| time >= NOTICEABLE);
    if let Some(Some(formula)) = query.last() {
        ui.add_enabled_ui(!is_outdated, |ui| found(ui, cx, formula, analysis));
        return false;
    }
    let is_searching = is_outdated || query.last().is_none();
    if is_searching && *query.state() == QueryState::Idle {
        return false;
    }
    let mut is_asked = false;
    banner(ui, Tone::Muted, |ui| {
        if is_searching && *formulas.formula.state() != QueryState::Failed {
            busy(ui, tr!("Looking for a formula"));
            return;
        }
        headline(ui, tr!("No formula found"));
        note(
            ui,
            tr!("The losing positions may show one: in binary, factored, or by their differences."),
        );
        ui.horizontal_wrapped(|ui| {
            is_asked = quiet_button(ui, icon::LIST_BULLETS, tr!("List them")).clicked();
            if !formulas.is_thorough()
                && quiet_button(ui, icon::MAGNIFYING_GLASS, tr!("Search longer")).clicked()
            {
                formulas.search_longer();
                ui.request_repaint();
            }
        });
    });
    is_asked
}

fn found(ui: &mut Ui, cx: &mut Cx, formula: &ShownFormula, analysis: &RuleAnalysis) {
    let palette = Palette::of(ui);
    card(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            headline(ui, if formula.gives_values { tr!("Formula") } else { tr!("Who wins") });
            chip(ui, Tone::Warn, tr!("not proven"));
        });
        let well = Frame::new().fill(palette.canvas).corner_radius(8);
        well.inner_margin(Margin::symmetric(10, 8)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 8.0;
            for line in &formula.written.lines {
                let text = RichText::new(kept_together(line)).font(theme::mono(13.0));
                let label = ui.add(Label::new(text.color(palette.text)).wrap().selectable(false));
                described(&label, || line);
            }
        });
        for meaning in &formula.written.legend {
            note(ui, meaning);
        }
        note(ui, sentence(tr!("seen {reach}", reach = formula.reach)));
        ui.horizontal_wrapped(|ui| {
            use_as_guess(ui, cx, formula, analysis);
            let title = format!("{}  {}", icon::COPY, tr!("Copy"));
            let menu = ui.menu_button(title, |ui| copy_menu(ui, cx, formula));
            named(menu.response, tr!("Copy the formula"));
        });
    });
}

/// So that a line breaks between words, or at a comparison, and not inside a short term.
fn kept_together(line: &str) -> String {
    let words: Vec<&str> = line.split(' ').collect();
    let is_sign = |word: &str| ["+", "−", "·", "/", "mod", "xor", "&", "|"].contains(&word);
    let mut text = words[0].to_owned();
    for pair in words.windows(2) {
        let is_argument =
            pair[0].ends_with(',') && text.matches('(').count() > text.matches(')').count();
        let is_tight = is_argument || is_sign(pair[0]) || is_sign(pair[1]);
        text.extend([if is_tight { "\u{a0}" } else { " " }, pair[1]]);
    }
    text
}

/// Only a script has a guess, and only for as many indices as its table has.
fn use_as_guess(ui: &mut Ui, cx: &mut Cx, formula: &ShownFormula, analysis: &RuleAnalysis) {
    let own = analysis.sheet.last().map(|sheet| Indexing::Indices(sheet.index_count()));
    let fits = formula.indexing == Indexing::List || own == Some(formula.indexing);
    let Some(script) = analysis.rule.as_ref().and_then(Rule::script).filter(|_| fits) else {
        return;
    };
    let is_in_use = formula.guess.last().is_some_and(|guess| script.contains(&guess.source));
    let button = |ui: &mut Ui| quiet_button(ui, icon::ARROW_BEND_UP_LEFT, tr!("Use as guess"));
    if ui.add_enabled(!is_in_use, button).clicked() {
        let text = with_guess(script, &formula.guess);
        cx.out.edit(
            msg!("using the formula"),
            Edit::setup(cx.scenario, |setup| setup.rule.text = text),
        );
    }
}

fn copy_menu(ui: &mut Ui, cx: &mut Cx, formula: &ShownFormula) {
    let sources = formula.sources.iter();
    let sources = sources
        .map(|(dialect, source)| (tr!("guess in {language}", language = dialect.name()), source));
    for (name, text) in
        [(tr!("The formula as text").into(), &formula.text)].into_iter().chain(sources)
    {
        if ui.button(name).clicked() {
            ui.copy_text(text.clone());
            cx.out.say(Tone::Good, tr!("Copied."));
        }
    }
}
