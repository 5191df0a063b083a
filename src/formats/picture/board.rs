//! The board as SVG.

use super::canvas::{Anchor, Canvas, Svg, SvgPaint, short};
use super::figure::Shape;
use super::options::PictureOptions;
use super::scene::{
    BoardScene, Card, HEAP_HEIGHT, LABEL_HEIGHT, LABEL_SIZE, STONE_RADIUS, SceneEdge, SceneNode,
    heap_width,
};
use super::text::{FontFace, TextLook};
use crate::base::palette::Palette;
use crate::games::stones::Tint;
use crate::games::stones::layout::{NODE_RADIUS, Point};

const MANY_EDGES: usize = 1500;
/// Under a pixel wide at the usual scale: such lines render many times faster.
const HAIRLINE: f32 = 0.45;

pub(super) fn draw(scene: &BoardScene, options: &PictureOptions) -> Svg {
    let palette = options.theme.palette();
    let mut canvas = Canvas::new();
    let (plain, chosen) = scene.edges.split_at(scene.edges.partition_point(|edge| edge.steps == 0));
    // Thousands of edges at full strength would be one dark mass.
    let strength = (18.0 / (plain.len() as f32).sqrt()).clamp(0.15, 1.0);
    let width = if scene.dot.is_some() || plain.len() > MANY_EDGES { HAIRLINE } else { 1.5 };
    if let Some(radius) = scene.dot {
        let line = |canvas: &mut Canvas, edge: &SceneEdge, paint| {
            canvas.line(edge.curve[0], edge.curve[2], paint);
        };
        let thin = SvgPaint::stroke(palette.edge, width);
        canvas.faded(strength, |canvas| plain.iter().for_each(|edge| line(canvas, edge, thin)));
        scene.nodes.iter().for_each(|node| dot(&mut canvas, node, radius, palette));
        chosen.iter().for_each(|edge| line(&mut canvas, edge, SvgPaint::stroke(palette.good, 3.0)));
        scene.cards.iter().for_each(|each| card(&mut canvas, each, palette));
        return canvas.finish(&scene.words, options);
    }

    let arrow = |canvas: &mut Canvas, edge: &SceneEdge, colour, width| {
        let head = &scene.nodes[edge.ends.1.index()];
        canvas.arrow(edge.visible(head.pill), colour, width);
    };
    canvas.faded(strength, |canvas| {
        plain.iter().for_each(|edge| arrow(canvas, edge, palette.edge, width))
    });
    chosen.iter().for_each(|edge| arrow(&mut canvas, edge, palette.good, 4.0));
    scene.nodes.iter().for_each(|each| node(&mut canvas, each, palette));
    scene.cards.iter().for_each(|each| card(&mut canvas, each, palette));
    for &at in &scene.locks {
        let shackle = SvgPaint::stroke(palette.text, 1.5).on(palette.paper);
        canvas.circle(Point::new(at.x, at.y - 3.5), 3.2, shackle);
        canvas.rect(Point::new(at.x, at.y + 1.5), [10.0, 8.0], 1.5, SvgPaint::fill(palette.text));
    }
    scene.shapes.iter().for_each(|each| shape(&mut canvas, each, palette));
    scene.stones.iter().for_each(|&at| canvas.circle(at, STONE_RADIUS, amber(palette)));
    scene.texts.iter().for_each(|(at, style, text)| canvas.text(*at, Anchor::Middle, *style, text));
    for edge in chosen.iter().filter(|edge| edge.steps > 1) {
        let (at, style) = (edge.tally_at(), TextLook(FontFace::Bold, 11.0, palette.paper));
        canvas.rect(at, [22.0, 15.0], 7.5, SvgPaint::fill(palette.good));
        canvas.text(at, Anchor::Middle, style, &format!("×{}", edge.steps));
    }
    canvas.finish(&scene.words, options)
}

fn shape(canvas: &mut Canvas, shape: &Shape, palette: &Palette) {
    match *shape {
        Shape::Box { at, size, round, fill, rim } => {
            let rim =
                rim.map_or(SvgPaint::fill("none"), |rim| SvgPaint::stroke(rim.of(palette), 1.0));
            canvas.rect(at, [size.x, size.y], short(round), rim.on(fill.of(palette)));
        }
        Shape::Line { from, to, width, hue } => {
            canvas.line(from, to, SvgPaint::stroke(hue.of(palette), short(width)));
        }
        Shape::Triangle { corners, hue } => {
            canvas.triangle(corners, SvgPaint::fill(hue.of(palette)))
        }
        Shape::Text { at, size, ref text, hue } => {
            canvas.text(at, Anchor::Middle, TextLook(FontFace::Bold, size, hue.of(palette)), text);
        }
    }
}

fn amber(palette: &Palette) -> SvgPaint {
    SvgPaint::stroke(palette.stone_rim, 1.0).on(palette.stone)
}

fn card(canvas: &mut Canvas, card: &Card, palette: &Palette) {
    let rim = SvgPaint::stroke(palette.line, if card.is_note { 1.0 } else { 0.0 });
    canvas.rect(card.at, card.size(), 6.0, rim.on(palette.paper));
    let style = TextLook(FontFace::Regular, card.type_size(), palette.text);
    card.lines().for_each(|(at, line)| canvas.text(at, Anchor::Middle, style, line));
}

fn dot(canvas: &mut Canvas, node: &SceneNode, radius: f32, palette: &Palette) {
    let (radius, paint) = match node.stones {
        1.. => (radius + 2.0, SvgPaint::stroke(palette.stone_rim, 0.8).on(palette.stone)),
        0 if node.is_zero => (radius, SvgPaint::stroke(palette.text, 0.7).on(palette.paper)),
        0 => (radius, SvgPaint::fill(node.tint.map_or(palette.node_rim, Tint::colour))),
    };
    canvas.circle(node.at, radius, paint);
}

fn node(canvas: &mut Canvas, node: &SceneNode, palette: &Palette) {
    let tint = node.tint.map(Tint::colour);
    let rim = tint.unwrap_or(if node.is_zero { palette.text } else { palette.node_rim });
    let fill = if node.is_zero || tint.is_some() { palette.paper } else { palette.node };
    canvas.circle(node.at, NODE_RADIUS, SvgPaint::stroke(rim, 1.6).on(fill));
    if let Some(tint) = tint {
        canvas
            .faded(Tint::SHARE, |canvas| canvas.circle(node.at, NODE_RADIUS, SvgPaint::fill(tint)));
    }
    if node.is_zero {
        canvas.circle(node.at, NODE_RADIUS - 4.0, SvgPaint::stroke(palette.text, 1.1));
    }
    if let Some(value) = &node.value {
        let (at, size) = node.value_at();
        canvas.text(at, Anchor::Middle, TextLook(FontFace::Bold, size, palette.text), value);
    }
    let (at, size) = node.label_at();
    if let Some(width) = node.pill {
        let paint = SvgPaint::stroke(palette.line, 1.0).on(palette.pill);
        canvas.rect(at, [width, LABEL_HEIGHT], 4.0, paint);
    }
    canvas.text(at, Anchor::Middle, TextLook(FontFace::Regular, size, palette.text), &node.label);

    let amber = amber(palette);
    for (at, count) in node.discs() {
        let Some(count) = count else {
            canvas.circle(at, STONE_RADIUS, amber);
            continue;
        };
        canvas.rect(at, [heap_width(count), HEAP_HEIGHT], HEAP_HEIGHT / 2.0, amber);
        let style = TextLook(FontFace::Bold, LABEL_SIZE, palette.on_stone);
        canvas.text(at, Anchor::Middle, style, &count.to_string());
    }
}
