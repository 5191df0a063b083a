//! Nim as a match sees it. The XOR judges any position at once.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Judgement, Playable, Turn};
use crate::base::budget::Budget;
use crate::base::change::Revision;
use crate::base::words::{grouped, tr};
use crate::lessons::play::Outcome;
use crate::piles::{nim_best_move, nim_winning_moves};
use crate::scenario::Scenario;

/// From a pile above this, a losing computer takes half: one at a time, a game could last for ever.
const LONG_PILE: u128 = 20;

/// A move, with enough to take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Take {
    pub pile: usize,
    pub before: u128,
    pub after: u128,
}

impl Take {
    pub fn count(self) -> u128 {
        self.before - self.after
    }
}

impl Turn for Take {
    fn words(&self, _: &Scenario) -> String {
        let (stones, pile) = (grouped(self.count()), grouped(self.pile + 1));
        tr!("{stones} from pile {pile}", stones, pile)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Nim {
    pub piles: Arc<Vec<u128>>,
    pub misere: bool,
    pub revision: Revision,
}

impl Nim {
    pub fn new(piles: Vec<u128>) -> Self {
        Self { piles: Arc::new(piles), misere: false, revision: Revision::fresh() }
    }

    /// Plain Nim, with no rigging.
    pub fn of(scenario: &Scenario) -> Self {
        let piles = scenario.piles().iter().map(|&size| size.into()).collect();
        Self { misere: scenario.setup().piles.misere, ..Self::new(piles) }
    }

    /// The move that leaves `size` stones in `pile`, if that is a move.
    pub fn take(&self, pile: usize, size: u128) -> Option<Take> {
        let before = *self.piles.get(pile)?;
        (size < before).then_some(Take { pile, before, after: size })
    }

    /// The moves that win, in the piles' order.
    pub fn winning(&self) -> impl Iterator<Item = Take> {
        nim_winning_moves(&self.piles, self.misere)
            .filter_map(|turn| self.take(turn.pile, turn.leave))
    }

    /// Whether misère play has come to differ from normal play: at most one pile is above 1.
    pub fn is_endgame(&self) -> bool {
        self.misere && self.piles.iter().filter(|&&size| size > 1).nth(1).is_none()
    }

    fn resize(&mut self, pile: usize, size: u128) {
        Arc::make_mut(&mut self.piles)[pile] = size;
        self.revision = Revision::fresh();
    }
}

impl Playable for Nim {
    type Turn = Take;

    fn make(&mut self, take: &Take) {
        self.resize(take.pile, take.after);
    }

    fn take_back(&mut self, take: &Take) {
        self.resize(take.pile, take.before);
    }

    fn at_a_glance(&self) -> Option<Judgement<Take>> {
        Some(self.judge(true, &Budget::live()))
    }

    fn judge(&self, _: bool, _: &Budget) -> Judgement<Take> {
        let best = nim_best_move(&self.piles, self.misere);
        match best.and_then(|turn| self.take(turn.pile, turn.leave)) {
            None => Judgement::stuck(self.misere),
            best if self.winning().next().is_some() => Judgement::new(Some(Outcome::Win), best),
            Some(take) => {
                let after = if take.before > LONG_PILE { take.before / 2 } else { take.after };
                Judgement::new(Some(Outcome::Lose), Some(Take { after, ..take }))
            }
        }
    }

    fn hints(&self, take: &Take, scenario: &Scenario) -> [String; 3] {
        let last = tr!("Take {turn}.", turn = take.words(scenario));
        if self.is_endgame() {
            let aim = tr!("Leave only piles of 1, and an odd number of them.");
            return [tr!("There is a winning move.").into(), aim.into(), last];
        }
        let column = grouped(1u128 << (take.before ^ take.after).ilog2());
        [
            tr!("There is a winning move: it makes the XOR of the piles zero.").into(),
            tr!(
                "The highest odd column is the {column}s. Take from a pile with a 1 there.",
                column
            ),
            last,
        ]
    }
}
