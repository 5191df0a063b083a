//! The position that is played under the rule: its heaps, who wins, and the winning moves.

use egui::{DragValue, Id, Label, Rect, RichText, ScrollArea, Sense, Stroke, TextEdit, Ui, vec2};

use super::{value, verdict};
use crate::base::change::Patch;
use crate::base::query::{Query, QueryState};
use crate::base::words::{grouped, msg, sentence, shortened, tr, trn};
use crate::formats::judge;
use crate::games::Game;
use crate::games::rule::{Play, RuleNote};
use crate::oracle::{Answer, NoAnswer};
use crate::scenario::Edit;
use crate::stress::{Against, JudgedProblem};
use crate::ui::analysis::rule::{PositionAnswers, RuleAnalysis};
use crate::ui::cx::{Cx, Mode, Request};
use crate::ui::games::piles::PileLine;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{
    banner, card, from_left, icon, icon_button, named, note, primary_button, quiet_button,
    row_from_right, section, switch, warning,
};

/// A text field lays all of its text out in every frame. The text pane takes a longer case.
const MOST_EDITED: usize = 20_000;

#[derive(Default)]
pub struct PositionPanel {
    line: PileLine,

    answer_delay: AnswerDelay,
    verdict_delay: AnswerDelay,
    /// The winning move that was pointed at in the last frame.
    previewed: Option<Play>,
}

/// An answer stays while the next takes no time to notice, but one that has gone does not come back.
#[derive(Default)]
struct AnswerDelay {
    is_on_show: bool,
}

impl AnswerDelay {
    fn answer<'q, T, Key>(&mut self, ui: &Ui, query: &'q Query<T, Key, NoAnswer>) -> Option<&'q T> {
        let answer =
            verdict::answered(ui, query).filter(|_| self.is_on_show || !query.is_working());
        self.is_on_show = answer.is_some();
        answer
    }
}

impl PositionPanel {
    /// Gives whether its game is to be shown.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, analysis: &mut RuleAnalysis) -> bool {
        if cx.scenario.setup().reads_text() {
            case_field(ui, cx);
        } else {
            self.heaps_field(ui, cx);
        }
        if !cx.scenario.holds(Game::Rule) {
            return false;
        }
        trust(ui, cx, analysis);
        let has_answer = analysis.facts.last().is_some_and(|facts| facts.has_answer);
        let mut searches_on = false;
        match self.answer_delay.answer(ui, &analysis.answer) {
            _ if !has_answer => {}
            Some(reply) => verdict::reply(ui, reply, cx.scenario.setup()),
            None => searches_on = verdict::unanswered(ui, &mut analysis.answer),
        }
        // With an answer of its own, a case need not be a position, nor one within reach.
        if self.verdict_delay.answer(ui, &analysis.position).is_none() && !has_answer {
            if *analysis.position.state() == QueryState::Refused(NoAnswer::NoPosition) {
                warning(
                    ui,
                    Tone::Warn,
                    tr!("What input returns is no position, so the script needs an answer(case)."),
                );
            } else {
                searches_on = verdict::unanswered(ui, &mut analysis.position);
            }
        }
        if searches_on {
            analysis.patient_with = Some(cx.scenario.piles_revision());
        }
        let Some(answers) = self.verdict_delay.answer(ui, &analysis.position) else { return false };
        let top = analysis.sheet.last().map_or(8, |sheet| sheet.top);
        let previewed = self.previewed.take();
        card(ui, |ui| parts(ui, cx, answers, previewed.as_ref(), top));
        banner(ui, verdict::tone(answers.evaluation.outcome), |ui| {
            verdict::evaluation(ui, answers.evaluation);
            let setup = cx.scenario.setup();
            if !has_answer && !setup.framing.words.is_empty() && answers.evaluation.score.is_none()
            {
                let winner = Answer::Winner(answers.evaluation.outcome);
                let word = JudgedProblem::new(setup, Against::Exact).spell(&winner);
                note(ui, tr!("The judge expects “{word}”.", word));
            }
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
        buttons.inner
    }

    fn heaps_field(&mut self, ui: &mut Ui, cx: &mut Cx) {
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
        }
    }
}

/// The case of a script that has its own `input`, with nothing of the framing around it.
fn case_field(ui: &mut Ui, cx: &mut Cx) {
    section(ui, tr!("A case"));
    let scenario = cx.scenario;
    let is_text = scenario.has_text_case();
    if if is_text { scenario.input().len() } else { scenario.piles().len() } > MOST_EDITED {
        note(ui, tr!("It is too long to edit here."));
        return;
    }
    let mut text = match is_text {
        true => scenario.input().to_owned(),
        false => judge::write_case(&scenario.case(Game::Rule)),
    };
    text.truncate(text.len() - usize::from(text.ends_with('\n')));
    ScrollArea::vertical().id_salt("case").max_height(110.0).show(ui, |ui| {
        let field = TextEdit::multiline(&mut text).id(Id::new("script's case")).desired_rows(1);
        let field = field.hint_text(tr!("One case, as the script's input reads it."));
        let field = field.font(theme::mono(13.0)).margin(egui::Margin::symmetric(8, 6));
        let response = named(ui.add(field.desired_width(f32::INFINITY)), tr!("The case"));
        if response.changed() {
            let edit = Edit::Input(format!("{text}\n").into());
            cx.out.edit_within(response.id, msg!("typing the case"), edit);
        }
    });
    ui.add_space(4.0);
}

/// The switch that lets the script's guess answer what is beyond reach.
fn trust(ui: &mut Ui, cx: &mut Cx, analysis: &RuleAnalysis) {
    let Some(facts) = analysis.facts.last().filter(|facts| facts.has_guess) else { return };
    let mut is_trusted = cx.scenario.setup().rule.trust_guess;
    let help = tr!(
        "Where a search would take too long, the script's guess answers, if it holds wherever it was searched. That proves nothing."
    );
    if switch(ui, &mut is_trusted, tr!("Trust the guess")).on_hover_text(help).changed() {
        cx.set(msg!("the change of rule"), |setup| setup.rule.trust_guess = is_trusted);
    }
    for miss in facts.notes.iter().filter(|note| matches!(note, RuleNote::GuessFails { .. })) {
        warning(ui, Tone::Warn, sentence(miss));
    }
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
