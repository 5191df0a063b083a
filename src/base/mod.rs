//! What every other module uses and no game shapes: words, limits, background work and saving.

pub mod budget;
pub mod change;
pub mod fonts;
pub mod limits;
pub mod palette;
pub mod platform;
#[cfg(feature = "window")]
pub mod query;
pub mod random;
pub mod store;
#[cfg(test)]
pub mod testing;
pub mod words;
