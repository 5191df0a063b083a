//! Files as a page has them. Those in [`home`] are in the browser's storage. Any other is one that
//! the user has picked or dropped, and to write it is to download it.

use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_time::{Duration, SystemTime};

use crate::base::words::tr;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = homeFolder)]
    fn home_folder() -> String;
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = fileLength)]
    fn file_length(path: &str) -> Option<usize>;
    #[wasm_bindgen(js_name = fileTime)]
    fn file_time(path: &str) -> Option<f64>;
    /// Gives the name of the exception, if there was one.
    #[wasm_bindgen(js_name = writeFile)]
    fn write_file(path: &str, bytes: &[u8]) -> Option<String>;
    #[wasm_bindgen(js_name = removeFile)]
    fn forget_file(path: &str);
    #[wasm_bindgen(js_name = holdFile)]
    fn hold_file(path: &str, bytes: Option<Vec<u8>>);
}

pub type StoredPath = PathBuf;

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "WholeFile", into = "WholeFile")]
pub struct Carried(pub PathBuf);

#[derive(Serialize, Deserialize)]
struct WholeFile {
    path: PathBuf,
    bytes: Option<Vec<u8>>,
}

impl From<Carried> for WholeFile {
    fn from(Carried(path): Carried) -> Self {
        Self { bytes: read(&path).ok(), path }
    }
}

impl From<WholeFile> for Carried {
    fn from(WholeFile { path, bytes }: WholeFile) -> Self {
        hold_file(&path.to_string_lossy(), bytes);
        Self(path)
    }
}

pub fn home() -> PathBuf {
    home_folder().into()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let missing =
        || io::Error::new(ErrorKind::NotFound, tr!("the browser was not given that file"));
    read_file(&path.to_string_lossy()).ok_or_else(missing)
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    read(path).map(Cursor::new)
}

pub fn exists(path: &Path) -> bool {
    length(path).is_some()
}

pub fn length(path: &Path) -> Option<u64> {
    file_length(&path.to_string_lossy()).map(|length| length as u64)
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    let since = Duration::from_millis(file_time(&path.to_string_lossy())? as u64);
    SystemTime::UNIX_EPOCH.checked_add(since)
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match write_file(&path.to_string_lossy(), bytes).as_deref() {
        None => Ok(()),
        Some("QuotaExceededError") => Err(io::Error::other(tr!("the browser's storage is full"))),
        Some(_) => Err(io::Error::other(tr!("the browser's storage is blocked"))),
    }
}

pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, &[&read(path)?, bytes].concat())
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    forget_file(&path.to_string_lossy());
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, &read(from)?)?;
    remove_file(from)
}

/// A folder is only the start of its files' names.
pub fn create_dir_all(_: &Path) -> io::Result<()> {
    Ok(())
}
