//! The window, tested by clicking and typing as a user does.

#![cfg(feature = "window")]

mod agreement;
mod answers;
mod board;
mod compose;
mod files;
mod formulas;
mod game_graph;
mod monkey;
mod pictures;
mod piles;
mod play;
mod presenting;
mod problems;
mod puzzles;
mod reader;
mod rule;
mod script_editor;
mod sets;
mod share;
mod shell;
mod sizes;
mod stones;
mod stress;
mod user;
mod work;
