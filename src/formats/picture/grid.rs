//! The piles in binary, before and after they are rigged.

use super::canvas::{Anchor, Canvas, Caption, Svg, SvgPaint};
use super::options::PictureOptions;
use super::text::{FontFace, TextLook, text_width};
use crate::base::palette::Palette;
use crate::base::words::{grouped, tr, trn};
use crate::games::piles::{PilesQuestion, PilesSetup};
use crate::games::stones::layout::Point;
use crate::oracle::RiggingOracle;
use crate::piles::{self, PileRule, Rigging};
use crate::scenario::Scenario;

const CELL: f32 = 28.0;
const NUMBER_SIZE: f32 = 14.0;
/// Of more piles than this, only the first few and those that grow are drawn.
const MOST_ROWS: usize = 32;
const FIRST_FEW: usize = 12;
/// Wider tables stand one above the other.
const SIDE_BY_SIDE: u32 = 16;

/// A pile, or with `None` a run of piles that are left out.
type PileRow = Option<usize>;

pub(super) fn draw(scenario: &Scenario, options: &PictureOptions) -> Svg {
    let (piles, palette) = (scenario.piles(), options.theme.palette());
    let PilesSetup { question, one_pile, misere } = scenario.setup().piles;
    let is_plain = question == PilesQuestion::Winner;
    let answer = match is_plain {
        true => Ok(Rigging::default()),
        false => RiggingOracle(PileRule::one_pile_if(one_pile)).working(piles).rigging,
    };
    let rigging = answer.clone().unwrap_or_default();
    let rows = rows(piles.len(), &rigging);
    let grown = |pile: usize| u128::from(piles[pile]) + rigging.added_to(pile);
    let any = rigging.additions.iter().fold(1, |any, &(pile, _)| any | grown(pile));
    let bits = piles::bit_length(piles).max(any.ilog2() + 1);

    let mut canvas = Canvas::new();
    let xor = u128::from(piles::xor(piles));
    let before = BitTable { palette, piles, rows: &rows, bits, added: &Rigging::default(), xor };
    let heading = if is_plain { tr!("Piles") } else { tr!("Before") };
    let corner = before.draw(&mut canvas, Point::default(), heading);
    if rigging.total > 0 {
        let origin = match bits <= SIDE_BY_SIDE {
            true => Point::new(corner.x + 2.0 * CELL, 0.0),
            false => Point::new(0.0, corner.y + 2.0 * CELL),
        };
        BitTable { added: &rigging, xor: 0, ..before }.draw(&mut canvas, origin, tr!("After"));
    }

    let mut words = Caption::titled(&scenario.setup().title);
    words.key.extend(answer.err().map(|why| tr!("Impossible: {why}.", why)));
    words.lead = match rigging.total {
        _ if is_plain => String::from(match (misere, piles::nim_first_wins(piles, misere)) {
            (false, true) => tr!("The first player wins."),
            (false, false) => tr!("The second player wins."),
            (true, true) => tr!("The first player wins misère play."),
            (true, false) => tr!("The second player wins misère play."),
        }),
        0 if xor != 0 => String::new(),
        0 => tr!("The XOR is already zero: add nothing.").into(),
        total if one_pile => trn!(
            total,
            "Add {count} stone to one pile, and the XOR is zero.",
            "Add {count} stones to one pile, and the XOR is zero."
        ),
        total => trn!(
            total,
            "Add {count} stone, and the XOR is zero.",
            "Add {count} stones, and the XOR is zero."
        ),
    };
    words.key.extend((xor != 0).then(|| tr!("▲ marks a column with an odd number of 1s.").into()));
    words.key.extend((rigging.total > 0).then(|| tr!("A ring marks a bit that changed.").into()));
    let drawn = rows.iter().flatten().count();
    if drawn < piles.len() {
        let all = grouped(piles.len());
        words.omitted =
            tr!("Only {drawn} of the {all} piles are drawn. The XOR is of them all.", drawn, all);
    }
    canvas.finish(&words, options)
}

fn rows(count: usize, rigging: &Rigging) -> Vec<PileRow> {
    let first = if count <= MOST_ROWS { count } else { FIRST_FEW };
    let later = rigging.additions.iter().map(|&(pile, _)| pile).filter(|&pile| pile >= first);
    let (mut rows, mut next) = (Vec::new(), 0);
    for pile in (0..first).chain(later) {
        rows.extend((pile > next).then_some(None));
        rows.push(Some(pile));
        next = pile + 1;
    }
    rows.extend((next < count).then_some(None));
    rows
}

#[derive(Clone, Copy)]
struct BitTable<'a> {
    palette: &'a Palette,
    piles: &'a [u64],
    rows: &'a [PileRow],
    bits: u32,
    added: &'a Rigging,
    xor: u128,
}

impl BitTable<'_> {
    fn size(&self, pile: usize) -> u128 {
        u128::from(self.piles[pile]) + self.added.added_to(pile)
    }

    /// Draws the table with its heading at `origin`, and gives its lower right corner.
    fn draw(&self, canvas: &mut Canvas, origin: Point, heading: &str) -> Point {
        let palette = self.palette;
        let number = |colour| TextLook(FontFace::Mono, NUMBER_SIZE, colour);
        let bold = |size, colour| TextLook(FontFace::Bold, size, colour);
        let [small, tiny] =
            [12.0, 10.0].map(|size| TextLook(FontFace::Regular, size, palette.weak));
        let shown = || self.rows.iter().flatten().copied();
        let name = |pile: usize| tr!("pile {number}", number = grouped(pile + 1));
        let widest = shown().map(|pile| self.size(pile)).fold(self.xor, u128::max);
        let numbers_end = origin.x
            + text_width(&name(shown().last().unwrap_or(0)), FontFace::Regular, 12.0)
            + text_width(&widest.to_string(), FontFace::Mono, NUMBER_SIZE)
            + 20.0;
        let x = |bit: u32| numbers_end + CELL * (self.bits - bit) as f32;
        let y = |row: usize| origin.y + CELL * (row + 1) as f32;
        let right = x(0) + CELL / 2.0;

        canvas.text(origin, Anchor::Start, bold(14.0, palette.accent), heading);
        for bit in 0..self.bits {
            canvas.text(Point::new(x(bit), origin.y + 4.0), Anchor::Middle, tiny, &bit.to_string());
        }
        let mut reach = right;
        for (row, &pile) in self.rows.iter().enumerate() {
            let at = |x| Point::new(x, y(row));
            let Some(pile) = pile else {
                canvas.text(at(origin.x), Anchor::Start, small, "…");
                continue;
            };
            let (old, new) = (u128::from(self.piles[pile]), self.size(pile));
            canvas.text(at(origin.x), Anchor::Start, small, &name(pile));
            canvas.text(at(numbers_end), Anchor::End, number(palette.text), &new.to_string());
            for bit in 0..self.bits {
                let changed = (old ^ new) >> bit & 1 == 1;
                self.cell(canvas, at(x(bit)), new >> bit & 1 == 1, changed);
            }
            if new > old {
                let gain = format!("+{}", new - old);
                canvas.text(at(right + 8.0), Anchor::Start, bold(NUMBER_SIZE, palette.good), &gain);
                reach = reach.max(right + 8.0 + text_width(&gain, FontFace::Bold, NUMBER_SIZE));
            }
        }

        let rule = y(self.rows.len()) - CELL / 2.0 + 4.0;
        let [from, to] = [origin.x, right].map(|x| Point::new(x, rule));
        canvas.line(from, to, SvgPaint::stroke(palette.edge, 1.2));
        let at = |x| Point::new(x, rule + 18.0);
        let verdict = if self.xor == 0 { palette.good } else { palette.bad };
        canvas.text(at(origin.x), Anchor::Start, bold(12.0, palette.text), tr!("XOR"));
        canvas.text(at(numbers_end), Anchor::End, number(verdict), &self.xor.to_string());
        for bit in 0..self.bits {
            let odd = self.xor >> bit & 1 == 1;
            let (colour, digit) = if odd { (palette.bad, "1") } else { (palette.weak, "0") };
            canvas.text(at(x(bit)), Anchor::Middle, number(colour), digit);
            if odd {
                let style = TextLook(FontFace::Regular, 9.0, palette.bad);
                canvas.text(Point::new(x(bit), rule + 35.0), Anchor::Middle, style, "▲");
            }
        }
        Point::new(reach, rule + 35.0)
    }

    fn cell(&self, canvas: &mut Canvas, at: Point, one: bool, changed: bool) {
        let palette = self.palette;
        let (fill, ink, digit) =
            if one { (palette.node, palette.text, "1") } else { (palette.pill, palette.weak, "0") };
        let paint = SvgPaint::stroke(palette.good, if changed { 1.8 } else { 0.0 }).on(fill);
        canvas.rect(at, [CELL - 4.0; 2], 5.0, paint);
        canvas.text(at, Anchor::Middle, TextLook(FontFace::Mono, NUMBER_SIZE, ink), digit);
    }
}
