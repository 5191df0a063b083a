//! The lock that makes a recovery file one window's own.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::base::store::{Home, SaveError};

/// The sole right to one recovery file.
pub struct Lock {
    path: PathBuf,
    lock: File,
}

fn folder(home: &Home) -> PathBuf {
    home.path().join("recovery")
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

impl Lock {
    /// A lock on a name that no window has had.
    pub fn fresh(home: &Home) -> Result<Self, SaveError> {
        let folder = folder(home);
        let make = || -> io::Result<Self> {
            fs::create_dir_all(&folder)?;
            // It gets its real name only once locked, or a starting window could sweep it away.
            let file = tempfile::Builder::new().prefix("").rand_bytes(16).tempfile_in(&folder)?;
            file.as_file().lock()?;
            let path = file.path().with_extension("lock");
            Ok(Self { lock: file.persist_noclobber(&path)?, path })
        };
        make().map_err(|error| SaveError::at(&folder, error))
    }

    /// A lock on each name that no living window holds.
    pub fn abandoned(home: &Home) -> impl Iterator<Item = Self> + use<> {
        let ours = |path: &PathBuf| path.extension().is_some_and(|e| e == "lock" || e == "work");
        let locks = files(&folder(home)).filter(ours).map(|path| path.with_extension("lock"));
        locks.collect::<BTreeSet<_>>().into_iter().filter_map(|path| {
            let lock = File::options().write(true).create(true).truncate(false).open(&path).ok()?;
            lock.try_lock().ok()?;
            Some(Self { path, lock })
        })
    }

    /// Whether the lock's file is still there: the folder may have been deleted meanwhile.
    pub fn is_intact(&self) -> bool {
        self.path.exists()
    }

    pub fn work(&self) -> PathBuf {
        self.path.with_extension("work")
    }

    pub fn remove_work(&self) -> Result<(), SaveError> {
        match fs::remove_file(self.work()) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(SaveError::at(&self.work(), error))
            }
            _ => Ok(()),
        }
    }
}

impl Drop for Lock {
    /// Tidies up. What cannot be removed now is met again at the next start.
    fn drop(&mut self) {
        let work = self.work();
        if !work.exists() {
            // A kill in the middle of a save leaves a hidden file named after its target.
            let half_written = format!(".{}", work.file_name().unwrap_or_default().display());
            for path in files(work.parent().unwrap_or(&work)) {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                if name.starts_with(&half_written) || path == self.path {
                    let _ = fs::remove_file(&path);
                }
            }
        }
        // Closing is not enough while a child that is being started still shares the file.
        let _ = self.lock.unlock();
    }
}
