//! Misère play of a sum that always ends, by a depth-first search of whole sums.
//!
//! Until near its end, such a game mostly goes as it would in normal play. So the moves that would
//! win there are tried first, which only affects the speed.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::graph::Graph;
use super::listing::{END, Mover, each_option};
use super::positions::Id;
use super::sums::{Ids, bytes_of};
use crate::games::rule::{RuleError, Shortfall, limits};

#[derive(Default)]
pub struct Misere {
    wins: FxHashMap<Key, bool>,
    kinds: Vec<Option<Kind>>,
}

/// A sum's parts, seven bits to a byte. Most sums then lie in the table itself.
type Key = SmallVec<[u8; 16]>;

fn key(parts: &[Id]) -> Key {
    let mut key = Key::new();
    for mut id in parts.iter().copied() {
        while id >= 0x80 {
            key.push(id as u8 | 0x80);
            id >>= 7;
        }
        key.push(id as u8);
    }
    key
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// It has no move.
    Dead,
    /// Every move ends it, as with a heap of one stone. Two such cancel, under misère too.
    Single,
    Other,
}

/// A sum, and the option of it that is being tried. Parts and options go from the last, as
/// the larger ones end the game sooner.
struct Frame {
    parts: Ids,
    part: usize,
    options: Arc<[Id]>,
    /// How much of the list is still to be tried.
    left: usize,
    /// The sum's value in normal play.
    total: u32,
    /// The moves that are being tried.
    promise: Promise,
}

/// How soon a move is tried.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Promise {
    /// It splits nothing, and leaves a value of 0, or near the end a value of 1.
    High,
    /// It splits a part, which leads to many more sums, and leaves a value of 0.
    Fair,
    Low,
}

impl Misere {
    /// Whether the player to move wins a settled `sum`, when whoever cannot move wins.
    pub fn wins(&mut self, graph: &mut Graph<impl Mover>, sum: &[Id]) -> Result<bool, RuleError> {
        let (mut frames, mut held, mut parts) = (Vec::<Frame>::new(), 0, sum.to_vec());
        loop {
            graph.spend(held)?;
            self.reduce(graph, &mut parts)?;
            let mut known =
                if parts.is_empty() { Some(true) } else { self.wins.get(&key(&parts)).copied() };
            if known.is_none() {
                if frames.len() > limits::LINE {
                    return Err(Shortfall::Line.into());
                }
                let frame = Frame::new(graph, &parts)?;
                held += bytes_of(&frame.parts);
                frames.push(frame);
            }
            loop {
                let Some(frame) = frames.last_mut() else { return Ok(known == Some(true)) };
                let has_won = known == Some(false);
                if !has_won && frame.next(graph, &mut parts)? {
                    break;
                }
                known = Some(has_won);
                held -= bytes_of(&frame.parts);
                graph.held += bytes_of(&frame.parts);
                self.wins.extend(frames.pop().map(|frame| (key(&frame.parts), has_won)));
            }
        }
    }

    /// Puts `parts` in order, without those that make no difference.
    fn reduce(
        &mut self,
        graph: &mut Graph<impl Mover>,
        parts: &mut Vec<Id>,
    ) -> Result<(), RuleError> {
        let (mut kept, mut single) = (0, None);
        for at in 0..parts.len() {
            let id = parts[at];
            match self.kind(graph, id)? {
                Kind::Dead => {}
                Kind::Single => single = single.xor(Some(id)),
                Kind::Other => (parts[kept], kept) = (id, kept + 1),
            }
        }
        parts.truncate(kept);
        parts.extend(single);
        parts.sort_unstable();
        Ok(())
    }

    fn kind(&mut self, graph: &mut Graph<impl Mover>, id: Id) -> Result<Kind, RuleError> {
        if let Some(&Some(kind)) = self.kinds.get(id as usize) {
            return Ok(kind);
        }
        let options = graph.options(id)?;
        let mut kind = if options.is_empty() { Kind::Dead } else { Kind::Single };
        for &next in options.iter().filter(|&&next| next != END) {
            if !graph.options(next)?.is_empty() {
                kind = Kind::Other;
                break;
            }
        }
        self.kinds.resize(graph.marks.len(), None);
        self.kinds[id as usize] = Some(kind);
        Ok(kind)
    }
}

impl Frame {
    fn new(graph: &mut Graph<impl Mover>, parts: &[Id]) -> Result<Self, RuleError> {
        let (part, total) = (parts.len() - 1, graph.total(parts).unwrap_or(0));
        let options = graph.options(parts[part])?;
        Ok(Self {
            parts: parts.into(),
            part,
            left: options.len(),
            options,
            total,
            promise: Promise::High,
        })
    }

    /// Makes `after` the sum that the next move leaves, and says whether there is one more.
    fn next(
        &mut self,
        graph: &mut Graph<impl Mover>,
        after: &mut Vec<Id>,
    ) -> Result<bool, RuleError> {
        loop {
            let tried = self.parts[self.part];
            let rest = graph.total(&[tried]).unwrap_or(0) ^ self.total;
            for option in each_option(&self.options[..self.left]).rev() {
                self.left -= option.len() + 1;
                let promise = match (graph.total(option).unwrap_or(0) ^ rest, option.len()) {
                    (0, ..2) => Promise::High,
                    (1, ..2) if self.parts.len() <= 2 => Promise::High,
                    (0, _) => Promise::Fair,
                    _ => Promise::Low,
                };
                if promise == self.promise {
                    after.clear();
                    after.extend_from_slice(&self.parts);
                    after.swap_remove(self.part);
                    after.extend_from_slice(option);
                    return Ok(true);
                }
            }
            (self.part, self.promise) =
                match (self.parts.iter().rposition(|&id| id < tried), self.promise) {
                    (Some(part), same) => (part, same),
                    (None, Promise::High) => (self.parts.len() - 1, Promise::Fair),
                    (None, Promise::Fair) => (self.parts.len() - 1, Promise::Low),
                    (None, Promise::Low) => return Ok(false),
                };
            self.options = graph.options(self.parts[self.part])?;
            self.left = self.options.len();
        }
    }
}
