//! How egui_graphs draws a node: its label, its Grundy value and its stones.

use std::rc::Rc;
use std::sync::Arc;

use egui::{Color32, Galley, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use egui_graphs::{DisplayNode, DrawContext, NodeProps};
use petgraph::Directed;

use crate::games::stones::layout::NODE_RADIUS;
use crate::ui::theme::Palette;

/// More stones than this are drawn as one disc with a number.
pub const MOST_LOOSE_STONES: usize = 4;
pub const STONE_RADIUS: f32 = 7.0;

/// All about a node that does not depend on where it is.
pub struct NodeLook {
    pub palette: &'static Palette,
    pub fill: Color32,
    pub rim: Color32,
    pub is_zero: bool,
    pub halo: Option<Color32>,
    pub flash: f32,
    pub opacity: f32,
    /// Words, each with the place of its middle, in board units from the node's.
    pub texts: Vec<(Vec2, Arc<Galley>)>,
    /// A label that does not fit in the circle.
    pub tag: Option<Arc<Galley>>,
    pub stones: usize,
    pub stone_numbers: Vec<Arc<Galley>>,
    pub stone_count: Option<Arc<Galley>>,
    pub lock: Option<Arc<Galley>>,
}

/// Where each drawn stone of `count` lies, in board units from its node's middle.
pub fn stone_places(count: usize) -> impl Iterator<Item = Vec2> {
    let discs = if count > MOST_LOOSE_STONES { 1 } else { count };
    let first = 32.0 - 16.0 * (discs as f32 - 1.0);
    (0..discs).map(move |disc| {
        Vec2::angled((first + 32.0 * disc as f32).to_radians()) * (NODE_RADIUS + 4.0)
    })
}

pub fn stone(at: Pos2, radius: f32, palette: &Palette) -> [Shape; 2] {
    let rim = Stroke::new((radius / 7.0).min(1.5), palette.stone_rim);
    let disc = egui::epaint::CircleShape { center: at, radius, fill: palette.stone, stroke: rim };
    [
        disc.into(),
        Shape::circle_filled(
            at - Vec2::splat(radius * 0.3),
            radius * 0.28,
            Color32::from_white_alpha(120),
        ),
    ]
}

/// `words` on a pill of `size`, in the colours `[fill, rim]`.
pub fn pill(middle: Pos2, size: Vec2, words: Arc<Galley>, [fill, rim]: [Color32; 2]) -> [Shape; 2] {
    let (rect, rim) = (Rect::from_center_size(middle, size), Stroke::new(1.0, rim));
    let round = (size.y / 2.0).min(12.0);
    [
        egui::epaint::RectShape::new(rect, round, fill, rim, egui::StrokeKind::Inside).into(),
        Shape::galley(middle - words.size() / 2.0, words, fill),
    ]
}

impl NodeLook {
    /// Where the tag stands, from the middle of a node of `radius` on screen.
    pub fn tag_rect(&self, radius: f32) -> Option<Rect> {
        let size = self.tag.as_ref()?.size();
        let size = vec2(size.x + 0.6 * size.y, size.y - 1.0);
        Some(Rect::from_center_size(Pos2::new(0.0, -radius - 2.0 - size.y / 2.0), size))
    }

    pub fn shapes(&self, at: Pos2, zoom: f32) -> Vec<Shape> {
        let palette = self.palette;
        let radius = (NODE_RADIUS * zoom).max(4.0);
        let scale = radius / NODE_RADIUS;
        let faded = |colour| palette.canvas.lerp_to_gamma(colour, self.opacity);
        let text = |middle: Pos2, galley: &Arc<Galley>| {
            let shape = egui::epaint::TextShape::new(
                middle - galley.size() / 2.0,
                galley.clone(),
                palette.text,
            );
            Shape::from(shape.with_opacity_factor(self.opacity))
        };
        let mut shapes = Vec::with_capacity(8);
        if self.flash > 0.0 {
            let reach = radius + (18.0 - 10.0 * self.flash) * scale;
            shapes.push(Shape::circle_filled(
                at,
                reach,
                palette.accent.gamma_multiply(0.45 * self.flash),
            ));
        }
        if let Some(halo) = self.halo {
            let reach = radius + (7.0 * scale).max(3.0);
            shapes.push(Shape::circle_filled(at, reach, halo.gamma_multiply(0.25)));
            shapes.push(Shape::circle_stroke(at, reach, Stroke::new((1.5 * scale).max(1.2), halo)));
        }
        shapes.push(Shape::circle_filled(at, radius, faded(self.fill)));
        let rim = Stroke::new((1.5 * scale).max(1.0), faded(self.rim));
        shapes.push(Shape::circle_stroke(at, radius - rim.width, rim));
        if self.is_zero {
            shapes.push(Shape::circle_stroke(
                at,
                radius + (1.6 * scale).max(1.0),
                Stroke { width: rim.width * 0.7, ..rim },
            ));
        }
        shapes.extend(self.texts.iter().map(|(offset, galley)| text(at + *offset * scale, galley)));
        if let Some((tag, rect)) = self.tag.as_ref().zip(self.tag_rect(radius)) {
            let (middle, colours) =
                (at + rect.center().to_vec2(), [palette.card, faded(palette.line)]);
            let [under, _] = pill(middle, rect.size(), tag.clone(), colours);
            shapes.extend([under, text(middle, tag)]);
        }
        if let Some(lock) = &self.lock {
            let middle = at + vec2(-radius, radius * 0.35);
            shapes.extend([
                Shape::circle_filled(middle, 8.0 * scale, palette.control),
                text(middle, lock),
            ]);
        }
        for (nth, offset) in stone_places(self.stones).enumerate() {
            let middle = at + offset * scale;
            match &self.stone_count {
                Some(count) => {
                    let size =
                        vec2(count.size().x + 9.0 * scale, 0.0).max(Vec2::splat(21.0 * scale));
                    let middle = middle + vec2(size.x - size.y, 0.0) / 2.0;
                    shapes.extend(pill(
                        middle,
                        size,
                        count.clone(),
                        [palette.stone, palette.stone_rim],
                    ));
                }
                None => {
                    let [disc, gleam] = stone(middle, (STONE_RADIUS * scale).max(3.5), palette);
                    let number = self.stone_numbers.get(nth).map(|number| {
                        Shape::galley(
                            middle - number.size() / 2.0,
                            number.clone(),
                            palette.on_stone,
                        )
                    });
                    shapes.extend([disc, number.unwrap_or(gleam)]);
                }
            }
        }
        shapes
    }
}

/// `None` is the far end of an edge: out of view, or one of the overview's dots.
pub type NodePayload = Option<Rc<NodeLook>>;

#[derive(Clone)]
pub struct NodeShape {
    at: Pos2,
    look: NodePayload,
}

impl From<NodeProps<NodePayload>> for NodeShape {
    fn from(props: NodeProps<NodePayload>) -> Self {
        Self { at: props.location(), look: props.payload }
    }
}

impl<E: Clone> DisplayNode<NodePayload, E, Directed, u32> for NodeShape {
    fn closest_boundary_point(&self, direction: Vec2) -> Pos2 {
        self.at + direction.normalized() * NODE_RADIUS
    }

    fn shapes(&mut self, ctx: &DrawContext) -> Vec<Shape> {
        let at = ctx.meta.canvas_to_screen_pos(self.at);
        self.look.as_ref().map_or_else(Vec::new, |look| look.shapes(at, ctx.meta.zoom))
    }

    fn update(&mut self, props: &NodeProps<NodePayload>) {
        self.at = props.location();
    }

    fn is_inside(&self, at: Pos2) -> bool {
        self.at.distance(at) <= NODE_RADIUS
    }
}
