//! From a source file to a program, in a temporary folder.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fmt, fs};

use super::error::ProgramError;
use super::invocation::{Caps, FinishedRun, Invocation};
use super::java;
use super::language::Language;
use super::source::SourceFile;
#[cfg(windows)]
use super::windows::{plain, set_stack};
use crate::base::words::tr;
use crate::stress::verdict::Verdict;

const COMPILER_CAPS: Caps = Caps { time: Duration::from_secs(120), memory: 4 << 30 };
const SOLUTION: &str = "solution";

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
pub struct Build {
    pub source: SourceFile,
    /// The file that is compiled: the user's, or a copy of the adapted text.
    file: PathBuf,
    folder: tempfile::TempDir,
    /// The compiler or interpreter, with any arguments that are part of its name.
    tool: Vec<OsString>,
    arguments: Vec<OsString>,
    /// For Java, the class to run.
    class: String,
    pub notes: Vec<BuildNote>,
    /// What the compiler had to say.
    pub remarks: String,
}

impl Build {
    /// Compiles the file at `path`, with the user's `flags`. Python is only checked for syntax.
    pub fn new(
        path: &Path,
        flags: &[String],
        caps: Caps,
        cancel: &AtomicBool,
    ) -> Result<Self, ProgramError> {
        let mut build = Self::prepare(SourceFile::read(path)?)?;
        build.arguments.extend(flags.iter().map(Into::into));
        build
            .compile_in_some_dialect(flags.iter().any(|flag| flag.starts_with("-std=")), cancel)?;
        match build.source.language {
            Language::Python => {}
            Language::Java => {
                let public = build.file.file_stem().unwrap_or_default().to_string_lossy();
                let class = java::main_class(build.folder.path(), &public);
                build.class = class.unwrap_or_else(|| public.into_owned());
            }
            _ => set_stack(&build.binary(SOLUTION), caps.stack())
                .map_err(ProgramError::TemporaryFile)?,
        }
        Ok(build)
    }

    fn prepare(source: SourceFile) -> Result<Self, ProgramError> {
        let folder = tempfile::tempdir_in(plain(&std::env::temp_dir()));
        let mut build = Self {
            file: source.path.clone(),
            folder: folder.map_err(ProgramError::TemporaryFile)?,
            tool: Vec::new(),
            arguments: Vec::new(),
            class: String::new(),
            notes: source.had_windows_formats.then_some(BuildNote::Int64).into_iter().collect(),
            remarks: String::new(),
            source,
        };
        let language = build.source.language;
        // On Windows a compiler may not be able to open it where it is, or by its own name.
        let is_foreign = cfg!(windows) && !build.file.as_os_str().is_ascii();
        if language == Language::Java {
            build.arguments.extend(["-encoding", build.source.java_encoding()].map(Into::into));
            // Most judges ask for this name. The compiler will say if it needs another.
            build.copy_as("Main.java")?;
        } else if is_foreign && language.is_c_family() {
            build.copy_as(if language == Language::C { "source.c" } else { "source.cpp" })?;
        } else if build.source.is_adapted {
            build.copy_as(&build.source.name.clone())?;
        }
        if language.is_c_family() {
            build.prepare_c_family().map_err(ProgramError::TemporaryFile)?;
        } else if language == Language::Python {
            let prelude = build.folder.path().join("sitecustomize.py");
            fs::write(prelude, include_str!("sitecustomize.py"))
                .map_err(ProgramError::TemporaryFile)?;
        }
        Ok(build)
    }

    fn prepare_c_family(&mut self) -> std::io::Result<()> {
        let headers = self.folder.path().join("include");
        fs::create_dir_all(headers.join("bits"))?;
        fs::write(headers.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        // Ours is found only if the compiler has none.
        self.arguments.extend(["-idirafter".into(), headers.into(), "-iquote".into()]);
        self.arguments.extend([self.source_folder().into(), "-lm".into()]);
        // Or it would load whichever C++ library comes first on the path, such as Git's.
        self.arguments.extend(cfg!(windows).then(|| "-static".into()));
        Ok(())
    }

    fn source_folder(&self) -> PathBuf {
        plain(self.source.path.parent().unwrap_or(&self.source.path))
    }

    fn copy_as(&mut self, name: &str) -> Result<(), ProgramError> {
        self.file = self.folder.path().join(name);
        fs::write(&self.file, &self.source.text).map_err(ProgramError::TemporaryFile)
    }

    /// Tries each standard from the newest, unless the user's flags `name_one`. A source that uses
    /// `__int64` may bring a `typedef` of its own, so each is tried without ours first.
    fn compile_in_some_dialect(
        &mut self,
        name_one: bool,
        cancel: &AtomicBool,
    ) -> Result<(), ProgramError> {
        let language = self.source.language;
        let standards = if name_one { &[] } else { language.standards() };
        let uses_int64 = language.is_c_family() && self.source.has("__int64");
        let definitions =
            [None].into_iter().chain(uses_int64.then_some(Some("-D__int64=long long")));
        let (common, mut refusals) = (self.arguments.len(), Vec::new());
        'standards: for place in 0..standards.len().max(1) {
            for definition in definitions.clone() {
                let flags = standards.get(place).map(|standard| standard.flag).into_iter();
                self.arguments.truncate(common);
                self.arguments.extend(flags.chain(definition).map(Into::into));
                let run = self.compile_solution(cancel)?;
                match run.fault {
                    None => {
                        if place > 0 {
                            let (used, newest) = (standards[place].name, standards[0].name);
                            self.notes.push(BuildNote::Standard { used, newest });
                        }
                        self.remarks = run.errors;
                        return Ok(());
                    }
                    Some(Verdict::Exit(_)) => refusals.push(run.errors),
                    Some(other) => {
                        refusals = vec![format!("{}: {other}\n{}", spaced(&self.tool), run.errors)];
                        break 'standards;
                    }
                }
            }
        }
        // The dialect that it was written in has the least to object to.
        let name = self.source.name.clone();
        let objections =
            |errors: &String| (!errors.contains(&name), errors.matches("error").count());
        let errors = refusals.into_iter().min_by_key(objections).unwrap_or_default();
        Err(ProgramError::DoesNotCompile { name, errors })
    }

    /// Runs the first of the language's tools that is installed.
    fn compile_solution(&mut self, cancel: &AtomicBool) -> Result<FinishedRun, ProgramError> {
        let (language, tools) = (self.source.language, self.source.language.tools());
        for tool in &tools {
            self.tool.clone_from(tool);
            let run = match self.compile(SOLUTION, &[], cancel) {
                Err(ProgramError::CannotStart { cause, .. })
                    if cause.kind() == ErrorKind::NotFound =>
                {
                    continue;
                }
                run => run?,
            };
            let wanted = java::wanted_name(&run.errors).filter(|_| language == Language::Java);
            let Some(name) = wanted else { return Ok(run) };
            self.copy_as(name)?;
            return self.compile(SOLUTION, &[], cancel);
        }
        let tools: Vec<String> = tools.iter().map(|tool| spaced(tool)).collect();
        Err(ProgramError::NoCompiler { language, tools: tools.join(", ") })
    }

    /// Makes the program `target`, with `more` flags.
    pub fn compile(
        &self,
        target: &str,
        more: &[&str],
        cancel: &AtomicBool,
    ) -> Result<FinishedRun, ProgramError> {
        let mut words = self.tool.clone();
        words.extend(self.source.language.flags().iter().map(Into::into));
        words.push(self.file.clone().into());
        match self.source.language {
            Language::Python => {}
            Language::Java => words.extend(["-d".into(), self.folder.path().into()]),
            _ => words.extend(["-o".into(), self.binary(target).into()]),
        }
        words.extend(self.arguments.iter().cloned().chain(more.iter().map(Into::into)));
        // Its warnings are read, so they must be in English. `TMP` is for Windows.
        let environment = vec![("LANGUAGE", "en".into()), ("TMP", self.folder.path().into())];
        let compiler = Invocation { environment, keeps_stack: true, ..Invocation::new(words) };
        let mut run = compiler.run(&[], COMPILER_CAPS, 1 << 20, cancel)?;
        run.errors = self.shortened(&run.errors);
        Ok(run)
    }

    /// `text` with the source called by its name, since its folder would fill most of every line.
    pub fn shortened(&self, text: &str) -> String {
        text.replace(&*self.file.to_string_lossy(), &self.source.name)
    }

    pub fn binary(&self, target: &str) -> PathBuf {
        self.folder.path().join(target).with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// Runs `words` in an empty folder, where a `freopen` can replace none of the user's files.
    pub fn isolated(&self, words: Vec<OsString>) -> Invocation {
        let scratch = Some(self.folder.path().join("working-folder"));
        Invocation { scratch, ..Invocation::new(words) }
    }

    pub fn invocation(&self, caps: Caps) -> Invocation {
        match self.source.language {
            Language::Python => {
                let arguments = ["-B".into(), "-Xutf8".into(), self.file.clone().into()];
                // Its own modules lie beside the user's file, which may not be the one that runs.
                let own = std::env::var_os("PYTHONPATH").unwrap_or_default();
                let folders = [self.folder.path().into(), self.source_folder()];
                let own = std::env::split_paths(&own).flat_map(std::path::absolute);
                let path = std::env::join_paths(folders.into_iter().chain(own));
                Invocation {
                    environment: path.map(|path| ("PYTHONPATH", path)).into_iter().collect(),
                    ..self.isolated([&self.tool[..], &arguments[..]].concat())
                }
            }
            Language::Java => {
                let encoding = self.source.java_encoding();
                let words = java::command(self.folder.path(), &self.class, encoding, caps);
                Invocation { keeps_stack: true, ..self.isolated(words) }
            }
            _ => self.isolated(vec![self.binary(SOLUTION).into()]),
        }
    }
}

fn spaced(words: &[OsString]) -> String {
    words.join(" ".as_ref()).to_string_lossy().into_owned()
}

#[cfg(not(windows))]
fn plain(path: &Path) -> PathBuf {
    path.to_owned()
}

/// Only on Windows does a program's file say how large its stack is.
#[cfg(not(windows))]
fn set_stack(_: &Path, _: u64) -> std::io::Result<()> {
    Ok(())
}

impl fmt::Display for BuildNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Standard { used, newest } => {
                tr!("Built as {used}, since it does not compile as {newest}.", used, newest).fmt(f)
            }
            Self::Int64 => f.write_str(tr!("%I64d was taken for %lld, as on a Windows judge.")),
        }
    }
}
