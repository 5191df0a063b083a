//! Debugging someone's solution: generate, run, compare, shrink, diagnose.
//!
//! A [`JudgedProblem`] says what a program is asked, and an [`Examiner`] knows the answers. A [`Runner`]
//! runs a [`Submission`] on it, either on given cases ([`Checked`]) or on generated ones ([`Hunt`]),
//! whose failures become [`Finding`]s. All of that is the same for every game, and `games` holds what
//! each brings. The results are typed facts, which only `wording` turns into sentences.

mod blind;
mod bounds;
mod check;
mod compare;
mod diagnose;
mod entries;
mod error;
mod examiner;
mod extent;
mod finding;
mod games;
mod generate;
mod guess;
mod hunt;
mod kept;
mod leads;
mod problem;
mod program;
mod runner;
mod shrink;
mod submission;
mod verdict;
mod watch;
mod wording;

pub use bounds::{Bounds, Limits};
pub use check::{Checked, Got};
pub use compare::{PresentationError, Trial};
pub use diagnose::{Diagnosis, Mistake};
pub use entries::{AdditionsReview, EntryError, GrundyReview, TableReview};
pub use error::StressError;
pub use examiner::Examiner;
pub use extent::Extent;
pub use finding::{Finding, Origin, Shrunk};
pub use games::{Difference, Route, answerable};
pub use generate::{Generator, Shape, Size};
pub use guess::{Agreement, Guessed, guess, split_sample};
pub use hunt::{Hunt, Report};
pub use kept::Kept;
pub use leads::{Hint, Leads};
pub use problem::{Against, JudgedProblem, Test};
pub use program::{BuildNote, Caps, Language, Program, ProgramError, SanitizerReport, Subject};
pub use runner::Runner;
pub use submission::{Built, Culprit, Helper, HelperFault, Role, Submission};
pub use verdict::Verdict;
pub use watch::{Phase, Watch};
