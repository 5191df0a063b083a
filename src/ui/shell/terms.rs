//! Explains a term of the glossary wherever the pointer rests on it.
//!
//! It reads the text that the frame has painted, so no view need mark its terms.

use egui::{Area, Context, Frame, Id, Order, Pos2, Rect, Shape, vec2};

use crate::lessons::glossary::Term;
use crate::ui::theme::Palette;
use crate::ui::widgets;

/// A longer text is a script or a listing.
const LONGEST: usize = 1_000;

/// Called after all else is drawn.
pub fn explain(ctx: &Context) {
    let (id, style) = (Id::new("term"), ctx.global_style());
    let pointer = ctx.input(|input| input.pointer.clone());
    let rested = pointer.time_since_last_movement();
    let is_busy = pointer.any_down() || pointer.time_since_last_click() < rested + 0.3;
    let Some(at) = pointer.hover_pos().filter(|_| !is_busy) else { return };
    let Some((term, letters)) = term_at(ctx, at) else { return };
    let layers = ctx.memory(|memory| memory.areas().visible_layer_ids());
    if layers.iter().any(|layer| layer.order == Order::Tooltip && layer.id != id) {
        return;
    }
    // A control's own tooltip has the first turn.
    let wait = style.interaction.tooltip_delay + 0.15 - rested;
    if wait > 0.0 && !layers.iter().any(|layer| layer.id == id) {
        return ctx.request_repaint_after_secs(wait);
    }
    let is_low = at.y > ctx.content_rect().height() * 0.7;
    let (pivot, shift) = match is_low {
        true => (egui::Align2::LEFT_BOTTOM, vec2(-12.0, -14.0)),
        false => (egui::Align2::LEFT_TOP, vec2(-12.0, 20.0)),
    };
    let area = Area::new(id).order(Order::Tooltip).interactable(false).pivot(pivot);
    area.fixed_pos(at + shift).show(ctx, |ui| {
        let painter = ctx.layer_painter(ui.layer_id());
        for letter in letters {
            painter.hline(letter.x_range(), letter.bottom(), (1.0, Palette::of(ui).accent));
        }
        Frame::popup(&style).show(ui, |ui| {
            ui.set_width(300.0_f32.min(ctx.content_rect().width() - 40.0));
            widgets::strong(ui, 13.5, term.name());
            ui.label(term.meaning());
        });
    });
}

/// The term that is painted at `at`, and the places of its letters.
fn term_at(ctx: &Context, at: Pos2) -> Option<(&'static Term, Vec<Rect>)> {
    let layer = ctx.layer_id_at(at).unwrap_or(egui::LayerId::background());
    let text = ctx.graphics(|graphics| {
        let shapes = graphics.get(layer)?.all_entries().filter(|it| it.clip_rect.contains(at));
        let texts = shapes.filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text),
            _ => None,
        });
        texts.filter(|it| it.galley.rect.translate(it.pos.to_vec2()).contains(at)).last().cloned()
    });
    let text = text.filter(|text| text.galley.text().len() <= LONGEST)?;
    let (mut letters, mut places) = (Vec::new(), Vec::new());
    for row in &text.galley.rows {
        let corner = text.pos.to_vec2() + row.pos.to_vec2();
        letters.extend(row.glyphs.iter().map(|glyph| glyph.chr));
        places.extend(row.glyphs.iter().map(|glyph| glyph.logical_rect().translate(corner)));
        letters.extend(row.ends_with_newline.then_some('\n'));
        places.resize(letters.len(), Rect::NOTHING);
    }
    let (term, span) = Term::at(&letters, places.iter().position(|it| it.contains(at))?)?;
    Some((term, places[span].to_vec()))
}
