//! The picture as it will come out, drawn off the interface thread.

use egui::emath::GuiRounding;
use egui::{Color32, ColorImage, Image, Rect, Sense, Stroke, TextureHandle, Ui, Vec2, vec2};

use super::choices::{ExportChoices, Product};
use super::source::{ExportSource, OutputSize};
use crate::base::query::{Query, Task};
use crate::base::words::{sentence, tr, trn};
use crate::formats::picture::{self, Output, Pixels, Print, Theme};
use crate::ui::theme::Palette;
use crate::ui::wake::waker;
use crate::ui::widgets::{self, Paint, icon};

/// A small drawing is shown larger than life, but not by more than this.
const MOST_ZOOM: f32 = 1.4;
const PAGER_HEIGHT: f32 = 28.0;

#[derive(Clone, PartialEq)]
struct PreviewRequest {
    choices: ExportChoices,
    /// In pixels.
    room: Vec2,
}

type PreviewResult<T> = Result<(T, OutputSize), String>;

#[derive(Default)]
pub(super) struct ExportPreview {
    /// It stays on show until the next is ready, so that a change does not flicker.
    shown: Option<(PreviewRequest, PreviewResult<TextureHandle>)>,
    drawing: Query<PreviewResult<Pixels>, PreviewRequest>,
}

impl ExportPreview {
    /// Fills `ui`.
    pub fn show(&mut self, ui: &mut Ui, source: &ExportSource, choices: &mut ExportChoices) {
        let (area, palette) = (ui.max_rect(), Palette::of(ui));
        let density = ui.pixels_per_point();
        let is_picture = choices.product == Product::Picture;
        let foot = if is_picture { 0.0 } else { PAGER_HEIGHT };
        let (stage, foot) = area.split_top_bottom_at_y(area.bottom() - foot);
        let room = (stage.size() - Vec2::splat(32.0)).max(Vec2::splat(16.0)) * density;
        self.follow(ui, source, PreviewRequest { choices: choices.clone(), room });

        let rim = Stroke::new(1.0, palette.line);
        ui.painter().boxed(area, 10, palette.panel, rim);
        match &self.shown {
            Some((request, Ok((texture, extent)))) => {
                let size = texture.size_vec2() / density;
                let corner = (stage.center() - size / 2.0).round_to_pixels(density);
                let rect = Rect::from_min_size(corner, size);
                ui.painter().add(ui.visuals().popup_shadow.as_shape(rect, 0));
                if is_picture && !request.choices.options.background {
                    chequer(ui, rect, request.choices.options.theme);
                }
                Image::new(texture).paint_at(ui, rect);
                let name = match extent {
                    _ if self.drawing.is_working() => tr!("Earlier preview"),
                    OutputSize::Picture(_) => tr!("Preview of the picture"),
                    OutputSize::Pages(_) => tr!("Preview of the page"),
                };
                if let &OutputSize::Pages(all) = extent {
                    pager(ui, foot.translate(Vec2::new(0.0, -7.0)), &mut choices.page, all);
                }
                widgets::named(ui.interact(rect, ui.id().with("preview"), Sense::hover()), name);
            }
            Some((_, Err(refusal))) => {
                let (sign, title) = match is_picture {
                    true => (icon::IMAGE_BROKEN, tr!("No picture")),
                    false => (icon::PRINTER, tr!("No worksheet")),
                };
                let why = sentence(refusal.trim_end_matches(['.', '。']));
                widgets::empty_state(ui, sign, title, &why);
            }
            None => {}
        }
        if self.drawing.working_for().is_some_and(|time| time.as_millis() > 200) {
            let corner = &mut ui.new_child(egui::UiBuilder::new().max_rect(area.shrink(10.0)));
            widgets::floating(corner).show(corner, |ui| widgets::busy(ui, tr!("Drawing")));
        } else if self.drawing.is_working() {
            ui.request_repaint_after_secs(0.25);
        }
    }

    fn follow(&mut self, ui: &Ui, source: &ExportSource, wanted: PreviewRequest) {
        self.drawing.follow_task(waker(ui), wanted.clone(), || {
            let (PreviewRequest { mut choices, room }, source) = (wanted.clone(), source.clone());
            choices.options.scale = MOST_ZOOM * ui.pixels_per_point();
            Task::new((source, choices, room.into()), |(source, choices, room), _| {
                source.pixels(&choices, room).map_err(|error| error.to_string())
            })
        });
        if let Some(drawn) = self.drawing.take().ended(|| Err(tr!("the drawing stopped").into())) {
            let upload = |(pixels, size): (Pixels, _)| {
                let image = ColorImage::from_rgba_premultiplied(pixels.size, &pixels.rgba);
                (ui.load_texture("export preview", image, Default::default()), size)
            };
            self.shown = Some((wanted, drawn.map(upload)));
        }
    }

    /// Whether `choices` are known to give no picture.
    pub fn is_refused(&self, choices: &ExportChoices) -> bool {
        matches!(&self.shown, Some((request, Err(_))) if request.choices == *choices)
    }

    /// A line on the file that `choices` will give.
    pub fn summary(&self, source: &ExportSource, choices: &ExportChoices) -> String {
        let size = match &self.shown {
            Some((_, Ok((_, OutputSize::Picture(size))))) => *size,
            Some((_, Ok((_, OutputSize::Pages(_))))) => {
                return match (source.worksheet(choices).left_out, choices.print) {
                    (0, Print::Pdf) => tr!("Ready to print, in colour or black and white.").into(),
                    (0, Print::Latex) => {
                        tr!("A document to edit. LaTeX sets its own pages.").into()
                    }
                    (left_out, _) => trn!(
                        left_out,
                        "{count} scenario has no goal, and is left out.",
                        "{count} scenarios have no goal, and are left out."
                    ),
                };
            }
            _ => return String::new(),
        };
        let [width, height] = picture::png_size(size, choices.options.scale);
        String::from(match choices.output {
            Output::Svg => tr!("Sharp at any size, and its labels stay text."),
            Output::Png => return tr!("{width} × {height} pixels.", width, height),
            Output::Tikz => tr!("A LaTeX document whose tikzpicture can be pasted into yours."),
            Output::Dot => tr!("The whole scenario. Graphviz draws it in a style of its own."),
        })
    }
}

/// Turns `page`, from 0, through `all` the pages.
fn pager(ui: &mut Ui, row: Rect, page: &mut usize, all: usize) {
    *page = (*page).min(all - 1);
    let part =
        |x, width| Rect::from_center_size(row.center() + vec2(x, 0.0), vec2(width, row.height()));
    let place = tr!("Page {page} of {all}", page = *page + 1, all);
    ui.put(part(0.0, 120.0), egui::Label::new(place));
    for (offset, sign, name, to) in [
        (-80.0, icon::CARET_LEFT, tr!("Previous page"), page.checked_sub(1)),
        (80.0, icon::CARET_RIGHT, tr!("Next page"), Some(*page + 1).filter(|&next| next < all)),
    ] {
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(part(offset, PAGER_HEIGHT)));
        let clicked = widgets::icon_clicked(ui, sign, name, to.is_some());
        *page = to.filter(|_| clicked).unwrap_or(*page);
    }
}

/// The usual sign of transparency, in shades that the picture's `theme` can be read on.
fn chequer(ui: &Ui, rect: Rect, theme: Theme) {
    const SQUARE: f32 = 12.0;
    let [ground, square] =
        if theme == Theme::Dark { [28, 42] } else { [255, 234] }.map(Color32::from_gray);
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 0, ground);
    let counts = rect.size() / SQUARE;
    for row in 0..=counts.y as usize {
        for column in (row % 2..=counts.x as usize).step_by(2) {
            let corner = rect.min + Vec2::new(column as f32, row as f32) * SQUARE;
            painter.rect_filled(Rect::from_min_size(corner, Vec2::splat(SQUARE)), 0, square);
        }
    }
}
