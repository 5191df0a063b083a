//! The winning first moves of plain Nim and of a rule's game.

use std::collections::BTreeSet;

use super::report::{Basis, MOST_ANSWERS, Triviality};
use super::{Flaw, Measure, PuzzleReport, Solution, Ways};
use crate::base::budget::Budget;
use crate::games::rule::{Method, RuleError, RuleSolver, Sum};
use crate::lessons::play::{Nim, RuleGame, RuleMove};
use crate::oracle::RuleWorking;
use crate::scenario::Scenario;

pub fn of_nim(scenario: &Scenario) -> PuzzleReport {
    let nim = Nim::of(scenario);
    let winning: Vec<_> = nim.winning().collect();
    // Equal piles lead to equal positions.
    let sizes = BTreeSet::from_iter(nim.piles.iter().copied());
    let right = BTreeSet::from_iter(winning.iter().map(|take| take.before)).len();
    let all = usize::try_from(sizes.iter().sum::<u128>()).ok();
    match (all, right) {
        (Some(0), _) => Flaw::Trivial(Triviality::NoTurn).into(),
        (_, 0) => Flaw::NoWinningMove.into(),
        _ => PuzzleReport {
            ways: Ways::Exactly(winning.len().into()),
            basis: match nim.misere {
                true => Basis::of_misere_nim(scenario.piles().to_vec()),
                false => Basis::Values(scenario.piles().to_vec()),
            },
            ..PuzzleReport::listing(
                winning.into_iter().take(MOST_ANSWERS).map(Solution::Take),
                all.map(|all| Measure::Positions { right, all }),
            )
        },
    }
}

pub fn of_rule(scenario: &Scenario, budget: &Budget) -> PuzzleReport {
    RuleGame::of(scenario).ask(budget, of_sum).unwrap_or_else(|error| Flaw::from(error).into())
}

pub fn of_sum(solver: &mut RuleSolver, sum: &Sum) -> Result<PuzzleReport, RuleError> {
    let RuleWorking { evaluation, values, winning, .. } =
        RuleWorking::of(solver, sum.clone(), MOST_ANSWERS)?;
    let (evaluation, winning) = (evaluation?, winning?);
    if winning.list.is_empty() && !winning.is_whole {
        return Ok(Flaw::TooLarge.into());
    } else if winning.list.is_empty() {
        let has_move = solver.best_play(sum)?.is_some();
        return Ok(
            if has_move { Flaw::NoWinningMove } else { Flaw::Trivial(Triviality::NoTurn) }.into()
        );
    }
    let basis = match evaluation.method {
        Method::Values | Method::Period => values.map(Basis::Values),
        Method::Bouton => sum.numbers().map(Basis::of_misere_nim),
        Method::Search | Method::Minimax => Some(Basis::Search),
        Method::TrustedGuess => None,
        Method::Retrograde | Method::Smith => Some(Basis::Retrograde),
    };
    let Some(basis) = basis else { return Ok(Flaw::TooLarge.into()) };
    let right = BTreeSet::from_iter(winning.list.iter().map(|it| (&sum[it.part], &it.becomes)));
    let all = choices(solver, sum).ok().filter(|_| winning.is_whole);
    let measure = all.map(|all| Measure::Positions { right: right.len(), all });
    let ways =
        if winning.is_whole { Ways::Exactly } else { Ways::AtLeast }(winning.list.len().into());
    let answers = winning.list.into_iter().map(|play| Solution::Play(RuleMove::new(sum, play)));
    Ok(PuzzleReport { ways, basis, ..PuzzleReport::listing(answers, measure) })
}

/// How many moves there are, with those of equal parts counted once.
pub fn choices(solver: &mut RuleSolver, sum: &Sum) -> Result<usize, RuleError> {
    let parts: Sum = BTreeSet::from_iter(sum.iter().cloned()).into_iter().collect();
    Ok(solver.plays(&parts)?.len())
}
