//! A page cannot read the system's fonts, so the site has some, which are fetched when needed.

use std::ops::RangeInclusive;

use resvg::usvg::fontdb::Database;
use wasm_bindgen::prelude::*;

use crate::base::fonts::take_drawn;

pub static EMBEDDED_CHINESE: Option<[&[u8]; 2]> = None;

const CHINESE: RangeInclusive<char> = '\u{2e80}'..='\u{ffef}';

/// Each font's files, with the characters for which it is worth fetching. The small ones are first.
const FONTS: [(&[&str], RangeInclusive<char>); 5] = [
    (&["NimscopeCJK-Regular.otf", "NimscopeCJK-Bold.otf"], CHINESE),
    (&["NimscopeCJK-Common.otf"], CHINESE),
    (&["Ubuntu-Light.ttf"], '\u{a0}'..='\u{1fff}'),
    (&["emoji-icon-font.ttf"], '\u{2100}'..='\u{2bff}'),
    (&["NotoEmoji-Regular.ttf"], '\u{2100}'..=char::MAX),
];

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchFont)]
    fn fetch_font(name: &str) -> Option<Vec<u8>>;
}

/// It waits for the network, so only a task may call it.
pub fn installed(wanted: &[char]) -> Database {
    let (mut all, mut wanted) = (Database::new(), wanted.to_vec());
    for (files, range) in FONTS {
        if !wanted.iter().any(|it| range.contains(it)) {
            continue;
        }
        for bytes in files.iter().filter_map(|name| fetch_font(name)) {
            take_drawn(&bytes, 0, &mut wanted);
            all.load_font_data(bytes);
        }
    }
    all
}
