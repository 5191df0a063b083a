//! Puzzles: grading answers, reporting to authors, keys, hints, the generator and the gallery.
//!
//! Every verdict here comes from the exact solvers, never from the bare formula.

mod flips;
pub mod gallery;
pub mod generate;
mod grade;
mod hints;
mod key;
mod level;
mod record;
mod report;
mod riggings;
mod survey;
#[cfg(test)]
mod tests;
mod turns;
mod tweaks;
mod verify;
mod wording;
mod working;

pub use grade::{Claim, Objection, grade};
pub use hints::hints;
pub use key::AnswerKey;
pub use level::{Level, Measure};
pub use record::{PuzzleId, Record, SolvedMark};
pub use report::{Flaw, MOST_ENTRIES, PuzzleReport, Solution, Ways};
pub use tweaks::{Tweak, TweakRefusal, Tweaks};
pub use wording::{Statement, goal_name, statement, task, tweak_kind_name};
pub use working::working;
