//! What a puzzle asks. Its title and text are the scenario's; its answer is never stored.

/// The part of a scenario that makes it a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub goal: Goal,
    pub hints: Vec<String>,
}

/// What the solver of a puzzle must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    FindMove,
    Win,
    CountMoves,
    FillGrundy,
    /// Make the second player win with at most `budget` edits of the allowed kinds.
    Flip {
        budget: u32,
        stones: bool,
        edges: bool,
    },
    Rig,
    RigAndWin,
}
