//! Inputs of the shapes that matter, since uniform random ones miss most real bugs.

#[cfg(test)]
mod tests;

use super::games::CaseRequest;
use super::{Bounds, Examiner, Shape, Size};
use crate::base::random::SeededRng;
use crate::formats::Layout;
use crate::games::Case;

/// After so many draws in a row that the game or the framing refuses, no more are made.
const REFUSALS: usize = 40;

/// A seeded source of cases that are within bounds and fit the problem's framing.
pub struct Generator<'a> {
    pub(super) examiner: &'a Examiner<'a>,
    pub(super) bounds: Bounds,
    pub(super) rng: SeededRng,
    /// These two are as in a [`CaseRequest`].
    pub needs_answers: bool,
    pub(super) lap: u32,
}

impl<'a> Generator<'a> {
    pub fn new(examiner: &'a Examiner<'a>, bounds: Bounds, seed: u64) -> Self {
        Self { examiner, bounds, rng: SeededRng::new(seed), needs_answers: true, lap: 0 }
    }

    /// The shapes that can be asked for. A ladder is in no mix.
    pub fn shapes(&self) -> Vec<Shape> {
        let mix = self.examiner.tested_game.shapes();
        mix.iter().copied().chain(mix.contains(&Shape::Path).then_some(Shape::Ladder)).collect()
    }

    /// `count` cases of `size`, and of `shape` or else of any. There are fewer if the game takes none.
    pub fn cases(&mut self, count: usize, size: Size, shape: Option<Shape>) -> Vec<Case> {
        let (examiner, mut cases, mut refusals) = (self.examiner, Vec::new(), 0);
        while cases.len() < count && refusals < REFUSALS && !examiner.is_late() {
            let (shape, before) = (shape.unwrap_or_else(|| self.any_shape()), cases.len());
            let (bounds, needs_answer, lap) = (&self.bounds, self.needs_answers, self.lap);
            let request =
                CaseRequest { bounds, size, shape, most: count - before, needs_answer, lap };
            let drawn = examiner.tested_game.draw(examiner, &mut self.rng, request);
            cases.extend(drawn.into_iter().filter(|case| examiner.accepts(case)));
            refusals = if cases.len() > before { 0 } else { refusals + 1 };
        }
        cases
    }

    /// The `count` cases of one input, made as they are needed. With no size, sizes are mixed.
    pub fn input(
        &mut self,
        count: usize,
        size: Option<Size>,
        shape: Option<Shape>,
    ) -> impl Iterator<Item = Case> {
        let each = match self.examiner.problem.layout() {
            Layout::Queries => count.max(1),
            Layout::Poj2425 => 4,
            _ => 1,
        };
        let groups = (0..count).step_by(each).map(move |done| {
            let size = size.unwrap_or_else(|| self.any_size());
            let cases = self.cases(each.min(count - done), size, shape);
            // A script may take only small numbers, or only few.
            if cases.is_empty() { self.cases(1, Size::Tiny, shape) } else { cases }
        });
        groups.take_while(|cases| !cases.is_empty()).flatten()
    }

    /// The size and shape for the test at `place` in a pack of `files`. It grows from tiny cases
    /// of any shape, and its last two fifths take the shapes in turn to the limits.
    pub fn pack_entry(&self, place: usize, files: usize) -> (Size, Option<Shape>) {
        let (shapes, from_end) = (self.examiner.tested_game.shapes(), files - 1 - place);
        if from_end * 5 < files * 2 && place > 0 {
            return (Size::Limit, Some(shapes[from_end % shapes.len()]));
        }
        let sizes = [Size::Tiny, Size::Small, Size::Medium, Size::Large];
        (sizes[(place * 20 / (files * 3)).min(3)], None)
    }

    /// Most are small, and a few are large.
    fn any_size(&mut self) -> Size {
        match self.rng.below(20) {
            0..4 => Size::Tiny,
            4..13 => Size::Small,
            13..19 => Size::Medium,
            _ => Size::Large,
        }
    }

    fn any_shape(&mut self) -> Shape {
        let shapes = self.examiner.tested_game.shapes();
        if self.rng.one_in(4) { Shape::Random } else { self.rng.pick(shapes) }
    }
}
