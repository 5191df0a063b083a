//! A set as the gallery shows it: the open one, one that was put away, or a built-in chapter.

use egui::{Rect, Sense, Sides, Stroke, StrokeKind, Ui, vec2};

use crate::base::words::{tr, worded};
use crate::document::Document;
use crate::lessons::puzzles::gallery::chapters;
use crate::lessons::puzzles::{PuzzleId, PuzzleReport, Record, SolvedMark};
use crate::scenario::Scenario;
use crate::ui::theme::{Palette, Tone};
use crate::ui::widgets::{self, Ink, icon};

pub struct Shelf<'a> {
    pub title: &'a str,
    pub notes: &'a str,
    pub scenarios: Vec<&'a Scenario>,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Open,
    PutAway,
    /// From 0.
    Chapter(usize),
}

/// One scenario of one shelf.
pub type Place = (Source, usize);

/// The chapter that `document` is, with no change and no file of its own.
pub fn chapter_of(document: &Document) -> Option<usize> {
    let heading =
        document.heading().filter(|_| document.file().is_none() && !document.is_unsaved())?;
    chapters()
        .iter()
        .position(|it| it.title == heading.title && document.scenarios().eq(&it.scenarios))
}

/// `None` for a scenario that is no puzzle, or too large to be one.
pub fn id_of(scenario: &Scenario) -> Option<PuzzleId> {
    (!PuzzleReport::is_beyond(scenario)).then(|| PuzzleId::of(scenario))?
}

pub fn solved_mark(record: &Record, scenario: &Scenario) -> Option<SolvedMark> {
    id_of(scenario).map(|id| record.solved_mark(id))
}

pub fn title(scenario: &Scenario) -> &str {
    Some(worded(&scenario.setup().title))
        .filter(|title| !title.is_empty())
        .unwrap_or(tr!("Untitled"))
}

impl<'a> Shelf<'a> {
    pub fn chapters() -> impl Iterator<Item = Self> {
        chapters().iter().enumerate().map(|(index, set)| Self {
            title: worded(&set.title),
            notes: worded(&set.notes),
            scenarios: set.scenarios.iter().collect(),
            source: Source::Chapter(index),
        })
    }

    /// `None` unless `document` is a set of the user's.
    pub fn own(document: &'a Document, source: Source) -> Option<Self> {
        let heading = document.heading().filter(|_| chapter_of(document).is_none())?;
        let title = if heading.title.is_empty() { tr!("Untitled set") } else { &heading.title };
        Some(Self {
            title,
            notes: &heading.notes,
            scenarios: document.scenarios().collect(),
            source,
        })
    }

    /// The shelf that the scenario on show stands on, and its place there.
    pub fn around(document: &'a Document) -> Option<(Self, usize)> {
        let own = Self::own(document, Source::Open).map(|shelf| (shelf, document.case_index()));
        own.or_else(|| {
            Self::chapters().find_map(|shelf| {
                let index = shelf.scenarios.iter().position(|&it| it == document.scenario())?;
                Some((shelf, index))
            })
        })
    }

    /// What comes after the scenario at `index`. One chapter leads to the next.
    pub fn after(&self, index: usize) -> Option<Place> {
        match self.source {
            source if index + 1 < self.scenarios.len() => Some((source, index + 1)),
            Source::Chapter(chapter) if chapter + 1 < chapters().len() => {
                Some((Source::Chapter(chapter + 1), 0))
            }
            _ => None,
        }
    }

    /// Says where the scenario at `index` stands. Gives whether the user asked for the next.
    pub fn show_progress(&self, ui: &mut Ui, record: &Record, index: usize) -> bool {
        let (title, number) = (self.title, index + 1);
        let place = match self.source {
            Source::Chapter(chapter) => format!("{}.{number} · {title}", chapter + 1),
            _ => tr!("{number} of {all} · {title}", number, all = self.scenarios.len(), title),
        };
        let row = Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(Ink::bold(12.5, Palette::of(ui).weak).rich(place)),
            |ui| {
                self.after(index).is_some()
                    && widgets::quiet_button(ui, icon::CARET_RIGHT, tr!("Next")).clicked()
            },
        );
        progress_bar(ui, &self.solved_marks(record), Some(index));
        ui.add_space(6.0);
        row.1
    }

    pub fn solved_marks(&self, record: &Record) -> Vec<Option<SolvedMark>> {
        self.scenarios.iter().map(|scenario| solved_mark(record, scenario)).collect()
    }
}

/// How many were solved unaided, and how many puzzles there are.
pub fn tally(solved_marks: &[Option<SolvedMark>]) -> (usize, usize) {
    let puzzles = solved_marks.iter().flatten();
    (puzzles.clone().filter(|&&it| it == SolvedMark::Solved).count(), puzzles.count())
}

/// A puzzle that was solved only after its answer was seen has a mark of its own.
pub fn mark(solved_mark: Option<SolvedMark>) -> Option<Tone> {
    match solved_mark? {
        SolvedMark::Solved => Some(Tone::Good),
        SolvedMark::Copied => Some(Tone::Warn),
        SolvedMark::Open | SolvedMark::Revealed => None,
    }
}

/// A cell for each scenario, with the one at `current` outlined.
pub fn progress_bar(ui: &mut Ui, solved_marks: &[Option<SolvedMark>], current: Option<usize>) {
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    let (palette, each) = (Palette::of(ui), bar.width() / solved_marks.len() as f32);
    for (i, &solved_mark) in solved_marks.iter().enumerate() {
        let size = vec2(each - (each / 4.0).min(4.0), bar.height());
        let cell = Rect::from_min_size(bar.min + vec2(i as f32 * each, 0.0), size);
        let rim = if current == Some(i) { Stroke::new(1.5, palette.accent) } else { Stroke::NONE };
        let fill = mark(solved_mark).map_or(palette.control, |tone| palette.tone(tone));
        ui.painter().rect(cell, 2, fill, rim, StrokeKind::Outside);
    }
}
