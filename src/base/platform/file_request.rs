//! What a file dialog is asked, on either platform.

use std::path::PathBuf;

pub struct FileRequest {
    pub title: String,
    pub folder: PathBuf,
    /// Each kind's name and extensions.
    pub kinds: Vec<(&'static str, &'static [&'static str])>,
    /// The name to suggest, if the file is to be written.
    pub name: Option<String>,
}
