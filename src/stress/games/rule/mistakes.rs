//! A rule's game as contestants get it wrong.

use super::{ask, outcome};
use crate::base::budget::Budget;
use crate::base::words::tr;
use crate::games::rule::heap::HeapRule;
use crate::games::rule::{Outcome, Rule};
use crate::games::stones::StonesCase;
use crate::piles::xor;
use crate::stones::NodeId;
use crate::stress::Examiner;
use crate::stress::games::stones::{Recursion, StonesBug};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        examiner: &Examiner,
        rule: &Rule,
        run: &[&[u64]],
        budget: &Budget,
    ) -> Option<bool> {
        let (&numbers, earlier) = run.split_last()?;
        let wins = |misere| {
            outcome(examiner, numbers, misere, budget).map(|outcome| outcome == Outcome::Win)
        };
        let won_parts = || {
            let count = ask(examiner, false, budget, |solver| {
                let outcomes = solver
                    .start(numbers)?
                    .0
                    .into_iter()
                    .map(|part| solver.evaluation(&part.into()));
                outcomes
                    .map(|evaluation| Ok(usize::from(evaluation?.outcome == Outcome::Win)))
                    .sum::<Result<usize, _>>()
            });
            count.ok()
        };
        match self {
            Self::NormalPlay | Self::MiserePlay => wins(!examiner.problem.problem().is_misere()),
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
