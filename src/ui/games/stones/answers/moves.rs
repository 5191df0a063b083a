//! The list of winning moves, and of the moves that only the formula likes.

use egui::{
    Align, Id, Key, Layout, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, pos2, vec2,
};

use crate::base::words::{msg, tr, trn};
use crate::games::stones::{Board, BoardEdit};
use crate::stones::Move;
use crate::ui::analysis::stones::{ListedMove, MoveVerdict};
use crate::ui::cx::{Cx, Request};
use crate::ui::keys;
use crate::ui::theme::{Palette, Tone};
use crate::ui::widgets::{self, Ink, icon};

/// The height of a line of steps, and of the rest of a row.
const LINE: f32 = 18.0;
const REST: f32 = 21.0;
/// About how wide a character of a step is.
const LETTER: f32 = 8.0;
/// How many rows are kept listed below the last one in view.
const AHEAD: usize = 32;

#[derive(Default)]
pub struct MoveRequest {
    pub pointed_at: Option<ListedMove>,
    pub why: Option<Move>,
}

/// How the steps of every row are set: each in a cell of its own, on as many lines as that takes.
#[derive(Clone, Copy)]
struct Cells {
    width: f32,
    across: usize,
    height: f32,
    /// The most characters of a label.
    room: usize,
}

impl Cells {
    fn new(board: &Board, rows: &[ListedMove], width: f32) -> Self {
        let latest = rows.iter().rev().take(512).map(|row| row.chosen.steps());
        let length = |node| {
            board
                .label(node)
                .chars()
                .take(40)
                .map(|c| if c.is_ascii() { 1 } else { 2 })
                .sum::<usize>()
        };
        let longest = latest.clone().flatten().map(|it| length(it.from) + length(it.to)).max();
        let room = width - 60.0;
        let width = ((longest.unwrap_or(2) + 7) as f32 * LETTER).min(room);
        let across = ((room / width) as usize).max(1);
        let lines = latest.map(<[_]>::len).max().unwrap_or(1).div_ceil(across);
        let room = (((room / LETTER) as usize).saturating_sub(4) / 2).max(5);
        Self { width, across, height: lines as f32 * LINE + REST, room }
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx) -> MoveRequest {
    let (list, mut request) = (&cx.stones.moves, MoveRequest::default());
    let is_formulas = cx.stones.exact.proof.is_none()
        && cx.stones.exact.count.is_none()
        && !cx.scenario.rules().misere;
    let has_last_line = list.has_more() || list.is_cut_short();
    if list.rows().is_empty() && !list.has_more() {
        let dag = cx.scenario.board().dag();
        let is_stuck = |&(node, _): &_| dag.successors(node).is_empty();
        let text = match cx.stones.exact.first_wins {
            Some(false) if cx.stones.occupied.is_empty() => return request,
            _ if cx.stones.occupied.iter().all(is_stuck) => tr!("No stone can move."),
            Some(false) => tr!("Every first move loses against perfect play."),
            _ => tr!("No winning move is known yet."),
        };
        widgets::note(ui, text);
        return request;
    }
    widgets::section(
        ui,
        if is_formulas {
            tr!("The formula's moves, and any found to win")
        } else {
            tr!("First moves")
        },
    );
    ui.spacing_mut().item_spacing.y = 0.0;
    let cells = Cells::new(cx.scenario.board(), list.rows(), ui.available_width());
    let area = ScrollArea::vertical()
        .id_salt("moves")
        .auto_shrink(false)
        .min_scrolled_height(2.0 * cells.height);
    let is_keyed = keys::pressed(ui, Key::P);
    area.show_rows(ui, cells.height, list.rows().len() + usize::from(has_last_line), |ui, rows| {
        if list.has_more() && rows.end + AHEAD > list.wanted() {
            cx.out.ask(Request::ListMoves(rows.end + 4 * AHEAD));
        }
        // Left to itself, the focus would stray to the rows' own buttons.
        let list_id = ui.id();
        let held = rows.clone().find(|at| ui.memory(|it| it.has_focus(list_id.with(at))));
        let wanted = match held {
            Some(at) if keys::pressed(ui, Key::ArrowDown) => Some(at + 1),
            Some(at) if keys::pressed(ui, Key::ArrowUp) => at.checked_sub(1),
            _ => is_keyed.then_some(rows.start),
        };
        if let Some(at) = wanted.filter(|&at| at < list.rows().len()) {
            ui.memory_mut(|memory| memory.request_focus(list_id.with(at)));
        }
        for at in rows {
            match list.rows().get(at) {
                Some(listed) => row(ui, cx, list_id.with(at), listed, cells, &mut request),
                None if list.has_more() => _ = widgets::note(ui, tr!("Listing more…")),
                None => _ = widgets::note(ui, tr!("The rest are too hard to find.")),
            }
        }
    });
    request
}

fn row(
    ui: &mut Ui,
    cx: &mut Cx,
    id: Id,
    listed: &ListedMove,
    cells: Cells,
    request: &mut MoveRequest,
) {
    let (palette, board) = (Palette::of(ui), cx.scenario.board());
    let (sign, tone, mark, meaning) = match listed.verdict {
        MoveVerdict::Both => {
            (icon::CHECK_CIRCLE, Tone::Good, tr!("wins"), tr!("It wins, and the formula agrees"))
        }
        MoveVerdict::NoFormula => (icon::CHECK_CIRCLE, Tone::Good, tr!("wins"), tr!("It wins")),
        MoveVerdict::Missed => (
            icon::SEAL_CHECK,
            Tone::Good,
            tr!("formula misses it"),
            tr!("It wins, but the formula misses it"),
        ),
        MoveVerdict::FormulaOnly => (
            icon::X_CIRCLE,
            Tone::Bad,
            tr!("formula only"),
            tr!("Only the formula likes it: it loses"),
        ),
        MoveVerdict::Unchecked => (
            icon::QUESTION,
            Tone::Formula,
            tr!("unchecked"),
            tr!("The formula likes it; whether it wins is not known"),
        ),
    };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), cells.height));
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Button,
            true,
            tr!("Move {steps}: {mark}", steps = board.move_words(&listed.chosen), mark),
        )
    });
    let is_pointed_at = response.contains_pointer() || response.has_focus();
    if is_pointed_at {
        ui.painter().rect_filled(rect, 6, palette.wash(tone));
        cx.out.hint(tr!(
            "{steps} · {meaning} · click to make it",
            steps = board.move_words(&listed.chosen),
            meaning
        ));
        request.pointed_at = Some(listed.clone());
    }
    if response.gained_focus() {
        ui.scroll_to_rect(rect.expand2(vec2(0.0, cells.height / 2.0)), None);
    }
    if response.clicked() {
        cx.out.edit(msg!("a move"), BoardEdit::make_move(&listed.chosen));
    }
    let mut right = ui.new_child(
        UiBuilder::new()
            .id(id.with("buttons"))
            .max_rect(rect.shrink2(vec2(4.0, 0.0)))
            .layout(Layout::right_to_left(Align::Center)),
    );
    right.spacing_mut().item_spacing.x = 2.0;
    if matches!(listed.verdict, MoveVerdict::Missed | MoveVerdict::FormulaOnly)
        && widgets::icon_button(
            &mut right,
            icon::QUESTION,
            tr!("Why is the formula wrong about this move?"),
            false,
        )
        .clicked()
    {
        request.why = Some(listed.chosen.clone());
    }
    let colour = if matches!(listed.verdict, MoveVerdict::Both | MoveVerdict::NoFormula) {
        palette.weak
    } else {
        palette.formula
    };
    let (painter, steps) = (ui.painter_at(rect), listed.chosen.steps());
    Ink::regular(16.0, palette.tone(tone)).centre(
        &painter,
        rect.left_center() + vec2(12.0, 0.0),
        sign,
    );
    let corner = rect.left_top() + vec2(28.0, 3.0 + LINE / 2.0);
    for (at, step) in steps.iter().enumerate() {
        let cell =
            vec2((at % cells.across) as f32 * cells.width, (at / cells.across) as f32 * LINE);
        let comma = if at + 1 < steps.len() { "," } else { "" };
        Ink::bold(13.0, palette.text).left(
            &painter,
            corner + cell,
            board.step_words(step, cells.room) + comma,
        );
    }
    // Stones are told apart, so a move names each of its stones by the number that it bears.
    let numbers: Vec<_> = steps.iter().map(|step| (step.stone + 1).to_string()).collect();
    let stones =
        trn!(steps.len(), "stone {numbers}", "stones {numbers}", numbers = numbers.join(", "));
    let stones = if board.stones().len() > 1 { stones + " · " } else { String::new() };
    let foot = pos2(corner.x, rect.bottom() - 11.0);
    let end = Ink::regular(11.5, palette.weak).left(&painter, foot, stones).right_center();
    Ink::regular(11.5, colour).left(&painter, end, mark);
}
