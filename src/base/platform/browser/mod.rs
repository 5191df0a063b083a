//! A browser. The scripts that it calls are in `web/site`.

mod background;
mod cache;
pub mod clipboard;
pub mod dialogs;
pub mod files;
pub mod fonts;
mod lock;
pub mod page;

pub use background::*;
pub use cache::Cache;
pub use lock::NameLock;

pub fn own_site() -> Option<String> {
    page::address().split(['#', '?']).next().map(str::to_owned)
}
