//! The commands on a pile: each is in its menu and has a key.

use egui::{Button, Event, Key, Modifiers, Ui};

use super::{Pass, PileView};
use crate::base::words::{msg, translated};
use crate::ui::cx::keys_are_free;
use crate::ui::games::piles::scene::{PileAction, PileControl};
use crate::ui::keys;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PileCommand {
    Type,
    AddStone,
    TakeStone,
    Duplicate,
    Earlier,
    Later,
    Remove,
}

/// Each command's name, its key as written, and its key.
const COMMANDS: [(PileCommand, &str, &str, Modifiers, Key); 7] = [
    (PileCommand::Type, msg!("Type its size"), "F2", Modifiers::NONE, Key::F2),
    (PileCommand::AddStone, msg!("Add a stone"), "+", Modifiers::NONE, Key::Plus),
    (PileCommand::TakeStone, msg!("Take a stone"), "−", Modifiers::NONE, Key::Minus),
    (PileCommand::Duplicate, msg!("Duplicate"), "D", Modifiers::NONE, Key::D),
    (PileCommand::Earlier, msg!("Move earlier"), msg!("Shift+↑"), Modifiers::SHIFT, Key::ArrowUp),
    (PileCommand::Later, msg!("Move later"), msg!("Shift+↓"), Modifiers::SHIFT, Key::ArrowDown),
    (PileCommand::Remove, msg!("Remove pile"), msg!("Delete"), Modifiers::NONE, Key::Delete),
];

impl PileCommand {
    fn is_offered(self, control: PileControl) -> bool {
        control == PileControl::Edit
            || matches!(self, Self::Type | Self::AddStone | Self::TakeStone)
    }
}

impl PileView {
    pub(super) fn menu(&mut self, ui: &mut Ui, pass: &mut Pass, pile: usize) {
        for (command, name, key, ..) in COMMANDS {
            if command.is_offered(pass.scene.control)
                && ui.add(Button::new(translated(name)).shortcut_text(translated(key))).clicked()
            {
                self.obey(pass, command, pile);
            }
        }
    }

    pub(super) fn keys(&mut self, ui: &Ui, pass: &mut Pass, focused: bool) {
        let scene = pass.scene;
        let unclaimed = scene.grabs_keys && ui.memory(|memory| memory.focused().is_none());
        if scene.control == PileControl::Look
            || !(focused || unclaimed)
            || !keys_are_free(ui)
            || self.typing.is_some()
        {
            return;
        }
        keys::keep_arrows(ui, pass.id, false);
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let bare = |key| pressed(Modifiers::NONE, key);
        if scene.control == PileControl::Edit && (bare(Key::N) || bare(Key::Insert)) {
            self.append(pass);
        }
        let Some(last) = scene.count().checked_sub(1) else { return };
        if let Some(pile) = self.selected {
            for (command, _, _, modifiers, key) in COMMANDS {
                let twin = match command {
                    PileCommand::AddStone => bare(Key::Equals),
                    PileCommand::Remove => bare(Key::Backspace),
                    // Where stones are added for an answer, Enter hands that in.
                    PileCommand::Type => {
                        focused && scene.control != PileControl::Add && bare(Key::Enter)
                    }
                    _ => false,
                };
                if command.is_offered(scene.control) && (pressed(modifiers, key) || twin) {
                    self.obey(pass, command, pile);
                }
            }
            self.bit_keys(ui, pass, pile);
            if bare(Key::Escape) {
                (self.selected, self.cursor) = (None, None);
            }
        }
        let here = self.selected;
        for (key, to) in [
            (Key::ArrowDown, here.map_or(0, |pile| pile + 1)),
            (Key::ArrowUp, here.map_or(last, |pile| pile.saturating_sub(1))),
            (Key::Home, 0),
            (Key::End, last),
        ] {
            if bare(key) {
                self.select(to.min(last));
                ui.memory_mut(|memory| memory.request_focus(pass.id));
            }
        }
    }

    /// Adds a pile of one stone at the end.
    pub(super) fn append(&mut self, pass: &mut Pass) {
        pass.action = Some(PileAction::Insert { at: pass.scene.count(), size: 1 });
        self.select(pass.scene.count());
    }

    /// The keys that go along the selected row, flip a bit, or start a number.
    fn bit_keys(&mut self, ui: &Ui, pass: &mut Pass, pile: usize) {
        let bare = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let (bits, before) = (pass.bit_count(), self.cursor);
        if bare(Key::ArrowLeft) {
            self.cursor = Some(self.cursor.map_or(0, |bit| bit + 1));
        }
        if bare(Key::ArrowRight) {
            self.cursor = Some(self.cursor.map_or(0, |bit| bit.saturating_sub(1)));
        }
        self.cursor = self.cursor.map(|bit| bit.min(bits - 1));
        if let Some(bit) = self.cursor {
            if self.cursor != before {
                self.bits.reveal((bits - 1 - bit) as usize);
            }
            if bare(Key::Space) {
                pass.flip(pile, bit);
            }
        }
        let digits = |event: &Event| matches!(event, Event::Text(text) if text.bytes().all(|b| b.is_ascii_digit()));
        if ui.input(|input| input.events.iter().any(digits)) {
            // The field opens in this same frame, so it gets the digit itself.
            self.start_typing(pass, pile);
        }
    }

    fn obey(&mut self, pass: &mut Pass, command: PileCommand, pile: usize) {
        let size = pass.scene.size_in_hand(pile);
        match command {
            PileCommand::Type => self.start_typing(pass, pile),
            PileCommand::AddStone => pass.resize(pile, size.saturating_add(1), None),
            PileCommand::TakeStone => pass.resize(pile, size.saturating_sub(1), None),
            PileCommand::Duplicate => {
                pass.action = Some(PileAction::Insert { at: pile + 1, size: size as u64 });
                self.select(pile + 1);
            }
            PileCommand::Earlier | PileCommand::Later => {
                let to =
                    if command == PileCommand::Later { pile + 1 } else { pile.wrapping_sub(1) };
                if to < pass.scene.count() {
                    pass.action = Some(PileAction::Move { from: pile, to });
                    self.select(to);
                }
            }
            PileCommand::Remove => pass.action = Some(PileAction::Remove(pile)),
        }
    }
}
