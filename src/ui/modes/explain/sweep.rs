//! Explaining the sweep: the starts side by side, and the lifts of the one in hand.

use egui::Ui;

use super::highlight::PileHighlight;
use super::player::{LessonCursor, Player, caption};
use crate::base::change::Revision;
use crate::base::query::Query;
use crate::base::words::{grouped, tr};
use crate::lessons::explain::{SweepLesson, SweepStep};
use crate::piles::{Rigging, Start};
use crate::ui::cx::{Cx, HoverTarget};
use crate::ui::games::piles::{PileMark, QUICK_PILES};
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets::{List, ListColumn, Row, ready, section};

#[derive(Default)]
pub struct SweepPane {
    cursor: Query<LessonCursor<SweepLesson>, Revision>,
    player: Player,
    starts: List,
    lifts: List,
}

impl SweepPane {
    pub fn panel(&mut self, ui: &mut Ui, cx: &mut Cx) -> PileHighlight {
        let (piles, mut light) = (cx.scenario.piles(), PileHighlight::default());
        let status = self.cursor.get(
            waker(ui),
            cx.scenario.piles_revision(),
            piles.len() <= QUICK_PILES,
            || {
                let piles = piles.to_vec();
                move |_: &_| LessonCursor::new(SweepLesson::new(&piles))
            },
        );
        let Some(cursor) = ready(ui, status, tr!("Sweeping…")) else {
            return light;
        };
        let moved = self.player.show(ui, cursor);
        let (lesson, step) = (&cursor.lesson, cursor.step);
        caption(ui, lesson.sentence(step, piles));
        light.column = lesson.column(step);
        if lesson.trace.xor == 0 {
            return light;
        }
        let progress = lesson.progress(step);
        if let Some((tried, made)) = progress.filter(|_| moved) {
            self.starts.reveal(tried);
            self.lifts.reveal(made.len().saturating_sub(1));
        }
        section(ui, tr!("The starts"));
        let mut wanted = starts(ui, &mut self.starts, lesson, step).map(SweepStep::Begin);
        if let Some((tried, made)) = progress.filter(|(_, made)| !made.is_empty()) {
            light.after = Rigging::of_lifts(made).after(piles);
            let lifting = made.last().filter(|_| matches!(step, SweepStep::Lift(..)));
            let mark = |pile| PileMark { pile, tone: Tone::Accent, text: String::new() };
            light.marks.extend(lifting.map(|lift| mark(lift.pile)));
            section(ui, tr!("Its lifts"));
            let headings = [
                ListColumn(tr!("bit"), 0.6, true),
                ListColumn(tr!("pile"), 1.2, true),
                ListColumn(tr!("stones"), 2.0, true),
                ListColumn(tr!("so far"), 2.0, true),
            ];
            let touched = self.lifts.show(ui, 1.0, &headings, made.len(), |at| {
                let (lift, so_far) =
                    (made[at], made[..=at].iter().map(|lift| lift.cost).sum::<u128>());
                let cells = [
                    lift.bit.to_string(),
                    grouped(lift.pile + 1),
                    grouped(lift.cost),
                    grouped(so_far),
                ];
                Row::new(cells).lit(step == SweepStep::Lift(tried, at), Tone::Accent)
            });
            if let Some(at) = touched.hovered {
                cx.out.point_at(HoverTarget::Pile(made[at].pile));
            }
            wanted = wanted.or(touched.clicked.map(|at| SweepStep::Lift(tried, at)));
        }
        if let Some(at) = wanted.and_then(|step| lesson.place_of(step)) {
            self.player.go_to(ui, at);
        }
        light
    }
}

/// Every start, with its outcome once that is known. Gives the one that was clicked.
fn starts(ui: &mut Ui, list: &mut List, lesson: &SweepLesson, step: SweepStep) -> Option<usize> {
    let attempts = &lesson.trace.attempts;
    let in_hand =
        lesson.progress(step).map(|(tried, _)| tried).filter(|_| step != SweepStep::Closing);
    let finished = match step {
        SweepStep::Opening => 0,
        SweepStep::Begin(tried) => tried + usize::from(attempts[tried].cost.is_none()),
        SweepStep::Lift(tried, _) => tried,
        SweepStep::End(tried) => tried + 1,
        SweepStep::Closing => attempts.len(),
    };
    let best = (0..finished)
        .filter_map(|tried| Some((attempts[tried].cost?, tried)))
        .min()
        .map(|(_, tried)| tried);
    let headings = [ListColumn(tr!("start"), 1.0, false), ListColumn(tr!("stones"), 1.1, true)];
    let touched = list.show(ui, 0.55, &headings, attempts.len(), |tried| {
        let name = match attempts[tried].start {
            Start::Single => tr!("single at bit {bit}", bit = lesson.trace.xor.ilog2()),
            Start::Double(bit) => tr!("double at bit {bit}", bit),
        };
        let outcome = match attempts[tried].cost {
            _ if tried >= finished => "?".to_owned(),
            None => tr!("fails").to_owned(),
            Some(cost) if best == Some(tried) => tr!("best: {stones}", stones = grouped(cost)),
            Some(cost) => grouped(cost),
        };
        let row = Row::new([name, outcome])
            .lit(in_hand == Some(tried), Tone::Accent)
            .lit(best == Some(tried), Tone::Good);
        row.faint(in_hand != Some(tried) && (tried >= finished || attempts[tried].cost.is_none()))
    });
    touched.clicked
}
