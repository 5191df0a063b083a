//! What a running script may reach outside itself.

use crate::games::rule::input::Io;
use crate::games::rule::search::Listing;
use crate::games::rule::{CaseValue, RuleError, Sum};

pub enum Host<'a, 'b> {
    Nothing,
    /// In `moves`.
    Listing(&'a mut Listing<'b>),
    /// In `input`.
    Io(&'a mut dyn Io),
    /// In `answer`.
    Solver(&'a mut dyn FnMut(SolverQuestion, &Sum) -> Result<CaseValue, RuleError>),
}

/// What `answer` may ask of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolverQuestion {
    Wins,
    Outcome,
    Grundy,
    Score,
    WinningMoves,
    BestMove,
}

impl SolverQuestion {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "wins" => Self::Wins,
            "outcome" => Self::Outcome,
            "grundy" => Self::Grundy,
            "score" => Self::Score,
            "winning_moves" => Self::WinningMoves,
            "best_move" => Self::BestMove,
            _ => return None,
        })
    }
}
