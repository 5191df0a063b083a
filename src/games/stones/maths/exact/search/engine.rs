//! Depth-first search with a memo, and with its stack on the heap.
//!
//! Lost positions are rare, and nearly all the work is in showing that the many positions after
//! each of them are won. So each lost position marks the ones a single step before it, and a
//! position is first tried against those marks, which takes one step fewer than trying its moves.

use super::frame::{Effort, Frame, MARK_WORK, Run, Ways};
use super::key::{Key, Packing};
use super::memo::{Fact, Memo};
use super::probe::Probe;
use super::shortcut::shortcut;
use crate::base::budget::{Meter, Stopped};
use crate::stones::Rules;
use crate::stones::exact::classes::Classes;
use crate::stones::exact::position::{Class, Position};

/// The most predecessors of one class that are marked.
const MOST_PREDECESSORS: usize = 64;

/// What a search may use of a budget that it shares.
pub struct WorkShare {
    /// The work that is left. The search may overrun it a little.
    pub work: isize,
    /// The memory that is held elsewhere.
    pub other_bytes: usize,
}

#[derive(Debug)]
pub(super) struct Engine<K: Key> {
    rules: Rules,
    pub packing: Packing,
    /// By class.
    predecessors: Vec<Vec<Class>>,
    memo: Box<K::Memo>,
    /// Kept when a search is stopped, so that it can go on.
    stack: Vec<Frame<K>>,
    stack_bytes: usize,
    /// The top frame's, unless `ways_are_stale`.
    ways: Ways<K>,
    ways_are_stale: bool,
    /// Since the meter was last told.
    effort: Effort,
}

impl<K: Key> Engine<K> {
    pub fn new(classes: &Classes, rules: Rules, packing: Packing) -> Self {
        let mut predecessors = vec![Vec::new(); classes.len()];
        for class in classes.iter() {
            for next in classes[class].successors.iter() {
                if predecessors[next.index()].len() < MOST_PREDECESSORS {
                    predecessors[next.index()].push(class);
                }
            }
        }
        let memo = Box::new(K::Memo::new(Fact::bits(classes.len())));
        Self {
            rules,
            packing,
            predecessors,
            memo,
            stack: Vec::new(),
            stack_bytes: 0,
            ways: Ways::new(),
            ways_are_stale: true,
            effort: Effort::default(),
        }
    }

    /// Whether the mover wins, if that takes no search.
    pub fn known(&self, classes: &Classes, position: &Position) -> Option<bool> {
        let remembered = self.memo.get(&K::of(position, &self.packing));
        remembered
            .map(|fact| fact != Fact::LOST)
            .or_else(|| shortcut(classes, self.rules, position))
    }

    pub fn wins(
        &mut self,
        classes: &Classes,
        position: &Position,
        share: &mut WorkShare,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Stopped> {
        if let Some(wins) = self.known(classes, position) {
            return Ok(Some(wins));
        }
        let key = K::of(position, &self.packing);
        if self.stack.first().is_none_or(|root| root.key != key) {
            (self.stack, self.stack_bytes) = (Vec::new(), 0);
            meter.afford(self.bytes(classes) + share.other_bytes)?;
            self.enter(classes, key.clone(), position);
        }
        let mut next = Position::default();
        loop {
            let effort = std::mem::take(&mut self.effort);
            meter.count_settled(effort.settled);
            share.work = share.work.saturating_sub_unsigned(effort.work);
            meter.spend(effort.work)?;
            let held = self.bytes(classes) + share.other_bytes;
            let Some(top) = self.stack.last_mut() else {
                return Ok(Some(self.memo.get(&key) != Some(Fact::LOST)));
            };
            if share.work <= 0 {
                return Ok(None);
            }
            meter.afford(held + self.ways.bytes_for(0))?;
            if self.ways_are_stale {
                let size = Ways::<K>::size_for(&top.position, classes);
                meter.afford(held + self.ways.bytes_for(size))?;
                self.ways.lay_out(&top.position, classes, &self.packing);
                self.ways_are_stale = false;
                self.effort.work += size;
            }
            match top.run(&mut self.ways, &mut self.memo, self.rules.limit, &mut self.effort) {
                Run::Settled(wins) => self.leave(wins),
                Run::Met(key) => {
                    top.play(&self.ways, &mut next);
                    self.enter(classes, key, &next);
                }
                Run::Paused => {}
            }
        }
    }

    fn bytes(&self, classes: &Classes) -> usize {
        classes.bytes() + self.memo.bytes() + self.stack_bytes
    }

    fn leave(&mut self, wins: bool) {
        if let Some(frame) = self.stack.pop() {
            self.ways_are_stale = true;
            self.stack_bytes -= frame.bytes();
            self.settle(frame.key, &frame.position, wins);
        }
    }

    /// Settles a new position at once, or else gives it a frame.
    fn enter(&mut self, classes: &Classes, key: K, position: &Position) {
        self.effort.work += position.stacks().len();
        let (memo, packing, limit) = (&*self.memo, &self.packing, self.rules.limit.get());
        let allowance = MARK_WORK / key.work();
        let mut probe = Probe::<K> { memo, packing, classes, position, allowance };
        let is_marked = probe.finds_win(&key, limit - 1);
        let wins = if is_marked { Some(true) } else { shortcut(classes, self.rules, position) };
        self.effort.work += (allowance - probe.allowance) * key.work();
        match wins {
            Some(wins) => self.settle(key, position, wins),
            None => {
                let frame = Frame::new(key, position.clone());
                self.ways_are_stale = true;
                self.stack_bytes += frame.bytes();
                self.stack.push(frame);
            }
        }
    }

    fn settle(&mut self, key: K, position: &Position, wins: bool) {
        self.effort.settled += 1;
        if !wins {
            let classes = position.stacks().iter().map(|&(class, _)| class).chain([Class::STUCK]);
            let returns = classes
                .flat_map(|from| self.predecessors[from.index()].iter().map(move |&to| (from, to)));
            for (from, to) in returns.take(MARK_WORK / key.work()) {
                self.effort.work += key.work();
                if self.packing.allows_return(position, from, to) {
                    let before = key.after(K::change(from, to, &self.packing));
                    self.memo.set(before, Fact::won_from(to));
                }
            }
        }
        self.memo.set(key, if wins { Fact::WON } else { Fact::LOST });
    }
}
