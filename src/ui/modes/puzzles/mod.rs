//! Puzzles mode: the gallery, solving, building, and sets.

mod build;
mod gallery;
mod generator;
mod key;
mod marks;
mod set;
mod shelf;
mod solve;
pub mod thumbnail;
mod undo_stack;
mod verifier;

use egui::{Key, Ui};

use self::generator::{Generated, GeneratorForm};
use self::marks::KeptRecord;
use self::set::{SetList, SetPanel};
use self::shelf::{Place, Shelf, Source};
use self::solve::{Attempt, Event};
use self::verifier::Verifier;
use super::play::pressed;
use crate::base::change::Revision;
use crate::base::words::tr;
use crate::document::Document;
use crate::games::Game;
use crate::lessons::puzzles::gallery::chapters;
use crate::lessons::puzzles::generate::PuzzleSpec;
use crate::lessons::puzzles::{PuzzleId, Record, SolvedMark};
use crate::scenario::{Goal, Scenario, Set};
use crate::ui::cx::{Cx, Mode, Request, is_presenting, keys_are_free};
use crate::ui::games::piles::{PileEditor, PileScene};
use crate::ui::games::stones::board::{BoardView, Marks, Rights, Shown};
use crate::ui::widgets::{self, icon};

#[derive(Clone, Copy, Default, PartialEq)]
enum PuzzlesTab {
    #[default]
    Gallery,
    Solve,
    Build,
    Set,
}

/// A place that would give the open puzzle away.
#[derive(Clone, Copy)]
enum Spoiler {
    Mode(Mode),
    Build,
}

#[derive(Default)]
pub struct Puzzles {
    tab: PuzzlesTab,
    record: KeptRecord,
    verifier: Verifier,
    /// With the state of the document that it is an attempt at.
    attempt: Option<(Revision, Attempt)>,
    /// The open puzzle has not been solved, given up or looked into.
    is_sealed: bool,
    /// The user is at work on the open set, so its puzzles are not sealed.
    pub is_author: bool,
    /// Where the user is being asked whether they mean to go.
    asked_for: Option<Spoiler>,
    /// The tab to show the document in that was asked for.
    awaited: Option<(Revision, PuzzlesTab)>,
    /// The last of the user's sets that made way for another document.
    put_away: Option<Document>,
    /// The frame in which the gallery was last shown.
    gallery_frame: Option<u64>,
    generator: GeneratorForm,
    /// What the open puzzle was generated from, so that another like it can be.
    generated: Option<(PuzzleSpec, Scenario)>,
    set_panel: SetPanel,
    set_list: SetList,
    pile_editor: PileEditor,
}

impl Puzzles {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, board: &mut BoardView) {
        self.verifier.follow(ui, cx);
        let (id, puzzle) = (self.verifier.id(), cx.scenario.setup().puzzle.as_ref());
        let solved_mark = id.map_or(SolvedMark::Open, |id| self.record.get(cx).solved_mark(id));
        self.is_sealed &= puzzle.is_some() && !solved_mark.is_done() && !self.is_author;
        self.take_generated(cx);
        if is_presenting(ui) {
            self.tab = PuzzlesTab::Solve;
        }
        match self.tab {
            PuzzlesTab::Gallery => self.gallery(ui, cx),
            PuzzlesTab::Solve => self.solve(ui, cx, solved_mark),
            PuzzlesTab::Build => self.build(ui, cx, board),
            PuzzlesTab::Set => self.set(ui, cx),
        }
    }

    /// Called before `document` makes way for another.
    pub fn put_away(&mut self, document: &Document) {
        if Shelf::own(document, Source::Open).is_some() {
            self.put_away = document.reopened(0);
        }
    }

    /// Called when a document is opened, or comes back by Undo or Redo. Gives whether to turn to this mode.
    pub fn opened(&mut self, document: &Document) -> bool {
        let awaited = self.awaited.take().filter(|it| it.0 == document.id()).map(|it| it.1);
        let is_set = document.is_set();
        (self.is_sealed, self.is_author) =
            (document.scenario().setup().puzzle.is_some(), awaited == Some(PuzzlesTab::Set));
        let is_at_start = is_set && document.case_index() == 0;
        self.tab = awaited.unwrap_or(if self.is_sealed && !is_at_start {
            PuzzlesTab::Solve
        } else {
            PuzzlesTab::Gallery
        });
        (self.asked_for, self.gallery_frame, self.set_panel) = (None, None, SetPanel::default());
        self.generator.cancel();
        self.is_sealed || is_at_start
    }

    /// Called when another case comes on show. Gives whether to turn to this mode.
    pub fn turned(&mut self, document: &Document) -> bool {
        self.is_sealed =
            document.scenario().setup().puzzle.is_some() && document.is_set() && !self.is_author;
        if self.is_sealed && self.tab != PuzzlesTab::Set {
            self.tab = PuzzlesTab::Solve;
        }
        self.is_sealed
    }

    /// Whether the window may turn from this mode to another just now. If not, the user is asked.
    pub fn may_leave(&mut self, to: Mode) -> bool {
        self.asked_for = self.is_sealed.then_some(Spoiler::Mode(to));
        !self.is_sealed
    }

    pub fn hides_answers(&self) -> bool {
        self.is_sealed
    }

    /// What to warn of before `scenario` is saved. What is not known yet is said once it is.
    pub fn flaw(&mut self, scenario: &Scenario) -> Option<String> {
        self.verifier.flaw_at_saving(scenario).map(|flaw| flaw.to_string())
    }

    /// Shown in every mode.
    pub fn dialogs(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.verifier.follow(ui, cx);
        let Some(spoiler) = self.asked_for else { return };
        let question = |ui: &mut Ui| {
            ui.label(tr!(
                "You have not solved this puzzle yet, and this would put its answer in plain view."
            ));
            widgets::dialog_buttons(ui, |ui| {
                let stay = widgets::primary_button(ui, "", tr!("Keep solving")).clicked();
                (stay, widgets::quiet_button(ui, "", tr!("Show me")).clicked())
            })
        };
        let ((stay, go), dismissed) =
            widgets::dialog(ui, tr!("That would show the answer"), 380.0, question);
        self.asked_for.take_if(|_| stay || go || dismissed);
        if go {
            self.reveal(cx);
        }
        match spoiler {
            Spoiler::Mode(mode) if go => cx.out.ask(Request::Mode(mode)),
            Spoiler::Build if go => {
                (self.tab, self.is_author) =
                    (PuzzlesTab::Build, Shelf::own(cx.document, Source::Open).is_some());
            }
            _ => {}
        }
    }

    /// Notes that the open puzzle's key has been on show, or the keys of its whole set.
    pub fn saw_key(&mut self, cx: &mut Cx, is_of_set: bool) {
        if !self.is_author {
            let set = cx.document.scenarios().filter(|_| is_of_set);
            self.record.mark(cx, set.chain([cx.scenario]).filter_map(PuzzleId::of), Record::reveal);
            self.is_sealed = false;
        }
    }

    fn reveal(&mut self, cx: &mut Cx) {
        self.is_sealed = false;
        self.record.mark(cx, self.verifier.id(), Record::reveal);
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let tabs = [
            (PuzzlesTab::Gallery, icon::SQUARES_FOUR, tr!("Gallery")),
            (PuzzlesTab::Solve, icon::LIGHTBULB, tr!("Solve")),
            (PuzzlesTab::Build, icon::HAMMER, tr!("Build")),
            (PuzzlesTab::Set, icon::STACK, tr!("Set")),
        ];
        let mut tab = self.tab;
        widgets::segmented(ui, &mut tab, &tabs);
        if tab == PuzzlesTab::Build && self.is_sealed {
            self.asked_for = Some(Spoiler::Build);
        } else {
            self.tab = tab;
        }
        ui.add_space(4.0);
    }

    /// The side panel: the tabs, and under them `add`, which scrolls.
    fn panel<R>(&mut self, ui: &mut Ui, add: impl FnOnce(&mut Self, &mut Ui) -> R) -> R {
        widgets::fixed_side_panel(ui, |ui| {
            if !is_presenting(ui) {
                self.tabs(ui);
            }
            ui.push_id(self.tab as u8, |ui| widgets::scrolling(ui, |ui| add(self, ui))).inner
        })
    }

    fn gallery(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (record, put_away) = (&self.record.get(cx).clone(), self.put_away.take());
        let own = Shelf::own(cx.document, Source::Open)
            .or_else(|| Shelf::own(put_away.as_ref()?, Source::PutAway));
        let shelves: Vec<_> = own.into_iter().chain(Shelf::chapters()).collect();
        let next = self.panel(ui, |this, ui| {
            let next = widgets::card(ui, |ui| gallery::summary(ui, &shelves, record)).inner;
            widgets::section(ui, tr!("A new puzzle"));
            widgets::card(ui, |ui| this.generator.show(ui, cx.scenario.setup(), false));
            widgets::section(ui, tr!("From a friend"));
            widgets::note(
                ui,
                tr!("Paste a share line, which starts with “nimscope1:”, anywhere in this window."),
            );
            next
        });
        let frame = ui.cumulative_frame_nr();
        let has_arrived = self.gallery_frame.replace(frame).is_none_or(|last| last + 1 < frame);
        let takes_focus = has_arrived && keys_are_free(ui)
            || ui.memory(|memory| memory.focused().is_none()) && pressed(ui, Key::ArrowDown);
        // A set that has just been opened is at the top, wherever the gallery was left.
        let opened = Shelf::own(cx.document, Source::Open).map(|_| cx.document.id());
        let chosen = widgets::stage(ui, |ui| {
            ui.push_id(opened, |ui| gallery::shelves(ui, &shelves, record, takes_focus)).inner
        });
        self.put_away = put_away;
        if let Some(place) = chosen.or(next) {
            self.go_to(cx, place);
        }
    }

    /// Brings a scenario of the gallery to the Solve tab.
    fn go_to(&mut self, cx: &mut Cx, (source, index): Place) {
        let document = match source {
            Source::Chapter(chapter) if shelf::chapter_of(cx.document) != Some(chapter) => {
                Document::of_set(&chapters()[chapter].title, chapters()[chapter].clone(), index)
            }
            Source::PutAway => self.put_away.as_ref().and_then(|set| set.reopened(index)),
            Source::Open | Source::Chapter(_) => {
                self.tab = PuzzlesTab::Solve;
                return cx.out.ask(Request::Case(index));
            }
        };
        self.open(cx, document, PuzzlesTab::Solve);
    }

    fn open(&mut self, cx: &mut Cx, document: Option<Document>, tab: PuzzlesTab) {
        let Some(document) = document else { return };
        self.awaited = Some((document.id(), tab));
        cx.out.ask(Request::Open(document.into(), Some(Mode::Puzzles)));
    }

    fn take_generated(&mut self, cx: &mut Cx) {
        match self.generator.take() {
            None => {}
            Some(Generated::One(order, puzzle)) => {
                let document = Document::new(&puzzle.setup().title, (*puzzle).clone());
                self.generated = Some((order, *puzzle));
                self.open(cx, Some(document), PuzzlesTab::Solve);
            }
            Some(Generated::Rising(puzzles)) if cx.document.is_set() => set::add(cx, puzzles),
            Some(Generated::Rising(puzzles)) => {
                let set = Set { title: tr!("My set").into(), ..Set::untitled(puzzles) };
                let mut document = Document::of_set(tr!("Untitled set"), set, 0);
                document.iter_mut().for_each(Document::mark_unsaved);
                self.open(cx, document, PuzzlesTab::Set);
            }
        }
    }

    fn set(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.panel(ui, |this, ui| {
            this.set_panel.show(ui, cx, this.put_away.as_ref(), &mut this.generator)
        });
        if !cx.document.is_set() {
            let text = tr!("Start one in the panel, or open a set's file or share line.");
            return widgets::stage(ui, |ui| {
                widgets::empty_state(ui, icon::STACK, tr!("No set is open"), text)
            });
        }
        if let Some(index) = widgets::stage(ui, |ui| self.set_list.show(ui, cx)) {
            cx.out.ask(Request::Case(index));
            match cx.document.scenarios().nth(index).and_then(|it| it.setup().puzzle.as_ref()) {
                Some(_) if !self.is_author => self.asked_for = Some(Spoiler::Build),
                _ => self.tab = PuzzlesTab::Build,
            }
        }
    }

    fn build(&mut self, ui: &mut Ui, cx: &mut Cx, board: &mut BoardView) {
        if self.panel(ui, |this, ui| build::panel(ui, cx, &mut this.verifier)) {
            (self.tab, self.attempt) = (PuzzlesTab::Solve, None);
        }
        let goal = cx.scenario.setup().puzzle.as_ref().map(|puzzle| &puzzle.goal);
        widgets::stage(ui, |ui| {
            match cx.scenario.setup().puzzle.as_ref().map_or(cx.scenario.game(), |it| it.game) {
                Game::Stones => {
                    let locks = matches!(goal, Some(Goal::Flip { .. } | Goal::FillGrundy));
                    let marks = Marks { locks, ..Marks::default() };
                    let shown = Shown::of(cx, &marks, Rights::ALL);
                    board.edit(ui, cx.out, shown);
                }
                game @ (Game::Piles | Game::Rule) => {
                    let scene = PileScene {
                        show_xor: game == Game::Piles,
                        ..PileScene::new(cx.scenario.piles())
                    };
                    self.pile_editor.show(ui, cx.scenario, cx.out, scene);
                }
            }
        });
    }

    fn solve(&mut self, ui: &mut Ui, cx: &mut Cx, solved_mark: SolvedMark) {
        let (state, around) = (cx.document.state(), Shelf::around(cx.document));
        let kept = self.attempt.take().filter(|(at, _)| *at == state).map(|(_, attempt)| attempt);
        let mut attempt = kept.or_else(|| Attempt::new(cx.scenario));
        let like_it =
            self.generated.as_ref().filter(|(_, it)| it == cx.scenario && around.is_none());
        let like_it = like_it
            .map(|(order, _)| PuzzleSpec { seed: order.seed.wrapping_add(1), ..order.clone() });
        let next = around.as_ref().and_then(|(shelf, index)| shelf.after(*index));
        let has_next = like_it.is_some() || next.is_some();
        let event = self.panel(ui, |this, ui| {
            let skips = around
                .as_ref()
                .filter(|_| !is_presenting(ui))
                .is_some_and(|(shelf, index)| shelf.show_progress(ui, this.record.get(cx), *index));
            let event = attempt.as_mut().and_then(|it| it.panel(ui, cx, &this.verifier, has_next));
            this.generator.show_state(ui);
            event.or(skips.then_some(Event::Next))
        });
        match &mut attempt {
            Some(attempt) => attempt.stage(ui, cx, solved_mark, self.verifier.report()),
            None if around.is_some() => solve::scene(ui, cx),
            None => {
                let text = tr!(
                    "Pick one in the Gallery, paste a share line, or make this scenario one under Build."
                );
                widgets::stage(ui, |ui| {
                    widgets::empty_state(ui, icon::PUZZLE_PIECE, tr!("No puzzle is open"), text)
                });
            }
        }
        if attempt.as_ref().is_some_and(|it| it.is_solved(cx.scenario)) && !solved_mark.is_done() {
            self.record.mark(cx, self.verifier.id(), Record::solve);
            ui.ctx().request_repaint();
        }
        self.attempt = attempt.map(|attempt| (state, attempt));
        match (event, like_it, next) {
            (None, ..) => {}
            (Some(Event::GaveUp), ..) => self.reveal(cx),
            (Some(Event::Next), Some(order), _) => self.generator.start(ui, order, None),
            (Some(Event::Next), _, Some(next)) => self.go_to(cx, next),
            (Some(Event::Next), ..) => self.tab = PuzzlesTab::Gallery,
        }
    }
}
