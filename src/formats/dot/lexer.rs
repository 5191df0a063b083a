//! DOT's tokens.

use std::borrow::Cow;

use super::error::{Cause, Fault};

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
const MARKS: [&str; 10] = ["->", "--", "{", "}", "[", "]", "=", ";", ",", ":"];

/// A name or a value. Of its escapes, only `\"` and line continuations are undone, as in Graphviz.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Id<'a> {
    pub raw: Cow<'a, str>,
    pub html: bool,
    /// The offset at which it starts.
    pub at: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Id(Id<'a>),
    Keyword(&'static str),
    Mark(&'static str),
    End,
}

impl Token<'_> {
    /// As it is written, unless it is the end of the file.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Id(id) => Some(id.raw.to_string()),
            Self::Keyword(text) | Self::Mark(text) => Some((*text).to_owned()),
            Self::End => None,
        }
    }
}

pub(super) struct Lexer<'a> {
    length: usize,
    rest: &'a str,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { length: text.len(), rest: text }
    }

    /// The next token, and the offset at which it starts.
    pub fn next(&mut self) -> Result<(usize, Token<'a>), Fault> {
        let before = self.offset();
        self.skip_blanks()?;
        let at = self.offset();
        let token = match self.rest.chars().next() {
            None => return Ok((before, Token::End)),
            Some('"') => Token::Id(Id { raw: self.joined_strings()?, html: false, at }),
            Some('<') => Token::Id(Id { raw: self.html()?.into(), html: true, at }),
            Some(first) if first.is_ascii_alphanumeric() => self.word(first)?,
            Some(first) => match MARKS.into_iter().find(|mark| self.rest.starts_with(mark)) {
                Some(mark) => {
                    self.take(mark.len());
                    Token::Mark(mark)
                }
                None => self.word(first)?,
            },
        };
        Ok((at, token))
    }

    /// Passes a statement `a -> b;` of two plain names, if one is next. A large file is made of these.
    #[inline]
    pub fn plain_edge(&mut self) -> Option<[Id<'a>; 2]> {
        let start = self.rest.trim_ascii_start();
        let (from, rest) = self.plain_id(start)?;
        let (to, rest) = self.plain_id(rest.strip_prefix(" -> ")?)?;
        self.rest = rest.strip_prefix(';')?;
        Some([from, to])
    }

    /// The name of ASCII letters and digits that `rest` starts with, and what follows it.
    #[inline]
    fn plain_id(&self, rest: &'a str) -> Option<(Id<'a>, &'a str)> {
        let inside = rest.strip_prefix('"').unwrap_or(rest);
        let length = inside.bytes().position(|it| !it.is_ascii_alphanumeric() && it != b'_')?;
        let (name, mut after) = inside.split_at(length);
        if inside.len() < rest.len() {
            after = after.strip_prefix('"')?;
        } else if name.bytes().next()?.is_ascii_digit() {
            name.bytes().all(|it| it.is_ascii_digit()).then_some(())?;
        } else if KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(name)) {
            return None;
        }
        Some((Id { raw: name.into(), html: false, at: self.length - rest.len() }, after))
    }

    fn offset(&self) -> usize {
        self.length - self.rest.len()
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    fn skip_blanks(&mut self) -> Result<(), Fault> {
        loop {
            self.rest = self.rest.trim_start_matches(is_blank);
            if self.rest.starts_with("//") || self.rest.starts_with('#') {
                self.take(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let never = || Fault::new(self.offset(), Cause::OpenComment);
                self.rest = comment.split_once("*/").ok_or_else(never)?.1;
            } else {
                return Ok(());
            }
        }
    }

    fn word(&mut self, first: char) -> Result<Token<'a>, Fault> {
        let at = self.offset();
        let inside = |c: char| {
            c.is_ascii_alphanumeric() || c == '_' || c == '.' || !(c.is_ascii() || is_blank(c))
        };
        let unsigned = self.rest.strip_prefix('-').unwrap_or(self.rest);
        let word = self.take(self.rest.len() - unsigned.trim_start_matches(inside).len());
        if word.is_empty() {
            return Err(Fault::new(at, Cause::Stray(first)));
        }
        let digits = word.strip_prefix('-').unwrap_or(word);
        let others = digits.bytes().filter(|byte| !byte.is_ascii_digit());
        let number =
            !matches!(digits, "" | ".") && (others.clone().eq(*b".") || others.count() == 0);
        if !number && (first.is_ascii_digit() || word.contains(['-', '.'])) {
            // Graphviz would quietly make two names of it.
            return Err(Fault::new(at, Cause::NeedsQuotes(word.to_owned())));
        }
        let keyword = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word));
        Ok(keyword.map_or(Token::Id(Id { raw: word.into(), html: false, at }), Token::Keyword))
    }

    fn joined_strings(&mut self) -> Result<Cow<'a, str>, Fault> {
        let mut text = self.string()?;
        loop {
            let after_string = self.rest;
            self.skip_blanks()?;
            let Some(rest) = self.rest.strip_prefix('+') else {
                self.rest = after_string;
                return Ok(text);
            };
            self.rest = rest;
            self.skip_blanks()?;
            if !self.rest.starts_with('"') {
                return Err(Fault::new(self.offset(), Cause::LonePlus));
            }
            text.to_mut().push_str(&self.string()?);
        }
    }

    fn string(&mut self) -> Result<Cow<'a, str>, Fault> {
        let at = self.offset();
        let never = || Fault::new(at, Cause::OpenString);
        self.take(1);
        let mut text = Cow::Borrowed("");
        loop {
            text += self.take(self.rest.find(['"', '\\']).ok_or_else(never)?);
            if self.take(1) == "\"" {
                return Ok(text);
            }
            let (used, meant) = match self.rest.as_bytes() {
                [b'"', ..] => (1, "\""),
                [b'\\', ..] => (1, "\\\\"),
                [b'\r', b'\n', ..] => (2, ""),
                [b'\n', ..] => (1, ""),
                _ => (0, "\\"),
            };
            self.take(used);
            text += meant;
        }
    }

    fn html(&mut self) -> Result<&'a str, Fault> {
        let mut depth = 0_usize;
        for (end, bracket) in self.rest.match_indices(['<', '>']) {
            depth = if bracket == "<" { depth + 1 } else { depth - 1 };
            if depth == 0 {
                return Ok(&self.take(end + 1)[1..end]);
            }
        }
        Err(Fault::new(self.offset(), Cause::OpenHtml))
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}
