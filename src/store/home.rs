//! The program's own folder, and the small files in it.

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{SaveError, save};

/// Where settings, progress and unsaved work are kept. It is made when first written to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home(PathBuf);

impl Home {
    /// The folder that `NIMSCOPE_HOME` names, or else the platform's place for a program's data.
    pub fn user() -> Self {
        let named = |name| env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
        let (variable, under_home) = match env::consts::OS {
            "windows" => (Some("LOCALAPPDATA"), "AppData/Local"),
            "macos" => (None, "Library/Application Support"),
            _ => (Some("XDG_DATA_HOME"), ".local/share"),
        };
        let data = variable.and_then(named).filter(|path| path.is_absolute());
        let data = data.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(under_home));
        Self::at(named("NIMSCOPE_HOME").unwrap_or_else(|| data.join("nimscope")))
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// What was kept as `name`, or the default if nothing was. A damaged file gives the default
    /// too: it is set aside, and the report of that is for the user to see.
    pub fn load<T: DeserializeOwned + Default>(&self, name: &str) -> (T, Option<String>) {
        let path = self.file(name);
        let fault = match fs::read(&path) {
            Ok(bytes) => match ron::de::from_bytes(&bytes) {
                Ok(value) => return (value, None),
                Err(error) => error.to_string(),
            },
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return (T::default(), None);
            }
            Err(error) => error.to_string(),
        };
        (T::default(), Some(set_aside(&path, fault)))
    }

    /// Saves `value` as `name`.
    pub fn keep<T: Serialize>(&self, name: &str, value: &T) -> Result<(), SaveError> {
        let path = self.file(name);
        let text = ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::default())
            .map_err(|error| SaveError::at(&path, std::io::Error::other(error)))?;
        fs::create_dir_all(&self.0).map_err(|error| SaveError::at(&path, error))?;
        save(&path, (text + "\n").as_bytes())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.join(name).with_extension("ron")
    }
}

/// Moves a damaged file to a name that nothing will write to, and says so in a sentence.
pub(super) fn set_aside(path: &Path, fault: impl Display) -> String {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    let outcome = match fs::rename(path, &aside) {
        Ok(()) => format!("It was set aside as {}.", aside.display()),
        Err(error) => format!("It could not be set aside: {error}."),
    };
    let fault = crate::words::shortened(&fault.to_string(), 160);
    format!("{} is damaged ({fault}). {outcome}", path.display())
}

#[cfg(test)]
mod tests {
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
