//! The words that stand on the canvas: notes, the labels of edges, and the frames round parts.

use egui::text::LayoutJob;
use egui::{Align, Painter, Rect, Sense, Ui, Vec2, vec2};

use super::camera::pos;
use super::detail::Detail;
use super::frame::Frame;
use super::graph_layer::GraphLayer;
use super::looks::legible;
use super::node_shape::pill;
use crate::base::words::{shortened, tr};
use crate::games::stones::CanvasNote;
use crate::games::stones::layout::NODE_RADIUS;
use crate::ui::theme::{self, Tone};
use crate::ui::widgets::{Paint, region};

const MOST_DRAWN: usize = 200;

/// Draws the notes in view, but for the `hidden` one. Gives where each was drawn.
pub fn canvas_notes(ui: &Ui, frame: &Frame, hidden: Option<usize>) -> Vec<(usize, Rect)> {
    let (camera, palette, painter) = (frame.camera, frame.palette, ui.painter());
    let near = camera.view().expand(400.0);
    let in_view = |(at, note): &(usize, &CanvasNote)| {
        Some(*at) != hidden && frame.scene.part.is_none() && near.contains(pos(note.at))
    };
    let draw = |(at, note): (usize, &CanvasNote)| {
        let is_selected = frame.selection.notes.contains(&at);
        let middle =
            camera.to_screen(pos(note.at) + if is_selected { frame.shift } else { Vec2::ZERO });
        let font = theme::regular(legible(CanvasNote::SIZE, camera.zoom));
        let mut job = LayoutJob::simple(note.lines().join("\n"), font, palette.text, f32::INFINITY);
        job.halign = Align::Center;
        let galley = painter.layout_job(job);
        let rect = Rect::from_center_size(middle, galley.size() + vec2(14.0, 8.0));
        let rim = if is_selected { palette.accent } else { palette.line };
        let fill = if is_selected { palette.wash(Tone::Accent) } else { palette.card };
        painter.boxed(rect, 6, fill.gamma_multiply(0.92), (1.0, rim));
        painter.galley(rect.center_top() + vec2(0.0, 4.0), galley, palette.text);
        region(ui, rect, ui.id().with(("note", at)), Sense::hover(), || {
            tr!("Note: {text}", text = note.text)
        });
        (at, rect)
    };
    let notes = frame.shown.board.notes().iter().enumerate();
    notes.filter(in_view).take(MOST_DRAWN).map(draw).collect()
}

pub fn edge_labels(painter: &Painter, frame: &Frame, layer: &GraphLayer, detail: &Detail) {
    let (palette, labels) = (frame.palette, frame.shown.board.edge_labels());
    for (id, label) in
        detail.edges.iter().filter_map(|id| labels.get_key_value(id)).take(MOST_DRAWN)
    {
        let font = theme::regular(legible(11.5, frame.camera.zoom));
        let galley = painter.layout_no_wrap(shortened(label, 32), font, palette.text);
        let (at, size) = (layer.curve(frame, *id).at(0.45), galley.size() + vec2(8.0, 0.0));
        painter.extend(pill(at, size, galley, [palette.canvas; 2]));
    }
}

pub fn frames(painter: &Painter, frame: &Frame) {
    let (camera, palette) = (frame.camera, frame.palette);
    let is_true = frame.scene.part.is_none() && frame.shift == Vec2::ZERO;
    for ([low, high], words) in frame.shown.marks.frames.iter().filter(|_| is_true) {
        let rect = Rect::from_min_max(pos(*low), pos(*high)).expand2(vec2(2.1, 2.6) * NODE_RADIUS);
        let rect = camera.rect_to_screen(rect);
        painter.boxed(rect, 12, palette.accent.gamma_multiply(0.04), (1.0, palette.line));
        let galley = painter.layout_no_wrap(words.clone(), theme::bold(13.0), palette.accent);
        let size = galley.size() + vec2(16.0, 4.0);
        painter.extend(pill(rect.center_bottom(), size, galley, [palette.card, palette.accent]));
    }
}
