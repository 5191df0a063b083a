//! The places in a script that ask for input.

use std::sync::Arc;

/// Where a script asked for a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    /// It tells the calls in one script apart.
    pub id: u32,
    /// The script's line, from 1.
    pub line: u32,
    /// The variable that the value is assigned to.
    pub name: Option<Arc<str>>,
}
