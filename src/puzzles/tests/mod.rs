mod gallery;
mod generator;
mod goals;
mod plain;

use super::*;
use crate::formats::ron;
use crate::scenario::{Goal, Scenario};
use crate::stones::Budget;

fn scenario(fields: &str) -> Scenario {
    ron::read(&format!("(version: 1, {fields})")).unwrap()
}

fn goal(scenario: &Scenario) -> &Goal {
    &scenario.setup().puzzle.as_ref().unwrap().goal
}

fn report(scenario: &Scenario) -> Report {
    Report::new(scenario, goal(scenario), &Budget::asked())
}

fn verdict(scenario: &Scenario, answer: &Answer) -> Verdict {
    judge(scenario, answer, &Budget::asked()).unwrap()
}
