//! Misère play of a sum that always ends, by a depth-first search of whole sums.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::graph::Graph;
use super::listing::{END, Mover, each_option};
use super::positions::Id;
use super::sums::{Ids, bytes_of, replaced};
use crate::games::rule::{RuleError, Shortfall, limits};

#[derive(Default)]
pub struct Misere {
    wins: FxHashMap<Ids, bool>,
    kinds: Vec<Option<Kind>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// It has no move.
    Dead,
    /// Every move ends it, as with a heap of one stone. Two such cancel, under misère too.
    Single,
    Other,
}

/// A sum, and the option of it that is being tried.
struct Frame {
    parts: Ids,
    part: usize,
    options: Arc<[Id]>,
    at: usize,
}

impl Misere {
    /// Whether the player to move wins, when whoever cannot move wins.
    pub fn wins(&mut self, graph: &mut Graph<impl Mover>, sum: &[Id]) -> Result<bool, RuleError> {
        let mut frames: Vec<Frame> = Vec::new();
        let mut held = 0;
        let mut parts = self.reduced(graph, sum.into())?;
        loop {
            graph.spend(held)?;
            let mut known =
                if parts.is_empty() { Some(true) } else { self.wins.get(&parts).copied() };
            if known.is_none() {
                if frames.len() > limits::LINE {
                    return Err(Shortfall::Line.into());
                }
                held += bytes_of(&parts);
                frames.push(Frame { options: graph.options(parts[0])?, parts, part: 0, at: 0 });
            }
            parts = loop {
                let Some(mut frame) = frames.pop() else { return Ok(known == Some(true)) };
                let has_won = known == Some(false);
                if !has_won && let Some(next) = frame.next(graph)? {
                    frames.push(frame);
                    break self.reduced(graph, next)?;
                }
                known = Some(has_won);
                held -= bytes_of(&frame.parts);
                graph.held += bytes_of(&frame.parts);
                self.wins.insert(frame.parts, has_won);
            };
        }
    }

    /// `parts` in order, without those that make no difference.
    fn reduced(&mut self, graph: &mut Graph<impl Mover>, parts: Ids) -> Result<Ids, RuleError> {
        let (mut kept, mut single) = (Ids::new(), None);
        for id in parts {
            match self.kind(graph, id)? {
                Kind::Dead => {}
                Kind::Single => single = single.xor(Some(id)),
                Kind::Other => kept.push(id),
            }
        }
        kept.extend(single);
        kept.sort_unstable();
        Ok(kept)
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
    /// The sum after the next move, if there is one more.
    fn next(&mut self, graph: &mut Graph<impl Mover>) -> Result<Option<Ids>, RuleError> {
        loop {
            if let Some(option) = each_option(&self.options[self.at..]).next() {
                self.at += option.len() + 1;
                return Ok(Some(replaced(&self.parts, self.part, option)));
            }
            let tried = self.parts[self.part];
            let Some(part) = self.parts.iter().position(|&id| id > tried) else { return Ok(None) };
            (self.part, self.at, self.options) = (part, 0, graph.options(self.parts[part])?);
        }
    }
}
