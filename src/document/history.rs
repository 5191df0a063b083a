//! Undo and redo, for edits and for New and Open alike.

use super::{Arrangement, Document};
use crate::base::change::Revision;
use crate::base::words::translated;
use crate::scenario::{Edit, EditError};

/// Names a drag or a spell of typing, whose edits are undone as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture(pub u64);

enum Change {
    /// Applying `edit` to this case brings it back to `state`.
    Edit {
        case: usize,
        edit: Edit,
        state: Revision,
    },
    Arrange(Arrangement),
    /// The document that was put away. It is moved here, not copied.
    Swap(Box<Document>),
}

struct Entry {
    name: String,
    change: Change,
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

    /// Unfinished text has no part in the history, and does not end a spell of typing.
    pub fn set_draft(&mut self, text: Option<super::typed::Text>) {
        self.document.set_draft(text);
    }

    /// Applies `edit` to the case on show. `name` completes "Undo …".
    pub fn edit(
        &mut self,
        name: &str,
        edit: Edit,
        gesture: Option<Gesture>,
    ) -> Result<(), EditError> {
        if edit.is_empty() {
            return Ok(());
        }
        let state = self.document.state();
        let inverse = self.document.apply(edit, Revision::fresh())?;
        self.forward.clear();
        let continues = gesture.is_some() && gesture == self.open_gesture;
        self.open_gesture = gesture;
        match self.back.last_mut() {
            Some(Entry { change: Change::Edit { edit, .. }, .. }) if continues => {
                *edit = inverse.then(std::mem::replace(edit, Edit::NOTHING));
            }
            _ => {
                let change =
                    Change::Edit { case: self.document.case_index(), edit: inverse, state };
                self.back.push(Entry { name: name.to_owned(), change });
            }
        }
        Ok(())
    }

    /// Makes the document a set, or changes the set. Only its title and notes change within a gesture.
    pub fn arrange(&mut self, name: &str, arrangement: Arrangement, gesture: Option<Gesture>) {
        let change = Change::Arrange(self.document.arrange(arrangement));
        self.forward.clear();
        if std::mem::replace(&mut self.open_gesture, gesture) != gesture || gesture.is_none() {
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
        self.back.push(Entry { name: name.to_owned(), change: Change::Swap(Box::new(old)) });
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
            Change::Swap(other) => Change::Swap(Box::new(std::mem::replace(document, *other))),
            Change::Arrange(arrangement) => Change::Arrange(document.arrange(arrangement)),
            Change::Edit { case, edit, state } => {
                document.turn_to(case);
                let later = document.state();
                Change::Edit { case, edit: document.apply(edit, state)?, state: later }
            }
        };
        Ok(Entry { name, change })
    }
}
