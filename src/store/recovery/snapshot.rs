//! A window's unsaved work, and its form on disk.

use std::error::Error;
use std::ffi::OsString;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::formats::ron;
use crate::scenario::Scenario;

/// All that a window would lose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// The file that the work came from, if it has one.
    pub path: Option<PathBuf>,
    /// Each edited case, with its number in that file.
    pub cases: Vec<(usize, Scenario)>,
}

/// Each scenario is kept as the text of a scenario file, so it has that format's versions.
#[derive(Serialize, Deserialize)]
struct Stored {
    /// Not a `PathBuf`, which serde refuses unless it is UTF-8.
    path: Option<OsString>,
    cases: Vec<(usize, String)>,
}

impl Snapshot {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let path = self.path.clone().map(|path| std::path::absolute(&path).unwrap_or(path).into());
        let cases = self.cases.iter().map(|(case, scenario)| (*case, ron::write(scenario)));
        serde_json::to_vec(&Stored { path, cases: cases.collect() })
            .expect("lists and strings are always JSON")
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, Box<dyn Error>> {
        let Stored { path, cases } = serde_json::from_slice(bytes)?;
        let cases = cases.iter().map(|(case, text)| ron::read(text).map(|read| (*case, read)));
        Ok(Self { path: path.map(PathBuf::from), cases: cases.collect::<Result<_, _>>()? })
    }
}
