//! `nimscope solve RULE`: who wins each case.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Duration;

use crate::base::budget::Budget;
use crate::cli::framing::FramingArgs;
use crate::cli::input::{self, Source};
use crate::cli::rule::{Chosen, RuleArgs};
use crate::cli::{Exit, Failure};
use crate::formats::{Opened, ReadOptions};
use crate::games::rule::{RuleError, RuleSolver};
use crate::games::{Case, Game};
use crate::scenario::Setup;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    rule: Option<RuleArgs>,
    /// Cases in the piles layout, or a scenario [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    framing: FramingArgs,
    /// The time allowed for each case [default: no limit]
    #[arg(long, value_name = "SECS", value_parser = input::seconds)]
    timeout: Option<Duration>,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let mut chosen = args.rule.ok_or_else(|| Failure::new("name a game or a rule"))?.resolve()?;
    let solver = chosen.solver(false, Budget::asked().with_time(args.timeout))?;
    chosen.framing = args.framing.over(&Setup {
        game: Game::Rule,
        framing: chosen.framing,
        ..Setup::default()
    })?;
    let options = ReadOptions { game: Some(Game::Piles), unplaced: true, ..Default::default() }
        .framed(&chosen.framing);
    let (source, opened) = Source::open(args.file.as_deref(), &options)?;
    let out = BufWriter::new(io::stdout());
    let mut run = Run { chosen, solver, source, timeout: args.timeout, out, exit: Exit::Done };
    match opened {
        Opened::Cases(mut reader) => {
            let mut number = 0;
            while let Some(case) = reader.next() {
                number += 1;
                run.source.tell(&reader.take_notes());
                run.answer(&case.map_err(|error| run.source.misread(&error))?, number)?;
                if reader.is_drained() {
                    run.out.flush()?;
                }
            }
            run.source.tell(&reader.take_notes());
        }
        Opened::Whole(loaded) => {
            run.source.tell(&loaded.notes);
            for (number, scenario) in (1..).zip(loaded.scenarios()) {
                let is_board = scenario.holds(Game::Stones) && !scenario.holds(Game::Rule);
                run.answer(
                    &scenario.case(if is_board { Game::Stones } else { Game::Rule }),
                    number,
                )?;
            }
        }
    }
    run.out.flush()?;
    Ok(run.exit)
}

struct Run {
    chosen: Chosen,
    solver: RuleSolver,
    source: Source,
    timeout: Option<Duration>,
    out: BufWriter<io::Stdout>,
    exit: Exit,
}

impl Run {
    fn answer(&mut self, case: &Case, number: u64) -> Result<(), Failure> {
        let Case::Piles(numbers) = case else {
            return Err(self.source.refusal("it has a board but no heaps"));
        };
        if self.timeout.is_some() {
            self.solver.set_budget(Budget::asked().with_time(self.timeout));
        }
        let answer = match self.solver.start(numbers).and_then(|sum| self.solver.evaluation(&sum)) {
            Ok(evaluation) => self.chosen.framing.words_or(None)[evaluation.outcome as usize],
            Err(RuleError::Unknown(shortfall)) => {
                self.source.tell(&[format!("case {number}: {shortfall}")]);
                self.exit = Exit::Unknown;
                "unknown"
            }
            Err(error) => {
                let rule = &self.chosen.name;
                return Err(self.source.refusal(format_args!("case {number}: {rule}: {error}")));
            }
        };
        Ok(writeln!(self.out, "{}{answer}", self.chosen.framing.label(number))?)
    }
}
