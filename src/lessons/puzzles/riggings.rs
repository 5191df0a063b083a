//! What a rigging puzzle's author wants to know: every answer, and which simple ideas fail.

use super::report::MOST_ANSWERS;
use super::{Measure, Ways};
use crate::lessons::play::Additions;
use crate::oracle::RiggingOracle;
use crate::piles::{self, PileRule, Rigging, SweepTrace};
use crate::scenario::Scenario;

/// Which simple ideas reach `least`, the fewest stones. The greedy idea is to sweep from the first
/// start that works, without trying the others.
pub fn measure(piles: &[u64], least: u128) -> Measure {
    let greedy = SweepTrace::new(piles).attempts.iter().find_map(|attempt| attempt.cost);
    let one_pile = RiggingOracle(PileRule::OnePile).fewest(piles) == Ok(least);
    Measure::Ideas { one_pile, greedy: greedy == Some(least) }
}

/// How many riggings are as cheap as `best`, and as many of them as are listed.
pub fn all(scenario: &Scenario, best: &Rigging) -> (Ways, Vec<Additions>) {
    let piles = scenario.piles();
    let additions = |rigging: &Rigging| Additions::of(rigging, scenario);
    if scenario.setup().piles.one_pile {
        let xor = piles::xor(piles);
        let cures =
            |&pile: &usize| u128::from(piles[pile] ^ xor) == u128::from(piles[pile]) + best.total;
        let on =
            |pile| additions(&Rigging { total: best.total, additions: vec![(pile, best.total)] });
        let listed: Vec<_> = (0..piles.len()).filter(cures).map(on).collect();
        return (Ways::Exactly(listed.len().into()), listed);
    }
    let table = RiggingOracle(PileRule::Any).working(piles).table;
    let Some(mut cheapest) = table.map(|table| table.cheapest(MOST_ANSWERS)) else {
        return (Ways::AtLeast(1u8.into()), vec![additions(best)]);
    };
    cheapest.listed.sort_by_cached_key(|rigging| std::cmp::Reverse(rigging.dense(piles.len())));
    (Ways::Exactly(cheapest.count), cheapest.listed.iter().map(additions).collect())
}
