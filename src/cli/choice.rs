//! One case of a file, as `analyze` and `convert` take it.

use std::path::Path;

use super::Failure;
use super::framing::FramingArgs;
use super::input::{self, Source};
use super::problem::{GAME_HELP, NamedGame, RuleFlags};
use crate::base::words::trn;
use crate::formats::{CaseReader, Content, Layout, Loaded, Opened, ReadOptions};
use crate::games::Case;
use crate::games::piles::PilesQuestion;
use crate::games::stones::layout::Point;
use crate::scenario::{Edit, Scenario, Setup};
use crate::stones::Dag;

/// Which case of a file to take, and how to read it.
#[derive(clap::Args)]
pub struct CaseChoice {
    /// The case to take from a file of several, from 1
    #[arg(long, value_name = "N", value_parser = input::case_number)]
    pub case: Option<usize>,
    #[arg(long, help = format!("{GAME_HELP} [default: the file's own, or the one that fits its lines]"))]
    pub game: Option<String>,
    #[command(flatten, next_help_heading = "The problem")]
    rules: RuleFlags,
    /// Piles are played as plain Nim
    #[arg(long)]
    winner: bool,
    #[command(flatten)]
    pub framing: FramingArgs,
}

impl CaseChoice {
    pub fn named(&self, file: Option<&Path>) -> Result<NamedGame, Failure> {
        let named = self.game.as_deref().map(NamedGame::parse).transpose()?;
        let question = self.winner.then_some(PilesQuestion::Winner);
        Ok(named.unwrap_or_default().for_input(file)?.asking(question))
    }

    /// The setup of a case whose own is `own`. What the user wrote about it stays.
    pub fn setup(&self, named: &NamedGame, own: &Setup) -> Result<Setup, Failure> {
        let Setup { title, notes, puzzle, .. } = own.clone();
        let mut setup = named.setup(own, self.rules, &self.framing)?;
        if self.framing.format == Some(Layout::Edges) {
            setup.framing.layout = own.framing.layout;
        }
        Ok(Setup { title, notes, puzzle, ..setup })
    }

    /// The case of `loaded` at `index`, from 0. `place` lays out a board that came as bare numbers.
    pub fn chosen(
        &self,
        named: &NamedGame,
        loaded: Loaded,
        index: usize,
        place: impl FnOnce(&Dag) -> Vec<Point>,
    ) -> Result<Scenario, Failure> {
        if let Content::Cases(cases) = &loaded.content {
            let setup = self.setup(named, &loaded.setup())?;
            return Ok(Scenario::from_case(&cases[index], setup, place));
        }
        let mut scenario = loaded.scenario(index, place).unwrap_or_default();
        let setup = self.setup(named, scenario.setup())?;
        scenario.apply(Edit::Setup(setup.into())).map_err(Failure::new)?;
        Ok(scenario)
    }

    /// The chosen case of `file`. Nodes that have no places of their own are not laid out.
    pub fn scenario(&self, file: Option<&Path>) -> Result<Scenario, Failure> {
        let named = self.named(file)?;
        let options = ReadOptions { unplaced: true, ..named.reading(&self.framing)? };
        let (source, opened) = Source::open(file, &options)?;
        match opened {
            Opened::Cases(mut reader) => {
                let setup = self.setup(&named, &reader.setup())?;
                Ok(Scenario::from_case(&self.pick(&source, &mut reader)?, setup, |_| Vec::new()))
            }
            whole => {
                let loaded = whole.load().map_err(|error| source.misread(&error))?;
                source.tell(&loaded.notes);
                self.check(&source, loaded.case_count())?;
                self.chosen(&named, loaded, self.case.unwrap_or(1) - 1, |_| Vec::new())
            }
        }
    }

    /// Streams past the other cases. Unless one was asked for, all must be sound.
    fn pick(&self, source: &Source, reader: &mut CaseReader) -> Result<Case, Failure> {
        let (mut chosen, mut count) = (Case::default(), 0);
        while let Some(case) = reader.next().filter(|_| self.case != Some(count)) {
            source.tell(&reader.take_notes());
            let case = case.map_err(|error| source.misread(&error))?;
            count += 1;
            if count == self.case.unwrap_or(1) {
                chosen = case;
            }
        }
        source.tell(&reader.take_notes());
        self.check(source, count).map(|()| chosen)
    }

    /// Refuses a case that is not among the `count`.
    fn check(&self, source: &Source, count: usize) -> Result<(), Failure> {
        let (wanted, cases) =
            (self.case.unwrap_or(1), trn!(count, "{count} case", "{count} cases"));
        if wanted > count {
            return Err(source.refusal(format_args!("there is no case {wanted}: it has {cases}")));
        } else if self.case.is_none() && count > 1 {
            source.tell(&[format!("this is the first of {cases}; --case N takes another")]);
        }
        Ok(())
    }
}
