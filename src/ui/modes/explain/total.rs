//! Explaining the total: a dial for each column, which each 1 turns by a notch.

use std::f32::consts::TAU;

use egui::{Painter, Pos2, Sense, Stroke, Ui, Vec2, pos2, vec2};

use super::highlight::{BoardHighlight, is_quick};
use super::player::{LessonCursor, Player, caption};
use crate::base::query::Query;
use crate::base::words::{compact, grouped, tr};
use crate::lessons::explain::{Addition, TotalLesson, TotalStep, padded_digits};
use crate::stones::Total;
use crate::ui::analysis::stones::PositionKey;
use crate::ui::cx::{Cx, HoverTarget};
use crate::ui::games::stones::answers::caveat;
use crate::ui::theme::{Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{Ink, List, ListColumn, Row, card, described, icon, ready, section};

#[derive(Default)]
pub struct TotalPane {
    cursor: Query<LessonCursor<TotalLesson>, PositionKey>,
    player: Player,
    stones: List,
}

impl TotalPane {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> BoardHighlight<'_> {
        let board = cx.scenario.board();
        let status = self.cursor.get(waker(ui), cx.stones.key, is_quick(cx.scenario), || {
            let position = cx.stones.position.clone();
            move |_: &_| LessonCursor::new(TotalLesson::new(position))
        });
        let Some(cursor) = ready(ui, status, tr!("Working out the values…")) else {
            return BoardHighlight::default();
        };
        let moved = self.player.show(ui, cursor);
        let (LessonCursor { lesson, step, .. }, at) = (&*cursor, self.player.at());
        caption(ui, lesson.sentence(step, board));
        if matches!(step, TotalStep::Verdict(_)) {
            caveat(ui, cx);
        }
        let (total, addition) = match step {
            TotalStep::Opening => (lesson.position.total_of(0), None),
            TotalStep::Add(addition) => (addition.after, Some(addition)),
            TotalStep::Verdict(total) => (*total, None),
        };
        section(
            ui,
            &tr!(
                "The columns, each modulo {modulus}",
                modulus = lesson.position.rules.limit.get() + 1
            ),
        );
        card(ui, |ui| dials(ui, lesson, total, addition));
        section(ui, tr!("The stones"));
        if moved {
            self.stones.reveal(at.saturating_sub(1));
        }
        let (stones, width) = (&lesson.position.stones, lesson.width);
        let digits = 1.2_f32.max(width as f32 * 0.2);
        let headings = [
            ListColumn(tr!("stone"), 1.0, true),
            ListColumn(tr!("node"), 1.2, true),
            ListColumn(tr!("value"), 1.0, true),
            ListColumn(tr!("binary"), digits, true),
            ListColumn(tr!("total"), digits, true),
        ];
        let mut running = None;
        let touched = self.stones.show(ui, 1.0, &headings, stones.len(), |stone| {
            // Rows are asked for in order, so only the first one goes through all the stones before it.
            let row =
                lesson.addition(stone, running.unwrap_or_else(|| lesson.position.total_of(stone)));
            running = Some(row.after);
            let total = if stone < at { padded_digits(&row.after, width) } else { String::new() };
            let cells = [
                grouped(stone + 1),
                board.name(row.node, 24),
                row.value.to_string(),
                format!("{:0width$b}", row.value.0),
                total,
            ];
            Row::new(cells).lit(stone + 1 == at, Tone::Accent).faint(stone >= at)
        });
        if let Some(stone) = touched.hovered {
            cx.out.point_at(HoverTarget::Node(stones[stone]));
            cx.out.hint(tr!("Click to go to this stone's step"));
        }
        if let Some(stone) = touched.clicked {
            self.player.go_to(ui, stone + 1);
        }
        let nodes = addition.map(|addition| (addition.node, Tone::Accent)).into_iter().collect();
        let note =
            addition.map(|addition| tr!("stone {stone}", stone = grouped(addition.stone + 1)));
        BoardHighlight { nodes, note, moved, ..BoardHighlight::default() }
    }
}

fn dials(ui: &mut Ui, lesson: &TotalLesson, total: Total, addition: Option<&Addition>) {
    const MOST_ACROSS: usize = 7;
    let (palette, digits) = (Palette::of(ui), total.digits());
    let across = lesson.width.div_ceil(lesson.width.div_ceil(MOST_ACROSS));
    let pitch = (ui.available_width() / across as f32).min(74.0);
    let line = pitch + 26.0;
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), line * lesson.width.div_ceil(across) as f32),
        Sense::hover(),
    );
    described(&response, || {
        tr!("Total so far {total}", total = padded_digits(&total, lesson.width))
    });
    for column in 0..lesson.width {
        let x = rect.center().x + ((across - 1) as f32 / 2.0 - (column % across) as f32) * pitch;
        let centre = pos2(x, rect.bottom() - ((column / across) as f32 + 0.5) * line);
        let (colour, event) = match addition.filter(|addition| addition.value.0 >> column & 1 == 1)
        {
            Some(addition) if addition.wraps(column) => {
                (palette.warn, format!("+1 {}", icon::ARROW_CLOCKWISE))
            }
            Some(_) => (palette.accent, "+1".to_owned()),
            None => (palette.weak, String::new()),
        };
        let (painter, rim) = (ui.painter(), vec2(0.0, pitch / 2.0 + 5.0));
        let dial = Dial {
            centre,
            radius: pitch / 2.0 - 7.0,
            notches: lesson.position.rules.limit.get() + 1,
        };
        dial.paint(painter, palette, digits.get(column).copied().unwrap_or(0), colour);
        Ink::regular(11.0, palette.weak).centre(
            painter,
            centre - rim,
            tr!("{worth}s", worth = compact(1 << column, 5)),
        );
        Ink::bold(12.0, colour).centre(painter, centre + rim, event);
    }
}

struct Dial {
    centre: Pos2,
    radius: f32,
    notches: usize,
}

impl Dial {
    fn paint(&self, painter: &Painter, palette: &Palette, digit: u8, colour: egui::Color32) {
        let at = |notch: f32| {
            self.centre + self.radius * Vec2::angled(TAU * (notch / self.notches as f32 - 0.25))
        };
        painter.circle_stroke(self.centre, self.radius, Stroke::new(2.0, palette.line));
        let turned = (0..=24 * u32::from(digit)).map(|part| at(part as f32 / 24.0));
        painter.line(turned.collect(), Stroke::new(3.0, colour));
        for notch in 0..self.notches {
            painter.circle_filled(
                at(notch as f32),
                2.5,
                if notch <= digit.into() { colour } else { palette.edge },
            );
        }
        painter.circle_filled(at(digit.into()), 5.0, colour);
        Ink::bold(self.radius.clamp(13.0, 22.0), palette.text).centre(painter, self.centre, digit);
    }
}
