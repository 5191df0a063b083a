//! The names that may follow what is typed, and the signature of the call that is being written.

use std::ops::Range;

use super::syntax::{CodeKind, Syntax, Term, TermKind, is_word};

const MOST: usize = 8;

#[derive(Clone)]
pub struct Completion {
    /// A signature, or a bare name.
    pub shown: String,
    /// A message, or nothing.
    pub meaning: &'static str,
    /// What is written before the cursor and after it.
    pub before: String,
    pub after: &'static str,
}

impl Completion {
    fn of_call(signature: &str, meaning: &'static str) -> Self {
        let (before, after) = match signature.split_once('(') {
            Some((name, parameters)) if parameters != ")" => (format!("{name}("), ")"),
            _ => (signature.into(), ""),
        };
        Self { shown: signature.into(), meaning, before, after }
    }

    fn of_term(term: &Term) -> Self {
        let call = Self::of_call(term.signature, term.meaning);
        match term.kind {
            TermKind::Definition => {
                Self { before: format!("{} {{\n    ", term.signature), after: "\n}", ..call }
            }
            _ => call,
        }
    }

    fn name(&self) -> &str {
        self.shown.split('(').next().unwrap_or_default()
    }
}

/// All that could stand at `word`, whatever that starts with.
fn candidates(syntax: &Syntax, text: &str, word: &Range<usize>) -> Vec<Completion> {
    let before = &text[..word.start];
    let last_word = |text: &str| text[text.trim_end_matches(is_word).len()..].to_owned();
    let kind = match before.strip_suffix('.').filter(|owner| !owner.ends_with('.')) {
        Some(owner) if last_word(owner) == "io" => TermKind::Reader,
        Some(_) => TermKind::Method,
        None if last_word(before.trim_end()) == "fn" => TermKind::Definition,
        None => TermKind::Function,
    };
    let (mut all, mut previous) = (Vec::new(), "");
    for token in syntax.tokens(text).filter(|it| it.kind != CodeKind::Other) {
        let (name, rest) = (&text[token.range.clone()], &text[token.range.start..]);
        let is_own = token.kind == CodeKind::Name && token.range.start != word.start;
        match rest.lines().next().and_then(|line| line.find(')')) {
            _ if !is_own || kind != TermKind::Function => {}
            Some(end) if previous == "fn" => all.push(Completion::of_call(&rest[..=end], "")),
            _ if rest[name.len()..].starts_with('(') => {}
            _ => all.push(Completion::of_call(name, "")),
        }
        previous = name;
    }
    let is_defined = |term: &Term| text.contains(&format!("fn {}(", term.name()));
    let terms = syntax.terms.iter().filter(|term| term.kind == kind);
    all.extend(terms.filter(|term| !is_defined(term)).map(Completion::of_term));
    all
}

/// What `word` may be the start of.
pub fn completions(syntax: &Syntax, text: &str, word: Range<usize>) -> Vec<Completion> {
    let typed = &text[word.clone()];
    let is_naming = ["let ", "const ", "for "].iter().any(|it| text[..word.start].ends_with(it));
    if is_naming || syntax.is_prose_at(text, word.end) {
        return Vec::new();
    }
    let mut found: Vec<Completion> = Vec::new();
    for candidate in candidates(syntax, text, &word) {
        // A name that is whole needs nothing more.
        if candidate.shown == typed {
            return Vec::new();
        }
        let is_new = !found.iter().any(|it| it.shown == candidate.shown);
        if candidate.name().starts_with(typed) && is_new && found.len() < MOST {
            found.push(candidate);
        }
    }
    found
}

/// The function whose arguments are being written at `at`.
pub fn call_at(syntax: &Syntax, text: &str, at: usize) -> Option<Completion> {
    let opener = syntax.opener_before(text, at).filter(|&it| text[it..].starts_with('('))?;
    let word = text[..opener].trim_end_matches(is_word).len()..opener;
    let is_it = |it: &Completion| it.name() == &text[word.clone()] && it.shown.contains('(');
    candidates(syntax, text, &word).into_iter().find(is_it)
}
