//! How many nodes have each Grundy value.

use egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use crate::base::words::{grouped, tr, trn};
use crate::stones::Grundy;
use crate::ui::theme::{self, Palette};

const HEIGHT: f32 = 84.0;
const AXIS: f32 = 15.0;

/// Draws a bar for each of `counts`. A click on one makes it `chosen`, or lets go of it.
/// Gives the value that is pointed at.
pub fn show(ui: &mut Ui, counts: &[usize], chosen: &mut Option<Grundy>) -> Option<Grundy> {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Other, true, tr!("Histogram of Grundy values"))
    });
    let width = (rect.width() / counts.len().max(1) as f32).min(44.0);
    let pointed_at = response
        .hover_pos()
        .map(|at| ((at.x - rect.left()) / width) as usize)
        .filter(|&value| value < counts.len());
    let (most, top) =
        (counts.iter().copied().max().unwrap_or(1), Grundy(counts.len().saturating_sub(1) as u32));
    let label_every = (26.0 / width).ceil() as usize;
    for (value, &count) in counts.iter().enumerate() {
        let grundy = Grundy(value as u32);
        let left = rect.left() + width * value as f32;
        let height = ((HEIGHT - 2.0 * AXIS) * count as f32 / most as f32).max(2.0);
        let bar = Rect::from_min_max(
            pos2(left, rect.bottom() - AXIS - height),
            pos2(left + width * 0.85, rect.bottom() - AXIS),
        );
        let colour = if value == 0 {
            palette.weak
        } else {
            palette.vivid(palette.value_colour(grundy, top))
        };
        let is_lit = pointed_at == Some(value)
            || chosen.map_or(pointed_at.is_none(), |chosen| chosen == grundy);
        ui.painter().rect_filled(
            bar,
            if width > 8.0 { 3 } else { 0 },
            colour.gamma_multiply(if is_lit { 1.0 } else { 0.35 }),
        );
        let small = |at, align, text: String| {
            _ = ui.painter().text(at, align, text, theme::regular(10.5), palette.weak)
        };
        if value % label_every == 0 {
            small(bar.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_TOP, value.to_string());
        }
        if width >= 7.0 * grouped(most).len() as f32 + 4.0 {
            small(bar.center_top() - vec2(0.0, 1.0), Align2::CENTER_BOTTOM, grouped(count));
        }
    }
    let value = Grundy(pointed_at? as u32);
    if response.clicked() {
        *chosen = (*chosen != Some(value)).then_some(value);
    }
    response.on_hover_text_at_pointer(trn!(
        counts[value.0 as usize],
        "{count} node of value {value}",
        "{count} nodes of value {value}",
        value
    ));
    Some(value)
}
