//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// A property test of `cases` cases that are the same in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5865), failure_persistence: None, ..Config::default() }
}
