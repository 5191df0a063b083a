//! Teaching with the games: explanations, matches, puzzles and their worksheets.

#[cfg(feature = "window")]
pub mod examples;
#[cfg(feature = "window")]
pub mod explain;
#[cfg(feature = "window")]
pub mod glossary;
pub mod handout;
#[cfg(feature = "window")]
pub mod library;
pub mod play;
pub mod puzzles;
