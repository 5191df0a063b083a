//! The file system.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

pub use std::fs::{create_dir_all, read, remove_file, rename};

/// A path as serde takes it. It refuses a `PathBuf` that is not UTF-8.
pub type StoredPath = std::ffi::OsString;

/// A file that a task is to read. In a browser, its content travels with it.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Carried(pub PathBuf);

/// The folder that `NIMSCOPE_HOME` names, or else the system's place for a program's data.
pub fn home() -> PathBuf {
    let named = std::env::var_os("NIMSCOPE_HOME").filter(|path| !path.is_empty());
    named.map_or_else(|| local_data().join("nimscope"), PathBuf::from)
}

/// Where this system keeps a program's data that stays on this machine.
fn local_data() -> PathBuf {
    // On Windows the data folder roams between machines, and the cache folder is `LOCALAPPDATA`.
    choose_native_strategy()
        .map(|folders| if cfg!(windows) { folders.cache_dir() } else { folders.data_dir() })
        .unwrap_or_default()
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// The length of a plain file. A pipe, a device or a folder has none.
pub fn length(path: &Path) -> Option<u64> {
    Some(fs::metadata(path).ok().filter(fs::Metadata::is_file)?.len())
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

/// Leaves either the old file or the new one, whole.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Fails if the file has vanished.
pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    file.write_all(bytes)?;
    file.sync_data()
}
