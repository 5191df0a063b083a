//! Reads a script with Rhai's parser.

use rhai::{AST, Engine, OptimizationLevel, ParseError};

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
    // Text that is copied from a page has no-break spaces. A sound script keeps those in its strings.
    let is_odd_space = |letter: char| letter.is_whitespace() && !letter.is_ascii();
    engine.compile(source).or_else(|_| engine.compile(source.replace(is_odd_space, " ")))
}
