//! The desktop: threads, the file system, and the system's fonts and dialogs.

mod background;
#[cfg(feature = "window")]
pub mod clipboard;
#[cfg(feature = "window")]
pub mod dialogs;
pub mod files;
pub mod fonts;
mod lock;

pub use background::*;
pub use lock::NameLock;

/// The address of the site that this program is running on.
pub fn own_site() -> Option<String> {
    None
}
