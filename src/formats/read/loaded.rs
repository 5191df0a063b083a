//! What reading is told, and what it gives.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use crate::formats::{Layout, Note, Reading};
use crate::games::stones::layout::{self, Point};
use crate::games::{Case, Game};
use crate::oracle::RuleProblem;
use crate::scenario::{Framing, Scenario, Series, Set, Setup};
use crate::stones::Dag;

/// What is known about the input beforehand. The rest is worked out from it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ReadOptions {
    pub layout: Option<Layout>,
    pub game: Option<Game>,
    /// These two are as in a [`Framing`], and hold for a game's default layout.
    pub series: Option<Series>,
    pub heaps: Option<usize>,
    /// The rule whose own `input` reads judge text, in place of any layout.
    pub script: Option<RuleProblem>,
    /// For text that is being edited: blank text is an empty case, an empty case earns no note, and
    /// lines are held to their counts even though the layout is given.
    pub lenient: bool,
    /// Nothing will be drawn, so nodes that have no position are not laid out.
    pub unplaced: bool,
    /// A scenario stays on its own game, and `game` only says how to read judge text.
    pub keeps_game: bool,
    #[serde(skip)]
    pub cancel: Option<Arc<AtomicBool>>,
    /// Grows by the bytes that are read.
    #[serde(skip)]
    pub progress: Option<Arc<AtomicU64>>,
}

impl ReadOptions {
    /// These options, told all that `framing` says of the input of their game.
    pub fn framed(self, framing: &Framing) -> Self {
        let game = self.game.unwrap_or_default();
        let heaps = framing.heaps_for(game);
        if framing.series.is_none() && heaps.is_none() {
            return Self { layout: framing.layout.or(self.layout), ..self };
        }
        let (layout, series) = (Some(framing.layout_for(game)), framing.series_for(game));
        Self { layout, series, heaps, ..self }
    }

    /// These options, for the judge text of the game that `setup` has on show.
    pub fn for_setup(self, setup: &Setup) -> Self {
        let options = Self { game: Some(setup.game), ..self }.framed(&setup.framing);
        if setup.game != Game::Rule || !setup.reads_text() {
            return options;
        }
        let series = setup.framing.series_for(Game::Rule);
        Self { script: Some((&setup.rule).into()), series, ..options }
    }

    pub(in crate::formats) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|cancel| cancel.load(Ordering::Relaxed))
    }

    /// Where the nodes of `dag` stand, some of which may be `given`.
    pub(in crate::formats) fn places(&self, dag: &Dag, given: &[Option<Point>]) -> Vec<Point> {
        let laid_out = match &self.cancel {
            _ if self.unplaced => None,
            Some(cancel) if given.iter().all(Option::is_none) => layout::layered_until(dag, cancel),
            _ => Some(layout::place_new(dag, given)),
        };
        let at = |node| given.get(node).copied().flatten().unwrap_or_default();
        laid_out.unwrap_or_else(|| (0..dag.node_count()).map(at).collect())
    }
}

impl Reading {
    /// `base`, told to read in this way.
    pub fn options(self, base: &ReadOptions) -> ReadOptions {
        ReadOptions { layout: Some(self.layout), game: Some(self.game), ..base.clone() }
    }
}

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Dot,
    Share,
    /// A rule's Rhai script.
    Script,
    Judge(Layout),
}

/// What the input holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// At least one, all of one game.
    Cases(Vec<Case>),
    Scenario(Box<Scenario>),
    Set(Set),
}

impl Content {
    /// Its whole scenarios, as a set.
    pub(in crate::formats) fn into_set(self) -> Set {
        match self {
            Self::Cases(_) => Set::default(),
            Self::Scenario(scenario) => Set::untitled(vec![*scenario]),
            Self::Set(set) => set,
        }
    }

    pub(super) fn scenarios_mut(&mut self) -> &mut [Scenario] {
        match self {
            Self::Cases(_) => &mut [],
            Self::Scenario(scenario) => std::slice::from_mut(scenario),
            Self::Set(set) => &mut set.scenarios,
        }
    }
}

/// Input that was read to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    pub content: Content,
    pub format: Format,
    /// What the user should know about how it was read.
    pub notes: Vec<Note>,
    /// The other ways to read it that its lines do not rule out.
    pub others: Vec<Reading>,
    /// What a problem's page gives as the answer to each case, up to the last that has one.
    pub answers: Vec<Option<String>>,
}

impl Loaded {
    pub(in crate::formats) fn new(content: Content, format: Format) -> Self {
        Self { content, format, notes: Vec::new(), others: Vec::new(), answers: Vec::new() }
    }

    /// The scenarios, unless it is bare cases.
    pub fn scenarios(&self) -> &[Scenario] {
        match &self.content {
            Content::Cases(_) => &[],
            Content::Scenario(scenario) => std::slice::from_ref(scenario),
            Content::Set(set) => &set.scenarios,
        }
    }

    pub fn case_count(&self) -> usize {
        match &self.content {
            Content::Cases(cases) => cases.len(),
            _ => self.scenarios().len(),
        }
    }

    pub fn layout(&self) -> Option<Layout> {
        match self.format {
            Format::Judge(layout) => Some(layout),
            _ => None,
        }
    }

    /// The game and rules: the first scenario's own, or those that the layout implies.
    pub fn setup(&self) -> Setup {
        match &self.content {
            Content::Cases(cases) => Setup {
                game: cases.first().map(Case::game).unwrap_or_default(),
                stones: self.layout().map(Layout::rules).unwrap_or_default().into(),
                ..Setup::default()
            },
            _ => self.scenarios().first().map(Scenario::setup).cloned().unwrap_or_default(),
        }
    }

    /// Every case. A scenario gives its `game` as one.
    pub fn cases(self, game: Game) -> Vec<Case> {
        match self.content {
            Content::Cases(cases) => cases,
            _ => self.scenarios().iter().map(|scenario| scenario.case(game)).collect(),
        }
    }

    /// The case at `index`, from 0. `place` lays out a board that came as bare numbers.
    pub fn scenario(
        &self,
        index: usize,
        place: impl FnOnce(&Dag) -> Vec<Point>,
    ) -> Option<Scenario> {
        match &self.content {
            Content::Cases(cases) => {
                Some(Scenario::from_case(cases.get(index)?, self.setup(), place))
            }
            _ => self.scenarios().get(index).cloned(),
        }
    }

    /// All that it holds. Only a set has a title. `place` lays out boards that came as bare numbers.
    pub fn into_set(self, place: impl Fn(&Dag) -> Vec<Point>) -> Set {
        match &self.content {
            Content::Cases(cases) => {
                Set::untitled((0..cases.len()).filter_map(|at| self.scenario(at, &place)).collect())
            }
            _ => self.content.into_set(),
        }
    }
}
