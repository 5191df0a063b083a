//! The colours of the window and of pictures, in light and dark.
//!
//! Meanings are told apart by teal against vermilion and blue against amber, which colour-blind
//! readers can tell apart too, and every one of them also has a shape, an icon or a word.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl Theme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
        }
    }
}

/// A colour, as `#rrggbb`.
pub type Colour = &'static str;

pub struct Palette<C = Colour> {
    pub canvas: C,
    pub panel: C,
    pub card: C,
    pub control: C,
    pub line: C,
    pub text: C,
    pub weak: C,
    pub accent: C,
    /// Text on a solid fill of any tone.
    pub on_tone: C,
    pub good: C,
    pub bad: C,
    pub warn: C,
    pub formula: C,
    pub node: C,
    pub node_rim: C,
    pub edge: C,
    pub stone: C,
    pub stone_rim: C,
    pub on_stone: C,
    pub ramp: [C; 5],
    /// The background of a picture, and of the labels in it.
    pub paper: C,
    pub pill: C,
}

const DARK: Palette = Palette {
    canvas: "#11131b",
    panel: "#191c27",
    card: "#212534",
    control: "#2c3145",
    line: "#303650",
    text: "#e8eaf3",
    weak: "#9ca3bd",
    accent: "#949cff",
    on_tone: "#11131b",
    good: "#3fd6c0",
    bad: "#ff8870",
    warn: "#f2c14e",
    formula: "#db9df7",
    node: "#27406e",
    node_rim: "#6f9cf0",
    edge: "#6c7596",
    stone: "#f7b83c",
    stone_rim: "#7a5206",
    on_stone: "#2b1c00",
    ramp: ["#27406e", "#1d6a7a", "#2f7a4d", "#84701c", "#a34e36"],
    paper: "#11131b",
    pill: "#212534",
};

const LIGHT: Palette = Palette {
    canvas: "#fbfbfe",
    panel: "#f1f2f8",
    card: "#ffffff",
    control: "#e2e5f2",
    line: "#d6daea",
    text: "#1b1e2e",
    weak: "#5c6380",
    accent: "#4a50d8",
    on_tone: "#ffffff",
    good: "#007a6c",
    bad: "#c23b1c",
    warn: "#8f6200",
    formula: "#8e35b8",
    node: "#d5e3fc",
    node_rim: "#4673cf",
    edge: "#878fae",
    stone: "#f7b12b",
    stone_rim: "#9a6400",
    on_stone: "#2b1c00",
    ramp: ["#c6d8fb", "#93d9e2", "#a9e0a8", "#f5dc7d", "#f7a887"],
    paper: "#ffffff",
    pill: "#f1f2f8",
};

impl Palette {
    /// The same colours in a toolkit's own type.
    pub fn map<C>(&self, to: impl Fn(Colour) -> C) -> Palette<C> {
        macro_rules! each {
            ($($field:ident)*) => {
                Palette { $($field: to(self.$field),)* ramp: self.ramp.map(&to) }
            };
        }
        each!(canvas panel card control line text weak accent on_tone good bad warn formula
            node node_rim edge stone stone_rim on_stone paper pill)
    }
}
