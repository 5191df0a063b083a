//! The functions and operators that scripts are given.
//!
//! Those that are often called are written for the machine's own values. Those that take a callback
//! are written in Rhai, in `callbacks.rhai`. All the others are Rhai's own, called on copies.

pub mod callee;
mod collections;
mod fallback;
pub mod index;
mod io;
pub mod iterate;
mod names;
mod native;
mod numbers;
pub mod operator;

pub use self::collections::length;
#[cfg(any(test, fuzzing))]
pub use self::fallback::engine;
pub use self::fallback::{constant, written};
pub use self::names::{changes_receiver, is_io_method, is_property};
pub use self::native::Native;

pub const CALLBACKS: &str = include_str!("callbacks.rhai");
