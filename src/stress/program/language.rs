//! The languages whose source files can be run, and the tools for each.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;

/// Finds syntax errors without running the file or leaving bytecode beside it.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

/// A standard of a language.
pub struct Standard {
    pub flag: &'static str,
    /// What people call it.
    pub name: &'static str,
}

impl Language {
    pub fn of(source: &Path) -> Option<Self> {
        Some(match &*source.extension()?.to_str()?.to_ascii_lowercase() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    pub(super) fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The commands to try, in order. As for `make`, `CC` and `CXX` name the user's own choice.
    pub(super) fn tools(self) -> Vec<Vec<OsString>> {
        let variable = if self == Self::C { "CC" } else { "CXX" };
        let chosen = std::env::var(variable).unwrap_or_default();
        if !self.is_c_family() || chosen.trim().is_empty() {
            self.usual_tools().iter().map(|tool| vec![tool.into()]).collect()
        } else if Path::new(&chosen).is_file() {
            vec![vec![chosen.into()]]
        } else {
            vec![chosen.split_whitespace().map(Into::into).collect()]
        }
    }

    fn usual_tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            // On Windows `python3` is often a stub that opens the store.
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
            Self::Rust => &["rustc"],
        }
    }

    /// The standards to try, from the newest. Each new one took names that old solutions use, such
    /// as `next` and `data`, or dropped some, such as `gets`.
    pub(super) fn standards(self) -> &'static [Standard] {
        match self {
            Self::C => &[
                Standard { flag: "-std=gnu11", name: "C11" },
                Standard { flag: "-std=gnu89", name: "C89" },
            ],
            // GCC 9 knows C++20 only by its draft's name, which later ones still take.
            Self::Cpp => &[
                Standard { flag: "-std=gnu++2a", name: "C++20" },
                Standard { flag: "-std=gnu++17", name: "C++17" },
                Standard { flag: "-std=gnu++14", name: "C++14" },
                Standard { flag: "-std=gnu++11", name: "C++11" },
                Standard { flag: "-std=gnu++98", name: "C++98" },
            ],
            Self::Java | Self::Python | Self::Rust => &[],
        }
    }

    pub(super) fn flags(self) -> &'static [&'static str] {
        match self {
            // Judges define this, and solutions use it to switch off their local files.
            Self::C => &["-O2", "-Wall", "-DONLINE_JUDGE", "-x", "c"],
            Self::Cpp => &["-O2", "-Wall", "-DONLINE_JUDGE", "-x", "c++"],
            // Its errors are read, so they must be in English.
            Self::Java => &["-nowarn", "-J-Duser.language=en"],
            Self::Python => &["-I", "-Xutf8", "-c", PYTHON_CHECK],
            Self::Rust => &["-O", "--edition=2021", "--crate-name=solution"],
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::Cpp { f.write_str("C++") } else { write!(f, "{self:?}") }
    }
}
