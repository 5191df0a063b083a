//! A table of values that the user pasted from a brute force. It is no part of the scenario.

use egui::{Event, Ui};

use crate::base::change::Revision;
use crate::base::query::{Query, Status};
use crate::base::words::{sentence, tr, trn};
use crate::closed_form::ValueTable;
use crate::formats::values::{self, ValuesError};
use crate::games::Game;
use crate::games::rule::{Indexing, PatternReport};
use crate::ui::analysis::closed_form::PositionListing;
use crate::ui::cx::keys_are_free;
use crate::ui::wake::waker;
use crate::ui::widgets::{busy, empty_state, failed, icon, named, note, switch};

pub struct PastedTable {
    pub revision: Revision,
    pub table: ValueTable,
    pub listing: PositionListing,
    pub report: PatternReport,
}

/// What decides how the text is read.
#[derive(Clone, Copy, Default, PartialEq)]
struct PasteReading {
    text: Revision,
    are_lists: bool,
    /// The first index of bare values.
    from: u64,
}

#[derive(Default)]
pub struct Pasted {
    text: String,
    reading: PasteReading,
    table: Query<Result<PastedTable, ValuesError>, PasteReading>,
}

impl Pasted {
    /// Takes a paste that is a table, or any paste if it `wants_any`. Gives whether it did.
    pub fn take_paste(&mut self, ui: &Ui, wants_any: bool) -> bool {
        let is_wanted = |event: &mut Event| matches!(event, Event::Paste(text) if wants_any || values::is_table(text, Game::Rule));
        let taken = keys_are_free(ui)
            .then(|| ui.input_mut(|it| it.events.extract_if(.., is_wanted).last()));
        let Some(Some(Event::Paste(text))) = taken else { return false };
        self.reading = PasteReading { text: Revision::fresh(), are_lists: false, from: 0 };
        self.text = text;
        true
    }

    pub fn follow(&mut self, ui: &Ui) {
        let PasteReading { are_lists, from, .. } = self.reading;
        self.table.follow(waker(ui), self.reading, || {
            let text = self.text.clone();
            move |_: &_| {
                let table = values::read(&text, are_lists, &[from])?;
                let (listing, report) = (PositionListing::new(&table), table.report());
                Ok(PastedTable { revision: Revision::fresh(), table, listing, report })
            }
        });
        if let Some(Err(ValuesError::Lists { .. })) = self.table.fresh() {
            self.reading.are_lists = true;
            ui.request_repaint();
        }
    }

    pub fn table(&self) -> Option<&PastedTable> {
        self.table.fresh()?.as_ref().ok()
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        let Some(PastedTable { table, .. }) = self.table.last().and_then(|it| it.as_ref().ok())
        else {
            return;
        };
        note(ui, trn!(table.entries().len(), "{count} position", "{count} positions"));
        if table.indexing() != Indexing::List && values::is_bare(&self.text) {
            note(ui, tr!("First index"));
            let field =
                egui::DragValue::new(&mut self.reading.from).range(0..=1_000_000).speed(0.05);
            named(ui.add(field), tr!("First index"));
        } else {
            switch(ui, &mut self.reading.are_lists, tr!("A line is one list"));
        }
    }

    /// What stands in the place of a table that is not there.
    pub fn absence(&mut self, ui: &mut Ui) {
        let how = tr!(
            "Paste your brute force's output with Ctrl+V. A line is a position's numbers and then its Grundy value, or win or lose. A bare row or column of values works too."
        );
        match self.table.status() {
            _ if self.text.is_empty() => {
                empty_state(ui, icon::CLIPBOARD_TEXT, tr!("Find the formula of any table"), how)
            }
            Status::Done(Err(error)) => {
                empty_state(
                    ui,
                    icon::WARNING,
                    tr!("That is no table of values"),
                    &format!("{}\n{how}", sentence(error)),
                );
            }
            Status::Failed => failed(ui),
            Status::Pending | Status::Done(Ok(_)) => drop(busy(ui, tr!("Reading the table"))),
        }
    }
}
