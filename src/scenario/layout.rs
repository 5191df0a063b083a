//! The ways in which judges lay their input out.

use std::fmt;

use crate::base::words::tr;
use crate::games::{Game, PositionKind};
use crate::stones::{MoveLimit, Rules};

/// A layout of judge text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Layout {
    Hdu5865,
    Hdu4317,
    Counted,
    Poj2425,
    Uva11927,
    Queries,
    Edges,
}

impl Layout {
    pub const ALL: [Self; 7] = [
        Self::Hdu5865,
        Self::Hdu4317,
        Self::Counted,
        Self::Poj2425,
        Self::Uva11927,
        Self::Queries,
        Self::Edges,
    ];

    pub fn default_for(game: Game) -> Self {
        match game.position_kind() {
            PositionKind::Board => Self::Hdu5865,
            PositionKind::Piles => Self::Hdu4317,
        }
    }

    /// What `--format` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hdu5865 => "hdu5865",
            Self::Hdu4317 => "hdu4317",
            Self::Counted => "counted",
            Self::Poj2425 => "poj2425",
            Self::Uva11927 => "uva11927",
            Self::Queries => "queries",
            Self::Edges => "edges",
        }
    }

    /// Its shape, in a few words.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Hdu5865 => tr!("n m k, then m edges from 1, then k stones"),
            Self::Hdu4317 => tr!("N, then N piles"),
            Self::Counted => tr!("the number of cases, then the cases"),
            Self::Poj2425 => tr!("successor lists from 0, then queries until 0; one stone a turn"),
            Self::Uva11927 => tr!("n m, edges from 0, each node's stones; one stone a turn"),
            Self::Queries => tr!("n m, edges from 1, counted queries; one stone a turn"),
            Self::Edges => tr!("one edge a line, with any labels"),
        }
    }

    /// The game that it holds, unless it can hold either.
    pub fn game(self) -> Option<Game> {
        match self {
            Self::Counted => None,
            Self::Hdu4317 => Some(Game::Piles),
            _ => Some(Game::Stones),
        }
    }

    /// The rules of the judge that it comes from.
    pub fn rules(self) -> Rules {
        match self {
            Self::Poj2425 | Self::Uva11927 | Self::Queries => {
                Rules { limit: MoveLimit::ONE, misere: false }
            }
            _ => Rules::default(),
        }
    }

    /// Whether it can hold the cases of `game`.
    pub fn holds(self, game: Game) -> bool {
        self.game().is_none_or(|own| own == game.played_on())
    }

    /// The number of its first node.
    pub fn first_node(self) -> u32 {
        u32::from(!matches!(self, Self::Poj2425 | Self::Uva11927 | Self::Queries))
    }

    /// What its judge prints when the mover wins and when the mover loses, if not a number.
    pub fn answer_words(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Poj2425 => Some(["WIN", "LOSE"]),
            Self::Uva11927 => Some(["First", "Second"]),
            Self::Queries => Some(["Bumi", "Iroh"]),
            _ => None,
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
