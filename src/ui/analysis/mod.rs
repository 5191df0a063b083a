//! The answers that follow every edit, with the work that other threads do for them.

pub mod closed_form;
pub mod rule;
pub mod stones;
