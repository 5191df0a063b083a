//! What the dialog draws from: a copy of the user's work that tasks can be given.

use std::error::Error;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::choices::{ExportChoices, Product};
use crate::base::query::Cache;
use crate::document::Document;
use crate::formats::picture::{self, PictureOptions, Pixels, PrintSheet};
use crate::lessons::handout::{PrintedPuzzle, SEARCH_TIME, Worksheet};
use crate::scenario::{Scenario, Set};

pub(super) type ExportError = Box<dyn Error + Send + Sync>;

/// How large the whole file is.
#[derive(Serialize, Deserialize)]
pub(super) enum OutputSize {
    /// In board units.
    Picture([f32; 2]),
    Pages(usize),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ExportSource {
    scenario: Scenario,
    set: Option<Arc<Set>>,
    handouts: Cache<OnceLock<Handouts>>,
}

/// These keep the answers that they have searched for.
struct Handouts {
    puzzle: Option<PrintedPuzzle>,
    /// Of the scenario on show, and of the set that it is in.
    alone: Worksheet,
    set: Option<Worksheet>,
}

impl ExportSource {
    pub fn new(document: &Document, product: Product) -> Self {
        let set = (product == Product::Worksheet).then(|| document.set()).flatten();
        Self {
            scenario: document.scenario().clone(),
            set: set.map(Arc::new),
            handouts: Cache::default(),
        }
    }

    fn handouts(&self) -> &Handouts {
        self.handouts.get_or_init(|| {
            let puzzle = self.scenario.setup().puzzle.as_ref().map(|_| &self.scenario);
            Handouts {
                puzzle: puzzle.and_then(|it| PrintedPuzzle::new(it.clone(), SEARCH_TIME)),
                alone: Worksheet::new(Set::untitled(Vec::from_iter(puzzle.cloned())), SEARCH_TIME),
                set: self.set.as_deref().map(|set| Worksheet::new(set.clone(), SEARCH_TIME)),
            }
        })
    }

    pub fn is_set(&self) -> bool {
        self.set.is_some()
    }

    pub fn file(&self, choices: &ExportChoices) -> Result<Vec<u8>, ExportError> {
        if choices.product == Product::Worksheet {
            return Ok(self.sheet(choices)?.write(choices.print)?);
        }
        let (scenario, options) = self.picture(choices)?;
        Ok(picture::export(scenario, choices.output, &options)?)
    }

    /// The picture, or the chosen page, as pixels that fit in `room`.
    pub fn pixels(
        &self,
        choices: &ExportChoices,
        room: [f32; 2],
    ) -> Result<(Pixels, OutputSize), ExportError> {
        if choices.product == Product::Worksheet {
            let (pixels, pages) = self.sheet(choices)?.preview(choices.page, room)?;
            return Ok((pixels, OutputSize::Pages(pages)));
        }
        let (scenario, options) = self.picture(choices)?;
        let (pixels, size) = picture::preview(scenario, choices.output, &options, room)?;
        Ok((pixels, OutputSize::Picture(size)))
    }

    pub fn worksheet(&self, choices: &ExportChoices) -> &Worksheet {
        let Handouts { alone, set, .. } = self.handouts();
        set.as_ref().filter(|_| !choices.is_alone).unwrap_or(alone)
    }

    fn sheet(&self, choices: &ExportChoices) -> Result<PrintSheet<'_>, ExportError> {
        let side = choices.side.unwrap_or_default();
        Ok(self.worksheet(choices).sheet(side, choices.paper, choices.print)?)
    }

    fn picture(&self, choices: &ExportChoices) -> Result<(&Scenario, PictureOptions), ExportError> {
        let ExportChoices { side, output, options, .. } = choices;
        Ok(match self.handouts().puzzle.as_ref().zip(*side) {
            Some((puzzle, side)) => (puzzle.scenario(), puzzle.picture(side, *output, options)?),
            None => (&self.scenario, options.clone()),
        })
    }
}
