//! `nimscope analyze`: the working for one case.

mod goal;
mod piles;
mod rule;
mod stones;
mod working;

use std::path::PathBuf;
use std::time::Duration;

use self::working::Form;
use super::choice::CaseChoice;
use super::{Exit, Failure, input, print};
use crate::base::budget::Budget;
use crate::base::words::shortened;
use crate::oracle::Problem;

#[derive(clap::Args)]
pub struct Args {
    /// Judge text, RON, DOT or a share line [default: standard input]
    file: Option<PathBuf>,
    /// With a second file, the first argument is the --game
    #[arg(conflicts_with = "game", hide = true)]
    input: Option<PathBuf>,
    /// Print one JSON object, with every node or pile
    #[arg(long)]
    json: bool,
    /// The time allowed for the exact search
    #[arg(long, value_name = "SECS", value_parser = input::seconds, default_value = "2")]
    timeout: Duration,
    #[command(flatten)]
    choice: CaseChoice,
}

pub fn run(mut args: Args) -> Result<Exit, Failure> {
    if args.input.is_some() {
        let game = std::mem::replace(&mut args.file, args.input);
        args.choice.game = game.map(|game| game.to_string_lossy().into_owned());
    }
    let scenario = args.choice.scenario(args.file.as_deref())?;
    let budget = || Budget::asked().with_time(Some(args.timeout));
    let title = &scenario.setup().title;
    let form = if args.json { Form::Json } else { Form::Text };
    let mut working = match Problem::of(scenario.setup()) {
        Problem::Stones(rules) => stones::working(scenario.board(), rules, form, args.timeout),
        Problem::UnfairNim(rule) => piles::working(scenario.piles(), rule, form),
        Problem::Rule(rule) => rule::working(&scenario, rule, form, &budget())
            .map_err(|error| Failure::of("the rule", error))?,
    };
    goal::append(&mut working, &scenario, form, &budget());
    match form {
        Form::Json => print(working.text + "\n")?,
        Form::Text if title.is_empty() => print(working.text)?,
        Form::Text => print(format_args!("{}\n{}", shortened(title, 200), working.text))?,
    }
    Ok(if working.is_complete { Exit::Done } else { Exit::Unknown })
}
