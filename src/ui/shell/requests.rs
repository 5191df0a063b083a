//! Carrying out what the views asked for. This is the one place where the document changes.

use egui::Context;

use super::command::Command;
use super::workbench::Workbench;
use crate::base::words::{msg, shortened, tr, trn};
use crate::document::file_task::{FileTask, Purpose, TaskResult};
use crate::document::load::LoadSource;
use crate::document::save::Holds;
use crate::formats::share;
use crate::games::stones::{BoardEdit, BoardError};
use crate::scenario::EditError;
use crate::ui::cx::{Mode, NamedEdit, Request};
use crate::ui::files::FileEffect;
use crate::ui::share::ShareDialog;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Drawers, Place};

impl Workbench {
    pub(super) fn carry_out(&mut self, ctx: &Context) {
        // The views' edits come first: they were made for the scenario as it is before any Undo.
        self.grant_all(ctx);
        // A save is over before the next command, which may be to quit.
        while !self.commands.is_empty() && !self.files.is_saving() {
            // A label or a note is kept only as its field is left, which takes a frame.
            let is_typing = self.commands[0].ends_typing() && ctx.text_edit_focused();
            self.is_ending_typing = is_typing && !self.is_ending_typing;
            if self.is_ending_typing {
                ctx.memory_mut(egui::Memory::stop_text_input);
                return ctx.request_repaint();
            }
            let command = self.commands.remove(0);
            self.shows_welcome &= !command.leaves_welcome();
            self.run(ctx, command);
            self.grant_all(ctx);
            ctx.request_repaint();
        }
    }

    fn grant_all(&mut self, ctx: &Context) {
        loop {
            let (requests, effects) =
                (std::mem::take(&mut self.out.requests), std::mem::take(&mut self.files.effects));
            if requests.is_empty() && effects.is_empty() {
                return;
            }
            requests.into_iter().for_each(|request| self.grant(ctx, request));
            effects.into_iter().for_each(|effect| self.accept(ctx, effect));
            ctx.request_repaint();
        }
    }

    fn grant(&mut self, ctx: &Context, request: Request) {
        let document = self.history.document();
        match request {
            Request::Edit(NamedEdit { name, edit, gesture }) => {
                let outcome = self.history.edit(name, edit, gesture);
                self.report(outcome);
            }
            Request::Typed(typing) => {
                let outcome = self.history.type_text(typing);
                self.report(outcome);
            }
            Request::Arrange(name, arrangement, gesture) => {
                (self.message, self.modes.puzzles.is_author) = (None, true);
                self.history.arrange(name, arrangement, gesture);
            }
            Request::Open(new, mode) => self.files.hold(
                document,
                FileEffect::Replace { document: new, mode, message: None, is_start: false },
            ),
            Request::OpenAlike(new) => self.files.take_alike(document, new, None),
            Request::PickTests(problem) => {
                self.files.pick_to_open(ctx, document, &self.settings.recent, Some(problem))
            }
            Request::OpenText(text) if text.contains("://") && share::looks_like(&text) => {
                self.files.open(LoadSource::Link(text))
            }
            Request::OpenText(text) => self.files.open(LoadSource::Pasted(text)),
            Request::OpenTyped(text) => self.files.open(LoadSource::Typed(text)),
            Request::Mode(mode) if mode == self.mode => {}
            Request::Mode(mode) => {
                if self.mode != Mode::Puzzles || self.modes.puzzles.may_leave(mode) {
                    self.mode = mode;
                    self.message = None;
                    self.board.show_cycle(Vec::new());
                }
            }
            Request::Case(index) => self.files.turn_to(document, index),
            Request::Say(tone, text) => self.message = Some((tone, text)),
            Request::SearchOn => self.analysis.search_on(),
            Request::StopSearch => self.analysis.stop(),
            Request::ListMoves(wanted) => self.analysis.list_moves(wanted),
            Request::LayOut => {
                self.files.begin(|wake| FileTask::lay_out(wake, document.scenario().board()))
            }
            Request::Share { is_of_set } => {
                self.sharing = Some(ShareDialog::new(document, is_of_set))
            }
            Request::Fit => self.board.fit(),
        }
    }

    /// Says why an edit was refused, if it was.
    fn report(&mut self, outcome: Result<(), EditError>) {
        self.message = None;
        self.board.show_cycle(Vec::new());
        if let Err(error) = outcome {
            self.message = Some((Tone::Bad, tr!("Refused, as {error}", error)));
            if let EditError::Board(BoardError::Cycle { nodes, path }) = error {
                self.message =
                    Some((Tone::Bad, tr!("Refused: that would close the cycle {path}", path)));
                self.board.show_cycle(nodes);
            }
        }
    }

    fn accept(&mut self, ctx: &Context, effect: FileEffect) {
        match effect {
            FileEffect::Replace { document, mode, message, is_start } => {
                self.modes.puzzles.put_away(self.history.document());
                let is_puzzle = self.modes.puzzles.opened(&document);

                self.modes.stones.quiet_edges = document.scenario().setup().stones.colour_by_value
                    && document.scenario().board().edge_count() > 150;
                self.shows_pile_text = document.layout.is_some() && self.settings.show_text;
                let usual = if self.mode == Mode::Puzzles { Mode::Explore } else { self.mode };
                self.mode = mode.unwrap_or(if is_puzzle { Mode::Puzzles } else { usual });
                if let Some(path) = document.path() {
                    self.settings.remember(path);
                }
                if is_start {
                    self.history = crate::document::History::new(*document);
                } else {
                    let step = tr!("opening {name}", name = shortened(&document.name, 30));
                    self.history.replace(&step, *document);
                }
                self.message = message;
                self.shows_welcome = false;
                self.accept(ctx, FileEffect::ShowDraft);
            }
            FileEffect::ShowDraft => {
                let Some((case, game)) = self.history.document().unfinished() else { return };
                self.history.document_mut().turn_to(case);
                if self.history.document().scenario().game().played_on() != game {
                    self.commands.push(Command::Game(game));
                }
                self.commands.push(Command::Mode(Mode::Explore));
                (self.settings.show_text, self.shows_pile_text) = (true, true);
                Drawers::with(ctx, |drawers| drawers.open = Some(Place::Left));
            }
            FileEffect::Turn(index) => {
                let before = self.history.document().shown_id();
                self.history.document_mut().turn_to(index);
                self.message = None;
                let document = self.history.document();
                if document.shown_id() != before
                    && self.modes.puzzles.turned(document)
                    && self.presenter.is_none()
                {
                    self.mode = Mode::Puzzles;
                }
            }
            FileEffect::Take(_, TaskResult::Case(index, scenario)) => {
                self.history.document_mut().prepare(index, *scenario);
                self.accept(ctx, FileEffect::Turn(index));
            }
            FileEffect::Take(_, TaskResult::Readings(_) | TaskResult::Restored(_)) => {}
            FileEffect::Take(purpose, TaskResult::Places(places)) => {
                let board = self.history.document().scenario().board();
                if purpose == Purpose::LayOut(board.shape_revision()) {
                    let moved = board.nodes().zip(places).filter(|((_, node), at)| node.at != *at);
                    self.out.edit(
                        msg!("the layout"),
                        BoardEdit::Place(moved.map(|((id, _), at)| (id, at)).collect()),
                    );
                    self.board.fit();
                }
            }
            FileEffect::Saved(saved) => {
                let document = self.history.document_mut();
                let (count, case) = (document.case_count(), document.case_index() + 1);
                let name = saved.file.path.file_name().unwrap_or_default().display();
                let message = match saved.holds {
                    Holds::Scenario if count == 1 || document.is_set() => {
                        tr!("Saved {name}", name)
                    }
                    Holds::Scenario => tr!("Saved case {case} as {name}", case, name),
                    Holds::Drawing => tr!("Wrote {name} as Graphviz DOT", name),
                    Holds::Script => tr!("Wrote the script alone to {name}", name),
                    Holds::Cases => trn!(
                        count,
                        "Wrote {count} case to {name}; judge text has no labels, places, rules or notes",
                        "Wrote {count} cases to {name}; judge text has no labels, places, rules or notes",
                        name
                    ),
                };
                self.settings.remember(&saved.file.path);
                document.note_saved(saved);
                self.message = Some(match document.unfinished() {
                    Some(_) => (
                        Tone::Warn,
                        tr!("Saved, but without the text pane's unfinished text").into(),
                    ),
                    None => (Tone::Good, message),
                });
                self.files.go_on(self.history.document());
            }
            FileEffect::Quit => self.close(ctx),
        }
    }
}
