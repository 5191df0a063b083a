//! `nimscope pattern`.

use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::rule::RuleArgs;
use super::{Exit, Failure, input, note, print};
use crate::base::budget::Budget;
use crate::base::words::grouped;
use crate::games::rule::heap::{Evidence, Pattern};
use crate::games::rule::{Miss, PatternReport, RuleError};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rule: RuleArgs,
    /// The last index to look at [default: 1000000, or 1000 for a script or misère play, or 50 for
    /// each of two indices; or as far as 10 seconds reach]
    #[arg(long, value_name = "N")]
    to: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The time allowed [default: no limit with --to]
    #[arg(long, value_name = "SECS", value_parser = input::seconds)]
    timeout: Option<Duration>,
}

const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Serialize)]
struct Json {
    period: Option<u64>,
    preperiod: Option<u64>,
    saltus: Option<u64>,
    proven: bool,
    checked_to: u64,
    guess_fails_at: Option<serde_json::Value>,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let chosen = args.rule.resolve()?;
    let time = args.timeout.or(args.to.is_none().then_some(PATIENCE));
    let (mut oracle, budget) = (chosen.oracle(), Budget::asked().with_time(time));
    let solver = oracle.solver(&budget).map_err(|error| chosen.failure(&error))?;
    let to = args.to.unwrap_or(match solver.indices() {
        1 if chosen.rule.heap().is_some() && !chosen.misere => 1_000_000,
        1 => 1_000,
        _ => 50,
    });
    let report = match solver.pattern(to) {
        Ok(report) => report,
        Err(RuleError::Unknown(shortfall)) => {
            note(format_args!("{}: {shortfall}", chosen.name));
            let nothing = r#"{"period":null,"preperiod":null,"saltus":null,"proven":false,"checked_to":null,"guess_fails_at":null}"#;
            print(format_args!("{}\n", if args.json { nothing } else { "unknown" }))?;
            return Ok(Exit::Unknown);
        }
        Err(error) => return Err(chosen.failure(&error)),
    };
    if args.json {
        print(format_args!("{}\n", as_json(&report).map_err(Failure::new)?))?;
    } else {
        let up_to = vec![grouped(report.checked_to); solver.indices()].join(" × ");
        if solver.indices() == 1 {
            print(format_args!("{}\n", period(&report, &up_to)))?;
        } else {
            print("A table with two indices has no period to report.\n")?;
        }
        match &report.guess_fails_at {
            Some(Miss { index, guess, value }) => {
                let at = index.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
                print(format_args!(
                    "The guess fails: guess({at}) is {guess}, but the table has {value}.\n"
                ))?
            }
            None if solver.has_guess() => print(format_args!("The guess holds up to {up_to}.\n"))?,
            None => {}
        }
    }
    if let Some(shortfall) = report.stopped {
        note(format_args!("stopped after {}: {shortfall}", grouped(report.checked_to)));
    }
    Ok(match (&report.guess_fails_at, report.stopped.and(args.to)) {
        (Some(_), _) => Exit::Fault,
        (None, Some(_)) => Exit::Unknown,
        (None, None) => Exit::Done,
    })
}

fn as_json(report: &PatternReport) -> serde_json::Result<String> {
    let pattern = report.pattern.as_ref();
    serde_json::to_string(&Json {
        period: pattern.map(|pattern| pattern.period),
        preperiod: pattern.map(|pattern| pattern.preperiod),
        saltus: pattern.map(|pattern| pattern.saltus),
        proven: report.proven,
        checked_to: report.checked_to,
        guess_fails_at: report.guess_fails_at.as_ref().map(|miss| match &*miss.index {
            [n] => json!(n),
            pair => json!(pair),
        }),
    })
}

fn period(report: &PatternReport, up_to: &str) -> String {
    let Some(Pattern { period, preperiod, saltus, evidence }) = &report.pattern else {
        return format!("No period is seen up to {up_to}.");
    };
    let [period, preperiod, saltus] = [period, preperiod, saltus].map(grouped);
    let what = match report.has_values {
        true => format!("Period {period}, preperiod {preperiod}, saltus {saltus}"),
        false => format!("Who wins has period {period}, preperiod {preperiod}"),
    };
    match evidence {
        Evidence::GuySmith { .. } => {
            format!("{what}: proven by Guy and Smith's test, on heaps up to {up_to}.")
        }
        Evidence::Window { .. } => {
            format!("{what}: proven by a window of values that repeats, on heaps up to {up_to}.")
        }
        Evidence::Theorem => format!("{what}: proven by a theorem."),
        Evidence::Seen { .. } => format!("{what}: seen up to {up_to}, and not proven."),
    }
}
