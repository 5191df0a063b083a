//! The Share dialog: a scenario or a set as a link, a QR code, and a line of text.

use egui::emath::GuiRounding;
use egui::{
    Color32, ColorImage, Context, Image, TextEdit, TextureHandle, TextureOptions, Ui, Vec2,
};
use qrcodegen::{QrCode, QrCodeEcc};

use super::cx::Outbox;
use super::theme::Tone;
use super::widgets::{self, icon};
use crate::base::platform;
use crate::base::words::{tr, trn};
use crate::document::{Document, save};
use crate::formats::share;

/// The blank modules round a QR code, which scanners need.
const QUIET_ZONE: i32 = 4;

pub struct ShareDialog {
    line: String,
    is_of_set: bool,
    /// The link that was last drawn, and its code unless it is too long for one.
    drawn: Option<(String, Option<TextureHandle>)>,
}

impl ShareDialog {
    pub fn new(document: &Document, is_of_set: bool) -> Self {
        let line = match is_of_set {
            true => share::pack(&save::ron_text(document)),
            false => share::encode(document.scenario()),
        };
        Self { line, is_of_set, drawn: None }
    }

    /// `site` is the setting that links start with on the desktop. Gives whether it stays open.
    pub fn show(&mut self, ctx: &Context, site: &mut String, out: &mut Outbox) -> bool {
        let title = if self.is_of_set { tr!("Share the set") } else { tr!("Share") };
        let (is_done, is_dismissed) = widgets::dialog(ctx, title, 440.0, |ui| {
            let site = platform::own_site().or_else(|| site_field(ui, site));
            let link = site.map(|site| share::link(&site, &self.line));
            if let Some(link) = &link {
                self.code(ui, link);
                let mut shown = &link[..link.floor_char_boundary(2000)];
                let field = TextEdit::singleline(&mut shown).margin(6).desired_width(f32::INFINITY);
                widgets::named(ui.add(field), tr!("Link"));
                widgets::note(
                    ui,
                    trn!(
                        link.len(),
                        "The link holds all of it, in {count} character. Nothing is uploaded.",
                        "The link holds all of it, in {count} characters. Nothing is uploaded."
                    ),
                );
            }
            widgets::dialog_buttons(ui, |ui| self.buttons(ui, link, out))
        });
        !is_done && !is_dismissed
    }

    /// Gives whether one was clicked.
    fn buttons(&self, ui: &mut Ui, link: Option<String>, out: &mut Outbox) -> bool {
        let mut copied = None;
        if let Some(link) = link
            && widgets::primary_button(ui, icon::LINK, tr!("Copy the link")).clicked()
        {
            copied = Some((link, tr!("Copied the link")));
        }
        if widgets::quiet_button(ui, icon::COPY, tr!("Copy as a line")).clicked() {
            let message = tr!("Copied as one line: pasting it into nimscope opens it");
            copied = Some((self.line.clone(), message));
        }
        let is_closed = widgets::quiet_button(ui, "", tr!("Close")).clicked();
        let Some((text, message)) = copied else { return is_closed };
        ui.ctx().copy_text(text);
        out.say(Tone::Good, message);
        true
    }

    fn code(&mut self, ui: &mut Ui, link: &str) {
        self.drawn.take_if(|(drawn, _)| drawn != link);
        let (_, code) = self.drawn.get_or_insert_with(|| {
            let load = |image| ui.load_texture("QR code", image, TextureOptions::NEAREST);
            (link.to_owned(), qr_code(link).map(load))
        });
        let Some(code) = code else {
            widgets::note(ui, tr!("This link is too long for a QR code."));
            return;
        };
        // A module is a whole number of pixels, or cameras misread it.
        let (density, modules) = (ui.pixels_per_point(), code.size_vec2().x);
        let room = ui.available_width().min(ui.content_rect().height() - 260.0);
        let size = Vec2::splat((room * density / modules).floor().max(2.0) * modules / density);
        ui.vertical_centered(|ui| {
            let (rect, response) = ui.allocate_exact_size(size, egui::Sense::hover());
            let rect = egui::Rect::from_min_size(rect.min.round_to_pixels(density), size);
            Image::new(&*code).paint_at(ui, rect);
            widgets::named(response, tr!("QR code of the link"));
        });
    }
}

/// Gives the site, if what is typed is one.
fn site_field(ui: &mut Ui, site: &mut String) -> Option<String> {
    ui.label(tr!("The site that links open"));
    let field = TextEdit::singleline(site).margin(6).desired_width(f32::INFINITY);
    widgets::named(ui.add(field.hint_text("https://example.org/nimscope/")), tr!("Site"));
    let site = site.trim();
    if site.is_empty() {
        widgets::note(
            ui,
            tr!(
                "For a link and a QR code, give the address of a site that runs nimscope. It is remembered."
            ),
        );
    } else if !share::is_site(site) {
        widgets::warning(
            ui,
            Tone::Warn,
            tr!("An address starts with https:// and has no blank or # in it."),
        );
    }
    share::is_site(site).then(|| site.to_owned())
}

/// A pixel for each module, black on white in either theme.
fn qr_code(text: &str) -> Option<ColorImage> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let across = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let places = across.clone().flat_map(|y| across.clone().map(move |x| (x, y)));
    let pixels =
        places.map(|(x, y)| if code.get_module(x, y) { Color32::BLACK } else { Color32::WHITE });
    Some(ColorImage::new([across.len(); 2], pixels.collect()))
}
