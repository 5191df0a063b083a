//! The Stress tab.

use egui::{Context, Ui};

use super::choices::Choices;
use super::finding::FindingView;
use super::overlay::Overlay;
use super::parts;
use super::parts::Watched;
use crate::base::random::fresh_seed;
use crate::base::store::Home;
use crate::base::words::{heading, sentence, tr, trn};
use crate::games::{Case, Game};
use crate::stress::{BuildNote, Hunt, JudgedProblem, Kept, Report, StressError, Submission, Watch};
use crate::ui::cx::Cx;
use crate::ui::theme::{Palette, Tone};
use crate::ui::widgets::{self, Ink, icon};

#[derive(Default)]
pub struct Hunting {
    task: Watched<Hunted>,
    result: Option<Result<Hunted, StressError>>,
    /// How many counterexamples are kept for this game.
    kept: Option<(Game, usize)>,
}

struct Hunted {
    /// `None` for a problem that only the user's programs know.
    problem: Option<JudgedProblem>,
    notes: Vec<BuildNote>,
    /// `None` when given cases were only shrunk.
    seed: Option<u64>,
    report: Report,
    findings: Vec<FindingView>,
    chosen: usize,
    warning: Option<String>,
}

impl Hunting {
    pub fn end(&mut self) {
        self.task.stop_and_wait();
    }

    pub fn watch(&self) -> Option<&Watch> {
        self.task.key().filter(|_| self.task.is_working()).map(|watch| &**watch)
    }

    /// Starts a hunt, or with `cases` only shrinks them.
    pub fn start(
        &mut self,
        ctx: &Context,
        cx: &Cx,
        choices: &Choices,
        submission: Submission,
        cases: Option<Vec<Case>>,
    ) {
        let problem = (cases.is_some() || !choices.is_blind()).then(|| choices.problem(cx));
        let (game, home) = (problem.as_ref().map(JudgedProblem::game), cx.home.clone());
        let seed = cases.is_none().then(|| choices.seed.unwrap_or_else(fresh_seed));
        let mut hunt = match cases {
            Some(cases) => Hunt::shrinking(cases, choices.limits),
            None => Hunt {
                time: choices.hunt_time(),
                keep_going: choices.keep_going,
                size: choices.size.unwrap_or(Hunt::SIZE).clamp(1, i32::MAX as u64),
                ..Hunt::new(choices.limits, seed.unwrap_or_default())
            },
        };
        (self.task, self.result) = Default::default();
        self.task = parts::start(ctx, move |watch| {
            let (built, mut warning) = (submission.build(watch)?, None);
            if let Some(problem) =
                problem.as_ref().filter(|_| seed.is_some() && submission.generator.is_none())
            {
                let (kept, damage) = Kept::load(&home, problem.game());
                (hunt.first, warning) = (kept.inputs(&problem.setup).collect(), damage);
            }
            let mut report = hunt.run_on(problem.as_ref(), &built, watch)?;
            let warning = warning.or(game.and_then(|game| remember(&report, &home, game)));
            let findings = report
                .findings
                .drain(..)
                .map(|finding| FindingView::new(finding, problem.as_ref()))
                .collect();
            Ok(Hunted {
                problem,
                notes: built.program.notes().to_vec(),
                seed,
                report,
                findings,
                chosen: 0,
                warning,
            })
        });
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        problem: &JudgedProblem,
        overlay: &mut Overlay,
    ) {
        if let Some(mut result) = self.task.take().ended(|| Err(StressError::Broken)) {
            if let Ok(hunted) = &mut result {
                hunted.findings.iter().take(1).for_each(|first| first.open(cx, problem, false));
                hunted
                    .warning
                    .take()
                    .into_iter()
                    .for_each(|warning| cx.out.say(Tone::Warn, warning));
            }
            (self.result, self.kept) = (Some(result), None);
            overlay.is_new = true;
        }
        if let Some(watch) = self.watch() {
            return parts::progress(ui, watch);
        }
        match &mut self.result {
            Some(Ok(hunted)) if hunted.game().is_none_or(|game| game == problem.game()) => {
                hunted.problem.iter().for_each(|then| parts::outdated(ui, then, problem));
                hunted.show(ui, cx, problem, overlay);
                parts::cautions(ui, hunted.report.presentation, &hunted.notes);
                for note in &hunted.report.rule_notes {
                    widgets::warning(ui, Tone::Warn, sentence(note));
                }
            }
            Some(Err(error)) => {
                parts::halted(ui, error);
                overlay.blame_compiler(error);
            }
            _ => introduction(ui, cx.scenario.game()),
        }
        self.show_kept(ui, cx);
    }

    fn show_kept(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let game = cx.scenario.game();
        self.kept.take_if(|(kept, _)| *kept != game);
        let (_, count) = self.kept.get_or_insert_with(|| {
            let (kept, damage) = Kept::load(cx.home, game);
            damage.into_iter().for_each(|damage| cx.out.say(Tone::Warn, damage));
            (game, kept.count())
        });
        if *count == 0 {
            return;
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            let forget = widgets::icon_button(
                ui,
                icon::TRASH,
                tr!("Forget the kept counterexamples"),
                false,
            );
            widgets::note(
                ui,
                trn!(
                    *count,
                    "{count} counterexample kept, to try first next time",
                    "{count} counterexamples kept, to try first next time"
                ),
            );
            if forget.clicked() {
                match Kept::default().keep(cx.home, game) {
                    Ok(()) => *count = 0,
                    Err(error) => cx.out.say(Tone::Bad, sentence(error)),
                }
            }
        });
    }
}

/// Adds to the file as it is now, which another window may have written. Gives any trouble.
fn remember(report: &Report, home: &Home, game: Game) -> Option<String> {
    report.findings.first()?;
    let (mut kept, damage) = Kept::load(home, game);
    report.findings.iter().rev().for_each(|finding| kept.add(finding));
    damage.or(kept
        .keep(home, game)
        .err()
        .map(|error| tr!("The counterexample was not kept: {error}", error)))
}

impl Hunted {
    fn game(&self) -> Option<Game> {
        self.problem.as_ref().map(JudgedProblem::game)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, problem: &JudgedProblem, overlay: &mut Overlay) {
        if self.findings.len() > 1 {
            widgets::section(
                ui,
                &trn!(self.findings.len(), "{count} kind of fault", "{count} kinds of fault"),
            );
            ui.horizontal_wrapped(|ui| {
                for (place, view) in self.findings.iter_mut().enumerate() {
                    let name = view
                        .finding
                        .leads
                        .mistake()
                        .map_or(view.finding.verdict.name().to_owned(), |it| it.name());
                    if ui
                        .add(egui::Button::new(heading(name)).selected(place == self.chosen))
                        .clicked()
                    {
                        self.chosen = place;
                        view.open(cx, problem, true);
                    }
                }
            });
        }
        let Report { cases, first_passed, is_thorough, cancelled, .. } = self.report;
        let tried = |seed| {
            trn!(
                cases,
                "Tried {count} case, with seed {seed}.",
                "Tried {count} cases, with seed {seed}.",
                seed
            )
        };
        if let Some(view) = self.findings.get_mut(self.chosen) {
            view.show(ui, cx, problem, overlay);
            if let Some(seed) = self.seed {
                widgets::note(ui, tried(seed));
            }
            return;
        }
        let (tone, title) = match self.seed {
            _ if cancelled => (Tone::Warn, tr!("Stopped, with no fault so far")),
            None => (Tone::Warn, tr!("It did not fail again")),
            Some(_) if cases == 0 => (Tone::Warn, tr!("No case could be judged")),
            Some(_) if self.report.warning().is_some() => (Tone::Warn, tr!("No fault found")),
            Some(_) => (Tone::Good, tr!("No fault found")),
        };
        parts::verdict(ui, tone, title, |ui| {
            if first_passed > 0 {
                ui.label(trn!(
                    first_passed,
                    "The earlier counterexample passes now.",
                    "{count} earlier counterexamples pass now."
                ));
            }
            widgets::note(
                ui,
                self.seed.map_or(tr!("Its answers may change from run to run.").to_owned(), tried),
            );
            self.report.warning().into_iter().for_each(|warning| _ = ui.label(warning));
            for remark in self.report.remarks(Some(problem).filter(|_| self.game().is_some())) {
                widgets::note(ui, remark);
            }
            if tone == Tone::Good && !is_thorough {
                ui.label(tr!("The time ran out before the hunt reached the limits. Options has the time to hunt."));
            }
        });
    }
}

fn introduction(ui: &mut Ui, game: Game) {
    let (shapes, drawn) = match game {
        Game::Stones => (
            tr!("Every tiny board, then paths, stars and dense boards, up to the limits."),
            tr!("The smallest board that still fails opens in the editor."),
        ),
        Game::Rule => (
            tr!(
                "Every tiny position, then lost ones and high heaps, as far as the rule can be solved."
            ),
            tr!("The smallest position that still fails opens here, with its winning moves."),
        ),
        Game::Piles => (
            tr!("Thousands of small sets, then long carries and powers of two, up to the limits."),
            tr!("The fewest and lowest piles that still fail open in the editor."),
        ),
    };
    ui.add_space(6.0);
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 12.0;
        for (sign, title, text) in [
            (icon::MAGNIFYING_GLASS, tr!("Hunt"), shapes),
            (icon::ARROWS_IN, tr!("Shrink"), drawn),
            (
                icon::LIGHTBULB,
                tr!("Name the mistake"),
                tr!("Its answers are compared with those of the usual bugs."),
            ),
        ] {
            ui.horizontal_top(|ui| {
                ui.label(Ink::regular(20.0, Palette::of(ui).accent).rich(sign));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    widgets::strong(ui, 13.5, title);
                    widgets::note(ui, text);
                });
            });
        }
    });
}
