//! How one puzzle's picture and text share the page.

use super::contents::{HEADING, SheetItem, WRITING_LINE};
use super::rows::{height, rows};
use crate::formats::picture::canvas::Svg;
use crate::formats::picture::error::PictureError;
use crate::formats::picture::export::draw;
use crate::formats::picture::prose::{Paragraph, ParagraphRole};

/// Points to the board unit: what a picture gets if there is room, the least at which it stands
/// beside its text, and the least at which it can be read.
const SCALES: [f32; 3] = [0.72, 0.56, 0.33];
/// The share of a page's width that a picture beside its text may take.
const BESIDE: f32 = 0.52;

/// How an item is set.
pub struct ItemLayout {
    pub svg: Svg,
    pub scale: f32,
    /// With how to read the picture.
    pub question: Vec<Paragraph>,
    /// The width of the text. Where it is less than the page's, the picture is beside it.
    pub width: f32,
    pub is_beside: bool,
    pub writing_lines: usize,
}

impl ItemLayout {
    pub fn new(item: &SheetItem, [across, down]: [f32; 2]) -> Result<Self, PictureError> {
        let svg = draw(item.scenario, &item.picture)?;
        let [usual, least_beside, least] = SCALES;
        let fit =
            |width: f32, height: f32| usual.min(width / svg.size[0]).min(height / svg.size[1]);
        let mut question = item.question.clone();
        question.extend(svg.legend.iter().map(|line| (ParagraphRole::Small, line.clone())));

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

    pub fn picture_size(&self) -> [f32; 2] {
        self.svg.size.map(|side| side * self.scale)
    }
}
