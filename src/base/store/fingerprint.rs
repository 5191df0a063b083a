//! Noticing that something else has changed a file.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::base::platform::files;

/// A file that was read or written, as it was then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub path: PathBuf,
    pub fingerprint: Option<Fingerprint>,
}

impl Origin {
    /// The file at `path` as it is now.
    pub fn at(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { fingerprint: Fingerprint::of(&path), path }
    }
}

/// What a file holds, in brief. It goes by content, since times are coarse on some disks and are
/// changed by tools that change nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    length: u64,
    checksum: u32,
}

impl Fingerprint {
    /// The fingerprint of the file at `path`, if there is a plain file there that can be read.
    pub fn of(path: &Path) -> Option<Self> {
        let length = files::length(path)?;
        let mut file = BufReader::with_capacity(1 << 16, files::open(path).ok()?);
        let mut hasher = crc32fast::Hasher::new();
        loop {
            let chunk = file.fill_buf().ok()?;
            if chunk.is_empty() {
                return Some(Self { length, checksum: hasher.finalize() });
            }
            hasher.update(chunk);
            let used = chunk.len();
            file.consume(used);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_content_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("piles.txt");
        assert_eq!(Fingerprint::of(&path), None);
        let [first, same, other] = ["1 1 1", "1 1 1", "1 2 1"].map(|text| {
            std::fs::write(&path, text).unwrap();
            Fingerprint::of(&path).unwrap()
        });
        assert_eq!(first, same);
        assert_ne!(first, other);
    }
}
