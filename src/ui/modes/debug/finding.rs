//! One counterexample: expected and got, its cause, and ways to keep it.

use egui::Ui;

use super::overlay::Overlay;
use super::{cause, parts};
use crate::base::change::Revision;
use crate::base::store;
use crate::base::words::{capitalised, msg, tr};
use crate::document::Document;
use crate::formats::ron;
use crate::games::Game;
use crate::piles::Rigging;
use crate::scenario::{Edit, Scenario};
use crate::stress::{Extent, Finding, JudgedProblem, Verdict};
use crate::ui::cx::{Cx, Mode, Request};
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, FileKind, FilePicker, Picked, icon};

const TEXT: &[FileKind] = &[(msg!("Judge text"), &["txt", "in"])];
const SCENARIO: &[FileKind] = &[(msg!("Scenario"), &["ron"])];

pub struct FindingView {
    pub finding: Finding,
    /// The failing case, laid out, if it is of one of the games.
    scenario: Option<Scenario>,
    cheapest: Option<Rigging>,
    /// Which of the finding's cases the document shows, as of this state of it.
    shown: Option<(Revision, Option<usize>)>,
    chosen_move: usize,
    /// With the text that is to be saved.
    saving: Option<(FilePicker, String)>,
}

impl FindingView {
    /// This lays a board out, so it belongs on a worker.
    pub fn new(finding: Finding, problem: Option<&JudgedProblem>) -> Self {
        let scenario = problem.and_then(|problem| finding.scenario(problem));
        let cheapest =
            problem.and_then(|problem| cause::cheapest(problem, &finding.cases[finding.culprit]));
        Self { finding, scenario, cheapest, shown: None, chosen_move: 0, saving: None }
    }

    /// Shows it in the editor. Unless that `is_asked` for, no question about unsaved work is raised.
    pub fn open(&self, cx: &mut Cx, now: &JudgedProblem, is_asked: bool) {
        let Some(scenario) = &self.scenario else { return };
        let is_alike = JudgedProblem::new(scenario.setup(), now.against) == *now;
        let document = || {
            let Finding { cases, culprit, .. } = &self.finding;
            let mut document = Document::of_cases(
                tr!("Counterexample"),
                cases.clone(),
                *culprit,
                scenario.clone(),
            );
            document.layout = Some(scenario.setup().framing.layout_for(scenario.game()));
            Box::new(document)
        };
        let has_work = cx.document.has_work_beyond_rules();
        let is_own_rule =
            scenario.game() == Game::Rule && (has_work || cx.document.file().is_some());
        if is_alike && is_own_rule && cx.document.case_count() == 1 {
            // The rule's own scenario stays open, and Undo brings its heaps back.
            let story = Edit::setup(cx.scenario, |setup| {
                if setup.title == scenario.setup().title {
                    setup.notes.clone_from(&scenario.setup().notes);
                }
            });
            let heaps = Edit::set_case(cx.scenario, &self.finding.cases[self.finding.culprit]);
            cx.out.edit(msg!("showing the counterexample"), story.then(heaps));
        } else if is_alike && !has_work {
            cx.out.ask(Request::OpenAlike(document()));
        } else if is_asked {
            cx.out.ask(Request::Open(document(), Some(Mode::Debug)));
        }
    }

    fn shown(&mut self, cx: &Cx) -> Option<usize> {
        self.shown.take_if(|(state, _)| *state != cx.document.state());
        let find = || {
            let case = cx.scenario.case(cx.scenario.game());
            let places = [cx.document.case_index(), self.finding.culprit];
            (
                cx.document.state(),
                places.into_iter().find(|&place| self.finding.cases.get(place) == Some(&case)),
            )
        };
        self.shown.get_or_insert_with(find).1
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, now: &JudgedProblem, overlay: &mut Overlay) {
        let shown = self.shown(cx);
        let finding = &self.finding;
        let place = shown.unwrap_or(finding.culprit);
        parts::verdict(ui, Tone::Bad, &finding.verdict.title(), |ui| {
            ui.label(match finding.cases.len() {
                0 => tr!("Line {line} of the output", line = place + 1),
                1 => tr!("On {extent}", extent = Extent::of(&finding.cases).in_words(now.game())),
                cases => {
                    tr!("Case {number} of the {cases} that it takes", number = place + 1, cases)
                }
            });
            let expected = finding.expected.get(place).map_or("", String::as_str);
            let got = finding.trial.got.get(place).filter(|got| got.contains('\n'));
            parts::side_by_side(ui, expected, &got.cloned().unwrap_or_else(|| finding.got(place)));
            finding.provenance().into_iter().for_each(|text| drop(widgets::note(ui, text)));
        });
        self.show_input(ui, cx);
        let finding = &self.finding;
        if self.scenario.is_some()
            && shown.is_none()
            && widgets::quiet_button(ui, icon::ARROW_SQUARE_IN, tr!("Open it in the editor"))
                .clicked()
        {
            self.open(cx, now, true);
        }
        cause::leads(ui, &finding.leads, overlay);
        if shown == Some(finding.culprit) && finding.verdict == Verdict::Wrong {
            let case = (&finding.cases[place], self.cheapest.as_ref());
            cause::difference(
                ui,
                cx,
                case,
                finding.difference.as_ref(),
                &mut self.chosen_move,
                overlay,
            );
        }
        parts::standard_error(ui, &finding.trial.errors);
        overlay.messages.clone_from(&finding.trial.errors);
    }

    fn show_input(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::section(ui, tr!("The failing input"));
        parts::listing(ui, "input", parts::head(&self.finding.text), 96.0);
        ui.horizontal_wrapped(|ui| {
            if widgets::quiet_button(ui, icon::COPY, tr!("Copy")).clicked() {
                ui.copy_text(self.finding.text.clone());
                cx.out.say(Tone::Good, tr!("Copied the failing input"));
            }
            if widgets::quiet_button(ui, "", tr!("Save text…")).clicked() {
                let picker = FilePicker::save(
                    ui,
                    tr!("Save the failing input"),
                    TEXT,
                    None,
                    "counterexample.txt",
                );
                self.saving = Some((picker, self.finding.text.clone()));
            }
            if let Some(scenario) = &self.scenario
                && widgets::quiet_button(ui, "", tr!("Save RON…")).clicked()
            {
                let picker = FilePicker::save(
                    ui,
                    tr!("Save the counterexample"),
                    SCENARIO,
                    None,
                    "counterexample.ron",
                );
                self.saving = Some((picker, ron::write(scenario)));
            }
        });
        let Some((picker, text)) = &mut self.saving else { return };
        match picker.show(ui) {
            Picked::Pending => return,
            Picked::Cancelled => {}
            Picked::Path(path) => match store::save(&path, text.as_bytes()) {
                Ok(()) => cx.out.say(Tone::Good, tr!("Saved {name}", name = path.display())),
                Err(error) => cx.out.say(Tone::Bad, capitalised(error)),
            },
        }
        self.saving = None;
    }
}
