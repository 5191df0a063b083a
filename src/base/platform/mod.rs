//! All that differs between the desktop and a browser. `desktop` and `browser` offer the same
//! functions, and no other module asks which of them it has, unless to word a sentence.
//!
//! A browser has no threads that share memory, no files and no `std::time` clock. Clocks come from
//! `web_time`, which on the desktop is `std::time`.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod file_request;
mod worker;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use file_request::FileRequest;
pub use worker::{Plain, Worker};

/// There, no program can be run, and a saved file is a download.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");
