//! Locks that the system frees however the process ends.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// The sole right to the file `NAME.work`, held by a lock on `NAME.lock` beside it.
pub struct NameLock {
    path: PathBuf,
    lock: File,
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

impl NameLock {
    /// A lock on a name that nobody has had.
    pub fn fresh(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        // It gets its real name only once locked, or a starting window could sweep it away.
        let file = tempfile::Builder::new().prefix("").rand_bytes(16).tempfile_in(folder)?;
        file.as_file().lock()?;
        let path = file.path().with_extension("lock");
        Ok(Self { lock: file.persist_noclobber(&path)?, path })
    }

    /// A lock on each name that no living window holds.
    pub fn abandoned(folder: &Path) -> impl Iterator<Item = Self> + use<> {
        let ours = |path: &PathBuf| path.extension().is_some_and(|e| e == "lock" || e == "work");
        let locks = files(folder).filter(ours).map(|path| path.with_extension("lock"));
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
}

impl Drop for NameLock {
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
