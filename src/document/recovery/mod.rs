//! Unsaved work, kept where the next start can find it.
//!
//! Each window has a pair of files: `NAME.work` holds its snapshots, and `NAME.lock` is locked for
//! as long as the window lives. The system frees that lock however the process ends, so work whose
//! lock can be taken has lost its window.

mod autosave;
mod file;
mod record;
mod restore;
mod snapshot;
#[cfg(test)]
mod tests;

pub use autosave::Autosave;
pub use file::AbandonedWork;
#[cfg(test)]
pub use file::RecoveryFile;
pub use restore::{Restored, restore};
pub use snapshot::Snapshot;
