//! The embedded fonts, and the system fonts that stand in for scripts that they lack.

use resvg::usvg::fontdb::{Database, Family, ID, Query};
use skrifa::{FontRef, MetadataProvider};

pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub static SEMIBOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
pub static MONO: &[u8] = include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf");

/// Families with Chinese on Linux, Windows and macOS, best first.
pub const CHINESE: [&str; 18] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei",
    "Hiragino Sans GB",
    "PingFang SC",
    "Heiti SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Droid Sans Fallback",
    "DengXian",
    "SimHei",
    "SimSun",
    "Microsoft JhengHei",
    "Noto Serif CJK SC",
    "AR PL UMing CN",
    "Arial Unicode MS",
];

/// The best face for Chinese in `fonts`.
pub fn chinese(fonts: &Database) -> Option<ID> {
    fonts.query(&Query { families: &CHINESE.map(Family::Name), ..Query::default() })
}

/// Takes out of `wanted` the characters that a face has outlines for. Gives whether there were any.
pub fn take_drawn(bytes: &[u8], index: u32, wanted: &mut Vec<char>) -> bool {
    let before = wanted.len();
    if let Ok(face) = FontRef::from_index(bytes, index) {
        let (map, outlines) = (face.charmap(), face.outline_glyphs());
        wanted.retain(|&it| map.map(it).and_then(|glyph| outlines.get(glyph)).is_none());
    }
    wanted.len() < before
}
