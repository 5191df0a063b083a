//! The carry DP's best path, drawn as the column addition that it is.

use super::canvas::{Anchor, Canvas, Caption, Svg, SvgPaint};
use super::error::PictureError;
use super::options::PictureOptions;
use super::text::{FontFace, TextLook, text_width};
use crate::base::palette::Palette;
use crate::base::words::{tr, trn};
use crate::games::stones::layout::Point;
use crate::piles::{CarryColumn, CarryTable, Impossible, Rigging};
use crate::scenario::Scenario;

const CELL: [f32; 2] = [44.0, 28.0];
const ROW: f32 = 40.0;
const FOOT_ROW: f32 = 24.0;
const SMALL: f32 = 12.0;
const NUMBER: f32 = 14.0;
/// Columns that take more than this go on in a band below.
const WIDEST_BAND: f32 = 1800.0;

/// A column, with what is written under it: its carry set, its cost, and the cost so far.
type WithPosition = (CarryColumn, [String; 3]);

pub(super) fn draw(scenario: &Scenario, options: &PictureOptions) -> Result<Svg, PictureError> {
    let piles = scenario.piles();
    let table = CarryTable::new(piles).ok_or(PictureError::TooManyPiles(piles.len()))?;
    let rigging = table.rigging()?;
    let mut path = table.best_path().ok_or(Impossible::LonePile)?;
    if path.len() > 1 {
        path.pop_if(|top| top.carries_in.is_empty());
    }
    let mut so_far = 0;
    let foot = |column: CarryColumn| {
        so_far += column.cost();
        let carries = match column.carries_out {
            none if none.is_empty() => tr!("none").into(),
            some => some.to_string(),
        };
        (column, [carries, format!("+{}", column.cost()), so_far.to_string()])
    };
    let columns: Vec<WithPosition> = path.into_iter().map(foot).collect();
    let texts = columns.iter().flat_map(|(_, foot)| foot);
    let pitch =
        texts.map(|text| text_width(text, FontFace::Bold, SMALL) + 14.0).fold(76.0, f32::max);

    let mut canvas = Canvas::new();
    let band = Band { palette: options.theme.palette(), piles, rigging: &rigging, pitch };
    let bands = (columns.len() as f32 * pitch / WIDEST_BAND).ceil() as usize;
    let per_band = columns.len().div_ceil(bands);
    let mut top = 0.0;
    for columns in columns.chunks(per_band) {
        top = band.draw(&mut canvas, columns, per_band, top) + 1.5 * ROW;
    }

    let mut words = Caption::titled(&scenario.setup().title);
    words.lead = trn!(
        rigging.total,
        "The cheapest path adds {count} stone.",
        "The cheapest path adds {count} stones."
    );
    words.key = vec![
        tr!("Read from bit 0 leftwards. A cell is a pile's bit, before → after, and an arrow is a carry.").into(),
        tr!("An amber +1 adds the column's worth of stones to that pile.").into(),
    ];
    if scenario.setup().piles.one_pile {
        words.omitted =
            tr!("The carry DP adds to any piles: the one-pile rule is not applied.").into();
    }
    Ok(canvas.finish(&words, options))
}

struct Band<'a> {
    palette: &'a Palette,
    piles: &'a [u64],
    rigging: &'a Rigging,
    pitch: f32,
}

impl Band<'_> {
    /// Draws `columns` leftwards from x = 0 in a band with room for `slots`, and gives its bottom.
    fn draw(&self, canvas: &mut Canvas, columns: &[WithPosition], slots: usize, top: f32) -> f32 {
        let palette = self.palette;
        let left = -self.pitch * (slots as f32 - 0.5) - 16.0;
        let right = self.pitch / 2.0;
        let y = |pile: usize| top + ROW * (pile as f32 + 0.9);
        let rule = y(self.piles.len()) - ROW / 2.0 + 4.0;
        let foot_y = |line: usize| rule + FOOT_ROW * (line as f32 + 0.8);
        let weak = TextLook(FontFace::Regular, SMALL, palette.weak);

        for (slot, (column, foot)) in columns.iter().enumerate() {
            let x = -self.pitch * slot as f32;
            let heading = tr!("bit {bit}", bit = column.bit);
            canvas.text(Point::new(x, top), Anchor::Middle, weak, &heading);
            for pile in 0..self.piles.len() {
                self.cell(canvas, Point::new(x, y(pile)), column, pile);
            }
            let lit =
                |on: bool, colour| if on { TextLook(FontFace::Bold, SMALL, colour) } else { weak };
            let styles = [
                lit(!column.carries_out.is_empty(), palette.accent),
                lit(column.cost() > 0, palette.text),
                TextLook(FontFace::Bold, SMALL, palette.good),
            ];
            for (line, (text, style)) in foot.iter().zip(styles).enumerate() {
                canvas.text(Point::new(x, foot_y(line)), Anchor::Middle, style, text);
            }
        }
        for (pile, &size) in self.piles.iter().enumerate() {
            let name = tr!("pile {number}", number = pile + 1);
            canvas.text(Point::new(left, y(pile)), Anchor::End, weak, &name);
            if columns[0].0.bit == 0 {
                let (sum, colour) = match self.rigging.added_to(pile) {
                    0 => (size.to_string(), palette.weak),
                    added => {
                        (format!("{size} + {added} = {}", u128::from(size) + added), palette.text)
                    }
                };
                let style = TextLook(FontFace::Mono, NUMBER, colour);
                canvas.text(Point::new(right + 8.0, y(pile)), Anchor::Start, style, &sum);
            }
        }
        let [from, to] = [left - 76.0, right].map(|x| Point::new(x, rule));
        canvas.line(from, to, SvgPaint::stroke(palette.edge, 1.2));
        for (line, name) in
            [tr!("carry set"), tr!("stones here"), tr!("stones so far")].into_iter().enumerate()
        {
            canvas.text(Point::new(left, foot_y(line)), Anchor::End, weak, name);
        }
        foot_y(2)
    }

    fn cell(&self, canvas: &mut Canvas, at: Point, column: &CarryColumn, pile: usize) {
        let palette = self.palette;
        let [before, after] =
            [column.ones, column.result()].map(|set| u8::from(set.contains(pile)));
        let touched = column.added(pile) > 0 || column.carries_in.contains(pile);
        let fill = if after == 1 { palette.node } else { palette.pill };
        let ink = if after == 1 || touched { palette.text } else { palette.weak };
        let paint = SvgPaint::stroke(palette.accent, if touched { 1.4 } else { 0.0 }).on(fill);
        let text = if touched { format!("{before}→{after}") } else { after.to_string() };
        canvas.rect(at, CELL, 6.0, paint);
        canvas.text(at, Anchor::Middle, TextLook(FontFace::Mono, NUMBER, ink), &text);
        if column.carries_out.contains(pile) {
            let reaches = [CELL[0] / 2.0 + 2.0, self.pitch / 2.0, self.pitch - CELL[0] / 2.0 - 2.0];
            canvas.arrow(reaches.map(|reach| Point::new(at.x - reach, at.y)), palette.accent, 2.0);
        }
        if column.added(pile) > 0 {
            let badge = Point::new(at.x + CELL[0] / 2.0 - 1.0, at.y - CELL[1] / 2.0);
            let amber = SvgPaint::stroke(palette.stone_rim, 0.8).on(palette.stone);
            canvas.rect(badge, [22.0, 15.0], 7.5, amber);
            let style = TextLook(FontFace::Bold, 10.0, palette.on_stone);
            canvas.text(badge, Anchor::Middle, style, &format!("+{}", column.added(pile)));
        }
    }
}
