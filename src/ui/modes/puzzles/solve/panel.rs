//! The solver's side panel: the task, the verdict and the hints.

use egui::{CollapsingHeader, Key, Modifiers, RichText, Ui};

use super::{AnswerDraft, Attempt, Event, Grading};
use crate::base::words::{tr, worded};
use crate::games::Game;
use crate::lessons::puzzles::{MOST_ENTRIES, PuzzleReport, Ways, hints, statement};
use crate::scenario::{Goal, Scenario};
use crate::ui::cx::{Cx, Mode, Request, is_presenting};
use crate::ui::modes::play::{FirstMove, pressed, show_hints, signed};
use crate::ui::modes::puzzles::build::share_button;
use crate::ui::modes::puzzles::{key, shelf, verifier::Verifier};
use crate::ui::theme::{self, Tone};
use crate::ui::widgets::{self, icon};

impl Attempt {
    pub fn panel(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        verifier: &Verifier,
        has_next: bool,
    ) -> Option<Event> {
        let report = verifier.report();
        self.catch_up(cx.scenario);
        if is_presenting(ui) {
            widgets::strong(ui, 21.0, shelf::title(cx.scenario));
            let notes = worded(&cx.scenario.setup().notes);
            if !notes.is_empty() && !self.has_given_up && !self.is_solved(cx.scenario) {
                ui.label(notes.replace("\n\n", " "));
            }
        }
        if self.is_solved(cx.scenario) {
            return self.celebrate(ui, cx, report, has_next);
        }
        let statement = statement(cx.scenario)?;
        widgets::pinned(ui, |ui, is_in_strip| {
            widgets::strong(ui, if is_in_strip { 13.0 } else { 15.0 }, statement.task)
        });
        widgets::note(ui, statement.rules.join(" "));
        if let Some(Err(flaw)) = report.map(|report| &report.answers) {
            widgets::banner(ui, Tone::Warn, |ui| {
                signed(ui, Tone::Warn, icon::WARNING, flaw.to_string().into())
            });
        }
        if let Some(key) = verifier.key().filter(|_| self.has_given_up && !self.has_left_start()) {
            widgets::banner(ui, Tone::Good, |ui| {
                signed(
                    ui,
                    Tone::Good,
                    icon::KEY,
                    RichText::new(&key.summary).font(theme::bold(14.0)),
                );
                key::show(ui, key);
            });
        }
        let claim = self.controls(ui, cx);
        self.objection(ui, cx.scenario);
        let event = self.help(ui, cx, report);
        self.scratch(ui, cx);
        if let Some(claim) = claim.or_else(|| self.follow_keys(ui, cx)) {
            self.submit(ui.ctx(), cx.scenario, claim);
        }
        event
    }

    fn objection(&mut self, ui: &mut Ui, scenario: &Scenario) {
        let first_move = match (&self.work, &self.puzzle.goal) {
            (AnswerDraft::Match(running), Goal::FindMove) => running.first_move(scenario),
            _ => FirstMove::NotMade,
        };
        let has_moved = !matches!(first_move, FirstMove::NotMade);
        let (tone, text) = match (&self.grading, first_move) {
            (Grading::Busy(_), _) | (_, FirstMove::Judging) => {
                return drop(widgets::busy(ui, tr!("Judging…")));
            }
            (Grading::Failed, _) | (_, FirstMove::Unknown) => {
                (Tone::Warn, tr!("This puzzle is too large to judge that answer.").into())
            }
            (Grading::Wrong(objection), _) => (Tone::Bad, objection.in_words(scenario)),
            (_, FirstMove::Fails(refutation)) => (Tone::Bad, refutation),
            _ => return,
        };
        widgets::pin_verdict(ui, tone, tr!("Not yet"), &text);
        let tries_again = widgets::banner(ui, tone, |ui| {
            if tone == Tone::Bad {
                signed(
                    ui,
                    tone,
                    icon::X_CIRCLE,
                    RichText::new(tr!("Not yet")).font(theme::bold(15.0)),
                );
            }
            ui.label(text);
            has_moved
                && (widgets::primary_button(ui, icon::ARROW_CLOCKWISE, tr!("Try again")).clicked()
                    || pressed(ui, Key::Enter))
        });
        if tries_again.inner {
            self.start_over(scenario);
        }
    }

    fn help(&mut self, ui: &mut Ui, cx: &mut Cx, report: Option<&PuzzleReport>) -> Option<Event> {
        ui.add_space(4.0);
        match (self.has_left_start(), &mut self.work) {
            (true, AnswerDraft::Match(running)) => running.show_hints(ui, cx),
            (_, AnswerDraft::Match(running)) if self.has_given_up => running.offer_best(ui),
            _ if self.has_given_up => {}
            // The hints are about the start, so asking for one goes back there.
            (_, AnswerDraft::Match(running)) if running.moves_on_show() > 0 => {
                let mut asked = 0;
                show_hints(ui, &mut asked, None);
                if asked > 0 {
                    self.hints_given += 1;
                    self.start_over(cx.scenario);
                }
            }
            _ => {
                let hints = report.map(|report| hints(cx.scenario, &self.puzzle, report));
                show_hints(ui, &mut self.hints_given, hints.as_deref());
            }
        }
        let row = ui.horizontal_wrapped(|ui| {
            self.start_over_button(ui, cx.scenario);
            if !self.has_given_up {
                let give_up = widgets::quiet_button(ui, icon::FLAG, tr!("Give up"));
                return give_up.on_hover_text(tr!("See the answer, and why it is right")).clicked();
            } else if widgets::quiet_button(ui, icon::LIST_NUMBERS, tr!("See the working"))
                .clicked()
            {
                cx.out.ask(Request::Mode(Mode::Explain));
            }
            false
        });
        // A clicker reveals the answer before it turns the page, and hides it before it turns back.
        let key = if self.has_given_up { Key::PageUp } else { Key::PageDown };
        let is_clicked =
            is_presenting(ui) && ui.input_mut(|it| it.consume_key(Modifiers::NONE, key));
        if !row.inner && !is_clicked {
            return None;
        }
        self.has_given_up ^= true;
        self.start_over(cx.scenario);
        self.has_given_up.then_some(Event::GaveUp)
    }

    fn start_over_button(&mut self, ui: &mut Ui, scenario: &Scenario) {
        if widgets::quiet_button(ui, icon::ARROW_COUNTER_CLOCKWISE, tr!("Start over")).clicked() {
            self.start_over(scenario);
        }
    }

    /// Fields for values that are hidden but not asked for.
    fn scratch(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let board = cx.scenario.board();
        let is_of_use = match self.puzzle.game {
            Game::Stones => self.puzzle.goal != Goal::FillGrundy,
            Game::Piles | Game::Rule => false,
        };
        if is_of_use && !self.aids(cx.scenario).values && board.node_count() <= MOST_ENTRIES {
            CollapsingHeader::new(tr!("Pencil in values")).show_unindented(ui, |ui| {
                widgets::note(
                    ui,
                    tr!("Or point at a node and type a digit. These notes are not judged."),
                );
                self.pencil.fields(ui, cx.out, board, false);
            });
        }
    }

    fn celebrate(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        report: Option<&PuzzleReport>,
        has_next: bool,
    ) -> Option<Event> {
        let title = if self.has_given_up { tr!("That is the answer") } else { tr!("Solved!") };
        widgets::pin_verdict(ui, Tone::Good, title, "");
        let banner = widgets::banner(ui, Tone::Good, |ui| {
            signed(ui, Tone::Good, icon::SEAL_CHECK, RichText::new(title).font(theme::bold(18.0)));
            if !self.puzzle.lesson.is_empty() {
                ui.label(worded(&self.puzzle.lesson));
            }
            ui.add_space(2.0);
            let name = if has_next { tr!("Next puzzle") } else { tr!("Back to the gallery") };
            let next = widgets::primary_button(ui, icon::ARROW_RIGHT, name);
            if !std::mem::replace(&mut self.is_cheered, true) {
                next.request_focus();
            }
            next.clicked()
        });
        let has_choice = matches!(self.puzzle.goal, Goal::FindMove | Goal::Flip { .. } | Goal::Rig);
        if let Some(PuzzleReport { ways, .. }) = report.filter(|_| has_choice) {
            let is_only = *ways == Ways::Exactly(1u8.into());
            widgets::note(
                ui,
                if is_only { tr!("That was the only way.").into() } else { ways.to_string() },
            );
        }
        ui.horizontal_wrapped(|ui| {
            self.start_over_button(ui, cx.scenario);
            share_button(ui, cx, false);
        });
        banner.inner.then_some(Event::Next)
    }
}
