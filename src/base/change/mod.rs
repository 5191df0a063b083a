//! What every game's edits are made of: patches that know their inverse, and revisions.

mod list;
mod patch;
mod revision;

pub use list::List;
pub use patch::{Misfit, Patch};
pub use revision::Revision;
