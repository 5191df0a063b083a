//! `nimscope analyze`: the working for one case.

mod goal;
mod piles;
mod rule;
mod stones;

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::time::Duration;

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

/// Shown as text for a reader, or as one JSON object.
trait Working: Display {
    fn json(&self) -> serde_json::Result<String>;

    /// Whether the time sufficed.
    fn is_complete(&self) -> bool {
        true
    }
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
        Problem::Rule(rule) => Box::new(
            rule::Working::new(&scenario, rule, &budget())
                .map_err(|error| Failure::new(format_args!("the rule: {error}")))?,
        ),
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

/// Rows under a heading, each column as wide as its widest cell.
struct Table {
    rows: Vec<Vec<String>>,
    /// How many rows there are in all, shown or not.
    count: usize,
}

impl Table {
    /// The most rows that are worth reading in a terminal.
    const MOST: usize = 40;

    fn new(heading: &[&str], rows: impl ExactSizeIterator<Item = Vec<String>>) -> Self {
        let heading = heading.iter().map(|&cell| cell.to_owned()).collect();
        Self {
            count: rows.len(),
            rows: [heading].into_iter().chain(rows.take(Self::MOST)).collect(),
        }
    }

    /// Adds a last row that sums the others up.
    fn with_footer(mut self, footer: Vec<String>) -> Self {
        self.rows.extend(Self::omission(self.count).map(|omission| vec![omission]));
        self.rows.push(footer);
        self.count = 0;
        self
    }

    fn omission(count: usize) -> Option<String> {
        let left = count.checked_sub(Self::MOST).filter(|&left| left > 0)?;
        Some(format!("… and {} more", crate::base::words::grouped(left)))
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let full = || self.rows.iter().filter(|row| row.len() > 1);
        let width = |column: usize| full().map(|row| row[column].chars().count()).max();
        for row in &self.rows {
            let cells = row.iter().enumerate();
            let line: String =
                cells.map(|(at, cell)| format!("  {cell:>0$}", width(at).unwrap_or(0))).collect();
            writeln!(f, "{}", line.trim_end())?;
        }
        Self::omission(self.count).map_or(Ok(()), |omission| writeln!(f, "  {omission}"))
    }
}
