//! What each mistake is called, and how to mend it.

use super::mistake::{Mistake, Printing};
use crate::base::words::tr;
use crate::stress::games::{Misreading, PilesBug, RuleBug, StonesBug};

impl Mistake {
    pub fn name(self) -> String {
        String::from(match self {
            Self::Printing(Printing::Overflow { bits, .. }) => {
                return tr!("{bits}-bit overflow", bits);
            }
            Self::Formula(StonesBug::FewColumns(bits)) => {
                return tr!("only {bits} columns in the total", bits);
            }
            Self::Printing(Printing::Capitals) => tr!("capitals in the answer"),
            Self::Printing(Printing::Label) => tr!("text before the answer"),
            Self::Printing(Printing::WinnerSwapped) => tr!("winners swapped"),
            Self::Printing(Printing::WinnerForCount) => tr!("the winner for the count"),
            Self::Misreading(Misreading::EdgesReversed) => tr!("edges reversed"),
            Self::Misreading(Misreading::ParallelMerged) => tr!("parallel edges merged"),
            Self::Misreading(Misreading::StackedMerged) => tr!("stones on one node merged"),
            Self::Misreading(Misreading::OneStoneATurn) => tr!("one stone a turn"),
            Self::Misreading(Misreading::NormalPlay) | Self::Rule(RuleBug::NormalPlay) => {
                tr!("normal play for misère")
            }
            Self::Misreading(Misreading::FormulaForExact) => {
                tr!("the formula for the exact answer")
            }
            Self::Misreading(Misreading::ExactForFormula) => {
                tr!("the exact answer for the formula")
            }
            Self::Formula(StonesBug::NumberOrder { .. }) => tr!("nodes taken in number order"),
            Self::Formula(StonesBug::DepthForMex) => tr!("maximum for mex"),
            Self::Formula(StonesBug::WinOrLose) | Self::Rule(RuleBug::WinOrLose) => {
                tr!("win or lose for Grundy values")
            }
            Self::Formula(StonesBug::MexStopsAtRepeat) => tr!("mex stops at a repeated value"),
            Self::Formula(StonesBug::SharedMarks(_)) | Self::Rule(RuleBug::SharedMarks(_)) => {
                tr!("one vis[] shared by a recursive mex")
            }
            Self::Formula(StonesBug::SumForXor) | Self::Rule(RuleBug::SumForXor) => {
                tr!("+ for XOR")
            }
            Self::Formula(StonesBug::BinaryXor) => tr!("binary XOR for ternary"),
            Self::Formula(StonesBug::TernaryDigits) => tr!("values written in base 3"),
            Self::Formula(StonesBug::NoZeroTest) => tr!("no test for a zero total"),
            Self::Formula(StonesBug::OnlyLowering) => tr!("only steps that lower a value"),
            Self::Formula(StonesBug::PairsTwice) => tr!("pairs counted twice"),
            Self::Formula(StonesBug::SameStone { .. }) | Self::Formula(StonesBug::TwoEdges) => {
                tr!("one stone moved twice")
            }
            Self::Formula(StonesBug::NoSingles) => tr!("single moves left out"),
            Self::Formula(StonesBug::NoPairs) => tr!("pairs left out"),
            Self::Formula(StonesBug::Positions) => tr!("positions counted for moves"),
            Self::Piles(PilesBug::OnePileOnly) => tr!("adding to one pile only"),
            Self::Piles(PilesBug::AnyPiles) => tr!("adding to several piles"),
            Self::Piles(PilesBug::NoTopCarry) => tr!("no top carry"),
            Self::Piles(PilesBug::TwentyBits) => tr!("only 20 columns"),
            Self::Piles(PilesBug::OddTopCarry) => tr!("top carries not checked"),
            Self::Piles(PilesBug::NoZeroNeeded) => tr!("an odd column mended with no 0 in it"),
            Self::Piles(PilesBug::NoDoubleLift) => tr!("greedy, one pile a column"),
            Self::Piles(PilesBug::FirstDoubleLift) => {
                tr!("greedy, stopping at the first way that works")
            }
            Self::Piles(PilesBug::PrintsXor) => tr!("the XOR for the answer"),
            Self::Piles(PilesBug::Removes) => tr!("taking stones away"),
            Self::Piles(PilesBug::LonePile) => tr!("a lone pile not refused"),
            Self::Rule(RuleBug::MiserePlay) => tr!("misère play for normal"),
            Self::Rule(RuleBug::NormalPlayReversed) => {
                tr!("misère taken for the opposite of normal play")
            }
            Self::Rule(RuleBug::PlainNim) => tr!("heap sizes for Grundy values"),
        })
    }

    /// What goes wrong, and how to mend it.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Printing(Printing::Overflow { bits: 32, .. }) => tr!(
                "The answer wraps round at 32 bits. Keep it in a 64-bit integer, and print it as one."
            ),
            Self::Printing(Printing::Overflow { .. }) => {
                tr!("The answer wraps round at 64 bits. Keep it in a wider integer.")
            }
            Self::Printing(Printing::Capitals) => tr!(
                "The answers are right but for their capital letters, which a judge compares too."
            ),
            Self::Printing(Printing::Label) => {
                tr!("The answers are right, but the judge wants each alone on its line.")
            }
            Self::Printing(Printing::WinnerSwapped) => {
                tr!("Each answer names the player who loses.")
            }
            Self::Printing(Printing::WinnerForCount) => {
                tr!("It prints 1 for any win. The question is how many first moves win.")
            }
            Self::Misreading(Misreading::EdgesReversed) => {
                tr!("The line “u v” lets a stone go from u to v, not from v to u.")
            }
            Self::Misreading(Misreading::ParallelMerged) => tr!(
                "Each copy of an edge is a step of its own. Keep a list of edges, not a set or a matrix."
            ),
            Self::Misreading(Misreading::StackedMerged) => tr!(
                "A node can hold many stones, and each counts. Keep a list or a count, not a flag."
            ),
            Self::Misreading(Misreading::OneStoneATurn) => tr!(
                "It plays the classic game, with single steps and the usual XOR. Here a move may step more stones."
            ),
            Self::Misreading(Misreading::NormalPlay) | Self::Rule(RuleBug::NormalPlay) => {
                tr!("Under misère play, whoever cannot move wins.")
            }
            Self::Misreading(Misreading::FormulaForExact) => tr!(
                "It computes the published formula, which is not the truth on this board. Only a search is right on every board."
            ),
            Self::Misreading(Misreading::ExactForFormula) => tr!(
                "Its answers are the true ones. The judge expects the published formula, which differs on this board."
            ),
            Self::Formula(StonesBug::NumberOrder { .. }) => tr!(
                "A node's value is worked out before its successors have theirs. Nodes can be numbered in any order: use a topological one."
            ),
            Self::Formula(StonesBug::DepthForMex) => tr!(
                "A node's value is the smallest number that its successors lack, not one more than their largest."
            ),
            Self::Formula(StonesBug::WinOrLose) => tr!(
                "Values of 0 and 1 are enough for one stone only. With more, each node needs its whole mex."
            ),
            Self::Formula(StonesBug::MexStopsAtRepeat) => tr!(
                "The scan of the successors' sorted values ends when two are equal. Skip the repeats."
            ),
            Self::Formula(StonesBug::SharedMarks(_)) | Self::Rule(RuleBug::SharedMarks(_)) => tr!(
                "Each recursive call clears and fills the array that its caller is still using. Work out all the successors first and mark their values after, or give each call its own array."
            ),
            Self::Formula(StonesBug::SumForXor) => tr!(
                "The stones' Grundy values are added up. They are combined with XOR, so that equal ones cancel."
            ),
            Self::Formula(StonesBug::FewColumns(_)) => tr!(
                "The high bits of large Grundy values are lost. With 100,000 edges a value can reach 446, which takes 9 columns."
            ),
            Self::Formula(StonesBug::BinaryXor) => tr!(
                "Columns are added modulo 2. With up to K stones a turn they are added modulo K + 1: modulo 3 in the contest."
            ),
            Self::Formula(StonesBug::TernaryDigits) => tr!(
                "Each value is to be written in binary. Only the columns' sums are taken modulo K + 1."
            ),
            Self::Formula(StonesBug::NoZeroTest) => tr!(
                "It counts moves that keep a zero total at zero. The formula says 0 whenever the total is zero already."
            ),
            Self::Formula(StonesBug::OnlyLowering) => tr!(
                "A step may raise a stone's Grundy value, and such steps can be part of a winning move."
            ),
            Self::Formula(StonesBug::PairsTwice) => tr!(
                "Each pair of steps is counted in both orders. Pair a stone only with the stones before it."
            ),
            Self::Formula(StonesBug::SameStone { .. }) => tr!(
                "A stone's steps are paired with each other. Add them to the table only after all of its look-ups."
            ),
            Self::Formula(StonesBug::TwoEdges) => tr!(
                "One stone goes along two edges in a turn. The two steps must be of different stones."
            ),
            Self::Formula(StonesBug::NoSingles) => tr!(
                "A turn may step just one stone. Start the table with pre[0] = 1, for “no second stone”."
            ),
            Self::Formula(StonesBug::NoPairs) => {
                tr!("Only moves of one stone are counted. A turn may step two.")
            }
            Self::Formula(StonesBug::Positions) => tr!(
                "Moves that reach the same position count once. Stones are told apart, and so are parallel edges."
            ),
            Self::Piles(PilesBug::OnePileOnly) => tr!(
                "Stones may go on any number of piles, which is often cheaper and sometimes the only way."
            ),
            Self::Piles(PilesBug::AnyPiles) => {
                tr!("Under the one-pile rule all stones go on a single pile.")
            }
            Self::Piles(PilesBug::NoTopCarry) => tr!(
                "Two piles may have to grow past the highest bit. Go on for one column above it."
            ),
            Self::Piles(PilesBug::TwentyBits) => {
                tr!("1,000,000 fits in 20 bits, but two such piles may have to carry into a 21st.")
            }
            Self::Piles(PilesBug::OddTopCarry) => {
                tr!("The carries out of the highest column form a column too, which must be even.")
            }
            Self::Piles(PilesBug::NoZeroNeeded) => tr!(
                "Adding a 1 evens a column only if some pile shows 0 there. If all show 1, one must carry."
            ),
            Self::Piles(PilesBug::NoDoubleLift) => tr!(
                "It can pay, or be the only way, to raise two piles at a column above the highest odd one."
            ),
            Self::Piles(PilesBug::FirstDoubleLift) => tr!(
                "Raising two piles at a higher column can be cheaper still. Try every column, and take the least."
            ),
            Self::Piles(PilesBug::PrintsXor) => tr!(
                "The XOR says which columns are odd, not what they cost: a carry can mend several at once."
            ),
            Self::Piles(PilesBug::Removes) => tr!("Stones may only be added, never removed."),
            Self::Piles(PilesBug::LonePile) => {
                tr!("One pile is its own XOR, so the answer is “impossible”.")
            }
            Self::Rule(RuleBug::MiserePlay) => {
                tr!("It is right if whoever cannot move wins. Here that player loses.")
            }
            Self::Rule(RuleBug::NormalPlayReversed) => tr!(
                "The winner of normal play usually wins misère play too, by changing course near the end."
            ),
            Self::Rule(RuleBug::PlainNim) => tr!(
                "It takes the XOR of the heaps themselves, as in Nim. Under this rule each heap has a Grundy value of its own."
            ),
            Self::Rule(RuleBug::SumForXor) => tr!(
                "The heaps' Grundy values are added up. They are combined with XOR, so that equal ones cancel."
            ),
            Self::Rule(RuleBug::WinOrLose) => tr!(
                "Values of 0 and 1 are enough for one heap only. With more, each needs its whole mex."
            ),
        }
    }
}
