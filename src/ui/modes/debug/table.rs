//! The table of cases, expected and got. Only the rows in view are drawn.

use egui::{Ui, vec2};

use super::parts::one_line;
use crate::base::words::{grouped, tr};
use crate::stress::{Checked, Got, JudgedProblem};
use crate::ui::cx::{Cx, Request};
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, List, ListColumn, Row, icon};

const HEIGHT: f32 = 210.0;
const ROWS_IN_VIEW: usize = 7;

pub struct CaseTable {
    list: List,
    faults: Vec<usize>,
    only_faults: bool,
    pub has_unjudged: bool,
}

impl CaseTable {
    pub fn new(checked: &Checked) -> Self {
        let faults: Vec<usize> = checked.faults().collect();
        // In a long table the few that matter would be out of sight.
        let only_faults = !faults.is_empty() && checked.rows.len() > ROWS_IN_VIEW;
        Self { list: List::default(), faults, only_faults, has_unjudged: checked.unjudged() > 0 }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, checked: &Checked, problem: &JudgedProblem) {
        if (1..checked.rows.len()).contains(&self.faults.len()) {
            widgets::switch(ui, &mut self.only_faults, tr!("Only the cases that fail"));
        }
        let count = if self.only_faults { self.faults.len() } else { checked.rows.len() };
        let place = |row: usize| if self.only_faults { self.faults[row] } else { row };
        let case = |at| row(checked, problem, place(at), cx.document.case_index());
        let headings = [("", 0.3), (tr!("Case"), 0.6), (tr!("Expected"), 1.3), (tr!("Got"), 1.3)];
        let headings = headings.map(|(title, share)| ListColumn(title, share, false));
        let room = vec2(ui.available_width(), HEIGHT);
        let touched =
            ui.allocate_ui(room, |ui| self.list.show(ui, 1.0, &headings, count, case)).inner;
        if let Some(case) = touched.hovered.and_then(|at| case(at).name) {
            cx.out.hint(tr!("{case} · Click to open it", case));
        }
        cx.out.requests.extend(touched.clicked.map(|at| Request::Case(place(at))));
    }
}

fn row(checked: &Checked, problem: &JudgedProblem, place: usize, shown: usize) -> Row {
    let (got, expected) =
        (&checked.rows[place], problem.line(place, checked.tests[place].expected.as_ref()));
    let (number, text) = (grouped(place + 1), one_line(got.text()));
    let expected = one_line(&expected);
    let (sign, tone) = match got {
        Got::Right(_) => (icon::CHECK, Tone::Good),
        Got::Unjudged(_) => (icon::QUESTION, Tone::Warn),
        Got::True(_) => (icon::SCALES, Tone::Warn),
        _ => (icon::X, Tone::Bad),
    };
    let name = match got {
        Got::Right(_) => {
            tr!("Case {number} is right: expected {expected}, got {text}", number, expected, text)
        }
        Got::Unjudged(_) => tr!(
            "Case {number} is unjudged: expected {expected}, got {text}",
            number,
            expected,
            text
        ),
        Got::True(_) => tr!(
            "Case {number} has the true answer, {text}, where the formula gives {expected}",
            number,
            expected,
            text
        ),
        _ => tr!("Case {number} is wrong: expected {expected}, got {text}", number, expected, text),
    };
    let row = Row { name: Some(name), ..Row::new([sign.into(), number, expected, text]) };
    row.lit(place == shown, Tone::Accent).lit(got.is_fault(), tone)
}
