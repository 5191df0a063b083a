//! Hints for a puzzle's start: the author's, then ones worked out from a right answer.

use super::report::Basis;
use super::{Claim, Measure, PuzzleReport, Solution};
use crate::base::words::{grouped, tr, trn, worded};
use crate::games::stones::Board;
use crate::lessons::play::{Nim, Playable, edge_words, node_name, sum_words};
use crate::piles;
use crate::scenario::{Puzzle, Scenario};
use crate::stones::{Grundy, NodeId};

/// Each tells a little more. They hold until the first move: after it, a match has its own.
pub fn hints(scenario: &Scenario, puzzle: &Puzzle, report: &PuzzleReport) -> Vec<String> {
    let written = puzzle.hints.iter().filter(|hint| !hint.trim().is_empty());
    let mut hints: Vec<String> = written.map(|hint| worded(hint).into()).collect();
    let board = scenario.board();
    if report.is_trap {
        hints.push(tr!("Every move that makes the total zero loses here.").into());
    }
    match report.answers.iter().flatten().next() {
        None => {}
        Some(Solution::Steps(turn)) => {
            if scenario.rules().limit.get() > 1 {
                hints.push(trn!(
                    turn.steps().len(),
                    "One winning first move steps {count} stone.",
                    "One winning first move steps {count} stones."
                ));
            }
            if let [first, others @ ..] = turn.steps() {
                let (node, step) =
                    (node_name(board, first.from), edge_words(board, first.from, first.to));
                hints.push(tr!("You can win by starting with a stone on {node}.", node));
                hints.extend(others.first().map(|_| tr!("One of the steps is {step}.", step)));
            }
        }
        Some(Solution::Take(take)) => {
            hints.extend(Nim::of(scenario).hints(take, scenario).into_iter().take(2))
        }
        Some(Solution::Play(turn)) => {
            let part = sum_words(std::slice::from_ref(&turn.was));
            if let Basis::Values(values) = &report.basis {
                let others = values.iter().fold(values[turn.play.part], |xor, value| xor ^ value);
                hints.push(tr!(
                    "The Grundy value of {part} is {value}.",
                    part,
                    value = values[turn.play.part]
                ));
                hints.push(tr!(
                    "You can win by turning {part} into something of value {others}.",
                    part,
                    others
                ));
            } else {
                hints.push(tr!("You can win by a move in {part}.", part));
            }
            hints.extend(turn.play.becomes.get(1).map(|_| tr!("That move splits it.").into()));
        }
        Some(Solution::Claim(Claim::Count(count))) => {
            if let Some(Measure::Moves(all)) = report.measure {
                hints.push(trn!(
                    all,
                    "The first player has {count} move in all.",
                    "The first player has {count} moves in all."
                ));
            }
            hints.push(String::from(match count.bit(0) {
                true => tr!("The number of winning moves is odd."),
                false => tr!("The number of winning moves is even."),
            }));
        }
        Some(Solution::Claim(Claim::Values(values))) => hints.extend(about_values(board, values)),
        Some(Solution::Claim(Claim::Tweaks(tweaks))) => {
            if let edits @ 2.. = tweaks.list().len() {
                hints.push(trn!(edits, "It takes {count} edit.", "It takes {count} edits."));
            }
            let node = tweaks.list().first().map(|tweak| node_name(board, tweak.node(board)));
            hints.extend(node.map(|node| tr!("One answer makes an edit at {node}.", node)));
        }
        Some(Solution::Claim(Claim::Additions(additions))) => {
            let xor = piles::xor(scenario.piles());
            let (xor, bits) = (grouped(xor), format!("{xor:b}"));
            hints.push(tr!(
                "Before anything is added, the XOR of the piles is {xor}, or {bits} in binary.",
                xor,
                bits
            ));
            if !scenario.setup().piles.one_pile {
                hints.push(trn!(
                    additions.after().len(),
                    "One best answer adds to {count} pile.",
                    "One best answer adds to {count} piles."
                ));
            }
            hints.push(trn!(
                additions.total(scenario),
                "It can be done with {count} stone.",
                "It can be done with {count} stones."
            ));
        }
    }
    hints
}

fn about_values(board: &Board, values: &[Grundy]) -> impl Iterator<Item = String> {
    let blanks = || board.dag().nodes().filter(|&node| !board.node(node).locked);
    let value = |node: NodeId| values[node.index()].0;
    let zeros = blanks().filter(|&node| value(node) == 0).count();
    let highest = blanks().max_by_key(|&node| value(node)).map(|node| {
        tr!("{node} has the value {value}.", node = node_name(board, node), value = value(node))
    });
    let zeros =
        trn!(zeros, "You have {count} zero to fill in.", "You have {count} zeros to fill in.");
    [zeros].into_iter().chain(highest)
}
