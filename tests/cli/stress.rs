//! `check`, `stress` and `gen`, on the programs in `tests/programs`.

#[path = "../programs/build.rs"]
mod build;
mod check;
mod contest;
mod generate;
mod helpers;
mod hunt;
mod judges;
mod outputs;
mod running;
mod scripts;

use std::path::Path;
use std::process::Command;

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    #[track_caller]
    fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "no “{text}” in:\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn notes(&self, text: &str) -> &Self {
        assert!(self.err.contains(text), "no “{text}” in:\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn refuses(&self, text: &str) {
        assert!(self.exits(2).err.contains(text), "no “{text}” in:\n{}", self.err);
        assert_eq!(self.out, "");
    }
}

/// `nimscope WORDS`, run in `folder`. The word `PLANTED` stands for the program with the bugs,
/// `PROGRAMS` for their folder, and `␣` for a space within a word.
fn command(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimscope"));
    for word in words.split_whitespace() {
        let word = word
            .replace('␣', " ")
            .replace("PROGRAMS", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs"));
        command.arg(if word == "PLANTED" { build::planted().as_os_str() } else { word.as_ref() });
    }
    command.current_dir(folder);
    command
}

fn run_in(folder: &Path, words: &str) -> Ran {
    let output = command(folder, words).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(words: &str) -> Ran {
    run_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"), words)
}

/// A folder with these files in it.
fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}
