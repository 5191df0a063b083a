//! Which mistakes a solution of the stone game could make.

use super::mistakes::{Misreading, StonesBug};
use super::recursion::Recursion;
use crate::stones::MoveLimit;
use crate::stress::diagnose::Printing;
use crate::stress::{Against, JudgedProblem, Mistake};

/// Those that a solution of `problem` could make, the likeliest first.
pub fn catalogue(problem: &JudgedProblem) -> Vec<Mistake> {
    use {Misreading::*, StonesBug::*};
    let counts = problem.words().is_none();
    let mut readings = vec![EdgesReversed, StackedMerged];
    readings.extend(counts.then_some(ParallelMerged));
    readings.extend((problem.rules().limit > MoveLimit::ONE).then_some(OneStoneATurn));
    readings.extend(problem.rules().misere.then_some(NormalPlay));
    let mut bugs = Vec::new();
    if problem.against() == Against::Exact {
        readings.insert(0, FormulaForExact);
    } else {
        bugs.extend([true, false].map(|rising| NumberOrder { rising }));
        bugs.extend([DepthForMex, WinOrLose, MexStopsAtRepeat]);
        bugs.extend(Recursion::all().map(SharedMarks));
        bugs.extend((!counts).then_some(SumForXor));
        bugs.extend((2..=8).map(FewColumns));
        bugs.extend(counts.then_some([NoZeroTest, OnlyLowering, Positions]).into_iter().flatten());
        if problem.rules().limit > MoveLimit::ONE {
            readings.push(ExactForFormula);
            bugs.extend([BinaryXor, TernaryDigits]);
        }
        if counts && problem.rules().limit == MoveLimit::CONTEST {
            bugs.extend([PairsTwice, NoSingles, NoPairs, TwoEdges]);
            let ways = [(true, true), (false, true), (false, false)];
            bugs.extend(ways.map(|(ordered, itself)| SameStone { ordered, itself }));
        }
    }
    let printing = counts.then_some(Mistake::Printing(Printing::WinnerForCount));
    let bugs = bugs.into_iter().map(Mistake::Formula);
    readings.into_iter().map(Mistake::Misreading).chain(bugs).chain(printing).collect()
}
