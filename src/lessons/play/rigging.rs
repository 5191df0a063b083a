//! Before a game of Unfair Nim: the stones that the second player adds.

use serde::{Deserialize, Serialize};

use crate::piles::{PileRule, Rigging};
use crate::scenario::Scenario;

/// A rigging in the making. Each call takes the scenario whose piles it adds to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Additions {
    /// The new size of each pile that has grown, in the piles' order.
    after: Vec<(usize, u128)>,
}

impl Additions {
    pub fn of(rigging: &Rigging, scenario: &Scenario) -> Self {
        Self { after: rigging.after(scenario.piles()) }
    }

    pub fn after(&self) -> &[(usize, u128)] {
        &self.after
    }

    /// Makes `pile` this large, or as it was. Under the one-pile rule, the others go back.
    pub fn resize(&mut self, scenario: &Scenario, pile: usize, size: u128) {
        let keeps_others = scenario.setup().piles.rule() == PileRule::Any;
        self.after.retain(|&(other, _)| other != pile && keeps_others);
        if scenario.piles().get(pile).is_some_and(|&before| size > before.into()) {
            self.after.insert(self.after.partition_point(|&(other, _)| other < pile), (pile, size));
        }
    }

    /// Each pile that has grown, with the stones that it got.
    pub fn added<'a>(&'a self, scenario: &'a Scenario) -> impl Iterator<Item = (usize, u128)> {
        self.after.iter().map(|&(pile, size)| (pile, size - u128::from(scenario.piles()[pile])))
    }

    pub fn total(&self, scenario: &Scenario) -> u128 {
        self.added(scenario).map(|(_, stones)| stones).sum()
    }

    /// All the piles, as rigged.
    pub fn sizes(&self, scenario: &Scenario) -> Vec<u128> {
        let mut sizes: Vec<u128> = scenario.piles().iter().map(|&size| size.into()).collect();
        self.after.iter().for_each(|&(pile, size)| sizes[pile] = size);
        sizes
    }

    /// Whether they cancel `xor`, which is that of the piles as they were.
    pub fn cancel(&self, xor: u64, scenario: &Scenario) -> bool {
        let change = |&(pile, size): &(usize, u128)| size ^ u128::from(scenario.piles()[pile]);
        self.after.iter().map(change).fold(0, |all, change| all ^ change) == u128::from(xor)
    }
}
