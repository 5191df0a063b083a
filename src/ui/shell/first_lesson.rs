//! The Grundy value, learnt by doing: one stone on three nodes.

use egui::{Ui, vec2};

use crate::base::words::tr;
use crate::games::stones::Board;
use crate::lessons::examples::EXAMPLES;
use crate::stones::{Grundy, NodeId, grundy_values};
use crate::ui::cx::Outbox;
use crate::ui::games::stones::board::{BoardView, Hit, Marks, Rights, Shown, Values};
use crate::ui::theme::{Palette, Tone};
use crate::ui::widgets::{self, Ink, icon};

const HEIGHT: f32 = 210.0;
/// The nodes of the first example.
const A: NodeId = NodeId(0);
const B: NodeId = NodeId(1);
const C: NodeId = NodeId(2);

#[derive(Clone, Copy, PartialEq)]
enum LessonStep {
    Move,
    ValueOf(NodeId),
    Done,
}

pub struct FirstLesson {
    step: LessonStep,
    /// The last try at this step was wrong.
    has_missed: bool,
    view: BoardView,
}

impl Default for FirstLesson {
    fn default() -> Self {
        Self { step: LessonStep::Move, has_missed: false, view: BoardView::still() }
    }
}

impl FirstLesson {
    /// Gives whether the user asked to go on to the editor.
    pub fn show(&mut self, ui: &mut Ui, out: &mut Outbox) -> bool {
        let Some(board) = EXAMPLES[0].parsed().map(|it| it.board()) else { return false };
        let (values, mut goes_on) = (grundy_values(board.dag()), false);
        widgets::card(ui, |ui| {
            widgets::columns(ui, 210.0, [true, false], |ui, is_board| match is_board {
                true => self.board(ui, out, board, &values),
                false => goes_on = self.words(ui, &values),
            });
        });
        goes_on
    }

    fn answer(&mut self, ui: &Ui, is_right: bool, next: LessonStep) {
        (self.step, self.has_missed) = (if is_right { next } else { self.step }, !is_right);
        ui.request_repaint();
    }

    fn board(&mut self, ui: &mut Ui, out: &mut Outbox, board: &Board, values: &[Grundy]) {
        let step = self.step;
        let known = |node: NodeId| {
            let is_known = !matches!(step, LessonStep::ValueOf(asked) if node.0 <= asked.0);
            is_known.then(|| values[node.index()])
        };
        let mut marks = Marks { values: Values::Given(&known), ..Marks::default() };
        match step {
            LessonStep::Move => {
                marks.values = Values::Hidden;
                marks.nodes = vec![(B, Tone::Accent), (C, Tone::Accent)];
            }
            LessonStep::ValueOf(node) => {
                marks.nodes = vec![(node, Tone::Accent)];
                marks.edges = board.edges_from(node).map(|edge| (edge, Tone::Accent)).collect();
            }
            LessonStep::Done => {}
        }
        let shown = Shown::new(board, values, &marks, Rights::PLAY);
        let size = vec2(ui.available_width(), HEIGHT);
        let response = ui.allocate_ui(size, |ui| self.view.show(ui, out, shown)).inner;
        let to = match (response.clicked, response.dragged) {
            (Some(Hit::Node(to)), _) | (_, Some((A, to))) => to,
            _ => A,
        };
        if step == LessonStep::Move && to != A {
            self.answer(ui, to == C, LessonStep::ValueOf(B));
        }
    }

    fn words(&mut self, ui: &mut Ui, values: &[Grundy]) -> bool {
        let (title, text, miss) = match self.step {
            LessonStep::Move => (
                tr!("Your move"),
                tr!(
                    "Two players take turns to step the stone along an arrow, and whoever cannot move loses. Click the node that wins."
                ),
                tr!("From b your opponent steps to c, and you are stuck. Try again."),
            ),
            LessonStep::ValueOf(B) => (
                tr!("You win: your opponent is stuck"),
                tr!(
                    "A node with no way out gets the number 0. Any other gets the least number that its arrows do not reach. What does b get?"
                ),
                tr!("Its one arrow reaches 0. What is the least number that is left?"),
            ),
            LessonStep::ValueOf(_) => (
                tr!("Right: b gets 1"),
                tr!("Now a. What is the least number that its arrows do not reach?"),
                tr!("Its arrows reach 0 and 1. What is the least number that is left?"),
            ),
            LessonStep::Done => (
                tr!("Those are the Grundy values"),
                tr!(
                    "Step onto a 0 and you win, since your opponent can never reach another 0. That holds on any board, and nimscope works the values out as you draw."
                ),
                "",
            ),
        };
        ui.add_space(14.0);
        widgets::headline(ui, title);
        ui.label(Ink::regular(15.0, Palette::of(ui).text).rich(text));
        ui.add_space(4.0);
        if let LessonStep::ValueOf(node) = self.step {
            let next = if node == B { LessonStep::ValueOf(A) } else { LessonStep::Done };
            ui.horizontal(|ui| {
                for value in (0..4).map(Grundy) {
                    let button = egui::Button::new(value.to_string()).min_size(vec2(40.0, 32.0));
                    if ui.add(button).clicked() {
                        self.answer(ui, value == values[node.index()], next);
                    }
                }
            });
        }
        if self.has_missed {
            widgets::warning(ui, Tone::Warn, miss);
        }
        self.step == LessonStep::Done
            && widgets::primary_button(ui, icon::PENCIL_SIMPLE, tr!("Change this board")).clicked()
    }
}
