//! `nimscope analyze`: the working for one case.

mod goal;
mod piles;
mod rule;
mod script;
mod stones;
mod working;

use std::path::PathBuf;
use std::time::Duration;

use self::working::{Table, Working};
use super::choice::Choice;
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
    choice: Choice,
}

pub fn run(mut args: Args) -> Result<Exit, Failure> {
    if args.input.is_some() {
        let game = std::mem::replace(&mut args.file, args.input);
        args.choice.game = game.map(|game| game.to_string_lossy().into_owned());
    }
    let scenario = args.choice.scenario(args.file.as_deref())?;
    let budget = || Budget::asked().with_time(Some(args.timeout));
    let title = &scenario.setup().title;
    let position: Box<dyn Working> = match Problem::of(scenario.setup()) {
        Problem::Stones(rules) => {
            Box::new(stones::Working::new(scenario.board(), rules, args.timeout))
        }
        Problem::UnfairNim(rule) => Box::new(piles::Working::new(scenario.piles(), rule)),
        Problem::Rule(rule) => script::working(&scenario, rule, &budget())
            .map_err(|error| Failure::new(format_args!("the rule: {error}")))?,
    };
    let with_goal = goal::WithGoal::new(&*position, &scenario, &budget());
    let working = with_goal.as_ref().map_or(&*position, |it| it as &dyn Working);
    match args.json {
        true => print(working.json().map_err(Failure::new)? + "\n")?,
        false if title.is_empty() => print(working)?,
        false => print(format_args!("{}\n{working}", shortened(title, 200)))?,
    }
    Ok(if working.is_complete() { Exit::Done } else { Exit::Unknown })
}
