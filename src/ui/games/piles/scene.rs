//! What a pile view is to show, and what it reports.

use egui::Id;

use crate::base::change::Revision;
use crate::piles::PileSet;
use crate::ui::theme::Tone;

/// Piles of either width: a scenario's have 64 bits, but rigged ones can pass that.
#[derive(Clone, Copy)]
pub enum Sizes<'a> {
    Narrow(&'a [u64]),
    Wide(&'a [u128]),
}

impl<'a> From<&'a [u64]> for Sizes<'a> {
    fn from(piles: &'a [u64]) -> Self {
        Self::Narrow(piles)
    }
}

impl<'a> From<&'a [u128]> for Sizes<'a> {
    fn from(piles: &'a [u128]) -> Self {
        Self::Wide(piles)
    }
}

/// What the user may do to the piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileControl {
    Look,
    /// Add, remove, reorder and resize them.
    Edit,
    /// Say what each is to grow to.
    Add,
    /// Say what one is to shrink to.
    Take,
}

/// A few words beside one pile.
#[derive(Clone, Debug, PartialEq)]
pub struct PileMark {
    pub pile: usize,
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct PileScene<'a> {
    pub piles: Sizes<'a>,
    /// With it, long lists are gone through only when they change.
    pub revision: Option<Revision>,
    pub control: PileControl,
    /// Whether the XOR row and the odd columns are shown. Nothing else gives an answer away.
    pub show_xor: bool,
    /// New sizes for some of the piles, in the piles' order. They are drawn as stones added or taken.
    pub after: &'a [(usize, u128)],
    /// Whether the grid shows the new sizes' bits even under [`PileControl::Edit`].
    pub preview: bool,
    /// The first one is kept in view.
    pub marks: &'a [PileMark],
    /// A bit to light up.
    pub column: Option<u32>,
    /// The piles that carry a 1 into that bit.
    pub carried: PileSet,
    /// Whether keys reach the view even before it is clicked.
    pub grabs_keys: bool,
}

/// What the user asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileAction {
    /// Under [`PileControl::Edit`] the pile's own size, and otherwise its size `after`. All parts of
    /// one drag, or of one spell of typing, have the same `gesture`.
    Resize {
        pile: usize,
        size: u128,
        gesture: Option<Id>,
    },
    Insert {
        at: usize,
        size: u64,
    },
    Remove(usize),
    Move {
        from: usize,
        to: usize,
    },
}

impl<'a> PileScene<'a> {
    /// Piles to look at, with their XOR.
    pub fn new(piles: impl Into<Sizes<'a>>) -> Self {
        Self {
            piles: piles.into(),
            revision: None,
            control: PileControl::Look,
            show_xor: true,
            after: &[],
            preview: false,
            marks: &[],
            column: None,
            carried: PileSet::NONE,
            grabs_keys: true,
        }
    }

    pub(super) fn count(&self) -> usize {
        match self.piles {
            Sizes::Narrow(piles) => piles.len(),
            Sizes::Wide(piles) => piles.len(),
        }
    }

    /// A pile that is not there is empty.
    pub(super) fn size(&self, pile: usize) -> u128 {
        match self.piles {
            Sizes::Narrow(piles) => piles.get(pile).copied().map_or(0, u128::from),
            Sizes::Wide(piles) => piles.get(pile).copied().unwrap_or(0),
        }
    }

    pub(super) fn size_after(&self, pile: usize) -> u128 {
        let found = self.after.binary_search_by_key(&pile, |&(pile, _)| pile);
        found.map_or(self.size(pile), |at| self.after[at].1)
    }

    /// The size that the user's gestures change.
    pub(super) fn size_in_hand(&self, pile: usize) -> u128 {
        if self.control == PileControl::Edit { self.size(pile) } else { self.size_after(pile) }
    }

    pub(super) fn grid_shows_after(&self) -> bool {
        self.preview || self.control != PileControl::Edit
    }

    /// The least and the most that the user may make of a pile.
    pub(super) fn allowed(&self, pile: usize) -> (u128, u128) {
        /// No cheapest rigging of 64-bit piles needs a 66th bit.
        const MOST_RIGGED: u128 = (1 << 65) - 1;
        let size = self.size(pile);
        match self.control {
            PileControl::Look => (size, size),
            PileControl::Edit => (0, u64::MAX.into()),
            PileControl::Add => (size, MOST_RIGGED.max(size)),
            PileControl::Take => (0, size),
        }
    }

    pub(super) fn mark(&self, pile: usize) -> Option<&PileMark> {
        self.marks.iter().find(|mark| mark.pile == pile)
    }

    /// The XOR of the piles as they stand, and the largest of them.
    pub(super) fn xor_and_largest(&self) -> (u128, u128) {
        let sizes = (0..self.count()).map(|pile| self.size(pile));
        sizes.fold((0, 0), |(xor, largest), size| (xor ^ size, size.max(largest)))
    }
}
