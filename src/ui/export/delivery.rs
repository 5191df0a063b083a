//! Making the file at full size and sending it to disk or the clipboard, off the interface thread.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{ColorImage, Context, OutputCommand};

use super::choices::Choices;
use super::source::{Refusal, Source};
use crate::base::query::Query;
use crate::base::store;
use crate::formats::picture::Output;
use crate::ui::wake::waker;

pub(super) enum Delivered {
    File(PathBuf),
    /// Only the interface thread can reach the clipboard.
    Clipboard(OutputCommand),
}

pub(super) type Delivery = Query<Result<Delivered, Refusal>>;

/// With no `path`, a picture goes to the clipboard.
pub(super) fn deliver(
    ctx: &Context,
    source: &Arc<Source>,
    choices: Choices,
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
            let image = ColorImage::from_rgba_premultiplied(pixels.size, &pixels.rgba);
            Ok(Delivered::Clipboard(OutputCommand::CopyImage(image)))
        }
        None => {
            let text = String::from_utf8(source.file(&choices)?)?;
            Ok(Delivered::Clipboard(OutputCommand::CopyText(text)))
        }
    })
}
