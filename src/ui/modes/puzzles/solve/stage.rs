//! What the solver looks at: the puzzle's text, and its position with the answers hidden.

use egui::{Frame, Margin, Panel, RichText, ScrollArea, Ui};

use super::{AnswerDraft, Attempt, Grading};
use crate::base::words::{grouped, tr, worded};
use crate::games::stones::Board;
use crate::lessons::puzzles::{Claim, Objection, PuzzleReport, Solution, SolvedMark, Tweak};
use crate::scenario::Scenario;
use crate::stones::{Move, NodeId};
use crate::ui::cx::{Cx, HoverTarget, Mode, Request, is_presenting};
use crate::ui::games::piles::PileMark;
use crate::ui::games::stones::board::{Hit, Marks, Rights, Shown, Values};
use crate::ui::modes::play::{StageParts, addition_marks};
use crate::ui::modes::puzzles::{shelf, thumbnail};
use crate::ui::theme::{Palette, Tone};
use crate::ui::widgets::{self, icon};

/// Longer lines are hard to read.
const TEXT_WIDTH: f32 = 720.0;

impl Attempt {
    pub fn stage(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        solved_mark: SolvedMark,
        report: Option<&PuzzleReport>,
    ) {
        // In a presentation the words are in the panel, and the board has the whole height.
        if !is_presenting(ui) {
            story(ui, cx.scenario, solved_mark);
        }
        let (aids, is_open) = (self.aids(cx.scenario), !self.is_solved(cx.scenario));
        if let Some(HoverTarget::Node(node)) = cx.out.lit
            && is_open
            && self.pencil.take_keys(ui, node)
        {
            ui.ctx().request_repaint();
            if matches!(self.work, AnswerDraft::Values) {
                self.grading = Grading::NotAsked;
            }
        }
        let answers = report.and_then(|report| report.answers.as_ref().ok());
        let answer = answers.and_then(|all| all.first()).filter(|_| self.has_given_up && is_open);
        let has_changed = match &mut self.work {
            AnswerDraft::Match(running) => {
                let props =
                    StageParts { board: &mut self.board_view, pencil: &self.pencil.written };
                return running.show_stage(ui, cx, aids, props);
            }
            AnswerDraft::Rigging(piles) => {
                let marks = pile_marks(cx.scenario, &self.grading, answer);
                widgets::stage(ui, |ui| piles.show(ui, cx, is_open, aids.values, &marks))
            }
            _ => widgets::stage(ui, |ui| self.board(ui, cx, answer)),
        };
        if has_changed {
            self.grading = Grading::NotAsked;
            ui.ctx().request_repaint();
        }
    }

    /// Points at `answer`, if there is one to show. Gives whether a click changed the solver's own.
    fn board(&mut self, ui: &mut Ui, cx: &mut Cx, answer: Option<&Solution>) -> bool {
        let (original, is_filling) =
            (cx.scenario.board(), matches!(self.work, AnswerDraft::Values));
        let (board, values) = match &self.work {
            AnswerDraft::Tweaks(tweaker) => (&tweaker.board, &tweaker.values[..]),
            _ => (original, &cx.stones.values[..]),
        };
        let written = |node: NodeId| match is_filling && board.node(node).locked {
            true => values.get(node.index()).copied(),
            false => self.pencil.value(node),
        };
        let moved = match &self.grading {
            Grading::Wrong(Objection::TooMany(Some((turn, _)))) => {
                Some(turn.applied_to(board.stones()))
            }
            _ => None,
        };
        let mut marks = Marks { stones: moved.as_deref(), locks: is_filling, ..Marks::default() };
        marks.values = match self.aids(cx.scenario).values {
            true => Values::Shown,
            false if is_filling || !self.pencil.is_blank() => Values::Given(&written),
            false => Values::Hidden,
        };
        let hint = match &self.work {
            AnswerDraft::Tweaks(tweaker) => {
                tweaker.mark(&mut marks, original);
                Some(tweaker.instruction())
            }
            AnswerDraft::Values => Some(tr!(
                "Click a node to count up · or point at it and type a digit · Backspace rubs it out"
            )),
            _ => None,
        };
        if let Grading::Wrong(objection) = &self.grading {
            mark_objection(objection, board, &mut marks);
        } else if let Some(Solution::Claim(Claim::Tweaks(tweaks))) = answer {
            let note = |tweak: &Tweak| (tweak.node(original), tweak.in_words(original), Tone::Good);
            marks.notes.extend(tweaks.list().iter().map(note));
        }
        let is_open = !self.is_solved(cx.scenario);
        if let Some(hint) =
            hint.filter(|_| is_open && ui.rect_contains_pointer(ui.available_rect_before_wrap()))
        {
            cx.out.hint(hint);
        }
        // What is pencilled in is a number under any rules.
        let misere =
            cx.scenario.rules().misere && !is_filling && matches!(marks.values, Values::Shown);
        let shown = Shown { misere, ..Shown::new(board, values, &marks, Rights::NONE) };
        let clicked = self.board_view.show(ui, cx.out, shown).clicked.filter(|_| is_open);
        clicked.inspect(|_| ui.ctx().request_repaint());
        match (&mut self.work, clicked) {
            (AnswerDraft::Tweaks(tweaker), Some(hit)) => tweaker.click(hit, original),
            (AnswerDraft::Values, Some(Hit::Node(node))) if !original.node(node).locked => {
                self.pencil.count_up(original, node);
                true
            }
            _ => false,
        }
    }
}

fn mark_objection(objection: &Objection, board: &Board, marks: &mut Marks) {
    let mut mark = |turn: &Move, tone, words: Option<&str>| {
        marks.steps.extend(turn.steps().iter().map(|&step| (step, tone)));
        marks.notes.extend(
            turn.steps().last().zip(words).map(|(step, words)| (step.to, words.into(), tone)),
        );
    };
    match objection {
        Objection::TooFew(Some(turn)) | Objection::StillWins(Some(turn)) => {
            mark(turn, Tone::Warn, Some(tr!("this wins")))
        }
        Objection::TooMany(Some((turn, reply))) => {
            mark(turn, Tone::Bad, None);
            reply.iter().for_each(|reply| mark(reply, Tone::Warn, Some(tr!("the reply"))));
        }
        &Objection::NotTheMex { node, .. } => {
            marks.nodes.push((node, Tone::Bad));
            marks.notes.push((node, tr!("not the mex").into(), Tone::Bad));
            marks.edges.extend(board.edges_from(node).map(|edge| (edge, Tone::Warn)));
        }
        _ => {}
    }
}

fn pile_marks(scenario: &Scenario, grading: &Grading, answer: Option<&Solution>) -> Vec<PileMark> {
    match (grading, answer) {
        (Grading::Wrong(Objection::NotRigged(take)), _) => {
            let text = tr!("the reply leaves {stones}", stones = grouped(take.after));
            vec![PileMark { pile: take.pile, tone: Tone::Bad, text }]
        }
        (_, Some(Solution::Claim(Claim::Additions(additions)))) => {
            addition_marks(additions, scenario)
        }
        _ => Vec::new(),
    }
}

/// A scenario of a set that asks nothing.
pub fn scene(ui: &mut Ui, cx: &mut Cx) {
    story(ui, cx.scenario, SolvedMark::Open);
    widgets::stage(ui, |ui| {
        Frame::new().inner_margin(Margin::symmetric(22, 8)).show(ui, |ui| {
            widgets::note(ui, tr!("This one is to look at, and asks nothing."));
            if widgets::primary_button(ui, icon::COMPASS, tr!("Explore it")).clicked() {
                cx.out.ask(Request::Mode(Mode::Explore));
            }
            let room = ui.available_rect_before_wrap();
            thumbnail::paint(
                ui.painter(),
                room.with_max_y(room.bottom().min(room.top() + 360.0)),
                cx.scenario,
            );
        });
    });
}

/// The title and the text, above the board.
fn story(ui: &mut Ui, scenario: &Scenario, solved_mark: SolvedMark) {
    let (setup, most) = (scenario.setup(), ui.available_height() * 0.36);
    let margin = Margin { left: 22, right: 22, top: 14, bottom: 6 };
    let frame = Frame::new().fill(Palette::of(ui).canvas).inner_margin(margin);
    Panel::top("puzzle text").frame(frame).show_separator_line(false).show(ui, |ui| {
        ScrollArea::vertical()
            .max_height(most)
            .min_scrolled_height(most)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.set_max_width(TEXT_WIDTH.min(ui.available_width()));
                ui.horizontal_wrapped(|ui| {
                    widgets::strong(ui, 21.0, shelf::title(scenario));
                    match solved_mark {
                        SolvedMark::Solved => drop(widgets::chip(ui, Tone::Good, tr!("✓ solved"))),
                        SolvedMark::Open => {}
                        _ => drop(widgets::chip(ui, Tone::Warn, tr!("answer seen"))),
                    }
                });
                for paragraph in worded(&setup.notes).split("\n\n").filter(|it| !it.is_empty()) {
                    ui.label(RichText::new(paragraph).size(14.5).line_height(Some(20.0)));
                }
            });
    });
}
