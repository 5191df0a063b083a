//! A worksheet: numbered puzzles, each with its picture, on pages.
//!
//! The pages are drawn as any picture is, and PDF is those drawings. LaTeX gets the same plan for
//! each puzzle, and sets the text itself.

mod latex;
mod pages;
mod rows;

use std::path::Path;

use super::canvas::Svg;
use super::prose::{Paragraph, Role};
use super::{Options, PictureError, Pixels, draw, pdf, raster};
use crate::base::words::tr;
use crate::scenario::Scenario;
use rows::{height, rows};

/// All lengths here are in points.
const MARGIN: f32 = 50.0;
const HEADING: f32 = 32.0;
const WRITING_LINE: f32 = 24.0;
/// Points to the board unit: what a picture gets if there is room, the least at which it stands
/// beside its text, and the least at which it can be read.
const SCALES: [f32; 3] = [0.72, 0.56, 0.33];
/// The share of a page's width that a picture beside its text may take.
const BESIDE: f32 = 0.52;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }

    /// The size within the margins.
    fn room(self) -> [f32; 2] {
        self.size().map(|side| side - 2.0 * MARGIN)
    }
}

/// A kind of file that holds pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

pub struct Sheet<'a> {
    pub paper: Paper,
    pub title: String,
    pub notes: String,
    /// A key says that it is one, where a sheet of questions has a line for a name.
    pub is_key: bool,
    pub items: Vec<Item<'a>>,
}

/// One puzzle of a sheet.
pub struct Item<'a> {
    pub title: &'a str,
    pub scenario: &'a Scenario,
    pub picture: Options,
    /// The text that the picture belongs to.
    pub question: Vec<Paragraph>,
    pub answer: Vec<Paragraph>,
    /// What starts the lines to write on, if there are any.
    pub prompt: Option<&'static str>,
}

/// How an item is set.
struct Plan {
    svg: Svg,
    scale: f32,
    /// With how to read the picture.
    question: Vec<Paragraph>,
    /// The width of the text. Where it is less than the page's, the picture is beside it.
    width: f32,
    is_beside: bool,
    writing_lines: usize,
}

impl Sheet<'_> {
    pub fn write(&self, print: Print) -> Result<Vec<u8>, PictureError> {
        let plans = self.plans()?;
        match print {
            Print::Pdf => pdf::write(&self.title, &pages::draw(self, &plans)),
            Print::Latex => latex::write(self, &plans).map(String::into_bytes),
        }
    }

    /// The page at `index`, or the last, as pixels that fit in `room`, and how many pages there are.
    pub fn preview(&self, index: usize, room: [f32; 2]) -> Result<(Pixels, usize), PictureError> {
        let pages = pages::draw(self, &self.plans()?);
        let page = &pages[index.min(pages.len() - 1)];
        let scale = (room[0] / page.size[0]).min(room[1] / page.size[1]);
        Ok((raster::pixels(page, scale)?, pages.len()))
    }

    fn plans(&self) -> Result<Vec<Plan>, PictureError> {
        let plan = |(item, number)| {
            Plan::new(item, self.paper.room())
                .map_err(|cause| PictureError::OfQuestion(number, Box::new(cause)))
        };
        self.items.iter().zip(1..).map(plan).collect()
    }

    /// What stands at the foot of each page, across from its number.
    fn footer(&self) -> String {
        let title = crate::base::words::shortened(&self.title, 60);
        if self.is_key { tr!("{title} · Answer key", title) } else { title }
    }
}

impl Plan {
    fn new(item: &Item, [across, down]: [f32; 2]) -> Result<Self, PictureError> {
        let svg = draw(item.scenario, &item.picture)?;
        let [usual, least_beside, least] = SCALES;
        let fit =
            |width: f32, height: f32| usual.min(width / svg.size[0]).min(height / svg.size[1]);
        let mut question = item.question.clone();
        question.extend(svg.legend.iter().map(|line| (Role::Small, line.clone())));

        // Two pictures of middling height should share a page.
        let half = fit(across * BESIDE, down / 2.0 - 2.0 * HEADING).max(least_beside);
        let width = across - half * svg.size[0];
        let text = height(&rows(&question, width)) + height(&rows(&item.answer, width));
        let is_beside = fit(across * BESIDE, down * 0.8) >= least_beside && text < down * 0.7;
        let scale = if is_beside { half } else { fit(across, down * 0.8) };
        if scale < least || svg.is_abridged {
            return Err(PictureError::TooLargeForPage);
        }
        let spare = if is_beside { scale * svg.size[1] - text } else { 0.0 };
        let lines = ((spare / WRITING_LINE) as usize).clamp(2, 6);
        let (width, writing_lines) =
            (if is_beside { width } else { across }, item.prompt.map_or(0, |_| lines));
        Ok(Self { svg, scale, question, width, is_beside, writing_lines })
    }

    fn picture_size(&self) -> [f32; 2] {
        self.svg.size.map(|side| side * self.scale)
    }
}
