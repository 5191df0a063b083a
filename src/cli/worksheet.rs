//! `nimscope worksheet`.

use std::path::PathBuf;
use std::time::Duration;

use super::output::{Destination, Force};
use super::{Exit, Failure, input, note};
use crate::base::words::trn;
use crate::formats::ReadOptions;
use crate::formats::picture::{Paper, Print};
use crate::games::stones::layout;
use crate::lessons::handout::{HandoutSide, Withheld, Worksheet};
use crate::lessons::puzzles::Flaw;

#[derive(clap::Args)]
pub struct Args {
    /// A set or one puzzle: RON, DOT or a share line, or - for standard input
    file: PathBuf,
    /// The file to write: .pdf, or .tex for LaTeX
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Write the answer key instead of the questions
    #[arg(long)]
    key: bool,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// The sheet's title [default: the set's, or the puzzle's]
    #[arg(long, value_name = "T")]
    title: Option<String>,
    /// The time allowed to verify each puzzle
    #[arg(long, value_name = "SECS", value_parser = input::seconds, default_value = "10")]
    timeout: Duration,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let print = Print::of_path(&args.output)
        .ok_or_else(|| Failure::of(args.output.display(), "the name must end in .pdf or .tex"))?;
    let output = Destination::new(&args.output, Force::default(), [&args.file]);
    output.check()?;
    let mut set = input::load(Some(&args.file), &ReadOptions::default())?.into_set(layout::layered);
    set.title = args.title.unwrap_or(set.title);
    let worksheet = Worksheet::new(set, args.timeout);
    let side = if args.key { HandoutSide::Key } else { HandoutSide::Question };
    let sheet = match worksheet.sheet(side, args.paper, print) {
        Ok(sheet) => sheet,
        Err(withheld) => return refuse(&withheld).map(|()| Exit::Unknown),
    };
    output.write(&sheet.write(print).map_err(Failure::new)?)?;
    if worksheet.left_out > 0 {
        note(trn!(
            worksheet.left_out,
            "{count} scenario has no goal, and is left out",
            "{count} scenarios have no goal, and are left out"
        ));
    }
    for number in worksheet.unverified() {
        note(format_args!("question {number} is too large to verify, so it can have no key"));
    }
    Ok(Exit::Done)
}

/// Says why nothing was written. Running out of time is no failure of the input.
pub(super) fn refuse(withheld: &Withheld) -> Result<(), Failure> {
    let (Withheld::Key(Flaw::TooLarge) | Withheld::Question(.., Flaw::TooLarge)) = withheld else {
        return Err(Failure::new(withheld));
    };
    note(format_args!("nothing was written: {withheld}"));
    Ok(())
}
