//! The positions met so far, numbered, and the moves between them.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::key::{END, Key, Listing, decode};
use crate::base::budget::{Budget, Stopped};
use crate::games::rule::{Part, RuleError, Shortfall, Sum, limits};

/// A rule, as a search sees it.
pub trait Mover {
    /// Whether every line of play is known to end.
    const ALWAYS_ENDS: bool;

    /// Fills the empty `out` with the options of `key`. Those of `upcoming` will be wanted next.
    fn list<'a>(
        &mut self,
        key: &[u8],
        upcoming: impl Iterator<Item = &'a [u8]>,
        budget: &Budget,
        out: &mut Listing,
    ) -> Result<(), RuleError>;
}

/// A position's place in the graph.
pub type Id = u32;

/// What normal play makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Unseen,
    /// Its options are being valued.
    Open,
    Grundy(u32),
    /// It can reach a cycle.
    Loopy,
}

pub struct Graph<M> {
    pub mover: M,
    pub budget: Budget,
    pub marks: Vec<Mark>,
    keys: IndexSet<Key, FxBuildHasher>,
    /// The options of the positions that searches of sums come back to.
    kept: FxHashMap<Id, Arc<[Id]>>,
    listing: Listing,
    /// About how many bytes are remembered, here and by the searches.
    pub held: usize,
    steps: u32,
}

/// What a position costs apart from a long key, with the room that tables keep for growing.
const POSITION_BYTES: usize = 80;

/// The options in a flat list of them.
pub fn each_option(options: &[Id]) -> impl Iterator<Item = &[Id]> {
    options.split_inclusive(|&id| id == END).map(|option| &option[..option.len() - 1])
}

impl<M: Mover> Graph<M> {
    pub fn new(mover: M, budget: Budget) -> Self {
        let (marks, keys, kept, listing) = Default::default();
        Self { mover, budget, marks, keys, kept, listing, held: 0, steps: 0 }
    }

    pub fn forget(&mut self) {
        (self.marks, self.keys, self.kept, self.held) = Default::default();
    }

    /// Counts a step of work by a search that holds `bytes` beside what is remembered.
    #[inline]
    pub fn spend(&mut self, bytes: usize) -> Result<(), RuleError> {
        self.steps = self.steps.wrapping_add(1);
        if self.held + bytes > self.budget.memory_bytes() {
            return Err(Stopped::Memory.into());
        } else if self.steps.is_multiple_of(64) {
            self.budget.check()?;
        }
        Ok(())
    }

    pub fn key(&self, id: Id) -> &[u8] {
        &self.keys[id as usize]
    }

    pub fn mark(&self, id: Id) -> Mark {
        self.marks[id as usize]
    }

    pub fn sum(&self, ids: &[Id]) -> Sum {
        ids.iter().map(|&id| decode(self.key(id))).collect()
    }

    pub fn ids(&mut self, sum: &[Part]) -> Result<Vec<Id>, RuleError> {
        let mut ids = Vec::with_capacity(sum.len() + 1);
        self.listing.clear();
        self.listing.add(sum);
        self.number_listing(&mut ids)?;
        ids.pop();
        Ok(ids)
    }

    /// Adds the options of `id` to `out`, with [`END`] after each. `todo` is a stack of positions.
    pub fn expand(&mut self, id: Id, todo: &[Id], out: &mut Vec<Id>) -> Result<(), RuleError> {
        let Self { mover, keys, marks, budget, listing, .. } = self;
        let next = todo.iter().rev().take(4096).map(|&id| id as usize);
        let upcoming = next.filter(|&id| marks[id] == Mark::Unseen).map(|id| &*keys[id]);
        listing.clear();
        mover.list(&keys[id as usize], upcoming, budget, listing)?;
        self.number_listing(out)
    }

    /// The options of `id` as [`Self::expand`] gives them, remembered.
    pub fn options(&mut self, id: Id) -> Result<Arc<[Id]>, RuleError> {
        if let Some(options) = self.kept.get(&id) {
            return Ok(options.clone());
        }
        let mut options = Vec::new();
        self.expand(id, &[], &mut options)?;
        self.held += 64 + size_of_val(&*options);
        self.spend(0)?;
        Ok(self.kept.entry(id).or_insert(options.into()).clone())
    }

    fn number_listing(&mut self, out: &mut Vec<Id>) -> Result<(), RuleError> {
        for key in self.listing.keys() {
            out.push(key.map_or(END, |key| {
                self.keys.get_index_of(key).unwrap_or_else(|| {
                    let key = Key::from_slice(key);
                    self.held += POSITION_BYTES + if key.spilled() { key.len() + 16 } else { 0 };
                    self.marks.push(Mark::Unseen);
                    self.keys.insert_full(key).0
                }) as Id
            }));
        }
        if self.keys.len() > limits::POSITIONS { Err(Shortfall::Positions.into()) } else { Ok(()) }
    }
}
