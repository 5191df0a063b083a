//! What the commands that read have in common: `FILE`, `--format`, `--game`, `--case` and the rules.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::{Failure, note};
use crate::base::words::trn;
use crate::formats::{self, CaseReader, Layout, Loaded, Opened, ReadError, ReadOptions, Reading};
use crate::games::piles::PilesQuestion;
use crate::games::{Case, Game};
use crate::scenario::{Scenario, Setup};
use crate::stones::{MoveLimit, Rules};

impl ValueEnum for Layout {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let value = PossibleValue::new(self.name()).help(self.summary());
        Some(if *self == Self::Poj2425 { value.alias("hdu1524") } else { value })
    }
}

impl ValueEnum for Game {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Stones, Self::Piles]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Stones => PossibleValue::new("stones").help("Stones on a DAG"),
            Self::Piles => PossibleValue::new("piles").help("Unfair Nim"),
            Self::Rule => return None,
        })
    }
}

/// Parses a time such as `2` or `0.5`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds, such as 2 or 0.5")
}

/// Parses K.
pub fn move_limit(text: &str) -> Result<MoveLimit, &'static str> {
    text.parse().ok().and_then(MoveLimit::new).ok_or("expected a number from 1 to 8")
}

fn case_number(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&case| case > 0).ok_or("cases are numbered from 1")
}

/// Flags that override the stone game's rules.
#[derive(clap::Args, Clone, Copy)]
pub struct RuleFlags {
    /// The most stones that one move may step, from 1 to 8 [default: 2, or the file's rule]
    #[arg(long, value_name = "K", value_parser = move_limit)]
    moves: Option<MoveLimit>,
    /// Whoever cannot move wins. Only the exact search answers this
    #[arg(long)]
    misere: bool,
    /// Whoever cannot move loses, even if the scenario says otherwise
    #[arg(long, conflicts_with = "misere")]
    normal: bool,
}

impl RuleFlags {
    pub fn over(self, rules: Rules) -> Rules {
        Rules { limit: self.moves.unwrap_or(rules.limit), misere: self.is_misere(rules.misere) }
    }

    fn is_misere(self, own: bool) -> bool {
        (own || self.misere) && !self.normal
    }
}

/// Flags that override the pile game's rule.
#[derive(clap::Args, Clone, Copy)]
pub struct PileFlags {
    /// All added stones must go on a single pile
    #[arg(long)]
    one_pile: bool,
    /// Stones may go on any piles, even if the scenario says otherwise
    #[arg(long, conflicts_with = "one_pile")]
    any_piles: bool,
}

impl PileFlags {
    pub fn over(self, one_pile: bool) -> bool {
        (one_pile || self.one_pile) && !self.any_piles
    }
}

/// Lays the flags over `setup`. `--misere` and `--normal` are for the game on show.
pub fn overrule(setup: &mut Setup, rules: RuleFlags, piles: PileFlags) {
    setup.piles.one_pile = piles.over(setup.piles.one_pile);
    match (setup.game, setup.piles.question) {
        (Game::Rule, _) => setup.rule.misere = rules.is_misere(setup.rule.misere),
        (Game::Piles, PilesQuestion::Winner) => {
            setup.piles.misere = rules.is_misere(setup.piles.misere);
        }
        (Game::Stones | Game::Piles, _) => setup.stones.rules = rules.over(setup.stones.rules),
    }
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
        let name = file.map_or("standard input".into(), |file| file.display().to_string());
        let source = Self { name, game: options.game };
        let bytes: Box<dyn Read + Send> = match file {
            Some(file) => Box::new(File::open(file).map_err(|error| source.refusal(error))?),
            None => Box::new(io::stdin()),
        };
        if file.is_none() && io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("type or paste the input, then {key}"));
        }
        let opened = formats::open(bytes, file, options).map_err(|error| source.misread(&error))?;
        Ok((source, opened))
    }

    pub fn refusal(&self, cause: impl Display) -> Failure {
        Failure::new(format_args!("{}: {cause}", self.name))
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

/// Which case of a file to take, and how to read it.
#[derive(clap::Args)]
pub struct Choice {
    /// The case to take from a file of several, from 1
    #[arg(long, value_name = "N", value_parser = case_number)]
    pub case: Option<usize>,
    /// The game that the file holds [default: the one that fits its lines]
    #[arg(long, ignore_case = true)]
    pub game: Option<Game>,
    /// The layout of judge text [default: the one that fits its lines]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub format: Option<Layout>,
}

impl Choice {
    pub fn options(&self) -> ReadOptions {
        ReadOptions { layout: self.format, game: self.game, ..ReadOptions::default() }
    }

    /// The chosen case of `file`. Nodes that have no places of their own are not laid out.
    pub fn scenario(&self, file: Option<&Path>) -> Result<Scenario, Failure> {
        let options = ReadOptions { unplaced: true, ..self.options() };
        let (source, opened) = Source::open(file, &options)?;
        match opened {
            Opened::Cases(mut reader) => {
                let setup =
                    Setup { game: self.game.unwrap_or(reader.reading().game), ..reader.setup() };
                Ok(Scenario::from_case(&self.pick(&source, &mut reader)?, setup, |_| Vec::new()))
            }
            Opened::Whole(loaded) => {
                source.tell(&loaded.notes);
                let count = loaded.case_count();
                self.chosen(
                    &source,
                    loaded.into_scenario(self.case.unwrap_or(1) - 1, |_| Vec::new()),
                    count,
                )
            }
        }
    }

    /// Streams past the other cases. Unless one was asked for, all must be sound.
    fn pick(&self, source: &Source, reader: &mut CaseReader) -> Result<Case, Failure> {
        let (mut chosen, mut count) = (None, 0);
        while let Some(case) = reader.next().filter(|_| self.case != Some(count)) {
            source.tell(&reader.take_notes());
            let case = case.map_err(|error| source.misread(&error))?;
            count += 1;
            if count == self.case.unwrap_or(1) {
                chosen = Some(case);
            }
        }
        source.tell(&reader.take_notes());
        self.chosen(source, chosen, count)
    }

    fn chosen<T>(&self, source: &Source, chosen: Option<T>, count: usize) -> Result<T, Failure> {
        let (wanted, cases) =
            (self.case.unwrap_or(1), trn!(count, "{count} case", "{count} cases"));
        if self.case.is_none() && count > 1 {
            source.tell(&[format!("this is the first of {cases}; --case N takes another")]);
        }
        chosen.ok_or_else(|| {
            source.refusal(format_args!("there is no case {wanted}: it has {cases}"))
        })
    }
}
