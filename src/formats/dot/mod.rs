//! Graphviz DOT digraphs.
//!
//! The parser is our own. The grammar of `graphviz-rust` nests without a limit, and lacks joined
//! strings and bare names outside ASCII; its tree keeps no lines for messages about meaning.

mod attribute;
mod error;
mod lexer;
mod meaning;
mod parser;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use error::{Cause, DotError};
use lexer::{Lexer, Token};
pub use write::{Colours, DotAppearance, write, write_styled};

use super::ReadOptions;
use crate::scenario::Scenario;

/// The scenario that `text` describes. Nodes with no position are placed as `options` say.
pub fn read(text: &str, options: &ReadOptions) -> Result<Scenario, DotError> {
    let scenario = parser::parse(text).and_then(|graph| meaning::scenario(graph, options));
    scenario.map_err(|fault| fault.in_text(text))
}

/// Whether `text` opens as a DOT file does.
pub fn looks_like(text: &str) -> bool {
    let mut lexer = Lexer::new(text);
    let mut next = || lexer.next().map_or(Token::End, |(_, token)| token);
    let mut first = next();
    if first == Token::Keyword("strict") {
        first = next();
    }
    matches!(first, Token::Keyword("graph" | "digraph"))
        && matches!((next(), next()), (Token::Mark("{"), _) | (Token::Id(_), Token::Mark("{")))
}
