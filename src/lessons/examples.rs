//! The annotated scenarios of the library.

use std::sync::OnceLock;

use crate::formats::ron::{self, RonError};
use crate::scenario::Scenario;

pub struct Example {
    /// The file's name in `saves/`, without its extension.
    pub name: &'static str,
    text: &'static str,
    parsed: OnceLock<Option<Scenario>>,
}

macro_rules! examples {
    ($($name:literal),*) => {
        [$(Example { name: $name, text: include_str!(concat!("../../saves/", $name, ".ron")), parsed: OnceLock::new() }),*]
    };
}

/// The first is what the first start opens on.
pub static EXAMPLES: [Example; 12] = examples![
    "welcome",
    "two-answers",
    "stone-game-sample",
    "formula-misses-a-win",
    "formula-claims-a-win",
    "three-stones-a-turn",
    "unfair-nim-sample",
    "unfair-nim-already-lost",
    "greedy-falls-short",
    "kayles-period",
    "a-guess-that-fails",
    "wythoffs-queen"
];

impl Example {
    pub fn scenario(&self) -> Result<Scenario, RonError> {
        ron::read(self.text)
    }

    /// A test sees to it that there is one.
    pub fn parsed(&self) -> Option<&Scenario> {
        self.parsed.get_or_init(|| self.scenario().ok()).as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_is_annotated_and_saves_as_the_same_bytes() {
        for example in &EXAMPLES {
            let scenario = example.scenario().unwrap();
            assert!(!scenario.setup().title.is_empty() && !scenario.setup().notes.is_empty());
            assert_eq!(ron::write(&scenario), example.text, "{}", example.name);
        }
    }
}
