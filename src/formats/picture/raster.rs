//! A drawing as pixels.

use std::collections::BTreeSet;
use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8, Transform};
use resvg::usvg::fontdb::{Database, Source, Style, Weight};
use resvg::usvg::{self, Tree};
use serde::{Deserialize, Serialize};

use super::canvas::Svg;
use super::error::PictureError;
use crate::base::fonts;
use crate::base::platform::fonts::{EMBEDDED_CHINESE, installed};
use crate::base::words::tr;

/// Viewers and slide programs balk at larger images.
const LONGEST_SIDE: f32 = 8000.0;
const MOST_PIXELS: f32 = 24e6;

/// Rows of RGBA, from the top, with the colours multiplied by their alpha.
#[derive(Serialize, Deserialize)]
pub struct Pixels {
    pub size: [usize; 2],
    pub rgba: Vec<u8>,
}

impl Pixels {
    /// The rows with the colours as they are, which is how clipboards take them.
    pub fn into_straight_rgba(mut self) -> Vec<u8> {
        for pixel in self.rgba.as_chunks_mut().0 {
            let [red, green, blue, alpha] = *pixel;
            if let Some(colour) = PremultipliedColorU8::from_rgba(red, green, blue, alpha) {
                let colour = colour.demultiply();
                *pixel = [colour.red(), colour.green(), colour.blue(), alpha];
            }
        }
        self.rgba
    }
}

/// A missing glyph is taken from the first font that has it, so the order is one of preference.
fn fonts_for(text: &str) -> Database {
    let mut all = Database::new();
    let rare: BTreeSet<char> = text.chars().filter(|it| !it.is_ascii()).collect();
    let mut wanted = Vec::from_iter(rare);
    let latin = [fonts::REGULAR, fonts::SEMIBOLD, fonts::MONO];
    for bytes in latin.into_iter().chain(EMBEDDED_CHINESE.into_iter().flatten()) {
        fonts::take_drawn(bytes, 0, &mut wanted);
        all.load_font_source(Source::Binary(Arc::new(bytes)));
    }
    if wanted.is_empty() {
        return all;
    }
    let system = installed(&wanted);
    let chinese = fonts::chinese(&system).and_then(|id| system.face(id));
    let mut others: Vec<_> = system.faces().collect();
    others
        .sort_by_key(|it| (it.style != Style::Normal, it.weight != Weight::NORMAL, it.monospaced));
    for face in chinese.into_iter().chain(others) {
        all.push_face_info(face.clone());
    }
    all
}

/// The pixels each way of a drawing of this size at this `scale`, or at the most that is allowed.
pub fn png_size([width, height]: [f32; 2], scale: f32) -> [u32; 2] {
    let most = (LONGEST_SIDE / width.max(height)).min((MOST_PIXELS / (width * height)).sqrt());
    [width, height].map(|side| ((side * scale.min(most)) as u32).max(1))
}

pub(super) fn png(svg: &Svg, scale: f32) -> Result<Vec<u8>, PictureError> {
    let (image, mut file) = (render(svg, scale)?, Vec::new());
    let mut encoder = png::Encoder::new(&mut file, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgba);
    // A drawing is mostly flat colour, for which more effort saves little.
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    let pixels = image.take_demultiplied();
    encoder.write_header().and_then(|mut it| it.write_image_data(&pixels)).map_err(failure)?;
    Ok(file)
}

pub(super) fn pixels(svg: &Svg, scale: f32) -> Result<Pixels, PictureError> {
    let image = render(svg, scale)?;
    Ok(Pixels { size: [image.width() as usize, image.height() as usize], rgba: image.take() })
}

/// The drawing's shapes, and its text as glyphs.
pub(super) fn tree(svg: &Svg) -> Result<Tree, PictureError> {
    let options = usvg::Options { fontdb: fonts_for(&svg.text).into(), ..usvg::Options::default() };
    Tree::from_str(&svg.text, &options).map_err(failure)
}

fn render(svg: &Svg, scale: f32) -> Result<Pixmap, PictureError> {
    let tree = tree(svg)?;
    let [width, height] = png_size(svg.size, scale);
    let mut image = Pixmap::new(width, height).ok_or_else(|| failure(tr!("it has no area")))?;
    let fit = Transform::from_scale(width as f32 / svg.size[0], height as f32 / svg.size[1]);
    resvg::render(&tree, fit, &mut image.as_mut());
    Ok(image)
}

pub(super) fn failure(cause: impl ToString) -> PictureError {
    PictureError::Render(cause.to_string())
}
