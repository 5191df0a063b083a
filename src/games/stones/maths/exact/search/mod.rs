//! The search for who wins a position, with the narrowest keys that will do.

mod engine;
mod frame;
mod key;
mod memo;
mod packed;
mod probe;
mod shortcut;

use self::engine::Engine;
pub(super) use self::engine::WorkShare;
use self::key::Packing;
use super::classes::Classes;
use super::position::Position;
use crate::base::budget::{Meter, Stopped};
use crate::stones::Rules;

#[derive(Debug)]
enum AnyEngine {
    Narrow(Engine<u64>),
    Wide(Engine<u128>),
    Unpacked(Engine<Position>),
}

macro_rules! with_engine {
    ($any:expr, $engine:ident => $body:expr) => {
        match $any {
            AnyEngine::Narrow($engine) => $body,
            AnyEngine::Wide($engine) => $body,
            AnyEngine::Unpacked($engine) => $body,
        }
    };
}

/// A search of the positions that can follow from a start.
#[derive(Debug)]
pub(super) struct Search {
    rules: Rules,
    engine: AnyEngine,
    class_count: usize,
    start: Position,
    ran_out_of_memory: bool,
}

impl Search {
    pub fn new(classes: &Classes, rules: Rules, start: Position) -> Self {
        let packing = Packing::new(classes, &start);
        let engine = match packing.key_bound.map(u64::try_from) {
            Some(Ok(_)) => AnyEngine::Narrow(Engine::new(classes, rules, packing)),
            Some(Err(_)) => AnyEngine::Wide(Engine::new(classes, rules, packing)),
            None => AnyEngine::Unpacked(Engine::new(classes, rules, packing)),
        };
        Self { rules, engine, class_count: classes.len(), start, ran_out_of_memory: false }
    }

    /// Makes this a search from `start`. The memo is kept if its keys will do, as they will for
    /// any later position of the same game, unless it is full and would only be in the way.
    pub fn start_from(&mut self, classes: &Classes, start: Position) {
        if start == self.start && classes.len() == self.class_count {
            return;
        }
        let keys_will_do = classes.len() == self.class_count
            && with_engine!(&self.engine, engine => engine.packing.covers(classes, &start));
        if keys_will_do && !self.ran_out_of_memory {
            self.start = start;
        } else {
            *self = Self::new(classes, self.rules, start);
        }
    }

    /// Whether the mover wins a position that follows from the start, if that takes no search.
    pub fn known(&self, classes: &Classes, position: &Position) -> Option<bool> {
        with_engine!(&self.engine, engine => engine.known(classes, position))
    }

    /// Whether the mover wins a position that follows from the start, unless the turn ends first.
    pub fn wins(
        &mut self,
        classes: &Classes,
        position: &Position,
        share: &mut WorkShare,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Stopped> {
        let wins =
            with_engine!(&mut self.engine, engine => engine.wins(classes, position, share, meter));
        self.ran_out_of_memory = wins == Err(Stopped::Memory);
        wins
    }
}
