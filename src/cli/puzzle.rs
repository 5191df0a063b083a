//! `nimscope puzzle`.

use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;

use super::output::{Destination, Force};
use super::rule::{self, ChosenRule};
use super::{Exit, Failure, convert, note, print, set};
use crate::base::budget::Budget;
use crate::base::random::fresh_seed;
use crate::formats::share;
use crate::games::Game;
use crate::games::rule::RuleSetup;
use crate::lessons::puzzles::generate::{GoalKind, PuzzleSpec};
use crate::lessons::puzzles::{Level, PuzzleReport};
use crate::scenario::Set;

/// A rule whose small positions take longer than this is given up.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub struct Args {
    /// `stones`, `piles`, or a rule as `table` takes it
    game: String,
    /// How hard it must measure [default: medium, or hard with --count]
    #[arg(long)]
    level: Option<Level>,
    /// Write a set of N puzzles, which rise from easy to the level
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    count: Option<u8>,
    /// Whoever cannot move wins, in plain Nim or under a rule
    #[arg(long)]
    misere: bool,
    /// What it asks [default: rig for piles, otherwise win]
    #[arg(long)]
    goal: Option<GoalKind>,
    /// Make every move that the formula likes a losing one
    #[arg(long)]
    trap: bool,
    /// Equal seeds give equal puzzles [default: a new one, which is noted]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Where to write it, in the format that its extension names; `-` prints RON
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    /// Print it as a share line instead
    #[arg(long, conflicts_with = "output")]
    share: bool,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let order = args.order()?;
    let output = Destination::new(&args.output, args.force, [&args.game]);
    // Only the same seed can give what the file holds already, and a puzzle's notes end with it.
    let held = args.seed.and_then(|_| std::fs::read_to_string(&args.output).ok());
    if !held.is_some_and(|text| text.contains(&format!(" {}\"", order.seed))) {
        output.check()?;
    }
    let budget = Budget::asked().with_time(Some(PATIENCE));
    if let Some(count) = args.count {
        let scenarios = order.generate_rising(count.into(), &budget).map_err(Failure::new)?;
        let title = format!("Puzzle set {}", order.seed);
        set::write(&Set { title, ..Set::untitled(scenarios) }, &output, args.share)?;
    } else {
        let puzzle = order.generate(&budget).map_err(Failure::new)?;
        if args.share {
            print(share::encode(&puzzle) + "\n")?;
        } else {
            convert::write(&puzzle, &output)?;
        }
        let measure = || PuzzleReport::new(&puzzle, &budget)?.measure;
        if let Some(measure) = (order.game == Game::Rule).then(measure).flatten()
            && measure.level() != Some(order.level)
        {
            note(format_args!("None of that level was found. What wins here: {measure}."));
        }
    }
    if args.seed.is_none() {
        note(format_args!("The seed was {}.", order.seed));
    }
    Ok(Exit::Done)
}

impl Args {
    fn order(&self) -> Result<PuzzleSpec, Failure> {
        let (game, mut rule) = match Game::from_str(&self.game, false) {
            Ok(game) => (game, RuleSetup::default()),
            Err(_) => {
                let ChosenRule { rule, misere, .. } = rule::resolve(&self.game)?;
                (Game::Rule, RuleSetup { misere, ..RuleSetup::new(rule.text()) })
            }
        };
        rule.misere |= self.misere;
        let level =
            self.level.unwrap_or(if self.count.is_some() { Level::Hard } else { Level::Medium });
        let (kind, seed) =
            (self.goal.unwrap_or(GoalKind::usual(game)), self.seed.unwrap_or_else(fresh_seed));
        let order = PuzzleSpec { game, rule, kind, level, trap: self.trap, seed };
        if !kind.goal().suits(game) {
            Err(Failure::new("that --goal belongs to another game"))
        } else if self.trap && !order.can_trap() {
            Err(Failure::new("--trap is only for the goals win, find-move and count of stones"))
        } else if self.misere && !order.can_be_misere() {
            Err(Failure::new("--misere is only for the goals win and find-move of piles or a rule"))
        } else {
            Ok(order)
        }
    }
}
