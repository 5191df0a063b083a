//! How a judge frames a game's cases, and their answers.

use serde::{Deserialize, Serialize};

use super::Layout;
use crate::base::words::tr;
use crate::games::{Game, PositionKind};

/// How the cases of one input follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Series {
    Single,
    /// A count of cases comes first.
    Counted,
    /// Until the input ends.
    Eof,
    /// Until a case of zeros.
    Zero,
}

/// What a judge gives a program and wants back. Whatever is left out is as the layout has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Framing {
    pub layout: Option<Layout>,
    #[serde(rename = "cases")]
    pub series: Option<Series>,
    /// Each case of piles is this many numbers, with no count before them.
    pub heaps: Option<usize>,
    /// The answers when the first player wins, when the second does, and for a draw. With any of
    /// them, the question is who wins.
    pub words: Vec<String>,
    /// What stands before each answer, with [`Self::CASE`] for the number of its case.
    pub prefix: String,
    /// The judge takes `Yes` for `YES`.
    pub ignore_case: bool,
}

impl Series {
    pub const ALL: [Self; 4] = [Self::Single, Self::Counted, Self::Eof, Self::Zero];

    /// What `--framing` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Counted => "counted",
            Self::Eof => "eof",
            Self::Zero => "zero",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Single => tr!("One case"),
            Self::Counted => tr!("A count of cases first"),
            Self::Eof => tr!("Until the input ends"),
            Self::Zero => tr!("Until a case of zeros"),
        }
    }
}

impl Framing {
    pub const CASE: &str = "{k}";
    pub const PLAIN_WORDS: [&str; 3] = ["first", "second", "draw"];
    pub const MOST_HEAPS: usize = 1_000;

    pub fn is_sound(&self) -> bool {
        self.heaps.is_none_or(|heaps| (1..=Self::MOST_HEAPS).contains(&heaps))
            && self.words.len() <= Self::PLAIN_WORDS.len()
            && self.words.iter().chain([&self.prefix]).all(|text| !text.contains(['\n', '\r']))
    }

    /// The layout of one case of `game`. A count of cases belongs to the series.
    pub fn layout_for(&self, game: Game) -> Layout {
        let own = self.layout.filter(|&layout| layout.holds(game) && layout != Layout::Counted);
        own.unwrap_or(Layout::default_for(game))
    }

    /// `None` for a layout that has its own way.
    pub fn series_for(&self, game: Game) -> Option<Series> {
        let usual =
            if self.layout == Some(Layout::Counted) { Series::Counted } else { Series::Eof };
        (self.layout_for(game) == Layout::default_for(game)).then(|| self.series.unwrap_or(usual))
    }

    pub fn heaps_for(&self, game: Game) -> Option<usize> {
        self.heaps.filter(|_| game.position_kind() == PositionKind::Piles)
    }

    /// The three words, where any that is not given is `usual`, or else plain.
    pub fn words_or(&self, usual: Option<[&'static str; 2]>) -> [&str; 3] {
        std::array::from_fn(|place| {
            let given =
                self.words.get(place).map(|word| word.trim()).filter(|word| !word.is_empty());
            given.or_else(|| usual?.get(place).copied()).unwrap_or(Self::PLAIN_WORDS[place])
        })
    }

    /// What stands before the answer to the case that has this `number`, from 1.
    pub fn label(&self, number: u64) -> String {
        if self.prefix.is_empty() {
            String::new()
        } else {
            self.prefix.replace(Self::CASE, &number.to_string())
        }
    }

    /// Whether the judge takes the one text for the other.
    pub fn is_same(&self, one: &str, other: &str) -> bool {
        one == other || self.ignore_case && one.to_lowercase() == other.to_lowercase()
    }

    /// The answer in `line`, if that has the label of case `number`. One that the judge takes for
    /// one of the `known` answers is spelt as that is.
    pub fn answer_in<'a>(
        &self,
        line: &'a str,
        number: u64,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Option<&'a str> {
        let label = self.label(number);
        let (start, rest) = line.split_at_checked(label.trim().len())?;
        let answer = self.is_same(start, label.trim()).then_some(rest.trim())?;
        Some(known.into_iter().find(|known| self.is_same(known, answer)).unwrap_or(answer))
    }
}
