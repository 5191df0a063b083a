//! Why the first player loses: the tree of replies, with its lines drawn on the board.

use egui::Ui;

use crate::lessons::play::StoneGame;
use crate::stones::NodeId;
use crate::ui::analysis::stones::PositionKey;
use crate::ui::cx::Cx;
use crate::ui::games::loss_tree::{LossTree, TreeRow};
use crate::ui::games::stones::board::Marks;
use crate::ui::theme::Tone;

#[derive(Default)]
pub struct BoardLoss {
    tree: LossTree<StoneGame, PositionKey>,
    shown: Option<TreeRow<StoneGame>>,
}

impl BoardLoss {
    pub fn show(&mut self, ui: &mut Ui, cx: &Cx) {
        let (board, answers) = (cx.scenario.board(), cx.stones);
        let can_move = |&(node, _): &_| !board.dag().successors(node).is_empty();
        if answers.exact.first_wins == Some(false) && answers.occupied.iter().any(can_move) {
            let game = || StoneGame::new(board, cx.scenario.rules());
            self.shown = self.tree.show(ui, cx.scenario, answers.key, game).shown;
        }
    }

    /// Marks the exchange that was on show in this frame, and gives the stones as they stand
    /// before it if a row is open, so that they may not be the board's own.
    pub fn mark(&mut self, marks: &mut Marks) -> Option<Vec<NodeId>> {
        let TreeRow { before, exchange } = self.shown.take()?;
        marks.steps.extend(exchange.turn.steps().iter().map(|&step| (step, Tone::Bad)));
        let reply = exchange.reply.iter().flat_map(|reply| reply.steps());
        marks.steps.extend(reply.map(|&step| (step, Tone::Good)));
        marks.spotlight = true;
        self.tree.has_open_row().then(|| before.stones.to_vec())
    }
}
