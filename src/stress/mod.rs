//! Debugging someone's solution: generate, run, compare, shrink, diagnose.
//!
//! A [`JudgedProblem`] says what a program is asked, and an [`Examiner`] knows the answers. A [`Runner`]
//! runs a [`Submission`] on it, either on given cases ([`Checked`]) or on generated ones ([`Hunt`]),
//! whose failures become [`Finding`]s. All of that is the same for every game, and `games` holds what
//! each brings. The results are typed facts, which only `wording` turns into sentences.

mod answers;
mod blind;
mod bounds;
mod check;
mod compare;
mod diagnose;
mod difference;
mod entries;
mod error;
mod examiner;
mod extent;
mod finding;
mod games;
mod generate;
mod guess;
mod hint;
mod hunt;
mod kept;
mod leads;
mod problem;
mod program;
mod rounds;
mod runner;
mod script_samples;
mod shape;
mod shrink;
mod submission;
mod tried;
mod verdict;
mod watch;
mod wording;

use answers::OwnAnswers;
pub use bounds::{Bounds, Limits};
pub use check::{Checked, Got};
pub use compare::{PresentationError, Trial};
pub use diagnose::{Diagnosis, Mistake};
pub use difference::Difference;
pub use entries::{AdditionsReview, EntryError, GrundyReview, TableReview};
pub use error::{Culprit, HelperFault, Role, StressError};
pub use examiner::Examiner;
pub use extent::Extent;
pub use finding::{Finding, Origin, Shrunk};
pub use games::{Route, answerable};
pub use generate::Generator;
pub use guess::{Agreement, Guessed, guess, split_sample};
pub use hint::Hint;
pub use hunt::{Hunt, Report};
pub use kept::Kept;
pub use leads::Leads;
pub use problem::{Against, JudgedProblem, Test};
pub use program::{
    BuildNote, Caps, Language, Program, ProgramError, Remark, SanitizerReport, Subject,
};
pub use runner::Runner;
pub use script_samples::{
    SampleReview, SampleRow, SampleText, UnreadSample, read_samples, script_s_refusal,
};
pub use shape::{Shape, Size};
pub use submission::{Built, Helper, Submission};
pub use tried::Tried;
pub use verdict::Verdict;
pub use watch::{Phase, Watch};
pub use wording::guessed;
