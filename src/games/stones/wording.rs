//! The mathematics' facts in words.

use std::fmt;

use super::maths::{Grundy, Proof};
use crate::base::words::tr;

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneStoneATurn => f.write_str(tr!("a turn moves one stone only")),
            Self::FewStones(limit) => {
                f.write_str(&tr!("at most {count} stones can still move", count = limit.get() + 1))
            }
            Self::StepsOnlyLower => {
                f.write_str(tr!("every edge that a stone can reach lowers the Grundy value"))
            }
        }
    }
}

/// A value as a node shows it: in misère play, as the first letter of “win” or “lose”.
pub fn value_in_words(value: Grundy, misere: bool) -> String {
    match (misere, value) {
        (false, _) => value.to_string(),
        (true, Grundy(0)) => tr!("L").to_owned(),
        (true, _) => tr!("W").to_owned(),
    }
}
