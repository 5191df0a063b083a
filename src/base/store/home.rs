//! The program's own folder, and the small files in it.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::save::SaveCause;
use super::{SaveError, save};
use crate::base::platform::files;
use crate::base::words::{shortened, tr};

/// Where settings, progress and unsaved work are kept. It is made when first written to.
#[derive(Clone, Debug)]
pub struct Home {
    path: PathBuf,
    /// Files that are there but could not be read. To write one would lose what it holds.
    unread: Arc<Mutex<HashSet<PathBuf>>>,
}

impl Home {
    pub fn user() -> Self {
        Self::at(files::home())
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), unread: Arc::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What was kept as `name`, or the default if nothing was. A file that cannot be used gives
    /// the default too, with a report for the user. If it is damaged, it is set aside.
    pub fn load<T: DeserializeOwned + Default>(&self, name: &str) -> (T, Option<String>) {
        let path = self.file(name);
        let report = match files::read(&path).map(|bytes| ron::de::from_bytes(&bytes)) {
            Ok(Ok(value)) => return (value, None),
            Ok(Err(fault)) => Some(set_aside(&path, fault)),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                None
            }
            Err(error) => {
                self.unread().insert(path.clone());
                Some(unreadable(&path, error))
            }
        };
        (T::default(), report)
    }

    fn unread(&self) -> MutexGuard<'_, HashSet<PathBuf>> {
        self.unread.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Saves `value` as `name`.
    pub fn keep<T: Serialize>(&self, name: &str, value: &T) -> Result<(), SaveError> {
        let path = self.file(name);
        if self.unread().contains(&path) {
            return Err(SaveError::at(&path, SaveCause::Unread));
        }
        let text = ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::default())
            .map_err(|error| SaveError::at(&path, std::io::Error::other(error)))?;
        files::create_dir_all(&self.path).map_err(|error| SaveError::at(&path, error))?;
        save(&path, (text + "\n").as_bytes())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.path.join(name).with_extension("ron")
    }
}

/// Moves a damaged file to a name that nothing will write to, and says so in a sentence.
pub fn set_aside(path: &Path, fault: impl Display) -> String {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !files::exists(name)).unwrap_or_default();
    let (fault, name) = (shortened(&fault.to_string(), 160), path.display());
    match files::rename(path, &aside) {
        Ok(()) => {
            tr!("A damaged file was set aside as {aside}: {fault}", aside = aside.display(), fault)
        }
        Err(error) => {
            tr!("{name} is damaged ({fault}), and stays where it is: {error}", name, fault, error)
        }
    }
}

pub fn unreadable(path: &Path, error: std::io::Error) -> String {
    tr!("{name} could not be read, and is left as it is: {error}", name = path.display(), error)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn what_is_kept_comes_back() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().join("not/yet/made"));
        assert_eq!(home.load::<Vec<u32>>("progress"), (vec![], None));
        home.keep("progress", &vec![1, 2]).unwrap();
        assert_eq!(home.load::<Vec<u32>>("progress"), (vec![1, 2], None));
    }

    #[test]
    fn a_file_that_cannot_be_read_is_neither_moved_nor_written() {
        let folder = tempfile::tempdir().unwrap();
        let (home, path) = (Home::at(folder.path()), folder.path().join("progress.ron"));
        // Unlike permissions, this stops root too.
        fs::create_dir(&path).unwrap();
        assert!(home.load::<Vec<u32>>("progress").1.unwrap().contains("could not be read"));
        fs::remove_dir(&path).unwrap();
        fs::write(&path, "[1, 2]").unwrap();
        assert!(home.clone().keep("progress", &vec![3]).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "[1, 2]");
    }

    #[test]
    fn every_damaged_file_is_set_aside_and_reported() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        for (bytes, name) in
            [(&b"[1, 2"[..], "progress.ron.damaged-1"), (b"\xff", "progress.ron.damaged-2")]
        {
            fs::write(home.file("progress"), bytes).unwrap();
            let (value, report) = home.load::<Vec<u32>>("progress");
            assert!(value.is_empty() && report.unwrap().contains(name));
            assert_eq!(fs::read(folder.path().join(name)).unwrap(), bytes);
        }
        assert_eq!(home.load::<Vec<u32>>("progress"), (vec![], None));
    }
}
