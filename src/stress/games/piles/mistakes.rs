//! Unfair Nim as contestants get it wrong.

use serde::{Deserialize, Serialize};

use crate::piles::{self, PileRule, Rigging, Start, SweepTrace, bit_length, xor};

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
        // The sweep's starts that work, of those that lift two piles only within `columns`.
        let ways = |columns: u32| {
            let is_within = move |start| !matches!(start, Start::Double(bit) if bit >= columns);
            let attempts = SweepTrace::new(piles).attempts.into_iter();
            attempts.filter(move |attempt| attempt.cost.is_some() && is_within(attempt.start))
        };
        let taken = match self {
            Self::OnePileOnly => return rigged(PileRule::OnePile),
            Self::AnyPiles => return rigged(PileRule::Any),
            Self::NoTopCarry => ways(bit_length(piles)).min_by_key(|attempt| attempt.cost),
            Self::TwentyBits => ways(20).min_by_key(|attempt| attempt.cost),
            Self::NoDoubleLift => ways(0).next(),
            Self::FirstDoubleLift => ways(u32::MAX).next(),
            _ => None,
        };
        Some(Rigging::of_lifts(&taken?.lifts).dense(piles.len()))
    }

    fn carry_dp(self, piles: &[u64]) -> Option<u128> {
        let everyone = (1_usize << piles.len()) - 1;
        let mut costs = vec![None; everyone + 1];
        costs[0] = Some(0_u128);
        for bit in 0..bit_length(piles) {
            let ones =
                piles.iter().rev().fold(0, |set, pile| set << 1 | (pile >> bit & 1) as usize);
            let mut next = vec![None::<u128>; everyone + 1];
            for (carries, &cost) in costs.iter().enumerate() {
                let Some(cost) = cost else { continue };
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
        (0..=everyone).filter(|&set| ends(set)).filter_map(|set| costs[set]).min()
    }
}
