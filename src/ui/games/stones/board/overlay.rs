//! What is drawn beneath and over the nodes and edges: the grid, stubs, notes, handles and drags.

use egui::{Align2, Mesh, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::detail::Detail;
use super::edge_shape::Curve;
use super::frame::{self, Frame};
use super::graph_layer::GraphLayer;
use super::input::{Link, Release};
use super::marks::Values;
use super::node_shape::{self, STONE_RADIUS};
use super::target::{HANDLE_RADIUS, Handle};
use crate::base::words::tr;
use crate::stones::NodeId;
use crate::ui::theme;
use crate::ui::widgets::{Ink, Paint, icon};

const MOST_NOTES: usize = 200;

/// Faint dots that move with the board, so that panning can be felt.
pub fn grid(painter: &Painter, frame: &Frame) {
    let camera = frame.camera;
    let spacing = 50.0 * (36.0 / (50.0 * camera.zoom)).log2().ceil().exp2();
    let first =
        camera.to_screen((camera.view().min.to_vec2() / spacing).ceil().to_pos2() * spacing);
    let (step, mut mesh) = (spacing * camera.zoom, Mesh::default());
    let counts = (camera.screen.size() / step).ceil().min(Vec2::splat(200.0));
    for (x, y) in (0..counts.x as u16).flat_map(|x| (0..counts.y as u16).map(move |y| (x, y))) {
        let at = (first + vec2(f32::from(x), f32::from(y)) * step).round();
        mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(1.5)), frame.palette.line);
    }
    painter.add(mesh);
}

/// Short lines that fade out, for edges whose other end is far away.
pub fn stubs(painter: &Painter, frame: &Frame, detail: &Detail) {
    let (radius, mut mesh) = (frame.camera.radius(), Mesh::default());
    for &(node, other) in &detail.stubs {
        let (at, way) =
            (frame.on_screen(node), (frame.place(other) - frame.place(node)).normalized());
        let (first, side) = (mesh.vertices.len() as u32, way.rot90() * 0.6);
        for (reach, colour) in
            [(radius, frame.palette.edge), (radius * 2.3, egui::Color32::TRANSPARENT)]
        {
            mesh.colored_vertex(at + way * reach + side, colour);
            mesh.colored_vertex(at + way * reach - side, colour);
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first + 1, first + 2, first + 3);
    }
    painter.add(mesh);
}

/// The mode's notes, cuts and flying stones, the locks on edges, and the refused edge of a `cycle`.
pub fn marks(
    painter: &Painter,
    frame: &Frame,
    layer: &GraphLayer,
    detail: &Detail,
    cycle: &[NodeId],
) {
    let (shown, palette, radius) = (frame.shown, frame.palette, frame.camera.radius());
    for &id in detail.edges.iter().filter(|&&id| shown.marks.locks && shown.board.edge(id).locked) {
        let at = layer.curve(frame, id).at(0.5);
        painter.circle_filled(at, 8.5, palette.control);
        Ink::regular(12.0, palette.text).centre(painter, at, icon::LOCK_SIMPLE);
    }
    let drawn = |(from, to): &(NodeId, NodeId)| frame.scene.draws(*from) && frame.scene.draws(*to);
    let refused = frame::cycle_pairs(cycle)
        .filter(drawn)
        .filter(|&(from, to)| frame::edge_between(shown, from, to).is_none());
    let absent = |(from, to), arch: f32, stroke: Stroke, sign: &str| {
        let (from, to) = (frame.on_screen(from), frame.on_screen(to));
        let curve = Curve { from, to, bend: (from.distance(to) * arch).min(radius * 6.0) };
        painter.extend(curve.arrow([radius, radius * 1.3], stroke, true));
        painter.circle_filled(curve.at(0.5), 10.0, stroke.color);
        Ink::regular(14.0, palette.on_tone).centre(painter, curve.at(0.5), sign);
    };
    for ends in refused.take(MOST_NOTES) {
        absent(ends, 0.45, Stroke::new(2.5, palette.bad), icon::X);
    }
    for ends in shown.marks.cuts.iter().copied().filter(drawn).take(MOST_NOTES) {
        absent(ends, 0.15, Stroke::new(1.5, palette.accent), icon::SCISSORS);
    }
    for (step, along) in &shown.marks.flying {
        if let Some(id) = shown.board.edge_of_step(step) {
            let at = layer.curve(frame, id).at(along.clamp(0.0, 1.0));
            painter.extend(node_shape::stone(
                at,
                (1.3 * STONE_RADIUS * frame.camera.zoom).max(5.0),
                palette,
            ));
        }
    }
    let in_view = |node: NodeId| {
        frame.scene.draws(node) && frame.camera.screen.contains(frame.on_screen(node))
    };
    let mut below = rustc_hash::FxHashMap::<NodeId, f32>::default();
    for (node, text, tone) in
        shown.marks.notes.iter().filter(|(node, ..)| in_view(*node)).take(MOST_NOTES)
    {
        let galley = painter.layout(text.clone(), theme::bold(12.0), palette.on_tone, 220.0);
        let drop = below.entry(*node).or_insert(radius * 1.35 + 4.0);
        let size = galley.size() + vec2(14.0, 6.0);
        let room = frame.camera.screen.shrink2(size / 2.0 + Vec2::splat(4.0));
        let at =
            (frame.on_screen(*node) + vec2(0.0, *drop + size.y / 2.0)).max(room.min).min(room.max);
        *drop += size.y + 2.0;
        painter.extend(node_shape::pill(at, size, galley, [palette.tone(*tone); 2]));
    }
}

pub fn handle(painter: &Painter, frame: &Frame, node: NodeId, handle: Handle, is_hot: bool) {
    let palette = frame.palette;
    let at = frame.on_screen(node) + handle.offset(frame.camera.radius());
    let (sign, colour, on_colour) = match handle {
        Handle::AddStone => (icon::PLUS, palette.stone, palette.on_stone),
        Handle::RemoveStone => (icon::MINUS, palette.stone, palette.on_stone),
        Handle::Edge => (icon::ARROW_DOWN_LEFT, palette.accent, palette.on_tone),
    };
    painter.circle(
        at,
        HANDLE_RADIUS,
        if is_hot { colour } else { palette.card },
        Stroke::new(1.5, colour),
    );
    Ink::regular(12.0, if is_hot { on_colour } else { palette.text }).centre(painter, at, sign);
}

pub fn drag(painter: &Painter, frame: &Frame, release: Release) {
    let (camera, palette) = (frame.camera, frame.palette);
    match release {
        Release::Nothing | Release::Shift(_) => {}
        Release::Select(rect) => {
            let (rect, fill) = (camera.rect_to_screen(rect), palette.accent.gamma_multiply(0.1));
            painter.boxed(rect, 3, fill, (1.0, palette.accent));
        }
        Release::Link { link, from, to, at } => {
            let (at, radius) = (camera.to_screen(at), camera.radius());
            let end = to.map_or(at, |to| frame.on_screen(to));
            let colour = if link == Link::Edge { palette.accent } else { palette.stone };
            let curve = Curve { from: frame.on_screen(from), to: end, bend: 0.0 };
            if curve.from.distance(end) > radius * 1.5 {
                let radii = [radius, if to.is_some() { radius * 1.3 } else { 0.0 }];
                painter.extend(curve.arrow(
                    radii,
                    Stroke::new(2.5, colour),
                    to.is_none() || link == Link::Stone,
                ));
            }
            if to.is_some_and(|to| to != from) {
                painter.circle_stroke(end, radius * 1.3, Stroke::new(2.5, colour));
            }
            if link == Link::Stone {
                painter.extend(node_shape::stone(
                    at,
                    (1.2 * STONE_RADIUS * camera.zoom).max(6.0),
                    palette,
                ));
            }
        }
    }
}

/// Says what the two numbers in a node are, or what the picture leaves out.
pub fn legend(painter: &Painter, frame: &Frame, detail: &Detail) {
    let (palette, screen) = (frame.palette, frame.camera.screen);
    let lines = match frame.shown.marks.values {
        Values::Shown if frame.shown.misere => {
            tr!(
                "With a lone stone on a node, the player to move\nwins (W) or loses (L) misère play"
            )
        }
        Values::Shown if detail.from_afar => {
            tr!("Colour: Grundy value, from blue up to red\nZoom in for edges and numbers")
        }
        _ if detail.from_afar => tr!("Zoom in for edges and labels"),
        _ if detail.leaves_edges_out => tr!("Point at a node to see all of its edges"),
        Values::Shown => {
            tr!("Small: label · large: Grundy value\nDouble ring: value 0 · amber: stones")
        }
        Values::Hidden | Values::Given(_) => return,
    };
    let galley = painter.layout_no_wrap(lines.to_owned(), theme::regular(11.5), palette.weak);
    let rect = Align2::LEFT_BOTTOM
        .anchor_size(Pos2::new(screen.left() + 14.0, screen.bottom() - 14.0), galley.size());
    let clear = rect.expand(1.6 * frame.camera.radius() + 4.0);
    let is_covered = |&node: &NodeId| clear.contains(frame.on_screen(node));
    let covers_node = !detail.from_afar && detail.in_view.iter().any(is_covered);
    if rect.right() < screen.right() - 116.0 && !covers_node {
        painter.rect_filled(rect.expand(4.0), 6, palette.canvas.gamma_multiply(0.85));
        painter.galley(rect.min, galley, palette.weak);
    }
}
