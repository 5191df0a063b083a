//! A rule, however it was given.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::heap::{CodeError, HeapRule};
use super::{NAMED_RULES, NamedRule, RuleError, Unreadable};
use crate::base::words::shortened;

/// A game's move rule. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule(Arc<Definition>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Definition {
    /// A code or a script, never a name that stands for one.
    text: String,
    heap: Option<HeapRule>,
    named: Option<&'static NamedRule>,
}

impl Rule {
    /// Reads a code, a subtraction set, a name or a script. A script is compiled only by a solver.
    pub fn parse(text: &str) -> Result<Self, RuleError> {
        let named = NAMED_RULES.iter().find(|named| named.name.eq_ignore_ascii_case(text.trim()));
        let text = named.map_or(text, |named| named.text);
        let code = text.trim();
        let is_script = code.contains(['\n', '(']) || code.contains("//") || code.contains("fn ");
        let heap = match code.parse::<HeapRule>() {
            Ok(heap) => Some(heap),
            Err(_) if is_script => None,
            Err(CodeError::NotACode) => return Err(Unreadable::Name(shortened(code, 40)).into()),
            Err(error) => return Err(Unreadable::Code(error).into()),
        };
        let text = heap.as_ref().map_or_else(|| text.to_owned(), HeapRule::to_string);
        Ok(Self(Arc::new(Definition { text, heap, named })))
    }

    /// What [`Self::parse`] reads as this rule.
    pub fn text(&self) -> &str {
        self.0.named.map_or(&self.0.text, |named| named.name)
    }

    pub fn script(&self) -> Option<&str> {
        self.0.heap.is_none().then_some(&self.0.text)
    }

    /// Whether its cases are text that its own `input` reads. Those of a built-in game are piles.
    pub fn reads_text(&self) -> bool {
        self.named().is_none() && self.defines("input")
    }

    /// Whether its script has a function of this name. Its text tells, so nothing is run.
    pub fn defines(&self, function: &str) -> bool {
        self.words().windows(2).any(|pair| pair == ["fn", function])
    }

    /// Whether its script calls a function of this name that it does not define.
    pub fn calls_library(&self, function: &str) -> bool {
        let is_called =
            self.script().is_some_and(|script| script.contains(&format!("{function}(")));
        is_called && self.words().contains(&function) && !self.defines(function)
    }

    /// The names and keywords of its script, outside comments and quotes.
    fn words(&self) -> Vec<&str> {
        let (mut rest, mut words) = (self.script().unwrap_or_default(), Vec::new());
        let after = |text: &str, end: &str| text.find(end).map(|at| at + end.len());
        while let Some(first) = rest.chars().next() {
            let length = match first {
                _ if rest.starts_with("//") => after(rest, "\n"),
                _ if rest.starts_with("/*") => after(rest, "*/"),
                '"' | '\'' | '`' => {
                    let mut is_escaped = true;
                    let is_end = |it: char| {
                        let is_plain = !is_escaped;
                        is_escaped = is_plain && it == '\\' && first != '`';
                        is_plain && (it == first || it == '\n' && first != '`')
                    };
                    rest.find(is_end).map(|at| at + 1)
                }
                _ if first.is_alphanumeric() || first == '_' => {
                    let end = rest.find(|it: char| !it.is_alphanumeric() && it != '_');
                    words.push(&rest[..end.unwrap_or(rest.len())]);
                    end
                }
                _ => Some(first.len_utf8()),
            };
            rest = &rest[length.unwrap_or(rest.len())..];
        }
        words
    }

    pub fn heap(&self) -> Option<&HeapRule> {
        self.0.heap.as_ref()
    }

    pub fn named(&self) -> Option<&'static NamedRule> {
        self.0.named
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::parse(text)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_quotes_neither_define_nor_hide_a_function() {
        let defines = |script| Rule::parse(script).unwrap().defines("input");
        assert!(defines(r#"fn a() { ["//", "\"/*", '"', `\`] } fn input(io) {} // */"#));
        assert!(defines("// a /* b\nfn input(io) {} /* it's */"));
        assert!(defines("/* /* a */ it's nested */\nfn input(io) {}"));
        assert!(!defines("fn a() { \"fn input\" } /* fn input */ // fn input"));
    }
}
