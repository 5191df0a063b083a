//! Piles to rig.

use crate::base::random::SeededRng;
use crate::lessons::puzzles::{Level, riggings};
use crate::oracle::RiggingOracle;
use crate::piles::PileRule;

pub fn piles(level: Level, rng: &mut SeededRng) -> Vec<u64> {
    let (fewest, most, largest) = match level {
        Level::Easy => (3, 4, 15),
        Level::Medium => (3, 5, 31),
        Level::Hard => (5, 7, 63),
    };
    loop {
        let count = rng.within(fewest..=most);
        let mut piles: Vec<u64> = (0..count).map(|_| rng.wide(1..=largest)).collect();
        piles.sort_unstable();
        // Equal piles cancel at a glance, and a single stone is found by trying each pile.
        if piles.is_sorted_by(|a, b| a < b)
            && let Ok(least @ 2..) = RiggingOracle(PileRule::Any).fewest(&piles)
            && riggings::measure(&piles, least).level() == Some(level)
        {
            return piles;
        }
    }
}
