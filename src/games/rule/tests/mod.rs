mod mistakes;
mod plain;
mod problems;
mod published;
mod sandbox;
mod searches;

use std::time::Duration;

use super::*;
use crate::base::budget::Budget;

fn solver(rule: &str, misere: bool) -> RuleSolver {
    RuleSolver::new(&rule.parse().unwrap(), misere, Budget::asked()).unwrap()
}

fn table(solver: &mut RuleSolver, from: &[u64], to: &[u64]) -> Result<RuleTable, RuleError> {
    let mut table = RuleTable::new(from, to)?;
    while !table.is_full() {
        solver.fill(&mut table, Duration::ZERO)?;
    }
    Ok(table)
}

/// A table's cells, with spaces between them.
fn cells(rule: &str, misere: bool, from: &[u64], to: &[u64]) -> String {
    let table = table(&mut solver(rule, misere), from, to).unwrap();
    table.iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
}

fn failure(source: &str) -> ScriptError {
    let solver = RuleSolver::new(&source.parse().unwrap(), false, Budget::asked());
    match solver.and_then(|mut solver| table(&mut solver, &[0], &[5])) {
        Err(RuleError::Script(error)) => error,
        other => panic!("{source}: {other:?}"),
    }
}

fn heaps(sizes: &[i64]) -> Sum {
    sizes.iter().copied().map(Part::from).collect()
}
