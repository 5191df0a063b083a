//! Grundy values under a rule.

use serde::{Deserialize, Serialize};

/// The Grundy value of a position under a rule. That of a sum is the XOR of its parts'.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Nimber(pub u64);
