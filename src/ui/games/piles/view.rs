//! The piles, drawn as heaps of stones and as a grid of bits.

mod bit;
mod field;
mod grid;
mod heaps;
mod keys;
mod metrics;
mod row;
mod stack;

use egui::{Color32, CursorIcon, Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType};

use self::metrics::Scale;
use super::scene::{PileAction, PileControl, PileScene};
use crate::base::change::Revision;
use crate::base::words::{grouped, tr};
use crate::ui::cx::{HoverTarget, Outbox};
use crate::ui::theme::{Palette, Tone};
use crate::ui::widgets::Scroller;

/// How long a changed pile stays lit, in seconds.
const FLASH: f64 = 0.45;

/// With less height than this left for them, the heaps give way to the grid.
const LEAST_FOR_HEAPS: f32 = 104.0;

/// The view's own state: what is selected, scrolled to, dragged or typed.
#[derive(Default)]
pub struct PileView {
    selected: Option<usize>,
    /// The selected pile's bit that the keys are on.
    cursor: Option<u32>,
    typing: Option<Typing>,
    /// Why what was typed was taken back. It is said a frame later, as that edit would clear it.
    complaint: Option<String>,
    drag: Option<HeapDrag>,
    /// Counts drags and spells of typing, to give each an id of its own.
    gestures: u64,
    heaps: Scroller,
    rows: Scroller,
    bits: Scroller,
    /// The XOR and the largest pile, for a revision.
    summary: Option<(Revision, (u128, u128))>,
    /// The marked pile and the lit column that were last brought into view.
    followed: (Option<usize>, Option<u32>),
    /// Where the grid's columns last stood.
    columns: Option<metrics::GridColumns>,
    /// The rows last drawn: pile, size, and when that size appeared.
    drawn: Vec<(usize, u128, f64)>,
}

struct Typing {
    pile: usize,
    text: String,
    /// What Escape goes back to.
    original: u128,
    /// It is the field's id too.
    gesture: Id,
    fresh: bool,
}

struct HeapDrag {
    from: u128,
    /// It is held still, or the heap would slip from under the pointer as it grew.
    scale: Scale,
    gesture: Id,
}

/// One frame's drawing of a view.
struct Pass<'a> {
    id: Id,
    scene: &'a PileScene<'a>,
    out: &'a mut Outbox,
    palette: &'static Palette,
    /// The XOR of the sizes that the grid shows.
    xor: u128,
    /// The largest size, before or after.
    largest: u128,
    action: Option<PileAction>,
}

impl PileView {
    /// Fills `ui` with the piles, and gives what the user asked for.
    pub fn show(&mut self, ui: &mut Ui, scene: &PileScene, out: &mut Outbox) -> Option<PileAction> {
        let rect = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(rect);
        let mut pass = self.begin(ui, scene, out);
        let whole = ui.interact(rect, pass.id, Sense::click());
        whole.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("Pile view")));
        if whole.clicked_by(egui::PointerButton::Primary) {
            (self.selected, self.cursor) = (None, None);
        }
        if whole.gained_focus() && self.selected.is_none() && scene.count() > 0 {
            self.select(0);
        }
        if whole.contains_pointer() {
            pass.out.hint(pass.general_hint());
        }
        self.keys(ui, &mut pass, whole.has_focus());
        let inner = rect.shrink2(egui::vec2(12.0, 8.0));
        // The heaps give way to the grid, where that brings its last row into view.
        let tight = metrics::least_height(scene.count());
        let least = if tight <= inner.height() || scene.count() <= 12 { tight } else { 0.0 };
        let grid = metrics::height(scene, least.max(inner.height() * 0.64));
        if inner.height() - grid < LEAST_FOR_HEAPS {
            self.grid(
                ui,
                &mut pass,
                inner.with_max_y(inner.top() + metrics::height(scene, inner.height())),
            );
            return pass.action;
        }
        let (above, below) = inner.split_top_bottom_at_y(inner.bottom() - grid);
        // A tall window gives the heaps only so much, and leaves the rest as a margin round both.
        let spare = (above.height() - 400.0).max(0.0) / 2.0;
        let lift = egui::vec2(0.0, -spare);
        self.heaps(ui, &mut pass, above.with_min_y(above.top() + 2.0 * spare).translate(lift));
        self.grid(ui, &mut pass, below.translate(lift));
        pass.action
    }

    pub fn height_for(piles: usize) -> f32 {
        metrics::least_height(piles) + 16.0
    }

    /// Selects a pile and brings it into view.
    pub fn select(&mut self, pile: usize) {
        self.selected = Some(pile);
        self.reveal(pile);
    }

    fn reveal(&mut self, pile: usize) {
        self.heaps.reveal(pile);
        self.rows.reveal(pile);
    }

    fn begin<'a>(&mut self, ui: &Ui, scene: &'a PileScene, out: &'a mut Outbox) -> Pass<'a> {
        let known = self.summary.filter(|(revision, _)| Some(*revision) == scene.revision);
        let (mut xor, mut largest) =
            known.map_or_else(|| scene.xor_and_largest(), |(_, both)| both);
        self.summary = scene.revision.map(|revision| (revision, (xor, largest)));
        for &(pile, size) in scene.after {
            largest = largest.max(size);
            if scene.grid_shows_after() {
                xor ^= size ^ scene.size(pile);
            }
        }
        self.selected =
            self.selected.and_then(|pile| Some(pile.min(scene.count().checked_sub(1)?)));
        self.typing
            .take_if(|typing| typing.pile >= scene.count() || scene.control == PileControl::Look);
        if let Some(why) = self.complaint.take() {
            out.say(Tone::Bad, why);
        }
        let marked = scene.marks.first().map(|mark| mark.pile);
        if let Some(pile) = marked.filter(|_| marked != self.followed.0) {
            self.reveal(pile);
        }
        self.followed.0 = marked;
        Pass {
            id: ui.id().with("pile view"),
            scene,
            out,
            palette: Palette::of(ui),
            xor,
            largest,
            action: None,
        }
    }

    fn new_gesture(&mut self, pass: &Pass) -> Id {
        self.gestures += 1;
        pass.id.with(("gesture", self.gestures))
    }

    /// What every part of a pile does: it lights the pile up, selects it, and has its menu.
    fn part_of_pile(&mut self, pass: &mut Pass, response: &Response, pile: usize) {
        if response.hovered() {
            pass.out.point_at(HoverTarget::Pile(pile));
        }
        if pass.scene.control == PileControl::Look {
            return;
        }
        if response.clicked() || response.secondary_clicked() || response.drag_started() {
            (self.selected, self.cursor) = (Some(pile), None);
        }
        if response.clicked() || response.drag_stopped() {
            response.ctx.memory_mut(|memory| memory.request_focus(pass.id));
        }
        response.context_menu(|ui| self.menu(ui, pass, pile));
    }

    /// Makes `response` a handle by which a pile is carried to the place that `target` names.
    fn handle(&mut self, pass: &mut Pass, response: &Response, pile: usize, target: Option<usize>) {
        self.part_of_pile(pass, response, pile);
        if pass.scene.control != PileControl::Edit {
            return;
        }
        if response.dragged() {
            response.ctx.set_cursor_icon(CursorIcon::Grabbing);
        } else if response.hovered() {
            response.ctx.set_cursor_icon(CursorIcon::Grab);
            pass.out.hint(tr!("Drag to reorder the piles · right-click for more"));
        }
        if let Some(to) = target.filter(|&to| response.drag_stopped() && to != pile) {
            pass.action = Some(PileAction::Move { from: pile, to });
            self.selected = Some(to);
        }
    }

    /// The colour behind a pile, in the heaps and in the grid alike.
    fn backdrop(&self, pass: &Pass, pile: usize) -> Color32 {
        let tinted = |tone, share| pass.palette.tone(tone).gamma_multiply(share);
        match pass.scene.mark(pile) {
            Some(mark) => tinted(mark.tone, 0.17),
            None if self.selected == Some(pile) => tinted(Tone::Accent, 0.15),
            None if pass.out.lit == Some(HoverTarget::Pile(pile)) => tinted(Tone::Accent, 0.08),
            None => Color32::TRANSPARENT,
        }
    }

    /// Lights up those of the rows in view whose size has just changed.
    fn flash(&mut self, ui: &Ui, pass: &Pass, rows: impl Iterator<Item = (usize, Rect)>) {
        let now = ui.input(|input| input.time);
        let before = std::mem::take(&mut self.drawn);
        for (pile, rect) in rows {
            let size = pass.scene.size(pile);
            let since = match before.iter().find(|(other, ..)| *other == pile) {
                Some(&(_, old, since)) if old == size => since,
                Some(_) => now,
                None => f64::NEG_INFINITY,
            };
            self.drawn.push((pile, size, since));
            let left = 1.0 - (now - since) / FLASH;
            if left > 0.0 {
                ui.painter().rect_filled(
                    rect,
                    6,
                    pass.palette.accent.gamma_multiply(0.3 * left as f32),
                );
                ui.request_repaint();
            }
        }
    }
}

impl Pass<'_> {
    /// Asks for the allowed size that is nearest to `size`, if that is a change.
    fn resize(&mut self, pile: usize, size: u128, gesture: Option<Id>) {
        let (least, most) = self.scene.allowed(pile);
        let size = size.clamp(least, most);
        if size != self.scene.size_in_hand(pile) {
            self.action = Some(PileAction::Resize { pile, size, gesture });
        }
    }

    /// Why a pile may not have `size`, if it may not.
    fn refusal(&self, pile: usize, size: u128) -> Option<String> {
        let (least, most) = self.scene.allowed(pile);
        let (number, has) = (grouped(pile + 1), grouped(self.scene.size(pile)));
        match self.scene.control {
            _ if (least..=most).contains(&size) => None,
            PileControl::Add if size < least => {
                Some(tr!("Stones can only be added: pile {number} has {has}.", number, has))
            }
            PileControl::Take => {
                Some(tr!("Stones can only be taken: pile {number} has {has}.", number, has))
            }
            _ => Some(tr!("A pile can have at most {most} stones.", most = grouped(most))),
        }
    }

    fn flip(&mut self, pile: usize, bit: u32) {
        let size = self.scene.size_in_hand(pile) ^ 1 << bit;
        match self.refusal(pile, size) {
            Some(why) => self.out.say(Tone::Warn, why),
            None => self.resize(pile, size, None),
        }
    }

    fn general_hint(&self) -> &'static str {
        match self.scene.control {
            PileControl::Look => tr!("Each row is a pile in binary"),
            PileControl::Edit => {
                tr!("Drag a pile up or down · click a number to type it · click a bit to flip it")
            }
            PileControl::Add => {
                tr!("Drag a pile up to add stones · or click its number and type a larger one")
            }
            PileControl::Take => {
                tr!("Click a stone to take it and all above it · or type how many to leave")
            }
        }
    }

    /// What a handle senses.
    fn handle_sense(&self) -> Sense {
        if self.scene.control == PileControl::Edit {
            Sense::CLICK | Sense::DRAG
        } else {
            Sense::CLICK
        }
    }
}
