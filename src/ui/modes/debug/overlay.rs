//! The editor, with what the open tab has to show on it.

use egui::Ui;

use crate::games::stones::Board;
use crate::games::{Case, Game};
use crate::stones::{Grundy, NodeId, Step};
use crate::stress::{JudgedProblem, ProgramError, Remark, Route, StressError};
use crate::ui::cx::Cx;
use crate::ui::games::piles::{PileEditor, PileMark, PileScene};
use crate::ui::games::stones::board::{BoardView, Marks, Rights, Shown, Values};
use crate::ui::theme::Tone;

/// What a tab asks to be done.
pub enum DebugRequest {
    Run,
    Shrink(Vec<Case>),
    /// These two run again once the change is made.
    AcceptEither,
    Adopt(Box<JudgedProblem>),
}

#[derive(Default)]
pub struct Overlay {
    pub marks: Marks<'static>,
    /// The user's own values, to stand in the nodes.
    pub given: Option<std::sync::Arc<[Option<Grundy>]>>,
    pub pile_marks: Vec<PileMark>,
    /// The new sizes of some piles.
    pub after: Vec<(usize, u128)>,
    /// What the tab asks to be done.
    pub asked: Option<DebugRequest>,
    /// The lines of the program's source that the result on show blames, and one that was clicked.
    pub remarks: Vec<Remark>,
    pub clicked_line: Option<usize>,
    /// What a compiler or a crash said, which may name more.
    pub messages: String,
    /// A result has come in this frame.
    pub is_new: bool,
}

impl Overlay {
    /// Draws a move, with `caption` under the node where it starts.
    pub fn route(&mut self, board: &Board, route: &Route, tone: Tone, caption: &str) {
        for (place, &(from, to)) in route.iter().enumerate() {
            let slots = |from, to| {
                let successors = board.dag().successors(from).iter().enumerate();
                successors.filter(move |&(_, &next)| next == to).map(|(slot, _)| slot)
            };
            // Two steps between the same nodes take two edges, if there are two.
            let earlier = route[..place].iter().filter(|&&step| step == (from, to)).count();
            let slot = slots(from, to).nth(earlier).or_else(|| slots(from, to).next());
            if let Some(slot) = slot {
                self.marks.steps.push((Step { stone: place, from, to, slot }, tone));
            } else if let Some(slot) = slots(to, from).next() {
                let forwards = Step { stone: place, from: to, to: from, slot };
                self.marks.edges.extend(board.edge_of_step(&forwards).map(|edge| (edge, tone)));
            }
            self.marks.nodes.push((from, tone));
        }
        self.marks.notes.extend(route.last().map(|&(_, to)| (to, caption.to_owned(), tone)));
    }

    pub fn blame_compiler(&mut self, error: &StressError) {
        if let StressError::Program(ProgramError::DoesNotCompile { errors, .. }) = error {
            self.messages.clone_from(errors);
        }
    }

    /// Draws `additions` on top of `piles`.
    pub fn grow(&mut self, piles: &[u64], additions: impl IntoIterator<Item = (usize, u128)>) {
        let grown =
            |(pile, stones): (usize, u128)| Some((pile, u128::from(*piles.get(pile)?) + stones));
        self.after =
            additions.into_iter().filter(|&(_, stones)| stones > 0).filter_map(grown).collect();
    }

    pub fn show(self, ui: &mut Ui, cx: &mut Cx, board: &mut BoardView, piles: &mut PileEditor) {
        if cx.scenario.game() != Game::Stones {
            let scene = PileScene {
                after: &self.after,
                marks: &self.pile_marks,
                ..PileScene::new(cx.scenario.piles())
            };
            piles.show(ui, cx.scenario, cx.out, scene);
            return;
        }
        let given = |node: NodeId| *self.given.as_ref()?.get(node.index())?;
        let values = if self.given.is_some() { Values::Given(&given) } else { Values::Shown };
        let marks = Marks { values, ..self.marks };
        let shown = Shown::of(cx, &marks, Rights::ALL);
        board.edit(ui, cx.out, shown);
    }
}
