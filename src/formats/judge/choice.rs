//! The layout that was chosen for a text.

use crate::formats::{Layout, Note, ReadOptions, Reading};

/// How much of the input may be looked at to tell its format and layout.
pub const HEAD: usize = 1 << 16;

/// The layout to read a text in, and the runners-up.
#[derive(Clone, Debug)]
pub struct Survey {
    pub reading: Reading,
    /// More of the text would not change the choice.
    pub is_settled: bool,
    /// Readings that the lines do not rule out.
    pub(super) rivals: Vec<Reading>,
    /// Readings to suggest if this one fails.
    pub(super) alternatives: Vec<Reading>,
    /// The lines speak for the choice.
    pub(super) is_evident: bool,
}

impl Survey {
    pub(super) fn only(reading: Reading) -> Self {
        Self { reading, is_settled: true, rivals: vec![], alternatives: vec![], is_evident: true }
    }

    /// What to tell the user about the choice.
    pub(super) fn note(&self, options: &ReadOptions) -> Option<Note> {
        let flags = self.rivals.iter().map(|rival| rival.flags(options.game.is_some()));
        if !self.rivals.is_empty() {
            Some(Note::Ambiguous(self.reading, flags.collect()))
        } else if options.layout.is_none() && !(is_usual(self.reading) && self.is_evident) {
            Some(Note::Guessed(self.reading))
        } else {
            None
        }
    }
}

pub(super) fn is_usual(reading: Reading) -> bool {
    matches!(reading.layout, Layout::Hdu5865 | Layout::Hdu4317 | Layout::Counted)
}
