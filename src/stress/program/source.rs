//! From a source file to a program.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fmt, fs};

use memchr::memmem;

#[cfg(windows)]
use super::windows::{plain, set_stack};
use super::{Caps, Language, Program, Run};
use crate::base::words::tr;
use crate::stress::{StressError, Verdict};

const COMPILER_CAPS: Caps = Caps { time: Duration::from_secs(120), memory: 4 << 30 };

/// What the user should know of how their source was built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildNote {
    /// It compiles only under an older standard.
    Standard { used: &'static str, newest: &'static str },
    /// `%I64d` was taken for `%lld`.
    Int64,
}

/// A source that compiled, with all that it takes to compile it again.
#[derive(Debug)]
pub(super) struct Build {
    pub language: Language,
    /// The file's name, as messages give it.
    pub name: String,
    /// The file that is compiled: the user's, or an adapted copy with the same lines.
    file: PathBuf,
    pub folder: tempfile::TempDir,
    tool: &'static str,
    arguments: Vec<OsString>,
    pub notes: Vec<BuildNote>,
    /// What the compiler had to say.
    pub remarks: String,
    pub opens_files: bool,
}

impl Program {
    /// Compiles `source` into a temporary folder. Python is only checked for syntax.
    pub(super) fn build(
        source: &Path,
        flags: &[String],
        caps: Caps,
        cancel: &AtomicBool,
    ) -> Result<Self, StressError> {
        let mut build = Build::prepare(source, flags)?;
        let is_told = flags.iter().any(|flag| flag.starts_with("-std="));
        let standards = if is_told { &[] } else { build.language.standards() };
        let mut refusals = Vec::new();
        for place in 0..standards.len().max(1) {
            build.arguments.extend(standards.get(place).map(|(flag, _)| flag.into()));
            let run = build.compile_with_any_tool(cancel)?;
            match run.fault {
                None => {
                    if place > 0 {
                        let (used, newest) = (standards[place].1, standards[0].1);
                        build.notes.push(BuildNote::Standard { used, newest });
                    }
                    build.remarks = run.errors;
                    #[cfg(windows)]
                    if !matches!(build.language, Language::Java | Language::Python) {
                        set_stack(&build.binary("solution"), caps.memory)
                            .map_err(StressError::Scratch)?;
                    }
                    return Ok(build.program(caps));
                }
                Some(Verdict::Exit(_)) => refusals.push(run.errors),
                Some(other) => {
                    refusals = vec![format!("{}: {other}\n{}", build.tool, run.errors)];
                    break;
                }
            }
            build.arguments.pop();
        }
        // The standard that it was written for has the least to object to.
        let objections =
            |errors: &String| (!errors.contains(&build.name), errors.matches("error").count());
        let errors = refusals.into_iter().min_by_key(objections).unwrap_or_default();
        Err(StressError::DoesNotCompile { name: build.name, errors })
    }
}

impl Build {
    fn prepare(source: &Path, flags: &[String]) -> Result<Self, StressError> {
        let name = source.file_name().unwrap_or(source.as_os_str()).to_string_lossy().into_owned();
        let language =
            Language::of(source).ok_or_else(|| StressError::UnknownLanguage(name.clone()))?;
        let unread = |cause| StressError::NoSource { name: source.display().to_string(), cause };
        let text = fs::read(source).map_err(unread)?;
        // An absolute path cannot be taken for a flag.
        let mut file = std::path::absolute(source).map_err(unread)?;
        let folder =
            tempfile::tempdir_in(plain(&std::env::temp_dir())).map_err(StressError::Scratch)?;
        // On Windows a compiler may not be able to open it where it is, or by its own name.
        let is_foreign = cfg!(windows) && !file.as_os_str().is_ascii();
        let copy_name = match source.extension() {
            Some(extension) if is_foreign => format!("source.{}", extension.display()),
            _ => name.clone(),
        };
        let (mut arguments, mut notes) = (Vec::<OsString>::new(), Vec::new());
        let has = |word: &str| memmem::find(&text, word.as_bytes()).is_some();
        let mut copy = None;
        match language {
            Language::C | Language::Cpp => {
                arguments.push("-lm".into());
                // Some sources bring a `typedef` of their own.
                if !has("long __int64") && !has("_t __int64") {
                    arguments.push("-D__int64=long long".into());
                }
                // Or it would load whichever C++ library comes first on the path, such as Git's.
                if cfg!(windows) {
                    arguments.push("-static".into());
                }
                // Windows knows its own formats, and old MinGW no others.
                let adapted = with_standard_formats(&text).filter(|_| !cfg!(windows));
                notes.extend(adapted.is_some().then_some(BuildNote::Int64));
                if let Some(text) = adapted.or_else(|| is_foreign.then(|| text.clone())) {
                    let home = plain(file.parent().unwrap_or(&file));
                    arguments.extend(["-iquote".into(), home.into()]);
                    copy = Some((copy_name, text));
                }
            }
            Language::Java => {
                // Comments in a local encoding must not stop the compiler.
                let encoding = if str::from_utf8(&text).is_ok() { "UTF-8" } else { "ISO-8859-1" };
                arguments.extend(["-encoding", encoding].map(Into::into));
                let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
                let class = public_class(&String::from_utf8_lossy(text));
                copy = Some((class.map_or(copy_name, |class| class + ".java"), text.to_vec()));
            }
            Language::Python | Language::Rust => {}
        }
        if let Some((name, text)) = copy {
            file = folder.path().join(name);
            fs::write(&file, text).map_err(StressError::Scratch)?;
        }
        arguments.extend(flags.iter().map(Into::into));
        let (tool, remarks) = (language.tools()[0], String::new());
        let opens_files = opens_files(&String::from_utf8_lossy(&text));
        Ok(Self { language, name, file, folder, tool, arguments, notes, remarks, opens_files })
    }

    /// Runs the first of the language's tools that is installed.
    fn compile_with_any_tool(&mut self, cancel: &AtomicBool) -> Result<Run, StressError> {
        let tools = self.language.tools();
        for tool in tools {
            self.tool = tool;
            match self.compile("solution", &[], cancel) {
                Err(StressError::CannotStart { cause, .. })
                    if cause.kind() == ErrorKind::NotFound => {}
                run => return run,
            }
        }
        Err(StressError::NoCompiler { language: self.language, tools: tools.join(", ") })
    }

    /// Makes the program `target`, with `more` flags.
    pub fn compile(
        &self,
        target: &str,
        more: &[&str],
        cancel: &AtomicBool,
    ) -> Result<Run, StressError> {
        let mut arguments: Vec<OsString> = self.language.flags().iter().map(Into::into).collect();
        arguments.push(self.file.clone().into());
        match self.language {
            Language::Python => {}
            Language::Java => arguments.extend(["-d".into(), self.folder.path().into()]),
            _ => arguments.extend(["-o".into(), self.binary(target).into()]),
        }
        arguments.extend(self.arguments.iter().cloned().chain(more.iter().map(Into::into)));
        // Its warnings are read, so they must be in English. `TMP` is for Windows.
        let compiler = Program {
            environment: vec![("LANGUAGE", "en".into()), ("TMP", self.folder.path().into())],
            is_tool: true,
            ..Program::command(self.tool, arguments)
        };
        let run = compiler.run(&[], COMPILER_CAPS, 1 << 20, cancel)?;
        Ok(Run { errors: self.shortened(&run.errors), ..run })
    }

    /// `text` with the source called by its name, since its folder would fill most of every line.
    pub fn shortened(&self, text: &str) -> String {
        text.replace(&*self.file.to_string_lossy(), &self.name)
    }

    pub fn binary(&self, target: &str) -> PathBuf {
        self.folder.path().join(target).with_extension(std::env::consts::EXE_EXTENSION)
    }

    fn program(self, caps: Caps) -> Program {
        let command = match self.language {
            Language::Python => {
                Program::command(self.tool, vec!["-Xutf8".into(), self.file.clone().into()])
            }
            Language::Java => {
                // The machine allows no larger stack than 1 GiB.
                let stack = format!("-Xss{}m", (caps.memory >> 20).clamp(1, 1024));
                let class = main_class(self.folder.path()).unwrap_or_else(|| "Main".to_owned());
                let words = [&stack, "-XX:+UseSerialGC", "-DONLINE_JUDGE=true", "-cp"];
                let rest = [self.folder.path().into(), class.into()];
                Program::command("java", words.map(Into::into).into_iter().chain(rest).collect())
            }
            _ => Program::command(self.binary("solution"), Vec::new()),
        };
        Program { build: Some(Arc::new(self)), ..command }
    }
}

#[cfg(not(windows))]
fn plain(path: &Path) -> PathBuf {
    path.to_owned()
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

/// Whether it has a `freopen` that is neither commented out nor left to the preprocessor.
fn opens_files(text: &str) -> bool {
    let is_live =
        |line: &str| line.split_once("freopen").is_some_and(|(before, _)| !before.contains("//"));
    text.lines().any(is_live) && !text.contains("#if")
}

/// Java wants a file named after its public class, which judges call `Main` whatever the file.
fn public_class(text: &str) -> Option<String> {
    text.lines().find_map(|line| {
        let mut words = line.split([' ', '\t', '{', '<']).filter(|w| !["", "final"].contains(w));
        let is_public = words.next() == Some("public") && words.next() == Some("class");
        let is_name = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
        words.next().filter(|name| is_public && is_name(name)).map(str::to_owned)
    })
}

/// The compiled class under `folder` that has a `main`, with its package.
fn main_class(folder: &Path) -> Option<String> {
    fs::read_dir(folder).ok()?.flatten().find_map(|entry| {
        let (path, name) = (entry.path(), entry.file_name().into_string().ok()?);
        if path.is_dir() {
            return Some(format!("{name}.{}", main_class(&path)?));
        }
        let (class, code) = (name.strip_suffix(".class")?, fs::read(path).ok()?);
        let has = |text: &str| memmem::find(&code, text.as_bytes()).is_some();
        (has("\0\u{4}main") && has("([Ljava/lang/String;)V")).then(|| class.to_owned())
    })
}

impl fmt::Display for BuildNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Standard { used, newest } => f.write_str(&tr!(
                "Built as {used}, since it does not compile as {newest}.",
                used,
                newest
            )),
            Self::Int64 => f.write_str(tr!("%I64d was taken for %lld, as on a Windows judge.")),
        }
    }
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

    #[test]
    fn a_public_class_names_its_file() {
        let text = "// public class Old\nclass A {\n public static class B {}\n}\npublic final class Main{";
        assert_eq!(public_class(text).as_deref(), Some("Main"));
        assert_eq!(public_class("class Main {}\npublic class ../x {"), None);
    }
}
