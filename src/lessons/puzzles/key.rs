//! A puzzle's key: every right answer in words, and why.

use super::report::Basis;
use super::{Claim, Flaw, PuzzleReport, Solution, Ways};
use crate::base::budget::Budget;
use crate::base::words::{grouped, tr, trn};
use crate::lessons::play::{Turn, node_name};
use crate::piles;
use crate::scenario::{Goal, Scenario};

/// More values than this are not spelt out in a sentence.
const MOST_VALUES: usize = 8;

/// Only a verified puzzle has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerKey {
    /// A sentence that sums the answer up, such as "3 first moves win."
    pub summary: String,
    /// Each winning move, set of edits or rigging, or each node's value. The simplest come first.
    pub answers: Vec<String>,
    /// A sentence on the right answers that are left out, if there are or may be any.
    pub unlisted: Option<String>,
    pub why: String,
}

impl AnswerKey {
    /// Verifies the puzzle in `scenario` within `budget`. `None` if there is no puzzle.
    pub fn new(scenario: &Scenario, budget: &Budget) -> Option<Result<Self, Flaw>> {
        Self::of(scenario, &PuzzleReport::new(scenario, budget)?)
    }

    /// The same, from the puzzle's report.
    pub fn of(scenario: &Scenario, report: &PuzzleReport) -> Option<Result<Self, Flaw>> {
        let goal = &scenario.setup().puzzle.as_ref()?.goal;
        Some(report.answers.as_ref().map_err(Flaw::clone).map(|answers| {
            let (ways, lines): (_, Vec<_>) = match &answers[..] {
                [Solution::Claim(Claim::Count(count))] => {
                    let moves = report.counted.iter().map(|turn| turn.words(scenario));
                    (&Ways::Exactly(count.clone()), moves.collect())
                }
                _ => (&report.ways, answers.iter().flat_map(|it| words(it, scenario)).collect()),
            };
            let unlisted = match ways {
                Ways::AtLeast(_) => {
                    Some(tr!("There may be more: the search did not finish.").into())
                }
                Ways::Exactly(ways) => (*ways > lines.len().into()).then(|| {
                    trn!(
                        ways - lines.len(),
                        "{count} more is not listed.",
                        "{count} more are not listed."
                    )
                }),
            };
            let (summary, why) =
                (summary(goal, ways, report), why(scenario, goal, report, unlisted.is_none()));
            Self { summary, answers: gathered(lines), unlisted, why }
        }))
    }
}

fn words(answer: &Solution, scenario: &Scenario) -> Vec<String> {
    let board = scenario.board();
    let parts: Vec<String> = match answer {
        Solution::Steps(turn) => vec![turn.words(scenario)],
        Solution::Take(take) => vec![tr!("Take {turn}", turn = take.words(scenario))],
        Solution::Play(turn) => vec![turn.words(scenario)],
        Solution::Claim(Claim::Count(count)) => vec![grouped(count)],
        Solution::Claim(Claim::Values(values)) => {
            let pairs = board.dag().nodes().zip(values);
            return pairs
                .map(|(node, value)| format!("{} = {value}", node_name(board, node)))
                .collect();
        }
        Solution::Claim(Claim::Tweaks(tweaks)) => {
            tweaks.list().iter().map(|it| it.in_words(board)).collect()
        }
        Solution::Claim(Claim::Additions(additions)) => (additions.added(scenario))
            .map(|(pile, stones)| {
                tr!("Add {stones} to pile {pile}", stones = grouped(stones), pile = pile + 1)
            })
            .collect(),
    };
    vec![parts.join("; ")]
}

/// Lines that read alike, as the moves of two stones on one node do, become one.
fn gathered(lines: Vec<String>) -> Vec<String> {
    let mut tallies: Vec<(String, usize)> = Vec::new();
    for line in lines {
        match tallies.iter_mut().find(|(earlier, _)| *earlier == line) {
            Some((_, ways)) => *ways += 1,
            None => tallies.push((line, 1)),
        }
    }
    let line = |(answer, ways)| match ways {
        1 => answer,
        _ => trn!(ways, "{answer} (in {count} way)", "{answer} (in {count} ways)", answer),
    };
    tallies.into_iter().map(line).collect()
}

fn summary(goal: &Goal, ways: &Ways, report: &PuzzleReport) -> String {
    match (goal, ways, report.least) {
        (Goal::FillGrundy, ..) => tr!("These are the Grundy values.").into(),
        (Goal::Flip { .. }, ..) => ways.to_string(),
        (.., Some(least)) => trn!(
            least,
            "The fewest that work is {count} stone.",
            "The fewest that work is {count} stones."
        ),
        (_, Ways::Exactly(ways), _) => {
            trn!(ways, "{count} first move wins.", "{count} first moves win.")
        }
        (_, Ways::AtLeast(ways), _) => {
            trn!(ways, "At least {count} first move wins.", "At least {count} first moves win.")
        }
    }
}

/// The key `is_whole` if it lists every right answer.
fn why(scenario: &Scenario, goal: &Goal, report: &PuzzleReport, is_whole: bool) -> String {
    let is_flip = matches!(goal, Goal::Flip { .. });
    String::from(match (goal, &report.basis) {
        (Goal::FillGrundy, _) => tr!(
            "From the sinks up, each node takes the least number that none of its successors has."
        ),
        (Goal::Rig | Goal::RigAndWin, _) => {
            let xor = grouped(piles::xor(scenario.piles()));
            return tr!(
                "The XOR of the piles is {xor}, and no fewer stones make it 0, after which the second player wins by making it 0 again after every move.",
                xor
            );
        }
        (_, Basis::Values(values) | Basis::Bouton(values)) => {
            let total = grouped(values.iter().fold(0, |xor, value| xor ^ value));
            let sum = match values.len() {
                2..=MOST_VALUES => format!(
                    "{} = {total}",
                    Vec::from_iter(values.iter().map(u64::to_string)).join(" ⊕ ")
                ),
                _ => total,
            };
            return match is_flip {
                _ if matches!(report.basis, Basis::Bouton(_)) => tr!(
                    "By Bouton's theorem, misère Nim is played as Nim while two piles are above 1. The XOR of the piles is {sum}, and a move wins exactly when it makes that 0.",
                    sum
                ),
                _ if matches!(report.answers.as_deref(), Ok([Solution::Take(_), ..])) => tr!(
                    "The XOR of the piles is {sum}, and a move wins exactly when it makes that 0.",
                    sum
                ),
                true => tr!(
                    "The XOR of the Grundy values is {sum}, and the second player wins exactly when it is 0.",
                    sum
                ),
                false => tr!(
                    "The XOR of the Grundy values is {sum}, and a move wins exactly when it makes that 0.",
                    sum
                ),
            };
        }
        _ if is_flip => {
            tr!("After such edits, the exact solver finds a winning reply to every first move.")
        }
        (_, Basis::MisereEnding) => tr!(
            "At most one pile is above 1, so a move wins exactly when it leaves an odd number of piles of 1, and nothing else."
        ),
        (_, Basis::Formula) => tr!(
            "A move wins when it makes the total zero: on this board the formula is proven right."
        ),
        (_, Basis::Retrograde) => tr!(
            "Play can cycle. Working backwards from the ends shows that these moves leave the opponent in a lost position."
        ),
        _ if report.is_trap => tr!(
            "Every move that makes the total zero loses here, and a search shows that these leave no winning reply."
        ),
        (_, Basis::Search) if is_whole => tr!(
            "A search of the whole game shows that these moves, and no others, leave the opponent in a lost position."
        ),
        (_, Basis::Search) => {
            tr!("A search shows that these moves leave the opponent in a lost position.")
        }
    })
}
