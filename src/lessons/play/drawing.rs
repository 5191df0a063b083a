//! A rule's position as figures, with the pieces that each move changes.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::rule::{RuleGame, RuleMove};
use crate::formats::picture::figure::{
    Figure, MOST_SIDE, Piece, PieceKind, cuts, figure_of, heap_piece,
};
use crate::games::rule::heap::HeapRule;
use crate::games::rule::{Part, RuleError, RuleSolver, Sum};
use crate::games::stones::layout::Point;

const MOST_FIGURES: usize = 40;
/// Of one part. With more, some pieces would pick a move that is not their smallest.
const MOST_MOVES: usize = 2000;

#[derive(Default, Serialize, Deserialize)]
pub struct Drawing {
    pub sum: Sum,
    /// In the order of their parts. The last parts of a long sum have none.
    pub figures: Vec<DrawnParts>,
    /// A mistake in the script's `picture`, which does not stop the game.
    pub fault: Option<RuleError>,
}

/// One part, or all that is left of a row of stones.
#[derive(Serialize, Deserialize)]
pub struct DrawnParts {
    pub parts: Range<usize>,
    pub figure: Option<Figure>,
    pub moves: Vec<DrawnMove>,
}

#[derive(Serialize, Deserialize)]
pub struct DrawnMove {
    pub turn: RuleMove,
    pub changes: Vec<Piece>,
}

impl DrawnParts {
    /// Of the moves that change all of `places`, those that change the fewest pieces.
    pub fn smallest(&self, places: &[Point]) -> Vec<&DrawnMove> {
        let changes = |it: &DrawnMove, at: Point| it.changes.iter().any(|piece| piece.at == at);
        let mut moves: Vec<_> =
            self.moves.iter().filter(|it| places.iter().all(|&at| changes(it, at))).collect();
        let least = moves.iter().map(|it| it.changes.len()).min();
        moves.retain(|it| Some(it.changes.len()) == least);
        moves
    }

    /// `turn`, or else a move that gives the same.
    pub fn find(&self, turn: &RuleMove) -> Option<&DrawnMove> {
        let same = self.moves.iter().find(|it| it.turn == *turn);
        same.or_else(|| self.moves.iter().find(|it| it.turn.is_like(turn)))
    }
}

/// A stretch of a row of stones.
#[derive(Clone, Copy)]
struct Run {
    length: u64,
    /// Otherwise it is a gap.
    is_heap: bool,
}

impl RuleGame {
    pub fn drawing(&self, solver: &mut RuleSolver, sum: &Sum) -> Drawing {
        let mut drawing = Drawing { sum: sum.clone(), ..Drawing::default() };
        if let Some(rule) = self.heap_rule() {
            let mut first = 0;
            for row in self.rows().into_iter().take(MOST_FIGURES) {
                let row = self.row(rule, &row, first);
                first = row.parts.end;
                drawing.figures.push(row);
            }
            return drawing;
        }
        let start = self.start();
        // For each part, the one that it came from and the moves that made it.
        let mut descents: Vec<(&Part, Vec<(&RuleMove, &Part)>)> =
            start.iter().map(|part| (part, Vec::new())).collect();
        for turn in self.line() {
            let (first, steps) = descents[turn.play.part].clone();
            let heirs =
                turn.play.becomes.iter().map(|it| (first, [&steps[..], &[(turn, it)]].concat()));
            descents.splice(turn.play.part..=turn.play.part, heirs);
        }
        for (part, (first, steps)) in descents.iter().enumerate().take(MOST_FIGURES) {
            let mut drawn = DrawnParts { parts: part..part + 1, figure: None, moves: Vec::new() };
            let result = traced(solver, first, steps).and_then(|figure| {
                let Some(figure) = figure else { return Ok(()) };
                let figure = drawn.figure.insert(figure);
                drawn.moves = self.drawn_moves(solver, sum, part, figure)?;
                Ok(())
            });
            drawing.fault = drawing.fault.take().or(result.err().filter(|it| !it.is_unknown()));
            drawing.figures.push(drawn);
        }
        drawing
    }

    fn drawn_moves(
        &self,
        solver: &mut RuleSolver,
        sum: &Sum,
        part: usize,
        figure: &Figure,
    ) -> Result<Vec<DrawnMove>, RuleError> {
        let turns: Vec<_> = self.moves_in(solver, sum, part)?.take(MOST_MOVES + 1).collect();
        let mut moves = Vec::new();
        if turns.len() > MOST_MOVES {
            return Ok(moves);
        }
        let cuts = cuts_of(figure, &sum[part]);
        for turn in turns {
            if !cuts.is_empty() {
                let fitting =
                    (0..).zip(&cuts).filter(|(_, cut)| turn.play.becomes[..] == [cut.0.clone()]);
                moves.extend(fitting.map(|(place, cut)| DrawnMove {
                    turn: RuleMove { place, ..turn.clone() },
                    changes: cut.1.clone(),
                }));
            } else if solver.has_picture() || turn.play.becomes.len() < 2 {
                let mut left = Vec::new();
                for part in turn.play.becomes.iter() {
                    left.extend(figure_of(solver, part)?);
                }
                moves.push(DrawnMove { changes: figure.changes(&left), turn });
            }
        }
        Ok(moves)
    }

    /// What has become of each heap. A move leaves its gap, and the stones stay where they are.
    fn rows(&self) -> Vec<Vec<Run>> {
        let heap = |part: &Part| Run { length: part.heap().unwrap_or(0), is_heap: true };
        let gap = |length| Run { length, is_heap: false };
        let mut rows: Vec<_> = self.start().iter().map(|part| vec![heap(part)]).collect();
        for RuleMove { was, play, place, .. } in self.line() {
            let heaps = rows.iter().enumerate().flat_map(|(row, runs)| {
                runs.iter().enumerate().filter(|(_, run)| run.is_heap).map(move |(at, _)| (row, at))
            });
            let Some((row, at)) = { heaps }.nth(play.part) else { continue };
            let left: Vec<_> = play.becomes.iter().map(heap).collect();
            let taken = heap(was).length - left.iter().map(|run| run.length).sum::<u64>();
            let runs = match left[..] {
                [first, second] => vec![first, gap(taken.max(1)), second],
                _ => [&[gap(*place)], &left[..], &[gap(taken - place)]].concat(),
            };
            rows[row].splice(at..=at, runs);
        }
        let apart = |row: Vec<Run>| match length(&row) <= MOST_SIDE as u64 {
            true => vec![row],
            false => row.into_iter().filter(|run| run.is_heap).map(|run| vec![run]).collect(),
        };
        rows.into_iter().flat_map(apart).collect()
    }

    /// The row whose first heap is the part `first`.
    fn row(&self, rule: &HeapRule, runs: &[Run], first: usize) -> DrawnParts {
        let parts = first..first + runs.iter().filter(|run| run.is_heap).count();
        if !(1..=MOST_SIDE as u64).contains(&length(runs)) {
            return DrawnParts { parts, figure: None, moves: Vec::new() };
        }
        let (mut pieces, mut moves, mut part) = (Vec::new(), Vec::new(), first);
        for &Run { length, is_heap } in runs {
            let offset = pieces.len();
            let put = |stone: u64, kind| Piece::in_cell(offset + stone as usize, 0, kind);
            let kind = if is_heap { heap_piece(rule) } else { PieceKind::Gap };
            pieces.extend((0..length).map(|stone| put(stone, kind.clone())));
            if !is_heap {
                continue;
            }
            // A rule that knows nothing of rows takes from the right end.
            let either_end = matches!(rule, HeapRule::Octal(_));
            for (from, to) in (0..length).flat_map(|from| (from..=length).map(move |to| (from, to)))
            {
                let is_from_left = from == 0 && to < length;
                let turn = self.leaving(part, &[from, length - to]);
                let Some(turn) = turn.filter(|_| either_end || !is_from_left) else { continue };
                let changes = match from == to {
                    true => vec![put(from, PieceKind::Split)],
                    false => (from..to).map(|stone| put(stone, PieceKind::Gap)).collect(),
                };
                let place = if is_from_left { to } else { 0 };
                moves.push(DrawnMove { turn: RuleMove { place, ..turn }, changes });
            }
            part += 1;
        }
        // A move that is given with no place is made at the right end.
        moves.sort_by_key(|it| it.turn.place);
        let figure = Figure { width: pieces.len() as f32, height: 1.0, pieces };
        DrawnParts { parts, figure: Some(figure), moves }
    }
}

fn length(runs: &[Run]) -> u64 {
    runs.iter().fold(0, |length, run| run.length.saturating_add(length))
}

/// What each cut leaves of `part` and changes in its figure, if that is a tree.
fn cuts_of(figure: &Figure, part: &Part) -> Vec<(Part, Vec<Piece>)> {
    let Part::Text(text) = part else { return Vec::new() };
    cuts(figure, text).into_iter().map(|(left, changes)| (Part::Text(left), changes)).collect()
}

/// The figure of the part that these moves have made of `first`.
fn traced(
    solver: &mut RuleSolver,
    first: &Part,
    steps: &[(&RuleMove, &Part)],
) -> Result<Option<Figure>, RuleError> {
    let mut figure = figure_of(solver, first)?;
    for &(turn, part) in steps {
        let cuts = figure.as_ref().map_or(Vec::new(), |figure| cuts_of(figure, &turn.was));
        let mut near = cuts.get(turn.place as usize).into_iter().chain(&cuts);
        figure = match (&figure, near.find(|cut| cut.0 == *part), figure_of(solver, part)?) {
            (Some(old), Some(cut), _) => Some(old.with(&cut.1)),
            (Some(old), None, Some(new)) if cuts.is_empty() => Some(old.followed_by(&new)),
            (.., new) => new,
        };
    }
    Ok(figure)
}
