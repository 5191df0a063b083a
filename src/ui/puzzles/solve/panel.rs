//! The solver's side panel: the task, the controls, the verdict and the hints.

use egui::{Button, CollapsingHeader, Key, RichText, TextEdit, Ui};

use super::{Attempt, Event, Judging, Work, additions};
use crate::puzzles::{
    Answer, Evidence, Report, Verdict, hints, move_in_words, rules_in_words, task,
};
use crate::scenario::{Game, Goal, Scenario};
use crate::stones::{Count, NodeId};
use crate::ui::cx::Cx;
use crate::ui::puzzles::build::share_button;
use crate::ui::puzzles::signed;
use crate::ui::theme::{self, Tone};
use crate::ui::widgets::{self, icon};
use crate::words::counted;

/// A larger board gets no fields for its values.
const MOST_FIELDS: usize = 500;

impl Attempt {
    /// `report` is the puzzle's, once it is known.
    pub fn panel(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        report: Option<&Report>,
        has_next: bool,
    ) -> Option<Event> {
        self.catch_up(cx.scenario);
        if self.is_solved() {
            return self.celebrate(ui, cx, report, has_next);
        }
        ui.add(
            egui::Label::new(RichText::new(task(&self.puzzle.goal)).font(theme::bold(15.0))).wrap(),
        );
        if self.puzzle.goal != Goal::FillGrundy {
            widgets::note(ui, rules_in_words(self.puzzle.goal.game(), cx.scenario.setup()));
        }
        if let Some(Err(flaw)) = report.map(|report| &report.answer) {
            widgets::banner(ui, Tone::Warn, |ui| {
                signed(ui, Tone::Warn, icon::WARNING, flaw.to_string().into())
            });
        }
        if let Some(answer) = self.controls(ui, cx) {
            self.submit(ui.ctx(), cx.scenario, answer);
        }
        self.objection(ui, cx.scenario);
        let event = self.help(ui, cx, report);
        self.scratch(ui, cx);
        event
    }

    /// The controls for making an answer. Gives it once it is handed in.
    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Answer> {
        let (board, mut has_changed) = (cx.scenario.board(), false);
        let check = |ui: &mut Ui, is_ready: bool| {
            ui.add_enabled_ui(is_ready, |ui| widgets::primary_button(ui, icon::CHECK, "Check"))
                .inner
                .clicked()
        };
        let answer = match &mut self.work {
            Work::Move(_) if matches!(self.judging, Judging::Done(..)) => None,
            Work::Move(picker) => {
                widgets::note(ui, picker.task());
                let confirmed = picker.show(ui, board, cx.out, "Confirm move");
                confirmed.or_else(|| picker.follow_keys(ui)).map(Answer::Move)
            }
            Work::Stones(game) => {
                game.show_panel(ui, board, cx.out);
                None
            }
            Work::Nim(game) => {
                signed(
                    ui,
                    Tone::Good,
                    icon::CHECK_CIRCLE,
                    "Rigged with the fewest stones. Now win.".into(),
                );
                game.show_panel(ui);
                None
            }
            Work::Count(typed) => {
                let row = |ui: &mut Ui| {
                    let field = TextEdit::singleline(typed)
                        .hint_text("How many?")
                        .char_limit(200)
                        .margin(6);
                    let field = widgets::named(
                        ui.add(field.desired_width(130.0)),
                        "Number of winning moves",
                    );
                    has_changed = field.changed();
                    let count = typed.replace([',', ' '], "").parse::<Count>().ok();
                    let entered =
                        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                    let is_handed_in = check(ui, count.is_some()) || entered;
                    if count.is_none() && !typed.trim().is_empty() {
                        widgets::note(ui, "Digits only");
                    }
                    count.filter(|_| is_handed_in).map(Answer::Count)
                };
                widgets::card(ui, |ui| ui.horizontal(row).inner).inner
            }
            Work::Values if board.node_count() > MOST_FIELDS => None,
            Work::Values => {
                let card = widgets::card(ui, |ui| {
                    ui.label("Click a node to count its value up, or point at it and type.");
                    has_changed = self.pencil.fields(ui, cx.out, board, true);
                    let value = |id: NodeId| match board.node(id).locked {
                        true => cx.stones.values.get(id.index()).copied(),
                        false => self.pencil.value(id),
                    };
                    let values: Option<Vec<_>> = board.dag().nodes().map(value).collect();
                    let is_handed_in = check(ui, values.is_some());
                    values.filter(|_| is_handed_in)
                });
                card.inner.map(Answer::Values)
            }
            Work::Tweaks(tweaker) => {
                let card = widgets::card(ui, |ui| {
                    has_changed = tweaker.controls(ui, board);
                    check(ui, !tweaker.tweaks.list().is_empty())
                });
                card.inner.then(|| Answer::Tweaks(tweaker.tweaks.clone()))
            }
            Work::Rigging(sizes) => {
                let added = additions(cx.scenario.piles(), sizes);
                let total = added.iter().fold(0u128, |sum, &added| sum.saturating_add(added));
                let card = widgets::card(ui, |ui| {
                    ui.label(
                        RichText::new(format!("{} added", counted(total, "stone")))
                            .font(theme::bold(13.5)),
                    );
                    widgets::note(ui, "Drag a heap up, click its bits, or type its new size.");
                    check(ui, total > 0)
                });
                card.inner.then_some(Answer::Additions(added))
            }
        };
        if has_changed {
            self.judging = Judging::NotAsked;
        }
        answer
    }

    fn objection(&mut self, ui: &mut Ui, scenario: &Scenario) {
        let mut tries_again = false;
        match &self.judging {
            Judging::Busy(..) => {
                widgets::busy(ui, "Judging…");
            }
            Judging::Failed => {
                widgets::banner(ui, Tone::Warn, |ui| {
                    ui.label("This puzzle is too large to judge that answer.")
                });
            }
            Judging::Done(answer, Verdict::Wrong(text, evidence)) => {
                widgets::banner(ui, Tone::Bad, |ui| {
                    signed(
                        ui,
                        Tone::Bad,
                        icon::X_CIRCLE,
                        RichText::new("Not yet").font(theme::bold(15.0)),
                    );
                    ui.label(text);
                    if let (Answer::Count(_), Evidence::Wins(moves)) = (answer, evidence) {
                        ui.horizontal_wrapped(|ui| {
                            for (i, turn) in moves.iter().enumerate() {
                                let words = move_in_words(scenario.board(), turn);
                                let row = ui.add(
                                    Button::new(words).selected(i == self.move_on_show).truncate(),
                                );
                                if row.hovered() || row.has_focus() {
                                    self.move_on_show = i;
                                }
                            }
                        });
                    } else if let Answer::Move(_) = answer {
                        tries_again =
                            widgets::primary_button(ui, icon::ARROW_CLOCKWISE, "Try again")
                                .clicked();
                    }
                });
            }
            _ => {}
        }
        if tries_again {
            self.start_over(scenario);
        }
    }

    fn help(&mut self, ui: &mut Ui, cx: &mut Cx, report: Option<&Report>) -> Option<Event> {
        let hints =
            report.map(|report| hints(cx.scenario, &self.puzzle, report)).unwrap_or_default();
        ui.add_space(4.0);
        for hint in hints.iter().take(self.hints_given) {
            signed(ui, Tone::Warn, icon::LIGHTBULB, hint.into());
        }
        if let (true, Some(Ok(answer))) = (self.has_given_up, report.map(|report| &report.answer)) {
            let text = format!("One right answer: {}.", answer.in_words(cx.scenario));
            widgets::banner(ui, Tone::Accent, |ui| ui.label(text));
        }
        let row = ui.horizontal_wrapped(|ui| {
            if self.hints_given < hints.len() {
                let name = if self.hints_given == 0 { "Hint" } else { "Another hint" };
                self.hints_given +=
                    usize::from(widgets::quiet_button(ui, icon::LIGHTBULB, name).clicked());
            }
            if widgets::quiet_button(ui, icon::ARROW_COUNTER_CLOCKWISE, "Start over").clicked() {
                self.start_over(cx.scenario);
            }
            let give_up = widgets::quiet_button(ui, icon::FLAG, "Give up");
            give_up.on_hover_text("See the working in Explain mode").clicked()
        });
        self.has_given_up |= row.inner;
        row.inner.then_some(Event::GaveUp)
    }

    /// Fields for values that are hidden but not asked for.
    fn scratch(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let board = cx.scenario.board();
        let is_of_use =
            self.puzzle.goal.game() == Game::Stones && self.puzzle.goal != Goal::FillGrundy;
        if is_of_use && !self.shows_values() && board.node_count() <= MOST_FIELDS {
            CollapsingHeader::new("Pencil in values").show_unindented(ui, |ui| {
                widgets::note(
                    ui,
                    "Or point at a node and type a digit. These notes are not judged.",
                );
                self.pencil.fields(ui, cx.out, board, false);
            });
        }
    }

    fn celebrate(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        report: Option<&Report>,
        has_next: bool,
    ) -> Option<Event> {
        let banner = widgets::banner(ui, Tone::Good, |ui| {
            signed(
                ui,
                Tone::Good,
                icon::SEAL_CHECK,
                RichText::new("Solved!").font(theme::bold(18.0)),
            );
            if !self.puzzle.lesson.is_empty() {
                ui.label(&self.puzzle.lesson);
            }
            ui.add_space(2.0);
            let name = if has_next { "Next puzzle" } else { "Back to the gallery" };
            widgets::primary_button(ui, icon::ARROW_RIGHT, name).clicked()
        });
        let has_one_answer = matches!(self.puzzle.goal, Goal::CountMoves | Goal::FillGrundy);
        if let Some(report) = report.filter(|_| !has_one_answer) {
            widgets::note(ui, format!("It can be solved in {}.", report.ways));
        }
        ui.horizontal_wrapped(|ui| {
            if widgets::quiet_button(ui, icon::ARROW_COUNTER_CLOCKWISE, "Start over").clicked() {
                self.start_over(cx.scenario);
            }
            share_button(ui, cx);
        });
        banner.inner.then_some(Event::Next)
    }
}
