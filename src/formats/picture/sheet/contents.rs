//! What a worksheet holds, and the paper and the file that it goes to.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::words::tr;
use crate::formats::picture::options::PictureOptions;
use crate::formats::picture::prose::Paragraph;
use crate::scenario::Scenario;

/// All lengths here are in points.
pub(super) const MARGIN: f32 = 50.0;
pub(super) const HEADING: f32 = 32.0;
pub(super) const WRITING_LINE: f32 = 24.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }

    /// The size within the margins.
    pub(super) fn room(self) -> [f32; 2] {
        self.size().map(|side| side - 2.0 * MARGIN)
    }
}

/// A kind of file that holds pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Print {
    #[default]
    Pdf,
    Latex,
}

impl Print {
    pub const ALL: [Self; 2] = [Self::Pdf, Self::Latex];

    /// The kind that `path`'s extension names, in capitals or not.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|print| extension == print.extension())
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Latex => "tex",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Pdf => "PDF",
            Self::Latex => "LaTeX",
        }
    }
}

pub struct PrintSheet<'a> {
    pub paper: Paper,
    pub title: String,
    pub notes: String,
    /// A key says that it is one, where a sheet of questions has a line for a name.
    pub is_key: bool,
    pub items: Vec<SheetItem<'a>>,
}

/// One puzzle of a sheet.
pub struct SheetItem<'a> {
    pub title: &'a str,
    pub scenario: &'a Scenario,
    pub picture: PictureOptions,
    /// The text that the picture belongs to.
    pub question: Vec<Paragraph>,
    pub answer: Vec<Paragraph>,
    /// What starts the lines to write on, if there are any.
    pub prompt: Option<&'static str>,
}

impl PrintSheet<'_> {
    /// What stands at the foot of each page, across from its number.
    pub(super) fn footer(&self) -> String {
        let title = crate::base::words::shortened(&self.title, 60);
        if self.is_key { tr!("{title} · Answer key", title) } else { title }
    }
}
