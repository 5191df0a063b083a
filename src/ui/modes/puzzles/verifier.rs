//! Keeps the report on the open puzzle in step with it, off the interface thread.

use std::time::Duration;

use egui::{Context, RichText, Ui};

use crate::base::budget::Budget;
use crate::base::change::Revision;
use crate::base::query::{Query, Status, Task};
use crate::base::words::{Language, language, tr, trn};
use crate::lessons::puzzles::{AnswerKey, Flaw, Level, PuzzleId, PuzzleReport};
use crate::scenario::{Goal, Scenario};
use crate::ui::cx::Cx;
use crate::ui::modes::play::signed;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{self, icon};

const LONGER: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Verifier {
    /// The state of the document that `id` was worked out for, and the language of `key`.
    state: Option<(Revision, Language)>,
    id: Option<PuzzleId>,
    verifying: Query<Option<PuzzleReport>>,
    report: Option<PuzzleReport>,
    /// The report in words, which follow the nodes' labels.
    key: Option<AnswerKey>,
    /// The puzzle was saved before its report was there.
    owes_warning: bool,
    /// The height of the last verdict. It is kept while the next comes, so that the panel keeps still.
    height: f32,
}

impl Verifier {
    /// Starts afresh if the puzzle asks something else than it did.
    pub fn follow(&mut self, ctx: &Context, cx: &mut Cx) {
        let is_edited = self.state.replace((cx.document.state(), language())) != self.state;
        if is_edited && std::mem::replace(&mut self.id, PuzzleId::of(cx.scenario)) != self.id {
            self.start(ctx, cx.scenario, Budget::live());
        }
        match self.verifying.take() {
            Status::Pending if !is_edited => return,
            Status::Pending => {}
            Status::Done(report) => self.report = report,
            Status::Failed => self.report = Some(Flaw::TooLarge.into()),
        }
        self.key = self.report.as_ref().and_then(|report| AnswerKey::of(cx.scenario, report)?.ok());
        if let Some(flaw) = self.flaw().filter(|_| self.owes_warning) {
            cx.out.say(Tone::Warn, tr!("This puzzle is not ready. {flaw}", flaw));
        }
        self.owes_warning &= self.verifying.is_working();
    }

    pub fn key(&self) -> Option<&AnswerKey> {
        self.key.as_ref()
    }

    pub fn id(&self) -> Option<PuzzleId> {
        self.id
    }

    /// `None` while it is being worked out, or if there is no puzzle.
    pub fn report(&self) -> Option<&PuzzleReport> {
        self.report.as_ref()
    }

    /// What is known to be wrong with `scenario` as a puzzle. It never waits.
    pub fn flaw_at_saving(&mut self, scenario: &Scenario) -> Option<&Flaw> {
        self.owes_warning = self.verifying.is_working();
        self.flaw().filter(|_| PuzzleId::of(scenario) == self.id)
    }

    /// The verdict, as the puzzle's author sees it.
    pub fn show(&mut self, ui: &mut Ui, scenario: &Scenario) {
        let Some(report) = &self.report else {
            widgets::card(ui, |ui| {
                ui.set_min_height(self.height);
                widgets::busy(ui, tr!("Verifying…"));
            });
            return;
        };
        let (tone, sign, text) = match &report.answers {
            Ok(_) => (Tone::Good, icon::CHECK_CIRCLE, report.ways.to_string()),
            Err(flaw @ (Flaw::TooLarge | Flaw::Trivial(_))) => {
                (Tone::Warn, icon::WARNING, flaw.to_string())
            }
            Err(flaw) => (Tone::Bad, icon::X_CIRCLE, flaw.to_string()),
        };
        let asks_longer = widgets::banner(ui, tone, |ui| {
            signed(ui, tone, sign, RichText::new(text).font(theme::bold(14.0)));
            facts(ui, scenario, report);
            self.key.iter().for_each(|key| super::key::show(ui, key));
            self.height = ui.min_rect().height();
            report.answers == Err(Flaw::TooLarge)
                && widgets::quiet_button(ui, icon::HOURGLASS, tr!("Try for a minute")).clicked()
        });
        if asks_longer.inner {
            self.start(ui, scenario, Budget::asked().with_time(Some(LONGER)));
        }
    }

    fn flaw(&self) -> Option<&Flaw> {
        self.report.as_ref()?.answers.as_ref().err()
    }

    fn start(&mut self, ctx: &Context, scenario: &Scenario, budget: Budget) {
        (self.verifying, self.report, self.key, self.owes_warning) = Default::default();
        if self.id.is_none() || PuzzleReport::is_beyond(scenario) {
            return self.report = PuzzleReport::new(scenario, &budget);
        }
        let task = Task::new((scenario.clone(), budget), |(scenario, budget), worker| {
            PuzzleReport::new(&scenario, &worker.budget(budget))
        });
        self.verifying = Query::start_task(waker(ctx), task);
    }
}

fn facts(ui: &mut Ui, scenario: &Scenario, report: &PuzzleReport) {
    if let Some((least, puzzle)) = report.least.zip(scenario.setup().puzzle.as_ref()) {
        ui.label(match puzzle.goal {
            Goal::Flip { .. } => trn!(
                least,
                "The least budget that works is {count} edit.",
                "The least budget that works is {count} edits."
            ),
            _ => trn!(
                least,
                "The fewest that work is {count} stone.",
                "The fewest that work is {count} stones."
            ),
        });
    }
    if let Some(measure) = report.measure {
        let level = measure.level().map_or(tr!("Easy to medium"), Level::name);
        ui.label(tr!("{level}: {measure}.", level, measure));
    }
    if report.is_trap {
        let text = RichText::new(tr!("A trap: every move that the formula likes loses."));
        ui.label(text.color(Palette::of(ui).formula));
    }
}
