//! The Check tab: the open cases, against a run of the program or its pasted output.

use std::time::Duration;

use egui::{Context, Ui};

use super::choices::Choices;
use super::overlay::Overlay;
use super::table::Table;
use super::task::Task;
use super::{cause, options, parts};
use crate::analysis::Job;
use crate::scenario::{Case, Revision};
use crate::stress::{Checked, Difference, Got, Halt, Judge, Problem, Subject, Test, Watch};
use crate::ui::cx::{Cx, waker};
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, icon};
use crate::words::{counted, shortened};

/// For the right answer of each case; past it the case goes unjudged.
const SEARCH_TIME: Duration = Duration::from_secs(10);
const MOMENT: Duration = Duration::from_millis(10);

pub enum Asked {
    Run,
    Shrink(Vec<Case>),
}

#[derive(Default)]
pub struct Checking {
    is_pasted: bool,
    output: String,
    /// What the pasted output was last compared with: the problem, the document and its shown case.
    compared: Option<(Problem, Sheet)>,
    task: Option<Task<Results>>,
    result: Option<Result<Results, Halt>>,
}

/// A document, a case of it, and the state of that case.
type Sheet = (Revision, usize, Revision);

fn sheet(cx: &Cx) -> Sheet {
    (cx.document.identity().0, cx.document.case_index(), cx.document.state())
}

struct Results {
    problem: Problem,
    document: Revision,
    checked: Checked,
    summary: String,
    remarks: Vec<String>,
    table: Table,
    on_show: Option<OnShow>,
}

/// What is known of the case in the editor.
struct OnShow {
    sheet: Sheet,
    is_edited: bool,
    job: Option<Job<Option<Difference>>>,
    difference: Option<Difference>,
    chosen_move: usize,
}

impl Checking {
    pub fn runs_program(&self) -> bool {
        !self.is_pasted
    }

    pub fn show_source(&mut self, ui: &mut Ui, cx: &Cx) {
        let sources = [(false, "", "Run my program"), (true, "", "Paste its output")];
        if widgets::segmented(ui, &mut self.is_pasted, &sources) {
            (self.task, self.result, self.compared) = (None, None, None);
        }
        let (name, cases) =
            (shortened(&cx.document.name, 30), counted(cx.document.case_count(), "case"));
        widgets::note(
            ui,
            format!(
                "The input is “{name}”, with {cases}. Open or drop another file to check that."
            ),
        );
    }

    pub fn start(&mut self, ctx: &Context, cx: &Cx, choices: &Choices, subject: Subject) {
        let (problem, caps) = (choices.problem(cx), choices.caps());
        self.result = None;
        self.begin(ctx, cx, problem, move |tests, watch| {
            let program = subject.program(watch)?;
            Checked::of_program(&mut Judge::new(&problem, &program, caps, watch), tests, None)
        });
    }

    fn begin(
        &mut self,
        ctx: &Context,
        cx: &Cx,
        problem: Problem,
        check: impl FnOnce(Vec<Test>, &Watch) -> Result<Checked, Halt> + Send + 'static,
    ) {
        let (cases, document) = (cx.document.cases(), cx.document.identity().0);
        self.task = None;
        self.task = Some(Task::start(ctx, move |watch| {
            let checked = check(problem.tests(cases, SEARCH_TIME, watch)?, watch)?;
            let (summary, remarks) = (checked.summary(), checked.remarks(&problem));
            Ok(Results {
                table: Table::new(&checked),
                problem,
                document,
                checked,
                summary,
                remarks,
                on_show: None,
            })
        }));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        choices: &mut Choices,
        overlay: &mut Overlay,
    ) -> Option<Asked> {
        let mut patience = Duration::ZERO;
        if self.is_pasted && self.follow_output(ui, cx, choices.problem(cx)) {
            patience = MOMENT;
        }
        if let Some(result) = Task::finished(&mut self.task, patience) {
            self.result = Some(result);
        }
        options::show(ui, cx, choices, false);
        if let Some(task) = &self.task {
            parts::progress(ui, &task.watch);
            return None;
        }
        let mut asked = None;
        if !self.is_pasted && parts::start_button(ui, "Run and compare") {
            asked = Some(Asked::Run);
        }
        match &mut self.result {
            Some(Ok(results))
                if (results.document, results.problem.game)
                    == (cx.document.identity().0, cx.scenario.game()) =>
            {
                if results.show(ui, cx, !self.is_pasted, overlay) {
                    asked = Some(Asked::Shrink(results.checked.failing_cases()));
                }
            }
            Some(Err(halt)) => parts::halted(ui, halt),
            _ => drop(widgets::note(
                ui,
                "Each case is listed with the answer expected and the one got. A click on a row opens that case.",
            )),
        }
        asked
    }

    /// Pasted output is compared at once, and again after any change. Gives whether that began.
    fn follow_output(&mut self, ui: &mut Ui, cx: &Cx, problem: Problem) -> bool {
        let typed = parts::paste_field(
            ui,
            "Output",
            "Paste its output here: one answer a line",
            &mut self.output,
        );
        // Turning to another case changes no answer.
        let now = sheet(cx);
        let is_current = self.compared.replace((problem, now)).is_some_and(|(old, before)| {
            old == problem && before.0 == now.0 && (before.1 != now.1 || before.2 == now.2)
        });
        if !typed && is_current {
            return false;
        } else if self.output.trim().is_empty() {
            (self.task, self.result) = (None, None);
            return false;
        }
        let output = self.output.clone();
        self.begin(ui, cx, problem, move |tests, watch| {
            Ok(Checked::of_output(&problem, tests, output.as_bytes(), watch))
        });
        true
    }
}

impl Results {
    /// Gives whether the user asks to shrink the failure.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, can_shrink: bool, overlay: &mut Overlay) -> bool {
        self.follow_case(ui, cx);
        let Self { checked, problem, on_show: Some(on_show), .. } = self else { return false };
        let tone = match checked.outcome.verdict {
            Some(_) => Tone::Bad,
            None if self.table.has_unjudged => Tone::Warn,
            None => Tone::Good,
        };
        let mut shrink = false;
        parts::verdict(ui, tone, &self.summary, |ui| {
            self.remarks.iter().for_each(|remark| drop(widgets::note(ui, remark)));
            if let ([test], [got]) = (&checked.tests[..], &checked.rows[..]) {
                parts::side_by_side(ui, &problem.spell(&test.expected), &shortened(got.text(), 60));
            }
            if on_show.is_edited {
                widgets::chip(ui, Tone::Warn, "This case has been edited since");
            }
            shrink = can_shrink
                && tone == Tone::Bad
                && widgets::quiet_button(ui, icon::ARROWS_IN, "Shrink the first failure").clicked();
        });
        if checked.tests.len() > 1 {
            self.table.show(ui, cx, checked, problem);
        }
        checked.diagnosis.iter().for_each(|diagnosis| cause::diagnosis(ui, diagnosis));
        let place = cx.document.case_index();
        if !on_show.is_edited && matches!(checked.rows.get(place), Some(Got::Wrong(_))) {
            let case = (&*problem, &checked.tests[place].case);
            cause::difference(
                ui,
                cx,
                case,
                on_show.difference.as_ref(),
                &mut on_show.chosen_move,
                overlay,
            );
        }
        parts::standard_error(ui, &checked.outcome.errors);
        shrink
    }

    fn follow_case(&mut self, ctx: &Context, cx: &Cx) {
        self.on_show.take_if(|on_show| on_show.sheet != sheet(cx));
        let mut patience = Duration::ZERO;
        let on_show = self.on_show.get_or_insert_with(|| {
            let (problem, place) = (self.problem, cx.document.case_index());
            let case = cx.scenario.case(problem.game);
            let is_edited = self.checked.tests.get(place).is_none_or(|test| test.case != case);
            let mistake = self.checked.diagnosis.as_ref().and_then(|diagnosis| diagnosis.mistake());
            let job = mistake.filter(|_| !is_edited && self.checked.rows[place].is_fault()).map(
                |mistake| Job::start(waker(ctx), move |_| mistake.difference(&problem, &case)),
            );
            patience = MOMENT;
            OnShow { sheet: sheet(cx), is_edited, job, difference: None, chosen_move: 0 }
        });
        if let Some(difference) = on_show.job.as_mut().and_then(|job| job.wait(patience)) {
            (on_show.difference, on_show.job) = (difference, None);
        }
    }
}
