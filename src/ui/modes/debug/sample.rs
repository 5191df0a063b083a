//! A problem's sample and its answers, from which the framing is guessed.

use egui::{Event, ScrollArea, TextEdit, Ui};
use serde::{Deserialize, Serialize};

use super::parts::Watched;
use super::{parts, problem};
use crate::base::change::Revision;
use crate::base::query::Task;
use crate::base::words::{msg, tr, trn};
use crate::document::Document;
use crate::formats;
use crate::games::Game;
use crate::games::stones::layout;
use crate::scenario::{Edit, Scenario, Setup};
use crate::stress::{self, Agreement, Guessed, JudgedProblem, StressError, Watch, split_sample};
use crate::ui::cx::{Cx, Request, keys_are_free};
use crate::ui::theme::{self, Tone};
use crate::ui::widgets::{self, icon};

/// A text field lays all of its text out in every frame. Longer text is a test file, and no sample.
const LONGEST: usize = 20_000;

#[derive(Default)]
pub struct Sample {
    input: String,
    answers: String,
    /// The text that was pasted whole, whose guess is taken unasked.
    pasted: Option<String>,
    /// The game, rules and framing that the guess began from.
    asked: Option<Setup>,
    task: Watched<Option<Guess>>,
    guess: Option<Result<Option<Guess>, StressError>>,
}

#[derive(Serialize, Deserialize)]
struct Guess {
    guessed: Guessed,
    /// Its first case, laid out.
    scenario: Scenario,
    /// The document that was last made of its cases.
    opened: Option<Revision>,
}

/// Whether `text` is a problem's sample with its answers.
pub fn is_sample(text: &str) -> bool {
    text.len() <= LONGEST && !formats::is_document(text) && split_sample(text).is_some()
}

impl Sample {
    /// `takes_pastes` lets it have a sample that is pasted anywhere in the window.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        problem: &JudgedProblem,
        is_open: bool,
        takes_pastes: bool,
    ) {
        let mut changed = takes_pastes && keys_are_free(ui) && self.take_paste(ui, problem);
        changed |= is_open && self.fields(ui);
        // A guess holds for the rules that it began from, and for those that it offers.
        let guess = self.guess.iter().flatten().flatten().next();
        let is_offered = guess.is_some_and(|it| it.guessed.problem.setup == problem.setup);
        let stale = self.asked.as_ref().filter(|it| !is_offered && **it != problem.setup);
        match stale {
            Some(asked) if !changed && asked.game != problem.game() => self.put_away(),
            _ if changed || stale.is_some() => self.start(ui, problem.clone()),
            _ => {}
        }
        if let Some(mut guess) = self.task.take().ended(|| Err(StressError::Broken)) {
            match (&mut guess, self.pasted.take()) {
                (Ok(Some(guess)), Some(_)) => guess.take(cx),
                (Ok(None), Some(text)) if problem.game() != Game::Rule => {
                    return cx.out.ask(Request::OpenText(text));
                }
                _ => {}
            }
            self.guess = Some(guess);
        }
        let mut is_dismissed = false;
        match &mut self.guess {
            Some(Ok(Some(guess))) => is_dismissed = guess.show(ui, cx, problem),
            Some(Ok(None)) => {
                let text = tr!(
                    "No framing reads this sample with one answer a case. Set it under Options."
                );
                widgets::banner(ui, Tone::Warn, |ui| ui.label(text));
            }
            Some(Err(error)) => parts::halted(ui, error),
            None => {}
        }
        if is_dismissed {
            self.put_away();
        }
    }

    /// A hunt's result takes the guess's place.
    pub fn put_away(&mut self) {
        (self.asked, self.task, self.guess) = Default::default();
    }

    /// Text with no words for answers opens as any file does, unless a rule is to be kept.
    fn take_paste(&mut self, ui: &Ui, problem: &JudgedProblem) -> bool {
        let is_rule = problem.game() == Game::Rule;
        let sample = |text: &str| match split_sample(text) {
            Some(sample)
                if is_rule || sample.1.replace("impossible", "").contains(char::is_alphabetic) =>
            {
                Some(sample)
            }
            _ => (is_rule && !text.contains(char::is_alphabetic))
                .then(|| (text.to_owned(), String::new())),
        };
        let mut taken = None;
        ui.input_mut(|input| {
            input.events.retain(|event| {
                let Event::Paste(text) = event else { return true };
                taken = Some(text)
                    .filter(|text| text.len() <= LONGEST)
                    .and_then(|text| Some((sample(text)?, text.clone())));
                taken.is_none()
            });
        });
        let Some((sample, text)) = taken else { return false };
        ((self.input, self.answers), self.pasted) = (sample, Some(text));
        true
    }

    /// Gives whether either text changed.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        let mut changed = false;
        widgets::note(ui, tr!("Paste the problem's sample and its answers, or its whole page."));
        let fields =
            [(tr!("Sample input"), &mut self.input), (tr!("Sample output"), &mut self.answers)];
        widgets::columns(ui, 100.0, fields, |ui, (name, text)| {
            ScrollArea::vertical().id_salt(name).max_height(96.0).show(ui, |ui| {
                let field = TextEdit::multiline(text)
                    .hint_text(name)
                    .font(theme::mono(12.5))
                    .char_limit(LONGEST);
                changed |= widgets::named(
                    ui.add(field.desired_rows(4).desired_width(f32::INFINITY)),
                    name,
                )
                .changed();
            });
        });
        let is_paste =
            ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Paste(_))));
        if changed {
            self.pasted = None;
        }
        if changed
            && is_paste
            && let Some(sample) = split_sample(&self.input)
        {
            (self.input, self.answers) = sample;
        }
        changed
    }

    fn start(&mut self, ui: &Ui, problem: JudgedProblem) {
        let (input, answers) = (self.input.clone(), self.answers.clone());
        self.put_away();
        if input.trim().is_empty() {
            return;
        }
        self.asked = Some(problem.setup.clone());
        let task = Task::new((problem, input, answers), |(problem, input, answers), worker| {
            let watch = &Watch::stopped_by(&worker.cancel);
            Ok(stress::guess(&problem, &input, &answers, watch)?.and_then(|guessed| {
                let scenario = Scenario::from_case(
                    guessed.cases.first()?,
                    guessed.problem.setup.clone(),
                    layout::layered,
                );
                Some(Guess { guessed, scenario, opened: None })
            }))
        });
        self.task = parts::start_task(ui, task);
    }
}

impl Guess {
    /// Opens the sample, or only takes its framing where the scenario is worth keeping.
    fn take(&mut self, cx: &mut Cx) {
        if cx.document.has_work_beyond_rules() || cx.document.file().is_some() {
            let mut edit = problem::adopt(cx, &self.guessed.problem.setup);
            if self.scenario.holds(Game::Rule) && !cx.scenario.holds(Game::Rule) {
                edit = edit.then(Edit::set_piles(cx.scenario, self.scenario.piles()));
            }
            return cx.out.edit(msg!("the sample's framing"), edit);
        }
        self.open(cx);
    }

    fn open(&mut self, cx: &mut Cx) {
        let mut document =
            Document::of_cases(tr!("Sample"), self.guessed.cases.clone(), 0, self.scenario.clone());
        document.layout = Some(self.guessed.problem.layout());
        self.opened = Some(document.id());
        cx.out.ask(Request::OpenAlike(Box::new(document)));
    }

    /// Gives whether it is dismissed.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, now: &JudgedProblem) -> bool {
        let Guessed { problem, cases, agreement } = &self.guessed;
        let is_open = self.opened == Some(cx.document.id());
        let (mut takes, mut opens) = (false, false);
        let tone = if *agreement == Agreement::Whole { Tone::Good } else { Tone::Warn };
        let banner = widgets::banner(ui, tone, |ui| {
            let title = trn!(
                cases.len(),
                "The sample reads as {count} case",
                "The sample reads as {count} cases"
            );
            ui.label(egui::RichText::new(title).font(theme::bold(13.5)));
            if problem.setup != now.setup {
                problem::points(ui, Some(problem), &[]);
            }
            widgets::note(ui, agreement.to_string());
            if problem.setup == now.setup {
                widgets::note(
                    ui,
                    tr!("The framing above is taken from it, and is saved with the scenario."),
                );
                let name = tr!("Open its cases");
                opens =
                    !is_open && widgets::quiet_button(ui, icon::ARROW_SQUARE_IN, name).clicked();
                return false;
            }
            let buttons = ui.horizontal_wrapped(|ui| {
                takes = widgets::primary_button(ui, icon::CHECK, tr!("Use this framing")).clicked();
                widgets::quiet_button(ui, "", tr!("Dismiss")).clicked()
            });
            buttons.inner
        });
        if takes {
            self.take(cx);
        } else if opens {
            self.open(cx);
        }
        banner.inner
    }
}
