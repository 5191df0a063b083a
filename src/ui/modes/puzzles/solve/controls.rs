//! The controls and keys with which an answer is made and handed in.

use egui::text::{CCursor, CCursorRange};
use egui::{Key, TextEdit, Ui};

use super::{AnswerDraft, Attempt, Grading};
use crate::base::words::tr;
use crate::lessons::puzzles::{Claim, MOST_ENTRIES};
use crate::scenario::Goal;
use crate::stones::NodeId;
use crate::ui::cx::Cx;
use crate::ui::modes::play::{pressed, signed};
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, icon};

impl Attempt {
    /// Gives the claim if it was handed in.
    pub(super) fn controls(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Claim> {
        let aids = self.aids(cx.scenario);
        match &mut self.work {
            AnswerDraft::Match(running) => {
                if self.puzzle.goal == Goal::RigAndWin {
                    let praise = tr!("Rigged with the fewest stones. Now win.");
                    signed(ui, Tone::Good, icon::CHECK_CIRCLE, praise.into());
                }
                running.show_panel(ui, cx, aids);
                None
            }
            AnswerDraft::Values if cx.scenario.board().node_count() > MOST_ENTRIES => None,
            _ => widgets::card(ui, |ui| self.form(ui, cx)).inner,
        }
    }

    /// Enter hands the answer in, and Undo takes part of it back. Buttons must have had their turn.
    pub(super) fn follow_keys(&mut self, ui: &Ui, cx: &mut Cx) -> Option<Claim> {
        let mut draft = self.undo_stack.now().clone();
        match &self.work {
            AnswerDraft::Match(_) => return None,
            AnswerDraft::Count(_) => {}
            AnswerDraft::Values => draft.0 = self.pencil.clone(),
            AnswerDraft::Rigging(piles) => draft.1 = piles.additions.clone(),
            AnswerDraft::Tweaks(tweaker) => draft.2 = tweaker.tweaks.clone(),
        }
        // A drag is one step.
        if !ui.input(|input| input.pointer.any_down()) {
            self.undo_stack.note(draft);
        }
        if let Some(way) = self.undo_stack.offer(cx.out) {
            let (pencil, additions, tweaks) = self.undo_stack.step(way).clone();
            match &mut self.work {
                AnswerDraft::Rigging(piles) => piles.additions = additions,
                AnswerDraft::Tweaks(tweaker) => {
                    _ = tweaker.settle(Ok(tweaks), cx.scenario.board());
                }
                _ => self.pencil = pencil,
            }
            self.grading = Grading::NotAsked;
            ui.ctx().request_repaint();
        }
        self.claim(cx).filter(|_| pressed(ui, Key::Enter))
    }

    fn form(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Claim> {
        let board = cx.scenario.board();
        let has_changed = match &mut self.work {
            AnswerDraft::Count(typed) => {
                let field = TextEdit::singleline(typed).hint_text(tr!("How many? A whole number"));
                let mut field =
                    field.char_limit(200).margin(6).desired_width(f32::INFINITY).show(ui);
                let response = field.response.response.clone();
                let response = widgets::named(response, tr!("Number of winning moves"));
                // The next try is typed over the last.
                if std::mem::take(&mut self.wants_focus) {
                    response.request_focus();
                    let all =
                        CCursorRange::two(CCursor::new(0), CCursor::new(typed.chars().count()));
                    field.state.cursor.set_char_range(Some(all));
                    field.state.store(ui, response.id);
                }
                // These keys go through the set.
                if ui.input(|it| it.key_pressed(Key::PageDown) || it.key_pressed(Key::PageUp)) {
                    response.surrender_focus();
                }
                // This one asks for a hint, as everywhere else.
                if response.has_focus() && ui.input(|it| it.key_pressed(Key::H)) {
                    typed.retain(|it| !it.eq_ignore_ascii_case(&'h'));
                    response.surrender_focus();
                    self.wants_focus = true;
                }
                response.changed()
            }
            AnswerDraft::Values => {
                ui.label(tr!("Click a node to count its value up, or point at it and type."));
                self.pencil.fields(ui, cx.out, board, true)
            }
            AnswerDraft::Tweaks(tweaker) => tweaker.controls(ui, board),
            AnswerDraft::Rigging(piles) => {
                piles.show_tally(ui, cx.scenario, true);
                false
            }
            AnswerDraft::Match(_) => false,
        };
        if has_changed {
            self.grading = Grading::NotAsked;
        }
        let claim = self.claim(cx);
        let check = |ui: &mut Ui| widgets::primary_button(ui, icon::CHECK, tr!("Check"));
        let is_handed_in =
            widgets::pinned(ui, |ui, _| ui.add_enabled_ui(claim.is_some(), check).inner.clicked());
        claim.filter(|_| is_handed_in)
    }

    /// What the form holds, if that is a whole answer.
    fn claim(&self, cx: &Cx) -> Option<Claim> {
        let board = cx.scenario.board();
        let value = |node: NodeId| match board.node(node).locked {
            true => cx.stones.values.get(node.index()).copied(),
            false => self.pencil.value(node),
        };
        match &self.work {
            AnswerDraft::Count(typed) => {
                typed.replace([',', ' '], "").parse().ok().map(Claim::Count)
            }
            AnswerDraft::Values => {
                board.dag().nodes().map(value).collect::<Option<_>>().map(Claim::Values)
            }
            AnswerDraft::Tweaks(tweaker) if !tweaker.tweaks.list().is_empty() => {
                Some(Claim::Tweaks(tweaker.tweaks.clone()))
            }
            AnswerDraft::Rigging(piles) if !piles.additions.after().is_empty() => {
                Some(Claim::Additions(piles.additions.clone()))
            }
            _ => None,
        }
    }
}
