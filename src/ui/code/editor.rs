//! The editor's widget: numbered lines, colours, marked lines, and the keys that code needs.

use egui::text::{CCursor, CCursorRange, LayoutJob, TextFormat};
use egui::text_edit::TextEditOutput;
use egui::{
    Align, Event, EventFilter, Frame, Id, Key, Margin, Rect, ScrollArea, Sense, Shape, Stroke,
    TextBuffer, TextEdit, Ui, pos2, vec2,
};

use super::completion::call_at;
use super::suggestions::Suggestions;
use super::syntax::{CodeKind, Syntax, TermKind, is_word};
use super::typing::CodeBuffer;
use crate::base::words::{tr, translated};
use crate::ui::cx::Outbox;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{Ink, described, named, one_line};

const GUTTER: i8 = 38;

/// A line that is at fault, from 1, and what is said of it. That may be nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct LineMark {
    pub line: usize,
    pub text: String,
}

pub struct CodeEditor<'a> {
    pub id: Id,
    pub name: &'a str,
    pub syntax: &'a Syntax,
    pub is_editable: bool,
    pub marks: &'a [LineMark],
    /// A line to scroll to in this frame.
    pub revealed: Option<usize>,
}

impl CodeEditor<'_> {
    /// Fills `ui`, and gives the text if it was changed.
    pub fn show(&self, ui: &mut Ui, out: &mut Outbox, source: &str) -> Option<String> {
        let (palette, mut text) = (Palette::of(ui), source.to_owned());
        let has_focus = ui.memory(|memory| memory.has_focus(self.id));
        let pointer = ui.input(|input| input.pointer.interact_pos());
        let mut suggestions =
            ui.data(|data| data.get_temp::<Option<Suggestions>>(self.id)).flatten();
        suggestions.take_if(|it| !has_focus && !pointer.is_some_and(|at| it.rect.contains(at)));
        let has_typed = has_focus
            && self.is_editable
            && self.edit(ui, &mut text, |buffer| follow_keys(ui, buffer, &mut suggestions));
        let rim = Stroke::new(1.0, if has_focus { palette.accent } else { palette.line });
        let frame = Frame::new().fill(palette.canvas).stroke(rim).corner_radius(8).inner_margin(2);
        let shown = frame.show(ui, |ui| {
            let size = ui.available_size();
            let area = ScrollArea::both().id_salt(self.id).auto_shrink(false);
            let page = area.min_scrolled_height(0.0).show(ui, |ui| {
                let behind = ui.painter().add(Shape::Noop);
                let output = self.field(ui, &mut text, size);
                ui.painter().set(behind, self.paint_lines(ui, &output));
                let cursor = output.state.cursor.char_range().filter(|range| range.is_empty());
                let at = byte_at(&text, cursor?.primary);
                let rect = cell(&output, &text, at);
                if has_typed {
                    ui.scroll_to_rect(rect.expand2(vec2(f32::from(GUTTER) + 8.0, 6.0)), None);
                }
                if has_focus {
                    self.paint_brackets(ui, &output, &text, at);
                    self.hint(out, &text, at);
                }
                Some((at, rect))
            });
            page.inner
        });
        let cursor = shown.inner;
        suggestions.take_if(|it| cursor.is_none_or(|(at, _)| at != it.cursor));
        if let Some((list, (_, rect))) = suggestions.as_mut().zip(cursor) {
            let (tab, horizontal_arrows, vertical_arrows, escape) = (true, true, true, true);
            let filter = EventFilter { tab, horizontal_arrows, vertical_arrows, escape };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(self.id, filter));
            if list.show(ui, self.id, rect.left_bottom() + vec2(-24.0, 4.0)) {
                self.edit(ui, &mut text, |buffer| list.accept(buffer));
                ui.memory_mut(|memory| memory.request_focus(self.id));
                suggestions = None;
            }
        }
        ui.data_mut(|data| _ = data.insert_temp(self.id, suggestions));
        (text != source).then_some(text)
    }

    /// Changes `text` at the field's selection. Gives whether that moved.
    fn edit(&self, ui: &Ui, text: &mut String, change: impl FnOnce(&mut CodeBuffer)) -> bool {
        let mut state = TextEdit::load_state(ui, self.id).unwrap_or_default();
        let Some(range) = state.cursor.char_range() else { return false };
        let [start, end] = range.sorted_cursors().map(|cursor| byte_at(text, cursor));
        let length = text.len();
        let mut buffer = CodeBuffer { text, selection: start..end, syntax: self.syntax };
        change(&mut buffer);
        let CodeBuffer { text, selection, .. } = buffer;
        let has_moved = selection != (start..end) || text.len() != length;
        if has_moved {
            let [from, to] = [selection.start, selection.end].map(|at| cursor_at(text, at));
            state.cursor.set_char_range(Some(CCursorRange::two(from, to)));
            state.store(ui, self.id);
        }
        has_moved
    }

    fn field(&self, ui: &mut Ui, text: &mut String, size: egui::Vec2) -> TextEditOutput {
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
            ui.painter().layout_job(coloured(text.as_str(), self.syntax, Palette::of(ui)))
        };
        let mut fixed;
        let buffer: &mut dyn TextBuffer = if self.is_editable {
            text
        } else {
            fixed = text.as_str();
            &mut fixed
        };
        let margin = Margin { left: GUTTER, right: 8, top: 5, bottom: 5 };
        let field = TextEdit::multiline(buffer).id(self.id).code_editor().font(theme::mono(13.0));
        let field = field.frame(Frame::new().inner_margin(margin)).desired_width(f32::INFINITY);
        let field = field.desired_rows(1).min_size(size).lock_focus(self.is_editable);
        let output = field.layouter(&mut layouter).show(ui);
        named(output.response.response.clone(), self.name);
        output
    }

    /// Numbers the lines, and writes the marks beside theirs. Gives the bands that go behind those.
    fn paint_lines(&self, ui: &Ui, output: &TextEditOutput) -> Shape {
        let (palette, mut bands) = (Palette::of(ui), Vec::new());
        for (line, row) in (1..).zip(&output.galley.rows) {
            let rect = row.rect().translate(output.galley_pos.to_vec2());
            let band = Rect::from_x_y_ranges(ui.clip_rect().x_range(), rect.y_range());
            if self.revealed == Some(line) {
                ui.scroll_to_rect(band, Some(Align::Center));
            }
            if !ui.clip_rect().intersects(band) {
                continue;
            }
            let (mark, y) = (self.marks.iter().find(|mark| mark.line == line), rect.center().y);
            let ink = if mark.is_some() { palette.bad } else { palette.weak };
            Ink::mono(11.0, ink).right(ui.painter(), pos2(output.galley_pos.x - 12.0, y), line);
            if let Some(mark) = mark {
                bands.push(Shape::rect_filled(band, 0, palette.bad.gamma_multiply(0.18)));
                if !mark.text.is_empty() {
                    let room = band.with_min_x(rect.right() + 24.0);
                    let (font, width) = (theme::regular(12.0), (room.width() - 10.0).max(0.0));
                    let said = one_line(ui.painter(), &mark.text, font, ink, width);
                    ui.painter().galley(
                        room.left_center() - vec2(0.0, said.size().y / 2.0),
                        said,
                        ink,
                    );
                    let place = ui.interact(band, self.id.with(line), Sense::hover());
                    described(&place, || tr!("Line {line}: {text}", line, text = mark.text));
                    place.on_hover_text_at_pointer(&mark.text);
                }
            }
        }
        Shape::Vec(bands)
    }

    /// Frames the bracket beside the cursor and its partner, or in red if it has none.
    fn paint_brackets(&self, ui: &Ui, output: &TextEditOutput, text: &str, cursor: usize) {
        let mut brackets = self.syntax.brackets(text).into_iter();
        let Some(bracket) = brackets.find(|it| (it.at..=it.at + 1).contains(&cursor)) else {
            return;
        };
        let palette = Palette::of(ui);
        let colour = if bracket.partner.is_some() { palette.accent } else { palette.bad };
        for at in bracket.partner.into_iter().chain([bracket.at]) {
            let rect = cell(output, text, at).union(cell(output, text, at + 1));
            ui.painter().rect_filled(rect, 2, colour.gamma_multiply(0.28));
        }
    }

    fn hint(&self, out: &mut Outbox, text: &str, cursor: usize) {
        match call_at(self.syntax, text, cursor) {
            _ if !self.is_editable => {}
            Some(call) if call.meaning.is_empty() => out.hint(call.shown),
            Some(call) => out.hint(format!("{} · {}", call.shown, translated(call.meaning))),
            None => {
                out.hint(tr!("Tab and Shift+Tab indent · Ctrl+/ comments · Esc leaves the code"))
            }
        }
    }
}

/// Takes the frame's events up to the first that only the field can follow, so that their order holds.
fn follow_keys(ui: &Ui, buffer: &mut CodeBuffer, suggestions: &mut Option<Suggestions>) {
    let mut is_field_s = false;
    let mut take = |event: &Event| {
        let (key, modifiers) = match event {
            _ if is_field_s => return false,
            Event::Text(typed) if typed == " " && ui.input(|it| it.modifiers.ctrl) => return true,
            Event::Text(typed) => {
                buffer.type_text(typed);
                let goes_on = typed.parse().is_ok_and(|it| is_word(it) || ". ".contains(it));
                *suggestions = goes_on.then(|| Suggestions::at(buffer, false)).flatten();
                return true;
            }
            Event::Key { key, modifiers, pressed: true, .. } => (*key, *modifiers),
            Event::Paste(_) | Event::Cut | Event::Ime(_) | Event::PointerButton { .. } => {
                is_field_s = true;
                return false;
            }
            _ => return false,
        };
        let is_plain = !modifiers.command && !modifiers.ctrl && !modifiers.alt;
        match (key, suggestions.take()) {
            (Key::ArrowUp | Key::ArrowDown, Some(mut list)) if modifiers.is_none() => {
                list.step(key == Key::ArrowDown);
                *suggestions = Some(list);
            }
            (Key::Escape, Some(_)) => {}
            (Key::Tab, Some(list)) if modifiers.is_none() => list.accept(buffer),
            (Key::Enter, Some(list)) if list.chosen.is_some() => list.accept(buffer),
            (Key::Space, _) if modifiers.ctrl => *suggestions = Suggestions::at(buffer, true),
            (Key::Slash, _) if modifiers.command => buffer.toggle_comment(),
            (Key::Enter, _) if is_plain => buffer.enter(),
            (Key::Tab, _) if is_plain && modifiers.shift => buffer.outdent(),
            (Key::Tab, _) if is_plain => buffer.tab(),
            (Key::Backspace, list) if is_plain => {
                buffer.backspace();
                *suggestions = list.and_then(|_| Suggestions::at(buffer, false));
            }
            (_, list) => {
                use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Delete, End, Home};
                let moves = [ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Delete, End, Home];
                (*suggestions, is_field_s) = (list, !is_plain || moves.contains(&key));
                return false;
            }
        }
        true
    };
    let mut events = ui.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| !take(event));
    ui.input_mut(|input| input.events = events);
}

fn byte_at(text: &str, cursor: CCursor) -> usize {
    text.char_indices().nth(cursor.index.0).map_or(text.len(), |(at, _)| at)
}

fn cursor_at(text: &str, at: usize) -> CCursor {
    CCursor::new(text[..at].chars().count())
}

/// Where a cursor at the byte `at` is drawn.
fn cell(output: &TextEditOutput, text: &str, at: usize) -> Rect {
    output.galley.pos_from_cursor(cursor_at(text, at)).translate(output.galley_pos.to_vec2())
}

fn coloured(text: &str, syntax: &Syntax, palette: &Palette) -> LayoutJob {
    let format = |colour| TextFormat::simple(theme::mono(13.0), colour);
    let mut job = LayoutJob::single_section(String::new(), format(palette.text));
    for token in syntax.tokens(text) {
        let (piece, rest) = (&text[token.range.clone()], &text[token.range.end..]);
        let is_term = || {
            let mut terms = syntax.terms.iter().filter(|term| term.kind != TermKind::Method);
            rest.starts_with('(') && terms.any(|term| term.name() == piece)
        };
        let colour = match token.kind {
            CodeKind::Comment => palette.weak,
            CodeKind::Quoted => palette.good,
            CodeKind::Name if is_term() => palette.good,
            CodeKind::Number => palette.warn,
            CodeKind::Keyword => palette.accent,
            CodeKind::Name | CodeKind::Other => palette.text,
        };
        job.append(piece, 0.0, format(colour));
    }
    job
}
