//! What the user should know about how a text was read.

use std::mem::{Discriminant, discriminant};

use crate::formats::Reading;
use crate::words::shortened;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Note {
    #[error("line {0}: “{title}” is taken for a title and skipped", title = shortened(.1, 40))]
    Title(u64, String),
    #[error("line {0}: the input ends at the heading “{title}”", title = shortened(.1, 40))]
    Output(u64, String),
    #[error("line {0}: {1} is read as one number with thousands separators")]
    Thousands(u64, String),
    #[error("line {0}: the commas are read as parting numbers, not as thousands separators")]
    Commas(u64),
    #[error("line {0}: the first number in the brackets is read as how many piles follow")]
    Bracketed(u64),
    #[error("line {0}: node 0 appears and node {1} does not, so the nodes are numbered from 0")]
    FromZero(u64, usize),
    #[error("line {0} does not break where the counts say; the numbers are read in order")]
    OddBreak(u64),
    #[error("line {0}: this is read as an empty case, not as a mark of the end")]
    EmptyCase(u64),
    #[error("the input stops without its closing {0}")]
    Unclosed(&'static str),
    #[error("read as {0}; --format chooses another layout")]
    Guessed(Reading),
    #[error("read as {0}, but it can also be read with {1}")]
    Ambiguous(Reading, String),
    #[error("the board has no stones; a line such as “stones: a a c” places them")]
    NoStones,
    #[error("line {0}: “{label}” is read as one label, with its punctuation", label = shortened(.1, 30))]
    Punctuated(u64, String),
}

/// The first note of each kind: a file of many cases repeats its habits.
#[derive(Default)]
pub struct Notes {
    kinds: Vec<Discriminant<Note>>,
    fresh: Vec<String>,
}

impl Notes {
    pub fn add(&mut self, note: Note) {
        if !self.kinds.contains(&discriminant(&note)) {
            self.kinds.push(discriminant(&note));
            self.fresh.push(note.to_string());
        }
    }

    /// The notes that have not been taken yet.
    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.fresh)
    }
}
