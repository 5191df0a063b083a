//! A place on the board.

use serde::{Deserialize, Serialize};

/// A place on the board, in board units; y grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The furthest that a node may stand from the origin: `f32` still holds every whole unit here.
    pub const RANGE: f32 = 16_000_000.0;

    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn is_in_range(self) -> bool {
        self.x.abs() <= Self::RANGE && self.y.abs() <= Self::RANGE
    }
}

/// The top left and bottom right of the least box round `points`, if there are any.
pub fn corners(points: impl IntoIterator<Item = Point>) -> Option<[Point; 2]> {
    let join = |[low, high]: [Point; 2], [at, _]: [Point; 2]| {
        [
            Point::new(low.x.min(at.x), low.y.min(at.y)),
            Point::new(high.x.max(at.x), high.y.max(at.y)),
        ]
    };
    points.into_iter().map(|at| [at; 2]).reduce(join)
}
