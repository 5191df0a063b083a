//! Unfair Nim as contestants get it wrong.

use serde::{Deserialize, Serialize};

use crate::base::words::tr;
use crate::piles::{self, PileRule, bit_length, xor};

/// The carry DP is too slow for more.
const MOST_DP_PILES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PilesBug {
    OnePileOnly,
    AnyPiles,
    NoTopCarry,
    TwentyBits,
    OddTopCarry,
    NoZeroNeeded,
    NoDoubleLift,
    FirstDoubleLift,
    PrintsXor,
    Removes,
    LonePile,
}

impl PilesBug {
    pub(super) fn catalogue(one_pile: bool) -> &'static [PilesBug] {
        use PilesBug::*;
        if one_pile {
            return &[AnyPiles, PrintsXor, Removes, LonePile];
        }
        &[
            OnePileOnly,
            NoTopCarry,
            TwentyBits,
            OddTopCarry,
            NoZeroNeeded,
            NoDoubleLift,
            FirstDoubleLift,
            PrintsXor,
            Removes,
            LonePile,
        ]
    }

    pub(in crate::stress) fn reproduces(self, rule: PileRule, piles: &[u64], got: &str) -> bool {
        let right = || piles::minimum(piles, rule).ok();
        let stones = match self {
            Self::LonePile if piles.len() == 1 && piles[0] > 0 => {
                return got.parse::<i128>().is_ok();
            }
            Self::LonePile => right(),
            // The other mistakes come with the lone pile seen to.
            _ if piles.len() < 2 => right(),
            Self::PrintsXor => Some(xor(piles).into()),
            Self::Removes => {
                let xor = xor(piles);
                piles.iter().filter_map(|pile| pile.checked_sub(pile ^ xor)).min().map(u128::from)
            }
            Self::OddTopCarry | Self::NoZeroNeeded if piles.len() > MOST_DP_PILES => return false,
            Self::OddTopCarry | Self::NoZeroNeeded => self.carry_dp(piles),
            _ => self.additions(piles).map(|additions| additions.iter().sum()),
        };
        match stones {
            Some(stones) => stones.to_string() == got,
            None if right().is_none() => got == "impossible",
            // A program that finds no way says so, or prints what it uses for infinity.
            None => {
                got == "impossible" || got.parse().is_ok_and(|n: i128| n == -1 || n >= 99_999_999)
            }
        }
    }

    /// What it adds to each pile, for the mistakes that build an answer, if it finds one.
    pub(in crate::stress) fn additions(self, piles: &[u64]) -> Option<Vec<u128>> {
        let rigged = |rule| piles::rig(piles, rule).ok().map(|rigging| rigging.dense(piles.len()));
        let above_odd = u64::BITS - xor(piles).leading_zeros();
        let ways = |columns: u32| {
            let starts = [None].into_iter().chain((above_odd..columns).map(Some));
            starts.filter_map(|double| sweep(piles, double))
        };
        let cost = |additions: &Vec<u128>| additions.iter().sum::<u128>();
        match self {
            Self::OnePileOnly => rigged(PileRule::OnePile),
            Self::AnyPiles => rigged(PileRule::Any),
            Self::NoTopCarry => ways(bit_length(piles)).min_by_key(cost),
            Self::TwentyBits => ways((bit_length(piles) + 1).min(20)).min_by_key(cost),
            Self::NoDoubleLift => sweep(piles, None),
            Self::FirstDoubleLift => ways(bit_length(piles) + 1).next(),
            _ => None,
        }
    }

    fn carry_dp(self, piles: &[u64]) -> Option<u128> {
        let everyone = (1_usize << piles.len()) - 1;
        let mut costs = vec![None; everyone + 1];
        costs[0] = Some(0_u128);
        for bit in 0..bit_length(piles) {
            let ones =
                piles.iter().rev().fold(0, |set, pile| set << 1 | (pile >> bit & 1) as usize);
            let mut next = vec![None::<u128>; everyone + 1];
            for (carries, cost) in
                costs.iter().enumerate().filter_map(|(set, c)| Some((set, (*c)?)))
            {
                let showing = ones ^ carries;
                let subsets = std::iter::successors(Some(showing), |&set| {
                    Some(set.checked_sub(1)? & showing)
                });
                for pushed in subsets {
                    let left = showing ^ pushed;
                    let odd = left.count_ones() % 2;
                    if odd == 0 || left != everyone || self == Self::NoZeroNeeded {
                        let cost = cost + (u128::from(pushed.count_ones() + odd) << bit);
                        let best = &mut next[ones & carries | pushed];
                        *best = Some(best.map_or(cost, |best| best.min(cost)));
                    }
                }
            }
            costs = next;
        }
        let ends = |set: usize| self == Self::OddTopCarry || set.count_ones().is_multiple_of(2);
        costs
            .into_iter()
            .enumerate()
            .filter(|&(set, _)| ends(set))
            .filter_map(|(_, cost)| cost)
            .min()
    }
}

/// Lifts two piles at the column `double`, if there is one, then one in each odd column.
fn sweep(piles: &[u64], double: Option<u32>) -> Option<Vec<u128>> {
    fn lift(piles: &mut [u128], bit: u32) -> Option<()> {
        let low = (1 << bit) - 1;
        let pile = piles
            .iter_mut()
            .filter(|pile| **pile >> bit & 1 == 0)
            .max_by_key(|pile| **pile & low)?;
        *pile = (*pile | low) + 1;
        Some(())
    }
    let mut grown: Vec<u128> = piles.iter().copied().map(u128::from).collect();
    if let Some(bit) = double {
        lift(&mut grown, bit)?;
        lift(&mut grown, bit)?;
    }
    while let Some(bit) = grown.iter().fold(0, |xor, pile| xor ^ pile).checked_ilog2() {
        lift(&mut grown, bit)?;
    }
    Some(grown.iter().zip(piles).map(|(grown, &pile)| grown - u128::from(pile)).collect())
}

impl PilesBug {
    pub(in crate::stress) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::OnePileOnly => (
                tr!("adding to one pile only"),
                tr!(
                    "Stones may go on any number of piles, which is often cheaper and sometimes the only way."
                ),
            ),
            Self::AnyPiles => (
                tr!("adding to several piles"),
                tr!("Under the one-pile rule all stones go on a single pile."),
            ),
            Self::NoTopCarry => (
                tr!("no top carry"),
                tr!(
                    "Two piles may have to grow past the highest bit. Go on for one column above it."
                ),
            ),
            Self::TwentyBits => (
                tr!("only 20 columns"),
                tr!("1,000,000 fits in 20 bits, but two such piles may have to carry into a 21st."),
            ),
            Self::OddTopCarry => (
                tr!("top carries not checked"),
                tr!("The carries out of the highest column form a column too, which must be even."),
            ),
            Self::NoZeroNeeded => (
                tr!("an odd column mended with no 0 in it"),
                tr!(
                    "Adding a 1 evens a column only if some pile shows 0 there. If all show 1, one must carry."
                ),
            ),
            Self::NoDoubleLift => (
                tr!("greedy, one pile a column"),
                tr!(
                    "It can pay, or be the only way, to raise two piles at a column above the highest odd one."
                ),
            ),
            Self::FirstDoubleLift => (
                tr!("greedy, stopping at the first way that works"),
                tr!(
                    "Raising two piles at a higher column can be cheaper still. Try every column, and take the least."
                ),
            ),
            Self::PrintsXor => (
                tr!("the XOR for the answer"),
                tr!(
                    "The XOR says which columns are odd, not what they cost: a carry can mend several at once."
                ),
            ),
            Self::Removes => {
                (tr!("taking stones away"), tr!("Stones may only be added, never removed."))
            }
            Self::LonePile => (
                tr!("a lone pile not refused"),
                tr!("One pile is its own XOR, so the answer is “impossible”."),
            ),
        }
    }
}
