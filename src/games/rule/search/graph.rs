//! The positions met so far, what is known of each, and the moves between them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::key::Stored;
use super::listing::{END, Listing, Mover, Objective, Options};
use super::positions::{Id, Positions};
use crate::base::budget::{Budget, Stopped};
use crate::games::rule::{Part, RuleError, Shortfall, Sum, limits};

/// What a walk has made of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub(super) u32);

impl Mark {
    pub const UNSEEN: Self = Self(u32::MAX);
    /// Its options are being valued.
    pub const OPEN: Self = Self(u32::MAX - 1);
    /// It can reach a cycle.
    pub const LOOPY: Self = Self(u32::MAX - 2);

    /// Its Grundy value. For other objectives, it is an outcome's number, or only says that it has a score.
    #[inline]
    pub fn value(self) -> Option<u32> {
        (self.0 < Self::LOOPY.0).then_some(self.0)
    }
}

pub struct Graph<M> {
    pub mover: M,
    pub objective: Objective,
    pub budget: Budget,
    pub positions: Positions,
    pub marks: Vec<Mark>,
    /// In a game for points, those of the positions that have a value.
    pub scores: Vec<i64>,
    /// The options of the positions that searches of sums come back to.
    kept: FxHashMap<Id, Arc<[Id]>>,
    /// About how many bytes the searches of sums remember.
    pub held: usize,
    /// The work so far, in a script's operations, and where a trial of a search is to end.
    pub work: u64,
    pub most_work: u64,
    pub observed: Observed,
    /// The work at which the budget is next looked at.
    next_look: u64,
}

/// What the moves have shown of the rule itself.
#[derive(Default)]
pub struct Observed {
    pub expanded: usize,
    pub has_moved: bool,
    /// The first move from a position with no negative number to one with some.
    pub below_zero: Option<(Part, Part)>,
    pub has_cycle: bool,
    /// A search has ended for want of time or room.
    pub has_run_out: bool,
}

/// A step of a search counts as this many of a script's operations.
const STEP: u64 = 32;
/// The work between two looks at the budget.
const STRIDE: u64 = 1 << 15;

impl<M: Mover> Graph<M> {
    pub fn new(mover: M, budget: Budget) -> Self {
        let (positions, marks, scores, kept, observed) = Default::default();
        let (objective, held, work, most_work, next_look) =
            (mover.objective(), 0, 0, u64::MAX, STRIDE);
        Self {
            mover,
            objective,
            budget,
            positions,
            marks,
            scores,
            kept,
            held,
            work,
            most_work,
            observed,
            next_look,
        }
    }

    pub fn forget(&mut self) {
        (self.positions, self.marks, self.scores, self.kept, self.held) = Default::default();
    }

    pub fn bytes(&self) -> usize {
        self.held + self.positions.bytes() + size_of_val(&*self.marks) + size_of_val(&*self.scores)
    }

    /// Counts a step of work by a search that holds `bytes` beside what is remembered.
    #[inline]
    pub fn spend(&mut self, bytes: usize) -> Result<(), RuleError> {
        self.work += STEP;
        if self.bytes() + bytes > self.budget.memory_bytes() {
            return Err(Stopped::Memory.into());
        } else if self.work > self.most_work {
            return Err(Shortfall::Trial.into());
        } else if self.work >= self.next_look {
            self.next_look = self.work + STRIDE;
            self.budget.check()?;
        }
        Ok(())
    }

    #[inline]
    pub fn mark(&self, id: Id) -> Mark {
        self.marks[id as usize]
    }

    /// The XOR of the values of `ids`, if they all have one.
    #[inline]
    pub fn total(&self, ids: &[Id]) -> Option<u32> {
        ids.iter().try_fold(0, |total, &id| Some(total ^ self.mark(id).value()?))
    }

    pub fn part(&self, id: Id) -> Part {
        self.positions.get(id).part()
    }

    pub fn sum(&self, ids: &[Id]) -> Sum {
        ids.iter().map(|&id| self.part(id)).collect()
    }

    /// Makes room for the positions that have been numbered since it last did.
    #[inline]
    pub fn catch_up(&mut self) -> Result<(), Shortfall> {
        let count = self.positions.len();
        self.marks.resize(count, Mark::UNSEEN);
        if self.objective == Objective::Points {
            self.scores.resize(count, 0);
        }
        if count > limits::POSITIONS { Err(Shortfall::Positions) } else { Ok(()) }
    }

    /// Adds the options of `id` to `out`.
    #[inline]
    pub fn expand(&mut self, id: Id, out: &mut Options) -> Result<(), RuleError> {
        let (start, known) = (out.ids.len(), self.positions.len());
        let long_bytes = self.positions.long_bytes();
        let allowance = self.most_work.saturating_sub(self.work);
        let mut listing = Listing::new(&mut self.positions, out, allowance);
        let listed = self
            .mover
            .list(id, &self.budget, &mut listing)
            .and_then(|()| Ok(listing.check(&self.budget)?));
        self.work += allowance - listing.allowance + (out.ids.len() - start) as u64;
        if self.positions.len() > known {
            // Keeping a long position is work too, or a limit on work would be none on memory.
            self.work += self.positions.long_bytes().saturating_sub(long_bytes) as u64;
            self.catch_up()?;
            self.watch_signs(id, &out.ids[start..], known);
        }
        listed?;
        self.observed.expanded += 1;
        self.observed.has_moved |= out.ids.len() > start;
        Ok(())
    }

    /// The options of `id` in a flat list, remembered.
    pub fn options(&mut self, id: Id) -> Result<Arc<[Id]>, RuleError> {
        if let Some(options) = self.kept.get(&id) {
            return Ok(options.clone());
        }
        let mut options = Options::default();
        self.expand(id, &mut options)?;
        self.held += 64 + size_of_val(&*options.ids);
        self.spend(0)?;
        Ok(self.kept.entry(id).or_insert(options.ids.into()).clone())
    }

    /// Looks for a first negative number among the `options` of `id` that are past the `known` ones.
    fn watch_signs(&mut self, id: Id, options: &[Id], known: usize) {
        let is_negative = |id| match self.positions.get(id) {
            Stored::Long(bytes) => super::key::has_negative(bytes),
            Stored::Number(_) | Stored::Short(_) => false,
        };
        if self.observed.below_zero.is_none()
            && let Some(&to) =
                options.iter().find(|&&to| to != END && to as usize >= known && is_negative(to))
            && !is_negative(id)
        {
            self.observed.below_zero = Some((self.part(id), self.part(to)));
        }
    }
}
