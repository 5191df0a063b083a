//! The rules, and the short codes that name them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::words::{grouped, shortened, tr};

/// What one move may do to one heap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum HeapRule {
    Octal(Octal),
    Subtraction(Steps),
    /// Split a heap into two of different sizes.
    Grundy,
    /// Take any number of stones.
    Nim,
    /// Take any number of stones, or split the heap in two.
    Lasker,
}

/// How many heaps may be left after taking some number of stones. Those left are not empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Digit {
    pub none: bool,
    pub one: bool,
    pub two: bool,
}

/// An octal code: a digit for each number of stones taken, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Octal(Vec<Digit>);

/// A subtraction set: the numbers of stones that a move may take.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steps(Vec<u64>);

/// Why a text or a form is no [`HeapRule`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum CodeError {
    /// It does not look like a code, so it may be a name or a path.
    NotACode,
    NotOctal(char),
    LeadingDigit,
    TooManyDigits,
    NotAStep(String),
    NoSteps,
    TooManySteps,
}

impl Octal {
    /// The most stones that a move of an octal game may take.
    pub const MOST_TAKEN: usize = 64;

    pub fn new(digits: impl IntoIterator<Item = Digit>) -> Result<Self, CodeError> {
        let mut digits: Vec<Digit> = digits.into_iter().collect();
        let last = digits.iter().rposition(|digit| *digit != Digit::default()).unwrap_or(0);
        digits.resize(last + 1, Digit::default());
        if digits[0].none || digits[0].one {
            Err(CodeError::LeadingDigit)
        } else if last > Self::MOST_TAKEN {
            Err(CodeError::TooManyDigits)
        } else {
            Ok(Self(digits))
        }
    }

    /// From taking nothing to the last digit that is not 0. Never empty.
    pub fn digits(&self) -> &[Digit] {
        &self.0
    }
}

impl Steps {
    /// No value passes the number of steps, so this many keep the values within 16 bits.
    const MOST: usize = u16::MAX as usize;

    pub fn new(sizes: impl IntoIterator<Item = u64>) -> Result<Self, CodeError> {
        let mut sizes: Vec<u64> = sizes.into_iter().collect();
        sizes.sort_unstable();
        sizes.dedup();
        match sizes.first() {
            None => Err(CodeError::NoSteps),
            Some(0) => Err(CodeError::NotAStep("0".to_owned())),
            Some(_) if sizes.len() > Self::MOST => Err(CodeError::TooManySteps),
            Some(_) => Ok(Self(sizes)),
        }
    }

    /// Distinct, and from the smallest.
    pub fn sizes(&self) -> &[u64] {
        &self.0
    }

    /// Those that heaps up to `heap` can use.
    pub(super) fn within(&self, heap: u64) -> Self {
        Self(self.0.iter().copied().take_while(|&size| size <= heap).collect())
    }
}

impl FromStr for HeapRule {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        match text.trim() {
            "grundy" => Ok(Self::Grundy),
            "nim" => Ok(Self::Nim),
            "lasker" => Ok(Self::Lasker),
            text => match text.strip_prefix("sub:") {
                Some(list) => steps(list).map(Self::Subtraction),
                None => octal(text).map(Self::Octal),
            },
        }
    }
}

fn steps(list: &str) -> Result<Steps, CodeError> {
    let words = list.split(|c: char| matches!(c, ',' | '，') || c.is_whitespace());
    let sizes = words
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().map_err(|_| CodeError::NotAStep(shortened(word, 30))));
    Steps::new(sizes.collect::<Result<Vec<u64>, _>>()?)
}

fn octal(text: &str) -> Result<Octal, CodeError> {
    let (whole, places) = text.split_once('.').ok_or(CodeError::NotACode)?;
    if text == "." || !whole.chars().chain(places.chars()).all(|c| c.is_ascii_digit()) {
        return Err(CodeError::NotACode);
    }
    if whole.len() > 1 {
        return Err(CodeError::LeadingDigit);
    }
    let digits = whole.chars().next().or(Some('0')).into_iter().chain(places.chars()).map(|c| {
        let bits = c.to_digit(8).ok_or(CodeError::NotOctal(c))?;
        Ok(Digit { none: bits & 1 != 0, one: bits & 2 != 0, two: bits & 4 != 0 })
    });
    Octal::new(digits.collect::<Result<Vec<Digit>, _>>()?)
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (u8::from(self.none) + 2 * u8::from(self.one) + 4 * u8::from(self.two)).fmt(f)
    }
}

impl fmt::Display for HeapRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Octal(Octal(digits)) => {
                let places: String = digits[1..].iter().map(Digit::to_string).collect();
                write!(f, "{}.{places:0<1}", digits[0])
            }
            Self::Subtraction(Steps(sizes)) => {
                write!(f, "sub:{}", sizes.iter().map(u64::to_string).collect::<Vec<_>>().join(","))
            }
            Self::Grundy => f.write_str("grundy"),
            Self::Nim => f.write_str("nim"),
            Self::Lasker => f.write_str("lasker"),
        }
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NotACode => {
                tr!("this is neither an octal code like 0.77 nor a set like sub:1,3,4").to_owned()
            }
            Self::NotOctal(digit) => tr!("an octal code has the digits 0 to 7, not {digit}", digit),
            Self::LeadingDigit => {
                tr!("an octal code starts with 0, or with 4 if a move may split without taking")
                    .to_owned()
            }
            Self::TooManyDigits => {
                tr!("an octal code has at most {most} places", most = Octal::MOST_TAKEN)
            }
            Self::NotAStep(word) => tr!(
                "a step is a whole number from 1 to {most}, not “{word}”",
                most = grouped(u64::MAX),
                word
            ),
            Self::NoSteps => tr!("a subtraction set needs a step, as in sub:1,3,4").to_owned(),
            Self::TooManySteps => {
                tr!("a subtraction set has at most {most} steps", most = grouped(Steps::MOST))
            }
        })
    }
}
