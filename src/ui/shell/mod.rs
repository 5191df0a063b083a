//! The window as a whole: it owns the document, shows the views and carries out their requests.

mod command;
mod field_undo;
mod first_lesson;
mod help;
mod menus;
#[cfg(target_family = "wasm")]
mod page;
mod presenter;
mod requests;
mod run;
mod settings;
mod status_bar;
mod terms;
mod top_bar;
mod welcome;
#[cfg(not(target_family = "wasm"))]
mod window;
mod workbench;

#[cfg(not(target_family = "wasm"))]
pub use window::open_window;
pub use workbench::Workbench;
