//! The picture format.
