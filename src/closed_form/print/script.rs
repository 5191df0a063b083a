//! Puts a formula into a rule's script, as its guess.

use std::ops::Range;

use rhai::{Engine, Position, Token};

use super::code::Function;

/// `script` with `functions` at its end. Each takes the place of the script's own function of its
/// name, if it is the last of them, which is the guess; otherwise the script's own stays.
pub fn with_guess(script: &str, functions: &[Function]) -> String {
    let mut script = script.to_owned();
    for (place, Function { name, source }) in functions.iter().enumerate() {
        let parameters = source.split(')').next().unwrap_or_default().split(',').count();
        match definition(&script, name, parameters) {
            Some(old) if place + 1 == functions.len() => script.replace_range(old, source),
            Some(_) => {}
            None => script = format!("{}\n\n{source}\n", script.trim_end()),
        }
    }
    script
}

/// Where `script` defines the function that has this name and so many parameters.
fn definition(script: &str, name: &str, parameters: usize) -> Option<Range<usize>> {
    let offset = |at: Position| {
        let start: usize = script.split_inclusive('\n').take(at.line()? - 1).map(str::len).sum();
        Some(start + script[start..].char_indices().nth(at.position()?.checked_sub(1)?)?.0)
    };
    let (engine, sources) = (Engine::new_raw(), [script]);
    let tokens = engine.lex(&sources).0.take(script.len());
    let tokens: Vec<_> = tokens.take_while(|(token, _)| *token != Token::EOF).collect();
    let is_it = |&at: &usize| {
        let [(Token::Fn, _), (Token::Identifier(own), _), rest @ ..] = &tokens[at..] else {
            return false;
        };
        let head = rest.iter().take_while(|(token, _)| *token != Token::LeftBrace);
        let names = head.filter(|(token, _)| matches!(token, Token::Identifier(_)));
        own.as_str() == name && names.count() == parameters
    };
    let first = (0..tokens.len()).find(is_it)?;
    let mut depth = 0;
    let (_, last) = tokens[first..].iter().find(|(token, _)| {
        depth += i32::from(matches!(token, Token::LeftBrace | Token::MapStart));
        depth -= i32::from(*token == Token::RightBrace);
        depth == 0 && *token == Token::RightBrace
    })?;
    Some(offset(tokens[first].1)?..offset(*last)? + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guess_replaces_only_the_old_guess() {
        let functions = [("half", "fn half(n) { n / 2 }"), ("guess", "fn guess(n) { half(n) }")]
            .map(|(name, source)| Function { name: name.into(), source: source.into() });
        let [kept, old] =
            ["// é fn guess(n) {\nfn guess(x, y) { 0 } ", "fn guess(n) { let m = #{}; \"}\" }"];
        let expected =
            format!("{kept}fn guess(n) {{ half(n) }} // mine\n\nfn half(n) {{ n / 2 }}\n");
        let once = with_guess(&format!("{kept}{old} // mine"), &functions);
        assert_eq!(once, expected);
        assert_eq!(with_guess(&once, &functions), expected);
    }
}
