//! Why a cell is what it is: its options, their values, and the mex.

use egui::{Label, RichText, Sense, Ui, vec2};

use super::value;
use crate::base::query::QueryState;
use crate::base::words::{grouped, shortened, tr, trn};
use crate::games::rule::{Outcome, PositionValue, spelt};
use crate::ui::analysis::rule::{CellReasons, RuleAnalysis};
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{
    Paint, banner, busy, from_left, icon, icon_button, note, row_from_right, strong,
};

const MOST_ROWS: usize = 10;
const MOST_IN_A_ROW: usize = 6;
/// The values below the mex that are drawn before it.
const MOST_BELOW: u64 = 7;

pub enum ReasonsRequest {
    Close,
    Cell(Vec<u64>),
    PointAt(Vec<Vec<u64>>),
    ShowGame,
}

pub fn show(ui: &mut Ui, analysis: &RuleAnalysis, can_close: bool) -> Option<ReasonsRequest> {
    let top = analysis.sheet.last().map_or(1, |sheet| sheet.top);
    let followed = &analysis.reasons;
    let reasons = followed
        .last()
        .filter(|_| matches!(followed.state(), QueryState::Working | QueryState::Done));
    let card = banner(ui, Tone::Accent, |ui| {
        let mut asked = None;
        row_from_right(ui, |ui| {
            if can_close && icon_button(ui, icon::X, tr!("Close the reasons"), false).clicked() {
                asked = Some(ReasonsRequest::Close);
            }
            let Some(reasons) = reasons else { return };
            if icon_button(ui, icon::GRAPH, tr!("Show this cell's game"), false).clicked() {
                asked = Some(ReasonsRequest::ShowGame);
            }
            from_left(ui, |ui| {
                strong(ui, 16.0, title(reasons));
            });
        });
        match (reasons, followed.state()) {
            (Some(reasons), _) => {
                ui.add(Label::new(sentence(reasons)).wrap());
                if let PositionValue::Grundy(value @ 1..) = reasons.value {
                    mex(ui, value, top);
                }
                asked = options(ui, reasons, top).or(asked);
            }
            (None, QueryState::Refused(cause)) => {
                drop(note(ui, tr!("Its reasons are unknown: {cause}.", cause)))
            }
            (None, QueryState::Failed) => drop(note(ui, tr!("The work failed"))),
            (None, _) => drop(busy(ui, tr!("Going through its options…"))),
        }
        asked
    });
    card.inner
}

fn title(reasons: &CellReasons) -> String {
    let position = shortened(&spelt(&reasons.sum), 40);
    match reasons.value {
        PositionValue::Grundy(value) => {
            tr!("Why {position} has the value {value}", position, value)
        }
        PositionValue::Score(score) => tr!("Why {position} scores {score}", position, score),
        PositionValue::Outcome(Outcome::Win) => tr!("Why {position} is a win", position),
        PositionValue::Outcome(Outcome::Lose) => tr!("Why {position} is a loss", position),
        PositionValue::Outcome(Outcome::Draw) => tr!("Why {position} is a draw", position),
    }
}

fn sentence(reasons: &CellReasons) -> String {
    match (reasons.value, reasons.option_count) {
        (PositionValue::Score(_), _) => match reasons.options.first() {
            Some(best) => tr!(
                "The best move gains {gain} and leaves {position}, where the opponent scores {theirs}. Each option is listed by its gain less that score.",
                gain = best.gain,
                position = shortened(&spelt(&best.sum), 40),
                theirs = i128::from(best.gain) - i128::from(best.value.score().unwrap_or(0)),
            ),
            None => tr!("There is no move, so no more points are scored.").into(),
        },
        (PositionValue::Outcome(_), 0) if reasons.has_result => {
            tr!("There is no move, and the script's result says how it ends.").into()
        }
        (PositionValue::Outcome(Outcome::Draw), _) if reasons.has_result => {
            tr!("No move leads to a loss for the opponent, but one leads to a draw.").into()
        }
        (PositionValue::Outcome(Outcome::Win), 0) => {
            tr!("There is no move, and under misère play that wins.").into()
        }
        (_, 0) => tr!("There is no move, so the player to move loses.").into(),
        (PositionValue::Grundy(value), count) => trn!(
            count,
            "It has one option. The mex, the least value that no option has, is {value}.",
            "It has {count} options. The mex, the least value that no option has, is {value}.",
            value
        ),
        (PositionValue::Outcome(Outcome::Win), _) => {
            tr!("A move leads to a position that the opponent loses.").into()
        }
        (PositionValue::Outcome(Outcome::Lose), _) => {
            tr!("Every move leads to a position that the opponent wins.").into()
        }
        (PositionValue::Outcome(Outcome::Draw), _) => {
            tr!("No move leads to a loss for the opponent, but one keeps play going for ever.")
                .into()
        }
    }
}

/// The values that are reached, up to the gap.
fn mex(ui: &mut Ui, value: u64, top: u64) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let from = value.saturating_sub(MOST_BELOW);
        if from > 0 {
            note(ui, "…");
        }
        (from..value).for_each(|below| drop(value::badge(ui, PositionValue::Grundy(below), top)));
        let palette = Palette::of(ui);
        let text =
            ui.painter().layout_no_wrap(format!("mex {value}"), theme::bold(12.5), palette.accent);
        let (rect, _) = ui.allocate_exact_size(vec2(text.size().x + 14.0, 24.0), Sense::hover());
        ui.painter().ring(rect, 5, (1.5, palette.accent));
        ui.painter().galley(rect.center() - text.size() / 2.0, text, palette.accent);
    });
    ui.separator();
}

/// A row for each worth, with the options that have it.
fn options(ui: &mut Ui, reasons: &CellReasons, top: u64) -> Option<ReasonsRequest> {
    let (mut asked, mut listed) = (None, 0);
    ui.spacing_mut().item_spacing.y = 3.0;
    for alike in reasons.options.chunk_by(|a, b| a.value == b.value).take(MOST_ROWS) {
        ui.horizontal_top(|ui| {
            value::badge(ui, alike[0].value, top);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
                ui.spacing_mut().button_padding = vec2(6.0, 1.0);
                ui.spacing_mut().interact_size.y = 22.0;
                for option in alike.iter().take(MOST_IN_A_ROW) {
                    let mut text = shortened(&spelt(&option.sum), 30);
                    if option.gain != 0 {
                        text += &format!(" ({:+})", option.gain);
                    }
                    let text = RichText::new(text).font(theme::mono(12.0));
                    let sense =
                        if option.cells.is_empty() { Sense::hover() } else { Sense::click() };
                    let button = egui::Button::new(text)
                        .fill(Palette::of(ui).card)
                        .wrap_mode(egui::TextWrapMode::Extend);
                    let response = ui.add(button.sense(sense));
                    if response.clicked() {
                        asked = option.cells.last().cloned().map(ReasonsRequest::Cell);
                    } else if response.hovered() {
                        asked = Some(ReasonsRequest::PointAt(option.cells.clone()));
                    }
                    listed += 1;
                }
            });
        });
    }
    if listed < reasons.option_count {
        note(ui, tr!("and {more} more", more = grouped(reasons.option_count - listed)));
    }
    if reasons.value.grundy().is_some() && reasons.options.iter().any(|option| option.sum.len() > 1)
    {
        note(ui, tr!("A sum's value is the XOR of its parts' values."));
    }
    asked
}
