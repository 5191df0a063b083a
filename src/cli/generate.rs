//! `nimscope gen`.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use clap::ValueEnum;

use super::problem::GAME_HELP;
use super::stress::options::{BoundsArgs, ProblemArgs};
use super::{Exit, Failure, input, note, print};
use crate::base::random::fresh_seed;
use crate::base::words::{grouped, trn};
use crate::formats::{Layout, judge};
use crate::games::{Case, Game};
use crate::scenario::{Framing, Series, Setup};
use crate::stress::{
    Against, Caps, Examiner, Generator, JudgedProblem, Shape, Size, Watch, answerable, guessed,
};

/// The most cases that are held at once: those of a pack's file, or of a layout that is not
/// simply one case after another.
const HELD: usize = 10_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// Equal seeds give equal output on every platform; a new one unless told
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many cases; in a pack, to each file
    #[arg(long, value_name = "C", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    cases: u32,
    /// One size for all cases, instead of a mix
    #[arg(long, value_enum)]
    size: Option<Size>,
    /// One shape for all cases, instead of a mix
    #[arg(long, value_enum)]
    shape: Option<Shape>,
    /// Write 01.in, 01.out, 02.in… into this folder, from tiny cases up to the limits
    #[arg(long, value_name = "DIR")]
    pack: Option<PathBuf>,
    /// How many tests the pack has
    #[arg(long, value_name = "N", default_value_t = 20, requires = "pack", value_parser = clap::value_parser!(u16).range(1..))]
    files: u16,
    /// Replace an earlier pack
    #[arg(long, requires = "pack")]
    force: bool,
    /// The time for working out each answer of the pack
    #[arg(long, value_name = "SECS", default_value = "10", requires = "pack", value_parser = input::seconds)]
    timeout: Duration,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    bounds: BoundsArgs,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let named = args.problem.named(&args.game, None)?;
    let (problem, watch) = (args.problem.problem(&named, &Setup::default())?, Watch::default());
    let caps = Caps { time: args.timeout, ..Caps::default() };
    let reference = args.problem.built_reference(caps, &watch)?;
    let examiner = Examiner::new(&problem, reference.as_ref(), &watch)?;
    let (seed, cases) = (args.seed.unwrap_or_else(fresh_seed), args.cases as usize);
    let mut generator = Generator::new(&examiner, examiner.bounds(&args.bounds.limits())?, seed);
    generator.needs_answers = args.pack.is_some();
    let streams = args.pack.is_none() && problem.series().is_some();
    if args.shape.is_some_and(|shape| !generator.shapes().contains(&shape)) {
        let names = generator.shapes().into_iter().filter_map(|shape| shape.to_possible_value());
        let names: Vec<String> = names.map(|value| value.get_name().to_owned()).collect();
        return Err(Failure::new(format!("this game's shapes are {}", names.join(", "))));
    } else if problem.is_single() && cases > 1 {
        let what =
            if problem.layout() == Layout::Edges { "the edges layout" } else { "--framing single" };
        return Err(Failure::new(format!("{what} holds exactly one case")));
    } else if !streams && cases > HELD {
        let (cases, most) = (grouped(cases), grouped(HELD));
        return Err(Failure::new(format!(
            "{cases} cases is over the limit of {most} for a pack or this layout"
        )));
    }
    if args.seed.is_none() {
        note(format_args!("--seed {seed} gives this again"));
    }
    if let Some(folder) = &args.pack {
        // Its boards may be as large as the judge's, but its answers are the true ones unless told.
        let against = args.problem.against.unwrap_or(Against::Exact);
        let truthful = JudgedProblem { against, ..problem.clone() };
        let answering = Examiner::new(&truthful, reference.as_ref(), &watch)?;
        let answering = if problem.game() == Game::Stones { &answering } else { &examiner };
        return pack(&args, folder, answering, &mut generator);
    }
    let mut all = generator.input(cases, args.size, args.shape);
    if !streams {
        print(problem.text(&taken(&examiner, &mut all, cases)?)?)?;
        return Ok(Exit::Done);
    }
    let mut all = all.peekable();
    let frame =
        judge::frame(all.peek().ok_or_else(|| examiner.refusal())?, problem.framing(), cases);
    let mut text = frame.opening;
    let open = Framing { series: Some(Series::Eof), ..problem.framing().clone() };
    for _ in 0..cases {
        text +=
            &judge::write_framed(&taken(&examiner, &mut all, 1)?, &open).map_err(Failure::new)?;
        if text.len() > 1 << 16 {
            print(std::mem::take(&mut text))?;
        }
    }
    print(text + frame.closing.as_str())?;
    Ok(Exit::Done)
}

fn taken(
    examiner: &Examiner,
    cases: &mut impl Iterator<Item = Case>,
    count: usize,
) -> Result<Vec<Case>, Failure> {
    let cases: Vec<Case> = cases.take(count).collect();
    if cases.len() == count { Ok(cases) } else { Err(examiner.refusal().into()) }
}

fn pack(
    args: &Args,
    folder: &Path,
    examiner: &Examiner,
    generator: &mut Generator,
) -> Result<Exit, Failure> {
    let (problem, files) = (examiner.problem, usize::from(args.files));
    let width = files.to_string().len().max(2);
    let failure = |error: io::Error| Failure::of(folder.display(), error);
    fs::create_dir_all(folder).map_err(failure)?;
    let earlier = pack_files(folder).map_err(failure)?;
    if let Some(taken) = earlier.first().filter(|_| !args.force) {
        let taken = taken.display();
        return Err(Failure::new(format!("{taken} is there already: --force replaces its pack")));
    }
    // An earlier pack stays whole until the new one is.
    let draft = tempfile::tempdir_in(folder).map_err(failure)?;
    let mut by_guess = 0;
    let is_true = problem.against() == Against::Exact && args.problem.reference.is_none();
    for place in 0..files {
        let ((size, shape), count) = (generator.pack_entry(place, files), args.cases as usize);
        let (size, shape) = (args.size.or(Some(size)), args.shape.or(shape));
        let mut cases = taken(examiner, &mut generator.input(count, size, shape), count)?;
        for case in cases.iter_mut().filter(|_| is_true) {
            if let Case::Stones(board) = case {
                *board = answerable(board, problem.rules(), place % 2 == 1);
            }
        }
        let name = format!("{:0width$}", place + 1);
        let (input, mut answers) = (problem.text(&cases)?, String::new());
        for (number, test) in (1..).zip(examiner.tests(cases, args.timeout)?) {
            if test.expected.is_none() {
                note(format_args!(
                    "nothing was written: an answer of test {name} is unknown; lower the limits or raise --timeout"
                ));
                return Ok(Exit::Unknown);
            }
            problem.write_line(&mut answers, number, test.expected.as_ref());
            by_guess += u64::from(test.is_guessed);
        }
        for (extension, text) in [("in", input), ("out", answers)] {
            fs::write(draft.path().join(format!("{name}.{extension}")), text).map_err(failure)?;
        }
    }
    if by_guess > 0 {
        note(guessed(by_guess));
    }
    earlier.iter().try_for_each(fs::remove_file).map_err(failure)?;
    for file in pack_files(draft.path()).map_err(failure)? {
        fs::rename(&file, folder.join(file.file_name().unwrap_or_default())).map_err(failure)?;
    }
    let tests = trn!(files, "{count} test", "{count} tests");
    note(format_args!("wrote {tests} to {}", folder.display()));
    Ok(Exit::Done)
}

/// The files in `folder` that are named as a pack's are, in order.
fn pack_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if let Some((number, "in" | "out")) = entry.file_name().to_string_lossy().split_once('.')
            && number.len() >= 2
            && number.bytes().all(|byte| byte.is_ascii_digit())
        {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}
