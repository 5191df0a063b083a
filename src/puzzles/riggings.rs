//! What a rigging puzzle's author wants to know: how many answers, and which simple ideas fail.

use rustc_hash::FxHashMap;

use super::Measure;
use crate::piles::{self, PileRule, PileSet, SweepTrace};
use crate::stones::Count;

/// Riggings are counted for at most this many piles, as the work triples with each.
const MOST_PILES: usize = 10;

/// Which simple ideas reach `least`, the fewest stones. The greedy idea is to sweep from the first
/// start that works, without trying the others.
pub fn measure(piles: &[u64], least: u128) -> Measure {
    let greedy = SweepTrace::new(piles).attempts.iter().find_map(|attempt| attempt.cost);
    let one_pile = piles::minimum(piles, PileRule::OnePile) == Ok(least);
    Measure::Ideas { one_pile, greedy: greedy == Some(least) }
}

/// How many ways to add `least` stones, the fewest, make the XOR zero, if they can be counted.
pub fn count(piles: &[u64], rule: PileRule, least: u128) -> Option<Count> {
    if least == 0 {
        return Some(1u8.into());
    } else if rule == PileRule::OnePile {
        let xor = piles::xor(piles);
        let cures = |&&pile: &&u64| (pile ^ xor).checked_sub(pile).map(u128::from) == Some(least);
        return Some(piles.iter().filter(cures).count().into());
    } else if piles.len() > MOST_PILES {
        return None;
    }
    // The carry DP, keeping for each set of carries its least cost and the ways to have that cost.
    let mut states: FxHashMap<u32, (u128, Count)> = [(0, (0, 1u8.into()))].into_iter().collect();
    for bit in 0..=piles::bit_length(piles) {
        let digits = PileSet::with_bit(piles, bit).index() as u32;
        let mut next: FxHashMap<u32, (u128, Count)> = FxHashMap::default();
        for (carries, (cost, ways)) in states {
            let ones = digits ^ carries;
            let zeros = piles.len() as u32 - ones.count_ones();
            let subsets =
                std::iter::successors(Some(ones), |&set| Some(set.checked_sub(1)? & ones));
            for carried in subsets {
                // An odd column is evened by a stone on any one pile that shows 0.
                let odd = (ones ^ carried).count_ones() % 2;
                let options = if odd == 1 { zeros } else { 1 };
                let cost = cost + (u128::from(carried.count_ones() + odd) << bit);
                if options == 0 || cost > least {
                    continue;
                }
                let best = next.entry(digits & carries | carried).or_insert((cost, Count::ZERO));
                if cost < best.0 {
                    *best = (cost, &ways * options);
                } else if cost == best.0 {
                    best.1 += &ways * options;
                }
            }
        }
        states = next;
    }
    states.remove(&0).map(|(_, ways)| ways)
}
