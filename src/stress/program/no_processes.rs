//! What stands for `tree` in a browser, where no process can be started.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};

pub enum ProcessTree {}

pub struct ProcessExit {
    pub status: ExitStatus,
    pub peak: u64,
}

impl ProcessTree {
    pub fn spawn(_: Command, _: Option<u64>) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        match *self {}
    }

    pub fn exit(&mut self) -> io::Result<Option<ProcessExit>> {
        match *self {}
    }

    pub fn resident_bytes(&self) -> u64 {
        match *self {}
    }
}

pub fn allowed_stack(bytes: u64) -> u64 {
    bytes
}

pub fn is_bad_access(_: i32) -> bool {
    false
}
