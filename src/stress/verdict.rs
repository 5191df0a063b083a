//! The ways in which a run can fail.

use serde::{Deserialize, Serialize};

/// How a run failed. Two runs fail in the same way when their verdicts are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Wrong,
    /// Fewer answers than cases.
    Silence,
    /// More lines than cases.
    Surplus,
    /// Ended by this signal, or on Windows this exception.
    Crash(i32),
    /// Exited with this status, which is not 0.
    Exit(i32),
    /// Its recursion is endless, or deeper than a judge allows.
    StackOverflow,
    Hang,
    Flood,
    Memory,
}

impl Verdict {
    pub fn is_same_kind(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    /// Whether the program failed to end properly, so that answers may be lost in its buffer.
    pub fn is_abrupt(self) -> bool {
        !matches!(self, Self::Wrong | Self::Silence | Self::Surplus)
    }
}
