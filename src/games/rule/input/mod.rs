//! A problem's input, as its script's `input(io)` describes it.

mod error;
mod read;

use std::sync::Arc;

pub use error::{InputError, InputFault};
pub use read::{Label, TextIo};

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

/// What a script's `io` does: it reads each value from somewhere, or chooses it.
///
/// Bounds are included. They come from the script, so `low` may be above `high`.
pub trait Io {
    fn int(&mut self, site: &Site, low: i64, high: i64) -> Result<i64, InputError>;
    fn ints(&mut self, site: &Site, n: usize, low: i64, high: i64) -> Result<Vec<i64>, InputError>;
    /// Numbers that strictly rise.
    fn rising(
        &mut self,
        site: &Site,
        n: usize,
        low: i64,
        high: i64,
    ) -> Result<Vec<i64>, InputError>;
    fn word(
        &mut self,
        site: &Site,
        letters: &str,
        shortest: usize,
        longest: usize,
    ) -> Result<String, InputError>;
    /// The edges of a tree on the nodes 1 to `n`.
    fn tree(&mut self, site: &Site, n: usize) -> Result<Vec<[i64; 2]>, InputError>;
    /// A written input breaks its line here.
    fn line(&mut self);
    fn need(&mut self, site: &Site, holds: bool) -> Result<(), InputError>;
}
