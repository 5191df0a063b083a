//! The scenario as judge text. Typing changes the drawing, and drawing changes the text.
//!
//! egui's `TextEdit` lays out all of its text, which a million lines do not allow. So the pane has an
//! editor of its own, whose work in a frame depends only on the rows in view.

mod area;
mod editor;
mod error_box;
mod keys;
mod paint;
mod roles;
mod rows;
mod sample;
mod scripted;
mod sync;

use egui::output::IMEOutput;
use egui::{CursorIcon, Id, Response, Sense, Ui, ViewportCommand};

use self::area::TextArea;
use self::editor::Editor;
use self::error_box::ErrorAction;
use self::keys::TextEvent;
use self::paint::{Highlights, Page};
use self::sample::SampleCheck;
use self::sync::TextSync;
use super::cx::{self, Cx, Request};
use super::theme::{Palette, Tone};
use super::widgets::{self, Ink, icon};
use crate::base::words::{sentence, tr};
use crate::document::typed::reading::TextFix;
use crate::games::PositionKind;
use crate::scenario::Framing;

#[derive(Default)]
pub struct TextPane {
    editor: Editor,
    sync: TextSync,
    sample: SampleCheck,
    /// What the wheel has turned beyond whole rows.
    wheel: f32,
    /// The room that the words under the text took in the last frame.
    footer_height: f32,
}

impl TextPane {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (ctx, id) = (&ui.ctx().clone(), Id::new("judge text"));
        self.sync.follow_scenario(ctx, cx, &mut self.editor);
        self.heading(ui, cx);
        let room = ui.available_rect_before_wrap();
        let room = room.with_max_y(room.bottom() - self.footer_height);
        let area = TextArea::new(ui, room, self.editor.text());
        let response =
            ui.interact(area.rect, id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::Text);
        area.follow_pointer(ui, &response, &mut self.editor);
        area.follow_wheel(ui, &mut self.wheel, &mut self.editor);
        self.menu(&response);
        if ctx.memory(|memory| memory.has_focus(id)) {
            self.follow_keys(ui, cx, id, area);
        } else {
            self.editor.preedit.clear();
        }
        self.sync.follow_text(ctx, cx, &self.editor);
        // Typing may have added a row, or a digit to the line numbers.
        let area = TextArea::new(ui, room, self.editor.text());
        let bar = area.scroll_bar(ui, &response, &mut self.editor);
        self.page(ui, cx, &response, area);
        ui.painter().extend(bar);
        ui.advance_cursor_after_rect(area.rect);
        let height = ui.scope(|ui| self.footer(ui, cx, &response)).response.rect.height() + 8.0;
        self.sync.report(cx, self.editor.text());
        if std::mem::replace(&mut self.footer_height, height) != height {
            // An error takes its room from the rows, perhaps from the one being typed on.
            if ctx.memory(|memory| memory.has_focus(id)) {
                self.editor.follow_cursor();
            }
            ctx.request_discard("the words under the judge text changed their height");
            ctx.request_repaint();
        }
    }

    fn heading(&self, ui: &mut Ui, cx: &mut Cx) {
        ui.horizontal(|ui| {
            ui.set_height(28.0);
            ui.label(Ink::bold(13.0, Palette::of(ui).weak).rich(tr!("Judge text")));
            widgets::from_right(ui, |ui| {
                if self.sync.is_busy() {
                    widgets::busy(ui, "");
                } else if widgets::icon_button(ui, icon::COPY, tr!("Copy the text"), false)
                    .clicked()
                {
                    ui.ctx().copy_text(self.editor.text().whole() + "\n");
                    cx.out.say(Tone::Good, tr!("Copied the text"));
                }
            });
        });
    }

    fn menu(&mut self, response: &Response) {
        response.context_menu(|ui| {
            let has_selection = !self.editor.selection().is_empty();
            for (name, is_enabled, command) in [
                (tr!("Cut"), has_selection, Some(ViewportCommand::RequestCut)),
                (tr!("Copy"), has_selection, Some(ViewportCommand::RequestCopy)),
                (tr!("Paste"), true, Some(ViewportCommand::RequestPaste)),
                (tr!("Select all"), true, None),
            ] {
                if ui.add_enabled(is_enabled, egui::Button::new(name)).clicked() {
                    response.request_focus();
                    match command {
                        Some(command) => ui.ctx().send_viewport_cmd(command),
                        None => self.editor.select(0, self.editor.text().len()),
                    }
                }
            }
        });
    }

    fn follow_keys(&mut self, ui: &Ui, cx: &mut Cx, id: Id, area: TextArea) {
        cx::takes_typing(ui, id);
        super::keys::keep_arrows(ui, id, false);
        if self.sync.is_stale() || cx::is_modal(ui) {
            return;
        }
        match keys::follow(ui, &mut self.editor, area.grid, self.sync.is_scripted()) {
            Some(TextEvent::TookOffer) => self.take_offer(ui, cx),
            Some(event) => {
                self.sync.text_changed(ui, self.editor.text(), event == TextEvent::Imported)
            }
            None => {}
        }
    }

    fn take_offer(&mut self, ui: &Ui, cx: &mut Cx) {
        match self.sync.problem.as_mut().and_then(|problem| problem.offer.take()) {
            Some(TextFix::Open) => {
                cx.out.ask(Request::OpenTyped(self.editor.text().whole()));
                self.sync.revert();
            }
            Some(TextFix::TryAsSample) => {
                super::games::rule::try_as_sample(ui, &self.editor.text().whole());
                self.sync.revert();
            }
            Some(TextFix::Recount(range, counts)) => {
                let cursor = self
                    .editor
                    .cursor()
                    .checked_sub(range.end)
                    .map(|past| range.start + counts.len() + past);
                self.editor.replace(range, &counts, None);
                self.editor.place(cursor.unwrap_or(self.editor.cursor()), false);
                self.sync.text_changed(ui, self.editor.text(), false);
            }
            None => {}
        }
        ui.ctx().request_repaint();
    }

    fn page(&self, ui: &Ui, cx: &mut Cx, response: &Response, area: TextArea) {
        let page = Page::new(area, &self.editor, self.sync.roles(self.editor.text()));
        let has_focus = ui.memory(|memory| memory.has_focus(response.id));
        if let Some(pointer) = response.hover_pos() {
            cx.out.pointed_at = page.target_at(pointer).or(cx.out.pointed_at);
            cx.out.hint(match has_focus {
                true => {
                    tr!("The drawing follows as you type · Ctrl+Z undoes typing · Esc leaves the text")
                }
                false => tr!("Click to edit the text, or to paste a contest input over it"),
            });
            if let Some(variable) = page.variable_at(pointer) {
                response.clone().on_hover_text_at_pointer(scripted::about(variable));
            }
        }
        let broken_line = self.sync.error(cx.scenario).and_then(|problem| problem.line);
        let (is_stale, lit, board) = (self.sync.is_stale(), cx.out.lit, cx.scenario.board());
        page.paint(
            ui,
            &Highlights {
                has_focus: has_focus || response.context_menu_opened(),
                is_stale,
                is_piles: cx.scenario.game().position_kind() == PositionKind::Piles,
                broken_line,
                lit,
                board,
            },
        );
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_role(egui::accesskit::Role::MultilineTextInput);
            node.set_label(tr!("Judge text"));
            node.set_value([page.visible_text().as_str(), &self.editor.preedit].concat());
        });
        if let Some(cursor_rect) = page.cursor_rect().filter(|_| has_focus) {
            let (rect, purpose) = (area.rect, egui::IMEPurpose::Normal);
            let ime = IMEOutput { purpose, rect, cursor_rect, should_interrupt_composition: false };
            ui.output_mut(|output| output.ime = Some(ime));
        }
    }

    fn footer(&mut self, ui: &mut Ui, cx: &mut Cx, text: &Response) {
        let game = cx.scenario.game();
        let has_values = cx.scenario.holds(game) || self.sync.problem.is_some();
        let labels = self.sync.script.labels().filter(|_| has_values);
        labels.filter(|it| !it.variables.is_empty()).inspect(|it| scripted::legend(ui, it));
        let Some(problem) = self.sync.error(cx.scenario) else {
            self.sample.show(ui, cx);
            widgets::note(
                ui,
                match (&self.sync.note, game.position_kind()) {
                    (Some(note), _) => sentence(note),
                    (None, _) if self.sync.framing != Framing::default() => {
                        match self.sync.framing.layout {
                            Some(layout) => tr!(
                                "In the {layout} layout: {summary}.",
                                layout,
                                summary = layout.summary()
                            ),
                            None => tr!("This case as a whole input, in the problem's framing.")
                                .to_owned(),
                        }
                    }
                    (None, _) if self.sync.is_scripted() => {
                        tr!("One case, as the script's input reads it.").to_owned()
                    }
                    (None, PositionKind::Board) => {
                        tr!("The counts, one edge a line, then where the stones stand.").to_owned()
                    }
                    (None, PositionKind::Piles) => {
                        tr!("How many piles, then their sizes.").to_owned()
                    }
                },
            );
            return;
        };
        let kept = match game.position_kind() {
            _ if self.sync.is_scripted() => tr!("The last good case stays."),
            PositionKind::Board => tr!("The last good board stays."),
            PositionKind::Piles => tr!("The last good piles stay."),
        };
        match error_box::show(ui, problem, self.sync.problem.is_some().then_some(kept)) {
            Some(ErrorAction::GoTo(line)) => {
                self.editor.place(self.editor.text().line_start(line), false)
            }
            Some(ErrorAction::TakeOffer) => self.take_offer(ui, cx),
            Some(ErrorAction::Revert) => self.sync.revert(),
            None => return,
        }
        text.request_focus();
        ui.ctx().request_repaint();
    }
}
