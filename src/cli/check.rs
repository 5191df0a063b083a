//! `nimscope check`.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::stress::live;
use super::stress::options::{self, BoundsArgs, ProblemArgs, ProgramArgs};
use super::stress::report::{self, tell};
use super::{Exit, Failure, input, note};
use crate::base::store;
use crate::base::words::shortened;
use crate::formats::{self, Content, Layout, Loaded, ReadOptions};
use crate::games::{Case, Game};
use crate::scenario::{Framing, Scenario, Setup};
use crate::stress::{
    AdditionsReview, Checked, Examiner, Got, GrundyReview, Helper, Hunt, Problem, Role,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = format!("{}; or `any`, with --reference", options::GAME_HELP))]
    game: String,
    /// The input, in any readable format; standard input if missing or -
    file: Option<PathBuf>,
    /// Check only this case, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    case: Option<u32>,
    /// Check the output saved in this file, instead of running anything
    #[arg(long, value_name = "FILE", group = "subject")]
    output: Option<PathBuf>,
    /// Check your Grundy values for one case: a file with a number for each node
    #[arg(long, value_name = "FILE", group = "subject")]
    grundy: Option<PathBuf>,
    /// Check your additions for one case: a file with a number for each pile
    #[arg(long, value_name = "FILE", group = "subject")]
    additions: Option<PathBuf>,
    /// Shrink the first failure, as `stress` does
    #[arg(long, conflicts_with_all = ["output", "grundy", "additions"])]
    shrink: bool,
    /// Shrink the first failure and save it: .ron, .txt or .in
    #[arg(long, value_name = "OUT", value_parser = report::destination, conflicts_with_all = ["output", "grundy", "additions"])]
    save: Option<report::Destination>,
    /// The time for working out each right answer; past it the case goes unjudged
    #[arg(long, value_name = "SECS", default_value = "10", value_parser = input::seconds)]
    search_seconds: Duration,
    #[command(flatten)]
    program: ProgramArgs,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    bounds: BoundsArgs,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    if let (Some(file), Some(save)) = (&args.file, &args.save)
        && store::is_same_file(file, &save.path)
    {
        return Err(in_file(file, "--save would overwrite the input; give it another name"));
    } else if args.game == options::ANY {
        return blind(&args);
    }
    // Wrong usage is refused before standard input is waited for.
    let named = options::game(&args.game)?;
    let (asked, caps, limits) =
        (args.problem.problem(&named)?, args.program.caps()?, args.bounds.limits());
    if args.output.is_none() && args.grundy.is_none() && args.additions.is_none() {
        args.program.submission(&args.problem, None)?;
    }
    let options =
        ReadOptions { game: Some(named.game), ..ReadOptions::default() }.framed(asked.framing());
    let loaded = input::load(args.file.as_deref(), &options)?;
    let problem = args.problem.problem(&setup(named, &loaded))?;
    let (first, cases) = chosen(&loaded, args.case, problem.game())?;

    if let Some(path) = args.grundy.as_deref().or(args.additions.as_deref()) {
        return match (&cases[..], args.grundy.is_some()) {
            ([Case::Stones(_)], true) => {
                let numbered =
                    Scenario::from_case(&cases[0], problem.setup.clone(), |_| Vec::new());
                grundy(loaded.scenarios().get(first).unwrap_or(&numbered), path)
            }
            ([Case::Piles(piles)], false) if problem.rule().is_none() => {
                additions(piles, &problem, path)
            }
            ([_], _) => Err(Failure::new("--grundy is for stones, and --additions for piles")),
            _ => Err(Failure::new("the input has several cases: choose one with --case N")),
        };
    }
    let output = args.output.as_deref().map(read).transpose()?;
    if output.is_none() && !loaded.notes.is_empty() {
        note("your program is given the cases as the judge would write and number them");
    }
    let (checked, findings, notes) = live::watched(|watch| {
        if let Some(output) = output {
            let reference = args
                .problem
                .reference()
                .map(|it| Helper::build(Role::Reference, &it, caps, watch))
                .transpose()?;
            let examiner = Examiner::new(&problem, reference.as_ref(), watch)?;
            let tests = examiner.tests(cases, args.search_seconds)?;
            return Ok((Checked::of_output(&examiner, tests, &output), Vec::new(), Vec::new()));
        }
        let built = args.program.submission(&args.problem, None)?.build(watch)?;
        let mut runner = built.runner(&problem, watch)?;
        let tests = runner.examiner.tests(cases, args.search_seconds)?;
        let original = args
            .file
            .as_ref()
            .filter(|path| path.is_file())
            .and_then(|path| fs::read_to_string(path).ok());
        let checked = Checked::of_program(&mut runner, tests, original.as_deref(), &limits)?;
        let mut findings = Vec::new();
        if checked.trial.verdict.is_some() && (args.shrink || args.save.is_some()) {
            findings = Hunt::shrinking(checked.failing_cases(problem.is_single()), limits)
                .run(runner)?
                .findings;
            if findings.is_empty() && !watch.is_cancelled() {
                note("nothing to shrink: it did not fail again on those cases as clean judge text");
            }
        }
        Ok((checked, findings, built.program.notes().to_vec()))
    })?;

    notes.iter().for_each(note);
    report::warn(checked.trial.presentation);
    let table = tell(table(&checked, &problem, first, findings.is_empty()));
    report::deliver(&findings, Some(&problem), args.save.as_ref()).and(table)?;
    Ok(match checked.trial.verdict {
        Some(_) => Exit::Fault,
        None if checked.unjudged() > 0 => Exit::Unknown,
        None => Exit::Done,
    })
}

/// Holds the program to the user's reference, on an input that nimscope does not read.
fn blind(args: &Args) -> Result<Exit, Failure> {
    report::blind(args.save.as_ref())?;
    let submission = args.program.submission(&args.problem, None)?;
    let text = match args.file.as_deref().filter(|&file| file != "-") {
        Some(file) => read_text(file)?,
        None => formats::read_text(std::io::stdin()).map_err(Failure::new)? + "\n",
    };
    let report = live::watched(|watch| Ok(submission.build(watch)?.check_blind(text, watch)?))?;
    report::warn(report.presentation);
    if report.cancelled && report.findings.is_empty() {
        live::leave_interrupted()
    } else if report.findings.is_empty() {
        tell("The output is the reference's.\n").map(|()| Exit::Done)
    } else {
        report::deliver(&report.findings, None, args.save.as_ref()).map(|()| Exit::Fault)
    }
}

/// The `named` game, with the rules and the framing of the input where it brings none of its own.
fn setup(named: Setup, loaded: &Loaded) -> Setup {
    let (own, is_bare) = (loaded.setup(), named == Setup { game: named.game, ..Setup::default() });
    let mut framing = if named.framing == Framing::default() {
        own.framing.clone()
    } else {
        named.framing.clone()
    };
    // A list of edges is for people to write: programs get it only on request.
    framing.layout = framing.layout.or(loaded.layout().filter(|&layout| layout != Layout::Edges));
    Setup {
        game: named.game,
        framing,
        ..if is_bare && named.game != Game::Rule { own } else { named }
    }
}

/// The cases to check, and the place of the first in the file.
fn chosen(loaded: &Loaded, case: Option<u32>, game: Game) -> Result<(usize, Vec<Case>), Failure> {
    let cases: &[Case] = match &loaded.content {
        Content::Cases(cases) => cases,
        _ => &Vec::from_iter(loaded.scenarios().iter().map(|it| it.case(game))),
    };
    let Some(number) = case else { return Ok((0, cases.to_vec())) };
    let place = number as usize - 1;
    let missing =
        || Failure::new(format!("there is no case {number}: the last is case {}", cases.len()));
    Ok((place, vec![cases.get(place).ok_or_else(missing)?.clone()]))
}

fn table(checked: &Checked, problem: &Problem, first: usize, with_cause: bool) -> String {
    let mut text = String::new();
    let unanswered = checked.rows.iter().rev().take_while(|row| **row == Got::Nothing).count();
    let listed = checked.rows.len() - if unanswered > 3 { unanswered } else { 0 };
    for (place, row) in checked.rows[..listed].iter().enumerate() {
        let (number, expected) =
            (first + place + 1, problem.line(place, &checked.tests[place].expected));
        match row {
            Got::Right(_) => {}
            Got::True(got) => {
                text += &format!(
                    "case {number}: expected {expected}, got {got}, which is the true answer\n"
                )
            }
            Got::Fault(verdict) => {
                text += &format!("case {number}: expected {expected}, got {verdict}\n")
            }
            _ => {
                text += &format!(
                    "case {number}: expected {expected}, got {}\n",
                    shortened(row.text(), 60)
                )
            }
        }
    }
    if listed < checked.rows.len() {
        text += &format!(
            "case {} to case {}: got nothing\n",
            first + listed + 1,
            first + checked.rows.len()
        );
    }
    text += &format!("{}.\n", checked.summary());
    if checked.trial.verdict.is_some() {
        if with_cause {
            text += &report::standard_error(&checked.trial.errors);
            text += &report::leads(&checked.leads);
        } else {
            text.push('\n');
        }
    }
    text
}

fn grundy(scenario: &Scenario, path: &Path) -> Result<Exit, Failure> {
    let board = scenario.board();
    let review =
        GrundyReview::of(board.dag(), &read_text(path)?).map_err(|error| in_file(path, error))?;
    if review.skipped_first {
        note("there is one number more than nodes, so the first is taken for an unused slot 0");
    }
    let mut text = String::new();
    for value in &review.wrong {
        let label = shortened(board.label(value.node), 40);
        text += &match value.follows {
            true => format!(
                "node {label}: expected {}, got {}, which follows from the above\n",
                value.right, value.given
            ),
            false => format!("node {label}: {}\n", value.working()),
        };
    }
    tell(format_args!("{text}{}.\n", review.summary()))?;
    Ok(if review.wrong.is_empty() { Exit::Done } else { Exit::Fault })
}

fn additions(piles: &[u64], problem: &Problem, path: &Path) -> Result<Exit, Failure> {
    let review = AdditionsReview::of(piles, problem.setup.piles.rule(), &read_text(path)?)
        .map_err(|error| in_file(path, error))?;
    let line = |(pile, best): (usize, u128)| {
        format!("pile {}: add {best}, not {}\n", pile + 1, review.given[pile])
    };
    tell(format_args!("{}{}.\n", review.wrong().map(line).collect::<String>(), review.outcome))?;
    Ok(if review.is_right() { Exit::Done } else { Exit::Fault })
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    const MOST: u64 = 256 << 20;
    let mut bytes = Vec::new();
    let file = fs::File::open(path).and_then(|file| file.take(MOST + 1).read_to_end(&mut bytes));
    match file.map_err(|error| in_file(path, error))? as u64 {
        ..=MOST => Ok(bytes),
        _ => Err(in_file(path, "its size is over the limit of 256 MiB")),
    }
}

fn read_text(path: &Path) -> Result<String, Failure> {
    Ok(encoding_rs::UTF_8.decode(&read(path)?).0.into_owned())
}

fn in_file(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::new(format!("{}: {cause}", path.display()))
}
