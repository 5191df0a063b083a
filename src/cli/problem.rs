//! The problem that a command is about: its `GAME` argument, then the file's own rules, then the flags.

use std::path::{Path, PathBuf};

use super::framing::FramingArgs;
use super::{Failure, input, rule};
use crate::base::store;
use crate::formats::ReadOptions;
use crate::games::Game;
use crate::games::piles::PilesQuestion;
use crate::oracle::{Overrides, Problem};
use crate::scenario::{Framing, Setup};
use crate::stones::MoveLimit;

pub const GAME_HELP: &str =
    "stones, piles, a rule (0.77, sub:1,3,4, kayles, a .rhai file), or a .ron scenario";

/// Flags that override a scenario's rules. One that cannot apply to its game is refused.
#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub struct RuleFlags {
    /// Stones: the most that one move may step, from 1 to 8 [default: 2, or the file's rule]
    #[arg(long, value_name = "K", value_parser = input::move_limit)]
    moves: Option<MoveLimit>,
    /// Whoever cannot move wins
    #[arg(long)]
    misere: bool,
    /// Whoever cannot move loses, even if the scenario says otherwise
    #[arg(long, conflicts_with = "misere")]
    normal: bool,
    /// Unfair Nim: all added stones must go on a single pile
    #[arg(long)]
    one_pile: bool,
    /// Unfair Nim: stones may go on any piles, even if the scenario says otherwise
    #[arg(long, conflicts_with = "one_pile")]
    any_piles: bool,
    /// Let the script's guess answer what is beyond reach, if it holds wherever it was searched
    #[arg(long)]
    trust_guess: bool,
}

/// What a `GAME` argument names. The default names nothing, and leaves it to the file.
#[derive(Clone, Default)]
pub struct NamedGame {
    /// What messages call it.
    pub name: String,
    overrides: Overrides,
    /// The scenario or set that it names.
    file: Option<ScenarioFile>,
}

#[derive(Clone)]
struct ScenarioFile {
    path: PathBuf,
    first: Setup,
    is_one_problem: bool,
}

impl NamedGame {
    pub fn of(game: Game) -> Self {
        let overrides = Overrides { game: Some(game), ..Overrides::default() };
        Self { name: game.name().into(), overrides, file: None }
    }

    pub fn parse(argument: &str) -> Result<Self, Failure> {
        let is_named = |game: &Game| game.name().eq_ignore_ascii_case(argument);
        if let Some(game) = [Game::Stones, Game::Piles].into_iter().find(is_named) {
            return Ok(Self::of(game));
        } else if let Some((rule, name)) = rule::typed(argument)? {
            let rule = Some(rule.text().to_owned());
            let overrides = Overrides { game: Some(Game::Rule), rule, ..Overrides::default() };
            return Ok(Self { name, overrides, file: None });
        }
        let path = PathBuf::from(argument);
        let options = ReadOptions { unplaced: true, ..ReadOptions::default() };
        let loaded = input::load(Some(&path), &options)?;
        if loaded.scenarios().is_empty() {
            return Err(Failure::of(argument, rule::NO_RULE));
        }
        let first = loaded.setup();
        let is_alike = |setup| Problem::of(setup) == Problem::of(&first);
        let is_one_problem = loaded.scenarios().iter().all(|it| is_alike(it.setup()));
        let file = Some(ScenarioFile { path, first, is_one_problem });
        Ok(Self { name: argument.into(), overrides: Overrides::default(), file })
    }

    /// The same, for the cases of `input`. A set that is its own input leaves each scenario its game.
    pub fn for_input(mut self, input: Option<&Path>) -> Result<Self, Failure> {
        let Some(file) = self.file.as_ref().filter(|file| !file.is_one_problem) else {
            return Ok(self);
        };
        if !input.is_some_and(|input| store::is_same_file(input, &file.path)) {
            let cause = "its scenarios have different rules, so it names no one game";
            return Err(Failure::of(&self.name, cause));
        }
        self.file = None;
        Ok(self)
    }

    /// The same, with this asked of piles.
    pub fn asking(mut self, question: Option<PilesQuestion>) -> Self {
        self.overrides.question = question;
        self
    }

    pub fn game(&self) -> Option<Game> {
        self.file.as_ref().map(|file| file.first.game).or(self.overrides.game)
    }

    /// The framing that comes with it, if any does.
    pub fn framing(&self) -> Framing {
        self.file.as_ref().map(|file| file.first.framing.clone()).unwrap_or_default()
    }

    /// The setup of a case whose own is `own`.
    pub fn setup(
        &self,
        own: &Setup,
        flags: RuleFlags,
        framing: &FramingArgs,
    ) -> Result<Setup, Failure> {
        let mut setup = self.file.as_ref().map_or(own, |file| &file.first).clone();
        if setup.framing == Framing::default() {
            setup.framing = own.framing.clone();
        }
        if let Some(layout) = framing.format.filter(|layout| layout.answer_words().is_some()) {
            setup.stones.rules = layout.rules();
        }
        let either = |yes: bool, no: bool| (yes || no).then_some(yes);
        let overrides = Overrides {
            moves: flags.moves,
            misere: either(flags.misere, flags.normal),
            one_pile: either(flags.one_pile, flags.any_piles),
            trust_guess: flags.trust_guess,
            ..self.overrides.clone()
        };
        let setup = overrides.over(&setup).map_err(Failure::new)?;
        Ok(Setup { framing: framing.over(&setup)?, ..setup })
    }

    /// How to read its input.
    pub fn reading(&self, framing: &FramingArgs) -> Result<ReadOptions, Failure> {
        let game = self.game().or(framing.heaps.map(|_| Game::Piles));
        let game = game.or(framing.format.and_then(|layout| layout.game()));
        let own = Setup { game: game.unwrap_or_default(), ..Setup::default() };
        let framing = framing.over(&Setup { framing: self.framing(), ..own })?;
        if game.is_none() && framing.series.is_some() {
            // The framing is that of whichever game fits the lines.
            let options = ReadOptions { series: framing.series, ..ReadOptions::default() };
            return Ok(ReadOptions { keeps_game: true, ..options });
        }
        let options = ReadOptions { game, keeps_game: true, ..ReadOptions::default() };
        if game != Some(Game::Rule) {
            return Ok(options.framed(&framing));
        }
        let own = self.file.as_ref().map(|file| file.first.clone()).unwrap_or_default();
        Ok(options
            .for_setup(&Setup { framing, ..self.overrides.over(&own).map_err(Failure::new)? }))
    }
}
