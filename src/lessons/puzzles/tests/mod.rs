mod gallery;
mod generator;
mod goals;
mod plain;

use super::*;
use crate::base::budget::Budget;
use crate::formats::ron;
use crate::lessons::play::Additions;
use crate::scenario::{Goal, Scenario};

fn scenario(fields: &str) -> Scenario {
    ron::read(&format!("(version: 1, {fields})")).unwrap()
}

fn goal(scenario: &Scenario) -> &Goal {
    &scenario.setup().puzzle.as_ref().unwrap().goal
}

fn report(scenario: &Scenario) -> PuzzleReport {
    PuzzleReport::new(scenario, &Budget::asked()).unwrap()
}

fn objection(scenario: &Scenario, claim: &Claim) -> Option<Objection> {
    grade(scenario, claim, &Budget::asked()).unwrap()
}

/// The rigging that a person makes by adding these stones to each pile in turn.
fn adding(scenario: &Scenario, added: &[u128]) -> Claim {
    let mut additions = Additions::default();
    for (pile, stones) in added.iter().enumerate().filter(|&(_, &stones)| stones > 0) {
        additions.resize(scenario, pile, u128::from(scenario.piles()[pile]) + stones);
    }
    Claim::Additions(additions)
}
