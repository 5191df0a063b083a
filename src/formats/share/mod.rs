//! The share format.
