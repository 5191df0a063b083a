//! The stone game: stones on a DAG, of which a turn steps at least one and at most K.

mod dag;
mod grundy;
mod moves;
mod rules;

pub use dag::{Dag, DagError, NodeId};
pub use grundy::{Grundy, grundy_values};
pub(crate) use moves::{Move, Step};
pub use rules::{MoveLimit, Rules};
