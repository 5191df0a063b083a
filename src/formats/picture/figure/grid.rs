//! A figure, and how one move changes it.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::piece::{Piece, PieceKind};
use crate::games::stones::layout::Point;

/// The most units that a figure has each way.
pub const MOST_SIDE: usize = 64;

/// Two figures are compared with their bottom left corners together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub width: f32,
    pub height: f32,
    pub pieces: Vec<Piece>,
}

type ByPlace<'a> = IndexMap<[u32; 2], &'a Piece, FxBuildHasher>;

fn place(at: Point) -> [u32; 2] {
    [at.x.to_bits(), at.y.to_bits()]
}

/// Of several in one place, the last is kept.
fn by_place<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> ByPlace<'a> {
    pieces.into_iter().map(|piece| (place(piece.at), piece)).collect()
}

impl Figure {
    /// Of rows of cells from the top down, unless they are empty or too many.
    pub fn of_rows<'a, Row: IntoIterator<Item = &'a str>>(
        rows: impl IntoIterator<Item = Row>,
    ) -> Option<Self> {
        let rows: Vec<Row> = rows.into_iter().collect();
        let mut figure = Self { height: rows.len() as f32, ..Self::default() };
        for (row, cells) in rows.into_iter().rev().enumerate() {
            for (column, cell) in cells.into_iter().enumerate() {
                figure.width = figure.width.max(column as f32 + 1.0);
                let piece = PieceKind::of_cell(cell).map(|kind| Piece::in_cell(column, row, kind));
                figure.pieces.extend(piece);
            }
        }
        figure.if_fair()
    }

    pub(super) fn if_fair(self) -> Option<Self> {
        let is_fair = |side: f32| (1.0..=MOST_SIDE as f32).contains(&side);
        (is_fair(self.width) && is_fair(self.height)).then_some(self)
    }

    /// What a move puts in each place that it changes. The figures of the parts that it leaves
    /// are laid over one another.
    pub fn changes(&self, parts: &[Self]) -> Vec<Piece> {
        let all = || parts.iter().flat_map(|part| &part.pieces);
        let filled = all().filter(|piece| piece.kind.content().is_some());
        let (old, new) = (by_place(&self.pieces), by_place(all().chain(filled)));
        let differing = |seen: fn(&PieceKind) -> Option<PieceKind>| -> Vec<Piece> {
            let look = |piece: Option<&&Piece>| piece.and_then(|piece| seen(&piece.kind));
            let gone =
                old.iter().filter(|(key, it)| !new.contains_key(*key) && seen(&it.kind).is_some());
            let gone = gone.map(|(_, it)| Piece { at: it.at, kind: it.kind.vacated() });
            let put = new.iter().filter(|(key, it)| seen(&it.kind) != look(old.get(*key)));
            gone.chain(put.map(|(_, &it)| it.clone())).collect()
        };
        let mut changes = differing(PieceKind::content);
        if changes.is_empty() {
            // The game is played with the empty places themselves.
            changes = differing(|kind| (*kind == PieceKind::Square).then_some(PieceKind::Square));
        }
        let is_laid = |it: &&Piece| {
            let was = old.get(&place(it.at));
            it.kind == PieceKind::BLOCK && was.is_some_and(|was| was.kind == PieceKind::Square)
        };
        let laid: Vec<Point> = changes.iter().filter(is_laid).map(|it| it.at).collect();
        for Piece { at, kind } in changes.iter_mut().filter(|it| laid.contains(&it.at)) {
            *kind = PieceKind::Block {
                joins_right: laid.contains(&Point::new(at.x + 1.0, at.y)),
                joins_up: laid.contains(&Point::new(at.x, at.y - 1.0)),
            };
        }
        changes
    }

    pub fn with(&self, changes: &[Piece]) -> Self {
        let pieces = by_place(self.pieces.iter().chain(changes)).into_values().cloned().collect();
        Self { pieces, ..*self }
    }

    /// `next`, one move after this: it keeps the size and the joins, and shows what has gone.
    pub fn followed_by(&self, next: &Self) -> Self {
        let changed = self.with(&self.changes(std::slice::from_ref(next)));
        let now = by_place(&next.pieces);
        let kept = changed.pieces.into_iter().map(|it| match (now.get(&place(it.at)), &it.kind) {
            (Some(_), PieceKind::Block { .. }) | (None, PieceKind::Tails) => it,
            (Some(&piece), _) => piece.clone(),
            (None, _) => Piece { kind: PieceKind::Gap, ..it },
        });
        let kept: Vec<_> = kept.collect();
        let pieces = by_place(next.pieces.iter().chain(&kept)).into_values().cloned().collect();
        Self { width: self.width.max(next.width), height: self.height.max(next.height), pieces }
    }

    /// The place of the piece at `point`.
    pub fn nearest(&self, point: Point) -> Option<Point> {
        let distance = |at: &Point| (at.x - point.x).hypot(at.y - point.y);
        let near = self.pieces.iter().map(|piece| piece.at).filter(|at| distance(at) < 0.72);
        near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
