//! The flags that `check`, `stress` and `gen` share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::value_parser;

use super::report::quoted;
use crate::base::limits::Limit;
use crate::cli::framing::FramingArgs;
use crate::cli::{Failure, input, rule};
use crate::formats::ReadOptions;
use crate::games::Game;
use crate::games::piles::PilesQuestion;
use crate::games::rule::RuleSetup;
use crate::scenario::{Framing, Setup};
use crate::stones::MoveLimit;
use crate::stress::{
    Against, Caps, HelperFault, Language, Limits, Problem, Role, StressError, Subject, Submission,
};

pub const GAME_HELP: &str =
    "stones, piles, a rule (0.77, sub:1,3,4, kayles, a .rhai file), or a .ron scenario";
/// The game of a problem that nimscope does not know.
pub const ANY: &str = "any";
pub const REFUSED: &str = "the rule takes none of the cases within the limits: see --heaps, --min-height and --max-height";

/// The game that a `GAME` argument names, with any rules and framing that come with it.
pub fn game(argument: &str) -> Result<Setup, Failure> {
    let path = Path::new(argument);
    if let Some(game) = [Game::Stones, Game::Piles].into_iter().find(|game| game.name() == argument)
    {
        return Ok(Setup { game, ..Setup::default() });
    } else if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron")) {
        return Ok(input::load(
            Some(path),
            &ReadOptions { unplaced: true, ..ReadOptions::default() },
        )?
        .setup());
    }
    let chosen = rule::resolve(argument)?;
    let rule = RuleSetup { misere: chosen.misere, ..RuleSetup::new(chosen.rule.text()) };
    Ok(Setup { game: Game::Rule, rule, framing: chosen.framing, ..Setup::default() })
}

#[derive(clap::Args)]
#[command(next_help_heading = "The problem")]
pub struct ProblemArgs {
    #[command(flatten)]
    pub framing: FramingArgs,
    /// Which answer of the stone game is the right one
    #[arg(long, default_value = "formula")]
    against: Against,
    /// The most stones that one move may step, from 1 to 8
    #[arg(long, value_name = "K", value_parser = input::move_limit)]
    moves: Option<MoveLimit>,
    /// Whoever cannot move wins; implies --against exact
    #[arg(long)]
    misere: bool,
    /// The answer is `first` or `second`, not a count; for piles, the game is then plain Nim
    #[arg(long)]
    winner: bool,
    /// All added stones must go on a single pile
    #[arg(long)]
    one_pile: bool,
    /// Your brute force, as a source file or a program, whose answers replace nimscope's
    #[arg(long, value_name = "SRC")]
    reference: Option<PathBuf>,
}

impl ProblemArgs {
    /// The problem that the flags describe. `setup` holds where they are silent.
    pub fn problem(&self, setup: &Setup) -> Result<Problem, Failure> {
        let (game, format) = (setup.game, self.framing.format);
        let asks_winner = self.winner || self.framing.asks_winner();
        if game == Game::Piles
            && self.misere
            && !asks_winner
            && setup.piles.question != PilesQuestion::Winner
        {
            return Err(Failure::new(
                "--misere is for stones and rules, and for piles with --winner",
            ));
        }
        let format_flag = format.map(|layout| format!("--format {layout}")).unwrap_or_default();
        let flags = [
            (format.is_some_and(|layout| !layout.holds(game)), &*format_flag),
            (self.moves.is_some() && game != Game::Stones, "--moves"),
            (self.one_pile && game != Game::Piles, "--one-pile"),
        ];
        if let Some((_, flag)) = flags.into_iter().find(|(is_stray, _)| *is_stray) {
            let other =
                if game == Game::Stones || flag == "--one-pile" { "piles" } else { "stones" };
            let this = if game == Game::Rule { "a rule" } else { game.name() };
            return Err(Failure::new(format!("{flag} is for {other}, not {this}")));
        }
        let mut setup = Setup { framing: self.framing.over(setup)?, ..setup.clone() };
        let rules = &mut setup.stones.rules;
        if let Some(layout) = format.filter(|layout| layout.answer_words().is_some()) {
            *rules = layout.rules();
        }
        rules.limit = self.moves.unwrap_or(rules.limit);
        match game {
            Game::Stones => rules.misere |= self.misere,
            Game::Piles => setup.piles.misere |= self.misere,
            Game::Rule => setup.rule.misere |= self.misere,
        }
        setup.piles.one_pile |= self.one_pile;
        if game == Game::Piles && asks_winner {
            setup.piles.question = PilesQuestion::Winner;
        }
        let mut problem = Problem::new(&setup, self.against);
        if self.winner && problem.words().is_none() {
            problem.setup.framing.words =
                Framing::PLAIN_WORDS[..2].iter().map(|&word| word.to_owned()).collect();
        }
        Ok(problem)
    }

    pub fn reference(&self) -> Option<Subject> {
        self.reference.as_deref().map(helper)
    }
}

/// A source file is built, and anything else is taken for a program.
pub fn helper(path: &Path) -> Subject {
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
    /// The memory for one run of it, and the size of its stack
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    /// The command and its arguments; no shell reads them
    #[arg(last = true, value_name = "CMD", group = "subject")]
    command: Vec<OsString>,
}

impl ProgramArgs {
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
        generator: Option<Subject>,
    ) -> Result<Submission, Failure> {
        let subject = match &self.source {
            Some(source) => Subject::Source(source.clone()),
            None if self.command.is_empty() => {
                return Err(Failure::new("name your program: -- CMD, or --source FILE"));
            }
            None => Subject::Command(self.command.clone()),
        };
        let flags = Submission::words(self.compile_flags.as_deref().unwrap_or_default());
        let flags = flags.ok_or_else(|| {
            Failure::new("--compile-flags has a quotation mark that is not closed")
        })?;
        Ok(Submission {
            subject,
            flags,
            reference: problem.reference(),
            generator,
            caps: self.caps()?,
        })
    }
}

impl From<StressError> for Failure {
    fn from(error: StressError) -> Self {
        let advice = match &error {
            StressError::CannotStart { name, .. } if Language::of(name.as_ref()).is_some() => {
                format!("; to build and run a source file, use --source {name}")
            }
            StressError::FewestPiles(_) => ": lower --min-piles or raise --max-piles".into(),
            StressError::Lowest(_) => ": lower --min-height or raise --max-height".into(),
            StressError::NeedsHelpers => ": give --reference, and to stress --generator".into(),
            StressError::Helper(culprit) => {
                let flag = if matches!(culprit.fault, HelperFault::Prefix(_)) {
                    "; give it with --prefix"
                } else {
                    ""
                };
                let given =
                    if culprit.role == Role::Reference { "Its input" } else { "Its SEED and SIZE" };
                let parts = [(given, &culprit.given), ("Its standard error", &culprit.errors)];
                let part = |(title, text): (&str, &String)| {
                    format!("\n{title}:\n{}", quoted(text, 20, "").trim_end())
                };
                flag.to_owned()
                    + parts
                        .into_iter()
                        .filter(|(_, text)| !text.is_empty())
                        .map(part)
                        .collect::<String>()
                        .as_str()
            }
            _ => String::new(),
        };
        Self::new(format_args!("{error}{advice}"))
    }
}
