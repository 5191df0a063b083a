//! Grundy values by a depth-first walk that keeps its own stack.

use std::time::Instant;

use super::graph::{Graph, Id, Mark, Mover};
use super::key::END;
use crate::games::rule::{RuleError, Shortfall, limits};

/// A position whose options are being valued, and where its share of each stack starts.
struct Frame {
    id: Id,
    options: usize,
    todo: usize,
}

#[derive(Default)]
struct Walk {
    frames: Vec<Frame>,
    options: Vec<Id>,
    todo: Vec<Id>,
    seen: Vec<bool>,
}

impl<M: Mover> Graph<M> {
    /// Marks `roots` in order, and all that they reach, with a value or as loopy. It stops between
    /// two roots once it is `until`. Linear in the moves, of which it holds only one line's.
    pub fn settle(&mut self, roots: &[Id], until: Option<Instant>) -> Result<(), RuleError> {
        let unseen = roots.iter().rev().copied().filter(|&id| self.mark(id) == Mark::Unseen);
        let mut walk = Walk { todo: unseen.collect(), ..Walk::default() };
        let result = walk.run(self, until);
        for frame in walk.frames {
            self.marks[frame.id as usize] = Mark::Unseen;
        }
        result
    }

    /// The XOR of the values of `ids`, if they all have one.
    pub fn total(&self, ids: &[Id]) -> Option<u32> {
        ids.iter().try_fold(0, |total, &id| match self.mark(id) {
            Mark::Grundy(value) => Some(total ^ value),
            Mark::Unseen | Mark::Open | Mark::Loopy => None,
        })
    }
}

impl Walk {
    fn run(
        &mut self,
        graph: &mut Graph<impl Mover>,
        until: Option<Instant>,
    ) -> Result<(), RuleError> {
        loop {
            if let Some(frame) = self.frames.pop_if(|frame| frame.todo == self.todo.len()) {
                graph.marks[frame.id as usize] = self.mex(&graph.marks, frame.options);
                self.options.truncate(frame.options);
                if self.frames.is_empty() && until.is_some_and(|until| Instant::now() >= until) {
                    return Ok(());
                }
            } else if let Some(id) = self.todo.pop() {
                if graph.mark(id) == Mark::Unseen {
                    self.open(graph, id)?;
                }
            } else {
                return Ok(());
            }
        }
    }

    fn open(&mut self, graph: &mut Graph<impl Mover>, id: Id) -> Result<(), RuleError> {
        if self.frames.len() > limits::LINE {
            return Err(Shortfall::Line.into());
        }
        graph.spend(size_of_val(&*self.frames) + 4 * (self.options.len() + self.todo.len()))?;
        let (options, todo) = (self.options.len(), self.todo.len());
        self.frames.push(Frame { id, options, todo });
        graph.marks[id as usize] = Mark::Open;
        graph.expand(id, &self.todo, &mut self.options)?;
        let is_new = |&&id: &&Id| id != END && graph.mark(id) == Mark::Unseen;
        self.todo.extend(self.options[options..].iter().filter(is_new));
        // Small positions first: they are mostly the large ones' options, so the walk stays shallow.
        self.todo[todo..].sort_unstable_by(|&a, &b| graph.key(b).cmp(graph.key(a)));
        Ok(())
    }

    fn mex(&mut self, marks: &[Mark], start: usize) -> Mark {
        let options = &self.options[start..];
        self.seen.clear();
        self.seen.resize(options.len(), false);
        let mut total = 0;
        for &id in options {
            match marks.get(id as usize) {
                Some(Mark::Grundy(value)) => total ^= value,
                // An open option is one that the walk came through, which closes a cycle.
                Some(_) => return Mark::Loopy,
                None => {
                    if let Some(seen) = self.seen.get_mut(std::mem::take(&mut total) as usize) {
                        *seen = true;
                    }
                }
            }
        }
        Mark::Grundy(self.seen.iter().take_while(|&&seen| seen).count() as u32)
    }
}
