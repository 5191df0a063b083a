//! Why there is no picture.

use super::options::Output;
use crate::base::words::{grouped, tr};
use crate::games::rule::RuleError;
use crate::piles::{CarryTable, Impossible};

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
            nodes = grouped(.nodes),
            edges = grouped(.edges)
        )
    )]
    TooLargeForTikz { nodes: usize, edges: usize },
    #[error("{}", tr!("its picture is too large to be read on one page"))]
    TooLargeForPage,
    #[error("{}", tr!("question {number}: {cause}", number = .0, cause = .1))]
    OfQuestion(usize, Box<Self>),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("{}", tr!("the picture could not be rendered: {cause}", cause = .0))]
    Render(String),
}
