//! What building and running a program takes on Windows alone.

use std::ffi::OsString;
use std::io;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::ptr::null;
use std::sync::LazyLock;

use process_wrap::std::{CommandWrap, CommandWrapper, JobObject};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};

/// A program's own file says how large its stack is.
pub fn wrapped(command: Command, _stack: Option<u64>) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    command.wrap(Unattended).wrap(JobObject);
    command
}

pub fn allowed_stack(bytes: u64) -> u64 {
    bytes
}

/// A stack overflow has a status of its own, so no other needs looking into.
pub fn is_bad_access(_: i32) -> bool {
    false
}

/// A child starts with none of our memory.
pub fn inherited_peak() -> u64 {
    0
}

/// A crash must not wait on a dialog, and a hanging program must not outlive us.
#[derive(Debug)]
struct Unattended;

/// A job whose members end when its one handle is closed, which is when this process ends.
static KILL_ON_EXIT: LazyLock<Option<OwnedHandle>> = LazyLock::new(|| {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let (kind, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the handle is new or null, and `limits` has the kind and size that are given.
    unsafe {
        let job = CreateJobObjectW(null(), null());
        SetInformationJobObject(job, kind, (&raw const limits).cast(), size);
        HandleOrNull::from_raw_handle(job).try_into().ok()
    }
});

impl CommandWrapper for Unattended {
    fn pre_spawn(&mut self, _: &mut Command, _: &CommandWrap) -> io::Result<()> {
        // SAFETY: this sets flags, which children inherit.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        Ok(())
    }

    /// The child is still suspended, so it has started nothing yet.
    fn post_spawn(
        &mut self,
        _: &mut Command,
        child: &mut Child,
        _: &CommandWrap,
    ) -> io::Result<()> {
        if let Some(job) = &*KILL_ON_EXIT {
            // SAFETY: both handles are open.
            unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
        }
        Ok(())
    }
}

/// `path` by its DOS name, if it is not ASCII and its drive keeps such names. MinGW and Java open
/// no path with a character outside the system's code page.
pub fn plain(path: &Path) -> PathBuf {
    if path.as_os_str().is_ascii() {
        return path.to_owned();
    }
    let long: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; 1024];
    // SAFETY: `long` ends with a zero, and `short` has the length that is given.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), 1024) };
    match short.get(..length as usize) {
        None | Some([]) => path.to_owned(),
        Some(short) => OsString::from_wide(short).into(),
    }
}

/// Writes the size of `program`'s stack into its header, whichever linker made it.
pub fn set_stack(program: &Path, bytes: u64) -> io::Result<()> {
    /// Where the file says that its header is, and how far into that the size is, for 32 bits or 64.
    const HEADER_AT: usize = 0x3C;
    const STACK_AT: usize = 96;
    let mut file = std::fs::read(program)?;
    let header = file.get(HEADER_AT..).and_then(|rest| rest.first_chunk().copied());
    let at = header.map(|header| (u32::from_le_bytes(header) as usize).saturating_add(STACK_AT));
    let size = at.and_then(|at| file.get_mut(at..)?.first_chunk_mut());
    *size.ok_or(io::ErrorKind::InvalidData)? = (bytes as u32).to_le_bytes();
    std::fs::write(program, file)
}
