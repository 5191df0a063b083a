//! Why a program could not be built or started.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::language::Language;
use crate::base::words::tr;

#[derive(Debug, thiserror::Error)]
pub enum ProgramError {
    Cancelled,
    CannotStart { name: String, cause: io::Error },
    TemporaryFile(io::Error),
    NoSource { name: String, cause: io::Error },
    UnknownLanguage(String),
    NoCompiler { language: Language, tools: String },
    DoesNotCompile { name: String, errors: String },
}

impl fmt::Display for ProgramError {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_here = |name: &str| Path::new(name).is_file() && Path::new(name).parent() == Some("".as_ref());
        f.write_str(&match self {
            Self::Cancelled => tr!("stopped").into(),
            Self::CannotStart { name, cause } if cause.kind() == ErrorKind::NotFound && is_here(name) => {
                tr!("cannot start “{name}”: {cause}; a program in this folder is written ./{name}", name, cause)
            }
            Self::CannotStart { name, cause } => tr!("cannot start “{name}”: {cause}", name, cause),
            Self::TemporaryFile(cause) => tr!("cannot write a temporary file: {cause}", cause),
            Self::NoSource { name, cause } => tr!("cannot read {name}: {cause}", name, cause),
            Self::UnknownLanguage(name) => tr!("{name} is not a C++ (.cpp), C (.c), Java (.java), Rust (.rs) or Python (.py) source file", name),
            Self::NoCompiler { language, tools } => tr!("{language} needs {tools}, which is not on the PATH", language, tools),
            Self::DoesNotCompile { name, errors } => tr!("{name} does not compile:\n{errors}", name, errors),
        })
    }
}
