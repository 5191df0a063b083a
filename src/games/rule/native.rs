//! Sums of heaps under a rule that needs no script.

use web_time::{Duration, Instant};

use super::heap::{HeapRule, HeapTable, Left, Nimber};
use super::search::{Id, Listing, Mover, Search};
use super::{
    BadNumbers, Evaluation, Method, Outcome, Part, Play, Plays, PositionValue, RuleError,
    Shortfall, Sum, limits,
};
use crate::base::budget::Budget;
use crate::games::piles::maths::{nim_first_wins, nim_winning_moves};

pub struct Native {
    pub table: HeapTable,
    pub search: Search<HeapRule>,
    method: Strategy,
    /// The time spent on heaps that only a period could reach.
    waited: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    Values,
    /// Misère Nim, which Bouton solved.
    Bouton,
    Search,
}

impl Native {
    pub fn new(rule: &HeapRule, misere: bool, budget: Budget) -> Self {
        let method = match (misere, rule) {
            (false, _) => Strategy::Values,
            (true, HeapRule::Nim) => Strategy::Bouton,
            (true, _) => Strategy::Search,
        };
        let search = Search::new(rule.clone(), misere, budget);
        Self { table: HeapTable::new(rule.clone()), search, method, waited: Duration::ZERO }
    }

    /// Works towards the value of `heap`, and says whether it was reached within `slice`.
    pub fn reach(&mut self, heap: u64, slice: Option<&Budget>) -> Result<bool, RuleError> {
        while !self.table.covers(heap) {
            let (start, is_far) = (Instant::now(), heap >= HeapTable::MOST_HEAPS);
            self.search.mover().1.check()?;
            if is_far && self.waited > limits::PERIOD_TIME || self.table.grow(heap).is_err() {
                return Err(Shortfall::Heap.into());
            } else if is_far {
                self.waited += start.elapsed();
            }
            if slice.is_some_and(|slice| slice.check().is_err()) {
                break;
            }
        }
        Ok(self.table.covers(heap))
    }

    pub fn evaluation(&mut self, sum: &Sum) -> Result<Evaluation, RuleError> {
        let heaps = heaps(sum)?;
        match self.method {
            Strategy::Values => {
                let largest = heaps.iter().copied().max().unwrap_or(0);
                self.reach(largest, None)?;
                let is_computed = largest < self.table.computed();
                let total = heaps.iter().fold(0, |total, &heap| total ^ self.value(heap));
                Ok(Evaluation::of_total(
                    total,
                    if is_computed { Method::Values } else { Method::Period },
                ))
            }
            Strategy::Bouton => Ok(Evaluation::of_outcome(
                Outcome::win_if(nim_first_wins(&heaps, true)),
                Method::Bouton,
            )),
            Strategy::Search => self.search.evaluation(sum),
        }
    }

    /// Gives `add` the value of each of `heaps`, or of as many as `slice` has time for.
    pub fn values(
        &mut self,
        heaps: std::ops::RangeInclusive<u64>,
        slice: &Budget,
        mut add: impl FnMut(PositionValue),
    ) -> Result<(), RuleError> {
        if self.method == Strategy::Values {
            let reached = self.reach(*heaps.end(), Some(slice));
            let values = heaps.map_while(|heap| self.table.value(heap));
            values.for_each(|value| add(PositionValue::Grundy(value.0)));
            return reached.map(drop);
        }
        for heap in heaps {
            add(self.evaluation(&Part::of_heap(heap).into())?.value());
            if slice.check().is_err() {
                break;
            }
        }
        Ok(())
    }

    pub fn winning_plays(&mut self, sum: &Sum, most: usize) -> Result<Plays, RuleError> {
        let (heaps, evaluation) = (heaps(sum)?, self.evaluation(sum)?);
        let places = heaps.iter().copied().enumerate();
        let wanted = most.saturating_add(1).min(limits::OPTIONS);
        let mut list: Vec<Play> = match self.method {
            Strategy::Search => return self.search.winning_plays(sum, most),
            _ if evaluation.outcome == Outcome::Lose => Vec::new(),
            Strategy::Values => {
                let plays = places.flat_map(|(part, heap)| {
                    let target = Nimber(self.value(heap) ^ evaluation.total.unwrap_or(0));
                    self.table.options_with_value(heap, target).map(move |left| play(part, left))
                });
                plays.take(wanted).collect()
            }
            Strategy::Bouton => {
                let plays = nim_winning_moves(&heaps, true).map(|it| {
                    play(it.pile, if it.leave == 0 { Left::Nothing } else { Left::One(it.leave) })
                });
                plays.take(wanted).collect()
            }
        };
        let is_whole = list.len() < wanted;
        list.truncate(most);
        Ok(Plays { list, is_whole })
    }

    /// A winning move, or else one that takes little from the largest heap that has a move.
    pub fn best_play(&mut self, sum: &Sum) -> Result<Option<Play>, RuleError> {
        let winning = self.winning_plays(sum, 1)?.list.pop();
        let plays = heaps(sum)?.into_iter().enumerate().filter_map(|(part, heap)| {
            let some = self.table.rule().options(heap).take(64);
            Some((heap, part, some.max_by_key(|left| left.heaps().sum::<u64>())?))
        });
        let resisting = || plays.max_by_key(|&(heap, ..)| heap);
        Ok(winning.or_else(|| resisting().map(|(_, part, left)| play(part, left))))
    }

    fn value(&self, heap: u64) -> u64 {
        self.table.value(heap).unwrap_or_default().0
    }
}

fn heaps(sum: &Sum) -> Result<Vec<u64>, BadNumbers> {
    sum.numbers().ok_or(BadNumbers::NotAHeap)
}

fn play(part: usize, left: Left) -> Play {
    Play { part, becomes: left.heaps().map(Part::of_heap).collect() }
}

impl Mover for HeapRule {
    fn list(&mut self, id: Id, budget: &Budget, out: &mut Listing) -> Result<(), RuleError> {
        for left in self.options(out.positions.get(id).part().heap().ok_or(BadNumbers::NotAHeap)?) {
            for heap in left.heaps() {
                let id = out.positions.part(&Part::of_heap(heap));
                out.add_part(id);
            }
            out.end_option();
            out.check(budget)?;
        }
        Ok(())
    }
}
