//! The system's file dialogs.

use std::io;
use std::path::PathBuf;
use std::sync::OnceLock;

use rfd::FileDialog;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use crate::base::platform::file_request::FileRequest;
use crate::base::words::tr;

static BLANK: OnceLock<FileDialog> = OnceLock::new();

/// From now on, the dialogs belong to `window`. On Windows one without an owner can get lost
/// behind it.
pub fn belong_to(window: &(impl HasWindowHandle + HasDisplayHandle)) {
    if cfg!(windows) {
        BLANK.get_or_init(|| FileDialog::new().set_parent(window));
    }
}

/// Gives `end` the file that the user chooses, if any.
pub fn choose_file(
    FileRequest { title, folder, mut kinds, name }: FileRequest,
    end: impl FnOnce(Option<PathBuf>) + Send + 'static,
) -> io::Result<()> {
    let mut dialog =
        BLANK.get().cloned().unwrap_or_default().set_title(title).set_directory(folder);
    if name.is_none() {
        kinds.push((tr!("All files"), &["*"]));
    }
    // macOS has no choice of filter. It joins them all and takes `*` for an extension, so any
    // filter would put a file without one out of reach.
    if name.is_some() || !cfg!(target_os = "macos") {
        for (kind, extensions) in kinds {
            dialog = dialog.add_filter(kind, extensions);
        }
    }
    let show = move || match name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    };
    super::background::run(show, |chosen| end(chosen.flatten()))
}
