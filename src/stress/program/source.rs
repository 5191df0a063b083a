//! A source file's text, adapted so that it compiles here as it does on a judge.

use std::fs;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use memchr::memmem;

use super::error::ProgramError;
use super::language::Language;
use crate::formats::guess_encoding;

#[derive(Debug)]
pub struct SourceFile {
    pub language: Language,
    /// The file's name, as messages give it.
    pub name: String,
    /// Absolute, so that it cannot be taken for a flag.
    pub path: PathBuf,
    /// It has the same lines as the file.
    pub text: Vec<u8>,
    /// The text differs from the file's.
    pub is_adapted: bool,
    /// `%I64d` was taken for `%lld`.
    pub had_windows_formats: bool,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, ProgramError> {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        let language =
            Language::of(path).ok_or_else(|| ProgramError::UnknownLanguage(name.clone()))?;
        let unread = |cause| ProgramError::NoSource { name: path.display().to_string(), cause };
        let bytes = fs::read(path).map_err(unread)?;
        let text = transcoded(&bytes, language).unwrap_or_else(|| bytes.clone());
        // Windows knows its own formats, and old MinGW no others.
        let standard =
            with_standard_formats(&text).filter(|_| language.is_c_family() && !cfg!(windows));
        let (had_windows_formats, text) = (standard.is_some(), standard.unwrap_or(text));
        let (path, is_adapted) = (std::path::absolute(path).map_err(unread)?, text != bytes);
        Ok(Self { language, name, path, text, is_adapted, had_windows_formats })
    }

    pub fn has(&self, text: &str) -> bool {
        memmem::find(&self.text, text.as_bytes()).is_some()
    }

    /// The encoding in which Java is to read it and print. Latin-1 passes the bytes of any local
    /// encoding through unchanged, as C does.
    pub fn java_encoding(&self) -> &'static str {
        if str::from_utf8(&self.text).is_ok() { "UTF-8" } else { "ISO-8859-1" }
    }

    /// Whether it has a `freopen` that is neither commented out nor left to the preprocessor.
    pub fn opens_files(&self) -> bool {
        let is_live = |line: &str| {
            line.split_once("freopen").is_some_and(|(before, _)| !before.contains("//"))
        };
        String::from_utf8_lossy(&self.text).lines().any(is_live) && !self.has("#if")
    }
}

/// `bytes` as plain UTF-8, if the compiler would refuse them as they are.
fn transcoded(bytes: &[u8], language: Language) -> Option<Vec<u8>> {
    let declares_one = || {
        let mut head = bytes.split(|&byte| byte == b'\n').take(2);
        head.any(|line| line.starts_with(b"#") && memmem::find(line, b"coding").is_some())
    };
    let needs_utf8 = language == Language::Rust || language == Language::Python && !declares_one();
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.or_else(|| needs_utf8.then(|| guess_encoding(bytes, true)))?;
    Some(encoding.decode(bytes).0.into_owned().into())
}

/// `text` with `%I64d` and its like as `%lld`, if it has any. Only Windows knows the first.
fn with_standard_formats(text: &[u8]) -> Option<Vec<u8>> {
    let is_format = |&at: &usize| {
        let before = text[..at].iter().rfind(|byte| !b"0123456789-+.*".contains(byte));
        before == Some(&b'%') && text.get(at + 3).is_some_and(|byte| b"diouxX".contains(byte))
    };
    let (mut adapted, mut done) = (Vec::new(), 0);
    for at in memmem::find_iter(text, "I64").filter(is_format) {
        adapted.extend([&text[done..at], b"ll"].concat());
        done = at + 3;
    }
    (done > 0).then(|| [&adapted, &text[done..]].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_formats_are_adapted() {
        let text = br#"typedef long long I64; a %I64 ; printf("%I64d %-5I64u", x);"#;
        let wanted = br#"typedef long long I64; a %I64 ; printf("%lld %-5llu", x);"#;
        assert_eq!(with_standard_formats(text).unwrap(), wanted);
        assert_eq!(with_standard_formats(b"I64d %I64"), None);
    }
}
