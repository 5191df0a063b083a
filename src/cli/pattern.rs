//! `nimscope pattern`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::input::Source;
use super::rule::{self, ChosenRule};
use super::{Exit, Failure, input, note, print, table};
use crate::base::budget::Budget;
use crate::base::words::grouped;
use crate::closed_form::{Dialect, Effort, Finding, Target, reach};
use crate::formats::values::{self, ValuesError};
use crate::games::rule::heap::{Evidence, Pattern};
use crate::games::rule::{
    BadNumbers, Domain, Extent, Index, Miss, PatternReport, RuleError, RuleSolver,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true).args(["rule", "values"]))]
pub struct Args {
    #[arg(help = rule::HELP)]
    rule: Option<String>,
    /// Read a table instead of a rule: on each line a position's numbers, then its Grundy value,
    /// `win` or `lose`; or bare values. `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["to", "length", "misere", "normal"])]
    values: Option<PathBuf>,
    /// A position is one list of numbers. For a rule, look at all small lists
    #[arg(long)]
    lists: bool,
    /// The first index, or the first of each; or a list's least number [default: 0, or 1 in a list]
    #[arg(long, value_name = "N[,M[,K]]", value_parser = table::index)]
    from: Option<Index>,
    /// The last index, or the last of each; or a list's greatest number [default: 1000000, or 1000
    /// for a script or misère play, 50 for two indices and 16 for three; or as far as 10 seconds reach]
    #[arg(long, value_name = "N[,M[,K]]", value_parser = table::index)]
    to: Option<Index>,
    /// The longest list [default: 6, or less where --to would give too many]
    #[arg(long, value_name = "N", requires = "lists")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Domain::LONGEST_LIST as i64))]
    length: Option<u8>,
    /// How hard to search for a formula [default: usual, or quick for one heap of a native rule]
    #[arg(long, value_name = "EFFORT")]
    search: Option<Search>,
    /// Print only the formula, as a function `guess` in this language
    #[arg(long, value_name = "LANGUAGE", conflicts_with = "json")]
    code: Option<Code>,
    /// Whoever cannot move wins
    #[arg(long)]
    misere: bool,
    /// Whoever cannot move loses, even if the scenario says otherwise
    #[arg(long, conflicts_with = "misere")]
    normal: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The time allowed for the table, and again for the formula [default: no limit with --to]
    #[arg(long, value_name = "SECS", value_parser = input::seconds)]
    timeout: Option<Duration>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Search {
    /// Not at all
    Off,
    /// For a moment
    Quick,
    /// For up to 5 seconds
    Usual,
    /// For up to a minute
    Thorough,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Code {
    Rhai,
    Python,
    Cpp,
}

const PATIENCE: Duration = Duration::from_secs(10);

/// All that was found out.
struct Study {
    report: PatternReport,
    finding: Option<Finding>,
    has_guess: bool,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let study = match &args.values {
        Some(file) => Some(of_values(&args, file)?),
        None => {
            let chosen = rule::resolve(args.rule.as_deref().unwrap_or_default())?;
            let misere = (chosen.misere || args.misere) && !args.normal;
            of_rule(&args, &ChosenRule { misere, ..chosen })?
        }
    };
    if args.json {
        let json = study.as_ref().map(Json::new).unwrap_or_default();
        print(format_args!("{}\n", serde_json::to_string(&json).map_err(Failure::new)?))?;
    } else if let Some(code) = args.code {
        let Some(finding) = study.as_ref().and_then(|study| study.finding.as_ref()) else {
            note("no formula is found");
            return Ok(Exit::Unknown);
        };
        note(format_args!("seen {}, and not proven", reach(&finding.extent)));
        print(finding.form.source(match code {
            Code::Rhai => Dialect::Rhai,
            Code::Python => Dialect::Python,
            Code::Cpp => Dialect::Cpp,
        }))?;
    } else {
        print(study.as_ref().map_or("unknown\n".into(), |study| in_words(study, &args)))?;
    }
    let Some(Study { report, .. }) = study else { return Ok(Exit::Unknown) };
    if report.refused > 0 {
        note(format_args!(
            "the script fails on {} lists, which are left out",
            grouped(report.refused)
        ));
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

impl Args {
    fn effort(&self, usual: Effort) -> Option<Effort> {
        match self.search {
            None => Some(usual),
            Some(Search::Off) => None,
            Some(Search::Quick) => Some(Effort::Quick),
            Some(Search::Usual) => Some(Effort::Usual),
            Some(Search::Thorough) => Some(Effort::Thorough),
        }
    }

    fn budget(&self, effort: Effort) -> Budget {
        Budget::asked().with_time(self.timeout.or(Some(effort.time())))
    }

    fn domain(&self, solver: &RuleSolver, has_proofs: bool) -> Result<Domain, Failure> {
        let given = [&self.from, &self.to].map(|ends| ends.as_ref().map_or(1, Index::len));
        let count = match given[0].max(given[1]) {
            1 if self.lists || self.to.is_some() && solver.has_table(1) => 1,
            1 => solver.indices(),
            _ if self.lists => {
                return Err(Failure::new("with --lists, --from and --to take one number"));
            }
            count if given.iter().all(|&given| given == 1 || given == count) => count,
            _ => return Err(Failure::new("--from and --to need the same number of indices")),
        };
        // One number stands for every index.
        let each = |ends: &Index| ends.iter().copied().cycle().take(count).collect::<Vec<_>>();
        let from = self.from.as_ref().map_or(vec![u64::from(self.lists); count], each);
        let span = if has_proofs { 1_000_000 } else { [1_000, 50, 16][count - 1] };
        let usual = from
            .iter()
            .map(|&from| if from < span / 2 { span } else { (from + span).min(i64::MAX as u64) });
        let to = self.to.as_ref().map_or(usual.collect(), each);
        if from.iter().zip(&to).any(|(from, to)| from > to) {
            return Err(Failure::new(BadNumbers::Backwards));
        }
        Ok(match self.lists {
            true => Domain::lists(
                from[0],
                self.to.as_ref().map(|to| to[0]),
                self.length.map(usize::from),
            ),
            false => Domain::indices(&from, &to),
        })
    }
}

fn of_values(args: &Args, file: &Path) -> Result<Study, Failure> {
    let (source, text) = Source::text(file)?;
    let from = args.from.as_deref().unwrap_or_default();
    let table = values::read(&text, args.lists, from).map_err(|error| match error {
        ValuesError::Lists { .. } => {
            source.refusal(format_args!("{error}\nIf a line's numbers are one list, add --lists"))
        }
        _ => source.refusal(error),
    })?;
    let search = |effort| Finding::of_table(&table, effort, &args.budget(effort), |_| ());
    Ok(Study {
        report: table.report(),
        finding: args.effort(Effort::Usual).and_then(search),
        has_guess: false,
    })
}

/// `None` if not even the first position's value is known.
fn of_rule(args: &Args, chosen: &ChosenRule) -> Result<Option<Study>, Failure> {
    let time = args.timeout.or(args.to.is_none().then_some(PATIENCE));
    let (mut oracle, budget) = (chosen.oracle(), Budget::asked().with_time(time));
    let solver = oracle.solver(&budget).map_err(|error| chosen.failure(&error))?;
    let is_one_heap = chosen.rule.heap().is_some() && !args.lists;
    let domain = args.domain(solver, is_one_heap && !chosen.misere)?;
    let report = match solver.report(&domain, |_, _| ()) {
        Ok(report) => report,
        Err(RuleError::Unknown(shortfall)) => {
            note(format_args!("{}: {shortfall}", chosen.name));
            return Ok(None);
        }
        Err(error) => return Err(chosen.failure(&error)),
    };
    let effort = args.effort(if is_one_heap { Effort::Quick } else { Effort::Usual });
    solver.notes().iter().for_each(|it| note(format_args!("{}: {it}", chosen.name)));
    let search = |effort| Finding::of_rule(solver, &domain, effort, &args.budget(effort), |_| ());
    let finding = match effort.map(search) {
        None | Some(Err(RuleError::Unknown(_))) => None,
        Some(finding) => finding.map_err(|error| chosen.failure(&error))?,
    };
    let has_guess = if args.lists { solver.has_guess_list() } else { solver.has_guess() };
    Ok(Some(Study { report, finding, has_guess }))
}

#[derive(Default, Serialize)]
struct Json {
    period: Option<u64>,
    preperiod: Option<u64>,
    saltus: Option<u64>,
    proven: bool,
    checked_to: Option<u64>,
    guess_fails_at: Option<serde_json::Value>,
    formula: Option<FormulaJson>,
}

#[derive(Serialize)]
struct FormulaJson {
    text: String,
    gives: &'static str,
    checked_to: u64,
    rhai: String,
    python: String,
    cpp: String,
}

impl Json {
    fn new(Study { report, finding, .. }: &Study) -> Self {
        let pattern = report.pattern.as_ref();
        Self {
            period: pattern.map(|pattern| pattern.period),
            preperiod: pattern.map(|pattern| pattern.preperiod),
            saltus: pattern.map(|pattern| pattern.saltus),
            proven: report.proven,
            checked_to: Some(report.checked_to),
            guess_fails_at: report.guess_fails_at.as_ref().map(|miss| match &*miss.index {
                [n] if matches!(report.extent, Extent::Indices(_)) => json!(n),
                numbers => json!(numbers),
            }),
            formula: finding.as_ref().map(|Finding { form, extent }| FormulaJson {
                text: form.text(),
                gives: match form.target() {
                    Target::Value => "value",
                    Target::Winner => "winner",
                },
                checked_to: extent.greatest(),
                rhai: form.source(Dialect::Rhai),
                python: form.source(Dialect::Python),
                cpp: form.source(Dialect::Cpp),
            }),
        }
    }
}

fn in_words(Study { report, finding, has_guess }: &Study, args: &Args) -> String {
    let (mut text, so_far) = (String::new(), reach(&report.extent));
    let mut say = |line: &str| text.extend([line, "\n"]);
    if matches!(&report.extent, Extent::Indices(last) if last.len() == 1) {
        say(&period(report, &so_far));
    }
    match finding {
        Some(Finding { form, extent }) => {
            let what = match form.target() {
                Target::Value => "A formula",
                Target::Winner => "A formula for who wins",
            };
            say(&format!("{what}, seen {} and not proven:", reach(extent)));
            let written = form.written();
            written.lines.iter().for_each(|line| say(&format!("    {line}")));
            written.legend.iter().for_each(|line| say(&format!("    ({line})")));
        }
        None if matches!(args.search, Some(Search::Off)) => {}
        None => say("No formula is found."),
    }
    match &report.guess_fails_at {
        Some(Miss { index, guess, value }) => {
            let at = index.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
            let call =
                if args.lists { format!("guess_list([{at}])") } else { format!("guess({at})") };
            say(&format!("The guess fails: {call} is {guess}, but the table has {value}."));
        }
        None if *has_guess => say(&format!("The guess holds {so_far}.")),
        None => {}
    }
    text
}

fn period(report: &PatternReport, so_far: &str) -> String {
    let Some(Pattern { period, preperiod, saltus, evidence }) = &report.pattern else {
        return format!("No period is seen {so_far}.");
    };
    let [period, preperiod, saltus] = [period, preperiod, saltus].map(grouped);
    let what = match report.has_values {
        true => format!("Period {period}, preperiod {preperiod}, saltus {saltus}"),
        false if report.has_scores => {
            format!("The score has period {period}, preperiod {preperiod}")
        }
        false => format!("Who wins has period {period}, preperiod {preperiod}"),
    };
    match evidence {
        Evidence::GuySmith { .. } => {
            format!("{what}: proven by Guy and Smith's test, on heaps {so_far}.")
        }
        Evidence::Window { .. } => {
            format!("{what}: proven by a window of values that repeats, on heaps {so_far}.")
        }
        Evidence::Theorem => format!("{what}: proven by a theorem."),
        Evidence::Seen { .. } => format!("{what}: seen {so_far}, and not proven."),
    }
}
