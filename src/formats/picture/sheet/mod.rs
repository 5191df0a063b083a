//! A worksheet: numbered puzzles, each with its picture, on pages.
//!
//! The pages are drawn as any picture is, and PDF is those drawings. LaTeX gets the same plan for
//! each puzzle, and sets the text itself.

mod contents;
mod latex;
mod pages;
mod plan;
mod rows;

pub use contents::{Paper, Print, PrintSheet, SheetItem};
use plan::ItemLayout;

use super::error::PictureError;
use super::pdf;
use super::raster::{self, Pixels};

impl PrintSheet<'_> {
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

    fn plans(&self) -> Result<Vec<ItemLayout>, PictureError> {
        let plan = |(item, number)| {
            ItemLayout::new(item, self.paper.room())
                .map_err(|cause| PictureError::OfQuestion(number, Box::new(cause)))
        };
        self.items.iter().zip(1..).map(plan).collect()
    }
}
