//! A workbench for Nim-like games.
//!
//! [`piles`] holds the mathematics of Unfair Nim, and with [`run`] is all that this library offers.

// Much of the core serves the window or the desktop alone. The default build is the one that finds dead code.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod base;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod closed_form;
#[cfg(feature = "window")]
mod document;
mod formats;
mod games;
mod lessons;
mod oracle;
mod scenario;
mod stress;
#[cfg(feature = "window")]
mod ui;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use games::piles::maths as piles;
use games::stones::maths as stones;

/// For this project's own interface tests and benchmark. It may change in any release.
#[cfg(feature = "window")]
#[doc(hidden)]
pub use ui::Workbench;

#[cfg(fuzzing)]
pub use formats::fuzzing;
#[cfg(fuzzing)]
pub use games::rule::fuzz as fuzz_script;
