//! The colours of a picture, which are the window's.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

/// A colour, as `#rrggbb`.
pub(super) type Colour = &'static str;

pub(super) struct Palette {
    pub paper: Colour,
    pub pill: Colour,
    pub line: Colour,
    pub text: Colour,
    pub weak: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    pub node: Colour,
    pub rim: Colour,
    pub edge: Colour,
    pub stone: Colour,
    pub stone_rim: Colour,
    pub on_stone: Colour,
}

impl Theme {
    pub(super) fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &Palette {
                paper: "#ffffff",
                pill: "#f1f2f8",
                line: "#d6daea",
                text: "#1b1e2e",
                weak: "#5c6380",
                accent: "#4a50d8",
                good: "#007a6c",
                bad: "#c23b1c",
                node: "#d5e3fc",
                rim: "#4673cf",
                edge: "#878fae",
                stone: "#f7b12b",
                stone_rim: "#9a6400",
                on_stone: "#2b1c00",
            },
            Self::Dark => &Palette {
                paper: "#11131b",
                pill: "#212534",
                line: "#303650",
                text: "#e8eaf3",
                weak: "#9ca3bd",
                accent: "#949cff",
                good: "#3fd6c0",
                bad: "#ff8870",
                node: "#27406e",
                rim: "#6f9cf0",
                edge: "#6c7596",
                stone: "#f7b83c",
                stone_rim: "#7a5206",
                on_stone: "#2b1c00",
            },
        }
    }
}
