//! What stays on show under the stage while the side panel is folded away.

use egui::{Context, Frame, Id, Label, LayerId, Margin, Panel, Rect, ScrollArea, Ui, UiBuilder};

use super::ink::Ink;
use crate::ui::theme::{Palette, Tone};

const GAP: f32 = 4.0;

#[derive(Clone, Default)]
struct Strip {
    /// While a shut panel is being drawn: the strip's place, and the most height for one part.
    room: Option<(Rect, f32)>,
    /// Of the parts, from the bottom up, in the last frame and so far in this one.
    before: Vec<f32>,
    now: Vec<f32>,
}

impl Strip {
    fn with<R>(ctx: &Context, change: impl FnOnce(&mut Self) -> R) -> R {
        ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
    }
}

/// Makes room at the foot of `ui` for whatever is [`pinned`] while `draw` draws a shut panel.
pub(super) fn around<R>(ui: &mut Ui, draw: impl FnOnce(&mut Ui) -> R) -> R {
    let heights = Strip::with(ui, |strip| std::mem::take(&mut strip.now));
    let all = ui.available_rect_before_wrap();
    let height = heights.iter().map(|height| height + GAP).sum::<f32>() + GAP;
    if !heights.is_empty() {
        let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(Margin::ZERO);
        Panel::bottom("strip").frame(frame).resizable(false).exact_size(height).show(ui, |ui| {
            ui.allocate_space(ui.available_size());
        });
    }
    let most = ((all.height() - 160.0) / 2.0).clamp(34.0, 120.0);
    let rect = all.with_min_y(all.bottom() - height).shrink2(egui::vec2(12.0, 0.0));
    Strip::with(ui, |strip| (strip.room, strip.before) = (Some((rect, most)), heights));
    let inner = draw(ui);
    if Strip::with(ui, |strip| strip.room.take().is_some() && strip.before != strip.now) {
        ui.request_repaint();
    }
    inner
}

/// Adds a part of the side panel that must not vanish with it. `add` is told whether it is in the
/// strip, where the first part is the lowest.
pub fn pinned<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui, bool) -> R) -> R {
    let Strip { room: Some((room, most)), before, now } = Strip::with(ui, |strip| strip.clone())
    else {
        return add(ui, false);
    };
    let below: f32 = before.iter().take(now.len() + 1).map(|height| height + GAP).sum();
    let top = room.bottom() - below;
    let part = UiBuilder::new().layer_id(LayerId::background()).id(Id::new(("pinned", now.len())));
    let ui = &mut ui.new_child(
        part.layout(egui::Layout::default()).max_rect(room.with_min_y(top).with_max_y(top + most)),
    );
    ui.set_clip_rect(room.expand(2.0));
    let area = ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(0.0);
    let inner = area.max_height(most).show(ui, |ui| add(ui, true)).inner;
    let height = ui.min_rect().height().round();
    Strip::with(ui, |strip| strip.now.push(height));
    inner
}

/// A verdict in one line, which shows only while its panel is folded away.
pub fn pin_verdict(ui: &mut Ui, tone: Tone, title: &str, detail: &str) {
    pinned(ui, |ui, is_in_strip| {
        if is_in_strip {
            let palette = Palette::of(ui);
            ui.horizontal(|ui| {
                ui.add(Label::new(Ink::bold(15.0, palette.tone(tone)).rich(title)).truncate());
                ui.add(Label::new(Ink::regular(12.5, palette.weak).rich(detail)).truncate());
            });
        }
    });
}
