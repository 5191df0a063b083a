//! What the commands that read have in common: opening `FILE`, and naming it in messages.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::time::Duration;

use super::{Failure, note};
use crate::formats::{self, Loaded, Opened, ReadError, ReadOptions, Reading};
use crate::games::{Case, Game};
use crate::scenario::{Scenario, Setup};
use crate::stones::MoveLimit;

/// Parses a time such as `2` or `0.5`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds, such as 2 or 0.5")
}

/// Parses K.
pub fn move_limit(text: &str) -> Result<MoveLimit, &'static str> {
    text.parse().ok().and_then(MoveLimit::new).ok_or("expected a number from 1 to 8")
}

pub fn case_number(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&case| case > 0).ok_or("cases are numbered from 1")
}

/// A file or standard input, as messages name it.
#[derive(Clone)]
pub struct Source {
    name: String,
    /// The game that it was said to hold.
    game: Option<Game>,
}

impl Source {
    /// Opens `file`; none, or `-`, is standard input.
    pub fn open(
        file: Option<&Path>,
        options: &ReadOptions,
    ) -> Result<(Self, Opened<'static>), Failure> {
        let file = file.filter(|&file| file != "-");
        let (source, bytes) = Self::bytes(file, options.game)?;
        let opened = formats::open(bytes, file, options).map_err(|error| source.misread(&error))?;
        Ok((source, opened))
    }

    /// Reads all of `file` as plain text; `-` is standard input.
    pub fn text(file: &Path) -> Result<(Self, String), Failure> {
        let (source, bytes) = Self::bytes(Some(file).filter(|&file| file != "-"), None)?;
        let text = formats::read_text(bytes).map_err(|error| source.refusal(error))?;
        Ok((source, text))
    }

    fn bytes(
        file: Option<&Path>,
        game: Option<Game>,
    ) -> Result<(Self, Box<dyn Read + Send>), Failure> {
        let name = file.map_or("standard input".into(), |file| file.display().to_string());
        let source = Self { name, game };
        let bytes: Box<dyn Read + Send> = match file {
            Some(file) => Box::new(File::open(file).map_err(|error| source.refusal(error))?),
            None => Box::new(io::stdin()),
        };
        if file.is_none() && io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("type or paste the input, then {key}"));
        }
        Ok((source, bytes))
    }

    pub fn refusal(&self, cause: impl Display) -> Failure {
        Failure::of(&self.name, cause)
    }

    pub fn misread(&self, error: &ReadError) -> Failure {
        let (same, other): (Vec<&Reading>, Vec<_>) = error
            .others
            .iter()
            .partition(|other| self.game.is_none_or(|game| game.played_on() == other.game));
        let flags: Vec<_> = same.iter().map(|other| other.flags(self.game.is_some())).collect();
        let hint = match other.first() {
            Some(other) => format!("\nIt may be the other game: it reads as {other}"),
            None if flags.is_empty() => String::new(),
            None => format!("\nIt may be in another layout: try {}", flags.join(" or ")),
        };
        self.refusal(format_args!("{error}{hint}"))
    }

    /// The case that `scenario` holds for the game of `setup`, unless it has only another game's.
    pub fn case(&self, scenario: &Scenario, setup: &Setup) -> Result<Case, Failure> {
        let game = setup.game;
        if scenario.holds(game) || !Game::ALL.into_iter().any(|other| scenario.holds(other)) {
            return Ok(scenario.case(game));
        }
        Err(self.refusal(match game {
            Game::Stones => "it has piles but no board",
            Game::Piles => "it has a board but no piles",
            Game::Rule => "it has a board but no heaps",
        }))
    }

    pub fn tell(&self, notes: &[impl Display]) {
        notes.iter().for_each(|text| note(format_args!("{}: {text}", self.name)));
    }
}

/// Reads all of `file`, and passes on the notes about it.
pub fn load(file: Option<&Path>, options: &ReadOptions) -> Result<Loaded, Failure> {
    let (source, opened) = Source::open(file, options)?;
    let loaded = opened.load().map_err(|error| source.misread(&error))?;
    source.tell(&loaded.notes);
    Ok(loaded)
}
