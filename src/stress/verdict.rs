//! The ways in which a run can fail.

use std::fmt;

/// How a run failed. Two runs fail in the same way when their verdicts are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong,
    /// Fewer answers than cases.
    Silence,
    /// More lines than cases.
    Surplus,
    /// Ended by this signal, or on Windows this exception.
    Crash(i32),
    /// Exited with this status, which is not 0.
    Exit(i32),
    Hang,
    Flood,
    Memory,
}

impl Verdict {
    /// The kind of fault, in a word or two.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wrong => "wrong answer",
            Self::Silence => "silence",
            Self::Surplus => "extra output",
            Self::Crash(_) => "crash",
            Self::Exit(_) => "non-zero exit",
            Self::Hang => "hang",
            Self::Flood => "flood",
            Self::Memory => "out of memory",
        }
    }

    pub fn is_same_kind(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    /// Whether the program failed to end properly, so that answers may be lost in its buffer.
    pub fn is_abrupt(self) -> bool {
        !matches!(self, Self::Wrong | Self::Silence | Self::Surplus)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        match *self {
            Self::Crash(code) => match crash_name(code) {
                Some(name) => write!(f, " ({name})"),
                None if code < 0 => write!(f, " (exception {code:#X})"),
                None => write!(f, " (signal {code})"),
            },
            Self::Exit(status) => write!(f, " (status {status})"),
            Self::Hang => f.write_str(" (timed out)"),
            Self::Flood => f.write_str(" (of output)"),
            Self::Wrong | Self::Silence | Self::Surplus | Self::Memory => Ok(()),
        }
    }
}

/// The signals whose numbers every Unix shares, and Windows' usual exceptions.
fn crash_name(code: i32) -> Option<&'static str> {
    Some(match code.cast_unsigned() {
        4 => "illegal instruction",
        6 => "aborted",
        8 | 0xC000_0094 => "arithmetic error",
        9 => "killed",
        11 => "segmentation fault",
        0xC000_0005 => "access violation",
        0xC000_00FD => "stack overflow",
        _ => return None,
    })
}
