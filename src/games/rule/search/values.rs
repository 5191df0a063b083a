//! The values of positions, by a depth-first walk that keeps its own stack.

use super::graph::{Graph, Mark};
use super::listing::{END, Mover, Objective, Options};
use super::positions::Id;
use crate::games::rule::{Outcome, RuleError, ScriptFault, Shortfall, limits};

/// The outcome of a position with each value, under [`Objective::Result`].
pub const OUTCOMES: [Outcome; 3] = [Outcome::Win, Outcome::Lose, Outcome::Draw];

/// A position whose options are being valued, and where its share of each stack starts.
struct Frame {
    id: Id,
    options: usize,
    todo: usize,
}

/// Its stacks are kept from one walk to the next.
#[derive(Default)]
pub struct Walk {
    pub is_misere: bool,
    frames: Vec<Frame>,
    options: Options,
    todo: Vec<Id>,
    seen: Vec<bool>,
}

impl Walk {
    pub fn new(is_misere: bool) -> Self {
        Self { is_misere, ..Self::default() }
    }

    /// Marks `root`, and all that it reaches, with a value or as loopy. Linear in the moves, of
    /// which it holds only one line's.
    #[inline]
    pub fn settle(&mut self, graph: &mut Graph<impl Mover>, root: Id) -> Result<(), RuleError> {
        if graph.mark(root) != Mark::UNSEEN {
            return Ok(());
        }
        self.run(graph, root).inspect_err(|_| {
            self.frames.iter().for_each(|frame| graph.marks[frame.id as usize] = Mark::UNSEEN);
            *self = Self::new(self.is_misere);
        })
    }

    fn run(&mut self, graph: &mut Graph<impl Mover>, root: Id) -> Result<(), RuleError> {
        self.open(graph, root)?;
        while let Some(frame) = self.frames.last() {
            if frame.todo == self.todo.len() {
                let (id, options) = (frame.id, frame.options);
                // An option with no value is loopy, or is one that the walk came through.
                let mark = match self.value(graph, id, options)? {
                    None if graph.objective == Objective::Points => {
                        return Err(ScriptFault::ScoredCycle(graph.part(id).brief()).into());
                    }
                    value => value.map_or(Mark::LOOPY, Mark),
                };
                graph.observed.has_cycle |= mark == Mark::LOOPY;
                self.close(graph, mark);
            } else if let Some(id) = self.todo.pop().filter(|&id| graph.mark(id) == Mark::UNSEEN) {
                self.open(graph, id)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn open(&mut self, graph: &mut Graph<impl Mover>, id: Id) -> Result<(), RuleError> {
        if self.frames.len() > limits::LINE {
            return Err(Shortfall::Line.into());
        }
        graph
            .spend(size_of_val(&*self.frames) + self.options.bytes() + size_of_val(&*self.todo))?;
        let (options, todo) = (self.options.ids.len(), self.todo.len());
        self.frames.push(Frame { id, options, todo });
        graph.marks[id as usize] = Mark::OPEN;
        graph.expand(id, &mut self.options)?;
        if let Some(value) = self.value(graph, id, options)? {
            self.close(graph, Mark(value));
            return Ok(());
        }
        let is_new = |&&id: &&Id| id != END && graph.mark(id) == Mark::UNSEEN;
        self.todo.extend(self.options.ids[options..].iter().filter(is_new));
        // Small positions first: they are mostly the large ones' options, so the walk stays shallow.
        self.todo[todo..].sort_unstable_by_key(|&id| std::cmp::Reverse(graph.positions.get(id)));
        Ok(())
    }

    #[inline]
    fn close(&mut self, graph: &mut Graph<impl Mover>, mark: Mark) {
        if let Some(frame) = self.frames.pop() {
            graph.marks[frame.id as usize] = mark;
            self.options.truncate(frame.options);
        }
    }

    /// The value of `id`, if all its options, which are those from `start` on, have one.
    #[inline]
    fn value(
        &mut self,
        graph: &mut Graph<impl Mover>,
        id: Id,
        start: usize,
    ) -> Result<Option<u32>, RuleError> {
        match graph.objective {
            Objective::LastMove => Ok(self.mex(&graph.marks, start)),
            Objective::Result => Ok(self.outcome(graph, id, start)?.map(|outcome| outcome as u32)),
            Objective::Points => Ok(self.score(graph, start)?.map(|score| {
                graph.scores[id as usize] = score;
                0
            })),
        }
    }

    #[inline]
    fn mex(&mut self, marks: &[Mark], start: usize) -> Option<u32> {
        let options = &self.options.ids[start..];
        let mut total = 0;
        if options.len() < u64::BITS as usize {
            let mut seen = 0_u64;
            for &id in options {
                match marks.get(id as usize) {
                    Some(mark) => total ^= mark.value()?,
                    None => seen |= 1_u64.unbounded_shl(std::mem::take(&mut total)),
                }
            }
            return Some(seen.trailing_ones());
        }
        self.seen.clear();
        self.seen.resize(options.len(), false);
        for &id in options {
            if let Some(mark) = marks.get(id as usize) {
                total ^= mark.value()?;
            } else if let Some(seen) = self.seen.get_mut(std::mem::take(&mut total) as usize) {
                *seen = true;
            }
        }
        Some(self.seen.iter().take_while(|&&seen| seen).count() as u32)
    }

    fn outcome(
        &self,
        graph: &mut Graph<impl Mover>,
        id: Id,
        start: usize,
    ) -> Result<Option<Outcome>, RuleError> {
        if start == self.options.ids.len() {
            return graph.mover.result(id, &graph.positions, &graph.budget).map(Some);
        }
        let mut best = Outcome::Lose;
        for (option, _) in self.options.with_gains(start) {
            let theirs = match graph.lone(option)?.map(|id| graph.mark(id).value()) {
                None => Outcome::win_if(self.is_misere),
                Some(None) => return Ok(None),
                Some(Some(value)) => OUTCOMES[value as usize],
            };
            if theirs == Outcome::Lose || best == Outcome::Lose {
                best = theirs.reversed();
            }
        }
        Ok(Some(best))
    }

    fn score(&self, graph: &Graph<impl Mover>, start: usize) -> Result<Option<i64>, RuleError> {
        let mut best = None;
        for (option, gain) in self.options.with_gains(start) {
            if graph.total(option).is_none() && option.len() < 2 {
                return Ok(None);
            }
            best = best.max(Some(graph.score_after(option, gain)?));
        }
        Ok(Some(best.unwrap_or(0)))
    }
}

impl<M: Mover> Graph<M> {
    /// The part of a sum that may have only one, since the objective is not the last move.
    pub fn lone(&self, sum: &[Id]) -> Result<Option<Id>, ScriptFault> {
        match (sum, self.objective) {
            ([] | [_], _) => Ok(sum.first().copied()),
            (_, Objective::Points) => Err(ScriptFault::ScoredSum),
            _ => Err(ScriptFault::SumWithResult),
        }
    }

    /// The mover's score after gaining so much by a move to `option`, which is settled.
    pub fn score_after(&self, option: &[Id], gain: i64) -> Result<i64, ScriptFault> {
        let theirs = self.lone(option)?.map_or(0, |id| self.scores[id as usize]);
        gain.checked_sub(theirs).ok_or(ScriptFault::ScoreOverflow)
    }
}
