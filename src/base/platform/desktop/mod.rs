//! The desktop: threads, the file system, and the system's fonts and dialogs.

mod background;

pub use background::*;
