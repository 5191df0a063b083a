//! A string of brackets as a tree: each pair is an edge, which bears what is between them.

use super::grid::Figure;
use super::piece::{Piece, PieceKind};
use crate::games::stones::layout::Point;

/// Its pieces are its edges, in the order of their opening brackets.
pub fn tree(text: &str) -> Option<Figure> {
    // For each node on the way up from the ground: its edge, and those that it bears.
    let mut path: Vec<(usize, Vec<usize>)> = vec![(usize::MAX, Vec::new())];
    let (mut figure, mut tops) = (Figure::default(), Vec::<f32>::new());
    for letter in text.chars().chain([')']) {
        if letter == '(' {
            path.last_mut()?.1.push(tops.len());
            path.push((tops.len(), Vec::new()));
            tops.push(0.0);
            figure.pieces.push(Piece { at: Point::default(), kind: PieceKind::Gap });
            continue;
        }
        let ((edge, borne), height) = (path.pop().filter(|_| letter == ')')?, path.len() as f32);
        figure.width += f32::from(borne.is_empty());
        figure.height = figure.height.max(height);
        let ends = borne.first().zip(borne.last());
        let x = ends.map_or(figure.width - 0.5, |(&first, &last)| (tops[first] + tops[last]) / 2.0);
        for above in borne {
            let half = Point::new((tops[above] - x) / 2.0, -0.5);
            let at = Point::new(x + half.x, -height - 0.5);
            figure.pieces[above] = Piece { at, kind: PieceKind::Edge(half) };
        }
        if let Some(top) = tops.get_mut(edge) {
            *top = x;
        }
    }
    figure.if_fair().filter(|_| path.is_empty())
}

/// For each edge of `figure`, the tree `text`: what a cut there leaves, and what it changes.
pub fn cuts(figure: &Figure, text: &str) -> Vec<(String, Vec<Piece>)> {
    let edges = figure.pieces.iter().filter(|piece| matches!(piece.kind, PieceKind::Edge(_)));
    let gaps: Vec<_> = edges.map(|edge| Piece { at: edge.at, kind: PieceKind::Gap }).collect();
    let cut = |(edge, (start, _)): (usize, (usize, &str))| {
        let mut depth = 0;
        let length = 1 + text[start..].bytes().position(|bracket| {
            depth += if bracket == b'(' { 1 } else { -1 };
            depth == 0
        })?;
        let left = [&text[..start], text.get(start + length..)?].concat();
        Some((left, gaps.get(edge..edge + length / 2)?.to_vec()))
    };
    text.match_indices('(').enumerate().map_while(cut).collect()
}
