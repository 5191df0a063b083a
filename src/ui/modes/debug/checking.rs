//! The Check tab: the open cases, against a run of the program or its pasted output.

use std::time::Duration;

use egui::{Context, Ui};

use super::overlay::Overlay;
use super::parts;
use super::parts::Watched;
use super::results::{Results, ShownCase, cases, input, shown_case};
use crate::base::platform::IS_BROWSER;
use crate::base::query::Task;
use crate::base::words::{shortened, tr, trn};
use crate::stress::{Checked, Examiner, JudgedProblem, Limits, StressError, Submission, Watch};
use crate::ui::cx::{Cx, Request};
use crate::ui::widgets::{self, icon};

/// For the right answer of each case; past it the case goes unjudged.
const SEARCH_TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Checking {
    is_pasted: bool,
    output: String,
    /// What the pasted output was last compared with: the problem, the document and its shown case.
    compared: Option<(JudgedProblem, ShownCase)>,
    task: Watched<Results>,
    comparing: Watched<Checked>,
    result: Option<Result<Results, StressError>>,
}

impl Checking {
    pub fn end(&mut self) {
        self.task.stop_and_wait();
    }

    /// That of a run of the program.
    pub fn watch(&self) -> Option<&Watch> {
        self.task.key().filter(|_| self.task.is_working()).map(|watch| &**watch)
    }

    pub fn runs_program(&self) -> bool {
        !self.is_pasted
    }

    pub fn show_source(&mut self, ui: &mut Ui) {
        if IS_BROWSER {
            self.is_pasted = true;
            return;
        }
        let sources = [(false, "", tr!("Run my program")), (true, "", tr!("Paste its output"))];
        if widgets::segmented(ui, &mut self.is_pasted, &sources) {
            (self.task, self.comparing, self.result, self.compared) = Default::default();
        }
    }

    pub fn start(
        &mut self,
        ctx: &Context,
        cx: &Cx,
        problem: JudgedProblem,
        limits: Limits,
        submission: Submission,
    ) {
        let (cases, document) = (cases(cx), input(cx));
        (self.task, self.result) = Default::default();
        self.task = parts::start(ctx, move |watch| {
            let built = Submission { generator: None, ..submission }.build(watch)?;
            let mut runner = built.runner(&problem, watch)?;
            let tests = runner.examiner.tests(cases, SEARCH_TIME)?;
            let checked = Checked::of_program(&mut runner, tests, None, &limits)?;
            Ok(Results::new(
                problem.clone(),
                document,
                checked,
                Some(built.program.notes().to_vec()),
            ))
        });
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        problem: &JudgedProblem,
        overlay: &mut Overlay,
    ) {
        if self.is_pasted {
            self.follow_output(ui, cx, problem.clone());
        }
        if let Some(result) = self.task.take().ended(|| Err(StressError::Broken)) {
            (self.result, overlay.is_new) = (Some(result), true);
        }
        if let Some(checked) = self.comparing.take().ended(|| Err(StressError::Broken)) {
            self.result =
                Some(checked.map(|it| Results::new(problem.clone(), input(cx), it, None)));
        }
        let comparing = self.comparing.key().filter(|_| self.comparing.is_working());
        if let Some(watch) = self.watch().or(comparing.map(|watch| &**watch)) {
            return parts::progress(ui, watch);
        }
        match &mut self.result {
            Some(Ok(results)) if results.are_of(cx) => results.show(ui, cx, problem, overlay),
            Some(Err(error)) => {
                parts::halted(ui, error);
                overlay.blame_compiler(error);
            }
            _ => introduction(ui, cx, problem),
        }
    }

    /// Pasted output is compared at once, and again after any change.
    fn follow_output(&mut self, ui: &mut Ui, cx: &Cx, problem: JudgedProblem) {
        let typed = parts::paste_field(
            ui,
            tr!("Output"),
            tr!("Paste its output here: one answer a line"),
            &mut self.output,
        );
        // Turning to another case changes no answer.
        let now = shown_case(cx);
        let is_current =
            self.compared.replace((problem.clone(), now)).is_some_and(|(old, before)| {
                old == problem
                    && before.document == now.document
                    && (before.case != now.case && input(cx).only_case.is_none()
                        || before.state == now.state)
            });
        if !typed && is_current {
            return;
        } else if self.output.trim().is_empty() {
            (self.comparing, self.result) = Default::default();
            return;
        }
        let task = Task::new(
            (problem, cases(cx), self.output.clone()),
            |(problem, cases, output), worker| {
                let watch = Watch::stopped_by(&worker.cancel);
                let examiner = Examiner::new(&problem, None, &watch)?;
                let tests = examiner.tests(cases, SEARCH_TIME)?;
                Ok(Checked::of_output(&examiner, tests, output.as_bytes()))
            },
        );
        self.comparing = parts::start_task(ui, task);
    }
}

fn introduction(ui: &mut Ui, cx: &mut Cx, problem: &JudgedProblem) {
    let name = shortened(&cx.document.name, 30);
    ui.add_space(6.0);
    widgets::card(ui, |ui| {
        ui.label(trn!(
            if input(cx).only_case.is_some() { 1 } else { cx.document.case_count() },
            "The input is “{name}”, with {count} case.",
            "The input is “{name}”, with {count} cases.",
            name
        ));
        widgets::note(ui, tr!("Each case is listed with expected and got, and a click opens it."));
        if widgets::quiet_button(ui, icon::FOLDER_OPEN, tr!("Open a test file…")).clicked() {
            cx.out.ask(Request::PickTests(problem.setup.clone().into()));
        }
    });
}
