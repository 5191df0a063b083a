//! What the user has chosen about their program and the hunt.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::pasted::PastedCode;
use crate::base::words::tr;
use crate::formats::Layout;
use crate::stress::{Against, Caps, Hunt, JudgedProblem, Limits};
use crate::ui::cx::Cx;
use crate::ui::theme::Tone;

const FILE: &str = "debug";
pub const SECONDS: std::ops::RangeInclusive<f64> = 0.1..=86_400.0;

/// These live with the settings and never in a scenario, so no file can name a command to run.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// A source file or a command, as typed.
    pub program: String,
    pub code: PastedCode,
    pub flags: String,
    pub reference: String,
    pub generator: String,
    pub is_any_problem: bool,
    pub runs_on_change: bool,
    exact: bool,
    either: bool,
    pub keep_going: bool,
    pub hunt_seconds: f64,
    pub run_seconds: f64,
    #[serde(skip)]
    pub seed: Option<u64>,
    #[serde(skip)]
    pub size: Option<u64>,
    #[serde(skip)]
    pub limits: Limits,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            program: String::new(),
            code: PastedCode::default(),
            flags: String::new(),
            reference: String::new(),
            generator: String::new(),
            is_any_problem: false,
            runs_on_change: true,
            exact: false,
            either: false,
            keep_going: false,
            hunt_seconds: Hunt::TIME.as_secs_f64(),
            run_seconds: Caps::default().time.as_secs_f64(),
            seed: None,
            size: None,
            limits: Limits::default(),
        }
    }
}

impl Choices {
    pub fn load(cx: &mut Cx) -> Self {
        let (choices, damage) = cx.home.load(FILE);
        damage.into_iter().for_each(|damage| cx.out.say(Tone::Warn, damage));
        choices
    }

    pub fn keep(&self, cx: &mut Cx) {
        if let Err(error) = cx.home.keep(FILE, self) {
            cx.out.say(Tone::Warn, tr!("Your program was not remembered: {error}", error));
        }
    }

    /// The open scenario's game, rules and framing. Unless it has a layout, a file's count of cases stays.
    pub fn problem(&self, cx: &Cx) -> JudgedProblem {
        let is_open = cx.scenario.setup().framing.series.is_none();
        let counted = cx.document.layout.filter(|&layout| is_open && layout == Layout::Counted);
        let mut problem = JudgedProblem::new(cx.scenario.setup(), self.against());
        problem.setup.framing.layout = problem.framing().layout.or(counted);
        problem
    }

    pub fn against(&self) -> Against {
        match (self.exact, self.either) {
            (_, true) => Against::Either,
            (true, false) => Against::Exact,
            (false, false) => Against::Formula,
        }
    }

    pub fn set_against(&mut self, against: Against) {
        (self.exact, self.either) = (against == Against::Exact, against == Against::Either);
    }

    pub fn has_both_helpers(&self) -> bool {
        [&self.reference, &self.generator].iter().all(|text| !text.trim().is_empty())
    }

    /// Whether a hunt leaves the open scenario out of it.
    pub fn is_blind(&self) -> bool {
        self.is_any_problem && self.has_both_helpers()
    }

    pub fn caps(&self) -> Caps {
        Caps { time: duration(self.run_seconds), ..Caps::default() }
    }

    pub fn hunt_time(&self) -> Duration {
        duration(self.hunt_seconds)
    }
}

/// The file may have been edited by hand, to any number or none.
fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.clamp(*SECONDS.start(), *SECONDS.end()))
        .unwrap_or(Hunt::TIME)
}
