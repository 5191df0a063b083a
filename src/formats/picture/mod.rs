//! Pictures for an editorial or a slide: the board, the pile grid, the carry path and a rule's table.
//!
//! Each is drawn once, as SVG, and PNG is that drawing rendered. TikZ and DOT are written from the
//! board itself, so that an author gets nodes and edges to edit rather than strokes.

mod board;
mod canvas;
mod carry;
mod figure;
mod grid;
mod heaps;
mod pdf;
mod prose;
mod raster;
mod scene;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod tex;
mod tikz;

use std::path::Path;
use std::time::Duration;

use canvas::Svg;
pub use figure::Figure;
pub use prose::{Paragraph, Role};
pub use raster::{Pixels, png_size};
use scene::Scene;
pub use sheet::{Item, Paper, Print, Sheet};

use super::dot;
pub use crate::base::palette::Theme;
use crate::base::words::{grouped, tr};
use crate::games::Game;
use crate::games::rule::RuleError;
use crate::piles::{CarryTable, Impossible};
use crate::scenario::{Goal, Scenario};
use crate::stones::{Move, grundy_values};

/// What a picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Subject {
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

impl Subject {
    pub fn usual_for(game: Game) -> Self {
        match game {
            Game::Stones => Self::Board,
            Game::Piles => Self::Grid,
            Game::Rule => Self::Table,
        }
    }
}

/// A kind of picture file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    pub fn can_show(self, subject: Subject) -> bool {
        match self {
            Self::Svg | Self::Png => true,
            Self::Tikz => matches!(subject, Subject::Board | Subject::Heaps),
            Self::Dot => subject == Subject::Board,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub subject: Subject,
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

impl Default for Options {
    fn default() -> Self {
        Self {
            subject: Subject::Board,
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

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("{}", tr!("the board has no nodes to draw"))]
    NoNodes,
    #[error("{}", tr!("there are no piles to draw"))]
    NoPiles,
    #[error("{}", tr!("{format} draws only the board; piles and tables are drawn as SVG or PNG", format = .0.name()))]
    BoardOnly(Output),
    #[error("{}", tr!("the carry path is drawn for up to {most} piles, and there are {piles}", most = CarryTable::MAX_PILES, piles = grouped(.0)))]
    TooManyPiles(usize),
    #[error("{}", tr!("there is no carry path: {reason}", reason = .0))]
    NoPath(#[from] Impossible),
    #[error(
        "{}",
        tr!(
            "TikZ is for boards of up to {nodes} nodes and {edges} edges; SVG, PNG and DOT take any size",
            nodes = grouped(tikz::MOST_NODES),
            edges = grouped(tikz::MOST_EDGES)
        )
    )]
    TooLargeForTikz,
    #[error("{}", tr!("its picture is too large to be read on one page"))]
    TooLargeForPage,
    #[error("{}", tr!("question {number}: {cause}", number = .0, cause = .1))]
    OfQuestion(usize, Box<Self>),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("{}", tr!("the picture could not be rendered: {cause}", cause = .0))]
    Render(String),
}

/// The bytes of a picture file. Apart from DOT, which holds the whole scenario, their number is
/// bounded whatever the size of the board.
pub fn export(
    scenario: &Scenario,
    output: Output,
    options: &Options,
) -> Result<Vec<u8>, PictureError> {
    check(scenario, output, options.subject)?;
    Ok(match output {
        Output::Svg => draw(scenario, options)?.text.into_bytes(),
        Output::Png => raster::png(&draw(scenario, options)?, options.scale)?,
        Output::Tikz => tikz::write(&tikz_scene(scenario, options)?, options).into_bytes(),
        Output::Dot => dot::write_dressed(scenario, &dress(scenario, options)).into_bytes(),
    })
}

/// The drawing as pixels that fit in `room`, with no more than `options.scale` of them to the unit,
/// and the size of the whole drawing in units.
pub fn preview(
    scenario: &Scenario,
    output: Output,
    options: &Options,
    room: [f32; 2],
) -> Result<(Pixels, [f32; 2]), PictureError> {
    check(scenario, output, options.subject)?;
    let svg = draw(scenario, options)?;
    let scale = options.scale.min(room[0] / svg.size[0]).min(room[1] / svg.size[1]);
    Ok((raster::pixels(&svg, scale)?, svg.size))
}

fn check(scenario: &Scenario, output: Output, subject: Subject) -> Result<(), PictureError> {
    let board = scenario.board();
    let large = board.node_count() > tikz::MOST_NODES || board.edge_count() > tikz::MOST_EDGES;
    match output {
        _ if !output.can_show(subject) => Err(PictureError::BoardOnly(output)),
        Output::Tikz if large && subject == Subject::Board => Err(PictureError::TooLargeForTikz),
        _ => Ok(()),
    }
}

fn tikz_scene(scenario: &Scenario, options: &Options) -> Result<Scene, PictureError> {
    check(scenario, Output::Tikz, options.subject)?;
    match options.subject {
        Subject::Heaps => heaps::scene(scenario, options),
        _ => Scene::new(scenario, options),
    }
}

fn draw(scenario: &Scenario, options: &Options) -> Result<Svg, PictureError> {
    match options.subject {
        Subject::Board => Ok(board::draw(&Scene::new(scenario, options)?, options)),
        Subject::Table => table::draw(scenario, options),
        Subject::Heaps => Ok(board::draw(&heaps::scene(scenario, options)?, options)),
        _ if scenario.piles().is_empty() => Err(PictureError::NoPiles),
        Subject::Grid => Ok(grid::draw(scenario, options)),
        Subject::Carry => carry::draw(scenario, options),
    }
}

fn dress(scenario: &Scenario, options: &Options) -> dot::Dress {
    let palette = options.theme.palette();
    let colours = dot::Colours {
        background: if options.background { palette.paper } else { "transparent" },
        text: palette.text,
        node: palette.node,
        rim: palette.node_rim,
        edge: palette.edge,
        stone: if options.theme == Theme::Dark { palette.stone } else { palette.stone_rim },
        chosen: palette.good,
    };
    let unseen = options.caption.first().and_then(|_| unseen_in_dot(scenario));
    let texts = options.caption.iter().map(|(_, text)| text).chain(&unseen);
    // Lines of 70 characters.
    let style = canvas::Type(canvas::Face::Mono, 10.0, palette.text);
    let caption = texts.flat_map(|text| prose::wrapped(text, style, 421.0)).map(str::to_owned);
    dot::Dress {
        colours: Some(colours),
        hide_values: !options.values,
        hide_title: !options.words,
        caption: caption.collect(),
        chosen: scene::edges_of(scenario.board(), &options.chosen),
    }
}

/// What a puzzle's solver is given, and Graphviz does not draw.
fn unseen_in_dot(scenario: &Scenario) -> Option<String> {
    let (board, goal) = (scenario.board(), &scenario.setup().puzzle.as_ref()?.goal);
    let locked = board.nodes().filter(|(_, node)| node.locked);
    let listed = |items: Vec<String>| Some(items.join("; ")).filter(|list| !list.is_empty());
    match (scenario.game(), goal) {
        (Game::Piles | Game::Rule, _) => {
            let sizes = listed(scenario.piles().iter().map(grouped).collect())?;
            Some(tr!("The sizes are {sizes}.", sizes))
        }
        (Game::Stones, Goal::FillGrundy) => {
            let values = grundy_values(board.dag());
            let given = locked.map(|(id, node)| format!("{} = {}", node.label, values[id.index()]));
            Some(tr!("Given: {values}.", values = listed(given.collect())?))
        }
        (Game::Stones, Goal::Flip { .. }) => {
            let edges = board.edges().filter(|(_, edge)| edge.locked);
            let edges =
                edges.map(|(_, it)| format!("{} → {}", board.label(it.from), board.label(it.to)));
            let all = locked.map(|(_, node)| node.label.clone()).chain(edges);
            Some(tr!("Locked: {parts}.", parts = listed(all.collect())?))
        }
        (Game::Stones, _) => None,
    }
}
