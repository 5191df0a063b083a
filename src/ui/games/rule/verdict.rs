//! What is known of the scenario's case under a rule, and how it is known.

use egui::{Label, RichText, ScrollArea, Ui};

use super::table::NOTICEABLE;
use crate::base::query::{Query, QueryState};
use crate::base::words::{sentence, tr};
use crate::games::rule::{Evaluation, Method, Outcome};
use crate::oracle::{self, NoAnswer, Reply};
use crate::scenario::Setup;
use crate::stress::{Against, JudgedProblem};
use crate::ui::theme::{self, Tone};
use crate::ui::widgets::{
    banner, busy, card, chip, icon, named, note, pin_verdict, quiet_button, strong,
};

/// The most bytes of a script's answer that are laid out.
const MOST_SHOWN: usize = 4_000;

pub fn tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Win => Tone::Good,
        Outcome::Lose => Tone::Accent,
        Outcome::Draw => Tone::Warn,
    }
}

pub fn winner(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => tr!("First player wins"),
        Outcome::Lose => tr!("Second player wins"),
        Outcome::Draw => tr!("A draw"),
    }
}

/// The answer to show: the last one stays while the next takes no time to notice.
pub fn answered<'q, T, Key>(ui: &Ui, query: &'q Query<T, Key, NoAnswer>) -> Option<&'q T> {
    let waited = query.working_for().filter(|&time| time < NOTICEABLE);
    waited.inspect(|&time| ui.request_repaint_after(NOTICEABLE - time));
    query.last().filter(|_| *query.state() == QueryState::Done || waited.is_some())
}

/// Why `query` has no answer. Gives whether the user asks to search on.
pub fn unanswered<T, Key>(ui: &mut Ui, query: &mut Query<T, Key, NoAnswer>) -> bool {
    let state = query.state().clone();
    let tone = if state == QueryState::Working { Tone::Muted } else { Tone::Warn };
    let shown = banner(ui, tone, |ui| {
        match state {
            QueryState::Idle | QueryState::Working | QueryState::Done => {
                busy(ui, tr!("Working out who wins…"));
                if quiet_button(ui, icon::STOP, tr!("Stop the search")).clicked() {
                    query.stop();
                }
            }
            QueryState::Failed => _ = note(ui, tr!("The work failed")),
            QueryState::Refused(NoAnswer::Unknown(_)) | QueryState::Stopped => {
                strong(ui, 14.5, tr!("Who wins is unknown"));
                if let QueryState::Refused(cause) = state {
                    note(ui, sentence(cause));
                }
                return quiet_button(ui, icon::PLAY, tr!("Search on")).clicked();
            }
            QueryState::Refused(cause) => _ = note(ui, tr!("No verdict: {cause}", cause)),
        }
        false
    });
    if shown.inner {
        query.renew();
    }
    shown.inner
}

fn how_known(tone: Tone, method: Method) -> (Tone, &'static str) {
    match method {
        Method::Values | Method::Period | Method::Bouton => (tone, tr!("proven")),
        Method::Search | Method::Retrograde | Method::Smith | Method::Minimax => {
            (tone, tr!("searched"))
        }
        Method::TrustedGuess => (Tone::Warn, tr!("guessed")),
    }
}

fn method_chip(ui: &mut Ui, tone: Tone, method: Method) {
    let (tone, how) = how_known(tone, method);
    chip(ui, tone, how);
}

fn rests_on_guess() -> &'static str {
    tr!("This rests on the script's guess, which held wherever it was searched.")
}

pub fn evaluation(ui: &mut Ui, evaluation: Evaluation) {
    let (outcome, (_, how)) = (evaluation.outcome, how_known(Tone::Muted, evaluation.method));
    pin_verdict(ui, tone(outcome), winner(outcome), how);
    ui.horizontal_wrapped(|ui| {
        strong(ui, 16.0, winner(evaluation.outcome));
        method_chip(ui, tone(evaluation.outcome), evaluation.method);
    });
    let total = evaluation.total.unwrap_or(0);
    note(
        ui,
        match evaluation.method {
            Method::Values => tr!("The XOR of the parts' Grundy values is {total}.", total),
            Method::Period => tr!(
                "The XOR of the parts' Grundy values, from the proven pattern, is {total}.",
                total
            ),
            Method::Bouton => tr!(
                "By Bouton's theorem, misère Nim has plain Nim's winner while some heap is above 1, and otherwise the other one."
            )
            .into(),
            Method::Search => tr!(
                "Misère play of the whole sum was searched: its parts' own fates do not decide it."
            )
            .into(),
            Method::Smith => tr!("Play can cycle, so this comes from the parts' generalised Grundy values.").into(),
            Method::Minimax => match evaluation.score {
                Some(score) => tr!("With best play, the first player's points less the second's come to {score}.", score),
                None => tr!("Every line of play was searched to its result.").into(),
            },
            Method::TrustedGuess => rests_on_guess().into(),
            Method::Retrograde => {
                tr!("Play can cycle, so this was worked backwards from the ends.").into()
            }
        },
    );
}

/// What a right program prints for the case.
pub fn reply(ui: &mut Ui, reply: &Reply, setup: &Setup) {
    let text = JudgedProblem::new(setup, Against::Exact).spell(&reply.answer);
    card(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            strong(ui, 14.5, tr!("The script's answer"));
            if let oracle::Method::Rule(method) = reply.method {
                method_chip(ui, Tone::Accent, method);
            }
        });
        let (head, rest) = text.split_at(text.floor_char_boundary(MOST_SHOWN));
        let size = if text.len() < 24 && !text.contains('\n') { 20.0 } else { 13.0 };
        let shown = RichText::new([head, if rest.is_empty() { "" } else { "…" }].concat());
        let area = ScrollArea::vertical().id_salt("script's answer").max_height(140.0);
        area.min_scrolled_height(140.0).auto_shrink([false, true]).show(ui, |ui| {
            let label = Label::new(shown.font(theme::mono(size))).wrap().selectable(true);
            named(ui.add(label), tr!("Answer:"));
        });
        match reply.method {
            _ if text.is_empty() => _ = note(ui, tr!("It prints nothing for this case.")),
            method if method.is_guess() => _ = note(ui, rests_on_guess()),
            oracle::Method::Script => {
                note(
                    ui,
                    tr!("The script worked this out by itself: the solver was asked nothing."),
                );
            }
            _ => {}
        }
    });
}
