//! A worksheet's pages as drawings.

use super::contents::{HEADING, MARGIN, PrintSheet, SheetItem, WRITING_LINE};
use super::plan::ItemLayout;
use super::rows::{TextRow, height, rows, style};
use crate::base::palette::Palette;
use crate::base::words::tr;
use crate::formats::picture::Theme;
use crate::formats::picture::canvas::{Anchor, Canvas, Svg, SvgPaint};
use crate::formats::picture::prose::{ParagraphRole, wrapped};
use crate::formats::picture::text::{FontFace, TextLook, text_width};
use crate::games::stones::layout::Point;

const ITEM_GAP: f32 = 16.0;
/// The sizes, as shares of its own, that a picture beside its text may have so that more fits.
const SQUEEZES: [f32; 4] = [1.0, 0.9, 0.8, 0.7];
/// No picture is squeezed below this many points to the board unit.
const LEAST_SQUEEZED: f32 = 0.48;
/// The most that an item gets of the room that is left over.
const MOST_EXTRA: f32 = 7.0 * WRITING_LINE;

/// How the next items share what is left of a page.
#[derive(Clone, Copy)]
struct PageShare {
    count: usize,
    squeeze: f32,
    /// The height that each has beyond its needs.
    extra: f32,
}

fn scale(plan: &ItemLayout, squeeze: f32) -> f32 {
    if plan.is_beside {
        plan.scale.min((plan.scale * squeeze).max(LEAST_SQUEEZED))
    } else {
        plan.scale
    }
}

fn head_height(item: &SheetItem, across: f32) -> f32 {
    HEADING + height(heading(item.title, 13.0, 28.0, across).get(1..).unwrap_or_default())
}

/// The least that an item needs under its heading.
fn body_height(item: &SheetItem, plan: &ItemLayout, squeeze: f32) -> f32 {
    let words = height(&rows(&plan.question, plan.width)) + height(&rows(&item.answer, plan.width));
    let text = words + plan.writing_lines.min(2) as f32 * WRITING_LINE;
    let picture = plan.svg.size[1] * scale(plan, squeeze);
    if plan.is_beside { text.max(picture) } else { text + picture }
}

/// At least one page.
pub fn draw(sheet: &PrintSheet, plans: &[ItemLayout]) -> Vec<Svg> {
    let (room, palette) = (sheet.paper.room(), Theme::Light.palette());
    let mut pages = Pages { done: Vec::new(), canvas: Canvas::new(), y: 0.0, room, palette };
    pages.top(sheet);
    let items: Vec<_> = sheet.items.iter().zip(plans).collect();
    let mut done = 0;
    while done < items.len() {
        let share = pages.share_out(&items[done..], done == 0);
        for &(item, plan) in &items[done..done + share.count] {
            done += 1;
            pages.item(done, item, plan, share);
        }
    }
    pages.done.push(pages.canvas);
    let (all, small) = (pages.done.len(), TextLook(FontFace::Regular, 8.5, palette.weak));
    let finish = |(mut canvas, page): (Canvas, usize)| {
        let at = |x| Point::new(x, room[1] + 0.45 * MARGIN);
        canvas.text(at(0.0), Anchor::Start, small, &sheet.footer());
        canvas.text(at(room[0]), Anchor::End, small, &tr!("Page {page} of {all}", page, all));
        canvas.framed(Point::new(-MARGIN, -MARGIN), sheet.paper.size(), "", Some(palette.paper))
    };
    pages.done.into_iter().zip(1..).map(finish).collect()
}

/// Places are measured from the top left corner within the margins.
struct Pages {
    done: Vec<Canvas>,
    canvas: Canvas,
    /// How much of this page is filled.
    y: f32,
    room: [f32; 2],
    palette: &'static Palette,
}

impl Pages {
    /// Turns the page, unless `height` fits on this one.
    fn need(&mut self, height: f32) {
        if self.y > 0.0 && self.y + height > self.room[1] {
            self.done.push(std::mem::replace(&mut self.canvas, Canvas::new()));
            self.y = 0.0;
        }
    }

    fn rule(&mut self, from: f32, to: f32, paint: SvgPaint) {
        self.canvas.line(Point::new(from, self.y), Point::new(to, self.y), paint);
    }

    /// A line to write on, after `prompt`.
    fn blank(&mut self, prompt: &str, from: f32, to: f32) {
        let style @ TextLook(face, size, _) = style(ParagraphRole::Story);
        self.canvas.text(Point::new(from, self.y - 5.0), Anchor::Start, style, prompt);
        let indent = if prompt.is_empty() { 0.0 } else { text_width(prompt, face, size) + 4.0 };
        self.rule(from + indent, to, SvgPaint::stroke(self.palette.edge, 0.5));
    }

    fn rows(&mut self, rows: &[TextRow]) {
        for row in rows {
            self.need(if row.cells.is_empty() { 0.0 } else { row.height });
            for &(x, text) in &row.cells {
                let at = Point::new(x, self.y + row.height / 2.0);
                self.canvas.text(at, Anchor::Start, row.style, text);
            }
            self.y += row.height;
        }
    }

    fn top(&mut self, sheet: &PrintSheet) {
        let across = self.room[0];
        self.rows(&heading(&sheet.title, 21.0, 0.0, across));
        if sheet.is_key {
            self.rows(&rows(&[(ParagraphRole::Verdict, tr!("Answer key").into())], across));
        } else {
            self.y += WRITING_LINE + 4.0;
            self.blank(tr!("Name"), 0.0, 0.64 * across);
            self.blank(tr!("Date"), 0.68 * across, across);
            self.y += ITEM_GAP;
        }
        if !sheet.notes.is_empty() {
            self.rows(&rows(&[(ParagraphRole::Story, sheet.notes.clone())], across));
        }
        self.y += 6.0;
    }

    /// Fits as many of `items` as it can on this page, or on a new one, and shares out the rest.
    fn share_out(&mut self, items: &[(&SheetItem, &ItemLayout)], is_first: bool) -> PageShare {
        let [across, down] = self.room;
        let fit = |left: f32| {
            let shares = SQUEEZES.map(|squeeze| {
                let (mut count, mut left) = (0, left + ITEM_GAP - 1.0);
                for (item, plan) in items {
                    let whole = head_height(item, across) + body_height(item, plan, squeeze);
                    if whole + ITEM_GAP > left {
                        break;
                    }
                    (count, left) = (count + 1, left - whole - ITEM_GAP);
                }
                PageShare { count, squeeze, extra: (left / count as f32).min(MOST_EXTRA) }
            });
            shares.into_iter().rev().max_by_key(|share| share.count).filter(|it| it.count > 0)
        };
        if let Some(share) = fit(down - self.y) {
            return share;
        }
        // What no page can hold starts where it is, and so does what would leave the title alone.
        let share = fit(down).filter(|_| !is_first || items[0].1.is_beside);
        self.need(if share.is_some() { down } else { 3.0 * HEADING });
        share.unwrap_or(PageShare { count: 1, squeeze: 1.0, extra: 0.0 })
    }

    fn item(&mut self, number: usize, item: &SheetItem, plan: &ItemLayout, share: PageShare) {
        let ([across, down], scale) = (self.room, scale(plan, share.squeeze));
        let [wide, high] = plan.svg.size.map(|side| side * scale);
        let (question, answer) = (rows(&plan.question, plan.width), rows(&item.answer, plan.width));
        let (title, head) = (heading(item.title, 13.0, 28.0, across), head_height(item, across));
        let (page, body) = (self.done.len(), body_height(item, plan, share.squeeze) + share.extra);

        let top = self.y + head;
        self.rule(0.0, across, SvgPaint::stroke(self.palette.text, 0.7));
        let (badge, digits) = (Point::new(10.0, self.y + 17.2), number.to_string());
        self.canvas.circle(badge, 10.0, SvgPaint::fill(self.palette.text));
        let style =
            TextLook(FontFace::Bold, 11f32.min(26.0 / digits.len() as f32), self.palette.paper);
        self.canvas.text(badge, Anchor::Middle, style, &digits);
        self.y += 8.0;
        self.rows(&title);
        self.y = top;

        self.rows(&question);
        if plan.is_beside {
            self.canvas.place(
                &plan.svg,
                Point::new((across + plan.width - wide) / 2.0, top),
                scale,
            );
        } else {
            self.need(high);
            self.canvas.place(&plan.svg, Point::new((across - wide) / 2.0, self.y), scale);
            self.y += high;
        }
        self.rows(&answer);
        let bottom = if self.done.len() == page { down.min(top + body) } else { self.y };
        let lines = (((bottom - self.y + 0.5) / WRITING_LINE) as usize).max(2);
        for line in 0..item.prompt.map_or(0, |_| lines) {
            self.need(WRITING_LINE - 1.0);
            self.y += WRITING_LINE;
            self.blank(item.prompt.filter(|_| line == 0).unwrap_or_default(), 0.0, plan.width);
        }
        self.y = if self.done.len() == page { self.y.max(bottom) } else { self.y } + ITEM_GAP;
    }
}

fn heading(text: &str, size: f32, left: f32, right: f32) -> Vec<TextRow<'_>> {
    let style = TextLook(FontFace::Bold, size, Theme::Light.palette().text);
    let row = |line| TextRow { height: 1.4 * size, style, cells: vec![(left, line)] };
    wrapped(text, style, right - left).into_iter().map(row).collect()
}
