//! What the keyboard and the clipboard do to the text.

use egui::{Context, Event, ImeEvent, Key, Modifiers};

use super::editor::{ChangeKind, Editor, Motion, TextGrid};
use crate::document::typed::reading::stands_alone;

/// What the user did, of what matters outside the editor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TextEvent {
    TookOffer,
    Changed,
    /// Pasted over all of the text.
    Imported,
}

/// Acts on the frame's events. A paste goes no further. A script's case `is_scripted`: it may have any
/// shape, so any several lines that are pasted are taken for a whole input.
pub fn follow(
    ctx: &Context,
    editor: &mut Editor,
    grid: TextGrid,
    is_scripted: bool,
) -> Option<TextEvent> {
    let is_typing = |event: &Event| match event {
        Event::Text(_) | Event::Paste(_) | Event::Copy | Event::Cut | Event::Ime(_) => true,
        Event::Key { pressed, .. } => *pressed,
        _ => false,
    };
    let events: Vec<Event> =
        ctx.input(|input| input.events.iter().filter(|event| is_typing(event)).cloned().collect());
    ctx.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Paste(_))));
    let outcomes = events.into_iter().filter_map(|event| match event {
        Event::Ime(ImeEvent::Preedit { text, .. }) => {
            editor.preedit = text;
            editor.follow_cursor();
            None
        }
        Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) => {
            editor.preedit.clear();
            let text = Some(tidied(text)).filter(|text| !text.is_empty())?;
            changed(editor.replace(editor.selection(), &text, Some(ChangeKind::Typing)))
        }
        // These keys belong to the input method.
        Event::Key { .. } if !editor.preedit.is_empty() => None,
        Event::Paste(text) => paste(editor, &tidied(text), is_scripted),
        Event::Copy | Event::Cut if editor.selection().is_empty() => None,
        Event::Copy | Event::Cut => {
            ctx.copy_text(editor.text().slice(editor.selection()));
            changed(event == Event::Cut && editor.replace(editor.selection(), "", None))
        }
        Event::Key { key, modifiers, .. } => press(editor, key, modifiers, grid),
        _ => None,
    });
    outcomes.max()
}

fn changed(is_changed: bool) -> Option<TextEvent> {
    is_changed.then_some(TextEvent::Changed)
}

/// `text` with one kind of line end, and no tabs to lay out.
fn tidied(text: String) -> String {
    match memchr::memchr2(b'\r', b'\t', text.as_bytes()) {
        Some(_) => text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', " "),
        None => text,
    }
}

fn paste(editor: &mut Editor, text: &str, is_scripted: bool) -> Option<TextEvent> {
    // Whoever pastes a whole input means it to replace this one, wherever the cursor is.
    let all = 0..editor.text().len();
    if editor.selection() == all || is_scripted && text.trim().contains('\n') || stands_alone(text)
    {
        editor
            .replace(all, text, None)
            .then(|| editor.place(0, false))
            .map(|()| TextEvent::Imported)
    } else {
        changed(editor.replace(editor.selection(), text, None))
    }
}

fn press(editor: &mut Editor, key: Key, modifiers: Modifiers, grid: TextGrid) -> Option<TextEvent> {
    let Modifiers { command, shift, .. } = modifiers;
    let along = |forwards| match modifiers {
        Modifiers { mac_cmd: true, .. } => Motion::RowEnd(forwards),
        Modifiers { ctrl: true, .. } | Modifiers { alt: true, .. } => Motion::Word(forwards),
        _ => Motion::Character(forwards),
    };
    let motion = match key {
        Key::Enter if command => return Some(TextEvent::TookOffer),
        Key::Enter => return changed(editor.replace(editor.selection(), "\n", None)),
        Key::Backspace | Key::Delete => {
            return changed(editor.erase(along(key == Key::Delete), grid));
        }
        Key::Z if command && !shift => return changed(editor.undo()),
        Key::Z | Key::Y if command => return changed(editor.redo()),
        Key::A if command => {
            editor.select(0, editor.text().len());
            return None;
        }
        Key::ArrowLeft | Key::ArrowRight => along(key == Key::ArrowRight),
        Key::ArrowUp | Key::Home if command => Motion::TextEnd(false),
        Key::ArrowDown | Key::End if command => Motion::TextEnd(true),
        Key::ArrowUp | Key::ArrowDown => Motion::Row(key == Key::ArrowDown),
        Key::PageUp | Key::PageDown => Motion::Page(key == Key::PageDown),
        Key::Home | Key::End => Motion::RowEnd(key == Key::End),
        _ => return None,
    };
    editor.go(motion, shift, grid);
    None
}
