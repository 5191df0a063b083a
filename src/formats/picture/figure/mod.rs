//! A rule's position as pieces on a table, for the window and for paper alike.

mod grid;
mod piece;
mod shape;
mod tree;

pub use grid::{Figure, MOST_SIDE};
pub use piece::{Piece, PieceKind};
pub use shape::{Hue, Shape};
pub use tree::cuts;

use self::tree::tree;
use crate::games::rule::heap::HeapRule;
use crate::games::rule::{Part, RuleError, RuleSolver};

/// What the script's `picture` makes of `part`, or else the shape that `part` suggests.
pub fn figure_of(solver: &mut RuleSolver, part: &Part) -> Result<Option<Figure>, RuleError> {
    Ok(match solver.picture(part)? {
        Some(grid) => Figure::of_rows(grid.rows.iter().map(|row| row.iter().map(String::as_str))),
        None => suggested(part),
    })
}

/// What the heaps of `rule` are made of.
pub fn heap_piece(rule: &HeapRule) -> PieceKind {
    if "0.77".parse().is_ok_and(|kayles: HeapRule| kayles == *rule) {
        PieceKind::Pin
    } else {
        PieceKind::Stone
    }
}

fn suggested(part: &Part) -> Option<Figure> {
    let length =
        |part: &Part| part.heap().filter(|&it| it <= MOST_SIDE as u64).map(|it| it as usize);
    match part {
        Part::Number(_) | Part::Huge(_) => Figure::of_rows([vec!["o"; length(part)?]]),
        // A list of numbers is rows of those lengths, from the bottom up.
        Part::List(parts) if parts.len() <= MOST_SIDE => {
            let row = |length| if length == 0 { vec!["."] } else { vec!["#"; length] };
            let rows: Option<Vec<_>> = parts.iter().rev().map(|it| length(it).map(row)).collect();
            Figure::of_rows(rows?)
        }
        Part::List(_) => None,
        Part::Text(text) if text.len() > MOST_SIDE * MOST_SIDE => None,
        Part::Text(text) if text.starts_with('(') => tree(text),
        // A slash ends each row.
        Part::Text(text) => {
            Figure::of_rows(text.split_terminator('/').map(|row| row.matches(|_: char| true)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_shapes_of_a_fair_size_are_drawn() {
        let size = |part: Part| suggested(&part).map(|it| (it.width, it.height, it.pieces.len()));
        let text = |text: &str| size(Part::Text(text.into()));
        assert_eq!(text("(()())"), Some((2.0, 2.0, 3)));
        assert_eq!(text("..#/..#/"), Some((3.0, 2.0, 6)));
        assert_eq!(text("0110"), Some((4.0, 1.0, 4)));
        for broken in ["", "(", "())", "(a)", "/"] {
            assert_eq!(text(broken), None, "{broken}");
        }
        assert_eq!(size(Part::List(vec![3.into(), (-1).into()])), None);
        assert_eq!(size(1000.into()), None);
    }
}
