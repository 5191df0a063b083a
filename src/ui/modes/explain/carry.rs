//! Explaining the carry DP: the whole table as a heat map, and any cell's reasons.

mod heat_map;
mod inspector;
mod overview;

use egui::Ui;

use self::heat_map::{HeatMap, Showing};
use self::inspector::{Cell, Inspector};
use self::overview::Heat;
use super::highlight::PileHighlight;
use super::player::{LessonCursor, Player, caption};
use crate::base::change::Revision;
use crate::base::query::{Query, Status};
use crate::base::words::tr;
use crate::lessons::explain::{CarryLesson, CarryStep};
use crate::piles::{CarryTable, PileSet};
use crate::ui::cx::Cx;
use crate::ui::games::piles::{ColumnAddition, PileEditor, PileMark};
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets::{card, section, under_stage_of};

#[derive(Default)]
pub struct CarryPane {
    cursor: Query<Option<(LessonCursor<CarryLesson>, Heat)>, Revision>,
    player: Player,
    /// The cell that the user chose. The next step, or an edit, lets go of it.
    picked: Option<Cell>,
    map: HeatMap,
    inspector: Inspector,
}

/// The lesson for the piles on show, if they are few enough to have one.
fn cursor<'a>(
    query: &'a mut Query<Option<(LessonCursor<CarryLesson>, Heat)>, Revision>,
    ui: &Ui,
    cx: &Cx,
) -> Option<&'a mut (LessonCursor<CarryLesson>, Heat)> {
    let known = query.get(waker(ui), cx.scenario.piles_revision(), true, || {
        let table = CarryTable::new(cx.scenario.piles());
        move |_: &_| {
            let lesson = CarryLesson::new(table?);
            let heat = Heat::new(&lesson.table, &lesson.path);
            Some((LessonCursor::new(lesson), heat))
        }
    });
    if let Status::Done(known) = known { known.as_mut() } else { None }
}

impl CarryPane {
    pub fn panel(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some((cursor, _)) = cursor(&mut self.cursor, ui, cx) else { return };
        let moved = self.player.show(ui, cursor);
        let (lesson, step) = (&cursor.lesson, cursor.step);
        caption(ui, lesson.sentence(step));
        if moved {
            self.picked = None;
            self.map.reveal(lesson.cell(step));
            self.inspector.forget();
        }
        match lesson.traced(step).first().filter(|_| self.picked.is_none()) {
            Some(lowest) => {
                section(ui, tr!("The best path as column addition"));
                let lit = Some(lowest.bit).filter(|_| step != CarryStep::Closing);
                let sum = ColumnAddition {
                    piles: lesson.table.piles(),
                    path: &lesson.path,
                    known_from: lowest.bit,
                    lit,
                };
                card(ui, |ui| sum.show(ui));
            }
            None => {
                let Some(cell) = self.picked.or(lesson.cell(step)) else { return };
                if let Some(source) = self.inspector.show(ui, &lesson.table, cell, cx.out) {
                    self.picked = Some(source);
                    self.map.reveal(self.picked);
                }
            }
        }
    }

    /// Shows the table under the stage, and gives what its chosen cell does to the piles.
    pub fn table(&mut self, ui: &mut Ui, cx: &mut Cx) -> PileHighlight {
        let (piles, mut light) = (cx.scenario.piles(), PileHighlight::default());
        let Some((LessonCursor { lesson, step, .. }, heat)) = cursor(&mut self.cursor, ui, cx)
        else {
            return light;
        };
        let (table, cell) = (&lesson.table, self.picked.or(lesson.cell(*step)));
        let showing =
            Showing { table, heat, filled: lesson.filled(*step), path: lesson.traced(*step), cell };
        let needed = PileEditor::height_for(piles.len());
        let heights = [120.0, (ui.available_height() * 0.58).max(220.0)];
        let show = |ui: &mut Ui| self.map.show(ui, &showing, cx.out);
        if let Some(chosen) = under_stage_of(ui, needed, tr!("Table"), heights, show) {
            self.picked = Some(chosen).filter(|&chosen| self.picked != Some(chosen));
            ui.request_repaint();
        }
        let Some((bit, carries)) = cell else { return light };
        light.after = lesson.sizes_at((bit, carries));
        match (*step, self.picked) {
            (CarryStep::Closing, None) => {}
            (CarryStep::Choose, None) => (light.column, light.carried) = (Some(bit), carries),
            // Any other cell is made by the column under its bit.
            _ => {
                light.column = Some(bit.saturating_sub(1));
                light.carried =
                    table.way_into(bit, carries).map_or(PileSet::NONE, |it| it.carries_in);
                let mark =
                    |pile| PileMark { pile, tone: Tone::Accent, text: tr!("carries on").into() };
                light.marks.extend(carries.piles().map(mark));
            }
        }
        light
    }
}
