//! The catalogue of usual mistakes. Each game brings its own; those of printing are common to all.

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use crate::base::words::tr;
use crate::games::Game;
use crate::games::rule::Outcome;
use crate::oracle::Answer;
use crate::stones::Count;
use crate::stress::JudgedProblem;
use crate::stress::games::{Misreading, PilesBug, RuleBug, StonesBug};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    /// The right answer, printed wrongly.
    Printing(Printing),
    /// The right method, on another board or under other rules.
    Misreading(Misreading),
    /// The formula, with a slip in it.
    Formula(StonesBug),
    Piles(PilesBug),
    Rule(RuleBug),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Printing {
    Overflow { bits: u32, signed: bool },
    Capitals,
    Label,
    WinnerSwapped,
    WinnerForCount,
}

impl Mistake {
    pub fn name(self) -> String {
        match self {
            Self::Printing(Printing::Overflow { bits, .. }) => tr!("{bits}-bit overflow", bits),
            Self::Formula(StonesBug::FewColumns(bits)) => {
                tr!("only {bits} columns in the total", bits)
            }
            _ => self.words().0.to_owned(),
        }
    }

    /// What goes wrong, and how to mend it.
    pub fn advice(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Printing(printing) => printing.words(),
            Self::Misreading(reading) => reading.words(),
            Self::Formula(bug) => bug.words(),
            Self::Piles(bug) => bug.words(),
            Self::Rule(bug) => bug.words(),
        }
    }
}

impl Printing {
    pub(super) fn catalogue(problem: &JudgedProblem) -> impl Iterator<Item = Self> {
        let widths = [(32, true), (32, false), (64, true), (64, false)];
        let mut own = Vec::from_iter(problem.words().map(|_| Self::WinnerSwapped));
        // A script's `answer` may be a number.
        if own.is_empty() || problem.game() == Game::Rule {
            own.extend(widths.map(|(bits, signed)| Self::Overflow { bits, signed }));
        }
        own.into_iter().chain([Self::Capitals, Self::Label])
    }

    pub(in crate::stress) fn reproduces(
        self,
        problem: &JudgedProblem,
        expected: &Answer,
        got: &str,
    ) -> bool {
        let right = problem.spell(expected);
        match (self, expected) {
            (Self::Overflow { bits, signed }, _) if let Ok(number) = right.parse::<BigInt>() => {
                let modulus = BigInt::from(1) << bits;
                let offset = if signed { &modulus >> 1 } else { BigInt::ZERO };
                let wrapped: BigInt = ((number + &offset) % &modulus + &modulus) % modulus - offset;
                wrapped.to_string() == got
            }
            (Self::Capitals, _) => right.eq_ignore_ascii_case(got),
            (Self::Label, _) => {
                got.strip_suffix(&right).is_some_and(|label| label.ends_with([' ', ':', '=']))
            }
            (Self::WinnerSwapped, &Answer::Winner(outcome)) if outcome != Outcome::Draw => {
                problem.spell(&Answer::win_if(outcome == Outcome::Lose)) == got
            }
            (Self::WinnerForCount, Answer::Number(count)) => {
                got == if *count == Count::ZERO { "0" } else { "1" }
            }
            _ => right == got,
        }
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Overflow { bits: 32, .. } => (
                tr!("overflow"),
                tr!(
                    "The answer wraps round at 32 bits. Keep it in a 64-bit integer, and print it as one."
                ),
            ),
            Self::Overflow { .. } => (
                tr!("overflow"),
                tr!("The answer wraps round at 64 bits. Keep it in a wider integer."),
            ),
            Self::Capitals => (
                tr!("capitals in the answer"),
                tr!(
                    "The answers are right but for their capital letters, which a judge compares too."
                ),
            ),
            Self::Label => (
                tr!("text before the answer"),
                tr!("The answers are right, but the judge wants each alone on its line."),
            ),
            Self::WinnerSwapped => {
                (tr!("winners swapped"), tr!("Each answer names the player who loses."))
            }
            Self::WinnerForCount => (
                tr!("the winner for the count"),
                tr!("It prints 1 for any win. The question is how many first moves win."),
            ),
        }
    }
}
