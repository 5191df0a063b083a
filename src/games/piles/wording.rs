//! The mathematics' facts in words.

use std::fmt;

use super::maths::{Forbidden, Impossible};
use crate::base::words::tr;

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LonePile => tr!("a lone pile is its own XOR, and adding stones never makes it zero").fmt(f),
            Self::NoPileCanGrow { bit } => tr!(
                "every pile has a 1 at bit {bit}, the highest odd column, so a single pile would have to \
                 shrink to make it even",
                bit
            ).fmt(f),
        }
    }
}

impl fmt::Display for Forbidden {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::MustCarry(pile) => {
                tr!("pile {pile} has both a 1 and a carry, so it must carry on", pile = pile + 1)
            }
            Self::CannotCarry(pile) => {
                tr!("pile {pile} has neither a 1 nor a carry, so it cannot carry", pile = pile + 1)
            }
            Self::NoZero => {
                tr!("an odd number of 1s is left, and no pile shows a 0 that could even it").into()
            }
        })
    }
}
