//! Making the file at full size and sending it to disk or the clipboard, off the interface thread.

use std::path::PathBuf;

use egui::Context;
use serde::{Deserialize, Serialize};

use super::choices::ExportChoices;
use super::source::{ExportError, ExportSource};
use crate::base::platform::clipboard;
use crate::base::query::{Query, Task};
use crate::base::store;
use crate::formats::picture::Output;
use crate::ui::wake::waker;

#[derive(Serialize, Deserialize)]
pub(super) enum Delivered {
    File(PathBuf),
    /// It is on the clipboard.
    Image,
    /// For the clipboard, which takes text only from the interface thread.
    Text(String),
}

pub(super) type Delivery = Query<Result<Delivered, String>>;

/// With no `path`, a picture goes to the clipboard.
pub(super) fn deliver(
    ctx: &Context,
    source: &ExportSource,
    choices: ExportChoices,
    path: Option<PathBuf>,
) -> Delivery {
    let task = Task::new((source.clone(), choices, path), |(source, choices, path), _| {
        make(&source, choices, path).map_err(|error| error.to_string())
    });
    Query::start_task(waker(ctx), task)
}

fn make(
    source: &ExportSource,
    choices: ExportChoices,
    path: Option<PathBuf>,
) -> Result<Delivered, ExportError> {
    match path {
        Some(path) => {
            store::save(&path, &source.file(&choices)?).map_err(|error| error.cause)?;
            Ok(Delivered::File(path))
        }
        None if choices.output == Output::Png => {
            let (pixels, _) = source.pixels(&choices, [f32::MAX; 2])?;
            clipboard::copy_image(pixels.size, pixels.into_straight_rgba())?;
            Ok(Delivered::Image)
        }
        None => Ok(Delivered::Text(String::from_utf8(source.file(&choices)?)?)),
    }
}
