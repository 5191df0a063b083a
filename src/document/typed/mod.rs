//! Judge text as it is being typed: what it holds, what it means, and the edit that it asks for.

pub mod plan;
pub mod reading;
pub mod scripted;
mod text;
pub mod words;

pub use text::Text;
