//! How far a script's guess has earned trust.

use crate::games::rule::{Index, RuleNote, Sum};

#[derive(Default)]
pub struct Trust {
    pub stage: Stage,
    /// What the latest position was made from.
    pub origin: Option<(Origin, Sum)>,
    /// The remembered positions below this have been held against the guess, or are not settled.
    pub swept: usize,
    /// Whether each of the two guesses has been seen to be right.
    pub has_cell_held: bool,
    pub has_list_held: bool,
    /// No search is tried of a sum with a part of this weight or more.
    pub beyond: Option<u64>,
}

#[derive(Default)]
pub enum Stage {
    #[default]
    Untried,
    /// The small cases are being searched.
    Practice,
    Holding,
    Failed(RuleNote),
}

/// What a guess is asked about.
#[derive(Clone)]
pub enum Origin {
    Cell(Index),
    List(Vec<u64>),
}

impl Trust {
    pub fn failure(&self) -> Option<RuleNote> {
        if let Stage::Failed(note) = &self.stage { Some(note.clone()) } else { None }
    }
}
