//! The colours and words of each node and edge.

use egui::{Color32, FontId, Painter, Stroke, Vec2, vec2};

use super::edge_shape::EdgeLook;
use super::frame::Frame;
use super::marks::Values;
use super::node_shape::{MOST_LOOSE_STONES, NodeLook};
use crate::base::words::{grouped, shortened};
use crate::games::stones::{EdgeId, Tint, value_in_words};
use crate::stones::{Grundy, NodeId};
use crate::ui::cx::HoverTarget;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::icon;

/// In pixels, the smallest type in which a value can be read; in points, the smallest for a label.
const LEAST_VALUE: f32 = 6.0;
const LEAST_LABEL: f32 = 10.0;
const FADED: f32 = 0.35;

/// `size` at `zoom`, in steps: every new size means new glyphs to rasterise.
fn stepped(size: f32, zoom: f32) -> f32 {
    let size = ((size * zoom).log2() * 6.0).round() / 6.0;
    (size.exp2() * 2.0).round() / 2.0
}

/// The same for words that must stay readable, however far off the board is.
pub fn legible(size: f32, zoom: f32) -> f32 {
    stepped(size, zoom).max(LEAST_LABEL)
}

/// The fill and the rim of a node that the user has coloured.
pub fn tinted(palette: &Palette, tint: Tint) -> (Color32, Color32) {
    let rim = Color32::from_hex(tint.colour()).unwrap_or_default();
    (palette.canvas.lerp_to_gamma(rim, Tint::SHARE), rim)
}

fn colours(frame: &Frame, value: Option<Grundy>) -> (Color32, Color32) {
    let palette = frame.palette;
    match value {
        Some(Grundy(0)) => (palette.canvas, palette.text.lerp_to_gamma(palette.weak, 0.3)),
        Some(value) if frame.shown.marks.colour_by_value => {
            (palette.value_colour(value, frame.scene.top_value), palette.edge)
        }
        Some(_) => (palette.node, palette.node_rim),
        None => (palette.control, palette.edge),
    }
}

pub fn node(frame: &Frame, painter: &Painter, id: NodeId, is_on_marked_edge: bool) -> NodeLook {
    let (palette, marks, zoom) = (frame.palette, frame.shown.marks, frame.camera.zoom);
    let node = frame.shown.board.node(id);
    let words = |text: &str, font: fn(f32) -> FontId, size: f32, colour| {
        let size = Some(stepped(size, zoom))
            .filter(|size| size * painter.pixels_per_point() >= LEAST_VALUE);
        size.map(|size| painter.layout_no_wrap(text.to_owned(), font(size), colour))
    };
    let (value, is_bare) = (frame.shown.value(id), matches!(marks.values, Values::Hidden));
    let label = shortened(&node.label, 14);
    let width: usize = label.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
    let size = if is_bare {
        [24.0_f32, 24.0, 21.0, 17.0, 13.0, 11.5][width.min(5)].min(15.0 / zoom.min(1.0))
    } else {
        10.0
    };
    // A label that is too long for its node, or would be too small in it, stands above it.
    let fits = width <= 5 && stepped(size, zoom) >= LEAST_LABEL - 0.5;
    let tag = (!fits).then(|| {
        painter.layout_no_wrap(label.clone(), theme::regular(legible(10.5, zoom)), palette.text)
    });
    let mut texts = Vec::with_capacity(2);
    if !is_bare {
        let (text, colour) = value.map_or(("?".to_owned(), palette.weak), |value| {
            let own = marks.value_words.get(id.index()).cloned();
            (own.unwrap_or_else(|| value_in_words(value, frame.shown.misere)), palette.text)
        });
        let (size, drop) =
            if fits { (17.0_f32, 5.5) } else { (if zoom < 0.6 { 27.0 } else { 22.0 }, 0.0) };
        let size = size.min(52.0 / text.len() as f32).min(if fits && text.len() > 2 {
            13.0
        } else {
            size
        });
        texts.extend(words(&text, theme::bold, size, colour).map(|text| (vec2(0.0, drop), text)));
    }
    if fits && is_bare {
        texts.extend(words(&label, theme::bold, size, palette.text).map(|text| (Vec2::ZERO, text)));
    } else if fits {
        let quiet = palette.text.lerp_to_gamma(palette.weak, 0.6);
        texts
            .extend(words(&label, theme::regular, size, quiet).map(|text| (vec2(0.0, -9.5), text)));
    }
    let (fill, rim) = node.tint.map_or_else(|| colours(frame, value), |tint| tinted(palette, tint));
    let is_selected = frame.selection.nodes.contains(&id);
    let tone =
        frame.node_tones.get(&id).copied().filter(|&tone| tone != Tone::Muted || !is_selected);
    let halo = tone.or(is_selected.then_some(Tone::Accent)).map(|tone| palette.tone(tone));
    let stones = frame.scene.stones(id);
    let is_zero = value == Some(Grundy(0));
    // Beside a list of moves, which tells stones apart by their numbers.
    let all = frame.shown.board.stones();
    let is_numbered = frame.shown.answers.is_some()
        && marks.stones.is_none()
        && (2..100).contains(&all.len())
        && stones <= MOST_LOOSE_STONES;
    let numbers = (1..).zip(all).take_while(|_| is_numbered).filter(|(_, node)| **node == id);
    let numbered =
        |(number, _): (u8, _)| words(&number.to_string(), theme::bold, 9.0, palette.on_stone);
    NodeLook {
        stone_numbers: numbers.filter_map(numbered).collect(),
        palette,
        fill,
        rim,
        is_zero,
        halo,
        flash: frame.scene.flash(id, frame.now),
        opacity: if marks.spotlight && halo.is_none() && !is_on_marked_edge { FADED } else { 1.0 },
        texts,
        tag,
        stones,
        stone_count: (stones > MOST_LOOSE_STONES)
            .then(|| words(&format!("×{}", grouped(stones)), theme::bold, 12.0, palette.on_stone))
            .flatten(),
        lock: (marks.locks && node.locked)
            .then(|| words(icon::LOCK_SIMPLE, theme::regular, 11.5, palette.text))
            .flatten(),
    }
}

/// The look of an edge, and whether it is drawn over the plain ones.
pub fn edge(frame: &Frame, id: EdgeId, bend: f32) -> (EdgeLook, bool) {
    let (palette, marks) = (frame.palette, frame.shown.marks);
    let edge = frame.shown.board.edge(id);
    let is_at = |node| {
        frame.lit == Some(HoverTarget::Node(node)) || frame.selection.only_node() == Some(node)
    };
    let marked = frame.edge_tones.get(&id);
    let (width, colour) = match marked {
        Some(mark) => (if mark.is_step { 3.4 } else { 2.4 }, palette.tone(mark.tone)),
        None if is_at(edge.from) => (1.7, palette.accent),
        None if is_at(edge.to) => (1.5, palette.weak),
        None if marks.spotlight => (1.3, palette.canvas.lerp_to_gamma(palette.edge, FADED)),
        None if marks.locks && edge.locked => (2.4, palette.weak),
        None => (1.3, palette.edge),
    };
    let zoom = frame.camera.zoom;
    let stroke = Stroke::new(width * zoom.clamp(0.65, 1.5), colour);
    let dashed = marked.is_some_and(|mark| mark.is_step && mark.tone == Tone::Bad);
    (EdgeLook { id, bend, stroke, dashed, zoom }, marked.is_some() || is_at(edge.from))
}
