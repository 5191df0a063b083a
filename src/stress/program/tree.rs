//! A process together with all that it starts.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::Wait4;

#[cfg(windows)]
use super::windows as system;
pub use system::{allowed_stack, is_bad_access};

/// A process group, or on Windows a job. Dropping it ends every member.
pub struct ProcessTree {
    child: Box<dyn ChildWrapper>,
    has_exited: bool,
}

/// How the first process of a tree ended.
pub struct ProcessExit {
    pub status: ExitStatus,
    /// The most bytes that it had resident, or 0 if that cannot be told.
    pub peak: u64,
}

impl ProcessTree {
    /// Starts `command` with a `stack` of so many bytes, where that is set from outside.
    pub fn spawn(command: Command, stack: Option<u64>) -> io::Result<Self> {
        let mut command: CommandWrap = system::wrapped(command, stack);
        Ok(Self { child: command.spawn()?, has_exited: false })
    }

    pub fn pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        (self.child.stdout().take(), self.child.stderr().take())
    }

    /// `None` while it runs. It must not be asked again after that.
    pub fn exit(&mut self) -> io::Result<Option<ProcessExit>> {
        // SAFETY: the wrappers are never asked to wait for a child that has exited here.
        let used = unsafe { self.child.inner_child_mut() }.try_wait4()?;
        self.has_exited = used.is_some();
        Ok(used.map(|used| {
            let peak = used.rusage.maxrss;
            let peak = if peak > system::inherited_peak() { peak } else { 0 };
            ProcessExit { status: used.status, peak }
        }))
    }

    pub fn resident_bytes(&self) -> u64 {
        let mut bytes = 0;
        self.for_each_member(|member| bytes += member.memory());
        bytes
    }

    /// Visits the first process, which must not have been reaped, and then its descendants.
    fn for_each_member(&self, mut visit: impl FnMut(&Process)) {
        let Ok(mut system) = System::new() else { return };
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, false, wanted);
        let Some(root) = system.process(Pid::from_u32(self.child.id())) else { return };
        // On Windows an orphan goes on naming its parent, whose id may since have gone to ours.
        let is_younger =
            |other: &&Process| other.pid() != root.pid() && other.start_time() >= root.start_time();
        let mut others: Vec<&Process> = system.processes().values().filter(is_younger).collect();
        let mut members = vec![root];
        while let Some(member) = members.pop() {
            visit(member);
            members.extend(others.extract_if(.., |other| other.parent() == Some(member.pid())));
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // A process can leave its group, as `timeout` and `setsid` do, but not its job.
        if cfg!(unix) && !self.has_exited {
            self.for_each_member(|member| _ = member.kill());
        }
        // Both fail only when nothing is left to end.
        let _ = self.child.start_kill();
        if !self.has_exited {
            let _ = self.child.inner_mut().wait();
        }
    }
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use process_wrap::std::{CommandWrap, ProcessGroup};

    pub fn wrapped(mut command: Command, stack: Option<u64>) -> CommandWrap {
        let stack = stack.map(|bytes| libc::rlimit { rlim_cur: bytes as _, ..stack_limit() });
        // SAFETY: between fork and exec this makes plain system calls and allocates nothing.
        unsafe {
            command.pre_exec(move || {
                if let Some(stack) = &stack {
                    libc::setrlimit(libc::RLIMIT_STACK, stack);
                }
                // Shrinking a crash would dump thousands of cores.
                libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                // A hanging program must not outlive us.
                #[cfg(target_os = "linux")]
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
                Ok(())
            });
        }
        let mut command = CommandWrap::from(command);
        command.wrap(ProcessGroup::leader());
        command
    }

    fn stack_limit() -> libc::rlimit {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: `limit` is ours to write.
        unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
        limit
    }

    /// The system's hard limit stands, which on macOS is about 64 MiB.
    pub fn allowed_stack(bytes: u64) -> u64 {
        (bytes as libc::rlim_t).min(stack_limit().rlim_max) as _
    }

    pub fn is_bad_access(signal: i32) -> bool {
        [libc::SIGSEGV, libc::SIGBUS].contains(&signal)
    }

    /// A child starts as a copy of this process, whose memory counts towards its peak. So a peak
    /// that is no higher than ours says nothing.
    pub fn inherited_peak() -> u64 {
        // SAFETY: zeros are a valid `rusage`, which is ours to write.
        let usage = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_SELF, &mut usage);
            usage
        };
        let bytes = usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 };
        // The copy touches a little more before it becomes the program.
        bytes + (2 << 20)
    }
}
