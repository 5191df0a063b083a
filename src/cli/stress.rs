//! `nimscope stress`.

pub(super) mod live;
pub(super) mod options;
pub(super) mod report;

use std::path::{Path, PathBuf};
use std::time::Duration;

use self::options::{BoundsArgs, ProblemArgs, ProgramArgs};
use super::output::{Destination, Force};
use super::problem::GAME_HELP;
use super::{Exit, Failure, complain, input, note, print};
use crate::base::random::fresh_seed;
use crate::base::words::trn;
use crate::scenario::Setup;
use crate::stress::Hunt;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = format!("{}; or `any`, with --reference and --generator", GAME_HELP))]
    game: String,
    /// Equal seeds try the same cases in the same order; a new one unless told
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How long to hunt; 10 unless --cases is given
    #[arg(long, value_name = "T", value_parser = input::seconds)]
    seconds: Option<Duration>,
    /// Stop after this many cases
    #[arg(long, value_name = "C", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// How long to shrink each finding; then the smallest so far is given
    #[arg(long, value_name = "T", default_value = "10", value_parser = input::seconds)]
    shrink_seconds: Duration,
    /// Collect one finding of each verdict and named mistake, instead of stopping at the first
    #[arg(long)]
    keep_going: bool,
    /// Save the counterexample: .ron as a scenario, .txt or .in for the very bytes that failed
    #[arg(long, value_name = "OUT", value_parser = report::destination)]
    save: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// Your generator, whose inputs replace nimscope's. It is run with the arguments SEED SIZE
    #[arg(long, value_name = "SRC")]
    generator: Option<PathBuf>,
    /// The sizes that it is given grow from 1 to this
    #[arg(long, value_name = "N", default_value_t = Hunt::SIZE, requires = "generator", value_parser = clap::value_parser!(u64).range(1..=i32::MAX as u64))]
    max_size: u64,
    #[command(flatten)]
    program: ProgramArgs,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    bounds: BoundsArgs,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let files =
        [Some(Path::new(&args.game)), args.problem.reference.as_deref(), args.generator.as_deref()];
    let files = || files.into_iter().flatten().chain(args.program.files());
    let save = args.save.as_deref().map(|path| Destination::new(path, args.force, files()));
    save.iter().try_for_each(Destination::check)?;
    let problem = match &*args.game {
        options::ANY => report::blind(save.as_ref()).map(|()| None)?,
        game => Some(args.problem.problem(&args.problem.named(game, None)?, &Setup::default())?),
    };
    let hunt = Hunt {
        time: args.seconds.unwrap_or(if args.cases.is_some() { Duration::MAX } else { Hunt::TIME }),
        cases: args.cases.unwrap_or(u64::MAX),
        shrink_time: args.shrink_seconds,
        keep_going: args.keep_going,
        size: args.max_size,
        ignore_case: args.problem.framing.ignore_case,
        ..Hunt::new(args.bounds.limits(), args.seed.unwrap_or_else(fresh_seed))
    };
    let submission = args.program.submission(&args.problem, args.generator.as_deref())?;
    let (report, notes) = live::watched(|watch| {
        let built = submission.build(watch)?;
        Ok((hunt.run_on(problem.as_ref(), &built, watch)?, built.program.notes().to_vec()))
    })?;

    notes.iter().for_each(note);
    let cases = trn!(report.cases, "{count} case", "{count} cases");
    let runs = trn!(report.runs, "{count} run", "{count} runs");
    let stopped = if report.cancelled { "stopped after" } else { "tried" };
    note(format_args!("{stopped} {cases} in {runs}, with --seed {}", hunt.seed));
    report.rule_notes.iter().for_each(|it| note(format_args!("{}: {it}", args.game)));
    report.remarks(problem.as_ref()).iter().for_each(note);
    report.warning().iter().for_each(|warning| complain(format_args!("warning: {warning}")));
    report::warn(report.presentation);
    if !report.findings.is_empty() {
        report::deliver(&report.findings, problem.as_ref(), save.as_ref())?;
        Ok(Exit::Fault)
    } else if report.cancelled {
        live::leave_interrupted()
    } else if report.cases == 0 {
        note("no case was judged, so nothing is known: allow more --seconds, or lower the limits");
        Ok(Exit::Unknown)
    } else {
        if !report.is_thorough {
            note("the hunt ended before it reached the limits: allow more --seconds or --cases");
        }
        print("No fault found.\n")?;
        Ok(Exit::Done)
    }
}
