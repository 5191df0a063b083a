//! What each number of the text is to the scenario, for linking it to the drawing.

use crate::document::typed::Text;
use crate::document::typed::scripted::ValueLabels;
use crate::document::typed::words::{Token, TokenKind};
use crate::games::Case;
use crate::games::stones::EdgeId;
use crate::stones::NodeId;
use crate::ui::cx::HoverTarget;

/// What a number stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum NumberRole {
    /// One of the header's.
    Count,
    End(EdgeId, NodeId),
    Stone(NodeId),
    Pile(usize),
    /// A script's `input` reads it, into the variable at this place.
    Variable(usize),
}

impl NumberRole {
    /// What lights up when the pointer is on the number itself.
    pub fn target(self) -> Option<HoverTarget> {
        match self {
            Self::Count | Self::Variable(_) => None,
            Self::End(_, node) | Self::Stone(node) => Some(HoverTarget::Node(node)),
            Self::Pile(pile) => Some(HoverTarget::Pile(pile)),
        }
    }

    pub fn is_part_of(self, target: HoverTarget) -> bool {
        self.target() == Some(target)
            || matches!(self, Self::End(edge, _) if target == HoverTarget::Edge(edge))
    }
}

/// Tells the roles of a text's numbers.
#[derive(Clone, Copy)]
pub struct NumberRoles<'a> {
    /// `None` unless the text is in its game's usual layout.
    case: Option<&'a Case>,
    /// The text is that case, number for number.
    are_known: bool,
    /// They stand in the place of both, for a script with its own `input`.
    pub labels: Option<&'a ValueLabels>,
}

impl<'a> NumberRoles<'a> {
    /// For `text`, which `is_current` if it is known to mean `case`.
    pub fn new(text: &Text, case: Option<&'a Case>, is_current: bool) -> Self {
        Self {
            case,
            labels: None,
            are_known: is_current && Some(text.extent().numbers) == case.map(number_count),
        }
    }

    pub fn of(self, word: &Token) -> Option<NumberRole> {
        if let Some(labels) = self.labels {
            return labels.variable_at(word.range.start).map(NumberRole::Variable);
        }
        let TokenKind::Number(place) = word.kind else { return None };
        match self.case? {
            Case::Piles(_) if place == 0 => Some(NumberRole::Count),
            Case::Stones(_) if place < 3 => Some(NumberRole::Count),
            Case::Text(_) => None,
            _ if !self.are_known => None,
            Case::Piles(_) => Some(NumberRole::Pile(place - 1)),
            Case::Stones(case) => {
                let (edge, end) = ((place - 3) / 2, (place - 3) % 2);
                Some(match case.edges().get(edge) {
                    Some(&(from, to)) => NumberRole::End(EdgeId(edge as u32), [from, to][end]),
                    None => {
                        NumberRole::Stone(*case.stones().get(place - 3 - 2 * case.edges().len())?)
                    }
                })
            }
        }
    }
}

/// How many numbers the text of `case` has.
fn number_count(case: &Case) -> usize {
    match case {
        Case::Piles(piles) => 1 + piles.len(),
        Case::Text(text) => text.split_whitespace().count(),
        Case::Stones(case) => 3 + 2 * case.edges().len() + case.stones().len(),
    }
}
