//! The fonts that the window draws with.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontDefinitions, FontFamily, Shape};
use resvg::usvg::fontdb::{Database, Style};
use rustc_hash::FxHashSet;
use skrifa::{FontRef, MetadataProvider};

use super::wake::waker;
use crate::base::fonts;
use crate::base::query::{Query, Status};

pub const BOLD: &str = "bold";

fn families() -> [FontFamily; 3] {
    [FontFamily::Proportional, FontFamily::Name(BOLD.into()), FontFamily::Monospace]
}

pub fn install(ctx: &Context) {
    let mut definitions = FontDefinitions::default();
    let icons = egui_phosphor::Variant::Regular.font_bytes();
    for (name, bytes) in [
        ("regular", fonts::REGULAR),
        (BOLD, fonts::SEMIBOLD),
        ("mono", fonts::MONO),
        ("icons", icons),
        ("chinese", fonts::CHINESE_REGULAR),
        ("bold chinese", fonts::CHINESE_BOLD),
    ] {
        definitions.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
    }
    let stock = definitions.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let own = [
        ["regular", "icons", "mono", "chinese"],
        [BOLD, "icons", "mono", "bold chinese"],
        ["mono", "icons", "regular", "chinese"],
    ];
    for (family, own) in families().into_iter().zip(own) {
        definitions
            .families
            .insert(family, own.map(String::from).into_iter().chain(stock.clone()).collect());
    }
    ctx.set_fonts(definitions);
}

/// System fonts, for what the embedded ones lack. They can be tens of megabytes, so one is read only
/// once a character that needs it has been drawn.
#[derive(Default)]
pub struct SystemFallback {
    seen: FxHashSet<char>,
    wanted: Vec<char>,
    /// Those that are installed.
    faces: Vec<Face>,
    search: Query<Vec<Face>>,
}

/// A font file, and the index of a face in it.
type Face = (&'static [u8], u32);

impl SystemFallback {
    /// Looks through all that this frame has drawn.
    pub fn update(&mut self, ctx: &Context) {
        if let Status::Done(found) = self.search.take() {
            for (bytes, index) in found {
                let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
                let data = FontData { index, ..FontData::from_static(bytes) };
                let name = format!("system {}", self.faces.len());
                ctx.add_font(FontInsert::new(&name, data, families().map(last).into()));
                self.faces.push((bytes, index));
                ctx.request_repaint();
            }
        }
        let layers: Vec<_> = ctx.memory(|memory| memory.layer_ids().collect());
        ctx.graphics(|graphics| {
            let lists = layers.into_iter().filter_map(|layer| graphics.get(layer));
            lists.flat_map(|list| list.all_entries()).for_each(|it| self.look_at(&it.shape));
        });
        if !self.search.is_working() && !self.wanted.is_empty() {
            let mut wanted = std::mem::take(&mut self.wanted);
            let own = [
                fonts::REGULAR,
                fonts::MONO,
                fonts::CHINESE_REGULAR,
                egui_phosphor::Variant::Regular.font_bytes(),
            ];
            for (bytes, index) in own.map(|bytes| (bytes, 0)).iter().chain(&self.faces) {
                take_drawn(bytes, *index, &mut wanted);
            }
            if !wanted.is_empty() {
                self.search = Query::start(waker(ctx), |_| search(wanted));
            }
        }
    }

    fn look_at(&mut self, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.look_at(shape)),
            Shape::Text(text) if !text.galley.text().is_ascii() => {
                let rare = text.galley.text().chars().filter(|it| !it.is_ascii());
                self.wanted.extend(rare.filter(|&it| self.seen.insert(it)));
            }
            _ => {}
        }
    }
}

/// Takes out of `wanted` the characters that a face has outlines for. Gives whether there were any.
fn take_drawn(bytes: &[u8], index: u32, wanted: &mut Vec<char>) -> bool {
    let before = wanted.len();
    if let Ok(face) = FontRef::from_index(bytes, index) {
        let (map, outlines) = (face.charmap(), face.outline_glyphs());
        wanted.retain(|&it| map.map(it).and_then(|glyph| outlines.get(glyph)).is_none());
    }
    wanted.len() < before
}

/// Installed faces that have `wanted` between them: for Chinese, then plain and upright ones, first.
fn search(mut wanted: Vec<char>) -> Vec<Face> {
    let mut all = Database::new();
    all.load_system_fonts();
    let chinese = fonts::chinese(&all).filter(|_| wanted.iter().any(|&it| it >= '\u{2e80}'));
    let mut faces: Vec<_> = all.faces().collect();
    faces.sort_by_key(|face| {
        let plainness = (face.style != Style::Normal, face.weight.0.abs_diff(400), face.monospaced);
        let name = &face.post_script_name;
        (Some(face.id) != chinese, plainness, !name.contains("Sans"), name.len())
    });
    let found = faces.into_iter().map_while(|face| {
        (!wanted.is_empty()).then(|| {
            all.with_face_data(face.id, |bytes, index| {
                // A font stays in use until the window closes.
                take_drawn(bytes, index, &mut wanted).then(|| (&*bytes.to_vec().leak(), index))
            })?
        })
    });
    found.flatten().collect()
}
