//! The stone game: stones on a DAG, of which a turn steps at least one and at most K.
//!
//! There are two answers to who wins. [`Formula`] is the published one, which is quick and is
//! wrong on many boards. [`Solver`] has the true one.

mod dag;
mod exact;
mod formula;
mod grundy;
mod moves;
mod picks;
mod proof;
mod rules;
mod stacks;
#[cfg(test)]
mod tests;
mod total;

pub use dag::{Dag, DagError, NodeId};
pub use exact::{Exact, FormulaError, Refutation, Solver};
pub use formula::{Formula, formula_moves};
pub use grundy::{Grundy, grundy_values};
pub use moves::{Count, Move, Step, all_moves, distinct_moves, distinct_steps};
pub use proof::{Proof, proof};
pub use rules::{MoveLimit, Rules};
pub use total::Total;
