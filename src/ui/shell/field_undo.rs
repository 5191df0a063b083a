//! Keeps each text field's own Undo to what was typed there.
//!
//! egui remembers a field's earlier texts by the field's id, whatever it shows now. So a field
//! forgets them once the document changes by any other means, and no view need see to that.

use egui::{Context, Id, TextEdit};

use crate::base::change::Revision;
use crate::document::Document;

#[derive(Default)]
pub struct FieldUndo {
    /// Those that have had the focus since they last forgot.
    fields: Vec<Id>,
    /// The case that they showed.
    case: Option<Revision>,
    state: Revision,
}

impl FieldUndo {
    /// Says that a change in this frame is not the doing of the field that has the focus.
    pub fn outdate(&mut self) {
        self.case = None;
    }

    /// Called at the end of each frame.
    pub fn follow(&mut self, ctx: &Context, document: &Document) {
        let focused = ctx.memory(egui::Memory::focused).filter(|_| ctx.text_edit_focused());
        self.fields.extend(focused.filter(|id| !self.fields.contains(id)));
        let is_same_case = self.case.replace(document.shown_id()) == self.case;
        let is_unchanged = std::mem::replace(&mut self.state, document.state()) == self.state;
        let is_outdated = |id: &mut Id| !(is_same_case && (is_unchanged || Some(*id) == focused));
        for id in self.fields.extract_if(.., is_outdated) {
            if let Some(mut state) = TextEdit::load_state(ctx, id) {
                state.clear_undoer();
            }
        }
    }
}
