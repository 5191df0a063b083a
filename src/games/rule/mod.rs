//! The user's own game: a move rule, played on the scenario's piles.
//!
//! A [`Rule`] is native or a script. A [`RuleSolver`] answers every question about either.

mod answer;
mod case;
mod definition;
mod domain;
mod error;
mod fault;
pub mod heap;
pub mod input;
mod limits;
mod named;
mod native;
mod note;
mod part;
mod report;
mod script;
mod search;
mod setup;
mod sheet;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub use answer::{Evaluation, Guess, Method, Outcome, PositionValue};
pub use case::{CaseAnswer, CaseValue, PositionGrid};
pub use definition::Rule;
pub use domain::{Domain, Extent, Indexing};
pub use error::{BadNumbers, RuleError, Shortfall, Unreadable};
pub use fault::{CallLimit, Mend, ScriptError, ScriptFault};
pub use named::{NAMED_RULES, NamedRule};
pub use note::RuleNote;
pub use part::{Part, Play, Plays, ScoredPlay, Sum, spelt};
pub use report::{Miss, PatternReport};
#[cfg(fuzzing)]
pub use script::twin::fuzz;
pub use setup::RuleSetup;
pub use sheet::{GridLine, MOST_TO, Sheet, Tabulator};
pub use solver::RuleSolver;
pub use table::{Index, MOST_INDICES, RuleTable};
