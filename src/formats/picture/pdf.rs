//! Drawings as the pages of a PDF. Shapes stay shapes, and text stays text in embedded fonts.
//!
//! The drawing is read as it is for a PNG, so both shape text and choose fonts alike.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use resvg::tiny_skia::PathSegment;
use resvg::usvg::layout::PositionedGlyph;
use resvg::usvg::{self, Group, Node, Tree};
use rustc_hash::FxHashMap;

use super::canvas::Svg;
use super::error::PictureError;
use super::raster::{failure, tree};

/// One page for each drawing, at a point to its unit.
pub(super) fn write(title: &str, pages: &[Svg]) -> Result<Vec<u8>, PictureError> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("nimscope".to_owned()));
    let mut fonts = FxHashMap::default();
    for svg in pages {
        let size = PageSettings::from_wh(svg.size[0], svg.size[1]).unwrap_or_default();
        let (tree, mut page) = (&tree(svg)?, document.start_page_with(size));
        Painter { surface: page.surface(), tree, fonts: &mut fonts }.group(tree.root());
    }
    document.finish().map_err(|error| failure(format!("{error:?}")))
}

struct Painter<'a, 'p> {
    surface: Surface<'p>,
    tree: &'a Tree,
    /// By PostScript name, which is the same on every page.
    fonts: &'a mut FxHashMap<String, Option<Font>>,
}

impl Painter<'_, '_> {
    /// Our own drawings nest only a few groups deep.
    fn group(&mut self, group: &Group) {
        let usvg::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
        self.surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
        for child in group.children() {
            match child {
                Node::Group(group) => self.group(group),
                Node::Path(path) => self.path(path),
                Node::Text(text) => {
                    for span in text.layouted() {
                        self.surface.set_fill(span.fill.as_ref().map(fill));
                        self.surface.set_stroke(None);
                        let runs = span.positioned_glyphs.chunk_by(|a, b| a.font == b.font);
                        runs.for_each(|run| self.glyphs(run));
                    }
                }
                Node::Image(_) => {}
            }
        }
        self.surface.pop();
    }

    fn path(&mut self, path: &usvg::Path) {
        let mut pen = PathBuilder::new();
        for segment in path.data().segments() {
            match segment {
                PathSegment::MoveTo(to) => pen.move_to(to.x, to.y),
                PathSegment::LineTo(to) => pen.line_to(to.x, to.y),
                PathSegment::QuadTo(by, to) => pen.quad_to(by.x, by.y, to.x, to.y),
                PathSegment::CubicTo(a, b, to) => pen.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathSegment::Close => pen.close(),
            }
        }
        self.surface.set_fill(path.fill().map(fill));
        self.surface.set_stroke(path.stroke().map(stroke));
        pen.finish().inspect(|path| self.surface.draw_path(path));
    }

    /// Draws glyphs of one font, each with the text that a reader gets by selecting it.
    fn glyphs(&mut self, run: &[PositionedGlyph]) {
        let (all, id, size) = (self.tree.fontdb(), run[0].font, run[0].font_size());
        let Some(name) = all.face(id).map(|face| face.post_script_name.clone()) else { return };
        let load =
            || all.with_face_data(id, |bytes, index| Font::new(bytes.to_vec().into(), index))?;
        let Some(font) = self.fonts.entry(name).or_insert_with(load).clone() else { return };
        let place = |glyph: &PositionedGlyph| (glyph.transform().tx, glyph.transform().ty);
        let ((left, baseline), mut text) = (place(&run[0]), String::new());
        let glyphs = run.iter().enumerate().map(|(i, glyph)| {
            let (x, y) = place(glyph);
            let advance = run.get(i + 1).map_or(0.0, |next| place(next).0 - x) / size;
            let start = text.len();
            text.push_str(&glyph.text);
            let (id, rise) = (GlyphId::new(glyph.id.0), (baseline - y) / size);
            KrillaGlyph::new(id, advance, 0.0, rise, 0.0, start..text.len(), None)
        });
        let glyphs: Vec<_> = glyphs.collect();
        self.surface.draw_glyphs(Point::from_xy(left, baseline), &glyphs, font, &text, size, false);
    }
}

/// Our own drawings have only plain colours.
fn paint(paint: &usvg::Paint) -> Paint {
    match paint {
        usvg::Paint::Color(it) => rgb::Color::new(it.red, it.green, it.blue).into(),
        _ => rgb::Color::black().into(),
    }
}

fn opacity(opacity: usvg::Opacity) -> NormalizedF32 {
    NormalizedF32::new(opacity.get()).unwrap_or(NormalizedF32::ONE)
}

fn fill(fill: &usvg::Fill) -> Fill {
    Fill { paint: paint(fill.paint()), opacity: opacity(fill.opacity()), ..Fill::default() }
}

fn stroke(stroke: &usvg::Stroke) -> Stroke {
    Stroke {
        paint: paint(stroke.paint()),
        width: stroke.width().get(),
        line_cap: LineCap::Round,
        opacity: opacity(stroke.opacity()),
        ..Stroke::default()
    }
}
