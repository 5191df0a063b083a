//! What a mistake does on one case.

use serde::{Deserialize, Serialize};

use super::games::Route;

/// What a mistake does on one case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difference {
    /// The routes that the program counts too often and too seldom, and by how much.
    Moves { added: Vec<(Route, u64)>, lost: Vec<(Route, u64)> },
    /// What the program adds to each pile.
    Additions(Vec<u128>),
}
