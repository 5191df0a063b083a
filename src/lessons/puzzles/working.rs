//! The sums behind a puzzle's key, as a pupil would write them.

use super::Claim;
use super::report::{Basis, PuzzleReport, Solution};
use crate::base::words::tr;
use crate::games::Game;
use crate::games::stones::Board;
use crate::lessons::play::node_name;
use crate::scenario::{Goal, Scenario};
use crate::stones::{Grundy, NodeId, grundy_values};

/// The working for more nodes or numbers than this would not be read.
const MOST_TERMS: usize = 16;

/// A line each. There are none where the answer rests on a search alone.
pub fn working(scenario: &Scenario, report: &PuzzleReport) -> Vec<String> {
    let Some(puzzle) = &scenario.setup().puzzle else { return Vec::new() };
    let first = report.answers.as_ref().ok().and_then(|answers| answers.first());
    match puzzle.game {
        Game::Stones => on_board(scenario, report, first, &puzzle.goal),
        Game::Piles if report.basis == Basis::MisereEnding => Vec::new(),
        Game::Piles => {
            let before: Vec<u128> = scenario.piles().iter().map(|&size| size.into()).collect();
            let mut after = before.clone();
            match first {
                Some(Solution::Take(take)) => after[take.pile] = take.after,
                Some(Solution::Claim(Claim::Additions(additions))) => {
                    additions.added(scenario).for_each(|(pile, stones)| after[pile] += stones)
                }
                _ => {}
            }
            totals(&before, Some(&after), 2)
        }
        Game::Rule => match &report.basis {
            Basis::Values(values) => {
                totals(&values.iter().map(|&it| it.into()).collect::<Vec<_>>(), None, 2)
            }
            _ => Vec::new(),
        },
    }
}

fn on_board(
    scenario: &Scenario,
    report: &PuzzleReport,
    first: Option<&Solution>,
    goal: &Goal,
) -> Vec<String> {
    let (board, rules) = (scenario.board(), scenario.rules());
    let is_filling = *goal == Goal::FillGrundy;
    if board.node_count() > MOST_TERMS || (rules.misere && !is_filling) {
        return Vec::new();
    }
    let values = grundy_values(board.dag());
    let mexes: Vec<_> =
        board.dag().sinks_first().iter().map(|&it| mex(board, &values, it)).collect();
    let mut lines = vec![mexes.join(";  ")];
    if !is_filling && matches!(report.basis, Basis::Values(_) | Basis::Formula) {
        let under = |stones: &[NodeId]| -> Vec<u128> {
            stones.iter().map(|node| values[node.index()].0.into()).collect()
        };
        let turn = match first {
            Some(Solution::Steps(turn)) => Some(turn),
            _ => report.counted.first(),
        };
        let after = turn.map(|turn| under(&turn.applied_to(board.stones())));
        lines.extend(totals(&under(board.stones()), after.as_deref(), rules.limit.get() + 1));
    }
    lines
}

/// "a = mex{0, 1} = 2".
fn mex(board: &Board, values: &[Grundy], node: NodeId) -> String {
    let mut reached: Vec<_> =
        board.dag().successors(node).iter().map(|next| values[next.index()]).collect();
    reached.sort();
    reached.dedup();
    let reached = Vec::from_iter(reached.iter().map(Grundy::to_string)).join(",");
    format!(
        "{}\u{a0}=\u{a0}mex{{{reached}}}\u{a0}=\u{a0}{}",
        node_name(board, node),
        values[node.index()]
    )
}

/// The numbers in binary with their columns added modulo `modulus`, before and after an answer.
fn totals(before: &[u128], after: Option<&[u128]>, modulus: usize) -> Vec<String> {
    let all = before.iter().chain(after.unwrap_or_default());
    let width = all.max().map_or(0, |most| most.checked_ilog2().unwrap_or(0)) as usize + 1;
    let written = |numbers: &[u128]| {
        let terms: Vec<_> = numbers.iter().map(|it| format!("{it:0width$b}")).collect();
        let ones = |bit: usize| numbers.iter().filter(|&&it| (it >> bit) & 1 == 1).count();
        let total: String = (0..width).rev().map(|bit| (ones(bit) % modulus).to_string()).collect();
        format!("{} = {total}", terms.join(if modulus == 2 { " ⊕ " } else { " + " }))
    };
    if !(2..=MOST_TERMS).contains(&before.len()) || width > MOST_TERMS {
        return Vec::new();
    }
    let sum = written(before);
    let before = match modulus {
        2 => tr!("In binary: {sum}.", sum),
        _ => tr!("In binary, each column modulo {modulus}: {sum}.", modulus, sum),
    };
    let after = after.map(|after| tr!("After the first answer: {sum}.", sum = written(after)));
    [before].into_iter().chain(after).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::budget::Budget;

    fn lines(text: &str) -> Vec<String> {
        let scenario = crate::formats::ron::read(text).unwrap();
        let lines = working(&scenario, &PuzzleReport::new(&scenario, &Budget::asked()).unwrap());
        lines.iter().map(|line| line.replace('\u{a0}', " ")).collect()
    }

    #[test]
    fn the_working_leads_from_the_position_to_a_zero() {
        assert_eq!(
            lines("(version: 1, puzzle: (goal: Rig), piles: [1, 2])"),
            ["In binary: 01 ⊕ 10 = 11.", "After the first answer: 10 ⊕ 10 = 00."]
        );
        let board = r#"(version: 1, puzzle: (goal: FindMove), rules: (moves: 1),
            edges: [("a", "b"), ("a", "c"), ("b", "c")], stones: ["a", "b"])"#;
        assert_eq!(
            lines(board),
            [
                "c = mex{} = 0;  b = mex{0} = 1;  a = mex{0,1} = 2",
                "In binary: 10 ⊕ 01 = 11.",
                "After the first answer: 01 ⊕ 01 = 00."
            ]
        );
    }
}
