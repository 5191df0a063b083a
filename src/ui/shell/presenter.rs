//! Presenting to a room: the whole screen, large type, and answers that come one at a time.
//!
//! A view puts its questions with [`Outbox::reveals`](crate::ui::cx::Outbox::reveals), and draws
//! only what has been revealed. The presenter lists them and counts how far the room has come.

use egui::{
    Align, Context, Frame, Label, Layout, Margin, Panel, RichText, ScrollArea, Ui, ViewportCommand,
};

use super::command::Command;
use super::workbench::{Presenter, Workbench};
use crate::base::words::{tr, worded};
use crate::document::text_revisions;
use crate::games::Game;
use crate::games::piles::PilesQuestion;
use crate::lessons::play::rules_in_words;
use crate::ui::cx::{self, AudienceQuestion, Direction, Mode};
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, Drawers, Ink, icon};

/// The screen is scaled to hold this many points each way, whatever its pixels.
const ROOM: egui::Vec2 = egui::vec2(760.0, 560.0);

impl Workbench {
    pub(super) fn toggle_presenting(&mut self, ctx: &Context) {
        let fresh = Presenter { revealed: 0, subject: None, scale: 1.0 };
        self.presenter = self.presenter.is_none().then_some(fresh);
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.presenter.is_some()));
        Drawers::with(ctx, |drawers| drawers.open = None);
        ctx.memory_mut(egui::Memory::stop_text_input);
        self.settings.impose(ctx);
        self.message = None;
        self.board.fit();
        // Outside a presentation, every other mode shows the answers.
        if self.presenter.is_none() && self.modes.puzzles.hides_answers() {
            self.mode = Mode::Puzzles;
        }
    }

    /// Tells the views how much is revealed, and keeps the type as large as the screen allows.
    pub(super) fn follow_presenter(&mut self, ctx: &Context) {
        if let Some(presenter) = &mut self.presenter {
            let (document, scenario) =
                (self.history.document(), self.history.document().scenario());
            let (case, position) = (document.shown_id(), text_revisions(scenario, scenario.game()));
            // An edit puts a new question, whose answers are hidden like any other's.
            let old = presenter.subject.replace((case, position, scenario.setup().clone()));
            if old != presenter.subject {
                presenter.revealed = 0;
                // A puzzle is posed and any other scene explored, wherever the last one was shown.
                let has_turned = old.is_some_and(|old| old.0 != case);
                self.mode = match (self.mode, &scenario.setup().puzzle) {
                    (Mode::Puzzles, None) => Mode::Explore,
                    (Mode::Explore, Some(_)) if has_turned => Mode::Puzzles,
                    (mode, _) => mode,
                };
                Drawers::with(ctx, |drawers| drawers.open = None);
            }
            let fits = (ctx.content_rect().size() * ctx.zoom_factor() / ROOM).min_elem();
            let zoom = fits.max(1.0) * presenter.scale;
            if (zoom - ctx.zoom_factor()).abs() > 0.02 {
                ctx.set_zoom_factor(zoom);
            }
        }
        self.out.revealed = self.presenter.as_ref().map(|presenter| presenter.revealed);
        cx::set_presenting(ctx, self.presenter.is_some(), !self.out.before.questions.is_empty());
    }

    /// A view's first frame does not know that it has questions, and shows its panes. Nobody sees it.
    pub(super) fn hide_first_frame(&self, ctx: &Context) {
        if self.out.before.questions.len() != self.out.now.questions.len() {
            ctx.request_discard("the room has other questions");
        }
    }

    /// Reveals an answer, or hides the last. Gives whether there was one.
    pub(super) fn step_reveal(&mut self, direction: Direction) -> bool {
        let Some(presenter) = &mut self.presenter else { return false };
        let count = self.out.now.questions.len();
        let before = presenter.revealed.min(count);
        presenter.revealed = match direction {
            Direction::Back => before.saturating_sub(1),
            Direction::Forward => count.min(before + 1),
        };
        presenter.revealed != before
    }

    /// The title and rules, and by the stage the questions so far with the answers that are revealed.
    pub(super) fn captions(&mut self, ui: &mut Ui) {
        let (palette, setup) = (Palette::of(ui), self.history.document().scenario().setup());
        // A puzzle shows its own title and rules, and a rule's view its rule.
        let title = if self.mode == Mode::Puzzles { "" } else { worded(&setup.title) };
        let is_rigged = setup.piles.question == PilesQuestion::Rigging;
        let rules = (self.mode == Mode::Explore && setup.game != Game::Rule)
            .then(|| rules_in_words(setup.game, setup, is_rigged).join(" "));
        let frame = Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(16, 8));
        let (questions, revealed) = (&self.out.before.questions, self.out.revealed.unwrap_or(0));
        if !title.is_empty() || rules.is_some() {
            Panel::top("presented title").frame(frame).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                if !title.is_empty() {
                    ui.add(Label::new(RichText::new(title).font(theme::bold(22.0))).truncate());
                }
                rules.map(|rules| widgets::note(ui, rules));
            });
        }
        if questions.is_empty() {
            return;
        }
        // Its size is fixed, so that the picture stays still as the answers come.
        let room = ui.available_size();
        let (panel, layout) = if room.x > 1.6 * room.y {
            (
                Panel::right("questions beside").exact_size(room.x * 0.33),
                Layout::top_down(Align::Min),
            )
        } else {
            let height = (31.0 * questions.len() as f32 + 14.0).min(room.y * 0.3);
            let row = Layout::left_to_right(Align::Center).with_main_wrap(true);
            (Panel::bottom("questions below").exact_size(height), row)
        };
        let mut is_asked = false;
        panel.frame(frame).resizable(false).show(ui, |ui| {
            let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
            area.stick_to_bottom(true).show(ui, |ui| {
                for question in questions.iter().take(revealed + 1) {
                    let size = egui::vec2(ui.available_width(), 25.0);
                    is_asked |=
                        ui.allocate_ui_with_layout(size, layout, |ui| put(ui, question)).inner;
                }
            });
        });
        self.commands.extend(is_asked.then_some(Command::NextCase));
    }

    /// What the top bar would offer, for the status line.
    pub(super) fn presenter_buttons(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let stops = widgets::icon_clicked(ui, icon::CORNERS_IN, tr!("Stop presenting"), true);
        self.commands.extend(stops.then_some(Command::Present));
        let has_puzzle = self.history.document().scenario().setup().puzzle.is_some();
        let is_offered = |mode| mode != Mode::Debug && (has_puzzle || mode != Mode::Puzzles);
        for (mode, icon, name) in
            super::top_bar::modes().into_iter().rev().filter(|it| is_offered(it.0))
        {
            if widgets::icon_button(ui, icon, name, mode == self.mode).clicked() {
                self.commands.push(Command::Mode(mode));
            }
        }
        ui.spacing_mut().item_spacing.x = 8.0;
    }
}

/// Gives whether its answer was asked for.
fn put(ui: &mut Ui, AudienceQuestion { text, answer }: &AudienceQuestion) -> bool {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing.y = 2.0;
    let ink = if answer.is_some() { palette.weak } else { palette.text };
    ui.label(Ink::regular(19.0, ink).rich(text));
    let Some((tone, answer)) = answer else {
        return widgets::quiet_button(ui, icon::EYE, tr!("Reveal")).clicked();
    };
    let ink = if *tone == Tone::Muted { palette.text } else { palette.tone(*tone) };
    ui.label(Ink::bold(19.0, ink).rich(answer));
    false
}
