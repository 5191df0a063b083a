//! Undo and redo, for edits, unfinished text, and New and Open alike.

use super::cases::Document;
use super::set::SetArrangement;
use super::slot::UnfinishedText;
use super::typed::Text;
use crate::base::change::Revision;
use crate::base::words::{msg, translated};
use crate::scenario::{Edit, EditError};

/// Names a drag or a spell of typing, whose edits are undone as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture(pub u64);

/// What the text pane has come to.
pub struct TypedText {
    /// The edit that its text asks for.
    pub edit: Edit,
    /// Its text, if that is not the case's.
    pub draft: Option<Text>,
    /// `None` if the user did nothing new: earlier text has been read, which completes the last step.
    pub gesture: Option<Gesture>,
}

/// Applying `edit` to this case brings it back to `state`, in which it had `drafts`.
struct CaseChange {
    case: usize,
    edit: Edit,
    state: Revision,
    drafts: Vec<UnfinishedText>,
}

enum HistoryChange {
    Case(CaseChange),
    Arrange(SetArrangement),
    /// The document that was put away. It is moved here, not copied.
    Swap(Box<Document>),
}

struct Entry {
    name: String,
    change: HistoryChange,
}

/// The open document, and the changes that lead back from it and forward.
pub struct History {
    document: Document,
    back: Vec<Entry>,
    forward: Vec<Entry>,
    open_gesture: Option<Gesture>,
}

impl History {
    pub fn new(document: Document) -> Self {
        Self { document, back: Vec::new(), forward: Vec::new(), open_gesture: None }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// For what is not undone: turning to another case, and noting a save.
    pub fn document_mut(&mut self) -> &mut Document {
        self.open_gesture = None;
        &mut self.document
    }

    /// Applies `edit` to the case on show. `name` completes "Undo …".
    pub fn edit(
        &mut self,
        name: &str,
        edit: Edit,
        gesture: Option<Gesture>,
    ) -> Result<(), EditError> {
        if !edit.is_empty() {
            let inverse = apply(&mut self.document, edit, None)?;
            let continues = self.continues(gesture);
            self.record(name, inverse, continues);
        }
        Ok(())
    }

    pub fn type_text(
        &mut self,
        TypedText { edit, draft, gesture }: TypedText,
    ) -> Result<(), EditError> {
        let inverse = apply(&mut self.document, edit, None)?;
        self.document.set_draft(draft);
        let continues = gesture.is_none() || self.continues(gesture);
        self.record(msg!("typing the judge text"), inverse, continues);
        // Text that was typed and taken back leaves no step.
        let is_idle = |entry: &mut Entry| matches!(&entry.change, HistoryChange::Case(it) if it.edit.is_empty() && it.drafts.is_empty());
        if self.document.slot().drafts.is_empty() && self.back.pop_if(is_idle).is_some() {
            self.end_gesture();
        }
        Ok(())
    }

    /// Whether `gesture` is the last step's. It is the open one from now on.
    fn continues(&mut self, gesture: Option<Gesture>) -> bool {
        std::mem::replace(&mut self.open_gesture, gesture) == gesture && gesture.is_some()
    }

    fn record(&mut self, name: &str, inverse: CaseChange, continues: bool) {
        self.forward.clear();
        match self.back.last_mut().map(|entry| &mut entry.change) {
            Some(HistoryChange::Case(last)) if continues && last.case == inverse.case => {
                last.edit = inverse.edit.then(std::mem::replace(&mut last.edit, Edit::NOTHING));
            }
            _ => self
                .back
                .push(Entry { name: name.to_owned(), change: HistoryChange::Case(inverse) }),
        }
    }

    /// Makes the document a set, or changes the set. Only its title and notes change within a gesture.
    pub fn arrange(&mut self, name: &str, arrangement: SetArrangement, gesture: Option<Gesture>) {
        let change = HistoryChange::Arrange(self.document.arrange(arrangement));
        self.forward.clear();
        if !self.continues(gesture) {
            self.back.push(Entry { name: name.to_owned(), change });
        }
    }

    /// The next edit starts a step of its own, whatever its gesture.
    pub fn end_gesture(&mut self) {
        self.open_gesture = None;
    }

    /// Puts `document` in the open one's place.
    pub fn replace(&mut self, name: &str, document: Document) {
        let old = std::mem::replace(self.document_mut(), document);
        self.forward.clear();
        self.back.push(Entry { name: name.to_owned(), change: HistoryChange::Swap(Box::new(old)) });
    }

    #[cfg(test)]
    pub fn depth(&self) -> usize {
        self.back.len()
    }

    pub fn undo_name(&self) -> Option<&str> {
        self.back.last().map(|entry| translated(&entry.name))
    }

    pub fn redo_name(&self) -> Option<&str> {
        self.forward.last().map(|entry| translated(&entry.name))
    }

    /// Takes back the last step, turning to the case that it changed.
    pub fn undo(&mut self) -> Result<(), EditError> {
        let Some(entry) = self.back.pop() else { return Ok(()) };
        let inverse = self.invert(entry)?;
        self.forward.push(inverse);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), EditError> {
        let Some(entry) = self.forward.pop() else { return Ok(()) };
        let inverse = self.invert(entry)?;
        self.back.push(inverse);
        Ok(())
    }

    fn invert(&mut self, Entry { name, change }: Entry) -> Result<Entry, EditError> {
        let document = self.document_mut();
        let change = match change {
            HistoryChange::Swap(other) => {
                HistoryChange::Swap(Box::new(std::mem::replace(document, *other)))
            }
            HistoryChange::Arrange(arrangement) => {
                HistoryChange::Arrange(document.arrange(arrangement))
            }
            HistoryChange::Case(CaseChange { case, edit, state, drafts }) => {
                document.turn_to(case);
                let inverse = apply(document, edit, Some(state))?;
                document.slot_mut().drafts = drafts;
                HistoryChange::Case(inverse)
            }
        };
        Ok(Entry { name, change })
    }
}

/// Gives the change that undoes `edit`. `state` is known if it brings back an earlier one.
fn apply(
    document: &mut Document,
    edit: Edit,
    state: Option<Revision>,
) -> Result<CaseChange, EditError> {
    let (before, drafts) = (document.state(), document.slot().drafts.clone());
    let state = state.unwrap_or_else(Revision::fresh);
    let edit = if edit.is_empty() { edit } else { document.apply(edit, state)? };
    Ok(CaseChange { case: document.case_index(), edit, state: before, drafts })
}
