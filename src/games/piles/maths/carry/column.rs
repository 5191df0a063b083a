//! The rules of the carry DP: what can happen in one column.

use super::PileSet;

/// The rule against going from one set of carries to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Forbidden {
    MustCarry(usize),
    CannotCarry(usize),
    NoZero,
}

/// One column of the addition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CarryColumn {
    pub bit: u32,
    /// The piles that have a 1 here to begin with.
    pub ones: PileSet,
    pub carries_in: PileSet,
    pub carries_out: PileSet,
    /// The piles that show a 1, counting the carry, and get 2^bit stones to make them carry.
    pub pushed: PileSet,
    /// The pile that then shows a 0, and gets 2^bit stones to make the column even.
    pub evened: Option<usize>,
}

impl CarryColumn {
    pub(super) fn new(
        piles: &[u64],
        bit: u32,
        carries_in: PileSet,
        carries_out: PileSet,
    ) -> Result<Self, Forbidden> {
        let ones = PileSet::with_bit(piles, bit);
        if let Some(pile) = ((ones & carries_in) - carries_out).piles().next() {
            return Err(Forbidden::MustCarry(pile));
        }
        if let Some(pile) = (carries_out - (ones | carries_in)).piles().next() {
            return Err(Forbidden::CannotCarry(pile));
        }
        let showing = ones ^ carries_in;
        let left = showing - carries_out;
        let evened = if left.len().is_multiple_of(2) {
            None
        } else {
            Some((PileSet::all(piles.len()) - left).piles().next().ok_or(Forbidden::NoZero)?)
        };
        Ok(Self { bit, ones, carries_in, carries_out, pushed: showing & carries_out, evened })
    }

    /// How many times `pile` gets 2^bit stones here: 0, 1 or 2.
    pub fn added(&self, pile: usize) -> u8 {
        u8::from(self.pushed.contains(pile)) + u8::from(self.evened == Some(pile))
    }

    /// The piles that end with a 1 here.
    pub fn result(&self) -> PileSet {
        let evened = PileSet(self.evened.map_or(0, |pile| 1 << pile));
        ((self.ones ^ self.carries_in) - self.pushed) | evened
    }

    /// The stones added in this column.
    pub fn cost(&self) -> u128 {
        u128::from(self.pushed.len() + u32::from(self.evened.is_some())) << self.bit
    }
}
