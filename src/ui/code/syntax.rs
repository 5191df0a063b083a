//! As much of a language as an editor needs: its tokens, its brackets and its known names.

use std::ops::Range;

pub struct Syntax {
    /// What starts a comment that ends with its line.
    pub comment: &'static str,
    /// With spaces between them.
    pub keywords: &'static str,
    pub terms: &'static [Term],
}

/// A function that has a meaning of its own.
pub struct Term {
    pub kind: TermKind,
    /// Its name and its parameters.
    pub signature: &'static str,
    /// A message, or nothing where the name says it all.
    pub meaning: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TermKind {
    /// The user defines it.
    Definition,
    Function,
    /// It is called on `io`.
    Reader,
    Method,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeKind {
    Comment,
    Quoted,
    Number,
    Keyword,
    Name,
    Other,
}

pub struct CodeToken {
    pub range: Range<usize>,
    pub kind: CodeKind,
}

/// A bracket's place, with that of its partner if it has one.
pub struct Bracket {
    pub at: usize,
    pub partner: Option<usize>,
}

pub fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub fn closer_of(opener: char) -> Option<char> {
    "([{".find(opener).and_then(|at| ")]}".chars().nth(at))
}

impl Term {
    pub fn name(&self) -> &'static str {
        self.signature.split('(').next().unwrap_or_default()
    }
}

impl Syntax {
    /// They cover all of `text`.
    pub fn tokens<'a>(&'a self, text: &'a str) -> impl Iterator<Item = CodeToken> + 'a {
        let mut start = 0;
        std::iter::from_fn(move || {
            let (length, kind) = self.first_token(&text[start..])?;
            start += length;
            Some(CodeToken { range: start - length..start, kind })
        })
    }

    fn first_token(&self, text: &str) -> Option<(usize, CodeKind)> {
        let run = |goes_on: fn(char) -> bool| text.find(|it| !goes_on(it)).unwrap_or(text.len());
        Some(match text.chars().next()? {
            _ if text.starts_with(self.comment) => (run(|it| it != '\n'), CodeKind::Comment),
            '/' if text.starts_with("/*") => {
                (text[2..].find("*/").map_or(text.len(), |at| at + 4), CodeKind::Comment)
            }
            quote @ ('"' | '\'' | '`') => (quoted_length(text, quote), CodeKind::Quoted),
            first if first.is_ascii_digit() => (run(is_word), CodeKind::Number),
            first if is_word(first) => {
                let word = &text[..run(is_word)];
                let is_keyword = self.keywords.split(' ').any(|keyword| keyword == word);
                (word.len(), if is_keyword { CodeKind::Keyword } else { CodeKind::Name })
            }
            ' ' => (run(|it| it == ' '), CodeKind::Other),
            other => (other.len_utf8(), CodeKind::Other),
        })
    }

    /// Whether what is typed at `at` goes into a comment or a string.
    pub fn is_prose_at(&self, text: &str, at: usize) -> bool {
        let typed = format!("{}x", &text[..at]);
        let last = self.tokens(&typed).last();
        last.is_some_and(|token| matches!(token.kind, CodeKind::Comment | CodeKind::Quoted))
    }

    /// Those of the code, in order.
    pub fn brackets(&self, text: &str) -> Vec<Bracket> {
        let (mut brackets, mut open) = (Vec::<Bracket>::new(), Vec::new());
        for token in self.tokens(text).filter(|token| token.kind == CodeKind::Other) {
            let (at, letter) = (token.range.start, char::from(text.as_bytes()[token.range.start]));
            if let Some(closer) = closer_of(letter) {
                open.push((brackets.len(), closer));
                brackets.push(Bracket { at, partner: None });
            } else if ")]}".contains(letter) {
                let opener = open.pop_if(|(_, closer)| *closer == letter).map(|(place, _)| place);
                opener.inspect(|&place| brackets[place].partner = Some(at));
                let partner = opener.map(|place| brackets[place].at);
                brackets.push(Bracket { at, partner });
            }
        }
        brackets
    }

    /// The innermost bracket that is open at `at`.
    pub fn opener_before(&self, text: &str, at: usize) -> Option<usize> {
        let is_opener = |at: usize| closer_of(text.as_bytes()[at].into()).is_some();
        let mut brackets = self.brackets(&text[..at]).into_iter();
        brackets.rfind(|it| it.partner.is_none() && is_opener(it.at)).map(|it| it.at)
    }
}

/// One that is not closed ends with its line.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, letter) in text.char_indices().skip(1) {
        if letter == '\n' || letter == quote && !is_escaped {
            return at + usize::from(letter == quote);
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    text.len()
}
