//! The command line, run as a script would run it.

mod formulas;
mod pictures;
mod puzzles;
mod reader;
mod rules;
mod sets;
mod stress;
