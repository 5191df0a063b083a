//! The command line: one file a subcommand.

mod analyze;
mod check;
mod convert;
mod family;
mod generate;
mod manual;
mod puzzle;
mod solve;
mod stress;

use std::fmt::Display;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print one answer a case
    Solve(solve::Args),
    /// Show the working for one case
    Analyze(analyze::Args),
    /// Turn a file into another format, or a picture
    Convert(convert::Args),
    /// Run your program on a file and name the cases that it gets wrong
    Check(check::Args),
    /// Hunt for an input that your program gets wrong, and shrink it
    Stress(stress::Args),
    /// Print random judge text, or write a pack of tests
    Gen(generate::Args),
    /// Write a classic game as a board
    Family(family::Args),
    /// Write a new puzzle
    Puzzle(puzzle::Args),
    /// Write the man pages and shell completions
    Manual(manual::Args),
}

/// How a command that ran to its end went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Done = 0,
    Fault = 1,
    Unknown = 3,
}

/// Bad usage or bad input: exit 2.
#[derive(Debug)]
struct Failure(String);

impl Failure {
    fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }
}

/// Runs the `nimscope` program on this process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Analyze(args) => analyze::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Check(args) => check::run(args),
        Command::Stress(args) => stress::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Family(args) => family::run(args),
        Command::Puzzle(args) => puzzle::run(args),
        Command::Manual(args) => manual::run(args),
    };
    match outcome {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(Failure(message)) => {
            eprintln!("nimscope: {message}");
            ExitCode::from(2)
        }
    }
}
