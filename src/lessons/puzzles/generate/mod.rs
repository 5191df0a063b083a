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
use crate::base::words::{msg, tr, translated};
use crate::games::Game;
use crate::games::piles::{PilesQuestion, PilesSetup};
use crate::games::stones::Board;
use crate::lessons::play::game_name;
use crate::oracle::RuleProblem;
use crate::scenario::{Puzzle, Scenario, Setup};

/// How many seeds are tried for each puzzle of a set, as a small game repeats itself.
const SEEDS_A_PUZZLE: u64 = 8;

/// What a board is called. Neighbouring seeds take different names, and none tells the answer.
const BOARD_NAMES: [&str; 16] = [
    msg!("The crossroads"),
    msg!("Stepping stones"),
    msg!("The river delta"),
    msg!("The mountain pass"),
    msg!("The old mine"),
    msg!("The harbour"),
    msg!("The hedge maze"),
    msg!("The waterfall"),
    msg!("The goods yard"),
    msg!("The forest trail"),
    msg!("The canal locks"),
    msg!("The ski slope"),
    msg!("The rope bridge"),
    msg!("The back streets"),
    msg!("The islands"),
    msg!("The bell tower"),
];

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
        (setup.title, setup.notes) = (order.title(&setup, &piles), order.origin());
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

    fn title(&self, setup: &Setup, piles: &[u64]) -> String {
        if self.game == Game::Stones {
            return translated(BOARD_NAMES[(self.seed % BOARD_NAMES.len() as u64) as usize]).into();
        }
        let game = game_name(self.game, setup, !self.can_be_misere());
        let numbers = Vec::from_iter(piles.iter().map(u64::to_string)).join(", ");
        tr!("{game} from {numbers}", game, numbers)
    }

    /// It ends with the seed, by which the command line knows a file of an earlier run.
    fn origin(&self) -> String {
        let seed = self.seed;
        match (self.level, self.trap) {
            (Level::Easy, false) => tr!("An easy puzzle, from seed {seed}", seed),
            (Level::Medium, false) => tr!("A medium puzzle, from seed {seed}", seed),
            (Level::Hard, false) => tr!("A hard puzzle, from seed {seed}", seed),
            (Level::Easy, true) => tr!("An easy trap, from seed {seed}", seed),
            (Level::Medium, true) => tr!("A medium trap, from seed {seed}", seed),
            (Level::Hard, true) => tr!("A hard trap, from seed {seed}", seed),
        }
    }
}
