//! What the views that paint themselves share: text at a point, rimmed boxes, and named regions.

use egui::{
    Align2, Color32, CornerRadius, FontId, Id, Painter, Pos2, Rect, Response, RichText, Sense,
    Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
};

use crate::ui::theme;

/// A type and a colour. Each way of writing gives the place that the text took.
pub struct Ink(pub FontId, pub Color32);

impl Ink {
    pub fn regular(size: f32, colour: Color32) -> Self {
        Self(theme::regular(size), colour)
    }

    pub fn bold(size: f32, colour: Color32) -> Self {
        Self(theme::bold(size), colour)
    }

    pub fn mono(size: f32, colour: Color32) -> Self {
        Self(theme::mono(size), colour)
    }

    /// `text` for a label or a button.
    pub fn rich(self, text: impl Into<String>) -> RichText {
        RichText::new(text).font(self.0).color(self.1)
    }

    /// Writes `text` so that it begins at `at`.
    pub fn left(self, painter: &Painter, at: Pos2, text: impl ToString) -> Rect {
        painter.text(at, Align2::LEFT_CENTER, text, self.0, self.1)
    }

    pub fn centre(self, painter: &Painter, at: Pos2, text: impl ToString) -> Rect {
        painter.text(at, Align2::CENTER_CENTER, text, self.0, self.1)
    }

    /// Writes `text` so that it ends at `at`.
    pub fn right(self, painter: &Painter, at: Pos2, text: impl ToString) -> Rect {
        painter.text(at, Align2::RIGHT_CENTER, text, self.0, self.1)
    }
}

/// Boxes whose rim lies within them.
pub trait Paint {
    fn boxed(
        &self,
        rect: Rect,
        round: impl Into<CornerRadius>,
        fill: Color32,
        rim: impl Into<Stroke>,
    );

    fn ring(&self, rect: Rect, round: impl Into<CornerRadius>, rim: impl Into<Stroke>) {
        self.boxed(rect, round, Color32::TRANSPARENT, rim);
    }
}

impl Paint for Painter {
    fn boxed(
        &self,
        rect: Rect,
        round: impl Into<CornerRadius>,
        fill: Color32,
        rim: impl Into<Stroke>,
    ) {
        self.rect(rect, round, fill, rim, StrokeKind::Inside);
    }
}

/// Gives what is only looked at its words for screen readers.
pub fn described<S: ToString>(response: &Response, words: impl Fn() -> S) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words()));
}

/// Senses `rect` and names it to screen readers: as a button if it takes clicks, else as a label.
pub fn region<S: ToString>(
    ui: &Ui,
    rect: Rect,
    id: Id,
    sense: Sense,
    name: impl Fn() -> S,
) -> Response {
    let response = ui.interact(rect, id, sense);
    let kind = if sense.senses_click() { WidgetType::Button } else { WidgetType::Label };
    response.widget_info(|| WidgetInfo::labeled(kind, true, name()));
    response
}

/// A cell in which the player to move loses: a ring, as on the board, which needs no colour.
pub fn zero_ring(painter: &Painter, cell: Rect) {
    let (palette, side) = (theme::Palette::of(painter.ctx()), cell.height());
    let rim = (side / 8.0).clamp(2.0, 3.0);
    painter.boxed(cell, side / 2.0, palette.canvas, (rim, palette.text));
    if side < 7.0 {
        painter.rect_filled(cell, 0, palette.text);
    }
}
