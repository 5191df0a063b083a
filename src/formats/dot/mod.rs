//! The dot format.
