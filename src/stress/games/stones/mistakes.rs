//! The stone game as contestants get it wrong.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::recursion::Recursion;
use crate::base::words::tr;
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
    pub(super) fn applied(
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

impl Misreading {
    pub(in crate::stress) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::EdgesReversed => (
                tr!("edges reversed"),
                tr!("The line “u v” lets a stone go from u to v, not from v to u."),
            ),
            Self::ParallelMerged => (
                tr!("parallel edges merged"),
                tr!(
                    "Each copy of an edge is a step of its own. Keep a list of edges, not a set or a matrix."
                ),
            ),
            Self::StackedMerged => (
                tr!("stones on one node merged"),
                tr!(
                    "A node can hold many stones, and each counts. Keep a list or a count, not a flag."
                ),
            ),
            Self::OneStoneATurn => (
                tr!("one stone a turn"),
                tr!(
                    "It plays the classic game, with single steps and the usual XOR. Here a move may step more stones."
                ),
            ),
            Self::NormalPlay => {
                (tr!("normal play for misère"), tr!("Under misère play, whoever cannot move wins."))
            }
            Self::FormulaForExact => (
                tr!("the formula for the exact answer"),
                tr!(
                    "It computes the published formula, which is not the truth on this board. Only a search is right on every board."
                ),
            ),
            Self::ExactForFormula => (
                tr!("the exact answer for the formula"),
                tr!(
                    "Its answers are the true ones. The judge expects the published formula, which differs on this board."
                ),
            ),
        }
    }
}

impl StonesBug {
    pub(in crate::stress) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NumberOrder { .. } => (
                tr!("nodes taken in number order"),
                tr!(
                    "A node's value is worked out before its successors have theirs. Nodes can be numbered in any order: use a topological one."
                ),
            ),
            Self::DepthForMex => (
                tr!("maximum for mex"),
                tr!(
                    "A node's value is the smallest number that its successors lack, not one more than their largest."
                ),
            ),
            Self::WinOrLose => (
                tr!("win or lose for Grundy values"),
                tr!(
                    "Values of 0 and 1 are enough for one stone only. With more, each node needs its whole mex."
                ),
            ),
            Self::MexStopsAtRepeat => (
                tr!("mex stops at a repeated value"),
                tr!(
                    "The scan of the successors' sorted values ends when two are equal. Skip the repeats."
                ),
            ),
            Self::SharedMarks(_) => (
                tr!("one vis[] shared by a recursive mex"),
                tr!(
                    "Each recursive call clears and fills the array that its caller is still using. Work out all the successors first and mark their values after, or give each call its own array."
                ),
            ),
            Self::SumForXor => (
                tr!("+ for XOR"),
                tr!(
                    "The stones' Grundy values are added up. They are combined with XOR, so that equal ones cancel."
                ),
            ),
            Self::FewColumns(_) => (
                tr!("too few columns"),
                tr!(
                    "The high bits of large Grundy values are lost. With 100,000 edges a value can reach 446, which takes 9 columns."
                ),
            ),
            Self::BinaryXor => (
                tr!("binary XOR for ternary"),
                tr!(
                    "Columns are added modulo 2. With up to K stones a turn they are added modulo K + 1: modulo 3 in the contest."
                ),
            ),
            Self::TernaryDigits => (
                tr!("values written in base 3"),
                tr!(
                    "Each value is to be written in binary. Only the columns' sums are taken modulo K + 1."
                ),
            ),
            Self::NoZeroTest => (
                tr!("no test for a zero total"),
                tr!(
                    "It counts moves that keep a zero total at zero. The formula says 0 whenever the total is zero already."
                ),
            ),
            Self::OnlyLowering => (
                tr!("only steps that lower a value"),
                tr!(
                    "A step may raise a stone's Grundy value, and such steps can be part of a winning move."
                ),
            ),
            Self::PairsTwice => (
                tr!("pairs counted twice"),
                tr!(
                    "Each pair of steps is counted in both orders. Pair a stone only with the stones before it."
                ),
            ),
            Self::SameStone { .. } => (
                tr!("one stone moved twice"),
                tr!(
                    "A stone's steps are paired with each other. Add them to the table only after all of its look-ups."
                ),
            ),
            Self::TwoEdges => (
                tr!("one stone moved twice"),
                tr!(
                    "One stone goes along two edges in a turn. The two steps must be of different stones."
                ),
            ),
            Self::NoSingles => (
                tr!("single moves left out"),
                tr!(
                    "A turn may step just one stone. Start the table with pre[0] = 1, for “no second stone”."
                ),
            ),
            Self::NoPairs => (
                tr!("pairs left out"),
                tr!("Only moves of one stone are counted. A turn may step two."),
            ),
            Self::Positions => (
                tr!("positions counted for moves"),
                tr!(
                    "Moves that reach the same position count once. Stones are told apart, and so are parallel edges."
                ),
            ),
        }
    }
}
