//! Who wins, how that is known, and whether the formula agrees.

use egui::{Color32, Key, Label, RichText, Sense, Sides, Ui};

use crate::base::budget::Stopped;
use crate::base::words::{grouped, tr, trn};
use crate::stones::Count;
use crate::ui::analysis::stones::StonesAnalysis;
use crate::ui::cx::{Cx, Request};
use crate::ui::keys;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, Ink, icon};

pub fn winner(first_wins: bool) -> (Tone, &'static str) {
    if first_wins {
        (Tone::Good, tr!("First player wins"))
    } else {
        (Tone::Accent, tr!("Second player wins"))
    }
}

/// The exact winner, or that they are not known.
pub fn title(answers: &StonesAnalysis) -> (Tone, &'static str) {
    let unsettled = if answers.is_working() { tr!("Who wins?") } else { tr!("Winner unknown") };
    answers.exact.first_wins.map_or((Tone::Warn, unsettled), winner)
}

pub fn how_known(answers: &StonesAnalysis) -> (Tone, &'static str) {
    match (answers.exact.proof, &answers.exact.count) {
        (Some(_), _) => (Tone::Good, tr!("Proven")),
        (None, Some(_)) => (Tone::Good, tr!("Searched")),
        _ if answers.is_working() => (Tone::Warn, tr!("Still searching")),
        _ if answers.exact.first_wins.is_some() => (Tone::Warn, tr!("Partly searched")),
        _ => (Tone::Warn, tr!("Unknown")),
    }
}

/// Whether the formula's count is known to be wrong.
fn formula_is_wrong(answers: &StonesAnalysis) -> bool {
    let exact = &answers.exact;
    exact.first_wins == Some(answers.total.is_zero())
        || matches!(&answers.formula_count, Some(Ok(formula))
            if exact.count.as_ref().map_or(exact.at_least > *formula, |count| count != formula))
}

/// Whether the formula's count is known to be right.
fn formula_agrees(answers: &StonesAnalysis) -> bool {
    let count = answers.formula_count.as_ref().and_then(|count| count.as_ref().ok());
    answers.exact.proof.is_some() || (count.is_some() && count == answers.exact.count.as_ref())
}

/// Gives whether the user asked why: why the formula is wrong, or in misère play why the marks are so.
pub fn show(ui: &mut Ui, cx: &mut Cx, offers_why: bool) -> bool {
    let (answers, is_misere) = (cx.stones, cx.scenario.rules().misere);
    let (exact, (tone, title)) = (&answers.exact, title(answers));
    let detail = format!("{} · {}", how_known(answers).1, counts(answers, is_misere));
    widgets::pin_verdict(ui, tone, title, &detail);
    widgets::banner(ui, tone, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let (tone, how) = how_known(answers);
        let sides = Sides::new().shrink_left().wrap().height(24.0);
        sides.show(ui, |ui| widgets::headline(ui, title), |ui| widgets::chip(ui, tone, how));
        if cx.scenario.board().stones().is_empty() {
            widgets::note(
                ui,
                tr!("There are no stones. Point at a node and click its + to drop one."),
            );
        } else {
            let shown = ui.scope(|ui| match is_misere || formula_agrees(answers) {
                true => one_answer(ui, answers, is_misere),
                false => two_answers(ui, answers),
            });
            let (rect, id) = (shown.response.rect, ui.id().with("counts"));
            widgets::region(ui, rect, id, Sense::hover(), || counts(answers, is_misere));
        }
        progress(ui, cx);
    });
    let text = match exact.first_wins {
        _ if is_misere => tr!("W and L mark who wins with a lone stone"),
        _ if !formula_is_wrong(answers) => return false,
        Some(first) if first == answers.total.is_zero() => tr!("The formula's winner is wrong"),
        _ => tr!("The formula miscounts here"),
    };
    let (tone, sign) =
        if is_misere { (Tone::Accent, icon::INFO) } else { (Tone::Formula, icon::NOT_EQUALS) };
    let asked = widgets::banner(ui, tone, |ui| {
        let text = RichText::new(format!("{sign}  {text}")).font(theme::bold(13.5));
        let text = text.color(Palette::of(ui).tone(tone));
        let why =
            |ui: &mut Ui| offers_why && widgets::primary_button(ui, "", tr!("Why?")).clicked();
        Sides::new().shrink_left().wrap().height(24.0).show(ui, |ui| ui.label(text), why).1
    });
    asked.inner || (offers_why && keys::pressed(ui, Key::Y))
}

/// Where the formula has nothing else to say.
fn one_answer(ui: &mut Ui, answers: &StonesAnalysis, is_misere: bool) {
    count_label(ui, truth(answers), Palette::of(ui).text);
    widgets::note(
        ui,
        match answers.exact.proof {
            Some(proof) => tr!("The published formula is proven here, as {proof}.", proof),
            None if is_misere => tr!("Misère play has no formula.").into(),
            None => tr!("The published formula agrees.").into(),
        },
    );
}

fn two_answers(ui: &mut Ui, answers: &StonesAnalysis) {
    let palette = Palette::of(ui);
    let says = answers.formula_count.as_ref().and_then(|count| count.as_ref().ok()).map(moves);
    let tiles = [
        (tr!("Exact answer"), palette.text, truth(answers)),
        (tr!("Published formula"), palette.formula, says),
    ];
    widgets::columns(ui, 0.0, tiles, |ui, (name, colour, count)| {
        ui.spacing_mut().item_spacing.y = 1.0;
        // A line that only just fits is rounded up, and would widen the whole panel.
        ui.set_max_width(ui.available_width() - 2.0);
        ui.label(Ink::regular(12.0, colour).rich(name));
        count_label(ui, count, colour);
    });
    if answers.exact.first_wins.is_none() {
        widgets::note(ui, formula_s_winner(answers));
    }
}

fn count_label(ui: &mut Ui, count: Option<String>, colour: Color32) {
    let count = count.unwrap_or_else(|| tr!("Not known yet").into());
    ui.add(Label::new(Ink::bold(15.0, colour).rich(count)).wrap().selectable(true));
}

fn moves(count: &Count) -> String {
    if *count == Count::ZERO {
        tr!("No winning move").to_owned()
    } else {
        trn!(count, "{count} winning move", "{count} winning moves")
    }
}

/// What is known of the exact count.
fn truth(answers: &StonesAnalysis) -> Option<String> {
    let least = &answers.exact.at_least;
    let least = (*least > Count::ZERO)
        .then(|| trn!(least, "At least {count} winning move", "At least {count} winning moves"));
    answers.exact.count.as_ref().map(moves).or(least)
}

fn formula_s_winner(answers: &StonesAnalysis) -> &'static str {
    match answers.total.is_zero() {
        true => tr!("The formula says that the second player wins. It may be wrong."),
        false => tr!("The formula says that the first player wins. It may be wrong."),
    }
}

/// Under the formula's own answer: the truth, unless the formula is known to be right.
pub fn caveat(ui: &mut Ui, cx: &Cx) {
    let (answers, is_misere) = (cx.stones, cx.scenario.rules().misere);
    let exact = &answers.exact;
    let (is_wrong, counts) = (is_misere || formula_is_wrong(answers), counts(answers, is_misere));
    let text = match exact.first_wins {
        Some(true) if is_wrong => tr!("In truth: first player wins. {counts}.", counts),
        Some(false) if is_wrong => tr!("In truth: second player wins. {counts}.", counts),
        _ if exact.proof.is_some() || exact.count.is_some() => return,
        _ => tr!("The formula is not proven on this board, so it may be wrong.").to_owned(),
    };
    widgets::banner(ui, Tone::Formula, |ui| ui.label(text));
}

/// The exact count and the formula's, in one sentence that never confuses them.
pub fn counts(answers: &StonesAnalysis, is_misere: bool) -> String {
    let truth = truth(answers)
        .unwrap_or_else(|| tr!("The number of winning moves is not known yet").to_owned());
    match &answers.formula_count {
        _ if is_misere => tr!("{truth}; misère play has no formula", truth),
        Some(Ok(formula)) if answers.exact.count.as_ref() == Some(formula) => {
            tr!("{truth}; the formula agrees", truth)
        }
        Some(Ok(formula)) => {
            tr!("{truth}; the formula says {formula}", truth, formula = grouped(formula))
        }
        _ => tr!("{truth}; the formula's count is not known", truth),
    }
}

/// Work in progress, or why it stopped and an offer to go on.
fn progress(ui: &mut Ui, cx: &mut Cx) {
    let answers = cx.stones;
    let with_settled = |state: &str| match answers.settled() {
        0 => state.to_owned(),
        settled => trn!(
            settled,
            "{state}: {count} position settled",
            "{state}: {count} positions settled",
            state
        ),
    };
    let stopped = answers.exact.stopped.or(answers.formula_count.clone().and_then(Result::err));
    let sides = Sides::new().shrink_left().wrap().height(26.0);
    let is_keyed = keys::shifted(ui, Key::Y);
    if answers.is_working() {
        let stop = |ui: &mut Ui| widgets::quiet_button(ui, "", tr!("Stop")).clicked();
        if sides.show(ui, |ui| widgets::busy(ui, with_settled(tr!("Working"))), stop).1 || is_keyed
        {
            cx.out.ask(Request::StopSearch);
        }
        return;
    }
    let text = with_settled(match stopped {
        _ if answers.has_failed => tr!("Failed, through a fault in nimscope"),
        Some(Stopped::Time) => tr!("Out of time"),
        Some(Stopped::Memory) => tr!("Out of memory"),
        Some(Stopped::Cancelled) => tr!("Stopped"),
        None => return,
    });
    let can_go_on = !(stopped == Some(Stopped::Memory) && answers.has_had_all_memory);
    let go_on = |ui: &mut Ui| {
        can_go_on
            && widgets::quiet_button(ui, "", tr!("Go on"))
                .on_hover_text(tr!("With no limit of time, and 1 GiB (Shift+Y)"))
                .clicked()
    };
    if sides.show(ui, |ui| widgets::note(ui, text), go_on).1 || (can_go_on && is_keyed) {
        cx.out.ask(Request::SearchOn);
    }
}
