//! Where the values of a case come from.

use super::error::InputError;
use super::site::Site;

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
