//! What a rigging puzzle's author wants to know: every answer, and which simple ideas fail.

use rustc_hash::FxHashMap;

use super::report::MOST_ANSWERS;
use super::{Measure, Ways};
use crate::lessons::play::Additions;
use crate::piles::{self, PileRule, PileSet, Rigging, SweepTrace};
use crate::scenario::Scenario;
use crate::stones::Count;

/// Riggings are listed for at most this many piles, as the work triples with each.
const MOST_PILES: usize = 10;

/// Which simple ideas reach `least`, the fewest stones. The greedy idea is to sweep from the first
/// start that works, without trying the others.
pub fn measure(piles: &[u64], least: u128) -> Measure {
    let greedy = SweepTrace::new(piles).attempts.iter().find_map(|attempt| attempt.cost);
    let one_pile = piles::minimum(piles, PileRule::OnePile) == Ok(least);
    Measure::Ideas { one_pile, greedy: greedy == Some(least) }
}

/// One set of carries out of a column: its least cost, and the ways to have that cost.
#[derive(Default)]
struct Cell {
    cost: u128,
    ways: Count,
    /// For each way in: the carries before, and the piles that get a stone in this column.
    sources: Vec<(u32, u32)>,
}

/// How many riggings are as cheap as `best`, and as many of them as are listed.
pub fn all(scenario: &Scenario, best: &Rigging) -> (Ways, Vec<Additions>) {
    let piles = scenario.piles();
    let additions = |added: &[u128]| {
        let mut additions = Additions::default();
        for (pile, &stones) in added.iter().enumerate().filter(|&(_, &stones)| stones > 0) {
            additions.resize(scenario, pile, u128::from(piles[pile]) + stones);
        }
        additions
    };
    if scenario.setup().piles.one_pile {
        let xor = piles::xor(piles);
        let cures =
            |&pile: &usize| u128::from(piles[pile] ^ xor) == u128::from(piles[pile]) + best.total;
        let on = |pile| additions(&[vec![0; pile], vec![best.total]].concat());
        let listed: Vec<_> = (0..piles.len()).filter(cures).map(on).collect();
        return (Ways::Exactly(listed.len().into()), listed);
    } else if piles.len() > MOST_PILES {
        return (Ways::AtLeast(1u8.into()), vec![Additions::of(best, scenario)]);
    }
    let columns = columns(piles, best.total);
    let mut partial = vec![(0, vec![0; piles.len()])];
    for (bit, column) in columns.iter().enumerate().rev() {
        let earlier = partial.iter().flat_map(|(carries, added): &(u32, Vec<u128>)| {
            column[carries].sources.iter().map(move |&(before, given)| {
                let more = |(pile, stones): (usize, &u128)| {
                    stones + (u128::from(given >> pile & 1) << bit)
                };
                (before, added.iter().enumerate().map(more).collect())
            })
        });
        partial = earlier.take(MOST_ANSWERS).collect();
    }
    partial.sort_by(|(_, a), (_, b)| b.cmp(a));
    let ways = columns.last().map(|top| top[&0].ways.clone()).unwrap_or_default();
    (Ways::Exactly(ways), partial.iter().map(|(_, added)| additions(added)).collect())
}

/// The carry DP, from the lowest column up, without the states that cost more than `least`.
fn columns(piles: &[u64], least: u128) -> Vec<FxHashMap<u32, Cell>> {
    let start = FxHashMap::from_iter([(0, Cell { ways: 1u8.into(), ..Cell::default() })]);
    let mut columns: Vec<FxHashMap<u32, Cell>> = Vec::new();
    for bit in 0..=piles::bit_length(piles) {
        let digits = PileSet::with_bit(piles, bit).index() as u32;
        let mut next: FxHashMap<u32, Cell> = FxHashMap::default();
        for (&carries, cell) in columns.last().unwrap_or(&start) {
            let ones = digits ^ carries;
            let zeros: Vec<u32> =
                (0..piles.len()).map(|pile| 1 << pile).filter(|it| ones & it == 0).collect();
            let subsets =
                std::iter::successors(Some(ones), |&set| Some(set.checked_sub(1)? & ones));
            for carried in subsets {
                // An odd column is evened by a stone on any one pile that shows 0.
                let odd = (ones ^ carried).count_ones() % 2;
                let evenings = if odd == 1 { &zeros[..] } else { &[0] };
                let cost = cell.cost + (u128::from(carried.count_ones() + odd) << bit);
                if evenings.is_empty() || cost > least {
                    continue;
                }
                let fresh = || Cell { cost, ..Cell::default() };
                let best = next.entry(digits & carries | carried).or_insert_with(fresh);
                if cost < best.cost {
                    *best = fresh();
                }
                if cost == best.cost {
                    best.ways += &cell.ways * evenings.len();
                    best.sources.extend(evenings.iter().map(|pile| (carries, carried | pile)));
                }
            }
        }
        columns.push(next);
    }
    columns
}
