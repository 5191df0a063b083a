//! Shapes and text as SVG, in a frame that grows to hold them.

use std::fmt::{self, Write};

use super::options::PictureOptions;
use super::prose::wrapped;
use super::text::{FontFace, TextLook, is_operator, is_wide, text_width};
use crate::base::palette::Colour;
use crate::base::words::shortened;
use crate::games::stones::layout::Point;

const MARGIN: f32 = 24.0;
/// A caption may be this wide under a narrower drawing.
const CAPTION_WIDTH: f32 = 520.0;
const SANS: &str = "Inter, Helvetica, Arial, sans-serif";
const MONO: &str = "'JetBrains Mono', Menlo, Consolas, monospace";

/// A finished drawing.
pub(super) struct Svg {
    pub text: String,
    pub size: [f32; 2],
    /// How to read it, whether or not its caption says so.
    pub legend: Vec<String>,
    /// Something was left out of it.
    pub is_abridged: bool,
}

/// A number with no more digits than a picture needs.
pub(super) fn short(number: f32) -> f32 {
    (number * 10.0).round() / 10.0 + 0.0
}

#[derive(Clone, Copy)]
pub(super) struct SvgPaint {
    pub fill: Colour,
    pub stroke: Colour,
    pub width: f32,
}

impl SvgPaint {
    pub fn fill(fill: Colour) -> Self {
        Self { fill, stroke: "none", width: 0.0 }
    }

    pub fn stroke(stroke: Colour, width: f32) -> Self {
        Self { fill: "none", stroke, width }
    }

    pub fn on(self, fill: Colour) -> Self {
        Self { fill, ..self }
    }
}

impl fmt::Display for SvgPaint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, r#"fill="{}""#, self.fill)?;
        if self.width > 0.0 {
            write!(f, r#" stroke="{}" stroke-width="{}""#, self.stroke, self.width)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// The corners of the least box round some points.
#[derive(Clone, Copy)]
pub(super) struct BoundingBox {
    pub min: Point,
    pub max: Point,
}

impl BoundingBox {
    pub const EMPTY: Self =
        Self { min: Point::new(f32::MAX, f32::MAX), max: Point::new(f32::MIN, f32::MIN) };

    /// Grows to hold the box that reaches `across` and `up` each way from `centre`.
    pub fn hold(&mut self, centre: Point, across: f32, up: f32) {
        self.min = Point::new(self.min.x.min(centre.x - across), self.min.y.min(centre.y - up));
        self.max = Point::new(self.max.x.max(centre.x + across), self.max.y.max(centre.y + up));
    }

    pub fn size(&self) -> [f32; 2] {
        [self.max.x - self.min.x, self.max.y - self.min.y]
    }
}

pub(super) struct Canvas {
    body: String,
    frame: BoundingBox,
}

impl Canvas {
    pub fn new() -> Self {
        Self { body: String::new(), frame: BoundingBox::EMPTY }
    }

    fn element(&mut self, element: fmt::Arguments) {
        _ = writeln!(self.body, "<{element}>");
    }

    pub fn circle(&mut self, centre: Point, radius: f32, paint: SvgPaint) {
        self.frame.hold(centre, radius, radius);
        let [x, y, r] = [centre.x, centre.y, radius].map(short);
        self.element(format_args!(r#"circle cx="{x}" cy="{y}" r="{r}" {paint}/"#));
    }

    pub fn rect(&mut self, centre: Point, [width, height]: [f32; 2], round: f32, paint: SvgPaint) {
        self.frame.hold(centre, width / 2.0, height / 2.0);
        let [x, y, w, h] =
            [centre.x - width / 2.0, centre.y - height / 2.0, width, height].map(short);
        self.element(format_args!(
            r#"rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{round}" {paint}/"#
        ));
    }

    pub fn line(&mut self, from: Point, to: Point, paint: SvgPaint) {
        self.frame.hold(from, 0.0, 0.0);
        self.frame.hold(to, 0.0, 0.0);
        let [a, b, c, d] = [from.x, from.y, to.x, to.y].map(short);
        self.element(format_args!(r#"path d="M{a} {b}L{c} {d}" {paint}/"#));
    }

    pub fn triangle(&mut self, corners: [Point; 3], paint: SvgPaint) {
        let [a, b, c] = corners.map(|at| format!("{} {}", short(at.x), short(at.y)));
        self.element(format_args!(r#"path d="M{a}L{b} {c}Z" {paint}/"#));
    }

    /// A quadratic curve with a head whose tip is at its end.
    pub fn arrow(&mut self, [from, control, tip]: [Point; 3], colour: Colour, width: f32) {
        let length = (tip.x - control.x).hypot(tip.y - control.y).max(0.01);
        let head = 6.0 + 2.2 * width;
        let (dx, dy) = ((tip.x - control.x) / length * head, (tip.y - control.y) / length * head);
        let back = |share: f32, side: f32| {
            Point::new(tip.x - share * dx - side * dy, tip.y - share * dy + side * dx)
        };
        let middle = |of: fn(Point) -> f32| (of(from) + 2.0 * of(control) + of(tip)) / 4.0;
        self.frame.hold(Point::new(middle(|at| at.x), middle(|at| at.y)), width, width);
        let [from, control, neck, tip, left, right] =
            [from, control, back(0.75, 0.0), tip, back(1.0, 0.42), back(1.0, -0.42)]
                .map(|at| format!("{} {}", short(at.x), short(at.y)));
        let (stroke, fill) = (SvgPaint::stroke(colour, width), SvgPaint::fill(colour));
        self.element(format_args!(r#"path d="M{from}Q{control} {neck}" {stroke}/"#));
        self.element(format_args!(r#"path d="M{tip}L{left} {neck} {right}Z" {fill}/"#));
    }

    /// One line of text, whose capitals are centred on `at.y`.
    pub fn text(
        &mut self,
        at: Point,
        anchor: Anchor,
        TextLook(face, size, colour): TextLook,
        text: &str,
    ) {
        let half = text_width(text, face, size) / 2.0;
        let (anchor, shift) = match anchor {
            Anchor::Start => ("start", half),
            Anchor::Middle => ("middle", 0.0),
            Anchor::End => ("end", -half),
        };
        self.frame.hold(Point::new(at.x + shift, at.y), half, size * 0.6);
        let face = match face {
            FontFace::Regular => String::new(),
            // A font that stands in for another is chosen with no regard to its weight.
            FontFace::Bold if text.contains(is_wide) => {
                format!(r#" font-weight="600" font-family="'Nimscope CJK', {SANS}""#)
            }
            FontFace::Bold => r#" font-weight="600""#.into(),
            FontFace::Mono => format!(r#" font-family="{MONO}""#),
        };
        // To get one sign that a font lacks, the renderer would set the whole sentence in another.
        // A `y` makes a run of its own, and runs join up only from the left.
        let is_mixed = text.contains(is_operator) && text.contains(' ');
        let (anchor, x) = if is_mixed { ("start", at.x + shift - half) } else { (anchor, at.x) };
        let ([x, y, size], mut text) = ([x, at.y + 0.36 * size, size].map(short), escaped(text));
        if is_mixed {
            let runs = text.split_inclusive(is_operator).flat_map(|run| {
                let words = run.trim_end_matches(is_operator);
                [words, &run[words.len()..]]
            });
            text = runs.map(|run| format!(r#"<tspan y="{y}">{run}</tspan>"#)).collect();
        }
        self.element(format_args!(
            r#"text x="{x}" y="{y}" text-anchor="{anchor}" font-size="{size}"{face} fill="{colour}">{text}</text"#
        ));
    }

    /// Draws `shapes` as one group at a share of their full strength.
    pub fn faded(&mut self, opacity: f32, shapes: impl FnOnce(&mut Self)) {
        self.element(format_args!(
            r#"g stroke-opacity="{opacity:.2}" fill-opacity="{opacity:.2}""#
        ));
        shapes(self);
        self.element(format_args!("/g"));
    }

    /// Sets `words` above and below the shapes, and closes the drawing.
    pub fn finish(mut self, words: &Caption, options: &PictureOptions) -> Svg {
        for (at, style, line) in words.set(self.frame, options) {
            self.text(at, Anchor::Middle, style, line);
        }
        let [x, y] = [self.frame.min.x, self.frame.min.y].map(|least| (least - MARGIN).floor());
        let size = self.frame.size().map(|extent| (extent + 2.0 * MARGIN).ceil());
        let title = if options.words { &words.title } else { "" };
        let paper = options.background.then_some(options.theme.palette().paper);
        let svg = self.framed(Point::new(x, y), size, title, paper);
        Svg { legend: words.key.clone(), is_abridged: !words.omitted.is_empty(), ..svg }
    }

    /// Closes the drawing as the box of this `size` whose top left `corner` is given.
    pub fn framed(self, corner: Point, size: [f32; 2], title: &str, paper: Option<Colour>) -> Svg {
        let (Point { x, y }, [w, h]) = (corner, size);
        let mut text = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="{x} {y} {w} {h}" font-family="{SANS}" stroke-linecap="round" role="img">"#
        );
        if !title.is_empty() {
            _ = write!(text, "\n<title>{}</title>", escaped(title));
        }
        if let Some(paper) = paper {
            _ = write!(
                text,
                "\n<rect x=\"{x}\" y=\"{y}\" width=\"{w}\" height=\"{h}\" fill=\"{paper}\"/>"
            );
        }
        let text = format!("{text}\n{}</svg>\n", self.body);
        Svg { text, size, legend: Vec::new(), is_abridged: false }
    }

    /// Sets a whole drawing down, with its top left corner `at`.
    pub fn place(&mut self, svg: &Svg, at: Point, scale: f32) {
        let (Point { x, y }, text) = (at, &svg.text);
        self.element(format_args!(r#"g transform="translate({x} {y}) scale({scale})">{text}</g"#));
    }
}

/// What is written round a drawing.
pub(super) struct Caption {
    title: String,
    /// The answer, or the chosen move.
    pub lead: String,
    /// How to read the drawing.
    pub key: Vec<String>,
    /// What was left out, which is said even in a picture with no other words.
    pub omitted: String,
}

impl Caption {
    pub fn titled(title: &str) -> Self {
        let title = shortened(crate::base::words::worded(title).trim(), 80);
        Self { title, lead: String::new(), key: Vec::new(), omitted: String::new() }
    }

    /// Each line, with where its middle goes round a drawing that fills `frame`.
    pub fn set<'a>(
        &'a self,
        frame: BoundingBox,
        options: &'a PictureOptions,
    ) -> Vec<(Point, TextLook, &'a str)> {
        let palette = options.theme.palette();
        // Words grow with a large drawing, which will be seen from further off.
        let [width, height] = frame.size();
        let zoom = (width.max(height) / 1000.0).max(1.0);
        let middle = (frame.min.x + frame.max.x) / 2.0;
        let mut lines = Vec::new();
        if options.words && !self.title.is_empty() {
            let style = TextLook(FontFace::Bold, 18.0 * zoom, palette.text);
            lines.push((Point::new(middle, frame.min.y - 32.0 * zoom), style, &*self.title));
        }
        let small = TextLook(FontFace::Regular, 12.0 * zoom, palette.weak);
        let lead = (&*self.lead, TextLook(FontFace::Bold, 14.0 * zoom, palette.good));
        let caption = options.caption.iter().flat_map(|(role, text)| {
            let style = role.style(palette, zoom);
            let lines = wrapped(text, style, width.max(CAPTION_WIDTH * zoom));
            lines.into_iter().map(move |line| (line, style))
        });
        let wanted = caption.chain(options.caption.is_empty().then_some(lead));
        let wanted = wanted.chain(self.key.iter().map(|line| (&**line, small)));
        let below = wanted.filter(|_| options.words).chain([(&*self.omitted, small)]);
        let top = frame.max.y + 30.0 * zoom;
        let mut y = top;
        for (line, style) in below.filter(|(line, _)| !line.is_empty()) {
            y += if style.0 == FontFace::Bold && y > top { 6.0 * zoom } else { 0.0 };
            lines.push((Point::new(middle, y), style, line));
            y += style.1 * 1.6;
        }
        lines
    }
}

/// `text` as XML character data, without the characters that XML forbids.
fn escaped(text: &str) -> String {
    let forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(forbidden, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
