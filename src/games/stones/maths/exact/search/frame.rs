//! A position that is being searched, and the innermost loops, which try its moves.

use super::key::{Key, Packing};
use super::memo::{Fact, Memo};
use crate::stones::MoveLimit;
use crate::stones::exact::classes::Classes;
use crate::stones::exact::position::{Class, Position};
use crate::stones::picks::{Pick, Picks, Supply};

/// The most work spent on one position in setting marks, or in looking for them. Marks only save
/// time, so any may be left out.
pub(super) const MARK_WORK: usize = 1 << 12;

/// One of a position's different steps.
#[derive(Debug)]
struct Way<K: Key> {
    stack: u32,
    to: Class,
    change: K::Change,
}

/// All of a position's different steps in one array. Only the top frame has them laid out.
#[derive(Debug)]
pub(super) struct Ways<K: Key> {
    all: Vec<Way<K>>,
    /// Where each stack's steps start, and then where they all end.
    starts: Vec<usize>,
    /// By stack, the stones that the move being tried leaves alone.
    unmoved: Vec<u32>,
}

impl<K: Key> Ways<K> {
    pub fn new() -> Self {
        Self { all: Vec::new(), starts: Vec::new(), unmoved: Vec::new() }
    }

    /// At least as many as `position` has steps and stacks together.
    pub fn size_for(position: &Position, classes: &Classes) -> usize {
        position.stacks().iter().map(|&(class, _)| classes[class].successors.len() + 1).sum()
    }

    /// The memory held once there is room for a position of `size`.
    pub fn bytes_for(&self, size: usize) -> usize {
        self.all.capacity().max(2 * size) * size_of::<Way<K>>()
    }

    pub fn lay_out(&mut self, position: &Position, classes: &Classes, packing: &Packing) {
        self.all.clear();
        self.starts.clear();
        self.unmoved.clear();
        for (&(from, stones), stack) in position.stacks().iter().zip(0..) {
            self.starts.push(self.all.len());
            self.unmoved.push(stones);
            let way = |&to| Way { stack, to, change: K::change(from, to, packing) };
            self.all.extend(classes[from].successors.iter().map(way));
        }
        self.starts.push(self.all.len());
    }

    #[inline]
    fn place(&self, pick: Pick) -> usize {
        self.starts[pick.stack()] + pick.way()
    }
}

/// How a run through a frame's moves ended.
pub(super) enum Run<K> {
    /// Whether the mover wins.
    Settled(bool),
    /// At a move to a position that needs a closer look.
    Met(K),
    /// It has taken a while.
    Paused,
}

/// What a run has done.
#[derive(Debug, Default)]
pub(super) struct Effort {
    pub work: usize,
    pub settled: u64,
}

/// A move is a lead of up to K - 1 steps and then a last step. The empty lead comes after all the
/// others, for longer moves leave less to search.
#[derive(Debug)]
pub(super) struct Frame<K> {
    pub key: K,
    pub position: Position,
    lead: Picks,
    /// The place among the ways of the first last step that is not known to lose. It is `None`
    /// between leads.
    last: Option<usize>,
}

impl<K: Key> Frame<K> {
    pub fn new(key: K, position: Position) -> Self {
        Self { key, position, lead: Picks::default(), last: None }
    }

    /// The memory held, allowing for the stack's next doubling.
    pub fn bytes(&self) -> usize {
        3 * size_of::<Self>() + self.key.heap_bytes() + self.position.heap_bytes()
    }

    /// Makes `next` the position after the move at which the last run stopped.
    pub fn play(&self, ways: &Ways<K>, next: &mut Position) {
        next.copy_from(&self.position);
        for place in self.lead.iter().map(|pick| ways.place(pick)).chain(self.last) {
            let way = &ways.all[place];
            next.step(self.position.stacks()[way.stack as usize].0, way.to);
        }
    }

    /// Tries moves, from where the last run stopped.
    pub fn run(
        &mut self,
        ways: &mut Ways<K>,
        memo: &mut K::Memo,
        limit: MoveLimit,
        effort: &mut Effort,
    ) -> Run<K> {
        loop {
            if self.last.is_none() {
                self.lead.advance(limit.get() - 1, |stack| {
                    let stones = *ways.unmoved.get(stack)? as usize;
                    Some(Supply { stones, ways: ways.starts[stack + 1] - ways.starts[stack] })
                });
            }
            let (mut led, mut first) = (self.key.clone(), 0);
            for &pick in self.lead.as_slice() {
                first = ways.place(pick);
                led = led.after(ways.all[first].change);
                ways.unmoved[pick.stack()] -= 1;
                if ways.unmoved[pick.stack()] == 0 {
                    first = ways.starts[pick.stack() + 1];
                }
            }
            let first = self.last.unwrap_or(first);
            let stop = self.try_last_steps(&led, first, ways, memo, limit, effort);
            self.lead.as_slice().iter().for_each(|pick| ways.unmoved[pick.stack()] += 1);
            self.last = stop.as_ref().map(|&(last, _)| last);
            match stop {
                Some((_, run)) => return run,
                None if self.lead.as_slice().is_empty() => return Run::Settled(false),
                None => {}
            }
        }
    }

    /// Completes the lead that has reached `led` in each way from `first` on, until one ends the run.
    #[inline(never)]
    fn try_last_steps(
        &self,
        led: &K,
        first: usize,
        ways: &mut Ways<K>,
        memo: &mut K::Memo,
        limit: MoveLimit,
        effort: &mut Effort,
    ) -> Option<(usize, Run<K>)> {
        let Ways { all, unmoved, .. } = ways;
        for (last, way) in (first..).zip(&all[first..]) {
            if effort.work > MARK_WORK {
                return Some((last, Run::Paused));
            }
            let key = led.after(way.change);
            effort.work += key.work();
            match memo.get(&key) {
                Some(Fact::LOST) => return Some((last, Run::Settled(true))),
                Some(_) => continue,
                None => {}
            }
            unmoved[way.stack as usize] -= 1;
            let is_refuted =
                limit > MoveLimit::ONE && self.has_known_reply(&key, all, unmoved, memo, effort);
            unmoved[way.stack as usize] += 1;
            if !is_refuted {
                return Some((last, Run::Met(key)));
            }
            memo.set(key, Fact::WON);
            effort.settled += 1;
        }
        None
    }

    /// Whether one or two of the unmoved stones are known to win from `key`. Most new positions
    /// are settled so, without ever being built.
    #[inline(never)]
    fn has_known_reply(
        &self,
        key: &K,
        ways: &[Way<K>],
        unmoved: &[u32],
        memo: &K::Memo,
        effort: &mut Effort,
    ) -> bool {
        let replies = &ways[..ways.len().min(MARK_WORK / key.work())];
        let found = replies.iter().position(|reply| {
            let stack = reply.stack as usize;
            let can_follow = |other: usize| unmoved[other] > u32::from(other == stack);
            let wins = |fact: Fact| match fact.winning_class() {
                Some(class) => self.position.stack_on(class).is_some_and(can_follow),
                None => fact == Fact::LOST,
            };
            unmoved[stack] > 0 && memo.get(&key.after(reply.change)).is_some_and(wins)
        });
        effort.work += found.unwrap_or(replies.len()) * key.work();
        found.is_some()
    }
}
