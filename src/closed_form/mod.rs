//! Finds the closed form of a table of values, and writes it as text or code.
//!
//! `search` does the finding, and `print` the writing. Both work on an `expr`, which is made of
//! `operations`. A formula is only ever seen to hold, never proven.

mod expr;
mod finding;
mod form;
mod numbers;
mod operations;
mod print;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod tidy;

pub use finding::{Finding, reach};
pub use numbers::prime_factors;
pub use print::{Dialect, Function, Written, with_guess};
pub use search::{Effort, FEWEST_ENTRIES};
pub use table::{Entry, Target, ValueTable};
