//! A browser. The scripts that it calls are in `web/site`.

mod background;
mod cache;

pub use background::*;
pub use cache::Cache;
