//! The flags that `check`, `stress` and `gen` share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::value_parser;

use super::report::quoted;
use crate::base::limits::Limit;
use crate::cli::framing::FramingArgs;
use crate::cli::problem::{NamedGame, RuleFlags};
use crate::cli::{Failure, input};
use crate::games::piles::PilesQuestion;
use crate::oracle::Problem;
use crate::scenario::{Framing, Setup};
use crate::stress::{
    Against, Caps, Helper, HelperFault, JudgedProblem, Language, Limits, Role, StressError,
    Subject, Submission, Watch,
};

/// The game of a problem that nimscope does not know.
pub const ANY: &str = "any";

#[derive(clap::Args)]
#[command(next_help_heading = "The problem")]
pub struct ProblemArgs {
    #[command(flatten)]
    pub framing: FramingArgs,
    /// Which answer of the stone game is the right one [default: formula, but exact for a pack or
    /// under --misere]
    #[arg(long)]
    pub against: Option<Against>,
    #[command(flatten)]
    rules: RuleFlags,
    /// The answer is `first` or `second`, not a count; for piles, the game is then plain Nim
    #[arg(long)]
    winner: bool,
    /// Your brute force, as a source file or a program, whose answers replace nimscope's
    #[arg(long, value_name = "SRC")]
    pub reference: Option<PathBuf>,
}

impl ProblemArgs {
    /// The game that `argument` names, for the cases of `input`.
    pub fn named(&self, argument: &str, input: Option<&Path>) -> Result<NamedGame, Failure> {
        let asks_winner = self.winner || self.framing.asks_winner();
        let named = NamedGame::parse(argument)?.for_input(input)?;
        Ok(named.asking(asks_winner.then_some(PilesQuestion::Winner)))
    }

    /// The problem of a case whose `own` setup holds where `named` and the flags are silent.
    pub fn problem(&self, named: &NamedGame, own: &Setup) -> Result<JudgedProblem, Failure> {
        let setup = named.setup(own, self.rules, &self.framing)?;
        let has_formula = matches!(Problem::of(&setup), Problem::Stones(rules) if !rules.misere);
        if !has_formula && self.against.is_some_and(|against| against != Against::Exact) {
            return Err(Failure::new(
                "--against: only the stone game in normal play has a formula",
            ));
        }
        let mut problem = JudgedProblem::new(&setup, self.against.unwrap_or_default());
        if self.winner && problem.words().is_none() {
            problem.setup.framing.words = Framing::PLAIN_WORDS.map(String::from)[..2].to_vec();
        }
        Ok(problem)
    }

    pub fn built_reference(&self, caps: Caps, watch: &Watch) -> Result<Option<Helper>, Failure> {
        let build = |path| Helper::build(Role::Reference, &helper(path), caps, watch);
        Ok(self.reference.as_deref().map(build).transpose()?)
    }
}

/// A source file is built, and anything else is taken for a program.
fn helper(path: &Path) -> Subject {
    match Language::of(path) {
        Some(_) => Subject::Source(path.into()),
        None if path.is_file() => Subject::Command(vec![Path::new(".").join(path).into()]),
        None => Subject::Command(vec![path.into()]),
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits on inputs (the game's own unless told)")]
pub struct BoundsArgs {
    /// The most nodes of a board
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(2..=Limit::Nodes.most() as u64))]
    max_nodes: Option<u64>,
    /// The most edges of a board
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Limit::Edges.most() as u64))]
    max_edges: Option<u64>,
    /// The most stones on a board
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Limit::Stones.most() as u64))]
    max_stones: Option<u64>,
    /// Never repeat an edge
    #[arg(long)]
    no_parallel: bool,
    /// The fewest piles of a case
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000))]
    min_piles: Option<u64>,
    /// The most piles of a case
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Limit::Piles.most() as u64))]
    max_piles: Option<u64>,
    /// The fewest stones in one pile
    #[arg(long, value_name = "N")]
    min_height: Option<u64>,
    /// The most stones in one pile
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    max_height: Option<u64>,
    /// Also try empty piles, and boards with no edge or no stone
    #[arg(long)]
    allow_empty: bool,
}

impl BoundsArgs {
    pub fn limits(&self) -> Limits {
        Limits {
            nodes: self.max_nodes,
            edges: self.max_edges,
            stones: self.max_stones,
            fewest_piles: self.min_piles,
            piles: self.max_piles,
            lowest: self.min_height,
            height: self.max_height,
            empty: self.allow_empty,
            no_parallel: self.no_parallel,
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Your program")]
pub struct ProgramArgs {
    /// Build and run this C++, C, Java, Rust or Python file, instead of a command
    #[arg(long, value_name = "FILE", group = "subject")]
    source: Option<PathBuf>,
    /// More flags for the compiler of --source, such as '-std=c++11 -DLOCAL'
    #[arg(long, value_name = "FLAGS", requires = "source", allow_hyphen_values = true)]
    compile_flags: Option<String>,
    /// The time for one run of it
    #[arg(long, value_name = "SECS", default_value = "5", value_parser = input::seconds)]
    timeout: Duration,
    /// The memory for one run of it, of which its stack may take 7/8, up to 256 MiB
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    /// The command and its arguments; no shell reads them
    #[arg(last = true, value_name = "CMD", group = "subject")]
    command: Vec<OsString>,
}

impl ProgramArgs {
    /// Every argument that may name a file of the user's.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.source.as_deref().into_iter().chain(self.command.iter().map(Path::new))
    }

    pub fn caps(&self) -> Result<Caps, Failure> {
        if self.timeout.is_zero() {
            return Err(Failure::new("--timeout must be more than 0"));
        }
        // Longer is as good as for ever, and sums of times cannot overflow.
        let time = self.timeout.min(Duration::from_secs(1 << 32));
        Ok(Caps { time, memory: u64::from(self.memory) << 20 })
    }

    pub fn submission(
        &self,
        problem: &ProblemArgs,
        generator: Option<&Path>,
    ) -> Result<Submission, Failure> {
        let subject = match &self.source {
            Some(source) => Subject::Source(source.clone()),
            None if self.command.is_empty() => {
                return Err(Failure::new("name your program: -- CMD, or --source FILE"));
            }
            None => Subject::Command(self.command.clone()),
        };
        let flags = Submission::words(self.compile_flags.as_deref().unwrap_or_default());
        let unclosed = || Failure::new("--compile-flags has a quotation mark that is not closed");
        let (flags, reference) = (flags.ok_or_else(unclosed)?, problem.reference.as_deref());
        let (reference, generator) = (reference.map(helper), generator.map(helper));
        Ok(Submission { subject, flags, reference, generator, caps: self.caps()? })
    }
}

impl From<StressError> for Failure {
    fn from(error: StressError) -> Self {
        let advice = match &error {
            StressError::Program(crate::stress::ProgramError::CannotStart { name, .. })
                if Language::of(name.as_ref()).is_some() =>
            {
                format!("; to build and run a source file, use --source {name}")
            }
            StressError::FewestPiles(_) => ": lower --min-piles or raise --max-piles".into(),
            StressError::Lowest(_) => ": lower --min-height or raise --max-height".into(),
            StressError::NoCases(_) => "; see --heaps, --min-height and --max-height".into(),
            StressError::UnreadInput { input, .. } => format!(
                "\nGive its layout with --framing, --heaps or a script's `input`, or give --reference. Its input:\n{}",
                quoted(input, 20, "").trim_end()
            ),
            StressError::NeedsHelpers => ": give --reference, and to stress --generator".into(),
            StressError::Helper(culprit) => {
                let is_prefix = matches!(culprit.fault, HelperFault::Prefix(_));
                let mut advice =
                    String::from(if is_prefix { "; give it with --prefix" } else { "" });
                let given =
                    if culprit.role == Role::Reference { "Its input" } else { "Its SEED and SIZE" };
                let parts = [(given, &culprit.given), ("Its standard error", &culprit.errors)];
                for (title, text) in parts.into_iter().filter(|(_, text)| !text.is_empty()) {
                    advice += &format!("\n{title}:\n{}", quoted(text, 20, "").trim_end());
                }
                advice
            }
            _ => String::new(),
        };
        Self::new(format_args!("{error}{advice}"))
    }
}
