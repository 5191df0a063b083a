//! What is wrong with the text, and the ways out.

use egui::{Frame, Label, RichText, Ui};

use crate::base::words::{sentence, tr};
use crate::document::typed::reading::{TextError, TextFix};

use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, icon};

/// What the user chose to do about a problem.
pub enum ErrorAction {
    GoTo(usize),
    TakeOffer,
    Revert,
}

/// `kept` says what stays on show meanwhile, if the text is not the scenario's own.
pub fn show(ui: &mut Ui, problem: &TextError, kept: Option<&str>) -> Option<ErrorAction> {
    let palette = Palette::of(ui);
    let mut action = None;
    Frame::new().fill(palette.wash(Tone::Bad)).corner_radius(8).inner_margin(9).show(ui, |ui| {
        ui.set_width(ui.available_width());
        if let Some(line) = problem.line {
            let name = tr!("Line {line}", line);
            let place = RichText::new(format!("{}  {name}", icon::WARNING)).font(theme::bold(13.0));
            let link = widgets::named(ui.link(place.color(palette.bad)), &name);
            action = link
                .on_hover_text(tr!("Go to this line"))
                .clicked()
                .then_some(ErrorAction::GoTo(line));
        }
        ui.add(Label::new(RichText::new(sentence(&problem.cause)).size(12.5)).wrap());
        let Some(kept) = kept else { return };
        widgets::note(ui, kept);
        ui.horizontal_wrapped(|ui| {
            let offer = problem.offer.as_ref().map(|offer| match offer {
                TextFix::Recount(_, counts) => {
                    (tr!("Fix the counts"), tr!("Start with “{counts}” (Ctrl+Enter)", counts))
                }
                TextFix::TryAsSample => (
                    tr!("Try it as a sample"),
                    tr!("List its cases with their answers (Ctrl+Enter)").to_owned(),
                ),
                TextFix::Open => {
                    (tr!("Open it"), tr!("Open this text as a file (Ctrl+Enter)").to_owned())
                }
            });
            if offer.is_some_and(|(name, hint)| {
                widgets::primary_button(ui, "", name).on_hover_text(hint).clicked()
            }) {
                action = Some(ErrorAction::TakeOffer);
            }
            if widgets::quiet_button(ui, "", tr!("Revert"))
                .on_hover_text(tr!("Write the text afresh from the drawing"))
                .clicked()
            {
                action = Some(ErrorAction::Revert);
            }
        });
    });
    action
}
