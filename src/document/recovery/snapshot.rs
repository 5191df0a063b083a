//! A window's unsaved work, and its form on disk.

use std::error::Error;
use std::ffi::OsString;

use serde::{Deserialize, Serialize};

use crate::base::store::{Fingerprint, Origin};
use crate::formats::{self, Layout, ReadOptions, Reading, judge, ron};
use crate::games::{Case, Game};
use crate::scenario::Scenario;

/// All that a window would lose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// The file that the cases were read from, in the version that the work began from.
    pub source: Option<Origin>,
    /// How that file was read, if it is judge text.
    pub reading: Option<Reading>,
    /// How many cases it had, if that is known.
    pub case_count: Option<usize>,
    /// The title and notes of a set. `source` is then its own file, and all of its cases are here.
    pub cover: Option<(String, String)>,
    pub cases: Vec<KeptCase>,
    /// Every case, where there are several and no source to read them from again.
    pub bare: Vec<Case>,
}

/// A case with edits or with unfinished text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeptCase {
    /// Its place in the source.
    pub index: usize,
    pub scenario: Scenario,
    /// Its own RON file, as it was last read or written.
    pub file: Option<Origin>,
    /// What stands in the text pane for a game, and is not a case yet.
    pub drafts: Vec<(Game, String)>,
}

/// Each scenario is kept as the text of a scenario file, so it has that format's versions. The
/// first version had only `path` and `cases`.
#[derive(Serialize, Deserialize)]
struct Stored {
    /// Not a `PathBuf`, which serde refuses unless it is UTF-8.
    path: Option<OsString>,
    cases: Vec<(usize, String)>,
    fingerprint: Option<Fingerprint>,
    /// The names of a layout and a game.
    reading: Option<(String, String)>,
    case_count: Option<usize>,
    cover: Option<(String, String)>,
    /// For each of `cases`.
    #[serde(default)]
    details: Vec<Detail>,
    /// The name of each case's game, and its judge text.
    #[serde(default)]
    bare: Vec<(String, String)>,
}

#[derive(Default, Serialize, Deserialize)]
struct Detail {
    file: Option<(OsString, Option<Fingerprint>)>,
    drafts: Vec<(String, String)>,
}

impl Snapshot {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let detail = |case: &KeptCase| Detail {
            file: case.file.clone().map(|file| (file.path.into(), file.fingerprint)),
            drafts: case
                .drafts
                .iter()
                .map(|(game, text)| (game.name().into(), text.clone()))
                .collect(),
        };
        let stored = Stored {
            path: self.source.clone().map(|source| source.path.into()),
            cases: self.cases.iter().map(|case| (case.index, ron::write(&case.scenario))).collect(),
            fingerprint: self.source.as_ref().and_then(|source| source.fingerprint),
            reading: self.reading.map(|it| (it.layout.name().into(), it.game.name().into())),
            case_count: self.case_count,
            cover: self.cover.clone(),
            details: self.cases.iter().map(detail).collect(),
            bare: self
                .bare
                .iter()
                .map(|it| (it.game().name().into(), judge::write_case(it)))
                .collect(),
        };
        serde_json::to_vec(&stored).expect("lists and strings are always JSON")
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, Box<dyn Error>> {
        let Stored { path, cases, fingerprint, reading, case_count, cover, details, bare } =
            serde_json::from_slice(bytes)?;
        let game = |name: &str| Game::ALL.into_iter().find(|game| game.name() == name);
        let reading = reading.and_then(|(layout, of)| {
            let layout = Layout::ALL.into_iter().find(|it| it.name() == layout)?;
            Some(Reading { layout, game: game(&of)? })
        });
        let mut details = details.into_iter();
        let cases = cases.into_iter().map(|(index, text)| {
            let Detail { file, drafts } = details.next().unwrap_or_default();
            let file = file.map(|(path, fingerprint)| Origin { path: path.into(), fingerprint });
            let drafts = drafts.into_iter().filter_map(|(of, text)| Some((game(&of)?, text)));
            ron::read(&text).map(|scenario| KeptCase {
                index,
                scenario,
                file,
                drafts: drafts.collect(),
            })
        });
        let source = path.map(|path| Origin { path: path.into(), fingerprint });
        let case = |(of, text): &(String, String)| {
            let game = game(of)?;
            let lenient = ReadOptions { lenient: true, ..ReadOptions::default() };
            let options = Reading { layout: Layout::default_for(game), game }.options(&lenient);
            formats::read(text.as_bytes(), None, &options).ok()?.cases(game).pop()
        };
        // The work is worth having without them.
        let bare = bare.iter().map(case).collect::<Option<_>>().unwrap_or_default();
        let cases = cases.collect::<Result<_, _>>()?;
        Ok(Self { source, reading, case_count, cover, cases, bare })
    }
}
