//! Carrying out the commands of the menus and the window-wide keys.

use egui::{Context, Event, Key, ViewportCommand};

use super::command::{CTRL, Command, KEYS};
use super::workbench::Workbench;
use crate::base::platform::IS_BROWSER;
use crate::base::words::{msg, tr};
use crate::document::Document;
use crate::document::file_task::Purpose;
use crate::formats::values;
use crate::formats::{judge, share};
use crate::games::Game;
use crate::scenario::{Edit, Scenario, Setup};
use crate::ui::cx::{self, Direction, Mode, Request};
use crate::ui::export::Product;
use crate::ui::files::Saving;
use crate::ui::library::LibraryUse;
use crate::ui::manual::Manual;
use crate::ui::modes::debug;
use crate::ui::theme::Tone;
use crate::ui::widgets::Drawers;

impl Workbench {
    /// Runs the commands whose keys no view has taken.
    pub(super) fn follow_keys(&mut self, ctx: &Context) {
        if cx::is_modal(ctx) {
            return;
        }
        let are_free = cx::keys_are_free(ctx);
        self.out.steps.retain(|_| !self.out.now.own_history.is_empty());
        for &(command, modifiers, key) in KEYS {
            if are_free || !command.yields_to_typing(self.presenter.is_some()) {
                for _ in 0..ctx.input_mut(|input| input.count_and_consume_key(modifiers, key)) {
                    self.commands.push(command);
                }
            }
        }
        let game = self.history.document().scenario().game();
        let explores_rule = self.mode == Mode::Explore && game == Game::Rule;
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Copy if are_free => self.commands.push(Command::CopyText),
                // The rule's view takes a table of values.
                Event::Paste(_) if explores_rule && self.modes.rule.awaits_values() => {}
                // The rule's view takes a table of values for itself.
                Event::Paste(text)
                    if are_free && explores_rule && values::is_table(&text, game) => {}
                Event::Paste(text)
                    if are_free && self.mode == Mode::Explore && values::is_table(&text, game) =>
                {
                    self.commands.push(Command::Game(Game::Rule));
                    self.pressed = Some(Event::Paste(text));
                }
                // Only Debug can tell how a sample frames the cases of the rule on show.
                Event::Paste(text) if are_free && explores_rule && debug::is_sample(&text) => {
                    self.commands.push(Command::Mode(Mode::Debug));
                    self.pressed = Some(Event::Paste(text));
                }
                Event::Paste(text) if are_free => self.out.ask(Request::OpenText(text)),
                _ => {}
            }
        }
    }

    pub(super) fn run(&mut self, ctx: &Context, command: Command) {
        let document = self.history.document();
        let scenario = document.scenario();
        match command {
            Command::New => {
                self.out.ask(Request::Open(blank(scenario.game()), Some(Mode::Explore)))
            }
            Command::Library => self.library.open(LibraryUse::Open),
            Command::Open => self.files.pick_to_open(ctx, document, &self.settings.recent, None),
            Command::Save(how) => {
                let flaw = self.modes.puzzles.flaw(scenario).filter(|_| how != Saving::AllCases);
                self.files.save(ctx, document, how, flaw);
            }
            Command::Export => {
                let is_sealed = self.mode == Mode::Puzzles && self.modes.puzzles.hides_answers();
                self.modes.export.open(Product::Picture, is_sealed)
            }
            // Its key is for the teacher, who has just opened the set as a pupil would.
            Command::Worksheet => self.modes.export.open(Product::Worksheet, false),
            Command::Quit if IS_BROWSER => {}
            Command::Quit => self.files.quit(document),
            Command::Step(direction) if self.out.now.own_history.contains(&direction) => {
                self.out.steps.push(direction)
            }
            Command::Step(direction) => self.step_history(direction),
            Command::CopyText => {
                ctx.copy_text(judge::write_input(
                    &scenario.case(scenario.game()),
                    &scenario.setup().framing,
                ));
                self.out.say(Tone::Good, tr!("Copied as judge text"));
            }
            Command::Share => self.out.ask(Request::Share { is_of_set: document.is_set() }),
            Command::CopyLine => {
                ctx.copy_text(share::pack(&crate::document::save::ron_text(document)));
                self.out
                    .say(Tone::Good, tr!("Copied as one line: pasting it into nimscope opens it"));
            }
            Command::Cut | Command::Copy | Command::Paste | Command::Duplicate => {
                ctx.memory_mut(egui::Memory::stop_text_input);
                let (key, physical_key, modifiers) = (Key::D, None, CTRL);
                self.pressed = Some(match command {
                    Command::Paste => return ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                    Command::Cut => Event::Cut,
                    Command::Copy => Event::Copy,
                    _ => Event::Key { key, physical_key, pressed: true, repeat: false, modifiers },
                });
            }
            Command::NextGame => self.run(ctx, Command::Game(scenario.game().next())),
            Command::Game(game) if game == scenario.game() => {}
            Command::Game(game) => {
                if document.case_count() > 1
                    && !document.is_set()
                    && game.played_on() != scenario.game().played_on()
                {
                    // A file of many cases is of one game.
                    self.out.ask(Request::Open(blank(game), None));
                } else if self.mode != Mode::Puzzles || self.modes.puzzles.may_leave(Mode::Explore)
                {
                    self.out.edit(
                        msg!("switching games"),
                        Edit::setup(scenario, |setup| setup.game = game),
                    );
                }
            }
            Command::Mode(mode) => self.out.ask(Request::Mode(mode)),
            Command::NextCase | Command::PreviousCase => {
                let is_next = command == Command::NextCase;
                if self.step_reveal(if is_next { Direction::Forward } else { Direction::Back }) {
                    return;
                }
                let (document, by) = (self.history.document(), if is_next { 1 } else { -1 });
                let from = match self.files.purpose() {
                    Some(Purpose::Turn(index)) => index,
                    _ => document.case_index(),
                };
                self.files.turn_to(
                    document,
                    from.saturating_add_signed(by).min(document.case_count() - 1),
                );
            }
            Command::ToggleText => self.toggle_text(ctx),
            Command::NextDrawer => Drawers::with(ctx, Drawers::cycle),
            Command::Present => self.toggle_presenting(ctx),
            Command::Larger | Command::Smaller | Command::UsualSize => {
                let step = if command == Command::Larger { 0.1 } else { -0.1 };
                let presented = self.presenter.as_mut().map(|presenter| &mut presenter.scale);
                let scale = presented.unwrap_or(&mut self.settings.scale);
                *scale = if command == Command::UsualSize {
                    1.0
                } else {
                    (*scale + step).clamp(0.5, 2.5)
                };
                if self.presenter.is_none() {
                    self.settings.impose(ctx);
                }
            }
            Command::Manual => self.manual = Some(Manual::guide()),
            Command::Glossary => self.manual = Some(Manual::glossary()),
            Command::Help => self.shows_help = true,
            Command::Welcome(shows) => {
                (self.shows_welcome, self.first_lesson) = (shows, Default::default())
            }
        }
    }

    /// What Undo or Redo would take back or do again, if anything.
    pub(super) fn step_name(&self, direction: Direction) -> Option<&str> {
        match direction {
            _ if self.out.before.own_history.contains(&direction) => Some(tr!("your last step")),
            Direction::Back => self.history.undo_name(),
            Direction::Forward => self.history.redo_name(),
        }
    }

    pub(super) fn step_history(&mut self, direction: Direction) {
        let back = direction == Direction::Back;
        let done = match if back { self.history.undo_name() } else { self.history.redo_name() } {
            Some(step) if back => tr!("Undid: {step}", step),
            Some(step) => tr!("Redid: {step}", step),
            None if back => return self.out.say(Tone::Muted, tr!("Nothing to undo")),
            None => return self.out.say(Tone::Muted, tr!("Nothing to redo")),
        };
        self.board.show_cycle(Vec::new());
        self.field_undo.outdate();
        let before = self.history.document().id();
        match if back { self.history.undo() } else { self.history.redo() } {
            Ok(()) => self.out.say(Tone::Muted, done),
            Err(error) => self.out.say(Tone::Bad, error.to_string()),
        }
        let document = self.history.document();
        if document.id() != before && self.modes.puzzles.opened(document) {
            self.mode = Mode::Puzzles;
        }
    }
}

fn blank(game: Game) -> Box<Document> {
    let setup = Setup { game, ..Setup::default() };
    Box::new(Document::new(tr!("Untitled"), Scenario::new(setup)))
}
