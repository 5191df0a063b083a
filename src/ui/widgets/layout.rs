//! Panels, cards and dialogs.

use egui::{
    Align, CentralPanel, Context, Frame, Id, InnerResponse, Layout, Margin, Modal, Panel, RichText,
    Stroke, Ui,
};

use crate::ui::theme::{self, Palette, Tone};

/// The panel on the right, where a mode's answers and controls go. All modes share its width.
pub fn side_panel<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(Margin::symmetric(14, 12));
    let most = (ui.available_width() - 300.0).max(320.0);
    let panel = Panel::right("side panel")
        .frame(frame)
        .resizable(true)
        .default_size(372.0)
        .size_range(320.0..=most);
    panel
        .show(ui, |ui| {
            // A child of fixed size, so that wide content is cut off and never widens the panel.
            let rect = ui.available_rect_before_wrap();
            let inner = add(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect)));
            ui.advance_cursor_after_rect(rect);
            inner
        })
        .inner
}

/// What is left in the middle, for the board or the piles. It is added after the panels.
pub fn stage<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    CentralPanel::no_frame().frame(Frame::new().fill(Palette::of(ui).canvas)).show(ui, add).inner
}

/// A full-width box for things that belong together.
pub fn card<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let palette = Palette::of(ui);
    boxed(ui, palette.card, palette.line, add)
}

/// A card that carries a meaning: a verdict, a warning, a refusal.
pub fn banner<R>(ui: &mut Ui, tone: Tone, add: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let palette = Palette::of(ui);
    boxed(ui, palette.wash(tone), palette.card.lerp_to_gamma(palette.tone(tone), 0.5), add)
}

fn boxed<R>(
    ui: &mut Ui,
    fill: egui::Color32,
    rim: egui::Color32,
    add: impl FnOnce(&mut Ui) -> R,
) -> InnerResponse<R> {
    Frame::new().fill(fill).stroke(Stroke::new(1.0, rim)).corner_radius(10).inner_margin(12).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            add(ui)
        },
    )
}

/// The frame of a toolbar that floats over the stage.
pub fn floating(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.card).stroke(Stroke::new(1.0, palette.line));
    frame.corner_radius(9).inner_margin(3).shadow(ui.visuals().popup_shadow)
}

/// Fills a space that has nothing to show, and says how to start.
pub fn empty_state(ui: &mut Ui, icon: &str, title: &str, text: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 90.0).clamp(12.0, 320.0));
        ui.set_max_width(360.0_f32.min(ui.available_width()));
        ui.label(RichText::new(icon).size(40.0).color(Palette::of(ui).accent));
        ui.label(RichText::new(title).font(theme::bold(17.0)));
        super::note(ui, text);
    });
}

/// A modal dialog. Gives what `add` gave, and whether Escape or a click outside dismissed it.
pub fn dialog<R>(
    ctx: &Context,
    title: &str,
    width: f32,
    add: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let frame = Frame::window(&ctx.global_style());
    let response = Modal::new(Id::new(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 72.0));
        super::headline(ui, title);
        ui.add_space(4.0);
        add(ui)
    });
    let dismissed = response.should_close();
    (response.inner, dismissed)
}

/// A dialog's last row. Buttons are added from the right, the primary one first.
pub fn dialog_buttons<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(10.0);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), add).inner).inner
}
