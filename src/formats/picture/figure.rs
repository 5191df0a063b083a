//! Pictures of a script's positions, for the shapes that speak for themselves.

use crate::games::rule::Part;
use crate::games::stones::layout::Point;

/// The most units that a figure has each way.
const MOST: usize = 30;

/// A drawing in units of one square, with y growing downwards.
#[derive(Debug, Default, PartialEq)]
pub struct Figure {
    pub width: f32,
    pub height: f32,
    /// The middle of each, and whether it is filled.
    pub squares: Vec<(Point, bool)>,
    /// The lower end of each, then the upper.
    pub edges: Vec<[Point; 2]>,
}

impl Figure {
    pub fn of(part: &Part) -> Option<Self> {
        let figure = match part {
            Part::Number(_) | Part::Huge(_) => None,
            Part::List(parts) => Self::rows(parts),
            Part::Text(text) if text.len() > MOST * MOST => None,
            Part::Text(text) if text.contains('/') => Some(Self::board(text)),
            Part::Text(text) => Self::tree(text),
        };
        figure.filter(|it| {
            [it.width, it.height].iter().all(|side| (1.0..=MOST as f32).contains(side))
        })
    }

    /// A list of numbers is rows of those lengths, from the bottom up.
    fn rows(parts: &[Part]) -> Option<Self> {
        let mut figure = Self { width: 1.0, height: parts.len() as f32, ..Self::default() };
        for (y, part) in parts.iter().rev().enumerate().take(MOST) {
            let length = part.heap().filter(|&length| length <= MOST as u64)?;
            figure.width = figure.width.max(length as f32);
            let square = |x| (Point::new(x as f32 + 0.5, y as f32 + 0.5), length > 0);
            figure.squares.extend((0..length.max(1)).map(square));
        }
        Some(figure)
    }

    /// A slash ends each row, and a full stop is a free square.
    fn board(text: &str) -> Self {
        let mut figure = Self::default();
        for (y, row) in text.split_terminator('/').enumerate() {
            for (x, letter) in row.chars().enumerate() {
                (figure.width, figure.height) = (figure.width.max(x as f32 + 1.0), y as f32 + 1.0);
                figure.squares.push((Point::new(x as f32 + 0.5, y as f32 + 0.5), letter != '.'));
            }
        }
        figure
    }

    /// Each pair of brackets is an edge, which bears what is between them.
    fn tree(text: &str) -> Option<Self> {
        // For each node on the way up from the ground, where the nodes that it bears stand.
        let mut borne: Vec<Vec<f32>> = vec![Vec::new()];
        let mut figure = Self::default();
        for letter in text.chars().chain([')']) {
            if letter == '(' && !borne.is_empty() {
                borne.push(Vec::new());
                continue;
            }
            let (above, height) = (borne.pop().filter(|_| letter == ')')?, borne.len() as f32);
            figure.width += f32::from(above.is_empty());
            figure.height = figure.height.max(height);
            let ends = above.first().zip(above.last());
            let x = ends.map_or(figure.width - 0.5, |(first, last)| (first + last) / 2.0);
            figure.edges.extend(
                above.iter().map(|&up| [Point::new(x, -height), Point::new(up, -height - 1.0)]),
            );
            borne.last_mut().into_iter().for_each(|below| below.push(x));
        }
        figure.edges.iter_mut().flatten().for_each(|end| end.y += figure.height);
        borne.is_empty().then_some(figure)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_shapes_are_drawn() {
        let text = |text: &str| Figure::of(&Part::Text(text.into()));
        let fork = text("(()())").unwrap();
        assert_eq!((fork.width, fork.height, fork.edges.len()), (2.0, 2.0, 3));
        assert!(fork.edges.contains(&[Point::new(1.0, 2.0), Point::new(1.0, 1.0)]));
        assert_eq!(text("..#/..#/").map(|it| [it.width, it.height]), Some([3.0, 2.0]));
        for broken in ["", "(", ")(", "())", "(a)", "/"] {
            assert_eq!(text(broken), None, "{broken}");
        }
        assert_eq!(Figure::of(&Part::List(vec![3.into(), (-1).into()])), None);
    }
}
