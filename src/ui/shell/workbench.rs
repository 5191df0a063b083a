//! The window's state, and the order of a frame.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use egui::{Context, FocusDirection, Id, Key, Ui, ViewportCommand};

use super::command::Command;
use super::field_undo::FieldUndo;
use super::first_lesson::FirstLesson;
use super::settings::{self, Settings};
use super::{help, terms};
use crate::base::change::Revision;
use crate::base::store::Home;
use crate::base::words::tr;
use crate::document::load::LoadSource;
use crate::document::{Document, History};
use crate::formats::{self, ReadOptions};
use crate::games::Game;
use crate::lessons::examples::EXAMPLES;
use crate::scenario::Setup;
use crate::ui::analysis::stones::StonesAnalysis;
use crate::ui::cx::{Cx, Direction, Mode, Outbox, Request};
use crate::ui::files::Files;
use crate::ui::games::stones::answers;
use crate::ui::games::stones::board::BoardView;
use crate::ui::games::{piles, rule};
use crate::ui::library::{Library, Taken};
use crate::ui::manual::Manual;
use crate::ui::modes::{debug, explain, play, puzzles};
use crate::ui::share::ShareDialog;
use crate::ui::theme::{self, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{Drawers, Place};
use crate::ui::{about, export, text_pane, typefaces, widgets};

/// How long the settings must rest before they are written: a resize changes them in every frame.
const SETTINGS_REST_SECONDS: f64 = 0.5;

/// The state of each view, which it keeps while another is on show.
#[derive(Default)]
pub(super) struct Modes {
    pub text: text_pane::TextPane,
    pub stones: answers::StonesExplorer,
    pub piles: piles::PilesExplorer,
    pub rule: rule::RuleView,
    pub explain: explain::Explain,
    pub play: play::PlayMode,
    pub debug: debug::Debugger,
    pub puzzles: puzzles::Puzzles,
    pub export: export::Export,
}

/// All that the answers rest on: the case, its position and its rules.
type PresentedCase = (Revision, [Revision; 2], Setup);

pub(super) struct Presenter {
    pub revealed: usize,
    pub subject: Option<PresentedCase>,
    /// What Larger and Smaller have made of the type.
    pub scale: f32,
}

/// The whole interface.
pub struct Workbench {
    pub(super) history: History,
    pub(super) analysis: StonesAnalysis,
    home: Home,
    pub(super) settings: Settings,
    kept_settings: Settings,
    settings_changed_at: Option<f64>,
    pub(super) files: Files,
    pub(super) mode: Mode,
    pub(super) modes: Modes,
    pub(super) board: BoardView,
    /// The case that the board view was last shown.
    pub(super) identity: Revision,
    pub(super) out: Outbox,
    pub(super) commands: Vec<Command>,
    pub(super) message: Option<(Tone, String)>,
    pub(super) title: String,
    pub(super) focused: Option<Id>,
    pub(super) field_undo: FieldUndo,
    /// The first of `commands` has waited a frame for a field to be left.
    pub(super) is_ending_typing: bool,
    system_font: typefaces::SystemFallback,
    /// The menu that a key opened.
    pub(super) keyed_menu: Option<usize>,
    pub(super) presenter: Option<Presenter>,
    /// A key that the menu presses for the views of the next frame.
    pub(super) pressed: Option<egui::Event>,
    least_size: egui::Vec2,
    pub(super) shows_welcome: bool,
    pub(super) first_lesson: FirstLesson,
    pub(super) shows_help: bool,
    pub(super) manual: Option<Manual>,
    pub(super) library: Library,
    /// Piles have their judge text on show, since the user asked for it or opened such text.
    pub(super) shows_pile_text: bool,
    /// What the last frame showed.
    view: (Mode, Game),
    pub(super) sharing: Option<ShareDialog>,
    has_fonts: bool,
    may_close: bool,
}

impl Workbench {
    /// A workbench that keeps its state in `home`, opens no system dialog, and starts on `file`.
    pub fn sandboxed(ctx: &Context, home: &Path, file: Option<&Path>) -> Self {
        widgets::forbid_native_dialogs(ctx);
        let home = Home::at(home);
        let settings = home.load(settings::FILE);
        let mut workbench = Self::new(ctx, home, settings);
        workbench.start(file.map(Path::to_owned), ReadOptions::default(), 0);
        workbench
    }

    /// The case on show, as it would be saved.
    pub fn ron(&self) -> String {
        formats::ron::write(self.history.document().scenario())
    }

    /// The window's title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether a file is being read, saved or laid out, or the board's answers are being searched for.
    pub fn is_busy(&self) -> bool {
        self.files.purpose().is_some() || self.files.is_saving() || self.analysis.is_working()
    }

    /// Whether anything at all is being worked out in the background.
    pub fn is_working(ctx: &Context) -> bool {
        waker(ctx).running.load(Ordering::Acquire) > 0
    }

    /// Undoes or redoes an edit and works out the values, total and formula count, as two frames
    /// do, but draws nothing. Gives whether the count is a new one.
    pub fn answer_undrawn(&mut self, is_undo: bool) -> bool {
        let before = self.analysis.revision;
        self.step_history(if is_undo { Direction::Back } else { Direction::Forward });
        self.analysis.refresh(self.history.document().scenario(), false);
        self.analysis.revision != before && self.analysis.formula_count.is_some()
    }

    pub(super) fn new(
        ctx: &Context,
        home: Home,
        (mut settings, report): (Settings, Option<String>),
    ) -> Self {
        typefaces::install(ctx);
        theme::install(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        settings.impose(ctx);
        let welcome = Document::new(EXAMPLES[0].name, EXAMPLES[0].scenario().unwrap_or_default());
        Self {
            identity: welcome.shown_id(),
            history: History::new(welcome),
            analysis: StonesAnalysis::new(waker(ctx)),
            files: Files::new(ctx, &home, report),
            home,
            kept_settings: settings.clone(),
            settings,
            settings_changed_at: None,
            mode: Mode::default(),
            modes: Modes::default(),
            board: BoardView::default(),
            out: Outbox::default(),
            commands: Vec::new(),
            message: None,
            title: String::new(),
            focused: None,
            field_undo: FieldUndo::default(),
            is_ending_typing: false,
            system_font: typefaces::SystemFallback::default(),
            keyed_menu: None,
            presenter: None,
            pressed: None,
            least_size: egui::Vec2::ZERO,
            shows_welcome: false,
            first_lesson: FirstLesson::default(),
            shows_help: false,
            manual: None,
            library: Library::default(),
            shows_pile_text: false,
            view: Default::default(),
            sharing: None,
            has_fonts: false,
            may_close: false,
        }
    }

    /// Opens `file`, or else the scenario that was last saved or opened.
    pub(super) fn start(&mut self, file: Option<PathBuf>, options: ReadOptions, case: usize) {
        let is_scenario = |path: &&PathBuf| {
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron")) && path.is_file()
        };
        if let Some(path) =
            file.or_else(|| self.settings.recent.first().filter(is_scenario).cloned())
        {
            self.files.start_with(LoadSource::File(path), options, case);
        } else {
            self.shows_welcome = !std::mem::replace(&mut self.settings.is_welcomed, true);
        }
    }

    /// Draws one frame, and does what the user asked for in it.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        // Fonts that are set during a frame arrive with the next one.
        if !std::mem::replace(&mut self.has_fonts, true) {
            return ctx.request_repaint();
        }
        let had_arrow = has_arrow(ctx);
        self.catch_up(ctx);
        self.out.before = std::mem::take(&mut self.out.now);
        self.out.lit = self.out.pointed_at.take();
        self.follow_presenter(ctx);
        if self.presenter.is_none() {
            self.top_bar(ui);
        }
        self.status_bar(ui);
        if self.presenter.is_some() {
            self.captions(ui);
        }
        let folded = Drawers::with(ctx, |drawers| std::mem::take(&mut drawers.all));
        if self.files.is_starting() {
            widgets::stage(ui, |_| {});
        } else if self.shows_welcome {
            self.welcome(ui);
        } else {
            self.views(ui);
            self.hide_first_frame(ctx);
        }
        let has_folded = Drawers::with(ctx, |drawers| {
            drawers.open = drawers.open.filter(|&place| drawers.has(place));
            drawers.all != folded
        });
        self.shows_help = self.shows_help && help::show(ctx);
        self.sharing.take_if(|dialog| !dialog.show(ctx, &mut self.settings.site, &mut self.out));
        self.manual.take_if(|manual| !manual.show(ctx));
        if let Some(Taken { name, scenario }) = self.library.show(ctx) {
            self.out.ask(Request::Open(Document::new(name, scenario).into(), None));
        }
        self.files.show(ctx, self.history.document());
        terms::explain(ctx);
        self.system_font.update(ctx);
        self.follow_keys(ctx);
        // egui moves the focus on an arrow key, even on one that a view has taken for itself.
        if had_arrow && !has_arrow(ctx) {
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        self.follow_close(ctx);
        self.carry_out(ctx);
        self.field_undo.follow(ctx, self.history.document());
        self.follow_document(ctx);
        self.follow_settings(ctx);
        if has_folded || (&self.out.before, self.out.lit) != (&self.out.now, self.out.pointed_at) {
            ctx.request_repaint();
        }
    }

    fn catch_up(&mut self, ctx: &Context) {
        ctx.input_mut(|input| input.events.extend(self.pressed.take()));
        let focused = ctx.memory(egui::Memory::focused);
        if std::mem::replace(&mut self.focused, focused).is_some_and(|old| Some(old) != focused)
            || ctx.input(|input| input.pointer.any_pressed())
        {
            self.history.end_gesture();
        }
        let document = self.history.document();
        if std::mem::replace(&mut self.identity, document.shown_id()) != self.identity {
            self.board.reset();
        }
        let view = (self.mode, document.scenario().game());
        if std::mem::replace(&mut self.view, view) != view && document.unfinished().is_none() {
            Drawers::with(ctx, |drawers| drawers.open = None);
        }
        let is_wanted = document.scenario().game() == Game::Stones
            && !matches!(self.mode, Mode::Play | Mode::Puzzles);
        self.analysis.refresh(document.scenario(), is_wanted);
    }

    fn views(&mut self, ui: &mut Ui) {
        let has_notes = !self.history.document().scenario().setup().notes.is_empty();
        let wants_text = self.wants_text();
        let has_pane = self.has_text_pane() && (wants_text || has_notes && self.settings.show_text);
        let (document, modes, board) = (self.history.document(), &mut self.modes, &mut self.board);
        let scenario = document.scenario();
        let cx = &mut Cx {
            document,
            scenario,
            stones: &self.analysis,
            home: &self.home,
            out: &mut self.out,
        };
        if has_pane {
            widgets::text_panel(ui, |ui| {
                about::show(ui, cx);
                if wants_text {
                    modes.text.show(ui, cx);
                }
            });
        }
        match (self.mode, scenario.game()) {
            (Mode::Explore, Game::Stones) => modes.stones.show(ui, cx, board),
            (Mode::Explore, Game::Piles) => modes.piles.show(ui, cx),
            (Mode::Explore, Game::Rule) => modes.rule.explore(ui, cx),
            (Mode::Explain, _) => modes.explain.show(ui, cx, board, &mut modes.rule),
            (Mode::Play, _) => modes.play.show(ui, cx, board),
            (Mode::Debug, _) => modes.debug.show(ui, cx, board, &mut modes.rule),
            (Mode::Puzzles, _) => modes.puzzles.show(ui, cx, board),
        }
        modes.puzzles.dialogs(ui, cx);
        if let Some(is_of_set) = modes.export.show(ui, cx) {
            modes.puzzles.saw_key(cx, is_of_set);
        }
    }

    /// Whether the text pane is wanted and not folded away.
    pub(super) fn shows_text(&self, ctx: &Context) -> bool {
        let is_shut = |all: &mut Drawers| all.has(Place::Left) && all.open != Some(Place::Left);
        self.wants_text() && !Drawers::with(ctx, is_shut)
    }

    pub(super) fn has_text_pane(&self) -> bool {
        !matches!(self.mode, Mode::Play | Mode::Puzzles)
            && self.presenter.is_none()
            && !self.shows_welcome
    }

    /// Whether the position is mere piles, which their judge text only repeats.
    fn is_of_piles(&self) -> bool {
        let setup = self.history.document().scenario().setup();
        setup.game == Game::Piles || setup.game == Game::Rule && !setup.reads_text()
    }

    pub(super) fn wants_text(&self) -> bool {
        if self.is_of_piles() { self.shows_pile_text } else { self.settings.show_text }
    }

    /// A drawer that is shut keeps its text.
    pub(super) fn toggle_text(&mut self, ctx: &Context) {
        let shows = !self.shows_text(ctx);
        let is_wanted = shows || Drawers::with(ctx, |drawers| drawers.has(Place::Left));
        match self.is_of_piles() {
            true => self.shows_pile_text = is_wanted,
            false => self.settings.show_text = is_wanted,
        }
        Drawers::with(ctx, |drawers| drawers.open = shows.then_some(Place::Left));
    }

    /// Holds the window open, and brings it up, when closing it would lose work.
    pub(super) fn follow_close(&mut self, ctx: &Context) {
        if self.may_close || !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        if self.history.document().has_work() || self.files.is_saving() || ctx.text_edit_focused() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.commands.push(Command::Quit);
        } else {
            self.close(ctx);
        }
    }

    pub(super) fn close(&mut self, ctx: &Context) {
        self.may_close = true;
        self.files.autosave.close();
        self.keep_settings();
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    /// Keeps the title and the recovery file true to the document.
    pub(super) fn follow_document(&mut self, ctx: &Context) {
        let document = self.history.document();
        let name = crate::base::words::shortened(&document.shown_name(), 80);
        let title = format!("{name}{} - nimscope", if document.has_work() { " *" } else { "" });
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if !self.may_close
            && let Some(seconds) =
                self.files.autosave.follow(document, ctx.input(|input| input.time))
        {
            ctx.request_repaint_after_secs(seconds as f32);
        }
        if let Some(error) = self.files.autosave.take_failure() {
            let text = tr!("Unsaved work would not survive a crash: {error}", error);
            self.message = Some((Tone::Warn, text));
        }
    }

    fn follow_settings(&mut self, ctx: &Context) {
        let (now, size) = ctx.input(|input| (input.time, input.viewport_rect().size()));
        // In the frame of a change of scale, sizes are still in the old scale's points.
        if ctx.zoom_factor() == self.settings.scale && self.presenter.is_none() {
            let monitor = ctx.input(|input| input.viewport().monitor_size);
            let least = settings::least_size(monitor.map(|size| size * self.settings.scale));
            // A window that opens as large as its monitor has no room for its title.
            if self.least_size == egui::Vec2::ZERO
                && monitor.is_some_and(|all| size.y > 0.93 * all.y)
            {
                ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            }
            if std::mem::replace(&mut self.least_size, least) != least {
                ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(least / self.settings.scale));
            }
            self.settings.window = (size * self.settings.scale).round().into();
        }
        if self.settings != self.kept_settings {
            let rested = now - *self.settings_changed_at.get_or_insert(now);
            if rested >= SETTINGS_REST_SECONDS {
                self.keep_settings();
            } else {
                ctx.request_repaint_after_secs(SETTINGS_REST_SECONDS as f32);
            }
        }
    }

    /// Whether a file is being read or saved, or a question about one is on show.
    pub fn is_about_files(&self) -> bool {
        !self.files.is_idle()
    }

    /// Keeps at once what would be kept in a moment.
    pub fn keep_all(&mut self) {
        self.files.autosave.keep(self.history.document());
        if self.settings != self.kept_settings {
            self.keep_settings();
        }
    }

    fn keep_settings(&mut self) {
        (self.kept_settings, self.settings_changed_at) = (self.settings.clone(), None);
        if let Err(error) = self.home.keep(settings::FILE, &self.settings) {
            self.message = Some((Tone::Warn, tr!("The settings were not kept: {error}", error)));
        }
    }
}

/// Whether this frame has a press of an arrow key that nothing has taken.
fn has_arrow(ctx: &Context) -> bool {
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    ctx.input(|input| arrows.into_iter().any(|key| input.key_pressed(key)))
}
