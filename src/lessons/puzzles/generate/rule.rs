//! Positions of a rule's game, or of plain Nim, that the first player wins.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use crate::base::budget::Budget;
use crate::base::random::SeededRng;
use crate::games::rule::heap::HeapRule;
use crate::games::rule::{Part, Rule, RuleError, RuleSolver, Sum};
use crate::lessons::puzzles::{Flaw, Level, Measure, turns};
use crate::oracle::{RuleOracle, RuleProblem};

const THROWS: usize = 600;
/// The first throws for a script only take its numbers away from where every seed starts.
const WANDERING: usize = 30;
/// A script's puzzle reaches no more parts than this, so that it is verified in a moment.
const MOST_REACHED: usize = 1000;
/// A level is given up once its throws have reached this many in all.
const MOST_WORK: usize = 5000;

/// Numbers that measure as `level`, or failing that the hardest that were thrown, with their level.
pub fn numbers(
    problem: RuleProblem,
    level: Level,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<(Vec<u64>, Level), Flaw> {
    let rule = Rule::parse(&problem.text)?;
    let mut oracle = RuleOracle::new(problem);
    let solver = oracle.solver(budget)?;
    let mut best: Option<(Vec<u64>, Level)> = None;
    for &level in Level::ALL[..=level as usize].iter().rev() {
        if best.as_ref().is_none_or(|it| it.1 < level) {
            let found = search(&rule, solver, level, rng)?;
            best = found.into_iter().chain(best).max_by_key(|it| it.1);
        }
    }
    best.ok_or(Flaw::NoneFound)
}

/// How many first moves a puzzle has.
fn moves(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::Easy => 4..=12,
        Level::Medium => 10..=19,
        Level::Hard => 20..=32,
    }
}

fn search(
    rule: &Rule,
    solver: &mut RuleSolver,
    level: Level,
    rng: &mut SeededRng,
) -> Result<Option<(Vec<u64>, Level)>, RuleError> {
    let (moves, mut hardest, mut work) = (moves(level), None::<(usize, _)>, 0);
    let mut tried = FxHashSet::default();
    // What numbers a script takes is unknown, so they wander from some that it is likely to.
    let mut taken = rule.named().map_or(vec![4, 5], |named| named.example.to_vec());
    let mut is_small = true;
    for throw in 0..THROWS {
        let numbers = match rule.heap() {
            Some(heap) => heaps(heap, level, throw, rng),
            None => nudged(taken.clone(), is_small, rng),
        };
        let sum = match solver.start(&numbers) {
            Err(RuleError::Script(_)) => continue,
            sum => sum?,
        };
        let all = turns::choices(solver, &sum)?;
        if all <= *moves.end() || numbers < taken {
            (taken, is_small) = (numbers.clone(), all < *moves.start());
        }
        let is_script = rule.heap().is_none();
        if !moves.contains(&all) || is_script && throw < WANDERING || !tried.insert(sum.clone()) {
            continue;
        }
        let reached = if is_script { reach(solver, &sum)? } else { 0 };
        work += reached;
        if work > MOST_WORK {
            break;
        } else if reached <= MOST_REACHED
            && let Some(measure @ Measure::Positions { right, .. }) =
                turns::of_sum(solver, &sum)?.measure
        {
            let odds = 100 * all / right;
            // Where most moves win, there is nothing to find.
            if measure.level() == Some(level) && 2 * right <= all {
                return Ok(Some((numbers, level)));
            } else if right < all && hardest.as_ref().is_none_or(|it| odds > it.0) {
                hardest = Some((odds, (numbers, measure.level().unwrap_or(Level::Easy))));
            }
        }
    }
    Ok(hardest.map(|it| it.1))
}

/// How many parts play can make of `sum`, counted until they are too many.
fn reach(solver: &mut RuleSolver, sum: &Sum) -> Result<usize, RuleError> {
    let (mut seen, mut waiting) = (FxHashSet::<Part>::default(), sum.to_vec());
    while let Some(part) = waiting.pop().filter(|_| seen.len() <= MOST_REACHED) {
        let reached = solver.options(&part)?.into_iter().flat_map(|option| option.0);
        waiting.extend(reached.filter(|part| seen.insert(part.clone())));
    }
    Ok(seen.len())
}

/// `numbers` with one of them changed a little, one fewer, or if they are too small one more.
fn nudged(mut numbers: Vec<u64>, is_small: bool, rng: &mut SeededRng) -> Vec<u64> {
    let (at, by) = (rng.below(numbers.len()), rng.wide(1..=2));
    match rng.below(8) {
        0 if numbers.len() > 2 => drop(numbers.pop()),
        1 | 2 if is_small => numbers.push(rng.wide(1..=numbers.len() as u64)),
        // The larger a number is, the more likely it falls.
        _ if numbers[at] > by && rng.wide(0..=16) < numbers[at] + 4 => numbers[at] -= by,
        _ => numbers[at] += by,
    }
    numbers
}

/// Later throws may be larger.
fn heaps(rule: &HeapRule, level: Level, throw: usize, rng: &mut SeededRng) -> Vec<u64> {
    let step = match rule {
        HeapRule::Subtraction(steps) => steps.sizes().last().map_or(1, |&most| most.min(100_000)),
        _ => 1,
    };
    let largest = (6 + 4 * level as u64 + throw as u64 / 40).max(3 * step);
    let count = rng.within(2..=3 + level as usize + throw / 150);
    let mut heaps: Vec<u64> = (0..count).map(|_| rng.wide(1..=largest)).collect();
    heaps.sort_unstable();
    // Equal heaps cancel at a glance.
    heaps.dedup();
    heaps
}
