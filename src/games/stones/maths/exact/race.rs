//! Who wins a position, by whichever of two methods finds out first.
//!
//! The sieve is far quicker for each position, but it settles them all, where the search may need
//! very few. Which is better is not known beforehand, so they take turns. Turns are measured in
//! work and not in time, so a run can be repeated.

use super::classes::Classes;
use super::position::Position;
use super::search::{Search, WorkShare};
use super::sieve::Sieve;
use crate::base::budget::{Meter, Stopped};
use crate::stones::Rules;

/// The search's work before the sieve is started. Small boards need no more.
const HEAD_START: isize = 1 << 14;

/// How many of the sieve's marks take as long as one of the search's look-ups.
const MARKS_A_LOOK_UP: usize = 16;

/// Once the sieve is known to fit, it gets this many times as long as the search.
const SIEVE_SHARE: usize = 16;

/// The sieve's work in one turn.
const TURN: usize = 1 << 16;

#[derive(Debug)]
pub(super) struct Race {
    rules: Rules,
    start: Position,
    search: Search,
    sieve: Sieve,
    /// How far the search is behind its share of the work.
    due: isize,
    /// The search has given up its memory, which was not enough for both.
    is_crowded_out: bool,
    /// [`HEAD_START`], but in tests of one method alone.
    pub head_start: isize,
}

impl Race {
    pub fn new(classes: &Classes, rules: Rules) -> Self {
        Self {
            rules,
            start: Position::default(),
            search: Search::new(classes, rules, Position::default()),
            sieve: Sieve::default(),
            due: 0,
            is_crowded_out: false,
            head_start: HEAD_START,
        }
    }

    /// Readies it for `start` and all that can follow from there.
    pub fn start_from(&mut self, classes: &Classes, start: Position) {
        if start != self.start && !self.sieve.finished().is_some_and(|it| it.covers(&start)) {
            (self.sieve, self.is_crowded_out) = (Sieve::default(), false);
            self.due = self.head_start;
        }
        self.search.start_from(classes, start.clone());
        self.start = start;
    }

    /// Whether the mover wins a position that follows from the start, if that takes no more work.
    pub fn known(&self, classes: &Classes, position: &Position) -> Option<bool> {
        match self.sieve.finished() {
            Some(table) => table.wins(position),
            None => self.search.known(classes, position),
        }
    }

    /// Whether the mover wins a position that follows from the start.
    pub fn wins(
        &mut self,
        classes: &Classes,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let memory = meter.memory_bytes().saturating_sub(classes.bytes());
        loop {
            if let Some(wins) = self.known(classes, position) {
                return Ok(wins);
            }
            let is_alone = self.sieve.is_unfit(memory);
            if is_alone || (self.due > 0 && !self.is_crowded_out) {
                let work = if is_alone { isize::MAX } else { self.due };
                let mut share = WorkShare { work, other_bytes: self.sieve.bytes() };
                let outcome = self.search.wins(classes, position, &mut share, meter);
                self.due = share.work.min(self.due);
                match outcome {
                    Ok(Some(wins)) => return Ok(wins),
                    Ok(None) => {}
                    Err(Stopped::Memory) if !is_alone => self.drop_search(classes),
                    Err(stopped) => return Err(stopped),
                }
            }
            self.sift(classes, memory, meter)?;
        }
    }

    /// Gives the sieve a turn.
    fn sift(&mut self, classes: &Classes, memory: usize, meter: &mut Meter) -> Result<(), Stopped> {
        let mut work = 0;
        while work < TURN && !self.sieve.is_unfit(memory) && self.sieve.finished().is_none() {
            let progress = self.sieve.advance(classes, &self.start, self.rules, memory);
            meter.count_settled(progress.settled as u64);
            work += progress.work;
        }
        if self.sieve.finished().is_some() {
            self.drop_search(classes);
        }
        let share = if matches!(self.sieve, Sieve::Sifting(_)) { SIEVE_SHARE } else { 1 };
        self.due = self.due.saturating_add_unsigned(work / MARKS_A_LOOK_UP / share);
        meter.spend(work / MARKS_A_LOOK_UP)
    }

    fn drop_search(&mut self, classes: &Classes) {
        self.search = Search::new(classes, self.rules, self.start.clone());
        self.is_crowded_out = true;
    }
}
