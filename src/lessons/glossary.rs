//! The field's terms, each explained once.

use std::ops::Range;

use crate::base::words::{msg, translated, translated_as};

pub struct Term {
    /// The ways in which it is written, between bars. The first is its name.
    forms: &'static str,
    meaning: &'static str,
}

const fn term(forms: &'static str, meaning: &'static str) -> Term {
    Term { forms, meaning }
}

pub const GLOSSARY: [Term; 14] = [
    term(
        msg!("term" => "Grundy value|Grundy values"),
        msg!(
            "A position's number: the least of 0, 1, 2… that no move from it reaches. In a game by itself, the player to move loses exactly when it is 0."
        ),
    ),
    term(
        msg!("term" => "Mex"),
        msg!(
            "The least of 0, 1, 2… that is missing from some numbers. The mex of 0, 1 and 3 is 2."
        ),
    ),
    term(
        msg!("term" => "XOR"),
        msg!(
            "Write the numbers in binary and add each column with no carry: an even count of 1s gives 0, and an odd count 1. So 3 XOR 5 is 6."
        ),
    ),
    term(
        msg!("term" => "Ternary XOR"),
        msg!(
            "Write the values in binary, count the 1s in each column, and keep each count's remainder by 3. It stands in for XOR when two stones may step in a turn."
        ),
    ),
    term(
        msg!("term" => "Published formula"),
        msg!(
            "What the stone game's contest solution prints: the first player wins unless the total is zero. When several stones may step in a turn it is often wrong, so it is always named, and purple."
        ),
    ),
    term(
        msg!("term" => "Exact answer"),
        msg!("What perfect play on both sides really gives. It is proven, or found by a search."),
    ),
    term(
        msg!("term" => "Misère"),
        msg!("Play with the ending turned round: whoever cannot move wins."),
    ),
    term(msg!("term" => "Preperiod"), msg!("How many values come before they begin to repeat.")),
    term(
        msg!("term" => "Saltus"),
        msg!("What the values gain from one period to the next. It is 0 if they simply repeat."),
    ),
    term(
        msg!("term" => "Octal code"),
        msg!(
            "A heap game in digits. The k-th digit after the point says what taking k stones may leave: 1 for nothing, 2 for one heap and 4 for two, added up."
        ),
    ),
    term(
        msg!("term" => "Rig|rigs|rigged|rigging"),
        msg!(
            "Add stones before the game starts, so that the piles' XOR is 0 and the second player wins. Unfair Nim asks for the fewest that do."
        ),
    ),
    term(
        msg!("term" => "Carry DP"),
        msg!(
            "The search for the cheapest rigging. It adds in binary from bit 0 up, and keeps the cheapest way to each set of piles that carry."
        ),
    ),
    term(
        msg!("term" => "Judge text"),
        msg!("A position as a contest's judge gives it to a program: plain numbers, in lines."),
    ),
    term(
        msg!("term" => "Share line"),
        msg!("A whole scenario or set as one line of text. Pasting it into nimscope opens it."),
    ),
];

impl Term {
    fn forms(&self) -> impl Iterator<Item = &'static str> {
        translated_as("term", self.forms).split('|')
    }

    pub fn name(&self) -> &'static str {
        self.forms().next().unwrap_or_default()
    }

    pub fn meaning(&self) -> &'static str {
        translated(self.meaning)
    }

    /// The longest term that `text[at]` is part of, and where it stands.
    pub fn at(text: &[char], at: usize) -> Option<(&'static Self, Range<usize>)> {
        let is_in_word = |at: usize| text.get(at).is_some_and(char::is_ascii_alphanumeric);
        let is_edge = |at: usize| at == 0 || !is_in_word(at - 1) || !is_in_word(at);
        let place = |form: &str| {
            let length = form.chars().count();
            let is_there = |span: &Range<usize>| {
                let Some(there) = text.get(span.clone()) else { return false };
                let lower = there.iter().flat_map(|it| it.to_lowercase());
                is_edge(span.start) && is_edge(span.end) && lower.eq(form.to_lowercase().chars())
            };
            ((at + 1).saturating_sub(length)..=at).map(|start| start..start + length).find(is_there)
        };
        let all: &'static [Term] = &GLOSSARY;
        let found = all.iter().flat_map(|term| term.forms().map(move |form| (term, form)));
        found.filter_map(|(term, form)| Some((term, place(form)?))).max_by_key(|it| it.1.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_whole_term_under_a_letter_is_found() {
        let text: Vec<char> = "Total, ternary XOR; XOR; right; RIGGED misère".chars().collect();
        let name = |at| Term::at(&text, at).map(|(term, _)| term.name());
        assert_eq!([0, 16, 21, 26].map(name), [None, Some("Ternary XOR"), Some("XOR"), None]);
        assert_eq!([32, 44, 99].map(name), [Some("Rig"), Some("Misère"), None]);
    }
}
