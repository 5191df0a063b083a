//! The words of the text, and what each number is to the scenario. This serves only to colour and
//! link them: the reader alone says what the text means.

use std::ops::Range;

use super::text::{Extent, Text};
use crate::scenario::{Case, EdgeId};
use crate::stones::NodeId;
use crate::ui::cx::Thing;

pub struct Word {
    pub range: Range<usize>,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// With how many numbers come before it.
    Number(usize),
    Comment,
    Other,
}

/// The words of `text`, which follows `before`.
pub fn scan(text: &str, before: Extent) -> impl Iterator<Item = Word> {
    let bytes = text.as_bytes();
    let (mut at, mut numbers) = (0, before.numbers);
    let is_comment = |rest: &[u8]| matches!(rest, [b'#', ..] | [b'/', b'/', ..]);
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(|byte| !byte.is_ascii_whitespace())?;
        let end = |stops: &dyn Fn(usize) -> bool| {
            (start..bytes.len()).find(|&at| stops(at)).unwrap_or(bytes.len())
        };
        let kind = if bytes[start].is_ascii_digit() {
            at = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            numbers += 1;
            Kind::Number(numbers - 1)
        } else if is_comment(&bytes[start..]) {
            at = end(&|at| bytes[at] == b'\n');
            Kind::Comment
        } else {
            at = end(&|at| {
                bytes[at].is_ascii_whitespace()
                    || bytes[at].is_ascii_digit()
                    || is_comment(&bytes[at..])
            });
            Kind::Other
        };
        Some(Word { range: before.bytes + start..before.bytes + at, kind })
    })
}

pub fn count_numbers(text: &str) -> usize {
    let bytes = text.as_bytes();
    if memchr::memchr2(b'#', b'/', bytes).is_some() {
        return scan(text, Extent::default())
            .filter(|word| matches!(word.kind, Kind::Number(_)))
            .count();
    }
    // With no comment in the way, a number ends wherever a digit is followed by anything else.
    let ends = bytes.windows(2).filter(|pair| pair[0].is_ascii_digit() & !pair[1].is_ascii_digit());
    ends.count() + usize::from(bytes.last().is_some_and(u8::is_ascii_digit))
}

/// What a number stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// One of the header's.
    Count(&'static str),
    End(EdgeId, NodeId),
    Stone(NodeId),
    Pile(usize),
}

impl Role {
    /// What lights up when the pointer is on the number itself.
    pub fn thing(self) -> Option<Thing> {
        match self {
            Self::Count(_) => None,
            Self::End(_, node) | Self::Stone(node) => Some(Thing::Node(node)),
            Self::Pile(pile) => Some(Thing::Pile(pile)),
        }
    }

    pub fn is_part_of(self, thing: Thing) -> bool {
        self.thing() == Some(thing)
            || matches!(self, Self::End(edge, _) if thing == Thing::Edge(edge))
    }
}

/// Tells the roles of a text's numbers.
#[derive(Clone, Copy)]
pub struct Roles<'a> {
    case: &'a Case,
    /// The text is that case, number for number.
    are_known: bool,
}

impl<'a> Roles<'a> {
    /// For `text`, which `is_current` if it is known to mean `case`.
    pub fn new(text: &Text, case: &'a Case, is_current: bool) -> Self {
        Self { case, are_known: is_current && text.extent().numbers == number_count(case) }
    }

    pub fn of(self, word: &Word) -> Option<Role> {
        let Kind::Number(place) = word.kind else { return None };
        match self.case {
            Case::Piles(_) if place == 0 => Some(Role::Count("piles")),
            Case::Stones(_) if place < 3 => Some(Role::Count(["nodes", "edges", "stones"][place])),
            _ if !self.are_known => None,
            Case::Piles(_) => Some(Role::Pile(place - 1)),
            Case::Stones(case) => {
                let (edge, end) = ((place - 3) / 2, (place - 3) % 2);
                Some(match case.edges().get(edge) {
                    Some(&(from, to)) => Role::End(EdgeId(edge as u32), [from, to][end]),
                    None => Role::Stone(*case.stones().get(place - 3 - 2 * case.edges().len())?),
                })
            }
        }
    }
}

/// How many numbers the text of `case` has.
pub fn number_count(case: &Case) -> usize {
    match case {
        Case::Piles(piles) => 1 + piles.len(),
        Case::Stones(case) => 3 + 2 * case.edges().len() + case.stones().len(),
    }
}
