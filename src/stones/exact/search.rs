//! Memoised search with its stack on the heap.

use rustc_hash::FxHashMap;

use super::classes::Classes;
use super::position::Position;
use crate::stones::budget::Meter;
use crate::stones::picks::{Picks, Supply};
use crate::stones::{Rules, Stopped, Total};

#[derive(Debug, Default)]
pub(super) struct Search {
    known: FxHashMap<Position, bool>,
    bytes: usize,
}

impl Search {
    pub fn wins(
        &mut self,
        classes: &Classes,
        rules: Rules,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        if let Some(wins) = self.settled(classes, rules, position) {
            return Ok(wins);
        }
        let mut stack = vec![(position.clone(), Picks::default())];
        let mut wins = true;
        while let Some((position, picks)) = stack.last_mut() {
            let stacks = position.stacks();
            meter.spend(4 + stacks.len())?;
            meter.afford(self.bytes)?;
            let supply = |at: usize| {
                let &(class, stones) = stacks.get(at)?;
                Some(Supply { stones: stones as usize, ways: classes[class].successors.len() })
            };
            if wins && picks.advance(rules.limit, supply) {
                let mut next = position.clone();
                for pick in picks.iter() {
                    let from = stacks[pick.stack()].0;
                    next.step(from, classes[from].successors[pick.way()]);
                }
                match self.settled(classes, rules, &next) {
                    Some(known) => wins = known,
                    None => {
                        self.bytes += 200 + 16 * stacks.len();
                        stack.push((next, Picks::default()));
                    }
                }
            } else if let Some((position, _)) = stack.pop() {
                wins = !wins;
                meter.settle_one();
                self.known.insert(position, wins);
            }
        }
        Ok(wins)
    }

    fn settled(&self, classes: &Classes, rules: Rules, position: &Position) -> Option<bool> {
        let stacks = position.stacks();
        let stones: usize = stacks.iter().map(|&(_, stones)| stones as usize).sum();
        let modulus = rules.limit.get() + 1;
        if rules.misere && stones == 0 {
            return Some(true);
        }
        if !rules.misere && (stones <= modulus || stacks.iter().all(|s| !classes[s.0].can_raise)) {
            let values = stacks.iter().flat_map(|&(class, stones)| {
                std::iter::repeat_n(classes[class].value, stones as usize % modulus)
            });
            return Some(!Total::of(values, rules.limit).is_zero());
        }
        self.known.get(position).copied()
    }
}
