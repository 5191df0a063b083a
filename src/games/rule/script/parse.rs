//! Reads a script with Rhai's parser.

use rhai::{AST, Engine, OptimizationLevel, ParseError, Token};

use crate::base::limits::Limit;

pub fn parse(source: &str) -> Result<AST, ParseError> {
    let mut engine = Engine::new_raw();
    let nesting = 4 * Limit::Nesting.most();
    engine
        // The optimiser folds constants with no limit, and each can be twice the one before.
        .set_optimization_level(OptimizationLevel::None)
        .set_max_expr_depths(nesting, nesting)
        .disable_symbol("eval")
        .disable_symbol("try")
        .disable_symbol("import");
    // Rhai reserves these words and has no use for them.
    #[allow(deprecated, reason = "Rhai marks it so to say that it may change")]
    engine.on_parse_token(|token, _, _| match token {
        Token::Reserved(word) if matches!(word.as_str(), "case" | "new") => Token::Identifier(word),
        other => other,
    });
    // Text that is copied from a page has no-break spaces. A sound script keeps those in its strings.
    let is_odd_space = |letter: char| letter.is_whitespace() && !letter.is_ascii();
    engine.compile(source).or_else(|_| engine.compile(source.replace(is_odd_space, " ")))
}
