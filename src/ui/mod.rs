//! The window. Views read a [`cx::Cx`] and ask for changes; only the [`shell`] makes them.

mod about;
mod board;
mod cx;
mod debug;
mod explain;
mod export;
mod files;
mod piles;
mod play;
mod puzzles;
mod shell;
mod stone_answers;
mod text_pane;
mod theme;
mod typefaces;
mod wake;
mod widgets;

pub use shell::{Workbench, open_window};
