//! A rule's game as contestants get it wrong.

use serde::{Deserialize, Serialize};

use crate::base::budget::Budget;
use crate::base::words::tr;
use crate::games::rule::heap::HeapRule;
use crate::games::rule::{Outcome, Part, Rule, RuleError, RuleSolver};
use crate::games::stones::StonesCase;
use crate::oracle::RuleProblem;
use crate::piles::xor;
use crate::stones::NodeId;
use crate::stress::OwnAnswers;
use crate::stress::games::stones::{Recursion, StonesBug};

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
        let own: &[Self] = if misere {
            &[NormalPlay, NormalPlayReversed]
        } else {
            &[SumForXor, WinOrLose, MiserePlay]
        };
        let recursions = Recursion::all().filter(|_| !misere && rule.heap().is_some());
        let recursions: Vec<Self> = recursions.map(SharedMarks).collect();
        (rule.heap() != Some(&HeapRule::Nim))
            .then_some(PlainNim)
            .into_iter()
            .chain(own.iter().copied())
            .chain(recursions)
    }

    /// What a solver with this slip says of the last case of `run`, if `budget` can tell.
    pub(super) fn first_wins(
        self,
        answers: &OwnAnswers,
        rule: &Rule,
        run: &[&[u64]],
        budget: &Budget,
    ) -> Option<bool> {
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
                let case = board(rule.heap()?, highest)?.with_stones(nodes(numbers));
                let values = recursion.values(&case, &nodes(&earlier));
                Some(numbers.iter().fold(0, |total, &heap| total ^ values[heap as usize]) != 0)
            }
        }
    }

    pub(in crate::stress) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::SharedMarks(recursion) => StonesBug::SharedMarks(recursion).words(),
            Self::NormalPlay => {
                (tr!("normal play for misère"), tr!("Under misère play, whoever cannot move wins."))
            }
            Self::MiserePlay => (
                tr!("misère play for normal"),
                tr!("It is right if whoever cannot move wins. Here that player loses."),
            ),
            Self::NormalPlayReversed => (
                tr!("misère taken for the opposite of normal play"),
                tr!(
                    "The winner of normal play usually wins misère play too, by changing course near the end."
                ),
            ),
            Self::PlainNim => (
                tr!("heap sizes for Grundy values"),
                tr!(
                    "It takes the XOR of the heaps themselves, as in Nim. Under this rule each heap has a Grundy value of its own."
                ),
            ),
            Self::SumForXor => (
                tr!("+ for XOR"),
                tr!(
                    "The heaps' Grundy values are added up. They are combined with XOR, so that equal ones cancel."
                ),
            ),
            Self::WinOrLose => (
                tr!("win or lose for Grundy values"),
                tr!(
                    "Values of 0 and 1 are enough for one heap only. With more, each needs its whole mex."
                ),
            ),
        }
    }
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
