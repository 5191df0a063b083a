//! A failing input, as small as it could be made, with what is known of its cause.

use super::{Difference, Extent, JudgedProblem, Leads, Trial, Verdict};
use crate::base::words::tr;
use crate::games::Case;
use crate::games::stones::layout;
use crate::scenario::{Scenario, Setup};

/// How far shrinking got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrunk {
    /// No single change to the input still fails in the same way.
    Minimal,
    /// The best so far.
    Unfinished,
    /// The same input passed when it was run again.
    Unsteady,
}

/// How an input came to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// From an input of this extent.
    Shrunk(Extent, Shrunk),
    /// By the user's generator. It `is_settled` once every smaller size has had its share of seeds.
    Generated {
        seed: u64,
        size: u64,
        is_settled: bool,
    },
    Given,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub verdict: Verdict,
    /// None if the problem is not one of nimscope's games.
    pub cases: Vec<Case>,
    /// The right output, a line for each case.
    pub expected: Vec<String>,
    /// The place of the line that fails.
    pub culprit: usize,
    /// The very input that failed.
    pub text: String,
    pub trial: Trial,
    pub origin: Origin,
    pub leads: Leads,
    /// What the named mistake does on the failing case.
    pub difference: Option<Difference>,
}

impl Finding {
    /// The failing case as a scenario, whose notes tell the story.
    pub fn scenario(&self, problem: &JudgedProblem) -> Option<Scenario> {
        let (case, expected) = (self.cases.get(self.culprit)?, &self.expected[self.culprit]);
        let mut notes =
            vec![tr!("Expected {expected}, got {got}.", expected, got = self.got(self.culprit))];
        let cause = self.leads.mistake().map(|mistake| mistake.name());
        notes.extend(cause.map(|cause| tr!("Likely cause: {cause}.", cause)));
        if self.cases.len() > 1 && self.text.len() < 10_000 {
            let input = self.text.trim_end();
            notes.push(tr!("It takes the whole of this input:\n{input}", input));
        }
        let (title, notes) = (tr!("Counterexample").into(), notes.join("\n"));
        let setup = Setup { title, notes, ..problem.setup.clone() };
        Some(Scenario::from_case(case, setup, layout::layered))
    }
}
