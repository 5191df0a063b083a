//! Scenarios and cases as text and pictures: one module a format.

pub mod dot;
pub mod picture;
pub mod ron;
pub mod share;
