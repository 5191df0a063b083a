//! A picture of a large board: how thickly its edges lie, and a dot for each node.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Color32, ColorImage, Pos2, Rect, Vec2};

use super::focus::Excerpt;
use crate::stones::{Dag, Grundy, NodeId};
use crate::ui::theme::Palette;

/// An even sample of this many edges looks like all of them.
const MOST_EDGES: usize = 14_000;

/// What one line adds to a pixel that it covers.
const FULL: u32 = 256;

/// All that a picture is made from, owned, so that another thread can make it.
pub struct OverviewSource {
    pub dag: Arc<Dag>,
    pub part: Option<Arc<Excerpt>>,
    pub places: Arc<[Pos2]>,
    /// Empty when values are hidden.
    pub values: Vec<Grundy>,
    pub palette: &'static Palette,
    pub region: Rect,
    pub size: [usize; 2],
}

pub struct Picture {
    pub edges: ColorImage,
    pub nodes: ColorImage,
}

/// The colours of nodes from afar. They are dear to work out, so a few shades serve every node.
pub struct Dots {
    palette: &'static Palette,
    top: Grundy,
    shades: [Color32; Self::SHADES],
}

impl Dots {
    const SHADES: usize = 32;

    pub fn new(palette: &'static Palette, top: Grundy) -> Self {
        let shade = |shade| palette.vivid(palette.heat(shade as f32 / (Self::SHADES - 1) as f32));
        Self { palette, top, shades: std::array::from_fn(shade) }
    }

    pub fn colour(&self, value: Option<Grundy>) -> Color32 {
        match value {
            None => self.palette.node_rim,
            Some(Grundy(0)) => self.palette.text,
            Some(Grundy(value)) => {
                let shade =
                    (value as usize - 1) * (Self::SHADES - 1) / (self.top.0.max(2) as usize - 1);
                self.shades[shade.min(Self::SHADES - 1)]
            }
        }
    }
}

impl OverviewSource {
    pub fn picture(&self, cancel: &AtomicBool) -> Option<Picture> {
        Some(Picture { edges: self.edges(cancel)?, nodes: self.nodes() })
    }

    fn pixel(&self, node: NodeId) -> Pos2 {
        let size = Vec2::new(self.size[0] as f32, self.size[1] as f32);
        ((self.places[node.index()] - self.region.min) / self.region.size() * size).to_pos2()
    }

    fn edges(&self, cancel: &AtomicBool) -> Option<ColorImage> {
        let all: Box<dyn Iterator<Item = (NodeId, NodeId)>> = match &self.part {
            Some(part) => Box::new(part.edges.iter().map(|&(_, from, to)| (from, to))),
            None => Box::new(
                self.dag
                    .nodes()
                    .flat_map(|from| self.dag.successors(from).iter().map(move |&to| (from, to))),
            ),
        };
        let ends =
            |(from, to): (NodeId, NodeId)| [self.places[from.index()], self.places[to.index()]];
        let near: Vec<_> =
            all.filter(|&edge| Rect::from_points(&ends(edge)).intersects(self.region)).collect();
        let mut density = vec![0; self.size[0] * self.size[1]];
        for &(from, to) in near.iter().step_by(near.len().div_ceil(MOST_EDGES).max(1)) {
            if cancel.load(Ordering::Relaxed) {
                return None;
            }
            add_line(&mut density, self.size, self.pixel(from), self.pixel(to));
        }
        // A lone edge and the thickest bundle must both show, so the scale follows the average.
        let lit = density.iter().filter(|&&depth| depth > 0).count().max(1);
        let half = (1.6 * density.iter().map(|&depth| u64::from(depth)).sum::<u64>() as f32
            / lit as f32)
            .max(0.7 * FULL as f32);
        let shade = |depth: u32| {
            self.palette.edge.gamma_multiply(0.85 * depth as f32 / (depth as f32 + half))
        };
        Some(ColorImage::new(self.size, density.into_iter().map(shade).collect()))
    }

    fn nodes(&self) -> ColorImage {
        let [width, height] = self.size;
        let mut image = ColorImage::filled(self.size, Color32::TRANSPARENT);
        let dots = Dots::new(self.palette, self.values.iter().copied().max().unwrap_or_default());
        for node in self
            .dag
            .nodes()
            .filter(|&node| self.part.as_ref().is_none_or(|part| part.has_node(node)))
        {
            if self.region.contains(self.places[node.index()]) {
                let at = self.pixel(node);
                let colour = dots.colour(self.values.get(node.index()).copied());
                for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                    image[(
                        (at.x as usize + x).min(width - 1),
                        (at.y as usize + y).min(height - 1),
                    )] = colour;
                }
            }
        }
        image
    }
}

/// Adds a smooth line, walking only the part of its longer axis that is in the picture.
fn add_line(density: &mut [u32], [width, height]: [usize; 2], from: Pos2, to: Pos2) {
    let is_steep = (to.y - from.y).abs() > (to.x - from.x).abs();
    let [a, b] = [from, to].map(|at| if is_steep { Pos2::new(at.y, at.x) } else { at });
    let (long, short, long_stride, short_stride) =
        if is_steep { (height, width, width, 1) } else { (width, height, 1, width) };
    let slope = (b.y - a.y) / (b.x - a.x);
    let (first, end) = (a.x.min(b.x) as usize, (a.x.max(b.x) as usize).min(long));
    // In fixed point, with 16 bits after the point.
    let fixed = |number: f32| (f64::from(number).clamp(-1e9, 1e9) * 65_536.0) as i64;
    let (mut across, step) = (fixed(a.y + (first as f32 - a.x) * slope), fixed(slope));
    for along in first..end {
        if let Ok(row) = usize::try_from(across >> 16)
            && row < short - 1
        {
            let (at, share) =
                (along * long_stride + row * short_stride, (across >> 8 & 0xff) as u32);
            density[at] += FULL - share;
            density[at + short_stride] += share;
        }
        across += step;
    }
}
