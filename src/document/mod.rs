//! What the window has open: one scenario, a set or the cases of a judge file, and its history.

mod cases;
pub mod file_task;
mod history;
pub mod load;
#[cfg(test)]
mod model_test;
pub mod recovery;
pub mod sample;
pub mod save;
mod set;
mod slot;
#[cfg(test)]
mod tests;
pub mod typed;
mod unsaved;

pub use cases::Document;
pub use history::{Gesture, History, TypedText};
pub use set::{Member, SetArrangement};
pub use slot::text_revisions;
pub use unsaved::NextSave;
