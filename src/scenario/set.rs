//! Several scenarios that belong together, such as the puzzles of a lesson.

use serde::{Deserialize, Serialize};

use super::Scenario;

/// Scenarios of any game, in order. One that was read holds at least one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Set {
    pub title: String,
    pub notes: String,
    pub scenarios: Vec<Scenario>,
}

impl Set {
    pub fn untitled(scenarios: Vec<Scenario>) -> Self {
        Self { scenarios, ..Self::default() }
    }
}
