//! Explaining plain Nim: each column's parity, and each pile's move.

use egui::Ui;

use super::highlight::PileHighlight;
use super::player::{LessonCursor, Player, caption};
use crate::base::change::Revision;
use crate::base::query::Query;
use crate::base::words::{grouped, tr, trn};
use crate::lessons::explain::{NimLesson, NimStep};
use crate::ui::cx::{Cx, is_presenting};
use crate::ui::games::piles::{PileMark, QUICK_PILES};
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets::{List, ListColumn, Row, ready, section};

#[derive(Default)]
pub struct NimPane {
    cursor: Query<LessonCursor<NimLesson>, (Revision, bool)>,
    player: Player,
    working: List,
}

impl NimPane {
    pub fn panel(&mut self, ui: &mut Ui, cx: &mut Cx) -> PileHighlight {
        let (piles, misere) = (cx.scenario.piles(), cx.scenario.setup().piles.is_misere());
        let key = (cx.scenario.piles_revision(), misere);
        let status = self.cursor.get(waker(ui), key, piles.len() <= QUICK_PILES, || {
            let piles = piles.to_vec();
            move |_: &_| LessonCursor::new(NimLesson::new(&piles, misere))
        });
        let Some(cursor) = ready(ui, status, tr!("Counting the columns…")) else {
            return PileHighlight::default();
        };
        let (moved, at) = (self.player.show(ui, cursor), self.player.at());
        let lesson = &cursor.lesson;
        caption(ui, lesson.sentence(cursor.step, piles));
        let light = light(ui, cursor.step);
        let found = lesson.steps()[..=at].iter().enumerate();
        let found: Vec<_> = found.filter_map(|(at, &step)| Some((at, finding(step)?))).collect();
        let Some(last) = found.len().checked_sub(1) else { return light };
        if moved {
            self.working.reveal(last);
        }
        section(ui, tr!("Found so far"));
        let columns = [ListColumn(tr!("where"), 1.0, false), ListColumn(tr!("what"), 1.8, false)];
        let touched = self.working.show(ui, 1.0, &columns, found.len(), |row| {
            Row::new(found[row].1.clone()).lit(found[row].0 == at, Tone::Accent)
        });
        if let Some(row) = touched.clicked {
            self.player.go_to(ui, found[row].0);
        }
        light
    }
}

fn light(ui: &Ui, step: NimStep) -> PileHighlight {
    let mut light = PileHighlight::default();
    match step {
        NimStep::Opening => light.hides_xor = is_presenting(ui),
        NimStep::Column { bit, .. } => {
            (light.column, light.hides_xor) = (Some(bit), is_presenting(ui))
        }
        NimStep::Pile(pile, leave) => {
            let tone = if leave.is_some() { Tone::Good } else { Tone::Muted };
            light.marks.push(PileMark { pile, tone, text: String::new() });
            light.after.extend(leave.map(|leave| (pile, u128::from(leave))));
        }
        NimStep::Verdict | NimStep::Closing(_) => {}
    }
    light
}

/// What a step is about and what it finds, if it is one that finds something.
fn finding(step: NimStep) -> Option<[String; 2]> {
    Some(match step {
        NimStep::Column { bit, ones } if ones % 2 == 1 => {
            [tr!("column {bit}", bit), trn!(ones, "{count} one: odd", "{count} ones: odd")]
        }
        NimStep::Column { bit, ones } => {
            [tr!("column {bit}", bit), trn!(ones, "{count} one: even", "{count} ones: even")]
        }
        NimStep::Pile(pile, leave) => [
            tr!("pile {pile}", pile = grouped(pile + 1)),
            leave.map_or(tr!("no winning move").into(), |it| {
                tr!("leave {size}", size = grouped(it))
            }),
        ],
        NimStep::Opening | NimStep::Verdict | NimStep::Closing(_) => return None,
    })
}
