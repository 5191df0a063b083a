//! `nimscope gen`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;

use super::stress::options::{self, BoundsArgs, ProblemArgs};
use super::{Exit, Failure, input, note, print};
use crate::base::random::fresh_seed;
use crate::base::store;
use crate::base::words::{grouped, trn};
use crate::formats::{Layout, judge};
use crate::games::Case;
use crate::scenario::{Framing, Series};
use crate::stress::{Answer, Caps, Examiner, Generator, Helper, Role, Shape, Size, Watch};

/// The most cases that are held at once: those of a pack's file, or of a layout that is not
/// simply one case after another.
const HELD: usize = 10_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = options::GAME_HELP)]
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
    /// Replace the files of an earlier pack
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
    let (problem, watch) = (args.problem.problem(&options::game(&args.game)?)?, Watch::default());
    let caps = Caps { time: args.timeout, ..Caps::default() };
    let reference = args
        .problem
        .reference()
        .map(|it| Helper::build(Role::Reference, &it, caps, &watch))
        .transpose()?;
    let examiner = Examiner::new(&problem, reference.as_ref(), &watch)?;
    let (seed, cases) = (args.seed.unwrap_or_else(fresh_seed), args.cases as usize);
    let mut generator = Generator::new(&examiner, examiner.bounds(&args.bounds.limits())?, seed);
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
        return pack(&args, folder, &examiner, &mut generator);
    }
    let mut all = generator.input(cases, args.size, args.shape);
    if !streams {
        print(problem.text(&taken(&mut all, cases)?)?)?;
        return Ok(Exit::Done);
    }
    let [mut text, closing] = judge::frame(problem.game(), problem.framing(), cases);
    let open = Framing { series: Some(Series::Eof), ..problem.framing().clone() };
    for _ in 0..cases {
        text += &judge::write_framed(&taken(&mut all, 1)?, &open).map_err(Failure::new)?;
        if text.len() > 1 << 16 {
            print(std::mem::take(&mut text))?;
        }
    }
    print(text + closing.as_str())?;
    Ok(Exit::Done)
}

fn taken(cases: &mut impl Iterator<Item = Case>, count: usize) -> Result<Vec<Case>, Failure> {
    let cases: Vec<Case> = cases.take(count).collect();
    if cases.len() == count { Ok(cases) } else { Err(Failure::new(options::REFUSED)) }
}

fn pack(
    args: &Args,
    folder: &Path,
    examiner: &Examiner,
    generator: &mut Generator,
) -> Result<Exit, Failure> {
    let (problem, files) = (examiner.problem, usize::from(args.files));
    let width = files.to_string().len().max(2);
    let paths =
        |place: usize| ["in", "out"].map(|end| folder.join(format!("{:0width$}.{end}", place + 1)));
    if let Some(taken) = (0..files).flat_map(paths).find(|path| !args.force && path.exists()) {
        return Err(Failure::new(format!(
            "{} is there already: --force replaces it",
            taken.display()
        )));
    }
    fs::create_dir_all(folder)
        .map_err(|error| Failure::new(format!("cannot make {}: {error}", folder.display())))?;

    for place in 0..files {
        let (size, shape) = generator.pack_entry(place, files);
        let cases = taken(
            &mut generator.input(
                args.cases as usize,
                args.size.or(Some(size)),
                args.shape.or(shape),
            ),
            args.cases as usize,
        )?;
        let tests = examiner.tests(cases.clone(), args.timeout)?;
        let [input, output] = paths(place);
        if tests.iter().any(|test| test.expected == Answer::Unknown) {
            let name = input.display();
            note(format_args!(
                "stopped before {name}: an answer is unknown; lower the limits or raise --timeout"
            ));
            return Ok(Exit::Unknown);
        }
        let answers: String = tests
            .iter()
            .enumerate()
            .map(|(place, test)| problem.line(place, &test.expected) + "\n")
            .collect();
        for (path, text) in [(input, problem.text(&cases)?), (output, answers)] {
            store::save(&path, text.as_bytes()).map_err(Failure::new)?;
        }
    }
    note(format_args!(
        "wrote {} to {}",
        trn!(files, "{count} test", "{count} tests"),
        folder.display()
    ));
    Ok(Exit::Done)
}
