//! The version of the format.

/// The version that is written, and the newest that is read. Each only adds optional fields to the
/// one before, so one schema reads them all; one that changes a field migrates it in `read`.
pub const VERSION: u64 = 3;
