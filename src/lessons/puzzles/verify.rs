//! Working a puzzle out.

use std::collections::BTreeSet;

use super::report::{Basis, Triviality};
use super::survey::MoveSurvey;
use super::{
    Claim, Flaw, MOST_ENTRIES, Measure, PuzzleReport, Solution, Ways, flips, riggings, turns,
};
use crate::base::budget::Budget;
use crate::games::Game;
use crate::games::stones::Board;
use crate::oracle::{BoardOracle, RiggingOracle};
use crate::piles::PileRule;
use crate::scenario::{Goal, Puzzle, Scenario, TweakKind};
use crate::stones::grundy_values;

/// A larger scenario is not worked out at all.
const MOST_PARTS: usize = 200_000;

impl PuzzleReport {
    /// Works the puzzle out, if there is one. What `budget` does not settle is too large to verify.
    pub fn new(scenario: &Scenario, budget: &Budget) -> Option<Self> {
        let Puzzle { game, goal, .. } = scenario.setup().puzzle.as_ref()?;
        Some(match goal {
            _ if Self::is_beyond(scenario) => Flaw::TooLarge.into(),
            Goal::FindMove | Goal::Win | Goal::CountMoves => match game {
                Game::Stones => moves(scenario, goal, budget),
                Game::Piles => turns::of_nim(scenario),
                Game::Rule => turns::of_rule(scenario, budget),
            },
            Goal::FillGrundy => values(scenario.board()),
            Goal::Flip { budget: edits, allow } => flips(scenario, *edits, allow, budget),
            Goal::Rig | Goal::RigAndWin => rigging(scenario),
        })
    }

    /// Whether `scenario` is too large to try, or even to copy for a worker.
    pub fn is_beyond(scenario: &Scenario) -> bool {
        let board = scenario.board();
        board.node_count() + board.edge_count() + board.stones().len() + scenario.piles().len()
            > MOST_PARTS
    }
}

fn moves(scenario: &Scenario, goal: &Goal, budget: &Budget) -> PuzzleReport {
    let (dag, stones, rules) =
        (scenario.board().dag(), scenario.board().stones(), scenario.rules());
    if stones.iter().all(|&node| dag.successors(node).is_empty()) {
        return Flaw::Trivial(Triviality::NoMove).into();
    }
    let mut oracle = BoardOracle::new(rules);
    let solver = oracle.solver(dag);
    let mut exact = solver.solve(stones, budget);
    let survey = MoveSurvey::new(solver, dag, rules, stones, budget).ok().flatten();
    let is_trap = survey.as_ref().is_some_and(MoveSurvey::is_trap);
    exact.moves.sort_by_key(|turn| turn.steps().len());
    let report = match (goal, exact.count) {
        (Goal::CountMoves, None) => Flaw::TooLarge.into(),
        (Goal::CountMoves, Some(count)) => {
            let measure = survey.map(|survey| Measure::Moves(survey.moves()));
            PuzzleReport {
                counted: exact.moves,
                ..PuzzleReport::listing([Solution::Claim(Claim::Count(count))], measure)
            }
        }
        _ if exact.first_wins == Some(false) => Flaw::NoWinningMove.into(),
        // Any move that the solver might try must be one that can be judged.
        (_, None) if exact.proof.is_none() || exact.moves.is_empty() => Flaw::TooLarge.into(),
        (_, count) => PuzzleReport {
            ways: count.map_or(Ways::AtLeast(exact.at_least), Ways::Exactly),
            ..PuzzleReport::listing(
                exact.moves.into_iter().map(Solution::Steps),
                survey.map(|it| it.measure()),
            )
        },
    };
    let otherwise = if exact.proof.is_some() { Basis::Formula } else { Basis::Search };
    PuzzleReport { is_trap, basis: stone_values(scenario).unwrap_or(otherwise), ..report }
}

/// With one stone a turn in normal play, the stones are independent games.
fn stone_values(scenario: &Scenario) -> Option<Basis> {
    let (board, rules) = (scenario.board(), scenario.rules());
    let values = (rules.limit.get() == 1 && !rules.misere).then(|| grundy_values(board.dag()))?;
    Some(Basis::Values(board.stones().iter().map(|node| values[node.index()].0.into()).collect()))
}

fn values(board: &Board) -> PuzzleReport {
    match board.nodes().filter(|(_, node)| !node.locked).count() {
        0 => Flaw::Trivial(Triviality::NoBlank).into(),
        _ if board.node_count() > MOST_ENTRIES => Flaw::TooLarge.into(),
        blanks => {
            let values = Claim::Values(grundy_values(board.dag()));
            PuzzleReport::listing([Solution::Claim(values)], Some(Measure::Blanks(blanks)))
        }
    }
}

fn flips(
    scenario: &Scenario,
    edits: u32,
    allow: &BTreeSet<TweakKind>,
    budget: &Budget,
) -> PuzzleReport {
    let found = flips::search(scenario.board(), scenario.rules(), edits, allow, budget);
    let least = found.least.map(|least| least as u128);
    let report = match found.working {
        _ if least == Some(0) => return Flaw::Trivial(Triviality::SecondWins).into(),
        0 if found.is_complete => Flaw::NoEdits.into(),
        0 => Flaw::TooLarge.into(),
        right => PuzzleReport {
            ways: if found.is_complete { Ways::Exactly } else { Ways::AtLeast }(right.into()),
            ..PuzzleReport::listing(
                found.listed.into_iter().map(|tweaks| Solution::Claim(Claim::Tweaks(tweaks))),
                found.is_complete.then_some(Measure::Edits { right, all: found.tried }),
            )
        },
    };
    PuzzleReport { least, basis: stone_values(scenario).unwrap_or(Basis::Search), ..report }
}

fn rigging(scenario: &Scenario) -> PuzzleReport {
    let (piles, rule) = (scenario.piles(), scenario.setup().piles.rule());
    let best = match RiggingOracle(rule).rigging(piles) {
        _ if piles.len() > MOST_ENTRIES => return Flaw::TooLarge.into(),
        Err(reason) => return Flaw::Impossible(reason).into(),
        Ok(best) if best.total == 0 => return Flaw::Trivial(Triviality::SecondWins).into(),
        Ok(best) => best,
    };
    let measure = match rule {
        PileRule::Any => riggings::measure(piles, best.total),
        PileRule::OnePile => Measure::Ideas { one_pile: true, greedy: true },
    };
    let (ways, listed) = riggings::all(scenario, &best);
    let answers = listed.into_iter().map(|additions| Solution::Claim(Claim::Additions(additions)));
    PuzzleReport { ways, least: Some(best.total), ..PuzzleReport::listing(answers, Some(measure)) }
}
