//! Explaining the formula's count: the `pre` table filling, each look-up, and the running count.

use egui::{Grid, Label, Ui};
use num_bigint::BigUint;
use num_traits::Zero;

use super::highlight::{BoardHighlight, MOST_LIT};
use super::player::{LessonCursor, Player, caption};
use crate::base::query::{Query, Worker};
use crate::base::words::{grouped, tr, trn};
use crate::games::stones::Board;
use crate::lessons::explain::{CountLesson, CountStep, padded_digits};
use crate::scenario::Scenario;
use crate::ui::analysis::stones::PositionKey;
use crate::ui::cx::Cx;
use crate::ui::games::stones::answers::caveat;
use crate::ui::theme::{Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{
    Ink, List, ListColumn, Row, card, chip, from_right, icon, icon_button, named, note, ready,
    section,
};

#[derive(Default)]
pub struct CountPane {
    cursor: Query<LessonCursor<CountLesson>, PositionKey>,
    player: Player,
    table: List,
}

impl CountPane {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> BoardHighlight<'_> {
        let board = cx.scenario.board();
        let status = self.cursor.get(waker(ui), cx.stones.key, is_quick(cx.scenario), || {
            let position = cx.stones.position.clone();
            move |worker: &Worker<_>| LessonCursor::new(CountLesson::new(position, &worker.cancel))
        });
        let Some(cursor) = ready(ui, status, tr!("Filling the table…")) else {
            return BoardHighlight::default();
        };
        let moved = self.player.show(ui, cursor);
        let LessonCursor { lesson, step, .. } = &*cursor;
        caption(ui, lesson.sentence(step, board));
        if matches!(step, CountStep::Closing) {
            caveat(ui, cx);
        }
        card(ui, |ui| sums(ui, lesson, step));
        let joined = lesson.joined(step);
        ui.horizontal(|ui| {
            section(
                ui,
                &trn!(
                    joined,
                    "The pre table after {count} stone",
                    "The pre table after {count} stones"
                ),
            );
            from_right(ui, |ui| {
                let next = match step {
                    CountStep::Lookup(lookup) => lookup.step.stone + 1,
                    _ => joined,
                };
                if icon_button(ui, icon::CARET_DOUBLE_RIGHT, tr!("Skip to the next stone"), false)
                    .clicked()
                {
                    self.player.go_to(ui, lesson.step_of(next));
                }
            });
        });
        if moved {
            self.table.reveal(match step {
                CountStep::Lookup(lookup) => lookup.row.unwrap_or(0),
                _ => lesson.table.row_count(joined) - 1,
            });
        }
        pre_table(ui, &mut self.table, lesson, step);
        BoardHighlight { moved, ..highlight(lesson, step, board) }
    }
}

/// With more than two stones a turn, the table can be large even on a small board.
fn is_quick(scenario: &Scenario) -> bool {
    let board = scenario.board();
    let most_edges = if scenario.rules().limit.get() <= 2 { 2_000 } else { 27 };
    board.edge_count() <= most_edges && board.stones().len() <= 40 && board.node_count() <= 2_000
}

/// The look-up as a subtraction, beside the running count.
fn sums(ui: &mut Ui, lesson: &CountLesson, step: &CountStep) {
    let palette = Palette::of(ui);
    let digits = |total| padded_digits(total, lesson.width);
    let blank = || "·".repeat(lesson.width);
    let (change, need) = match step {
        CountStep::Lookup(lookup) => (digits(&lookup.change), digits(&lookup.need)),
        _ => (blank(), blank()),
    };
    let look_up =
        tr!("= look up, modulo {modulus}", modulus = lesson.position.rules.limit.get() + 1);
    ui.spacing_mut().interact_size.y = 16.0;
    Grid::new("look-up").spacing([12.0, 3.0]).show(ui, |ui| {
        let lines = [
            (tr!("change wanted"), digits(&lesson.goal), palette.text),
            (tr!("− this step's"), change, palette.text),
            (look_up.as_str(), need, palette.accent),
        ];
        for (name, digits, colour) in lines {
            ui.add(Label::new(Ink::regular(12.5, palette.weak).rich(name)).extend());
            ui.label(Ink::mono(14.0, colour).rich(digits));
            ui.end_row();
        }
    });
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        note(ui, tr!("running count"));
        let count = grouped(lesson.count(step));
        named(
            ui.label(Ink::bold(16.0, palette.formula).rich(&count)),
            &tr!("Running count {count}", count),
        );
        match step {
            CountStep::Lookup(lookup) if lookup.found.is_zero() => {
                drop(chip(ui, Tone::Muted, tr!("not in the table")))
            }
            CountStep::Lookup(lookup) => {
                drop(chip(ui, Tone::Good, tr!("found {found}", found = grouped(&lookup.found))))
            }
            _ => {}
        }
    });
}

fn pre_table(ui: &mut Ui, list: &mut List, lesson: &CountLesson, step: &CountStep) {
    let (table, joined, limit) =
        (&lesson.table, lesson.joined(step), lesson.position.rules.limit.get());
    // Up to two stones a turn this is the contest's one table. Beyond, there is one for each number moved.
    let titles: Vec<String> = match limit {
        ..=2 => vec![tr!("ways").to_owned()],
        3..=4 => (0..limit).map(|moved| trn!(moved, "{count} stone", "{count} stones")).collect(),
        _ => (0..limit).map(|moved| tr!("by {moved}", moved)).collect(),
    };
    let mut headings = vec![ListColumn(
        tr!("change"),
        1.3_f32.max(lesson.width as f32 * 0.04 * (limit + 2) as f32),
        false,
    )];
    headings.extend(
        titles.iter().map(|title| ListColumn(title, if limit <= 2 { 2.0 } else { 1.0 }, true)),
    );
    list.show(ui, 1.0, &headings, table.row_count(joined), |row| {
        let ways = table.ways(row, joined);
        let before = if let CountStep::Join(stone) = step { table.ways(row, *stone) } else { ways };
        let mut cells = vec![padded_digits(&table.change(row), lesson.width)];
        if limit <= 2 {
            let [now, then] = [ways, before].map(|ways| ways.iter().sum::<BigUint>());
            cells.push(if now == then {
                grouped(now)
            } else {
                format!("{} → {}", grouped(then), grouped(now))
            });
        } else {
            cells.extend(
                ways.iter()
                    .map(|ways| if ways.is_zero() { "·".to_owned() } else { ways.to_string() }),
            );
        }
        let found = matches!(step, CountStep::Lookup(lookup) if lookup.row == Some(row));
        Row::new(cells).lit(found, Tone::Good).lit(ways != before, Tone::Accent)
    });
}

fn highlight(lesson: &CountLesson, step: &CountStep, board: &Board) -> BoardHighlight<'static> {
    let mut light = BoardHighlight::default();
    match step {
        CountStep::Lookup(lookup) => {
            let tone = if lookup.found.is_zero() { Tone::Accent } else { Tone::Good };
            light.nodes = vec![(lookup.step.from, Tone::Accent), (lookup.step.to, tone)];
            light.steps.push((lookup.step, tone));
            light.note = Some(tr!("stone {stone}", stone = grouped(lookup.step.stone + 1)));
        }
        CountStep::Join(stone) => {
            let node = lesson.position.stones[*stone];
            light.nodes.push((node, Tone::Accent));
            light.note = Some(tr!("stone {stone}", stone = grouped(stone + 1)));
            light
                .edges
                .extend(board.edges_from(node).take(MOST_LIT).map(|edge| (edge, Tone::Accent)));
        }
        CountStep::Opening | CountStep::Closing => {}
    }
    light
}
