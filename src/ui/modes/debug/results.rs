//! What a check found, kept in step with the case in the editor.

use egui::{Context, Ui};

use super::overlay::Overlay;
use super::table::CaseTable;
use super::{DebugRequest, cause, parts};
use crate::base::change::Revision;
use crate::base::query::{Query, Status, Task};
use crate::base::words::tr;
use crate::games::Case;
use crate::piles::Rigging;
use crate::stress::{BuildNote, Checked, Difference, Got, JudgedProblem};
use crate::ui::cx::Cx;
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets::{self, icon};

/// The case on show, as it stands.
#[derive(Clone, Copy, PartialEq)]
pub struct ShownCase {
    pub document: Revision,
    pub case: usize,
    pub state: Revision,
}

pub fn shown_case(cx: &Cx) -> ShownCase {
    ShownCase {
        document: cx.document.id(),
        case: cx.document.case_index(),
        state: cx.document.state(),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct CheckedInput {
    document: Revision,
    /// Of a set, the case on show: the others are of other problems.
    pub only_case: Option<usize>,
}

pub fn input(cx: &Cx) -> CheckedInput {
    let only_case = cx.document.is_set().then(|| cx.document.case_index());
    CheckedInput { document: cx.document.id(), only_case }
}

pub fn cases(cx: &Cx) -> Vec<Case> {
    if input(cx).only_case.is_some() {
        vec![cx.scenario.case(cx.scenario.game())]
    } else {
        cx.document.cases()
    }
}

/// Where the case on show is among [`cases`].
fn place(cx: &Cx) -> usize {
    cx.document.case_index() - input(cx).only_case.unwrap_or(0)
}

pub struct Results {
    problem: JudgedProblem,
    document: CheckedInput,
    checked: Checked,
    /// `None` if the output was pasted.
    notes: Option<Vec<BuildNote>>,
    table: CaseTable,
    on_show: Option<OnShow>,
}

/// What is known of the case in the editor.
struct OnShow {
    shown_case: ShownCase,
    is_edited: bool,
    comparing: Query<Option<Difference>>,
    difference: Option<Difference>,
    cheapest: Option<Rigging>,
    chosen_move: usize,
}

impl Results {
    pub fn new(
        problem: JudgedProblem,
        document: CheckedInput,
        checked: Checked,
        notes: Option<Vec<BuildNote>>,
    ) -> Self {
        Self { table: CaseTable::new(&checked), problem, document, checked, notes, on_show: None }
    }

    pub fn are_of(&self, cx: &Cx) -> bool {
        (self.document, self.problem.game()) == (input(cx), cx.scenario.game())
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, now: &JudgedProblem, overlay: &mut Overlay) {
        self.follow_case(ui, cx);
        parts::outdated(ui, &self.problem, now);
        let Self { checked, problem, on_show: Some(on_show), .. } = self else { return };
        let tone = match checked.trial.verdict {
            Some(_) => Tone::Bad,
            None if self.table.has_unjudged => Tone::Warn,
            None => Tone::Good,
        };
        parts::verdict(ui, tone, &checked.summary(), |ui| {
            if let ([test], [got]) = (&checked.tests[..], &checked.rows[..]) {
                parts::side_by_side(ui, &problem.line(0, test.expected.as_ref()), got.text());
            }
            // The table pushes the cause's own card out of sight.
            if let Some(mistake) = checked.leads.mistake().filter(|_| checked.tests.len() > 1) {
                ui.label(tr!("Likely cause: {cause}", cause = mistake.name()));
            }
            if let Some((test, got @ Got::Wrong(_))) =
                checked.tests.get(place(cx)).zip(checked.rows.get(place(cx)))
                && checked.tests.len() > 1
            {
                // The table has no room for an answer of several lines.
                let expected = problem.line(place(cx), test.expected.as_ref());
                if expected.contains('\n') {
                    parts::side_by_side(ui, &expected, got.text());
                }
            }
            let guessed = checked.tests.iter().filter(|test| test.is_guessed).count();
            if guessed > 0 {
                widgets::note(ui, crate::stress::guessed(guessed as u64));
            }
            if on_show.is_edited {
                widgets::chip(ui, Tone::Warn, tr!("This case has been edited since"));
            }
            if self.notes.is_some()
                && tone == Tone::Bad
                && widgets::quiet_button(ui, icon::ARROWS_IN, tr!("Shrink the first failure"))
                    .clicked()
            {
                overlay.asked =
                    Some(DebugRequest::Shrink(checked.failing_cases(problem.is_single())));
            }
        });
        if checked.tests.len() > 1 {
            self.table.show(ui, cx, checked, problem);
        }
        cause::leads(ui, &checked.leads, overlay);
        let place = place(cx);
        if !on_show.is_edited
            && matches!(checked.rows.get(place), Some(Got::Wrong(_) | Got::True(_)))
        {
            let case = (&checked.tests[place].case, on_show.cheapest.as_ref());
            cause::difference(
                ui,
                cx,
                case,
                on_show.difference.as_ref(),
                &mut on_show.chosen_move,
                overlay,
            );
        }
        parts::standard_error(ui, &checked.trial.errors);
        overlay.messages.clone_from(&checked.trial.errors);
        parts::cautions(ui, checked.trial.presentation, self.notes.as_deref().unwrap_or_default());
    }

    fn follow_case(&mut self, ctx: &Context, cx: &Cx) {
        self.on_show.take_if(|on_show| on_show.shown_case != shown_case(cx));
        let on_show = self.on_show.get_or_insert_with(|| {
            let (problem, place) = (self.problem.clone(), place(cx));
            let case = cx.scenario.case(problem.game());
            let is_edited = self.checked.tests.get(place).is_none_or(|test| test.case != case);
            let is_wrong = !is_edited
                && matches!(self.checked.rows.get(place), Some(Got::Wrong(_) | Got::True(_)));
            let cheapest = is_wrong.then(|| cause::cheapest(&problem, &case)).flatten();
            let mistake = self.checked.leads.mistake();
            let comparing = mistake
                .filter(|_| !is_edited && self.checked.rows[place].is_fault())
                .map(|mistake| {
                    let task =
                        Task::new((mistake, problem, case), |(mistake, problem, case), _| {
                            mistake.difference(&problem, &case)
                        });
                    Query::start_task(waker(ctx), task)
                })
                .unwrap_or_default();
            OnShow {
                shown_case: shown_case(cx),
                is_edited,
                comparing,
                difference: None,
                cheapest,
                chosen_move: 0,
            }
        });
        if let Status::Done(difference) = on_show.comparing.take() {
            on_show.difference = difference;
        }
    }
}
