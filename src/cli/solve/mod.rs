//! `nimscope solve`: one answer a case.

mod answer;
mod rule;
mod stream;

use std::path::PathBuf;
use std::time::Duration;

use super::framing::FramingArgs;
use super::input::{self, PileFlags, RuleFlags, Source};
use super::{Exit, Failure};
use crate::formats::{Opened, ReadOptions};
use crate::games::{Game, PositionKind};
use crate::piles::PileRule;
use crate::scenario::{Framing, Setup};
use crate::stones::Rules;
use answer::{Answerer, Answers, Question};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(arg_required_else_help = true)]
pub struct Args {
    #[command(subcommand)]
    game: Option<Task>,
    #[command(flatten)]
    rule: rule::Args,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Print how many first moves win, by the published formula or exactly
    ///
    /// The formula is what the judge expects, and is wrong on many boards; --exact gives the truth.
    /// A case that runs out of time or memory prints `unknown`, and the exit status is then 3.
    Stones {
        #[command(flatten)]
        input: Input,
        /// Give the true answer, by search where the formula is not proven
        #[arg(long)]
        exact: bool,
        /// Print `first` or `second` instead of a count
        #[arg(long)]
        winner: bool,
        #[command(flatten)]
        rules: RuleFlags,
        /// The time allowed for each case [default: no limit]
        #[arg(long, value_name = "SECS", value_parser = input::seconds)]
        timeout: Option<Duration>,
    },
    /// Print the fewest stones to add so that the piles' XOR is zero, or who wins at Nim
    ///
    /// Piles whose XOR cannot be made zero print `impossible`.
    #[command(group = clap::ArgGroup::new("who").multiple(true).arg("words"))]
    Piles {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        rule: PileFlags,
        /// Print who wins plain Nim, `first` or `second`
        #[arg(long, group = "who", conflicts_with_all = ["one_pile", "any_piles"])]
        winner: bool,
        /// With --winner: whoever takes the last stone loses
        #[arg(long, requires = "who")]
        misere: bool,
        /// With --winner: whoever takes the last stone wins, even if the scenario says otherwise
        #[arg(long, requires = "who", conflicts_with = "misere")]
        normal: bool,
    },
}

#[derive(clap::Args)]
struct Input {
    /// Judge text, RON, DOT or a share line [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    framing: FramingArgs,
}

impl Task {
    /// What is asked of each case of a file whose own rules are `setup`'s.
    fn question(&self, setup: &Setup, framing: &Framing) -> Question {
        let (framing, has_words) = (framing.clone(), !framing.words.is_empty());
        match *self {
            Self::Stones { exact, winner, rules, timeout, .. } => {
                let rules = rules.over(setup.stones.rules);
                Question {
                    rules,
                    exact: exact || rules.misere,
                    winner: winner || has_words,
                    timeout,
                    framing,
                    ..Question::default()
                }
            }
            Self::Piles { rule, winner, misere, normal, .. } => Question {
                winner: winner || has_words,
                framing,
                rules: Rules {
                    misere: (misere || setup.piles.is_misere()) && !normal,
                    ..Rules::default()
                },
                pile_rule: PileRule::one_pile_if(rule.over(setup.piles.one_pile)),
                ..Question::default()
            },
        }
    }
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let Some(task) = args.game else { return rule::run(args.rule) };
    let (game, input) = match &task {
        Task::Stones { input, .. } => (Game::Stones, input),
        Task::Piles { input, .. } => (Game::Piles, input),
    };
    let framing = input.framing.over(&Setup { game, ..Setup::default() })?;
    let options =
        ReadOptions { game: Some(game), unplaced: true, ..ReadOptions::default() }.framed(&framing);
    let (source, opened) = Source::open(input.file.as_deref(), &options)?;
    let loaded = match opened {
        Opened::Cases(reader) => {
            let question = task.question(&reader.setup(), &framing);
            return stream::solve(*reader, question, &source);
        }
        Opened::Whole(loaded) => loaded,
    };
    source.tell(&loaded.notes);
    let mut answers = Answers::default();
    for (number, scenario) in (1..).zip(loaded.scenarios()) {
        if !scenario.holds(game) && Game::ALL.into_iter().any(|other| scenario.holds(other)) {
            return Err(source.refusal(match game.position_kind() {
                PositionKind::Board => "it has piles but no board",
                PositionKind::Piles => "it has a board but no piles",
            }));
        }
        let question = task.question(scenario.setup(), &framing);
        Answerer::new(question).answer(&scenario.case(game), number, &mut answers);
    }
    answers.deliver(&source)
}
