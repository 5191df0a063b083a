//! The open set's scenarios in their order, each with whether it is a fair puzzle.

use std::collections::BTreeMap;

use egui::{
    Align, Frame, Id, Label, Layout, RichText, ScrollArea, Sense, Stroke, Ui, UiBuilder, vec2,
};

use crate::base::budget::Budget;
use crate::base::limits::Limit;
use crate::base::query::{Query, Task};
use crate::base::words::{msg, tr};
use crate::document::{Document, SetArrangement};
use crate::lessons::puzzles::{Flaw, Level, PuzzleId, PuzzleReport};
use crate::scenario::Scenario;
use crate::ui::cx::{Cx, Request};
use crate::ui::modes::puzzles::{gallery, shelf, thumbnail};
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{self, icon};

type Rating = Result<Option<Level>, Flaw>;

#[derive(Default)]
pub struct SetList {
    verdicts: BTreeMap<PuzzleId, Rating>,
    verifying: Query<Rating, PuzzleId>,
    /// The case that was last brought into view.
    followed: Option<usize>,
}

impl SetList {
    /// Gives the place of a scenario that is to be edited.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<usize> {
        let (document, mut edited) = (cx.document, None);
        let rows = |ui: &mut Ui| {
            for (index, scenario) in document.scenarios().enumerate() {
                // A row keeps its name as it moves, and so its buttons keep the focus.
                let row = UiBuilder::new()
                    .id(Id::new(("set row", document.state_at(index))))
                    .sense(Sense::CLICK);
                let row = ui.scope_builder(row, |ui| self.row(ui, cx, index, scenario));
                edited = edited.or((row.inner || row.response.double_clicked()).then_some(index));
                if row.response.clicked() {
                    cx.out.ask(Request::Case(index));
                }
                if index == document.case_index() && self.followed.replace(index) != Some(index) {
                    row.response.scroll_to_me(None);
                }
            }
        };
        let area = ScrollArea::vertical().id_salt("set").auto_shrink(false);
        widgets::scroll(ui, area, |ui| Frame::new().inner_margin(16).show(ui, rows));
        edited
    }

    fn row(&mut self, ui: &mut Ui, cx: &mut Cx, index: usize, scenario: &Scenario) -> bool {
        let (palette, number) = (Palette::of(ui), index + 1);
        let rim = if index == cx.document.case_index() { palette.accent } else { palette.line };
        let frame = Frame::new()
            .fill(palette.card)
            .stroke(Stroke::new(1.5, rim))
            .corner_radius(10)
            .inner_margin(8);
        let is_wide = ui.available_width() >= 520.0;
        let content = |ui: &mut Ui| {
            ui.style_mut().interaction.selectable_labels = false;
            let (picture, _) = ui.allocate_exact_size(
                vec2(if is_wide { 130.0 } else { 72.0 }, 84.0),
                Sense::hover(),
            );
            let is_in_view = ui.is_rect_visible(picture);
            if is_in_view {
                thumbnail::paint(ui.painter(), picture, scenario);
            }
            ui.vertical(|ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
                let title = format!("{number}. {}", shelf::title(scenario));
                ui.add(Label::new(RichText::new(title).font(theme::bold(14.5))).truncate());
                ui.horizontal(|ui| {
                    if let Some(id) = shelf::id_of(scenario).filter(|_| is_in_view) {
                        self.verdict(ui, id, scenario);
                    }
                    let goal = RichText::new(gallery::subtitle(scenario)).color(palette.weak);
                    ui.add(Label::new(goal).truncate());
                });
                let row = UiBuilder::new()
                    .id(ui.id().with("buttons"))
                    .layout(Layout::left_to_right(Align::Min));
                ui.scope_builder(row, |ui| buttons(ui, cx, index, scenario)).inner
            })
            .inner
        };
        frame.show(ui, |ui| ui.horizontal_top(content).inner).inner
    }

    /// Those in view are verified, one at a time.
    fn verdict(&mut self, ui: &mut Ui, id: PuzzleId, scenario: &Scenario) {
        if let Some(verdict) = self.verifying.take().ended(|| Err(Flaw::TooLarge)) {
            self.verdicts.extend(self.verifying.key().map(|&id| (id, verdict)));
            ui.request_repaint();
        }
        match self.verdicts.get(&id) {
            Some(Ok(level)) => drop(widgets::chip(
                ui,
                Tone::Good,
                format!("✓ {}", level.map_or(tr!("Verified"), Level::name)),
            )),
            Some(Err(flaw)) => {
                drop(widgets::chip(ui, Tone::Bad, tr!("Not ready")).on_hover_text(flaw.to_string()))
            }
            None => {
                widgets::chip(ui, Tone::Muted, tr!("Verifying…"));
                if !self.verifying.is_working() {
                    self.verifying.follow_task(waker(ui), id, || {
                        Task::new(scenario.clone(), |scenario, worker| {
                            let report =
                                PuzzleReport::new(&scenario, &worker.budget(Budget::live()));
                            report.map_or(Ok(None), |it| it.answers.map(|_| it.measure?.level()))
                        })
                    });
                }
            }
        }
    }
}

/// Asks for `arrangement`, unless the set would be too long.
pub fn arrange(cx: &mut Cx, name: &'static str, arrangement: SetArrangement) {
    match Limit::Scenarios.check(arrangement.members.len()) {
        Ok(_) => cx.out.ask(Request::Arrange(name, arrangement, None)),
        Err(error) => cx.out.say(Tone::Bad, tr!("Refused, as {error}", error)),
    }
}

/// Gives whether the scenario is to be edited.
fn buttons(ui: &mut Ui, cx: &mut Cx, index: usize, scenario: &Scenario) -> bool {
    let (count, number) = (cx.document.case_count(), index + 1);
    let mut button = |sign, name: String, can| widgets::icon_clicked(ui, sign, &name, can);
    let edits = button(icon::PENCIL_SIMPLE, tr!("Edit scenario {number}", number), true);
    for (sign, name, to) in [
        (icon::ARROW_UP, tr!("Move scenario {number} up", number), index.checked_sub(1)),
        (
            icon::ARROW_DOWN,
            tr!("Move scenario {number} down", number),
            Some(index + 1).filter(|&to| to < count),
        ),
    ] {
        if let (true, Some(to)) = (button(sign, name, to.is_some()), to) {
            let mut arrangement = cx.document.arrangement();
            arrangement.members.swap(index, to);
            arrangement.shown = to;
            arrange(cx, msg!("reordering the set"), arrangement);
        }
    }
    if button(icon::ARROW_SQUARE_OUT, tr!("Open scenario {number} on its own", number), true) {
        cx.out.ask(Request::Open(
            Document::new(shelf::title(scenario), scenario.clone()).into(),
            None,
        ));
    }
    if button(icon::TRASH, tr!("Remove scenario {number}", number), count > 1) {
        let mut arrangement = cx.document.arrangement();
        arrangement.members.remove(index);
        arrangement.shown =
            (arrangement.shown - usize::from(index < arrangement.shown)).min(count - 2);
        arrange(cx, msg!("removing from the set"), arrangement);
    }
    edits
}
