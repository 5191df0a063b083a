//! The question and its answer: which pile gets how many stones.

use serde::{Deserialize, Serialize};

use super::sweep::{self, Lift};
use super::{Impossible, xor};

/// Where stones may be added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PileRule {
    /// To any piles, as in the contest.
    #[default]
    Any,
    /// All to a single pile.
    OnePile,
}

impl PileRule {
    /// The rule that a one-pile switch stands for.
    pub(crate) fn one_pile_if(one_pile: bool) -> Self {
        if one_pile { Self::OnePile } else { Self::Any }
    }
}

/// Stones to add that make the XOR zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rigging {
    /// How many stones are added in all.
    pub total: u128,
    /// Each pile that grows, by its place from 0 and in order, with the stones that it gets.
    pub additions: Vec<(usize, u128)>,
}

impl Rigging {
    /// Gathers `additions`, which may come in any order and name a pile more than once.
    pub(super) fn of(additions: impl IntoIterator<Item = (usize, u128)>) -> Self {
        let mut additions: Vec<_> = additions.into_iter().filter(|&(_, n)| n > 0).collect();
        additions.sort_unstable();
        additions.dedup_by(|later, kept| {
            let same = later.0 == kept.0;
            if same {
                kept.1 += later.1;
            }
            same
        });
        Self { total: additions.iter().map(|(_, stones)| stones).sum(), additions }
    }

    pub(crate) fn of_lifts(lifts: &[Lift]) -> Self {
        Self::of(lifts.iter().map(|lift| (lift.pile, lift.cost)))
    }

    /// The stones that each of the first `len` piles gets.
    pub fn dense(&self, len: usize) -> Vec<u128> {
        (0..len).map(|pile| self.added_to(pile)).collect()
    }

    /// The stones that `pile` gets.
    pub(crate) fn added_to(&self, pile: usize) -> u128 {
        let found = self.additions.binary_search_by_key(&pile, |&(pile, _)| pile);
        found.map_or(0, |at| self.additions[at].1)
    }

    /// Each of `piles` that grows, with its new size.
    pub(crate) fn after(&self, piles: &[u64]) -> Vec<(usize, u128)> {
        let grow =
            |&(pile, stones): &(usize, u128)| Some((pile, u128::from(*piles.get(pile)?) + stones));
        self.additions.iter().filter_map(grow).collect()
    }

    /// [`Self::after`] as piles, unless one would pass `u64::MAX`.
    pub(crate) fn grown(&self, piles: &[u64]) -> Option<Vec<(usize, u64)>> {
        let narrow = |(pile, size)| Some((pile, u64::try_from(size).ok()?));
        self.after(piles).into_iter().map(narrow).collect()
    }
}

/// A cheapest way to make the XOR of `piles` zero by adding stones.
///
/// For N piles of B bits it takes O(N·B) time, plus a term that depends on B alone, and its memory
/// does not grow with N.
///
/// ```
/// use nimscope::piles::{Impossible, PileRule, rig};
/// let rigging = rig(&[1, 1, 1], PileRule::Any)?;
/// assert_eq!((rigging.total, rigging.dense(3)), (3, vec![2, 1, 0]));
/// assert_eq!(rig(&[5], PileRule::Any), Err(Impossible::LonePile));
/// # Ok::<(), Impossible>(())
/// ```
pub fn rig(piles: &[u64], rule: PileRule) -> Result<Rigging, Impossible> {
    match rule {
        PileRule::Any => sweep::best_lifts(piles).map(|lifts| Rigging::of_lifts(&lifts)),
        PileRule::OnePile => one_pile(piles).map(Rigging::of),
    }
}

/// The total of [`rig`] alone. With up to 16 piles it allocates nothing.
///
/// ```
/// use nimscope::piles::{PileRule, minimum};
/// assert_eq!(minimum(&[7, 29, 31, 43, 47], PileRule::Any), Ok(7));
/// assert!(minimum(&[1, 1, 1], PileRule::OnePile).is_err());
/// ```
pub fn minimum(piles: &[u64], rule: PileRule) -> Result<u128, Impossible> {
    match rule {
        PileRule::Any => sweep::least_cost(piles),
        PileRule::OnePile => one_pile(piles).map(|best| best.map_or(0, |(_, stones)| stones)),
    }
}

/// The pile that is cheapest to raise to the XOR of the others, and by how much, if one must be.
fn one_pile(piles: &[u64]) -> Result<Option<(usize, u128)>, Impossible> {
    let xor = xor(piles);
    let Some(bit) = xor.checked_ilog2() else { return Ok(None) };
    let costs =
        piles.iter().zip(0..).filter_map(|(&n, pile)| Some(((n ^ xor).checked_sub(n)?, pile)));
    match costs.min() {
        Some((stones, pile)) => Ok(Some((pile, stones.into()))),
        None if piles.len() == 1 => Err(Impossible::LonePile),
        None => Err(Impossible::NoPileCanGrow { bit }),
    }
}
