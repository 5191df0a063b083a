//! `nimscope family`.

use std::path::PathBuf;

use super::output::{Destination, Force};
use super::{Exit, Failure, convert, note};
use crate::scenario::templates::{Family, RandomParameters, Template};

#[derive(clap::Args)]
pub struct Args {
    /// The game
    #[arg(value_name = "NAME")]
    family: Family,
    /// The largest heap or coordinate, or a random board's nodes [default: from 7 to 15, by game]
    #[arg(long, value_name = "N")]
    size: Option<u64>,
    /// What a step of `subtraction` may take [default: 1,3,4]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', value_parser = member)]
    set: Vec<u64>,
    /// A random board's edges [default: twice its nodes]
    #[arg(long, value_name = "M")]
    edges: Option<u64>,
    /// A random board's stones [default: 4]
    #[arg(long, value_name = "COUNT")]
    stones: Option<u64>,
    /// A random board's seed [default: 1]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Where to write it, in the format that its extension names; `-` prints RON
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
}

/// Parses one number of a set, which may be written `{1, 3, 4}`.
fn member(text: &str) -> Result<u64, &'static str> {
    text.trim_matches([' ', '{', '}']).parse().or(Err("expected whole numbers, such as 1,3,4"))
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    if !args.set.is_empty() && args.family != Family::Subtraction {
        return Err(Failure::new("--set is only for the family `subtraction`"));
    } else if args.edges.or(args.stones).or(args.seed).is_some() && args.family != Family::Random {
        return Err(Failure::new("--edges, --stones and --seed are only for the family `random`"));
    }
    let usual = Template::new(args.family);
    let template = Template {
        family: args.family,
        size: args.size.unwrap_or(usual.size),
        set: if args.set.is_empty() { usual.set } else { args.set.into_iter().collect() },
        chance: RandomParameters {
            edges: args.edges,
            stones: args.stones.unwrap_or(usual.chance.stones),
            seed: args.seed.unwrap_or(usual.chance.seed),
        },
    };
    let output = Destination::new(&args.output, args.force, [""; 0]);
    convert::write(&template.build().map_err(Failure::new)?, &output)?;
    match template.period() {
        Some(period) => note(period),
        None if args.family == Family::Subtraction => note("No period could be proved."),
        None => {}
    }
    Ok(Exit::Done)
}
