//! The Export dialog: a picture or a worksheet, in which format, with a live preview.

mod choices;
mod delivery;
mod preview;
mod source;

use std::path::PathBuf;

use egui::{Context, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::cx::Cx;
use super::theme::{Palette, Tone};
use super::widgets::{self, FileKind, FilePicker, icon};
use crate::base::change::Revision;
use crate::base::words::{msg, tr};
use crate::document::save::suggested_name;
use crate::formats::picture::{Output, Print};
use crate::lessons::handout::HandoutSide;
use choices::ExportChoices;
pub use choices::Product;
use delivery::{Delivered, Delivery, deliver};
use preview::ExportPreview;
use source::ExportSource;

const CHOICES_WIDTH: f32 = 250.0;

#[derive(Default)]
pub struct Export {
    is_open: bool,
    /// The puzzle is being solved, so only its question may be drawn.
    hides_answer: bool,
    /// They are kept from one export to the next.
    choices: ExportChoices,
    /// Where the last picture went.
    last_path: Option<PathBuf>,
    dialog: Option<OpenDialog>,
}

/// What lasts only while the dialog is open on one state of one scenario.
struct OpenDialog {
    key: Revision,
    source: ExportSource,
    preview: ExportPreview,
    picker: Option<FilePicker>,
    delivery: Delivery,
    problem: Option<String>,
}

enum DialogAction {
    Save,
    Copy,
    Close,
}

impl Export {
    pub fn open(&mut self, product: Product, hides_answer: bool) {
        if !self.is_open {
            (self.is_open, self.hides_answer, self.dialog) = (true, hides_answer, None);
            self.choices.product = product;
        }
    }

    /// If a worksheet's key has just come on show, gives whether it is that of a whole set.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<bool> {
        let dialog = self.dialog.take();
        if !self.is_open {
            return None;
        }
        let key = cx.document.state();
        let mut dialog = dialog.filter(|dialog| dialog.key == key).unwrap_or_else(|| {
            self.choices.turn_to(cx.scenario);
            let source = ExportSource::new(cx.document, self.choices.product);
            OpenDialog {
                key,
                source,
                preview: ExportPreview::default(),
                picker: None,
                delivery: Delivery::default(),
                problem: None,
            }
        });
        let before = self.choices.worksheet_key();
        if dialog.picker.is_some() {
            self.pick(ui.ctx(), &mut dialog);
        } else {
            let (title, width) = match self.choices.product {
                Product::Picture => (tr!("Export"), 980.0),
                Product::Worksheet => (tr!("Print worksheet"), 860.0),
            };
            let add = |ui: &mut Ui| self.contents(ui, cx, &mut dialog);
            let width = ui.content_rect().width().min(width);
            let (action, dismissed) = widgets::dialog(ui.ctx(), title, width, add);
            if let Some(action) = action.or(dismissed.then_some(DialogAction::Close)) {
                self.act(ui.ctx(), cx, &mut dialog, action);
            }
        }
        self.collect(ui.ctx(), cx, &mut dialog);
        self.dialog = Some(dialog);
        self.choices.worksheet_key().filter(|&now| Some(now) != before)
    }

    fn contents(&mut self, ui: &mut Ui, cx: &Cx, dialog: &mut OpenDialog) -> Option<DialogAction> {
        let is_picture = self.choices.product == Product::Picture;
        let tallest = if is_picture { 560.0 } else { 760.0 };
        let height = (ui.content_rect().height() - 190.0).clamp(160.0, tallest);
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
        // With no room beside the choices, the preview goes under them.
        let is_narrow = area.width() < 2.0 * CHOICES_WIDTH;
        let edge = if is_narrow { area.right() } else { area.left() + CHOICES_WIDTH };
        let (left, right) = area.split_left_right_at_x(edge);
        let mut preview = |ui: &mut Ui, rect, choices: &mut ExportChoices| {
            let stage = &mut ui.new_child(UiBuilder::new().max_rect(rect));
            dialog.preview.show(stage, &dialog.source, choices);
        };
        let side = &mut ui.new_child(UiBuilder::new().max_rect(left));
        ScrollArea::vertical().auto_shrink(false).show(side, |ui| {
            match is_picture {
                true => self.choices.of_picture(ui, cx, self.hides_answer),
                false => self.choices.of_worksheet(ui, dialog.source.is_set()),
            }
            if is_narrow {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
                preview(ui, rect, &mut self.choices);
            }
        });
        if !is_narrow {
            preview(ui, right.with_min_x(right.left() + 12.0), &mut self.choices);
        }

        let can_export = !dialog.delivery.is_working() && !dialog.preview.is_refused(&self.choices);
        widgets::dialog_buttons(ui, |ui| {
            let mut action = None;
            ui.add_enabled_ui(can_export, |ui| {
                let save = tr!("Save {format}…", format = self.choices.format()[0]);
                if widgets::primary_button(ui, icon::EXPORT, &save).clicked() {
                    action = Some(DialogAction::Save);
                }
                if is_picture && widgets::quiet_button(ui, icon::COPY, tr!("Copy")).clicked() {
                    action = Some(DialogAction::Copy);
                }
            });
            if widgets::quiet_button(ui, "", tr!("Close")).clicked() {
                action = Some(DialogAction::Close);
            }
            widgets::from_left(ui, |ui| {
                if dialog.delivery.is_working() {
                    widgets::busy(ui, tr!("Exporting"));
                } else if let Some(problem) = &dialog.problem {
                    let text = RichText::new(format!("{}  {problem}", icon::WARNING));
                    ui.add(egui::Label::new(text.color(Palette::of(ui).bad)).truncate());
                } else {
                    widgets::note(ui, dialog.preview.summary(&dialog.source, &self.choices));
                }
            });
            action
        })
    }

    fn act(&mut self, ctx: &Context, cx: &Cx, dialog: &mut OpenDialog, action: DialogAction) {
        dialog.problem = None;
        match action {
            // A write that is under way is seen out, so that its failure cannot go unsaid.
            DialogAction::Close => self.is_open = dialog.delivery.is_working(),
            DialogAction::Copy => {
                dialog.delivery = deliver(ctx, &dialog.source, self.choices.clone(), None);
            }
            DialogAction::Save => {
                let [format, extension] = self.choices.format();
                let near = self.last_path.as_deref().or(cx.document.path());
                let end = if self.choices.side == Some(HandoutSide::Key) { "key." } else { "" };
                let name = suggested_name(cx.document, &format!("{end}{extension}"));
                let (title, kinds) = (tr!("Export as {format}", format), kinds(&self.choices));
                dialog.picker = Some(FilePicker::save(ctx, &title, kinds, near, &name));
            }
        }
        ctx.request_repaint();
    }

    fn pick(&mut self, ctx: &Context, dialog: &mut OpenDialog) {
        let Some(path) = FilePicker::poll_in(&mut dialog.picker, ctx) else { return };
        // The name has the last word on the format, so no picture replaces a scenario or a test.
        let choices = self.choices.named_by(&path);
        let refusal = match self.choices.product {
            Product::Picture => tr!("Not exported: the name must end in .svg, .png, .tex or .dot"),
            Product::Worksheet => tr!("Not exported: the name must end in .pdf or .tex"),
        };
        dialog.problem = choices.is_none().then(|| refusal.into());
        dialog.delivery =
            choices.map(|it| deliver(ctx, &dialog.source, it, Some(path))).unwrap_or_default();
    }

    fn collect(&mut self, ctx: &Context, cx: &mut Cx, dialog: &mut OpenDialog) {
        let failure = || Err(tr!("the drawing stopped").into());
        let Some(outcome) = dialog.delivery.take().ended(failure) else { return };
        self.is_open = outcome.is_err();
        match outcome {
            Ok(Delivered::File(path)) => {
                cx.out.say(Tone::Good, tr!("Exported {path}", path = path.display()));
                self.last_path = Some(path);
            }
            Ok(copied) => {
                if let Delivered::Text(text) = copied {
                    ctx.copy_text(text);
                }
                cx.out.say(
                    Tone::Good,
                    tr!("Copied as {format}", format = self.choices.output.name()),
                );
            }
            Err(cause) => dialog.problem = Some(tr!("Not exported: {cause}", cause)),
        }
        ctx.request_repaint();
    }
}

fn kinds(choices: &ExportChoices) -> &'static [FileKind] {
    const LATEX: &[FileKind] = &[(msg!("LaTeX document"), &["tex"])];
    match (choices.product, choices.output) {
        (Product::Worksheet, _) if choices.print == Print::Pdf => {
            &[(msg!("PDF document"), &["pdf"])]
        }
        (Product::Worksheet, _) | (_, Output::Tikz) => LATEX,
        (_, Output::Svg) => &[(msg!("SVG picture"), &["svg"])],
        (_, Output::Png) => &[(msg!("PNG picture"), &["png"])],
        (_, Output::Dot) => &[(msg!("Graphviz digraph"), &["dot", "gv"])],
    }
}
