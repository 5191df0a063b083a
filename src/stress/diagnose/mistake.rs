//! The catalogue of usual mistakes. Each game brings its own; those of printing are common to all.

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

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
}
