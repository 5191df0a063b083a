//! A rule that is written in Rhai. Rhai parses it, and a machine of our own runs it.

mod calls;
mod compile;
mod habits;
mod library;
mod outline;
mod parse;
#[cfg(any(test, fuzzing))]
pub mod twin;
mod vm;

pub use self::calls::Script;
pub use self::outline::Outline;
pub use self::vm::host::SolverQuestion;
