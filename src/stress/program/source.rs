//! From a source file to a program.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{Caps, Program};
use crate::stress::{Halt, Verdict};

const COMPILER_CAPS: Caps = Caps { time: Duration::from_secs(120), memory: 4 << 30 };

/// Finds syntax errors without running the file or leaving bytecode beside it.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// A language whose source files can be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Cpp,
    Rust,
    Python,
}

impl Language {
    const EXTENSIONS: [(&str, Self); 6] = [
        ("cpp", Self::Cpp),
        ("cc", Self::Cpp),
        ("cxx", Self::Cpp),
        ("c++", Self::Cpp),
        ("rs", Self::Rust),
        ("py", Self::Python),
    ];

    pub fn of(source: &Path) -> Option<Self> {
        let extension = source.extension()?;
        let known = Self::EXTENSIONS.iter().find(|(name, _)| extension.eq_ignore_ascii_case(name));
        known.map(|&(_, language)| language)
    }

    /// The tools to try, in order.
    fn tools(self) -> &'static [&'static str] {
        match self {
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Rust => &["rustc"],
            // On Windows `python3` is often a stub that opens the store.
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
        }
    }

    fn flags(self) -> &'static [&'static str] {
        match self {
            // Judges define this, and solutions use it to switch off their local files.
            Self::Cpp => &["-O2", "-std=gnu++20", "-DONLINE_JUDGE", "-x", "c++"],
            Self::Rust => &["-O", "--edition=2021", "--crate-name=solution"],
            Self::Python => &["-I", "-c", PYTHON_CHECK],
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Python => "Python",
        })
    }
}

impl Program {
    /// Compiles `source` into a temporary folder. Python is only checked for syntax.
    pub(super) fn build(source: &Path, cancel: &AtomicBool) -> Result<Self, Halt> {
        let name = source.file_name().unwrap_or(source.as_os_str()).to_string_lossy().into_owned();
        let language = Language::of(source).ok_or_else(|| Halt::UnknownLanguage(name.clone()))?;
        // An absolute path cannot be taken for a flag.
        let source = std::fs::File::open(source)
            .and_then(|_| std::path::absolute(source))
            .map_err(|cause| Halt::NoSource { name: source.display().to_string(), cause })?;
        let folder = tempfile::tempdir().map_err(Halt::Scratch)?;
        let binary = folder.path().join("solution").with_extension(std::env::consts::EXE_EXTENSION);

        let mut arguments: Vec<OsString> = language.flags().iter().map(Into::into).collect();
        arguments.push(source.clone().into());
        if language != Language::Python {
            arguments.extend([OsStr::new("-o"), binary.as_os_str()].map(Into::into));
        }
        for tool in language.tools() {
            let compiler = Self { name: tool.into(), arguments: arguments.clone(), _folder: None };
            let run = match compiler.run(&[], COMPILER_CAPS, 1 << 20, cancel) {
                Err(Halt::CannotStart { cause, .. }) if cause.kind() == ErrorKind::NotFound => {
                    continue;
                }
                run => run?,
            };
            // The folder's name would fill most of every line.
            let errors = run.errors.replace(&*source.to_string_lossy(), &name);
            return match run.fault {
                None if language == Language::Python => {
                    Ok(Self { arguments: vec![source.into()], ..compiler })
                }
                None => Ok(Self {
                    name: binary.into(),
                    arguments: Vec::new(),
                    _folder: Some(Arc::new(folder)),
                }),
                Some(Verdict::Exit(_)) => Err(Halt::DoesNotCompile { name, errors }),
                Some(other) => {
                    Err(Halt::DoesNotCompile { name, errors: format!("{tool}: {other}\n{errors}") })
                }
            };
        }
        Err(Halt::NoCompiler { language, tools: language.tools().join(" or ") })
    }
}
