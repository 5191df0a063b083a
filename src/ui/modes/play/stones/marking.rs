//! Every move marked as winning or losing.

use egui::Ui;

use crate::base::budget::Budget;
use crate::base::query::{Query, Status, Task};
use crate::base::words::{grouped, tr, trn};
use crate::lessons::play::{MoveVerdicts, Outcome, StoneGame, Turn};
use crate::scenario::Scenario;
use crate::stones::{Move, Step};
use crate::ui::games::stones::board::Marks;
use crate::ui::modes::play::controls::move_list;
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets;

/// With more steps than this, marking the losing ones too would bury the board.
const MOST_STEPS: usize = 150;

/// The verdicts on the moves that begin with some picked steps.
pub struct Marking {
    pub picked: Vec<Step>,
    judging: Query<MoveVerdicts>,
    verdicts: MoveVerdicts,
    /// The place among the moves of the one that the pointer is on.
    previewed: Option<usize>,
}

impl Marking {
    pub fn start(ui: &Ui, game: &StoneGame, picked: &[Step], winner: Option<Move>) -> Self {
        let input = (game.clone(), picked.to_vec(), winner);
        let task = Task::new(input, |(game, steps, winner), worker| {
            game.verdicts(&steps, winner, &worker.budget(Budget::live()))
        });
        Self {
            picked: picked.to_vec(),
            judging: Query::start_task(waker(ui), task),
            verdicts: MoveVerdicts::default(),
            previewed: None,
        }
    }

    /// Lists the moves, and gives one that was clicked.
    pub fn show(&mut self, ui: &mut Ui, scenario: &Scenario) -> Option<Move> {
        if let Status::Done(verdicts) = self.judging.take() {
            self.verdicts = verdicts;
        } else if self.judging.is_working() {
            widgets::busy(ui, tr!("Judging every move…"));
            return None;
        }
        self.summary(ui);
        let moves = &self.verdicts.moves;
        let listed = move_list(ui, moves.len(), |index| {
            let (turn, wins) = &moves[index];
            (turn.words(scenario), Some(if *wins { Outcome::Win } else { Outcome::Lose }))
        });
        self.previewed = listed.previewed;
        listed.clicked.map(|index| moves[index].0.clone())
    }

    pub fn mark(&self, marks: &mut Marks) {
        let tone = |wins| if wins { Tone::Good } else { Tone::Bad };
        let MoveVerdicts { moves, steps, is_complete } = &self.verdicts;
        if let Some((turn, wins)) = self.previewed.map(|index| &moves[index]) {
            marks.steps.extend(turn.steps().iter().map(|&step| (step, tone(*wins))));
            return;
        }
        let shows_losing = *is_complete && steps.len() <= MOST_STEPS;
        let steps = steps.iter().filter(|&&(_, wins)| wins || shows_losing).take(MOST_STEPS);
        marks.steps.extend(steps.map(|&(step, wins)| (step, tone(wins))));
    }

    fn summary(&self, ui: &mut Ui) {
        let MoveVerdicts { moves, is_complete, .. } = &self.verdicts;
        let (winning, all) = (moves.partition_point(|&(_, wins)| wins), grouped(moves.len()));
        if !is_complete && moves.is_empty() {
            widgets::note(ui, tr!("This board is too large to judge its moves."));
            return;
        }
        let tally = match (moves.len(), self.picked.is_empty()) {
            _ if !is_complete => trn!(
                winning,
                "Of the {all} judged, {count} move wins.",
                "Of the {all} judged, {count} moves win.",
                all
            ),
            (1, _) if winning == 1 => tr!("There is only this move, and it wins.").into(),
            (1, _) => tr!("There is only this move, and it loses.").into(),
            (_, true) => trn!(
                winning,
                "Of {all} different moves, {count} wins.",
                "Of {all} different moves, {count} win.",
                all
            ),
            (_, false) => trn!(
                winning,
                "Of {all} different moves with these steps, {count} wins.",
                "Of {all} different moves with these steps, {count} win.",
                all
            ),
        };
        widgets::note(ui, tally);
        if !is_complete {
            widgets::note(ui, tr!("There are too many to judge them all."));
        } else if winning > 0 && self.verdicts.steps.len() <= MOST_STEPS {
            widgets::note(ui, tr!("A solid arrow is part of a win, and a dashed one of none."));
        }
    }
}
