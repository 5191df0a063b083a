//! The fonts that the window draws with.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontDefinitions, FontFamily, Shape};
use resvg::usvg::fontdb::Style;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::wake::waker;
use crate::base::fonts::{self, take_drawn};
use crate::base::platform::fonts::{EMBEDDED_CHINESE, installed};
use crate::base::query::{Query, Status, Task};

pub const BOLD: &str = "bold";

fn families() -> [FontFamily; 3] {
    [FontFamily::Proportional, FontFamily::Name(BOLD.into()), FontFamily::Monospace]
}

pub fn install(ctx: &Context) {
    let mut definitions = FontDefinitions::default();
    let icons = egui_phosphor::Variant::Regular.font_bytes();
    let latin = [
        ("regular", fonts::REGULAR),
        (BOLD, fonts::SEMIBOLD),
        ("mono", fonts::MONO),
        ("icons", icons),
    ];
    let chinese =
        ["chinese", "bold chinese"].into_iter().zip(EMBEDDED_CHINESE.into_iter().flatten());
    for (name, bytes) in latin.into_iter().chain(chinese) {
        definitions.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
    }
    let stock = definitions.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let own = [
        ["regular", "icons", "mono", "chinese"],
        [BOLD, "icons", "mono", "bold chinese"],
        ["mono", "icons", "regular", "chinese"],
    ];
    for (family, own) in families().into_iter().zip(own) {
        let own = own.into_iter().filter(|&name| definitions.font_data.contains_key(name));
        definitions.families.insert(family, own.map(String::from).chain(stock.clone()).collect());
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
    faces: Vec<(&'static [u8], u32)>,
    search: Query<Vec<Face>>,
}

#[derive(Serialize, Deserialize)]
struct Face {
    file: Vec<u8>,
    index: u32,
    /// It is for bold text alone.
    is_bold: bool,
}

impl SystemFallback {
    /// Looks through all that this frame has drawn.
    pub fn update(&mut self, ctx: &Context) {
        if let Status::Done(found) = self.search.take() {
            for Face { file, index, is_bold } in found {
                // A font stays in use until the window closes.
                let bytes = &*file.leak();
                let users = families().into_iter();
                let users = users.filter(|it| !is_bold || *it == FontFamily::Name(BOLD.into()));
                let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
                let data = FontData { index, ..FontData::from_static(bytes) };
                let name = format!("system {}", self.faces.len());
                ctx.add_font(FontInsert::new(&name, data, users.map(last).collect()));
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
            let own = [fonts::REGULAR, fonts::MONO, egui_phosphor::Variant::Regular.font_bytes()];
            let own = own.into_iter().chain(EMBEDDED_CHINESE.into_iter().flatten());
            for (bytes, index) in own.map(|bytes| (bytes, 0)).chain(self.faces.iter().copied()) {
                take_drawn(bytes, index, &mut wanted);
            }
            if !wanted.is_empty() {
                let task = Task::new(wanted, |wanted, _| search(wanted));
                self.search = Query::start_task(waker(ctx), task);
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

/// Installed faces that have `wanted` between them: for Chinese, then plain and upright ones, first.
fn search(mut wanted: Vec<char>) -> Vec<Face> {
    let all = installed(&wanted);
    let chinese = fonts::chinese(&all).filter(|_| wanted.iter().any(|&it| it >= '\u{2e80}'));
    let mut faces: Vec<_> = all.faces().collect();
    faces.sort_by_key(|face| {
        let plainness = (face.style != Style::Normal, face.weight.0.abs_diff(400), face.monospaced);
        let name = &face.post_script_name;
        (Some(face.id) != chinese, plainness, !name.contains("Sans"), name.len())
    });
    let copy = |id, is_bold| {
        all.with_face_data(id, |bytes, index| Face { file: bytes.to_vec(), index, is_bold })
    };
    // Where the translations' own fonts are not embedded, they come before all others.
    let own = |name| all.faces().find(|face| face.post_script_name == name);
    let mut found = Vec::from_iter(own("NimscopeCJK-Bold").and_then(|face| copy(face.id, true)));
    for face in own("NimscopeCJK-Regular").into_iter().chain(faces) {
        if wanted.is_empty() {
            break;
        }
        let draws =
            all.with_face_data(face.id, |bytes, index| take_drawn(bytes, index, &mut wanted));
        found.extend(draws.filter(|&draws| draws).and_then(|_| copy(face.id, false)));
    }
    found
}
