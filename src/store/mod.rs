//! Files on disk: safe saving, settings and recovery.

mod fingerprint;
mod home;
mod save;

pub use fingerprint::Fingerprint;
pub use home::Home;
pub use save::{SaveError, save};
