//! Scenario in, answers out. What is cheap is ready in the frame of the edit; the rest is a [`Job`].

mod job;
mod move_list;
mod position;
mod stones;

pub use job::{Job, Wake};
pub use move_list::{Agreement, Listed};
pub use stones::StonesAnalysis;
