//! A pile's size as a number, which becomes a text field when it is clicked.

use egui::{
    Align, CursorIcon, Key, Rect, Sense, TextEdit, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};

use super::Typing;
use super::{Pass, PileView};
use crate::base::words::tr;
use crate::ui::games::piles::numbers::parse_size;
use crate::ui::games::piles::scene::PileControl;
use crate::ui::widgets::{Ink, Paint, named};
use crate::ui::{keys, theme};

impl PileView {
    pub(super) fn start_typing(&mut self, pass: &Pass, pile: usize) {
        let (original, gesture) = (pass.scene.size_in_hand(pile), self.new_gesture(pass));
        self.typing =
            Some(Typing { pile, text: original.to_string(), original, gesture, fresh: true });
        self.select(pile);
    }

    pub(super) fn field(&mut self, ui: &mut Ui, pass: &mut Pass, pile: usize, rect: Rect) {
        let name = || tr!("Size of pile {pile}", pile = pile + 1);
        if let Some(typing) = self.typing.as_mut().filter(|typing| typing.pile == pile) {
            if typing.show(ui, pass, rect, &name()) {
                self.complaint = typing
                    .size(pass)
                    .err()
                    .filter(|_| !ui.input(|input| input.key_pressed(Key::Escape)));
                self.typing = None;
                ui.request_repaint();
            }
            return;
        }
        let size = pass.scene.size_in_hand(pile);
        let response = ui.interact(rect, pass.id.with(("size", pile)), Sense::CLICK);
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(size.to_string()),
            ..WidgetInfo::labeled(WidgetType::Button, true, name())
        });
        self.part_of_pile(pass, &response, pile);
        if pass.scene.control != PileControl::Look {
            let rim = if response.hovered() { pass.palette.accent } else { pass.palette.line };
            ui.painter().boxed(rect, 5, pass.palette.panel, (1.0, rim));
            if response.hovered() {
                ui.set_cursor_icon(CursorIcon::Text);
                pass.out.hint(tr!("Click to type this pile's size"));
            }
            if response.clicked() {
                self.start_typing(pass, pile);
                ui.request_repaint();
            }
        }
        let at = rect.right_center() - vec2(7.0, 0.0);
        Ink::mono(13.0, pass.palette.text).right(ui.painter(), at, size);
    }
}

impl Typing {
    /// Draws the field, and gives whether typing is over.
    fn show(&mut self, ui: &mut Ui, pass: &mut Pass, rect: Rect, name: &str) -> bool {
        let fresh = std::mem::take(&mut self.fresh);
        if fresh {
            keys::type_over(ui, self.gesture, &self.text);
        }
        let colour = if self.size(pass).is_ok() { pass.palette.text } else { pass.palette.bad };
        let field = TextEdit::singleline(&mut self.text)
            .id(self.gesture)
            .font(theme::mono(13.0))
            .text_color(colour)
            .char_limit(80)
            .horizontal_align(Align::Max)
            .vertical_align(Align::Center)
            .margin(vec2(6.0, 1.0))
            .min_size(rect.size())
            .desired_width(rect.width() - 12.0);
        let response = named(ui.new_child(UiBuilder::new().max_rect(rect)).add(field), name);
        let (escaped, entered) =
            ui.input(|input| (input.key_pressed(Key::Escape), input.key_pressed(Key::Enter)));
        let over = !fresh && !ui.memory(|memory| memory.has_focus(self.gesture));
        match self.size(pass) {
            _ if escaped => pass.resize(self.pile, self.original, Some(self.gesture)),
            Ok(size) if response.changed() => pass.resize(self.pile, size, Some(self.gesture)),
            Ok(_) => pass.out.hint(tr!(
                "Type a size, in decimal or as 0b101 · Enter ends · Escape takes it back"
            )),
            // What was typed on the way to a bad number was never meant.
            Err(_) if over => pass.resize(self.pile, self.original, Some(self.gesture)),
            Err(why) => pass.out.hint(why),
        }
        if over && (escaped || entered) {
            ui.memory_mut(|memory| memory.request_focus(pass.id));
        }
        over
    }

    fn size(&self, pass: &Pass) -> Result<u128, String> {
        let size = parse_size(&self.text).map_err(crate::base::words::sentence)?;
        pass.refusal(self.pile, size).map_or(Ok(size), Err)
    }
}
