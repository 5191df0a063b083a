//! Which puzzles have been solved. It is kept apart from the puzzles' files.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::games::Game;
use crate::scenario::{Goal, Scenario};

/// Names a puzzle by what it asks, so that it outlives a new title, wording, layout or path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PuzzleId(u32);

/// How far a solver has got with one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolvedMark {
    Open,
    /// Its answer has been shown.
    Revealed,
    /// It was solved only after that.
    Copied,
    Solved,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    solved: BTreeSet<PuzzleId>,
    revealed: BTreeSet<PuzzleId>,
    copied: BTreeSet<PuzzleId>,
}

impl SolvedMark {
    pub fn is_done(self) -> bool {
        matches!(self, Self::Copied | Self::Solved)
    }
}

impl Record {
    pub fn solved_mark(&self, id: PuzzleId) -> SolvedMark {
        let marks = [
            (&self.solved, SolvedMark::Solved),
            (&self.copied, SolvedMark::Copied),
            (&self.revealed, SolvedMark::Revealed),
        ];
        marks.into_iter().find(|(ids, _)| ids.contains(&id)).map_or(SolvedMark::Open, |it| it.1)
    }

    pub fn reveal(&mut self, id: PuzzleId) {
        self.revealed.insert(id);
    }

    pub fn solve(&mut self, id: PuzzleId) {
        if self.revealed.contains(&id) { &mut self.copied } else { &mut self.solved }.insert(id);
    }

    /// Takes in what another window has recorded.
    pub fn merge(&mut self, other: Self) {
        self.solved.extend(other.solved);
        self.revealed.extend(other.revealed);
        self.copied.extend(other.copied);
    }
}

impl PuzzleId {
    /// Users' records hold these numbers, so no puzzle's may ever change.
    pub fn of(scenario: &Scenario) -> Option<Self> {
        let (setup, board) = (scenario.setup(), scenario.board());
        let (puzzle, rules) = (setup.puzzle.as_ref()?, setup.stones.rules);
        let mut hasher = crc32fast::Hasher::new();
        let mut add =
            |numbers: &[u64]| numbers.iter().for_each(|n| hasher.update(&n.to_le_bytes()));
        match &puzzle.goal {
            Goal::FindMove => add(&[0]),
            Goal::Win => add(&[1]),
            Goal::CountMoves => add(&[2]),
            Goal::FillGrundy => add(&[3]),
            Goal::Flip { budget, allow } => {
                add(&[4, u64::from(*budget), allow.iter().map(|&kind| 1u64 << kind as u8).sum()]);
            }
            Goal::Rig => add(&[5]),
            Goal::RigAndWin => add(&[6]),
        }
        add(&[rules.limit.get() as u64, rules.misere.into(), setup.piles.one_pile.into()]);
        add(&[board.node_count(), board.edge_count(), board.stones().len()].map(|size| size as u64));
        board.nodes().for_each(|(_, node)| add(&[node.locked.into()]));
        board
            .edges()
            .for_each(|(_, it)| add(&[it.from.0.into(), it.to.0.into(), it.locked.into()]));
        board.stones().iter().for_each(|stone| add(&[stone.0.into()]));
        add(scenario.piles());
        match (puzzle.game, &puzzle.goal) {
            (Game::Stones, _) | (_, Goal::Rig | Goal::RigAndWin) => {}
            (Game::Piles, _) => add(&[1, setup.piles.misere.into()]),
            (Game::Rule, _) => {
                add(&[2, setup.rule.misere.into()]);
                hasher.update(setup.rule.text.trim().as_bytes());
            }
        }
        Some(Self(hasher.finalize()))
    }
}
