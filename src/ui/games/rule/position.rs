//! The position that is played under the rule: its heaps, who wins, and the winning moves.

use egui::{DragValue, Label, Rect, RichText, Sense, Stroke, Ui, vec2};

use super::table::NOTICEABLE;
use super::value;
use crate::base::change::Patch;
use crate::base::query::QueryState;
use crate::base::words::{grouped, msg, shortened, tr, trn};
use crate::games::rule::{Method, Outcome, Play, Sum};
use crate::scenario::Edit;
use crate::ui::analysis::rule::{PositionAnswers, RuleAnalysis};
use crate::ui::cx::{Cx, Mode, Request};
use crate::ui::games::piles::PileLine;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{
    banner, busy, card, chip, from_left, icon, icon_button, named, note, primary_button,
    quiet_button, row_from_right, section, strong,
};

#[derive(Default)]
pub struct PositionPanel {
    line: PileLine,
    /// The winning move that was pointed at in the last frame.
    previewed: Option<Play>,
}

impl PositionPanel {
    /// Gives the position, if its game is to be shown.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, analysis: &mut RuleAnalysis) -> Option<Sum> {
        section(ui, tr!("A position"));
        row_from_right(ui, |ui| {
            if icon_button(ui, icon::PLUS, tr!("Add a heap"), false).clicked() {
                cx.out.edit(
                    msg!("adding the heap"),
                    Edit::Piles(Patch::insert(cx.scenario.piles().len(), [5])),
                );
            }
            self.line.show(ui, cx.scenario, cx.out);
        });
        self.line.complain(ui);
        if cx.scenario.piles().is_empty() {
            note(ui, tr!("Type some heaps to see who wins, and how."));
            return None;
        }
        let waited = analysis.position.working_for();
        if let Some(time) = waited.filter(|&time| time < NOTICEABLE) {
            ui.request_repaint_after(NOTICEABLE - time);
        }
        let is_answered = *analysis.position.state() == QueryState::Done
            || waited.is_some_and(|time| time < NOTICEABLE);
        let Some(answers) = analysis.position.last().filter(|_| is_answered) else {
            unanswered(ui, cx, analysis);
            return None;
        };
        let top = analysis.sheet.last().map_or(8, |sheet| sheet.top);
        let previewed = self.previewed.take();
        card(ui, |ui| parts(ui, cx, answers, previewed.as_ref(), top));
        banner(ui, tone(answers.evaluation.outcome), |ui| {
            verdict(ui, answers);
            self.previewed = plays(ui, cx, answers, !analysis.position.is_stale());
        });
        if self.previewed != previewed {
            ui.request_repaint();
        }
        let buttons = ui.horizontal_wrapped(|ui| {
            if primary_button(ui, icon::PLAY, tr!("Play it")).clicked() {
                cx.out.ask(Request::Mode(Mode::Play));
            }
            quiet_button(ui, icon::GRAPH, tr!("Show the game")).clicked()
        });
        buttons.inner.then(|| answers.sum.clone())
    }
}

pub fn tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Win => Tone::Good,
        Outcome::Lose => Tone::Bad,
        Outcome::Draw => Tone::Warn,
    }
}

pub fn winner(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => tr!("The first player wins"),
        Outcome::Lose => tr!("The second player wins"),
        Outcome::Draw => tr!("A draw"),
    }
}

fn unanswered(ui: &mut Ui, cx: &Cx, analysis: &mut RuleAnalysis) {
    let state = analysis.position.state().clone();
    banner(
        ui,
        if state == QueryState::Working { Tone::Muted } else { Tone::Warn },
        |ui| match state {
            QueryState::Idle | QueryState::Working | QueryState::Done => {
                busy(ui, tr!("Working out who wins…"));
                if quiet_button(ui, icon::STOP, tr!("Stop the search")).clicked() {
                    analysis.position.stop();
                }
            }
            QueryState::Failed => drop(note(ui, tr!("The work failed"))),
            QueryState::Refused(cause) if !cause.is_unknown() => {
                drop(note(ui, tr!("No verdict: {cause}", cause)))
            }
            QueryState::Refused(_) | QueryState::Stopped => {
                strong(ui, 14.5, tr!("Who wins is unknown"));
                if let QueryState::Refused(cause) = state {
                    note(ui, cause.to_string());
                }
                if quiet_button(ui, icon::PLAY, tr!("Search on")).clicked() {
                    analysis.patient_with = Some(cx.scenario.piles_revision());
                    analysis.position.renew();
                }
            }
        },
    );
}

/// A row for each part: its size, its stones and its own worth.
fn parts(ui: &mut Ui, cx: &mut Cx, answers: &PositionAnswers, previewed: Option<&Play>, top: u64) {
    ui.spacing_mut().item_spacing.y = 3.0;
    for (at, (part, &value)) in answers.sum.iter().zip(&answers.values).enumerate() {
        row_from_right(ui, |ui| {
            value::badge(ui, value, top);
            from_left(ui, |ui| {
                let Some(&size) = cx.scenario.piles().get(at).filter(|_| answers.is_piles) else {
                    ui.add(
                        Label::new(
                            RichText::new(shortened(&part.to_string(), 200))
                                .font(theme::mono(13.0)),
                        )
                        .truncate(),
                    );
                    return;
                };
                let mut new = size;
                // A drag goes through a float, which holds no larger heap exactly.
                let response = ui.add_enabled(
                    size < 1 << 53,
                    DragValue::new(&mut new).speed(0.08).custom_formatter(|_, _| size.to_string()),
                );
                let response = named(response, &tr!("Heap {number}", number = at + 1));
                if response.changed() {
                    cx.out.edit_within(
                        response.id,
                        msg!("resizing the heap"),
                        Edit::Piles(Patch::replace([(at, new)])),
                    );
                }
                stones(
                    ui,
                    size,
                    previewed
                        .filter(|play| play.part == at)
                        .and_then(|play| play.becomes.numbers()),
                );
            });
        });
    }
    let hidden = answers.sum.len() - answers.values.len();
    if hidden > 0 {
        note(ui, tr!("and {more} more", more = grouped(hidden)));
    }
}

/// A heap as a row of stones, or as a bar if they would not fit. `left` is what a move makes of it.
fn stones(ui: &mut Ui, size: u64, left: Option<Vec<u64>>) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let pitch = (rect.width() / size.max(1) as f32).min(14.0);
    if pitch < 3.0 {
        painter.rect_filled(
            Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0)),
            3,
            palette.stone,
        );
        return;
    }
    let left = left.unwrap_or(vec![size]);
    let (first, rest) = (left.first().copied().unwrap_or(0), left.iter().skip(1).sum::<u64>());
    for stone in 0..size {
        let centre = rect.left_center() + vec2((stone as f32 + 0.5) * pitch, 0.0);
        if stone < first || size - stone <= rest {
            painter.circle(centre, pitch * 0.4, palette.stone, Stroke::new(0.7, palette.stone_rim));
        } else {
            painter.circle_stroke(centre, pitch * 0.35, Stroke::new(1.0, palette.bad));
        }
    }
}

fn verdict(ui: &mut Ui, answers: &PositionAnswers) {
    let evaluation = answers.evaluation;
    ui.horizontal_wrapped(|ui| {
        strong(ui, 16.0, winner(evaluation.outcome));
        let how = match evaluation.method {
            Method::Values | Method::Period | Method::Bouton => tr!("proven"),
            Method::Search | Method::Retrograde | Method::Smith | Method::Minimax => {
                tr!("searched")
            }
            Method::TrustedGuess => tr!("guessed"),
        };
        chip(ui, tone(evaluation.outcome), how);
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
            Method::TrustedGuess => tr!("This rests on the script's guess, which held wherever it was searched.").into(),
            Method::Retrograde => {
                tr!("Play can cycle, so this was worked backwards from the ends.").into()
            }
        },
    );
}

/// The winning moves, which a click makes. Gives the one that is pointed at.
fn plays(ui: &mut Ui, cx: &mut Cx, answers: &PositionAnswers, is_fresh: bool) -> Option<Play> {
    let plays = match &answers.plays {
        Ok(plays) => plays,
        Err(cause) => {
            note(ui, tr!("The winning moves are unknown: {cause}.", cause));
            return None;
        }
    };
    let count = plays.list.len();
    if count == 0 && !plays.is_whole {
        note(ui, tr!("No winning move is known yet."));
    } else if count > 0 {
        ui.label(match plays.is_whole {
            true => trn!(count, "{count} winning move", "{count} winning moves"),
            false => trn!(count, "At least {count} winning move", "At least {count} winning moves"),
        });
    }
    let mut pointed_at = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for play in &plays.list {
            let written = answers.written(play);
            let text = RichText::new(&written).font(theme::mono(12.5));
            let after = answers.sum.after(play).numbers().filter(|_| answers.is_piles);
            let sense = if after.is_some() { Sense::click() } else { Sense::hover() };
            let wrap = if written.len() > 32 {
                egui::TextWrapMode::Wrap
            } else {
                egui::TextWrapMode::Extend
            };
            let response = ui.add(
                egui::Button::new(text).fill(Palette::of(ui).card).sense(sense).wrap_mode(wrap),
            );
            let Some(after) = after else { continue };
            if response.hovered() || response.has_focus() {
                pointed_at = Some(play.clone());
                cx.out
                    .hint(tr!("Click to make this move in heap {number}", number = play.part + 1));
            }
            if response.clicked() && is_fresh {
                cx.out.edit(msg!("the move"), Edit::set_piles(cx.scenario, &after));
            }
        }
    });
    pointed_at
}
