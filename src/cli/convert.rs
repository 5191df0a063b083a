//! `nimscope convert`: a file as another format, or as a picture.

mod drawing;

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::choice::CaseChoice;
use super::output::{Destination, Force};
use super::problem::NamedGame;
use super::{Exit, Failure, input, note};
use crate::base::words::trn;
use crate::formats::picture::Output;
use crate::formats::{Content, Format, Layout, Loaded, judge, ron};
use crate::games::Game;
use crate::games::stones::{BoardEdit, layout};
use crate::oracle::Problem;
use crate::scenario::{Framing, Scenario, Setup};

#[derive(clap::Args)]
pub struct Args {
    /// Any readable file, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .ron, .txt or .in (judge text), .dot, .svg, .png or .tex
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// What to write, whatever OUT is called. With it, OUT may be - for standard output
    #[arg(long, value_name = "KIND", ignore_case = true)]
    to: Option<OutputKind>,
    /// The layout of the judge text to write [default: the scenario's framing, or the usual one]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    to_format: Option<Layout>,
    #[command(flatten)]
    choice: CaseChoice,
    #[command(flatten)]
    force: Force,
    /// Lay the board out afresh, instead of keeping its positions
    #[arg(long)]
    arrange: bool,
    #[command(flatten)]
    drawing: drawing::PictureFlags,
}

/// What is written, by its usual extension.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum OutputKind {
    Ron,
    #[value(alias = "in")]
    Txt,
    #[value(alias = "gv")]
    Dot,
    Svg,
    Png,
    Tex,
}

impl OutputKind {
    fn of_path(path: &Path) -> Result<Self, Failure> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        Self::from_str(&extension, true).map_err(|_| {
            let known = ".ron, .txt, .in, .dot, .svg, .png or .tex";
            Failure::of(path.display(), format_args!("the name must end in {known}"))
        })
    }

    fn picture(self) -> Option<Output> {
        match self {
            Self::Ron | Self::Txt => None,
            Self::Dot => Some(Output::Dot),
            Self::Svg => Some(Output::Svg),
            Self::Png => Some(Output::Png),
            Self::Tex => Some(Output::Tikz),
        }
    }
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let (kind, named) = (args.kind()?, args.choice.named(Some(&args.input))?);
    let loaded = input::load(Some(&args.input), &named.reading(&args.choice.framing)?)?;
    args.check_case(&loaded, kind)?;
    // A scenario that is written over itself loses only what the flags were given to change.
    let is_edit = args.force.force
        && (kind, loaded.format) == (OutputKind::Ron, Format::Ron)
        && matches!(loaded.content, Content::Scenario(_));
    let inputs =
        [Some(&*args.input).filter(|_| !is_edit), args.choice.game.as_deref().map(Path::new)];
    let output = Destination::new(&args.output, args.force, inputs.into_iter().flatten());
    if kind.picture().is_some() {
        output.check()?;
    }
    let bytes = match (kind, kind.picture()) {
        (OutputKind::Txt, _) => args.judge_text(&named, loaded)?.into_bytes(),
        (_, None) => ron::write(&args.scenario(&named, loaded)?).into_bytes(),
        (_, Some(output)) => match args.drawing.export(&args.scenario(&named, loaded)?, output)? {
            Some(bytes) => bytes,
            None => return Ok(Exit::Unknown),
        },
    };
    output.write(&bytes)?;
    Ok(Exit::Done)
}

/// Writes `scenario` in the format that the extension names, or for `-` prints it as RON.
pub(super) fn write(scenario: &Scenario, to: &Destination) -> Result<(), Failure> {
    let kind =
        if to.path == Path::new("-") { OutputKind::Ron } else { OutputKind::of_path(&to.path)? };
    let bytes = match (kind, kind.picture()) {
        (OutputKind::Txt, _) => {
            note_losses(&extras(scenario), scenario.setup());
            judge::write_input(&scenario.case(scenario.game()), &scenario.setup().framing).into()
        }
        (_, None) => ron::write(scenario).into_bytes(),
        (_, Some(output)) => {
            drawing::PictureFlags::default().export(scenario, output)?.unwrap_or_default()
        }
    };
    to.write(&bytes)
}

impl Args {
    fn kind(&self) -> Result<OutputKind, Failure> {
        if self.to.is_none() && self.output == Path::new("-") {
            return Err(Failure::new("say what to print, such as with --to ron or --to txt"));
        }
        let kind = self.to.map_or_else(|| OutputKind::of_path(&self.output), Ok)?;
        if self.to_format.is_some() && kind != OutputKind::Txt {
            return Err(Failure::new("--to-format is for judge text (.txt or .in)"));
        } else if self.drawing != drawing::PictureFlags::default() && kind.picture().is_none() {
            return Err(Failure::new("the picture options are for .svg, .png, .tex and .dot"));
        }
        Ok(kind)
    }

    /// Refuses to drop cases unless told which to keep.
    fn check_case(&self, loaded: &Loaded, kind: OutputKind) -> Result<(), Failure> {
        let count = loaded.case_count();
        let games = loaded.scenarios().iter().map(|scenario| scenario.game().played_on());
        let cause = match self.choice.case {
            Some(case) if case > count => format!("so there is no case {case}"),
            None if count > 1 && kind == OutputKind::Ron && !loaded.scenarios().is_empty() => {
                "which `nimscope set` writes as one file. Or choose one with --case N".into()
            }
            None if count > 1 && kind != OutputKind::Txt => {
                "and only judge text holds several. Choose one with --case N".into()
            }
            None if !games.is_sorted_by(PartialEq::eq) => {
                "of both games, and judge text holds one. Choose one with --case N".into()
            }
            _ => return Ok(()),
        };
        let name =
            if self.input == Path::new("-") { Path::new("standard input") } else { &*self.input };
        let cases = trn!(count, "{count} case", "{count} cases");
        Err(Failure::of(name.display(), format_args!("it has {cases}, {cause}")))
    }

    fn scenario(&self, named: &NamedGame, loaded: Loaded) -> Result<Scenario, Failure> {
        let index = self.choice.case.unwrap_or(1) - 1;
        let mut scenario = self.choice.chosen(named, loaded, index, layout::layered)?;
        if self.arrange {
            let dag = scenario.board().dag();
            let edit = BoardEdit::Place(dag.nodes().zip(layout::layered(dag)).collect());
            scenario.apply(edit).map_err(Failure::new)?;
        }
        Ok(scenario)
    }

    fn judge_text(&self, named: &NamedGame, loaded: Loaded) -> Result<String, Failure> {
        let chosen = loaded.scenarios().get(self.choice.case.unwrap_or(1) - 1);
        let own = chosen.map_or_else(|| loaded.setup(), |it| it.setup().clone());
        let mut setup = self.choice.setup(named, &own)?;
        match self.to_format {
            Some(layout) if !layout.holds(setup.game) => {
                let game = setup.game.played_on();
                return Err(Failure::new(judge::WriteError::WrongGame(layout, game)));
            }
            Some(layout) => setup.framing = Framing { layout: Some(layout), ..Framing::default() },
            // `--format` says how the input is laid out.
            None if self.choice.framing.format.is_some() => setup.framing.layout = None,
            None => {}
        }
        let extras = chosen.map(extras).unwrap_or_default();
        let problems = loaded.scenarios().iter().map(|scenario| Problem::of(scenario.setup()));
        let is_mixed = self.choice.case.is_none() && !problems.is_sorted_by(PartialEq::eq);
        let mut cases = loaded.cases(setup.game);
        if let Some(case) = self.choice.case {
            cases = vec![cases.swap_remove(case - 1)];
        }
        let text = judge::write_framed(&cases, &setup.framing).map_err(Failure::new)?;
        match is_mixed {
            true => note("judge text has no rules, and these scenarios' rules differ"),
            false => note_losses(&extras, &setup),
        }
        Ok(text)
    }
}

/// What to say of the parts of `scenario`, other than its rules, that judge text cannot hold.
fn extras(scenario: &Scenario) -> Vec<&'static str> {
    let has = |game: Game| game != scenario.game().played_on() && scenario.holds(game);
    let is_labelled = !has(Game::Stones) && !scenario.board().is_numbered();
    let is_annotated = !has(Game::Stones) && scenario.board().is_annotated();
    let extras = [
        (is_labelled, "has no labels: the nodes are numbered in their order"),
        (is_annotated, "has no colours, edge labels or notes"),
        (has(Game::Piles), "holds one game: the piles are left out"),
        (has(Game::Stones), "holds one game: the board is left out"),
        (scenario.setup().puzzle.is_some(), "has no goal: this is the puzzle's position alone"),
    ];
    extras.into_iter().filter_map(|(is_there, words)| is_there.then_some(words)).collect()
}

/// Tells what is lost by writing judge text.
fn note_losses(extras: &[&str], setup: &Setup) {
    let layout = setup.framing.layout_for(setup.game);
    extras.iter().for_each(|words| note(format_args!("judge text {words}")));
    let flags = match setup.game {
        Game::Stones if setup.stones.rules != layout.rules() => {
            let misere = if setup.stones.rules.misere { " --misere" } else { "" };
            format!("--moves {}{misere}", setup.stones.rules.limit)
        }
        Game::Piles if setup.piles.is_misere() => "--winner --misere".into(),
        Game::Piles if setup.piles.one_pile => "--one-pile".into(),
        Game::Rule => return note("judge text has no rules: it holds the heaps alone"),
        Game::Stones | Game::Piles => return,
    };
    note(format_args!("judge text has no rules: solve it with {flags}"));
}
