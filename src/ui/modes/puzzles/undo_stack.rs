//! Undo and redo for what is no part of the document.

use crate::ui::cx::{Direction, Outbox};

/// The states that something has been in.
#[derive(Default)]
pub struct UndoStack<T> {
    back: Vec<T>,
    now: T,
    forward: Vec<T>,
}

impl<T: PartialEq> UndoStack<T> {
    pub fn now(&self) -> &T {
        &self.now
    }

    /// Makes `state` the latest, if it is a new one.
    pub fn note(&mut self, state: T) {
        if state != self.now {
            self.back.push(std::mem::replace(&mut self.now, state));
            self.forward.clear();
        }
    }

    /// Offers its steps to the window's Undo and Redo, and gives the one that was asked for.
    pub fn offer(&self, out: &mut Outbox) -> Option<Direction> {
        out.own_history(!self.back.is_empty(), !self.forward.is_empty())
    }

    /// Steps back or forward if it can, and gives the state that it is then in.
    pub fn step(&mut self, way: Direction) -> &T {
        let (from, to) = match way {
            Direction::Back => (&mut self.back, &mut self.forward),
            Direction::Forward => (&mut self.forward, &mut self.back),
        };
        to.extend(from.pop().map(|state| std::mem::replace(&mut self.now, state)));
        &self.now
    }
}
