//! A user's additions to the piles beside the cheapest ones.

use std::fmt;

use super::{EntryError, entries};
use crate::base::words::{grouped, tr, trn};
use crate::oracle::RiggingOracle;
use crate::piles::{Impossible, PileRule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AdditionsReview {
    pub given: Vec<i128>,
    /// The cheapest additions that are nearest to the user's, or `None` if nothing works.
    pub best: Option<Vec<u128>>,
    pub outcome: AdditionsResult,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdditionsResult {
    /// With so many stones.
    Right(u128),
    Impossible(Impossible),
    Negative,
    /// The XOR that is left.
    Odd(u128),
    SeveralPiles,
    Costly {
        spent: u128,
        fewest: u128,
    },
}

impl fmt::Display for AdditionsResult {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Right(stones) => trn!(stones, "The XOR is zero, and {count} stone is the fewest", "The XOR is zero, and {count} stones is the fewest"),
            Self::Impossible(why) => tr!("No additions work: {why}", why),
            Self::Negative => tr!("Stones may only be added, never taken away").into(),
            Self::Odd(xor) => tr!("The XOR is then {xor}, not zero: the column of bit {bit} is odd", xor = grouped(xor), bit = xor.ilog2()),
            Self::SeveralPiles => tr!("The XOR is zero, but the rule allows adding to one pile only").into(),
            Self::Costly { spent, fewest } => trn!(spent, "The XOR is zero, but with {count} stone where {fewest} will do", "The XOR is zero, but with {count} stones where {fewest} will do", fewest = grouped(fewest)),
        })
    }
}

impl AdditionsReview {
    pub fn of(piles: &[u64], rule: PileRule, text: &str) -> Result<Self, EntryError> {
        let given = entries(text, piles.len())?;
        if given.len() != piles.len() {
            return Err(EntryError::Piles { found: given.len(), piles: piles.len() });
        }
        let rigging = match RiggingOracle(rule).rigging(piles) {
            Ok(rigging) => rigging,
            Err(why) => {
                return Ok(Self { given, best: None, outcome: AdditionsResult::Impossible(why) });
            }
        };
        let added: Option<Vec<u128>> = given.iter().map(|&stones| stones.try_into().ok()).collect();
        let fault = match &added {
            None => Some(AdditionsResult::Negative),
            Some(added) => fault(piles, rule, added, rigging.total),
        };
        let mended = added.and_then(|added| mended(piles, rule, added, rigging.total));
        Ok(Self {
            given,
            best: Some(mended.unwrap_or_else(|| rigging.dense(piles.len()))),
            outcome: fault.unwrap_or(AdditionsResult::Right(rigging.total)),
        })
    }

    pub fn is_right(&self) -> bool {
        matches!(self.outcome, AdditionsResult::Right(_))
    }

    /// The piles whose entry is not the best one's, with the entry that is.
    pub fn wrong(&self) -> impl Iterator<Item = (usize, u128)> {
        let best = self.best.iter().flatten().copied().enumerate();
        best.filter(|&(pile, stones)| u128::try_from(self.given[pile]) != Ok(stones))
    }
}

fn grown(piles: &[u64], added: &[u128]) -> impl Iterator<Item = u128> {
    piles.iter().zip(added).map(|(&pile, stones)| u128::from(pile) + stones)
}

fn sum(added: &[u128]) -> u128 {
    added.iter().fold(0, |sum, &stones| sum.saturating_add(stones))
}

fn fault(piles: &[u64], rule: PileRule, added: &[u128], fewest: u128) -> Option<AdditionsResult> {
    let xor = grown(piles, added).fold(0, |xor, pile| xor ^ pile);
    if xor != 0 {
        Some(AdditionsResult::Odd(xor))
    } else if rule == PileRule::OnePile && added.iter().filter(|&&stones| stones > 0).count() > 1 {
        Some(AdditionsResult::SeveralPiles)
    } else if sum(added) > fewest {
        Some(AdditionsResult::Costly { spent: sum(added), fewest })
    } else {
        None
    }
}

/// Many additions can be cheapest, so the user's are kept if they are one, or one entry off one.
fn mended(piles: &[u64], rule: PileRule, mut added: Vec<u128>, fewest: u128) -> Option<Vec<u128>> {
    let xor = grown(piles, &added).fold(0, |xor, pile| xor ^ pile);
    let total = sum(&added);
    let (place, stones) = grown(piles, &added).enumerate().find_map(|(place, pile)| {
        let stones = (pile ^ xor).checked_sub(piles[place].into())?;
        ((total - added[place]).checked_add(stones) == Some(fewest)).then_some((place, stones))
    })?;
    added[place] = stones;
    fault(piles, rule, &added, fewest).is_none().then_some(added)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn review(text: &str) -> (bool, Vec<(usize, u128)>, String) {
        let review = AdditionsReview::of(&[1, 1, 1], PileRule::Any, text).unwrap();
        (review.is_right(), review.wrong().collect(), review.outcome.to_string())
    }

    #[test]
    fn every_cheapest_answer_is_right() {
        for text in ["2 1 0", "0 1 2", "1 0 2"] {
            assert_eq!((review(text).0, review(text).1), (true, vec![]));
        }
    }

    #[test]
    fn one_bug_marks_one_entry() {
        let summary = "The XOR is then 1, not zero: the column of bit 0 is odd".to_owned();
        assert_eq!(review("0 2 2"), (false, vec![(1, 1)], summary));
    }

    #[test]
    fn a_zero_xor_can_still_be_wrong() {
        assert_eq!(review("0 3 4").2, "The XOR is zero, but with 7 stones where 3 will do");
        assert_eq!(review("-1 0 0").2, "Stones may only be added, never taken away");
        assert!(!review(&format!("{0} {0} {0}", i128::MAX)).0);
    }
}
