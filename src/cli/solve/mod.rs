//! `nimscope solve`: one answer a case.

mod answer;
mod stream;

use std::path::PathBuf;
use std::time::Duration;

use self::answer::{AnswerBatch, AnswerPrinter, Answerer, EarlyEnd};
use super::framing::FramingArgs;
use super::input::{self, Source};
use super::problem::{NamedGame, RuleFlags};
use super::{Exit, Failure, rule};
use crate::formats::{Content, Opened, ReadOptions};
use crate::games::Game;
use crate::games::piles::PilesQuestion;
use crate::scenario::{Framing, Setup};
use crate::stress::{Against, JudgedProblem};

/// What a board's true answer may take, unless told.
const BOARD_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(arg_required_else_help = true)]
#[command(mut_args = hiding(&["moves", "one_pile", "any_piles"]))]
pub struct Args {
    #[command(subcommand)]
    game: Option<BuiltIn>,
    #[arg(help = rule::HELP, required = true)]
    rule: Option<String>,
    #[command(flatten)]
    input: SolveFlags,
}

#[derive(clap::Subcommand)]
enum BuiltIn {
    /// Print how many first moves truly win, or what the judge's formula says
    ///
    /// The true answer comes from the published formula where that is proven, and otherwise from a
    /// search of about 2 s. A case that needs more prints `unknown`, and the exit status is then 3.
    #[command(mut_args = hiding(&["one_pile", "any_piles", "heaps", "trust_guess"]))]
    Stones {
        /// Give the published formula's answer, which HDU 5865 expects and which is often wrong
        #[arg(long, conflicts_with_all = ["exact", "misere"])]
        formula: bool,
        /// Give the true answer, however long the search takes
        #[arg(long)]
        exact: bool,
        /// Print `first` or `second` instead of a count
        #[arg(long)]
        winner: bool,
        #[command(flatten)]
        input: SolveFlags,
    },
    /// Print the fewest stones to add so that the piles' XOR is zero, or who wins at Nim
    ///
    /// Piles whose XOR cannot be made zero print `impossible`.
    #[command(mut_args = hiding(&["moves", "timeout", "trust_guess"]))]
    Piles {
        /// Print who wins plain Nim, `first` or `second`
        #[arg(long)]
        winner: bool,
        #[command(flatten)]
        input: SolveFlags,
    },
}

/// Keeps the flags of other games out of a game's help.
fn hiding(flags: &[&str]) -> impl Fn(clap::Arg) -> clap::Arg {
    move |arg| if flags.contains(&arg.get_id().as_str()) { arg.hide(true) } else { arg }
}

#[derive(clap::Args)]
struct SolveFlags {
    /// Judge text, RON, DOT or a share line [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    framing: FramingArgs,
    /// The time allowed for each case [default: 2 for a board's true answer, otherwise no limit]
    #[arg(long, value_name = "SECS", value_parser = input::seconds)]
    timeout: Option<Duration>,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let (named, input, winner, against, is_brief) = match args.game {
        Some(BuiltIn::Stones { formula, exact, winner, input }) => {
            let against = if formula { Against::Formula } else { Against::Exact };
            let is_brief = !formula && !exact && input.timeout.is_none();
            (NamedGame::of(Game::Stones), input, winner, against, is_brief)
        }
        Some(BuiltIn::Piles { winner, input }) => {
            let question = PilesQuestion::winner_if(winner || input.framing.asks_winner());
            let named = NamedGame::of(Game::Piles).asking(Some(question));
            (named, input, false, Against::Exact, false)
        }
        None => {
            let named = NamedGame::parse(&args.rule.unwrap_or_default())?;
            let named =
                named.asking(args.input.framing.asks_winner().then_some(PilesQuestion::Winner));
            let is_brief = named.game() == Some(Game::Stones) && args.input.timeout.is_none();
            (named, args.input, false, Against::Exact, is_brief)
        }
    };
    let named = named.for_input(input.file.as_deref())?;
    let time = input.timeout.or(is_brief.then_some(BOARD_TIME));
    let answerer = |own: &Setup| {
        // The answers are framed as the command says, whatever a scenario among the cases does.
        let own = Setup { framing: Framing::default(), ..own.clone() };
        let mut setup = named.setup(&own, input.rules, &input.framing)?;
        setup.framing.layout = None;
        if winner && setup.framing.words.is_empty() {
            setup.framing.words = Framing::PLAIN_WORDS.map(String::from).into();
        }
        if against == Against::Formula && setup.stones.rules.misere {
            return Err(Failure::new(
                "misère play has no formula: add --normal, or leave out --formula",
            ));
        }
        Ok(Answerer::new(JudgedProblem::new(&setup, against), time))
    };
    // Wrong usage is refused before standard input is waited for.
    if named.game().is_some() {
        answerer(&Setup::default())?.check(&named.name)?;
    }
    let options = ReadOptions { unplaced: true, ..named.reading(&input.framing)? };
    let (source, opened) = Source::open(input.file.as_deref(), &options)?;
    let mut printer = AnswerPrinter::new(&source, &named.name, is_brief);
    let (loaded, error) = match opened {
        Opened::Cases(reader) => {
            let answerer = answerer(&reader.setup())?;
            stream::solve(*reader, &answerer, &mut printer)?;
            return Ok(printer.finish());
        }
        Opened::Whole(loaded) => (loaded, None),
        Opened::Broken(loaded, error) => (loaded, Some(error)),
    };
    source.tell(&loaded.notes);
    let mut answers = AnswerBatch::default();
    if let Content::Cases(cases) = &loaded.content {
        let mut answerer = answerer(&loaded.setup())?;
        for (number, case) in (1..).zip(cases) {
            answerer.answer(case, number, &mut answers);
            printer.print_if_due(&mut answers)?;
        }
        answers.rule_notes = answerer.oracle.notes();
    }
    for (number, scenario) in (1..).zip(loaded.scenarios()) {
        let mut answerer = answerer(scenario.setup())?;
        let case = source.case(scenario, &answerer.judge.setup)?;
        answerer.answer(&case, number, &mut answers);
        answers.rule_notes = answerer.oracle.notes();
        printer.print(std::mem::take(&mut answers))?;
    }
    answers.end = error.map(EarlyEnd::Unreadable);
    printer.print(answers)?;
    Ok(printer.finish())
}
