//! The command line: one file a subcommand.

mod analyze;
mod check;
mod choice;
mod convert;
mod exit;
mod family;
mod framing;
mod generate;
mod input;
mod manual;
mod output;
mod pattern;
mod problem;
mod puzzle;
mod rule;
mod set;
mod solve;
mod stress;
mod table;
mod values;
mod worksheet;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use self::exit::{Exit, Failure, complain, note, print};
use crate::formats::{Layout, ReadOptions};
use crate::games::Game;
#[cfg(feature = "window")]
use crate::ui::open_window as window;

const NO_SUCH_COMMAND: &str =
    "there is no such file or command; `nimscope --help` lists the commands";

const AFTER_HELP: &str = "\
With no command, nimscope opens its window. No command needs a display.

Examples:
  nimscope sample.in                      Open a file in the window
  nimscope solve stones sample.in         The true answers
  nimscope solve stones --formula a.in    The judge's, by the published formula
  nimscope table sub:1,3,4 --to 20        A rule's Grundy values
  nimscope stress piles -- ./my-solution  Find an input that it gets wrong
  nimscope stress lasker --framing counted --words Alice,Bob --source a.cpp

Exit status:
  0  Done
  1  check or stress found a fault, or pattern a wrong guess
  2  Bad usage or bad input
  3  Some answer is unknown: the search ran out of time or memory";

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// A file to open in the window: judge text, RON, DOT or a share line
    file: Option<PathBuf>,
    /// The case to open, from 1
    #[arg(long, value_name = "N", value_parser = input::case_number)]
    case: Option<usize>,
    /// The game that the file holds [default: the one that fits its lines]
    #[arg(long, ignore_case = true)]
    game: Option<Game>,
    /// The layout of judge text [default: the one that fits its lines]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    format: Option<Layout>,
}

#[derive(Subcommand)]
enum Command {
    /// Print one answer a case
    ///
    /// For a RULE the answer is `first`, `second` or `draw`.
    Solve(solve::Args),
    /// Print a rule's Grundy values
    ///
    /// One value a line, or with two indices one row a line. Every cell is `win`, `lose` or `draw`
    /// under --misere, or when any cell can reach a cycle.
    Table(table::Args),
    /// Find the period and the formula of a rule's values or of a table, and test a guess
    Pattern(pattern::Args),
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
    /// Gather scenarios into a set: one file, or one share line
    Set(set::Args),
    /// Print a set or a puzzle as a worksheet, or its answer key
    Worksheet(worksheet::Args),
    /// Write the man pages and shell completions
    Manual(manual::Args),
}

/// Runs the `nimscope` program on this process's arguments.
pub fn run() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return misused(&error),
    };
    let outcome = match cli.command {
        None => {
            let options = ReadOptions { layout: cli.format, game: cli.game, ..Default::default() };
            open_window(cli.file, options, cli.case)
        }
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Table(args)) => table::run(args),
        Some(Command::Pattern(args)) => pattern::run(args),
        Some(Command::Analyze(args)) => analyze::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Stress(args)) => stress::run(args),
        Some(Command::Gen(args)) => generate::run(args),
        Some(Command::Family(args)) => family::run(args),
        Some(Command::Puzzle(args)) => puzzle::run(args),
        Some(Command::Set(args)) => set::run(args),
        Some(Command::Worksheet(args)) => worksheet::run(args),
        Some(Command::Manual(args)) => manual::run(args, Cli::command()),
    };
    match outcome {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Refused(message)) => {
            complain(message);
            ExitCode::from(2)
        }
    }
}

/// Reports arguments that were not understood, with a word on the two usual slips.
fn misused(error: &clap::Error) -> ExitCode {
    let args: Vec<OsString> = std::env::args_os().skip(1).collect();
    let first = args.first().map(|arg| arg.to_string_lossy()).unwrap_or_default();
    let is_known = first.starts_with('-') || first == "help" || Command::has_subcommand(&first);
    if error.use_stderr() && !is_known && !Path::new(&*first).exists() {
        complain(format_args!("{first}: {NO_SUCH_COMMAND}"));
        return ExitCode::from(2);
    }
    let _ = error.print();
    let runs_program = first == "check" || first == "stress";
    if runs_program && error.kind() == ErrorKind::UnknownArgument && !args.contains(&"--".into()) {
        note(format_args!("your program goes after two dashes: nimscope {first} … -- ./solution"));
    }
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}

fn open_window(
    file: Option<PathBuf>,
    options: ReadOptions,
    case: Option<usize>,
) -> Result<Exit, Failure> {
    // A misspelt command arrives here too, and should not bring up a window.
    if let Some(missing) = file.as_ref().filter(|file| !file.exists()) {
        return Err(Failure::new(format_args!("{}: {NO_SUCH_COMMAND}", missing.display())));
    }
    window(file, options, case).map_err(Failure::new)?;
    Ok(Exit::Done)
}

#[cfg(not(feature = "window"))]
fn window(_: Option<PathBuf>, _: ReadOptions, _: Option<usize>) -> Result<(), &'static str> {
    Err("this build has no window; `nimscope --help` lists the commands")
}
