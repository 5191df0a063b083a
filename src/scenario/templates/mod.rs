//! The classic games, and random ones, as boards.

mod period;
mod random;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub use period::Period;

pub use self::random::RandomParameters;
use crate::base::limits::{Limit, OverLimit};
use crate::base::words::{grouped, shortened, tr, trn};
use crate::games::stones::layout::Point;
use crate::games::stones::{Board, BoardError, Edge, Node, StonesSetup};
use crate::scenario::{Scenario, Setup};
use crate::stones::{MoveLimit, NodeId, Rules};

/// The distance between neighbours in a row or a grid.
const SPACING: f32 = 72.0;
/// A longer row would leave the range of positions, so it goes on below.
const LONGEST_ROW: u64 = 100_000;

/// A kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Nim,
    Subtraction,
    Squares,
    Divisors,
    Wythoff,
    Knight,
    Random,
}

/// How a family's nodes lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Row,
    Grid,
    Layers,
}

impl Family {
    pub const ALL: [Self; 7] = [
        Self::Nim,
        Self::Subtraction,
        Self::Squares,
        Self::Divisors,
        Self::Wythoff,
        Self::Knight,
        Self::Random,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Nim => tr!("Nim"),
            Self::Subtraction => tr!("Subtraction"),
            Self::Squares => tr!("Subtract a square"),
            Self::Divisors => tr!("Divisors"),
            Self::Wythoff => tr!("Wythoff's game"),
            Self::Knight => tr!("The knight"),
            Self::Random => tr!("Random board"),
        }
    }

    /// What a step is, and what to look for.
    pub fn story(self) -> &'static str {
        match self {
            Self::Nim => tr!("A step takes any number from a heap. Each heap's value is its size."),
            Self::Subtraction => {
                tr!("A step takes one of the listed numbers from a heap. The values end up \
                     repeating.")
            }
            Self::Squares => {
                tr!("A step takes 1, 4, 9 or another square from a heap. The zeros thin out as \
                     heaps grow.")
            }
            Self::Divisors => {
                tr!("A step goes from a number to a proper divisor. Each value counts the \
                     number's prime factors.")
            }
            Self::Wythoff => {
                tr!("A step lowers x, or y, or both by the same amount, as a queen moves. The \
                     zeros lie on two rays, whose slopes are the golden ratio and its inverse.")
            }
            Self::Knight => {
                tr!("A step is a knight's move that lowers x + y. Away from the far edges, the \
                     zeros lie in two-by-two blocks.")
            }
            Self::Random => {
                tr!("Edges and stones are placed by chance. Equal seeds give equal boards.")
            }
        }
    }

    pub fn shape(self) -> Shape {
        match self {
            Self::Nim | Self::Subtraction | Self::Squares | Self::Divisors => Shape::Row,
            Self::Wythoff | Self::Knight => Shape::Grid,
            Self::Random => Shape::Layers,
        }
    }

    /// The size at which the family is easy to take in and already shows its pattern.
    pub fn usual_size(self) -> u64 {
        match self {
            Self::Nim => 7,
            Self::Subtraction | Self::Squares | Self::Divisors => 15,
            Self::Wythoff | Self::Knight => 13,
            Self::Random => 10,
        }
    }

    /// The number of the first heap.
    pub fn least_size(self) -> u64 {
        u64::from(matches!(self, Self::Divisors | Self::Random))
    }
}

/// A family and its parameters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    pub family: Family,
    pub size: u64,
    /// What a step of a subtraction game may take.
    pub set: BTreeSet<u64>,
    pub chance: RandomParameters,
}

/// Why a template gives no board.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TemplateError {
    #[error("{}", tr!("the size must be at least 1"))]
    TooSmall,
    #[error("{}", tr!("the set needs at least one number, and a step must take at least 1"))]
    BadSet,
    #[error("{}", trn!(.room, "there is room for only {count} edge between {nodes} nodes", "there is room for only {count} edges between {nodes} nodes", nodes = grouped(.nodes)))]
    Crowded { nodes: u64, room: u64 },
    #[error(transparent)]
    OverLimit(#[from] OverLimit),
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl Template {
    pub fn new(family: Family) -> Self {
        let chance = RandomParameters { edges: None, stones: 4, seed: 1 };
        Self { family, size: family.usual_size(), set: [1, 3, 4].into(), chance }
    }

    /// The board, with one stone on its last node unless it is random. A size past the limits is
    /// refused before anything is built.
    pub fn build(&self) -> Result<Scenario, TemplateError> {
        let (nodes, edges) = self.measure()?;
        let (board, rules) = if self.family == Family::Random {
            (random::board(nodes, edges, self.chance)?, Rules::default())
        } else {
            (self.classic(nodes, edges)?, Rules { limit: MoveLimit::ONE, misere: false })
        };
        let mut notes = self.family.story().to_owned();
        if let Some(period) = self.period() {
            notes = format!("{notes}\n\n{period}");
        }
        let setup = Setup {
            title: self.title(),
            notes,
            stones: StonesSetup { rules, colour_by_value: true },
            ..Setup::default()
        };
        Ok(Scenario::new(setup).with_board(board))
    }

    /// The period of a subtraction game, if it can be proved.
    pub fn period(&self) -> Option<Period> {
        (self.family == Family::Subtraction).then(|| Period::of(&self.set))?
    }

    fn title(&self) -> String {
        let (name, size) = (self.family.name(), self.size);
        match self.family {
            Family::Subtraction => {
                let set: Vec<String> = self.set.iter().map(u64::to_string).collect();
                tr!(
                    "Subtraction {set}, up to {size}",
                    set = format!("{{{}}}", shortened(&set.join(", "), 60)),
                    size
                )
            }
            Family::Random => tr!("{name}, seed {seed}", name, seed = self.chance.seed),
            _ => tr!("{name}, up to {size}", name, size),
        }
    }

    /// How many nodes and edges there will be.
    pub fn measure(&self) -> Result<(usize, usize), TemplateError> {
        let (n, least) = (self.size, self.family.least_size());
        let side = u128::from(n.checked_sub(least).ok_or(TemplateError::TooSmall)?) + 1;
        let is_grid = self.family.shape() == Shape::Grid;
        let nodes = Limit::Nodes.check(if is_grid { side.saturating_mul(side) } else { side })?;
        let edges: u64 = match self.family {
            Family::Subtraction if self.set.first().is_none_or(|&least| least == 0) => {
                return Err(TemplateError::BadSet);
            }
            Family::Nim => n * (n + 1) / 2,
            Family::Subtraction => self.set.range(..=n).map(|step| n + 1 - step).sum(),
            Family::Squares => (1..=n.isqrt()).map(|root| n + 1 - root * root).sum(),
            Family::Divisors => (1..=n).map(|divisor| n / divisor - 1).sum(),
            Family::Wythoff => n * (n + 1) * (n + 1) + n * (n + 1) * (2 * n + 1) / 6,
            Family::Knight => 4 * n * n.saturating_sub(1),
            Family::Random => {
                Limit::Stones.check(self.chance.stones)?;
                let room = n * (n - 1) / 2;
                match self.chance.edges {
                    Some(edges) if edges > room => {
                        return Err(TemplateError::Crowded { nodes: n, room });
                    }
                    edges => edges.unwrap_or(room.min(2 * n)),
                }
            }
        };
        Ok((nodes, Limit::Edges.check(edges)?))
    }

    fn classic(&self, node_count: usize, edge_count: usize) -> Result<Board, BoardError> {
        let (n, least) = (self.size, self.family.least_size());
        let mut edges = Vec::with_capacity(edge_count);
        let mut link = |from: u64, to: u64| {
            edges.push(Edge::new(NodeId((from - least) as u32), NodeId((to - least) as u32)));
        };
        let at = |x: u64, y: u64| Point::new(x as f32 * SPACING, y as f32 * SPACING);
        let mut nodes = Vec::with_capacity(node_count);
        if self.family.shape() == Shape::Grid {
            for (x, y) in (0..=n).flat_map(|x| (0..=n).map(move |y| (x, y))) {
                nodes.push(Node::new(format!("{x},{y}"), at(x, n - y)));
                for (to_x, to_y) in self.grid_steps(x, y) {
                    link(x * (n + 1) + y, to_x * (n + 1) + to_y);
                }
            }
        } else {
            for (i, heap) in (0..).zip(least..=n) {
                nodes.push(Node::new(heap.to_string(), at(i % LONGEST_ROW, i / LONGEST_ROW * 4)));
                self.steps_into(heap).for_each(|from| link(from, heap));
            }
            edges.sort_by_key(|edge| edge.from);
        }
        Board::new(nodes, &edges, vec![NodeId::new(node_count - 1)])
    }

    /// The heaps with a step to `heap`. Multiples are far cheaper to list than divisors.
    fn steps_into(&self, heap: u64) -> impl Iterator<Item = u64> {
        let sources: Box<dyn Iterator<Item = u64>> = match self.family {
            Family::Subtraction => Box::new(self.set.iter().map(move |s| heap.saturating_add(*s))),
            Family::Squares => Box::new((1..).map(move |root| heap + root * root)),
            Family::Divisors => Box::new((2..).map(move |factor| heap * factor)),
            _ => Box::new(heap + 1..),
        };
        sources.take_while(|&from| from <= self.size)
    }

    fn grid_steps(&self, x: u64, y: u64) -> Vec<(u64, u64)> {
        if self.family == Family::Wythoff {
            let diagonal = (1..=x.min(y)).map(|both| (x - both, y - both));
            let straight = (0..x).map(|less| (less, y)).chain((0..y).map(|less| (x, less)));
            return straight.chain(diagonal).collect();
        }
        let shifted = |at: u64, by| at.checked_add_signed(by).filter(|&to| to <= self.size);
        let leaps = [(-2, 1), (-2, -1), (-1, -2), (1, -2)];
        leaps.iter().filter_map(|&(dx, dy)| shifted(x, dx).zip(shifted(y, dy))).collect()
    }
}
