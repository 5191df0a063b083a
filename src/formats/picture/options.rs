//! What to draw, how, and in which kind of file.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::prose::Paragraph;
use crate::base::palette::Theme;
use crate::games::Game;
use crate::stones::Move;

/// What a picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureSubject {
    /// The nodes and edges, with Grundy values and stones
    #[default]
    Board,
    /// The piles in binary, before and after the stones are added
    Grid,
    /// The carry DP's best path, as column addition
    Carry,
    /// A rule's table, with its pattern
    Table,
    /// The piles or heaps as stones, with nothing worked out
    Heaps,
}

impl PictureSubject {
    pub fn usual_for(game: Game) -> Self {
        match game {
            Game::Stones => Self::Board,
            Game::Piles => Self::Grid,
            Game::Rule => Self::Table,
        }
    }
}

/// A kind of picture file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Output {
    #[default]
    Svg,
    Png,
    Tikz,
    Dot,
}

impl Output {
    pub const ALL: [Self; 4] = [Self::Svg, Self::Png, Self::Tikz, Self::Dot];

    /// The kind that `path`'s extension names, in capitals or not.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_ascii_lowercase();
        let usual = Self::ALL.into_iter().find(|output| extension == output.extension());
        usual.or((extension == "gv").then_some(Self::Dot))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Tikz => "tex",
            Self::Dot => "dot",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Svg => "SVG",
            Self::Png => "PNG",
            Self::Tikz => "TikZ",
            Self::Dot => "DOT",
        }
    }

    pub fn can_show(self, subject: PictureSubject) -> bool {
        match self {
            Self::Svg | Self::Png => true,
            Self::Tikz => matches!(subject, PictureSubject::Board | PictureSubject::Heaps),
            Self::Dot => subject == PictureSubject::Board,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PictureOptions {
    pub subject: PictureSubject,
    pub theme: Theme,
    /// A move to pick out on the board. One with no steps picks out nothing.
    pub chosen: Move,
    /// The move is the formula's choice, and the caption must not pass it off as more.
    pub by_formula: bool,
    /// The Grundy values. Without them, a board can be set as an exercise.
    pub values: bool,
    /// The title above and the caption below.
    pub words: bool,
    /// A puzzle's words, in the stead of the answer that the caption would give.
    pub caption: Vec<Paragraph>,
    pub background: bool,
    /// A PNG's pixels to the board unit. A very large picture gets fewer.
    pub scale: f32,
    /// For working out a rule's table. What is not had by then is left out.
    pub time: Duration,
}

impl Default for PictureOptions {
    fn default() -> Self {
        Self {
            subject: PictureSubject::Board,
            theme: Theme::Light,
            chosen: Move::default(),
            by_formula: false,
            values: true,
            words: true,
            caption: Vec::new(),
            background: true,
            scale: 2.0,
            time: Duration::from_secs(3),
        }
    }
}
