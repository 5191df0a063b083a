//! The user's own table of a rule's values, beside the right one.

use egui::Ui;

use super::parts;
use crate::base::change::Revision;
use crate::base::words::{sentence, tr, trn};
use crate::stress::{EntryError, TableReview};
use crate::ui::cx::Cx;
use crate::ui::games::rule::RuleView;
use crate::ui::theme::Tone;
use crate::ui::widgets;

#[derive(Default)]
pub struct RuleValues {
    text: String,
    /// As of this state of the document, and so many cells of the table.
    review: Option<((Revision, usize), Result<TableReview, EntryError>)>,
}

impl RuleValues {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, view: &mut RuleView) {
        widgets::section(ui, tr!("Your Grundy values"));
        let typed = parts::paste_field(
            ui,
            tr!("Grundy values"),
            tr!("0 1 2 0, or [0, 1, 2, 0], or sg[1] = 0 …"),
            &mut self.text,
        );
        if self.text.trim().is_empty() {
            widgets::note(
                ui,
                tr!(
                    "Print your program’s table from 0, row by row if it has two indices, and paste it. The first wrong entry is worked out."
                ),
            );
            return;
        }
        let Some(sheet) = view.sheet(ui, cx) else { return };
        let key = (cx.document.state(), sheet.table.filled());
        let is_fresh =
            self.review.take_if(|(old, _)| typed || *old != key).is_some() || self.review.is_none();
        let review = match &self
            .review
            .get_or_insert_with(|| (key, TableReview::of(&sheet.table, sheet.indices, &self.text)))
            .1
        {
            Ok(review) => review,
            Err(error) => {
                return drop(widgets::banner(ui, Tone::Warn, |ui| ui.label(sentence(error))));
            }
        };
        parts::verdict(
            ui,
            if review.wrong > 0 { Tone::Bad } else { Tone::Good },
            &review.summary(),
            |ui| {
                if let Some((index, given, right)) = &review.first {
                    let index = index.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
                    ui.label(tr!(
                        "The first is at {index}: yours is {given}, and should be {right}.",
                        index,
                        given,
                        right
                    ));
                }
                if review.beyond > 0 {
                    widgets::note(
                        ui,
                        trn!(
                            review.beyond,
                            "{count} more is past the table on show.",
                            "{count} more are past the table on show."
                        ),
                    );
                }
            },
        );
        if let Some((index, ..)) = &review.first {
            if is_fresh {
                view.select(index);
            }
            view.why(ui, false);
        }
    }
}
