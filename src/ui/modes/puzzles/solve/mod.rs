//! One attempt at a puzzle: the answer being made, and the verdict on it.

mod controls;
mod panel;
mod pencil;
mod stage;
mod tweaker;

use egui::Context;

use self::pencil::Pencil;
pub use self::stage::scene;
use self::tweaker::Tweaker;
use super::undo_stack::UndoStack;
use crate::base::budget::{Budget, Stopped};
use crate::base::query::{Query, Status, Task};
use crate::lessons::play::{Additions, Lead, Seats, Side};
use crate::lessons::puzzles::{Claim, Objection, Tweaks, grade};
use crate::scenario::{Goal, Puzzle, Scenario};
use crate::ui::games::stones::board::BoardView;
use crate::ui::modes::play::{self, Aids, AnyMatch, FirstMove, Length, RigView};
use crate::ui::wake::waker;

/// What the solver asked for that reaches beyond the attempt.
pub enum Event {
    GaveUp,
    Next,
}

/// The answer being made.
enum AnswerDraft {
    Match(Box<dyn AnyMatch>),
    Count(String),
    /// The answer is what is pencilled.
    Values,
    Tweaks(Box<Tweaker>),
    Rigging(Box<RigView>),
}

/// Where the last claim stands.
enum Grading {
    NotAsked,
    Busy(Query<Result<Option<Objection>, Stopped>>),
    Right,
    Wrong(Objection),
    Failed,
}

pub struct Attempt {
    puzzle: Puzzle,
    work: AnswerDraft,
    grading: Grading,
    pencil: Pencil,
    /// Of whichever of these is the answer.
    undo_stack: UndoStack<(Pencil, Additions, Tweaks)>,
    /// Of the hints for the puzzle's start.
    hints_given: usize,
    has_given_up: bool,
    /// The solver has been congratulated, and offered the next puzzle.
    is_cheered: bool,
    /// The field for the answer is to be given the keyboard.
    wants_focus: bool,
    board_view: BoardView,
}

impl AnswerDraft {
    fn new(scenario: &Scenario, puzzle: &Puzzle) -> Self {
        let running =
            |length| play::running(puzzle.game, scenario, Seats::User(Side::First), length);
        match &puzzle.goal {
            Goal::FindMove => Self::Match(running(Length::OneMove)),
            Goal::Win => Self::Match(running(Length::ToTheEnd)),
            Goal::CountMoves => Self::Count(String::new()),
            Goal::FillGrundy => Self::Values,
            Goal::Flip { budget, allow } => {
                Self::Tweaks(Box::new(Tweaker::new(scenario.board(), *budget, allow)))
            }
            Goal::Rig | Goal::RigAndWin => Self::Rigging(Box::default()),
        }
    }
}

impl Attempt {
    pub fn new(scenario: &Scenario) -> Option<Self> {
        let puzzle = scenario.setup().puzzle.clone()?;
        Some(Self {
            work: AnswerDraft::new(scenario, &puzzle),
            puzzle,
            grading: Grading::NotAsked,
            pencil: Pencil::default(),
            undo_stack: UndoStack::default(),
            hints_given: 0,
            has_given_up: false,
            is_cheered: false,
            wants_focus: true,
            board_view: BoardView::default(),
        })
    }

    pub fn is_solved(&self, scenario: &Scenario) -> bool {
        match (&self.work, &self.puzzle.goal) {
            (AnswerDraft::Match(running), Goal::FindMove) => {
                matches!(running.first_move(scenario), FirstMove::Wins)
            }
            (AnswerDraft::Match(running), Goal::RigAndWin) => {
                running.result() == Some(Lead::Side(Side::Second))
            }
            (AnswerDraft::Match(running), _) => running.result() == Some(Lead::Side(Side::First)),
            _ => matches!(self.grading, Grading::Right),
        }
    }

    /// Whether the game has gone on from the position that the puzzle's hints and key are about.
    fn has_left_start(&self) -> bool {
        match (&self.work, &self.puzzle.goal) {
            (AnswerDraft::Match(running), Goal::Win) => running.moves_on_show() > 0,
            (AnswerDraft::Match(_), Goal::RigAndWin) => true,
            _ => false,
        }
    }

    /// What may be seen: the true values or the XOR, and after giving up the move to make.
    fn aids(&self, scenario: &Scenario) -> Aids {
        let is_given = self.puzzle.show_values && self.puzzle.goal != Goal::FillGrundy;
        let values = is_given || self.has_given_up || self.is_solved(scenario);
        Aids { values, best: self.has_given_up, ..Aids::default() }
    }

    /// Clears the answer, and keeps the hints and any scratch work.
    fn start_over(&mut self, scenario: &Scenario) {
        (self.work, self.grading) = (AnswerDraft::new(scenario, &self.puzzle), Grading::NotAsked);
        (self.is_cheered, self.wants_focus) = (false, true);
        if matches!(self.work, AnswerDraft::Values) {
            self.pencil = Pencil::default();
        }
    }

    fn submit(&mut self, ctx: &Context, scenario: &Scenario, claim: Claim) {
        let task = Task::new((scenario.clone(), claim), |(scenario, claim), worker| {
            grade(&scenario, &claim, &worker.budget(Budget::asked()))
        });
        (self.grading, self.wants_focus) =
            (Grading::Busy(Query::start_task(waker(ctx), task)), true);
    }

    /// Takes in a grade that has come. A right rigging goes on to the game, if that is the goal.
    fn catch_up(&mut self, scenario: &Scenario) {
        let Grading::Busy(grading) = &mut self.grading else { return };
        self.grading = match grading.take() {
            Status::Pending => return,
            Status::Done(Ok(objection)) => objection.map_or(Grading::Right, Grading::Wrong),
            Status::Done(Err(_)) | Status::Failed => Grading::Failed,
        };
        if let (Goal::RigAndWin, Grading::Right, AnswerDraft::Rigging(piles)) =
            (&self.puzzle.goal, &self.grading, &self.work)
        {
            self.work =
                AnswerDraft::Match(play::rigged_match(piles, scenario, Seats::User(Side::Second)));
        }
    }
}
