//! The files that commands write, and those that they must not write over.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::base::store;
use crate::formats::{self, Format, ReadOptions, ron};
use crate::scenario::Set;

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Force {
    /// Replace a .ron or .rhai file that holds something else
    #[arg(long)]
    pub force: bool,
}

/// A file to write, or `-` for standard output.
#[derive(Clone)]
pub struct Destination {
    pub path: PathBuf,
    force: bool,
    inputs: Vec<PathBuf>,
}

impl Destination {
    /// `inputs` are all the arguments that may name a file which the command reads.
    pub fn new(
        path: &Path,
        Force { force }: Force,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Self {
        // Standard input may come from a file too.
        let named = |path: &Path| if path == "-" { "/dev/stdin".into() } else { path.into() };
        let inputs = inputs.into_iter().map(|path| named(path.as_ref())).collect();
        Self { path: path.into(), force, inputs }
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension))
    }

    pub fn renamed(&self, path: PathBuf) -> Self {
        Self { path, ..self.clone() }
    }

    pub fn is_input(&self) -> bool {
        self.path.is_file() && self.inputs.iter().any(|it| store::is_same_file(it, &self.path))
    }

    /// Refuses, before the work, a file that new content may not replace.
    pub fn check(&self) -> Result<(), Failure> {
        let is_handmade = self.has_extension("ron") || self.has_extension("rhai");
        let is_there = fs::metadata(&self.path).is_ok_and(|it| it.is_file() && it.len() > 0);
        let cause = if self.is_input() {
            "that would overwrite the input; give it another name"
        } else if is_handmade && is_there && !self.force {
            "it is there already, with other content: --force replaces it"
        } else {
            return Ok(());
        };
        Err(Failure::of(self.path.display(), cause))
    }

    /// Writes `bytes`, unless that would lose something.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        if self.path == Path::new("-") {
            io::stdout().write_all(bytes)?;
            return Ok(io::stdout().flush()?);
        }
        if let Err(refusal) = self.check() {
            let old = fs::read(&self.path).unwrap_or_default();
            let is_kept = words(&old).eq(words(bytes)) || self.is_input() && holds(bytes, &old);
            is_kept.then_some(()).ok_or(refusal)?;
        }
        store::save(&self.path, bytes).map_err(Failure::new)
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// Whether the RON file `new` has every scenario of the RON file `old`, its heading and its comments.
fn holds(new: &[u8], old: &[u8]) -> bool {
    let set = |bytes| -> Option<Set> {
        let loaded = formats::read(bytes, None, &ReadOptions::default()).ok()?;
        (loaded.format == Format::Ron).then(|| loaded.into_set(|_| Vec::new()))
    };
    let Some((new_set, old_set)) = set(new).zip(set(old)) else { return false };
    // Writing drops comments, and keeps what only looks like one inside a string.
    let marks = |text: &[u8]| text.windows(2).filter(|it| matches!(*it, b"//" | b"/*")).count();
    let kept: Vec<String> = new_set.scenarios.iter().map(ron::write).collect();
    marks(old) == marks(ron::write_set(&old_set).as_bytes())
        && old_set.scenarios.iter().all(|scenario| kept.contains(&ron::write(scenario)))
        && [(&old_set.title, &new_set.title), (&old_set.notes, &new_set.notes)]
            .iter()
            .all(|(old, new)| old.is_empty() || old == new)
}
