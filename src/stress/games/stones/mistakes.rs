//! The stone game as contestants get it wrong.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::recursion::Recursion;
use crate::games::stones::StonesCase;
use crate::stones::MoveLimit;
use crate::stress::{Against, JudgedProblem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Misreading {
    EdgesReversed,
    ParallelMerged,
    StackedMerged,
    OneStoneATurn,
    NormalPlay,
    FormulaForExact,
    ExactForFormula,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StonesBug {
    NumberOrder {
        rising: bool,
    },
    DepthForMex,
    WinOrLose,
    MexStopsAtRepeat,
    SharedMarks(Recursion),
    SumForXor,
    FewColumns(u32),
    BinaryXor,
    TernaryDigits,
    NoZeroTest,
    OnlyLowering,
    PairsTwice,
    /// A stone's steps are paired with each other: in both orders or in one, and with themselves
    /// or not, as the table is filled before or during the look-ups.
    SameStone {
        ordered: bool,
        itself: bool,
    },
    TwoEdges,
    NoSingles,
    NoPairs,
    Positions,
}

impl Misreading {
    /// The problem and the case that a program with this mistake really solves.
    pub(in crate::stress) fn applied(
        self,
        problem: &JudgedProblem,
        case: &StonesCase,
    ) -> (JudgedProblem, StonesCase) {
        fn distinct<T: Copy + Eq + std::hash::Hash>(items: &[T]) -> Vec<T> {
            let mut seen = FxHashSet::default();
            items.iter().copied().filter(|&item| seen.insert(item)).collect()
        }
        let with_edges = |edges| {
            StonesCase::new(case.dag().node_count(), edges, case.stones().to_vec())
                .unwrap_or_default()
        };
        let mut problem = JudgedProblem { against: problem.against(), ..problem.clone() };
        let rules = &mut problem.setup.stones.rules;
        match self {
            Self::OneStoneATurn => rules.limit = MoveLimit::ONE,
            Self::NormalPlay => rules.misere = false,
            Self::FormulaForExact => (problem.against, rules.misere) = (Against::Formula, false),
            Self::ExactForFormula => problem.against = Against::Exact,
            Self::EdgesReversed | Self::ParallelMerged | Self::StackedMerged => {}
        }
        let case = match self {
            Self::EdgesReversed => with_edges(case.edges().iter().map(|&(a, b)| (b, a)).collect()),
            Self::ParallelMerged => with_edges(distinct(case.edges())),
            Self::StackedMerged => case.with_stones(distinct(case.stones())),
            _ => case.clone(),
        };
        (problem, case)
    }
}
