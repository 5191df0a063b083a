//! A rule's game as contestants get it wrong.

use serde::{Deserialize, Serialize};

use crate::base::budget::Budget;
use crate::games::Case;
use crate::games::rule::heap::HeapRule;
use crate::games::rule::{Outcome, Part, Rule, RuleError, RuleSolver};
use crate::games::stones::StonesCase;
use crate::oracle::RuleProblem;
use crate::piles::xor;
use crate::stones::NodeId;
use crate::stress::games::stones::Recursion;
use crate::stress::{OwnAnswers, Test};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleBug {
    NormalPlay,
    MiserePlay,
    NormalPlayReversed,
    PlainNim,
    SumForXor,
    WinOrLose,
    SharedMarks(Recursion),
}

impl RuleBug {
    pub(super) fn catalogue(rule: &Rule, misere: bool) -> impl Iterator<Item = Self> + use<> {
        use RuleBug::*;
        let own: &[Self] = match misere {
            true => &[NormalPlay, NormalPlayReversed],
            false => &[SumForXor, WinOrLose, MiserePlay],
        };
        let recursions = Recursion::all().filter(|_| !misere && rule.heap().is_some());
        let recursions: Vec<Self> = recursions.map(SharedMarks).collect();
        let plain = (rule.heap() != Some(&HeapRule::Nim)).then_some(PlainNim);
        plain.into_iter().chain(own.iter().copied()).chain(recursions)
    }

    /// What a solver with this slip says of the last case of `run`, if `budget` can tell.
    pub(in crate::stress) fn first_wins(
        self,
        answers: &OwnAnswers,
        run: &[Test],
        budget: &Budget,
    ) -> Option<bool> {
        let run: Vec<&[u64]> = run.iter().filter_map(|test| numbers(&test.case)).collect();
        let (&numbers, earlier) = run.split_last()?;
        let wins = |misere| {
            ask(answers, misere, budget, |solver| {
                let sum = solver.start(numbers)?;
                Ok(solver.evaluation(&sum)?.outcome == Outcome::Win)
            })
        };
        let won_parts = || {
            ask(answers, false, budget, |solver| {
                let parts = solver.start(numbers)?.0.into_iter();
                let is_won =
                    |part: Part| Ok(solver.evaluation(&part.into())?.outcome == Outcome::Win);
                parts.map(is_won).map(|is_won| is_won.map(usize::from)).sum::<Result<usize, _>>()
            })
        };
        match self {
            Self::NormalPlay | Self::MiserePlay => wins(!answers.problem.problem().is_misere()),
            Self::NormalPlayReversed => wins(false).map(|wins| !wins),
            Self::PlainNim => Some(xor(numbers) != 0),
            Self::SumForXor => won_parts().map(|count| count > 0),
            Self::WinOrLose => won_parts().map(|count| count % 2 == 1),
            Self::SharedMarks(recursion) => {
                let earlier = earlier.concat();
                let highest = earlier.iter().chain(numbers).copied().max()?;
                let nodes = |heaps: &[u64]| -> Vec<NodeId> {
                    heaps.iter().map(|&heap| NodeId(heap as u32)).collect()
                };
                let rule = Rule::parse(&answers.problem.rule()?.text).ok()?;
                let case = board(rule.heap()?, highest)?.with_stones(nodes(numbers));
                let values = recursion.values(&case, &nodes(&earlier));
                Some(numbers.iter().fold(0, |total, &heap| total ^ values[heap as usize]) != 0)
            }
        }
    }
}

fn numbers(case: &Case) -> Option<&[u64]> {
    if let Case::Piles(piles) = case { Some(piles) } else { None }
}

/// Asks the solver of the judge's rule, in normal or in misère play.
fn ask<T>(
    answers: &OwnAnswers,
    misere: bool,
    budget: &Budget,
    question: impl FnOnce(&mut RuleSolver) -> Result<T, RuleError>,
) -> Option<T> {
    let rule = RuleProblem { misere, ..answers.problem.rule()? };
    answers.with_rule(rule, |oracle| Ok(question(oracle.solver(budget)?)?)).ok()
}

/// The heaps up to `highest` as a board, unless a move splits one or there are very many moves.
fn board(rule: &HeapRule, highest: u64) -> Option<StonesCase> {
    const MOST: usize = 20_000;
    let nodes = usize::try_from(highest).ok().filter(|&highest| highest < MOST)? + 1;
    let mut edges = Vec::new();
    for heap in 0..=highest {
        for left in rule.options(heap) {
            if left.heaps().count() > 1 || edges.len() > MOST {
                return None;
            }
            edges.push((NodeId(heap as u32), NodeId(left.heaps().sum::<u64>() as u32)));
        }
    }
    StonesCase::new(nodes, edges, Vec::new()).ok()
}
