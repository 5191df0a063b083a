//! Keys as commands.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Event, EventFilter, Id, Key, Modifiers, TextEdit};

use super::cx::keys_are_free;

/// Takes a press of `key`, unless something is being typed. The letter that it stands for goes with
/// it, so a field that it opens starts clean. A bare key matches with Shift too: ask for that first.
pub fn pressed_with(ctx: &Context, modifiers: Modifiers, key: Key) -> bool {
    let is_it =
        |event: &Event| matches!(*event, Event::Key { key: it, pressed: true, .. } if it == key);
    keys_are_free(ctx)
        && ctx.input_mut(|input| {
            let at = input.events.iter().position(is_it);
            let is_pressed = input.consume_key(modifiers, key);
            let is_letter = |&at: &usize| matches!(input.events.get(at), Some(Event::Text(_)));
            if let Some(at) = at.filter(|_| is_pressed).filter(is_letter) {
                input.events.remove(at);
            }
            is_pressed
        })
}

pub fn pressed(ctx: &Context, key: Key) -> bool {
    pressed_with(ctx, Modifiers::NONE, key)
}

pub fn shifted(ctx: &Context, key: Key) -> bool {
    pressed_with(ctx, Modifiers::SHIFT, key)
}

/// While `id` has the focus, the arrows do not move it, and nor does Escape with `escape`.
pub fn keep_arrows(ctx: &Context, id: Id, escape: bool) {
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape, tab: false };
    ctx.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
}

/// Gives the keys to the field `id`, with all of its `text` selected and nothing to undo.
pub fn type_over(ctx: &Context, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.clear_undoer();
    state.store(ctx, id);
    ctx.memory_mut(|memory| memory.request_focus(id));
}
