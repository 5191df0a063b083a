//! How each piece looks, in the few shapes that the window, SVG and TikZ all have.

use super::piece::{Piece, PieceKind};
use crate::base::palette::Palette;
use crate::games::stones::layout::Point;

/// A colour of either theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hue {
    Paper,
    LightSquare,
    DarkSquare,
    Line,
    Text,
    Stone,
    StoneRim,
    OnStone,
    Good,
    Bad,
}

impl Hue {
    pub fn of<C: Copy>(self, palette: &Palette<C>) -> C {
        match self {
            Self::Paper => palette.paper,
            Self::LightSquare => palette.pill,
            Self::DarkSquare => palette.line,
            Self::Line => palette.edge,
            Self::Text => palette.text,
            Self::Stone => palette.stone,
            Self::StoneRim => palette.stone_rim,
            Self::OnStone => palette.on_stone,
            Self::Good => palette.good,
            Self::Bad => palette.bad,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// With corners of radius `round`, which makes a disc of a square.
    Box {
        at: Point,
        size: Point,
        round: f32,
        fill: Hue,
        rim: Option<Hue>,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
        hue: Hue,
    },
    Triangle {
        corners: [Point; 3],
        hue: Hue,
    },
    Text {
        at: Point,
        size: f32,
        text: String,
        hue: Hue,
    },
}

impl Shape {
    /// Scaled by `unit`, with its origin moved to `origin`.
    pub fn placed(self, origin: Point, unit: f32) -> Self {
        let put = |it: Point| Point::new(origin.x + it.x * unit, origin.y + it.y * unit);
        match self {
            Self::Box { at, size, round, fill, rim } => {
                let size = Point::new(size.x * unit, size.y * unit);
                Self::Box { at: put(at), size, round: round * unit, fill, rim }
            }
            Self::Line { from, to, width, hue } => {
                Self::Line { from: put(from), to: put(to), width: width * unit, hue }
            }
            Self::Triangle { corners, hue } => Self::Triangle { corners: corners.map(put), hue },
            Self::Text { at, size, text, hue } => {
                Self::Text { at: put(at), size: size * unit, text, hue }
            }
        }
    }
}

fn slab(x: f32, y: f32, width: f32, height: f32, round: f32, fill: Hue) -> Shape {
    Shape::Box { at: Point::new(x, y), size: Point::new(width, height), round, fill, rim: None }
}

fn disc(x: f32, y: f32, radius: f32, fill: Hue) -> Shape {
    slab(x, y, 2.0 * radius, 2.0 * radius, radius, fill)
}

fn rimmed(side: f32, round: f32, fill: Hue, rim: Hue) -> Shape {
    Shape::Box { at: Point::default(), size: Point::new(side, side), round, fill, rim: Some(rim) }
}

fn line(from: (f32, f32), to: (f32, f32), width: f32, hue: Hue) -> Shape {
    Shape::Line { from: Point::new(from.0, from.1), to: Point::new(to.0, to.1), width, hue }
}

fn words(text: &str, size: f32, hue: Hue) -> Shape {
    Shape::Text { at: Point::default(), size, text: text.into(), hue }
}

fn crown() -> impl Iterator<Item = Shape> {
    let spike = |(x, y): (f32, f32)| {
        let foot = x * 0.35;
        let corners = [(foot - 0.09, 0.13), (x, y), (foot + 0.09, 0.13)];
        let corners = corners.map(|(x, y)| Point::new(x, y));
        [Shape::Triangle { corners, hue: Hue::OnStone }, disc(x, y, 0.045, Hue::OnStone)]
    };
    let tips = [(-0.26, -0.12), (-0.1, -0.22), (0.1, -0.22), (0.26, -0.12)];
    tips.into_iter().flat_map(spike).chain([slab(0.0, 0.2, 0.38, 0.08, 0.03, Hue::OnStone)])
}

impl Piece {
    /// From the back to the front. A block covers the seams with those on its right and above it.
    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        let is_dark = (self.at.x - self.at.y) as i32 % 2 == 1;
        let square = slab(
            0.0,
            0.0,
            0.96,
            0.96,
            0.1,
            if is_dark { Hue::DarkSquare } else { Hue::LightSquare },
        );
        let stone = rimmed(0.82, 0.41, Hue::Stone, Hue::StoneRim);
        let shapes = match &self.kind {
            PieceKind::Gap => vec![disc(0.0, 0.0, 0.07, Hue::DarkSquare)],
            PieceKind::Square => vec![square],
            &PieceKind::Block { joins_right, joins_up } => {
                let right = joins_right.then(|| slab(0.5, 0.0, 0.5, 0.9, 0.0, Hue::Stone));
                let up = joins_up.then(|| slab(0.0, -0.5, 0.9, 0.5, 0.0, Hue::Stone));
                let block = [slab(0.0, 0.0, 0.9, 0.9, 0.16, Hue::Stone)];
                let face = rimmed(0.44, 0.08, Hue::Stone, Hue::StoneRim);
                block.into_iter().chain(right).chain(up).chain([face]).collect()
            }
            PieceKind::Poison => vec![
                slab(0.0, 0.0, 0.9, 0.9, 0.16, Hue::Bad),
                slab(0.0, -0.06, 0.54, 0.44, 0.22, Hue::Paper),
                slab(0.0, 0.17, 0.3, 0.24, 0.05, Hue::Paper),
                disc(-0.11, -0.04, 0.07, Hue::Bad),
                disc(0.11, -0.04, 0.07, Hue::Bad),
                line((-0.05, 0.19), (-0.05, 0.3), 0.03, Hue::Bad),
                line((0.05, 0.19), (0.05, 0.3), 0.03, Hue::Bad),
            ],
            PieceKind::Stone | PieceKind::Split => vec![stone],
            PieceKind::Pin => vec![
                slab(0.0, 0.18, 0.38, 0.6, 0.19, Hue::Stone),
                slab(0.0, -0.17, 0.16, 0.3, 0.0, Hue::Stone),
                disc(0.0, -0.36, 0.125, Hue::Stone),
                slab(0.0, -0.18, 0.17, 0.06, 0.0, Hue::Bad),
            ],
            PieceKind::Queen => [square, stone].into_iter().chain(crown()).collect(),
            PieceKind::Heads => vec![
                stone,
                rimmed(0.64, 0.32, Hue::Stone, Hue::StoneRim),
                words("H", 0.38, Hue::OnStone),
            ],
            PieceKind::Tails => {
                vec![rimmed(0.82, 0.41, Hue::LightSquare, Hue::Line), words("T", 0.38, Hue::Line)]
            }
            PieceKind::Text(text) => {
                vec![square, words(text, (1.3 / text.chars().count() as f32).min(0.5), Hue::Text)]
            }
            &PieceKind::Edge(Point { x, y }) => {
                let is_on_ground = self.at.y > -1.0;
                let ground = line((-x - 0.45, -y), (-x + 0.45, -y), 0.05, Hue::Line);
                let ends = [disc(-x, -y, 0.11, Hue::Text), disc(x, y, 0.11, Hue::Text)];
                let edge = line((-x, -y), (x, y), 0.12, Hue::Good);
                is_on_ground.then_some(ground).into_iter().chain([edge]).chain(ends).collect()
            }
        };
        let at = self.at;
        shapes.into_iter().map(move |shape| shape.placed(at, 1.0))
    }
}
