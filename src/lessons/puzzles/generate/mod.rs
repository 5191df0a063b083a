//! New puzzles: throw small ones until one measures as asked.
//!
//! The clock can only make it fail, so a seed gives the same puzzle on every machine.

mod piles;
mod rule;
mod spec;
mod stones;

use std::collections::BTreeSet;

pub use self::spec::{GoalKind, PuzzleSpec};
use super::{Flaw, Level, PuzzleId};
use crate::base::budget::Budget;
use crate::base::random::SeededRng;
use crate::base::words::tr;
use crate::games::Game;
use crate::games::piles::{PilesQuestion, PilesSetup};
use crate::games::stones::Board;
use crate::oracle::RuleProblem;
use crate::scenario::{Puzzle, Scenario, Setup};

/// How many seeds are tried for each puzzle of a set, as a small game repeats itself.
const SEEDS_A_PUZZLE: u64 = 8;

impl PuzzleSpec {
    /// The puzzle: laid out, with at most 12 nodes and 7 stones, or 7 piles to rig. Only a rule can fail,
    /// and only a rule needs `budget`. One that has no puzzle of the level gives its hardest.
    pub fn generate(&self, budget: &Budget) -> Result<Scenario, Flaw> {
        let mut order = Self { trap: self.trap && self.can_trap(), ..self.clone() };
        let (game, mut rng) = (self.game, SeededRng::keyed(self.seed));
        let mut setup =
            Setup { game, puzzle: Some(Puzzle::of(game, self.kind.goal())), ..Setup::default() };
        let mut board = Board::default();
        let piles;
        (piles, order.level) = match game {
            Game::Stones => {
                board = stones::board(&order, &mut rng);
                (Vec::new(), self.level)
            }
            Game::Piles if !self.can_be_misere() => {
                (piles::piles(self.level, &mut rng), self.level)
            }
            Game::Piles => {
                let misere = self.rule.misere;
                setup.piles =
                    PilesSetup { question: PilesQuestion::Winner, misere, one_pile: false };
                rule::numbers(RuleProblem::nim(misere), self.level, &mut rng, budget)?
            }
            Game::Rule => {
                setup.rule = self.rule.clone();
                rule::numbers((&self.rule).into(), self.level, &mut rng, budget)?
            }
        };
        setup.title = order.title();
        Ok(Scenario::new(setup).with_board(board).with_piles(piles))
    }

    /// `count` different puzzles from this seed on, which rise from easy to this level.
    pub fn generate_rising(&self, count: usize, budget: &Budget) -> Result<Vec<Scenario>, Flaw> {
        let (mut seen, mut puzzles) = (BTreeSet::new(), Vec::new());
        for tried in 0..SEEDS_A_PUZZLE * count as u64 {
            // Counted from the end, so that the last has the level however few there are.
            let below = (count - 1 - puzzles.len()) * (self.level as usize + 1) / count;
            let (level, seed) =
                (Level::ALL[self.level as usize - below], self.seed.wrapping_add(tried));
            budget.check().map_err(|_| Flaw::TooLarge)?;
            let puzzle = Self { level, seed, ..self.clone() }.generate(budget)?;
            puzzles.extend(seen.insert(PuzzleId::of(&puzzle)).then_some(puzzle));
            if puzzles.len() == count {
                return Ok(puzzles);
            }
        }
        Err(Flaw::TooFew)
    }

    fn title(&self) -> String {
        let seed = self.seed;
        match (self.level, self.trap) {
            (Level::Easy, false) => tr!("Easy puzzle {seed}", seed),
            (Level::Medium, false) => tr!("Medium puzzle {seed}", seed),
            (Level::Hard, false) => tr!("Hard puzzle {seed}", seed),
            (Level::Easy, true) => tr!("Easy trap {seed}", seed),
            (Level::Medium, true) => tr!("Medium trap {seed}", seed),
            (Level::Hard, true) => tr!("Hard trap {seed}", seed),
        }
    }
}
