//! The user's program: built, run under caps, and ended with everything that it started.

mod build;
mod capture;
mod error;
mod invocation;
mod java;
mod language;
mod remarks;
mod runnable;
mod sanitizer;
mod source;
#[cfg_attr(target_family = "wasm", path = "no_processes.rs")]
mod tree;
#[cfg(windows)]
mod windows;

pub use build::BuildNote;
pub use error::ProgramError;
pub use invocation::Caps;
pub use language::Language;
pub use runnable::{Program, Subject};
pub use sanitizer::{Remark, SanitizerReport};
