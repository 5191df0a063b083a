//! Exploring the stone game: the board editor, with every answer beside it.

mod column_sums;
mod histogram;
mod loss;
mod moves;
mod node_table;
mod rules;
mod sum;
mod verdict;
mod why;

pub use self::verdict::{caveat, winner};

use egui::{Frame, Margin, Panel, Ui};

use crate::base::change::Revision;
use crate::base::words::tr;
use crate::stones::Count;
use crate::ui::analysis::stones::{ListedMove, MoveVerdict};
use crate::ui::cx::{Cx, Mode, Request};
use crate::ui::games;
use crate::ui::games::stones::board::{BoardView, Marks, Rights, Shown, Values};
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, icon};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Moves,
    Nodes,
}

#[derive(Default)]
pub struct StonesExplorer {
    pub quiet_edges: bool,
    tab: Tab,
    /// The move that is pointed at, in the answers of this revision.
    preview: Option<(Revision, ListedMove)>,
    why: Option<why::Why>,
    loss: loss::BoardLoss,
    nodes: node_table::NodeTable,
    sum: sum::SumCard,
}

impl StonesExplorer {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, board: &mut BoardView) {
        self.why.take_if(|why| why.of != cx.stones.key);
        let mut marks = Marks {
            colour_by_value: cx.scenario.setup().stones.colour_by_value,
            quiet_edges: self.quiet_edges,
            ..Marks::default()
        };
        self.sum.follow(cx);
        self.reveal(cx, &mut marks);
        widgets::fixed_side_panel(ui, |ui| {
            // At the foot, the rules stay under the pointer while the answers that they change grow.
            if self.why.is_none() {
                let frame = Frame::NONE.inner_margin(Margin { top: 8, ..Margin::ZERO });
                Panel::bottom("rules").frame(frame).show(ui, |ui| rules::show(ui, cx));
            }
            widgets::scrolling(ui, |ui| self.answers(ui, cx, board, &mut marks));
        });
        let stones = self.why.as_ref().and_then(|why| why.mark(ui, cx, &mut marks));
        let stones = stones.or_else(|| self.loss.mark(&mut marks));
        marks.stones = stones.as_deref();
        let shown = match self.why.is_some() || stones.is_some() {
            true => Shown::of(cx, &marks, Rights::NONE),
            false => Shown { answers: Some(cx.stones), ..Shown::of(cx, &marks, Rights::ALL) },
        };
        widgets::stage(ui, |ui| board.edit(ui, cx.out, shown));
    }

    /// Puts the questions to the room, and marks on the board only what has been revealed.
    fn reveal(&self, cx: &mut Cx, marks: &mut Marks) {
        let (answers, is_misere) = (cx.stones, cx.scenario.rules().misere);
        let question = match is_misere {
            true => tr!("Where does a lone stone win?"),
            false => tr!("What are the Grundy values?"),
        };
        if cx.out.reveals(question, || (Tone::Accent, tr!("They are on the board").into())) {
            marks.frames = self.sum.frames(cx);
        } else {
            marks.values = Values::Hidden;
        }
        if answers.occupied.is_empty() {
            return;
        }
        let ((tone, winner), (_, how)) = (verdict::title(answers), verdict::how_known(answers));
        cx.out.reveals(tr!("Who wins?"), || (tone, format!("{winner} · {how}")));
        cx.out.reveals(tr!("Which move wins?"), || {
            match answers.moves.rows().iter().find(|row| row.verdict.wins()) {
                Some(ListedMove { chosen, .. }) => {
                    marks.steps.extend(chosen.steps().iter().map(|&step| (step, Tone::Good)));
                    (Tone::Good, cx.scenario.board().move_words(chosen))
                }
                None if answers.exact.count == Some(Count::ZERO) => (tone, tr!("None").into()),
                None => (Tone::Warn, tr!("Not known yet").into()),
            }
        });
        cx.out.reveals(tr!("How many do?"), || (Tone::Muted, verdict::counts(answers, is_misere)));
    }

    fn answers(&mut self, ui: &mut Ui, cx: &mut Cx, board: &mut BoardView, marks: &mut Marks) {
        let before = self
            .preview
            .take()
            .filter(|(revision, _)| *revision == cx.stones.revision)
            .map(|(_, row)| row);
        if verdict::show(ui, cx, self.why.is_none()) {
            match cx.scenario.rules().misere {
                true => cx.out.ask(Request::Mode(Mode::Explain)),
                false => self.why = Some(why::Why::start(ui, cx.stones, None)),
            }
        }
        if let Some(why) = &mut self.why {
            if !why.show(ui, cx, board) {
                self.why = None;
            }
            return;
        }
        self.loss.show(ui, cx);
        let tabs = [
            (Tab::Moves, icon::LIST_CHECKS, tr!("Total and moves")),
            (Tab::Nodes, icon::TABLE, tr!("Nodes")),
        ];
        games::tabs(ui, &mut self.tab, &tabs);
        if self.tab == Tab::Nodes {
            return self.nodes.show(ui, cx, board, marks);
        }
        self.sum.show(ui, cx);
        column_sums::show(ui, cx, board, before.as_ref().map(|row| &row.chosen));
        let request = moves::show(ui, cx);
        if let Some(chosen) = request.why {
            self.why = Some(why::Why::start(ui, cx.stones, Some(chosen)));
        }
        if request.pointed_at != before {
            ui.ctx().request_repaint();
        }
        if let Some(row) = request.pointed_at {
            let tone = match row.verdict {
                MoveVerdict::FormulaOnly => Tone::Bad,
                MoveVerdict::Unchecked => Tone::Formula,
                MoveVerdict::Both | MoveVerdict::Missed | MoveVerdict::NoFormula => Tone::Good,
            };
            marks.steps.extend(row.chosen.steps().iter().map(|&step| (step, tone)));
            marks.spotlight = true;
            self.preview = Some((cx.stones.revision, row));
        }
    }
}
