//! The Set tab: making a set, and changing what it holds.

mod list;

use egui::{TextEdit, Ui};

pub use self::list::SetList;
use self::list::arrange;
use super::build::share_button;
use super::generator::GeneratorForm;
use super::shelf::{Shelf, Source};
use crate::base::platform::files::Carried;
use crate::base::query::{Query, Status, Task};
use crate::base::words::{msg, shortened, tr, trn};
use crate::document::{Document, Gesture, Member, load};
use crate::scenario::{Scenario, Setup};
use crate::ui::about;
use crate::ui::cx::{Cx, Request};
use crate::ui::files::READABLE;
use crate::ui::library::{Library, LibraryUse};
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets::{self, FilePicker, icon};

#[derive(Default)]
pub struct SetPanel {
    library: Library,
    picker: Option<FilePicker>,
    reading: Query<Result<Vec<Scenario>, String>>,
}

/// Puts `scenarios` at the end of the open set, and shows the first of them.
pub fn add(cx: &mut Cx, scenarios: Vec<Scenario>) {
    let mut arrangement = cx.document.arrangement();
    arrangement.shown = arrangement.members.len();
    arrangement.members.extend(scenarios.into_iter().map(Member::from));
    arrange(cx, msg!("adding to the set"), arrangement);
}

impl SetPanel {
    /// `put_away` is the set that was open before.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        put_away: Option<&Document>,
        generator: &mut GeneratorForm,
    ) {
        if cx.document.is_set() {
            words(ui, cx);
            self.additions(ui, cx);
            widgets::section(ui, tr!("Add new puzzles"));
        } else {
            widgets::headline(ui, tr!("Make a set"));
            widgets::note(
                ui,
                tr!(
                    "A set keeps scenarios in order, in one file or one share line. It opens as a chapter of the gallery, and prints as a worksheet."
                ),
            );
            if widgets::primary_button(ui, icon::STACK_PLUS, tr!("Start with this scenario"))
                .clicked()
            {
                arrange(cx, msg!("making the set"), cx.document.joining(None));
            }
            widgets::section(ui, tr!("Or start with new puzzles"));
        }
        widgets::card(ui, |ui| generator.show(ui, cx.scenario.setup(), true));
        let earlier = put_away.and_then(|set| Shelf::own(set, Source::PutAway));
        if let Some(earlier) = earlier.filter(|_| Shelf::own(cx.document, Source::Open).is_none()) {
            widgets::section(ui, &shortened(earlier.title, 60));
            if widgets::quiet_button(ui, icon::STACK_PLUS, tr!("Add this scenario to that set"))
                .clicked()
            {
                arrange(cx, msg!("adding to the set"), cx.document.joining(put_away));
            }
        }
    }

    fn additions(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::section(ui, tr!("Add a scenario"));
        ui.horizontal_wrapped(|ui| {
            if widgets::quiet_button(ui, icon::COPY, tr!("A copy of this one")).clicked() {
                add(cx, vec![cx.scenario.clone()]);
            }
            if widgets::quiet_button(ui, icon::PLUS, tr!("A blank one")).clicked() {
                add(
                    cx,
                    vec![Scenario::new(Setup { game: cx.scenario.game(), ..Setup::default() })],
                );
            }
            if widgets::quiet_button(ui, icon::FOLDER_OPEN, tr!("From a file…")).clicked() {
                self.picker = Some(FilePicker::open(
                    ui,
                    tr!("Add to the set"),
                    &[READABLE],
                    cx.document.path(),
                ));
            }
            if widgets::quiet_button(ui, icon::BOOKS, tr!("From the library…")).clicked() {
                self.library.open(LibraryUse::AddToSet);
            }
        });
        if let Some(taken) = self.library.show(ui) {
            add(cx, vec![taken.scenario]);
        }
        if let Some(path) = FilePicker::poll_in(&mut self.picker, ui) {
            let task = Task::new(Carried(path), |Carried(path), worker| {
                load::scenarios(&path, worker.cancel.clone())
            });
            self.reading = Query::start_task(waker(ui), task);
        }
        match self.reading.take() {
            Status::Done(Ok(scenarios)) => add(cx, scenarios),
            Status::Done(Err(error)) => {
                cx.out.say(Tone::Bad, tr!("Nothing was added: {error}", error))
            }
            Status::Failed => {
                cx.out.say(Tone::Bad, tr!("Nothing was added: the file could not be read"))
            }
            Status::Pending if self.reading.is_working() => {
                drop(widgets::busy(ui, tr!("Reading…")))
            }
            Status::Pending => {}
        }
    }
}

fn words(ui: &mut Ui, cx: &mut Cx) {
    let mut arrangement = cx.document.arrangement();
    let Some(heading) = &mut arrangement.heading else { return };
    widgets::headline(
        ui,
        trn!(arrangement.members.len(), "A set of {count} scenario", "A set of {count} scenarios"),
    );
    let title = about::worded_field(ui, tr!("Set title"), &mut heading.title, |text| {
        TextEdit::singleline(text).hint_text(tr!("Title")).margin(5).desired_width(f32::INFINITY)
    });
    let notes = about::worded_field(ui, tr!("Set notes"), &mut heading.notes, |text| {
        let field = TextEdit::multiline(text).hint_text(tr!("What it is about"));
        field.desired_rows(2).margin(5).desired_width(f32::INFINITY)
    });
    if let Some(typed_in) = [title, notes].into_iter().find(|field| field.changed()) {
        let gesture = Some(Gesture(typed_in.id.value()));
        cx.out.ask(Request::Arrange(msg!("describing the set"), arrangement, gesture));
    }
    share_button(ui, cx, true);
    widgets::note(
        ui,
        tr!("Save keeps the whole set in one file. The File menu also prints it as a worksheet."),
    );
}
