//! Source code that was pasted, and so has no file of the user's.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::base::platform::files;
use crate::base::store::{self, Home, SaveError};
use crate::stress::Language;

/// The languages by their extensions, each with words that only its programs have. C passes for C++.
pub const LANGUAGES: [(&str, &[&str]); 5] = [
    ("cpp", &["#include"]),
    ("c", &[]),
    ("java", &["static void main"]),
    ("rs", &["fn main("]),
    ("py", &["print(", "import sys", "stdout.write("]),
];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PastedCode {
    /// It is run in place of the program that is named.
    pub is_used: bool,
    pub text: String,
    /// One of the `LANGUAGES`.
    pub extension: String,
}

/// The extension of the language that `text` is a program in, if it plainly is one.
pub fn extension_of(text: &str) -> Option<&'static str> {
    let found = LANGUAGES.iter().find(|(_, signs)| signs.iter().any(|sign| text.contains(sign)));
    found.filter(|_| !text.contains("fn moves(")).map(|language| language.0)
}

pub fn language_name(extension: &str) -> String {
    Language::of(&Path::new("a").with_extension(extension))
        .map(|it| it.to_string())
        .unwrap_or_default()
}

impl PastedCode {
    /// The language follows what the text is plainly in, when that changes.
    pub fn set_text(&mut self, text: String) {
        if let Some(new) = extension_of(&text).filter(|&new| Some(new) != extension_of(&self.text))
        {
            self.extension = new.into();
        }
        (self.text, self.is_used) = (text, true);
    }

    pub fn extension(&self) -> &'static str {
        LANGUAGES.iter().find(|it| it.0 == self.extension).unwrap_or(&LANGUAGES[0]).0
    }

    pub fn file_name(&self) -> String {
        format!("pasted.{}", self.extension())
    }

    /// Writes it where a compiler can read it.
    pub fn write(&self, home: &Home) -> Result<PathBuf, SaveError> {
        let path = home.path().join(self.file_name());
        // If there is no such folder, the save says why.
        _ = files::create_dir_all(home.path());
        store::save(&path, self.text.as_bytes()).map(|()| path)
    }
}
