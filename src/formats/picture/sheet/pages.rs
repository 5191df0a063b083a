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

const ITEM_GAP: f32 = 12.0;

/// At least one page.
pub fn draw(sheet: &PrintSheet, plans: &[ItemLayout]) -> Vec<Svg> {
    let (room, palette) = (sheet.paper.room(), Theme::Light.palette());
    let mut pages = Pages { done: Vec::new(), canvas: Canvas::new(), y: 0.0, room, palette };
    pages.top(sheet);
    for (i, (item, plan)) in sheet.items.iter().zip(plans).enumerate() {
        pages.item(i + 1, item, plan);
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

    fn item(&mut self, number: usize, item: &SheetItem, plan: &ItemLayout) {
        let ([across, down], [wide, high]) = (self.room, plan.picture_size());
        let (question, answer) = (rows(&plan.question, plan.width), rows(&item.answer, plan.width));
        let title = heading(item.title, 13.0, 28.0, across);
        let head = HEADING + height(title.get(1..).unwrap_or_default());
        let writing = plan.writing_lines as f32 * WRITING_LINE;
        let text = height(&question) + height(&answer) + writing;
        let whole = head + if plan.is_beside { text.max(high) } else { text + high };
        // What no page can hold starts where it is, unless that would leave the title alone there.
        let is_first = number == 1 && !plan.is_beside;
        self.need(if whole <= down && !is_first || plan.is_beside { whole } else { 3.0 * HEADING });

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
            self.canvas.place(&plan.svg, Point::new(across - wide, top), plan.scale);
        } else {
            self.need(high);
            self.canvas.place(&plan.svg, Point::new((across - wide) / 2.0, self.y), plan.scale);
            self.y += high;
        }
        self.rows(&answer);
        for line in 0..plan.writing_lines {
            self.need(WRITING_LINE - 1.0);
            self.y += WRITING_LINE;
            self.blank(item.prompt.filter(|_| line == 0).unwrap_or_default(), 0.0, plan.width);
        }
        let bottom = if plan.is_beside { self.y.max(top + high) } else { self.y };
        self.y = bottom + ITEM_GAP + if writing > 0.0 { 6.0 } else { 0.0 };
    }
}

fn heading(text: &str, size: f32, left: f32, right: f32) -> Vec<TextRow<'_>> {
    let style = TextLook(FontFace::Bold, size, Theme::Light.palette().text);
    let row = |line| TextRow { height: 1.4 * size, style, cells: vec![(left, line)] };
    wrapped(text, style, right - left).into_iter().map(row).collect()
}
