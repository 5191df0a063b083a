//! Files on disk: safe saving, and settings.

mod fingerprint;
pub mod home;
mod save;

pub use fingerprint::{Fingerprint, Origin};
pub use home::Home;
pub use save::{SaveError, is_same_file, save};
