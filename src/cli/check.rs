//! `nimscope check`.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::output::{Destination, Force};
use super::problem::{GAME_HELP, NamedGame};
use super::stress::live;
use super::stress::options::{self, BoundsArgs, ProblemArgs, ProgramArgs};
use super::stress::report::{self, one_line, tell};
use super::{Exit, Failure, input, note};
use crate::base::words::shortened;
use crate::formats::{self, Content, Layout, Loaded};
use crate::games::Case;
use crate::oracle::Problem;
use crate::scenario::{Scenario, Setup};
use crate::stress::{AdditionsReview, Checked, Examiner, Got, GrundyReview, Hunt, JudgedProblem};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = format!("{}; or `any`, with --reference", GAME_HELP))]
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
    save: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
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
    let input = args.file.as_deref().unwrap_or("-".as_ref());
    let files = [Some(Path::new(&args.game)), Some(input), args.problem.reference.as_deref()];
    let files = || files.into_iter().flatten().chain(args.program.files());
    let save = args.save.as_deref().map(|path| Destination::new(path, args.force, files()));
    save.iter().try_for_each(Destination::check)?;
    if args.game == options::ANY {
        return blind(&args, save.as_ref());
    }
    // Wrong usage is refused before standard input is waited for.
    let named = args.problem.named(&args.game, Some(input))?;
    let (caps, limits) = (args.program.caps()?, args.bounds.limits());
    if args.output.is_none() && args.grundy.is_none() && args.additions.is_none() {
        args.program.submission(&args.problem, None)?;
    }
    let loaded = input::load(Some(input), &named.reading(&args.problem.framing)?)?;
    let first = args.case.map_or(0, |number| number as usize - 1);
    let (problem, cases) = chosen(&args, &named, &loaded)?;

    if let Some(path) = args.grundy.as_deref().or(args.additions.as_deref()) {
        return match (&cases[..], args.grundy.is_some()) {
            ([(case @ Case::Stones(_), _)], true) => {
                let numbered = Scenario::from_case(case, problem.setup.clone(), |_| Vec::new());
                grundy(loaded.scenarios().get(first).unwrap_or(&numbered), path)
            }
            ([(Case::Piles(piles), Problem::UnfairNim(_))], false) => {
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
    let tell_notes = |examiner: &Examiner| {
        examiner.rule_notes().iter().for_each(|it| note(format_args!("{}: {it}", args.game)));
    };
    let mut failing = problem.clone();
    let (checked, findings, notes) = live::watched(|watch| {
        if let Some(output) = output {
            let reference = args.problem.built_reference(caps, watch)?;
            let examiner = Examiner::new(&problem, reference.as_ref(), watch)?;
            let tests = examiner.own_tests(cases, args.search_seconds)?;
            tell_notes(&examiner);
            return Ok((Checked::of_output(&examiner, tests, &output), Vec::new(), Vec::new()));
        }
        let built = args.program.submission(&args.problem, None)?.build(watch)?;
        let mut runner = built.runner(&problem, watch)?;
        let tests = runner.examiner.own_tests(cases, args.search_seconds)?;
        tell_notes(&runner.examiner);
        let file = args.file.as_ref().filter(|path| path.is_file());
        let original = file.and_then(|path| fs::read_to_string(path).ok());
        let checked = Checked::of_program(&mut runner, tests, original.as_deref(), &limits)?;
        let mut findings = Vec::new();
        if checked.trial.verdict.is_some() && (args.shrink || args.save.is_some()) {
            // Where the rules differ from case to case, the one that fails is shrunk under its own.
            let is_mixed = !checked.tests.is_sorted_by(|a, b| a.problem == b.problem);
            let cases = checked.failing_cases(problem.is_single() || is_mixed);
            if let Some(place) = checked.faults().next().filter(|_| is_mixed) {
                failing = args.problem.problem(&named, loaded.scenarios()[place].setup())?;
                runner = built.runner(&failing, watch)?;
            }
            findings = Hunt::shrinking(cases, limits).run(runner)?.findings;
            if findings.is_empty() && !watch.is_cancelled() {
                note("nothing to shrink: it did not fail again on those cases as clean judge text");
            }
        }
        Ok((checked, findings, built.program.notes().to_vec()))
    })?;

    notes.iter().for_each(note);
    let by_guess = checked.tests.iter().filter(|test| test.is_guessed).count();
    if by_guess > 0 {
        note(crate::stress::guessed(by_guess as u64));
    }
    report::warn(checked.trial.presentation);
    let table = tell(table(&checked, &problem, first, findings.is_empty()));
    report::deliver(&findings, Some(&failing), save.as_ref()).and(table)?;
    Ok(match checked.trial.verdict {
        Some(_) => Exit::Fault,
        None if checked.unjudged() > 0 => Exit::Unknown,
        None => Exit::Done,
    })
}

/// Holds the program to the user's reference, on an input that nimscope does not read.
fn blind(args: &Args, save: Option<&Destination>) -> Result<Exit, Failure> {
    report::blind(save)?;
    let submission = args.program.submission(&args.problem, None)?;
    let text = match args.file.as_deref().filter(|&file| file != "-") {
        Some(file) => read_text(file)?,
        None => formats::read_text(std::io::stdin()).map_err(Failure::new)? + "\n",
    };
    let report = live::watched(|watch| {
        Ok(submission.build(watch)?.check_blind(text, args.problem.framing.ignore_case, watch)?)
    })?;
    report::warn(report.presentation);
    if report.cancelled && report.findings.is_empty() {
        live::leave_interrupted()
    } else if report.findings.is_empty() {
        tell("The output is the reference's.\n").map(|()| Exit::Done)
    } else {
        report::deliver(&report.findings, None, save).map(|()| Exit::Fault)
    }
}

/// The problem of the first case to check, and each of those cases with its own rules.
fn chosen(
    args: &Args,
    named: &NamedGame,
    loaded: &Loaded,
) -> Result<(JudgedProblem, Vec<(Case, Problem)>), Failure> {
    let count = loaded.case_count();
    let places = args.case.map_or(0..count, |number| number as usize - 1..number as usize);
    if places.end > count {
        let cause = format!("there is no case {}: the last is case {count}", places.end);
        return Err(Failure::new(cause));
    }
    let judge = |own: &Setup| {
        let mut own = own.clone();
        // A list of edges is for people to write: programs get it only on request.
        let layout = loaded.layout().filter(|&layout| layout != Layout::Edges);
        own.framing.layout = own.framing.layout.or(layout);
        args.problem.problem(named, &own)
    };
    if let Content::Cases(cases) = &loaded.content {
        let judge = judge(&loaded.setup())?;
        let cases = cases[places].iter().map(|case| (case.clone(), judge.problem())).collect();
        return Ok((judge, cases));
    }
    let cases = loaded.scenarios()[places.clone()].iter().map(|scenario| {
        judge(scenario.setup()).map(|judge| (scenario.case(judge.game()), judge.problem()))
    });
    let first =
        loaded.scenarios().get(places.start).map_or(loaded.setup(), |it| it.setup().clone());
    Ok((judge(&first)?, cases.collect::<Result<_, _>>()?))
}

fn table(checked: &Checked, problem: &JudgedProblem, first: usize, with_cause: bool) -> String {
    let mut text = String::new();
    let unanswered = checked.rows.iter().rev().take_while(|row| **row == Got::Nothing).count();
    let listed = checked.rows.len() - if unanswered > 3 { unanswered } else { 0 };
    for (place, row) in checked.rows[..listed].iter().enumerate() {
        let got = match row {
            Got::Right(_) => continue,
            Got::True(got) => format!("{got}, which is the true answer"),
            Got::Fault(verdict) => verdict.to_string(),
            _ => one_line(row.text()),
        };
        let expected = one_line(&problem.line(place, checked.tests[place].expected.as_ref()));
        text += &format!("case {}: expected {expected}, got {got}\n", first + place + 1);
    }
    if listed < checked.rows.len() {
        let (from, to) = (first + listed + 1, first + checked.rows.len());
        text += &format!("case {from} to case {to}: got nothing\n");
    }
    text += &format!("{}.\n", checked.summary());
    if checked.trial.verdict.is_some() && with_cause {
        text += &report::standard_error(&checked.trial.errors);
        text += &report::leads(&checked.leads);
    } else if checked.trial.verdict.is_some() {
        text.push('\n');
    }
    text
}

fn grundy(scenario: &Scenario, path: &Path) -> Result<Exit, Failure> {
    let board = scenario.board();
    let review = GrundyReview::of(board.dag(), &read_text(path)?);
    let review = review.map_err(|error| Failure::of(path.display(), error))?;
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

fn additions(piles: &[u64], problem: &JudgedProblem, path: &Path) -> Result<Exit, Failure> {
    let review = AdditionsReview::of(piles, problem.setup.piles.rule(), &read_text(path)?)
        .map_err(|error| Failure::of(path.display(), error))?;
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
    match file.map_err(|error| Failure::of(path.display(), error))? as u64 {
        ..=MOST => Ok(bytes),
        _ => Err(Failure::of(path.display(), "its size is over the limit of 256 MiB")),
    }
}

fn read_text(path: &Path) -> Result<String, Failure> {
    Ok(encoding_rs::UTF_8.decode(&read(path)?).0.into_owned())
}
