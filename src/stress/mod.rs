//! Debugging someone's solution: generate, run, compare, shrink, diagnose.
//!
//! A [`Problem`] says what a program is asked. A [`Judge`] runs a [`Program`] on it, either on
//! given cases ([`Checked`]) or on generated ones ([`Hunt`]), whose failures become [`Finding`]s.

mod bounds;
mod check;
mod compare;
mod diagnose;
mod entries;
mod extent;
mod finding;
mod generate;
mod halt;
mod hunt;
mod judge;
mod problem;
mod program;
mod shrink;
mod verdict;
mod watch;

pub use bounds::Bounds;
pub use check::{Checked, Got};
pub use compare::Outcome;
pub use diagnose::{Diagnosis, Difference, Route};
pub use entries::{AdditionsReview, EntryError, GrundyReview};
pub use extent::Extent;
pub use finding::{Finding, Shrunk};
pub use generate::{Generator, Shape, Size};
pub use halt::Halt;
pub use hunt::{Hunt, Report};
pub use judge::Judge;
pub use problem::{Against, Answer, Problem, Test};
pub use program::{Caps, Language, Program, Subject};
pub use verdict::Verdict;
pub use watch::{Phase, Watch};
