//! How the window is shared out: the stage, and the panes round it.
//!
//! A pane stands beside the stage while that leaves the stage room. Otherwise it folds into a
//! drawer, which a button in the status line opens over the stage. A shut drawer is still drawn,
//! beyond the window's edge, so its keys work and Tab reaches it, which opens it. On an upright
//! screen the side panel goes under the stage instead.

use egui::{
    Area, CentralPanel, Context, Frame, Id, Margin, Order, Panel, Rect, ScrollArea, Sense, Stroke,
    Ui, UiBuilder, Vec2, vec2,
};

use super::{icon, strip};
use crate::base::words::tr;
use crate::ui::cx;
use crate::ui::theme::Palette;

const LEAST_STAGE: Vec2 = vec2(330.0, 200.0);
const LEAST_SIDE: f32 = 320.0;
const USUAL_SIDE: f32 = 372.0;
/// Of the stage, and of the side panel under it, on an upright screen.
const LEAST_STACKED: f32 = 140.0;
/// What scrolls is laid out at least this tall, so that a list which takes what is left has rows.
const LEAST_SCROLLED: f32 = 420.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Left,
    Right,
    Below,
}

/// A folded pane.
#[derive(Clone, Copy, PartialEq)]
pub struct Drawer {
    pub place: Place,
    pub icon: &'static str,
    pub name: &'static str,
}

/// The folded panes of one frame, and which of them is open.
#[derive(Clone, Default)]
pub struct Drawers {
    pub all: Vec<Drawer>,
    pub open: Option<Place>,
}

impl Drawers {
    pub fn with<R>(ctx: &Context, change: impl FnOnce(&mut Self) -> R) -> R {
        ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
    }

    pub fn has(&self, place: Place) -> bool {
        self.all.iter().any(|drawer| drawer.place == place)
    }

    pub fn toggle(&mut self, place: Place) {
        self.open = Some(place).filter(|_| self.open != Some(place));
    }

    /// Opens the next drawer, or shuts the last.
    pub fn cycle(&mut self) {
        let at = self.all.iter().position(|drawer| Some(drawer.place) == self.open);
        self.open = self.all.get(at.map_or(0, |at| at + 1)).map(|drawer| drawer.place);
    }
}

/// The pane on the left, for the scenario's text. It is the first to fold.
pub fn text_panel(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let width = ui.available_width();
    let most = width - LEAST_SIDE - LEAST_STAGE.x;
    let drawer = Drawer { place: Place::Left, icon: icon::TEXT_ALIGN_LEFT, name: tr!("Text") };
    let sizes = [190.0, (width * 0.19).clamp(190.0, 280.0), most.min((width - 820.0).max(190.0))];
    pane(ui, drawer, Id::new("text panel"), sizes, |ui| scroll(ui, filling(), add));
}

/// The pane on the right, where a mode's answers and controls go. It scrolls when they overflow.
pub fn side_panel<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    fixed_side_panel(ui, |ui| scrolling(ui, add))
}

/// A [`side_panel`] with a head or a foot that stays in place. The rest goes in [`scrolling`].
pub fn fixed_side_panel<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    // What answers the room's questions must not show the answers.
    let most = if cx::is_asking(ui) { 0.0 } else { ui.available_width() - LEAST_STAGE.x };
    let drawer = Drawer { place: Place::Right, icon: icon::SIDEBAR_SIMPLE, name: tr!("Panel") };
    let Vec2 { x: width, y: height } = ui.available_size();
    // A phone counts as upright even where a keyboard has taken half of its height.
    let is_upright = height >= 2.0 * LEAST_STACKED && (height > width || width < 480.0);
    if is_upright && most < LEAST_SIDE && !cx::is_asking(ui) {
        let sizes = [LEAST_STACKED, height / 2.0, height - LEAST_STACKED];
        let (id, drawer) = (Id::new("side panel"), Drawer { place: Place::Below, ..drawer });
        return pane(ui, drawer, id, sizes, add);
    }
    let usual = (ui.available_width() * 0.4).clamp(LEAST_SIDE, USUAL_SIDE);
    pane(ui, drawer, Id::new("side panel"), [LEAST_SIDE, usual, most], add)
}

/// A pane under the stage, from `least` tall. It is added after the side panel.
pub fn under_stage<R>(
    ui: &mut Ui,
    name: &'static str,
    heights: [f32; 2],
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    under_stage_of(ui, LEAST_STAGE.y, name, heights, add)
}

/// As [`under_stage`], for a stage that needs to be `needed` tall.
pub fn under_stage_of<R>(
    ui: &mut Ui,
    needed: f32,
    name: &'static str,
    [least, usual]: [f32; 2],
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    let most = if cx::is_asking(ui) { 0.0 } else { ui.available_height() - needed };
    let drawer = Drawer { place: Place::Below, icon: icon::SQUARE_HALF_BOTTOM, name };
    pane(ui, drawer, Id::new(("under the stage", name)), [least, usual.max(least), most], add)
}

/// What is left in the middle, for the board or the piles. It is added after the panes.
pub fn stage<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    CentralPanel::no_frame().frame(Frame::new().fill(Palette::of(ui).canvas)).show(ui, add).inner
}

fn pane<R>(
    ui: &mut Ui,
    drawer: Drawer,
    id: Id,
    [least, usual, most]: [f32; 3],
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    let (palette, place) = (Palette::of(ui), drawer.place);
    let margin =
        if place == Place::Below { Margin::symmetric(12, 4) } else { Margin::symmetric(14, 12) };
    let frame = Frame::new().fill(palette.panel).inner_margin(margin);
    // A child of fixed size and name: content never widens the pane, and keeps its state on folding.
    let fill = |ui: &mut Ui| {
        let rect = ui.available_rect_before_wrap();
        let inner = add(&mut ui.new_child(UiBuilder::new().id(id.with("inside")).max_rect(rect)));
        ui.advance_cursor_after_rect(rect);
        inner
    };
    if most >= least {
        let panel = match place {
            Place::Left => Panel::left(id),
            Place::Right => Panel::right(id),
            // Its height is remembered for each height of the window, so that turning a phone keeps it.
            Place::Below => Panel::bottom(id.with((ui.content_rect().height() / 200.0) as u32)),
        };
        let panel = panel.frame(frame).resizable(true).default_size(usual);
        return panel.size_range(least..=most).show(ui, fill).inner;
    }
    let is_open = Drawers::with(ui, |drawers| {
        drawers.all.push(drawer);
        drawers.open == Some(place)
    });
    let room = ui.available_rect_before_wrap();
    // The text too opens on the right, where it covers the side panel and leaves the stage in view.
    let rect = match place {
        Place::Below => room.with_min_y((room.bottom() - usual).max(room.top())),
        _ if room.width() < USUAL_SIDE + 80.0 => room,
        _ => room.with_min_x(room.right() - LEAST_SIDE),
    };
    let rect = if is_open { rect } else { rect.translate(vec2(ui.content_rect().width(), 0.0)) };
    let area = Area::new(id.with("drawer")).order(Order::Middle).sense(Sense::CLICK | Sense::DRAG);
    let area = area.fixed_pos(rect.min).constrain(false).fade_in(false);
    let content = |ui: &mut Ui| {
        ui.set_max_size(rect.size());
        ui.shrink_clip_rect(rect);
        let frame = frame.stroke(Stroke::new(1.0, palette.line));
        with_new_focus(ui, |ui| frame.show(ui, fill).inner)
    };
    let draw = |ui: &mut Ui| area.show(ui, content).inner;
    let has_strip = place == Place::Right && !is_open && !cx::is_asking(ui);
    let (inner, focus) = if has_strip { strip::around(ui, draw) } else { draw(ui) };
    if focus.is_some() && !is_open {
        Drawers::with(ui, |drawers| drawers.open = Some(place));
        ui.request_repaint();
    }
    inner
}

/// Fills what is left of `ui`, and scrolls whichever way its content overflows.
pub fn scrolling<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    scroll(ui, filling(), |ui| {
        // At some zooms, what fills the width is rounded up, and would bring a scroll bar.
        let size = ui.available_size();
        ui.set_max_size(vec2(size.x - 1.0, size.y.max(LEAST_SCROLLED)));
        add(ui)
    })
}

fn filling() -> ScrollArea {
    ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0)
}

/// Shows `area`, which follows the keyboard's focus.
pub fn scroll<R>(ui: &mut Ui, area: ScrollArea, add: impl FnOnce(&mut Ui) -> R) -> R {
    let content = |ui: &mut Ui| {
        let (inner, focus) = with_new_focus(ui, add);
        if let Some(rect) = focus.filter(|_| !ui.input(|input| input.pointer.any_down())) {
            ui.scroll_to_rect_animation(rect, None, egui::style::ScrollAnimation::none());
        }
        inner
    };
    area.show(ui, content).inner
}

/// Also gives the place of the control that has just taken the focus, if `add` added it.
fn with_new_focus<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> (R, Option<Rect>) {
    let layer = ui.layer_id();
    let before = ui.viewport(|viewport| viewport.this_pass.widgets.get_layer(layer).count());
    let inner = add(ui);
    let (focused, key) = (ui.memory(egui::Memory::focused), ui.id().with("focus"));
    let own = ui.viewport(|viewport| {
        let mut added = viewport.this_pass.widgets.get_layer(layer).skip(before);
        added.find(|widget| Some(widget.id) == focused).map(|widget| (widget.id, widget.rect))
    });
    let now = own.map(|(id, _)| id);
    let earlier = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(key), now));
    (inner, own.filter(|_| earlier != now).map(|(_, rect)| rect))
}
