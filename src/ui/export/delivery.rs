//! Making the file at full size and sending it to disk or the clipboard, off the interface thread.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::choices::ExportChoices;
use super::source::{ExportError, ExportSource};
use crate::base::query::Query;
use crate::base::store;
use crate::formats::picture::{Output, Pixels};
use crate::ui::wake::waker;

pub(super) enum Delivered {
    File(PathBuf),
    /// It is on the clipboard.
    Image,
    /// For the clipboard, which takes text only from the interface thread.
    Text(String),
}

pub(super) type Delivery = Query<Result<Delivered, ExportError>>;

/// With no `path`, a picture goes to the clipboard.
pub(super) fn deliver(
    ctx: &Context,
    source: &Arc<ExportSource>,
    choices: ExportChoices,
    path: Option<PathBuf>,
) -> Delivery {
    let source = source.clone();
    Query::start(waker(ctx), move |_| match path {
        Some(path) => {
            store::save(&path, &source.file(&choices)?).map_err(|error| error.cause)?;
            Ok(Delivered::File(path))
        }
        None if choices.output == Output::Png => {
            let (pixels, _) = source.pixels(&choices, [f32::MAX; 2])?;
            copy_image(pixels)?;
            Ok(Delivered::Image)
        }
        None => Ok(Delivered::Text(String::from_utf8(source.file(&choices)?)?)),
    })
}

/// egui would pass the colours on multiplied by their alpha, and keep quiet about a failure.
fn copy_image(pixels: Pixels) -> Result<(), arboard::Error> {
    let [width, height] = pixels.size;
    let bytes = pixels.into_straight_rgba().into();
    arboard::Clipboard::new()?.set_image(arboard::ImageData { width, height, bytes })
}
