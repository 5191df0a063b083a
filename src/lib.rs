//! A workbench for two Nim-like games.
//!
//! [`stones`] and [`piles`] hold the mathematics, and with [`run`] are all that this library offers.

#![allow(dead_code, unused_imports)]

mod analysis;
mod cli;
#[cfg(feature = "window")]
mod explain;
mod fonts;
mod formats;
mod layout;
mod limits;
pub mod piles;
mod puzzles;
mod scenario;
pub mod stones;
mod store;
mod stress;
#[cfg(test)]
mod testing;
#[cfg(feature = "window")]
mod ui;
mod words;

pub use cli::run;
