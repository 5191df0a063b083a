//! What is asked of a position, and the answer. Nothing else builds a solver.
//!
//! A [`Problem`] says everything that decides an answer. Its [`Oracle`] answers a [`Question`] about a
//! case, and keeps what it has worked out for the next. Code that is for one game only takes that
//! game's part of it, a [`BoardOracle`], a [`RiggingOracle`] or a [`RuleOracle`].

mod answer;
mod ask;
mod board;
mod problem;
mod rigging;
mod rule;

pub use answer::{Answer, Method, NoAnswer, Question, Reply};
pub use ask::Oracle;
pub use board::{BoardOracle, SharedBoardOracle};
pub use problem::{Overrides, Problem, RuleProblem};
pub use rigging::{RiggingOracle, RiggingWorking};
pub use rule::{RuleOracle, RuleWorking};
