//! What a script, and a search of a rule's game, may spend. `docs/rules.md` states them all.

use std::time::Duration;

pub const SOURCE_BYTES: usize = 100_000;
/// These three hold for one call of a script's function.
pub const OPERATIONS: u64 = 200_000_000;
pub const CALL_BYTES: usize = 128 << 20;
pub const CALL_LEVELS: usize = 500_000;
/// The top level, `start`, `input` and `answer` may take this many times the operations.
pub const CASE_SHARE: u64 = 10;
pub const PICTURE_CELLS: usize = 10_000;
/// The moves of one position.
pub const OPTIONS: usize = 1_000_000;
/// The positions that one solver remembers.
pub const POSITIONS: usize = 20_000_000;
/// The moves in one line of play.
pub const LINE: usize = 2_000_000;
/// The cells of a table that is held whole.
pub const CELLS: usize = 20_000_000;
/// How long a period is sought for the sake of a heap that only a period could reach.
pub const PERIOD_TIME: Duration = Duration::from_secs(10);
