//! Explaining Grundy values: the numbers that are taken, and the first gap among them.

use egui::Ui;

use super::highlight::{BoardHighlight, MOST_LIT, is_quick};
use super::player::{LessonCursor, Player, caption};
use crate::base::change::Revision;
use crate::base::query::Query;
use crate::base::words::{grouped, tr, trn};
use crate::games::stones::{Board, value_in_words};
use crate::lessons::explain::{GrundyLesson, Mex};
use crate::ui::cx::{Cx, HoverTarget};
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets::{List, ListColumn, Row, ready, section};

#[derive(Default)]
pub struct GrundyPane {
    cursor: Query<LessonCursor<GrundyLesson>, (Revision, bool)>,
    player: Player,
    numbers: List,
    nodes: List,
}

impl GrundyPane {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> BoardHighlight<'_> {
        let (board, misere) = (cx.scenario.board(), cx.scenario.rules().misere);
        let status = self.cursor.get(
            waker(ui),
            (board.shape_revision(), misere),
            is_quick(cx.scenario),
            || {
                let position = cx.stones.position.clone();
                move |_: &_| LessonCursor::new(GrundyLesson::new(position))
            },
        );
        let Some(cursor) = ready(ui, status, tr!("Putting the nodes in order…")) else {
            return BoardHighlight::default();
        };
        let moved = self.player.show(ui, cursor);
        let (LessonCursor { lesson, step, .. }, at) = (&*cursor, self.player.at());
        caption(ui, lesson.sentence(step.as_ref(), board));
        if moved {
            self.nodes.reveal(at.saturating_sub(1));
            self.numbers.reveal(step.as_ref().map_or(0, |mex| mex.value.0 as usize));
        }
        if let Some(mex) = step.as_ref().filter(|_| !misere) {
            section(
                ui,
                &tr!(
                    "The numbers taken by successors of node {node}",
                    node = board.name(mex.node, 12)
                ),
            );
            numbers(ui, &mut self.numbers, mex, board);
        }
        section(ui, tr!("The nodes, in the order they are worked out"));
        let headings = [
            ListColumn(tr!("node"), 2.0, false),
            ListColumn(tr!("steps"), 1.0, true),
            ListColumn(if misere { tr!("mark") } else { tr!("value") }, 1.0, true),
        ];
        let touched = self.nodes.show(ui, 1.0, &headings, lesson.order().len(), |row| {
            let node = lesson.order()[row];
            let value = if row < at {
                value_in_words(lesson.position.value(node), misere)
            } else {
                "?".to_owned()
            };
            let cells = [board.name(node, 40), grouped(board.dag().successors(node).len()), value];
            Row::new(cells).lit(row + 1 == at, Tone::Accent).faint(row >= at)
        });
        if let Some(row) = touched.hovered {
            cx.out.point_at(HoverTarget::Node(lesson.order()[row]));
            cx.out.hint(tr!("Click to go to this node's step"));
        }
        if let Some(row) = touched.clicked {
            self.player.go_to(ui, row + 1);
        }
        let mut light =
            BoardHighlight { known: Some((lesson, at)), moved, ..BoardHighlight::default() };
        if let Some(mex) = step {
            light.nodes.push((mex.node, Tone::Accent));
            light
                .nodes
                .extend(mex.successors.iter().take(MOST_LIT).map(|&(_, next)| (next, Tone::Warn)));
            light
                .edges
                .extend(board.edges_from(mex.node).take(MOST_LIT).map(|edge| (edge, Tone::Accent)));
        }
        light
    }
}

/// Each number from 0 up, with the successors that take it.
fn numbers(ui: &mut Ui, list: &mut List, mex: &Mex, board: &Board) {
    const NAMED: usize = 8;
    let highest = mex.successors.last().map_or(mex.value, |&(value, _)| value.max(mex.value));
    let headings = [ListColumn(tr!("number"), 1.0, true), ListColumn(tr!("taken by"), 4.0, false)];
    list.show(ui, 0.45, &headings, highest.0 as usize + 1, |number| {
        let from = mex.successors.partition_point(|(value, _)| (value.0 as usize) < number);
        let takers =
            mex.successors[from..].iter().take_while(|(value, _)| value.0 as usize == number);
        let mut names: Vec<String> =
            takers.take(NAMED + 1).map(|&(_, node)| board.name(node, 16)).collect();
        if let Some(extra) = names.get_mut(NAMED) {
            *extra = "…".to_owned();
        }
        let gap = number == mex.value.0 as usize;
        let text = match names.len() {
            0 if gap => tr!("none: the first gap").to_owned(),
            0 => tr!("none").to_owned(),
            count => trn!(count, "node {names}", "nodes {names}", names = names.join(", ")),
        };
        Row::new([number.to_string(), text])
            .lit(gap, Tone::Good)
            .faint(number > mex.value.0 as usize)
    });
}
