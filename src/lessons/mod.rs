//! Teaching with the games: explanations, matches, puzzles and their worksheets.

#[cfg(feature = "window")]
pub mod examples;
#[cfg(feature = "window")]
pub mod explain;
pub mod handout;
pub mod play;
pub mod puzzles;
