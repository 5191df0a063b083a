//! The window. Views read a [`cx::Cx`] and ask for changes; only the [`shell`] makes them.

mod about;
mod analysis;
mod code;
mod cx;

mod export;
mod files;
mod games;
mod keys;
mod library;
mod manual;
mod modes;
mod share;
mod shell;
mod text_pane;
mod theme;
mod typefaces;
mod wake;
mod widgets;

pub use shell::*;
