//! What a board is made of: nodes, edges, colours and notes.

use serde::{Deserialize, Serialize};

use crate::base::palette::Colour;
use crate::games::stones::layout::Point;
use crate::stones::NodeId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// Any text, but not empty, and not another node's.
    pub label: String,
    pub at: Point,
    /// A puzzle's solver may not change the stones here, nor draw a new edge from here.
    pub locked: bool,
    pub tint: Option<Tint>,
}

impl Node {
    pub fn new(label: impl Into<String>, at: Point) -> Self {
        Self { label: label.into(), at, locked: false, tint: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    /// A puzzle's solver may not remove or reverse it.
    pub locked: bool,
}

impl Edge {
    pub fn new(from: NodeId, to: NodeId) -> Self {
        Self { from, to, locked: false }
    }
}

/// An edge, by its place in the board's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EdgeId(pub u32);

impl EdgeId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A node's colour. It is a name, so that each theme and each export can give it a shade that suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tint {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Grey,
}

impl Tint {
    pub const ALL: [Self; 7] =
        [Self::Red, Self::Orange, Self::Yellow, Self::Green, Self::Blue, Self::Purple, Self::Grey];

    /// How much of the colour is in a node's fill.
    pub const SHARE: f32 = 0.42;

    /// Its name in files.
    pub fn name(self) -> &'static str {
        ["Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Grey"][self as usize]
    }

    /// The colour at full strength. A node's fill is a blend of this and the background.
    pub fn colour(self) -> Colour {
        ["#e5484d", "#f5821f", "#e8c51c", "#30a46c", "#2f8fff", "#a259e6", "#8b8d98"][self as usize]
    }
}

/// Text that stands on the canvas by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CanvasNote {
    pub text: String,
    /// The middle of the text.
    pub at: Point,
}

impl CanvasNote {
    /// The size of its type, and the distance between its lines, in board units.
    pub const SIZE: f32 = 15.0;
    pub const LINE: f32 = 20.0;

    /// Its first lines, with the long ones broken at spaces. The window and the pictures set them so.
    pub fn lines(&self) -> Vec<String> {
        const WIDEST: usize = 40;
        const MOST: usize = 24;
        let mut lines = Vec::new();
        let text = &self.text[..self.text.floor_char_boundary(4 * WIDEST * MOST)];
        for paragraph in text.lines() {
            let mut line = Vec::new();
            for letter in paragraph.chars() {
                line.push(letter);
                if line.len() > WIDEST {
                    let space = line.iter().rposition(|&it| it == ' ');
                    let whole: String = line.drain(..space.map_or(WIDEST, |at| at + 1)).collect();
                    lines.push(whole.trim_end().to_owned());
                }
            }
            lines.push(line.into_iter().collect());
        }
        if lines.len() > MOST {
            lines.splice(MOST - 1.., ["…".to_owned()]);
        }
        lines
    }

    /// About where its top left and bottom right are.
    pub fn corners(&self) -> [Point; 2] {
        let lines = self.lines();
        let ems = |line: &String| line.chars().map(|c| if c.is_ascii() { 0.52 } else { 1.0 }).sum();
        let (width, height) = (
            lines.iter().map(ems).fold(0.0, f32::max) * Self::SIZE,
            lines.len() as f32 * Self::LINE,
        );
        [-0.5, 0.5].map(|side| Point::new(self.at.x + side * width, self.at.y + side * height))
    }
}
