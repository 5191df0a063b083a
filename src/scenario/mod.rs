//! All that the user made, and the edits that change it.

mod edit;
mod framing;
mod layout;
pub mod problems;
mod puzzle;
mod set;
pub mod templates;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use edit::{Edit, EditError};
pub use framing::{Framing, Series};
pub use layout::Layout;
pub use puzzle::{Goal, Puzzle, TweakKind};
pub use set::Set;

use crate::base::change::{List, Revision};
use crate::games::piles::PilesSetup;
use crate::games::rule::{Rule, RuleSetup};
use crate::games::stones::layout::Point;
use crate::games::stones::{Board, StonesSetup};
use crate::games::{Case, Game, PositionKind};
use crate::stones::{Dag, Rules};

/// Everything in a scenario but the games' positions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub title: String,
    pub notes: String,
    /// The game on show. The others are kept too, so that switching loses nothing.
    pub game: Game,
    pub puzzle: Option<Puzzle>,
    pub stones: StonesSetup,
    pub piles: PilesSetup,
    pub rule: RuleSetup,
    /// The user's scripts that made way for another rule, the latest last.
    pub other_scripts: Vec<String>,
    pub framing: Framing,
}

impl Setup {
    /// The number that its layout gives the first node.
    pub fn first_node(&self) -> u32 {
        self.framing.layout_for(Game::Stones).first_node()
    }

    /// Whether a case of its rule is text for the script's own `input`, and not piles.
    pub fn reads_text(&self) -> bool {
        self.framing.heaps.is_none()
            && self.rule.text.contains("input")
            && Rule::parse(&self.rule.text).is_ok_and(|rule| rule.reads_text())
    }
}

/// All that the user made, and all that is saved: a setup, and each game's position. Only an
/// [`Edit`] changes it. Copies share a position until one of them edits it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    setup: Setup,
    board: Arc<Board>,
    /// A rule is played on these too.
    piles: Arc<List<u64>>,
    /// The case of a script that has its own `input`, as it was typed.
    input: Arc<str>,
}

impl Scenario {
    /// A scenario in which every game's position is empty.
    pub fn new(setup: Setup) -> Self {
        Self { setup, ..Self::default() }
    }

    pub fn with_board(self, board: Board) -> Self {
        Self { board: board.into(), ..self }
    }

    pub fn with_piles(self, piles: Vec<u64>) -> Self {
        Self { piles: Arc::new(piles.into()), ..self }
    }

    pub fn with_input(mut self, input: &str) -> Self {
        if *self.input != *input {
            self.replace_input(input.into());
        }
        self
    }

    fn replace_input(&mut self, input: Arc<str>) -> Arc<str> {
        Arc::make_mut(&mut self.piles).revision = Revision::fresh();
        std::mem::replace(&mut self.input, input)
    }

    /// A scenario of `case`, with nodes labelled by number and standing where `place` says.
    pub fn from_case(case: &Case, setup: Setup, place: impl FnOnce(&Dag) -> Vec<Point>) -> Self {
        let game = if setup.game.played_on() == case.game() { setup.game } else { case.game() };
        let (first, blank) = (setup.first_node(), Self::new(Setup { game, ..setup }));
        match case {
            Case::Stones(case) => {
                blank.with_board(Board::numbered_from(first, case, &place(case.dag())))
            }
            Case::Piles(piles) => blank.with_piles(piles.clone()),
            Case::Text(text) => blank.with_input(text),
        }
    }

    /// This scenario's `game`, as a judge would see it.
    pub fn case(&self, game: Game) -> Case {
        match game.position_kind() {
            PositionKind::Board => Case::Stones(self.board.case()),
            _ if game == Game::Rule && self.has_text_case() => self.text_case(),
            PositionKind::Piles => Case::Piles(self.piles().to_vec()),
        }
    }

    /// Whether its rule's case is its input. Until one is typed, a script's own `input` is given
    /// any piles, as their count and their heights: so a built-in game keeps them when it is edited.
    pub fn has_text_case(&self) -> bool {
        (!self.input.is_empty() || self.piles().is_empty()) && self.setup.reads_text()
    }

    pub fn text_case(&self) -> Case {
        Case::Text(format!("{}\n", self.input.trim()).into())
    }

    /// Whether the user has put anything into the position of `game`.
    pub fn holds(&self, game: Game) -> bool {
        match game.position_kind() {
            PositionKind::Board => self.board.node_count() > 0,
            _ if game == Game::Rule && self.has_text_case() => !self.input.trim().is_empty(),
            PositionKind::Piles => !self.piles().is_empty(),
        }
    }

    /// Whether each node's label is its number in the layout.
    pub fn is_numbered(&self) -> bool {
        self.board.is_numbered_from(self.setup.first_node())
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> Game {
        self.setup.game
    }

    pub fn rules(&self) -> Rules {
        self.setup.stones.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn piles(&self) -> &[u64] {
        self.piles.items()
    }

    pub fn input(&self) -> &str {
        &self.input
    }

    /// It changes with the piles, and with the [`Self::input`] that may stand in their place.
    pub fn piles_revision(&self) -> Revision {
        self.piles.revision
    }
}
