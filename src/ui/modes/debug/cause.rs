//! The leads on a failure, its likely cause, and the moves that this adds or loses.

use egui::{Button, Ui};

use super::overlay::Overlay;
use super::{DebugRequest, problem};
use crate::base::words::{grouped, heading, shortened, tr};
use crate::games::Case;
use crate::games::stones::Board;
use crate::oracle::RiggingOracle;
use crate::piles::Rigging;
use crate::stress::{Diagnosis, Difference, Hint, JudgedProblem, Leads, Route};
use crate::ui::cx::Cx;
use crate::ui::games::piles::PileMark;
use crate::ui::theme::{Palette, Tone};
use crate::ui::widgets::{self, Ink, icon};

const MOST_LISTED: usize = 12;

pub fn leads(ui: &mut Ui, leads: &Leads, overlay: &mut Overlay) {
    let is_offer = |hint: &&Hint| matches!(hint, Hint::TrueAnswer | Hint::Framing(_));
    for hint in leads.hints.iter().filter(is_offer) {
        widgets::banner(ui, Tone::Accent, |ui| {
            ui.label(hint.to_string());
            let (name, asked) = match hint {
                Hint::Framing(other) => {
                    problem::points(ui, Some(other), &[]);
                    (tr!("Use that framing and run again"), DebugRequest::Adopt(other.clone()))
                }
                _ => (tr!("Accept either and go on"), DebugRequest::AcceptEither),
            };
            if widgets::quiet_button(ui, icon::PLAY, name).clicked() {
                overlay.asked = Some(asked);
            }
        });
    }
    for (title, remarks) in [
        (tr!("The sanitizers caught"), &leads.sanitizer_report.caught),
        (tr!("The compiler warns"), &leads.sanitizer_report.warnings),
    ] {
        if !remarks.is_empty() {
            widgets::section(ui, title);
            for remark in remarks {
                let text = Ink::mono(12.0, Palette::of(ui).text).rich(remark.to_string());
                let size = egui::vec2(ui.available_width(), 0.0);
                let button = ui.add(Button::new(text).right_text("").wrap().min_size(size));
                let button = widgets::named(button, &remark.to_string());
                if button.on_hover_text(tr!("Go to this line")).clicked() {
                    overlay.clicked_line = Some(remark.line);
                }
            }
            overlay.remarks.extend_from_slice(remarks);
        }
    }
    let hints: Vec<&Hint> = leads.hints.iter().filter(|hint| !is_offer(hint)).collect();
    if let Some(found) =
        leads.telling_diagnosis().filter(|found| hints.is_empty() || found.mistake().is_some())
    {
        diagnosis(ui, found);
    }
    if !hints.is_empty() {
        widgets::section(ui, tr!("Where to look"));
        widgets::card(ui, |ui| hints.iter().for_each(|hint| drop(ui.label(hint.to_string()))));
    }
}

fn diagnosis(ui: &mut Ui, diagnosis: &Diagnosis) {
    widgets::section(ui, tr!("Likely cause"));
    widgets::card(ui, |ui| {
        if let Some(mistake) = diagnosis.mistake() {
            ui.horizontal_top(|ui| {
                ui.label(Ink::regular(17.0, Palette::of(ui).warn).rich(icon::LIGHTBULB));
                ui.vertical(|ui| widgets::strong(ui, 15.0, heading(mistake.name())));
            });
            ui.label(mistake.advice());
            widgets::note(ui, diagnosis.evidence());
        } else {
            ui.label(diagnosis.evidence());
            widgets::note(
                ui,
                tr!(
                    "Explain mode works this input through step by step, to compare with your program."
                ),
            );
        }
    });
}

/// The right additions, if `case` is of piles and has any.
pub fn cheapest(problem: &JudgedProblem, case: &Case) -> Option<Rigging> {
    let Case::Piles(piles) = case else { return None };
    RiggingOracle(problem.setup.piles.rule())
        .rigging(piles)
        .ok()
        .filter(|_| problem.rule().is_none())
}

/// Shows how the program's answer differs on `case`, which is the one in the editor.
/// `chosen` is the place of the listed move that the board shows.
pub fn difference(
    ui: &mut Ui,
    cx: &mut Cx,
    (case, cheapest): (&Case, Option<&Rigging>),
    difference: Option<&Difference>,
    chosen: &mut usize,
    overlay: &mut Overlay,
) {
    match (case, difference) {
        (Case::Stones(_), Some(Difference::Moves { added, lost })) => {
            moves(ui, cx, added, lost, chosen, overlay);
        }
        (Case::Piles(piles), _) => {
            let Some(best) = cheapest else { return };
            overlay.grow(piles, best.additions.iter().copied());
            if let Some(Difference::Additions(own)) = difference {
                let differs =
                    own.iter().enumerate().filter(|&(pile, &own)| own != best.added_to(pile));
                let mark = |(pile, own)| PileMark {
                    pile,
                    tone: Tone::Bad,
                    text: tr!("it adds {stones}", stones = grouped(own)),
                };
                overlay.pile_marks = differs.take(100).map(mark).collect();
            }
            if best.total > 0 {
                widgets::note(ui, tr!("The piles show the cheapest stones to add."));
            }
        }
        _ => {}
    }
}

fn moves(
    ui: &mut Ui,
    cx: &mut Cx,
    added: &[(Route, u64)],
    lost: &[(Route, u64)],
    chosen: &mut usize,
    overlay: &mut Overlay,
) {
    let board = cx.scenario.board();
    let sides = [
        (added, tr!("Moves that it adds"), Tone::Bad),
        (lost, tr!("Moves that it loses"), Tone::Good),
    ];
    let (mut place, mut shown) = (0, None);
    for (routes, title, tone) in sides.into_iter().filter(|side| !side.0.is_empty()) {
        widgets::section(ui, title);
        ui.horizontal_wrapped(|ui| {
            for (route, times) in routes.iter().take(MOST_LISTED) {
                let steps = in_words(board, route);
                let steps = if *times > 1 {
                    tr!("{steps}, {times} times", steps, times = grouped(times))
                } else {
                    steps
                };
                let button = ui.add(Button::new(&steps).selected(place == *chosen));
                if button.clicked() {
                    *chosen = place;
                }
                if button.hovered() || button.has_focus() || (place == *chosen && shown.is_none()) {
                    let caption = if tone == Tone::Bad {
                        tr!("extra move: {steps}", steps)
                    } else {
                        tr!("missed move: {steps}", steps)
                    };
                    shown = Some((route, tone, caption));
                }
                place += 1;
            }
            if routes.len() > MOST_LISTED {
                widgets::note(
                    ui,
                    tr!("and {more} more", more = grouped(routes.len() - MOST_LISTED)),
                );
            }
        });
    }
    match shown {
        Some((route, tone, caption)) => overlay.route(board, route, tone, &caption),
        None => *chosen = 0,
    }
}

fn in_words(board: &Board, route: &Route) -> String {
    let label = |node| shortened(board.label(node), 12);
    let steps = route.iter().map(|&(from, to)| format!("{} → {}", label(from), label(to)));
    steps.reduce(|steps, step| tr!("{steps} with {step}", steps, step)).unwrap_or_default()
}
