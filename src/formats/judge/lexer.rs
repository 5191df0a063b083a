//! Text as numbers that remember where the lines break.

use std::collections::VecDeque;
use std::io::Read;

use super::buffer::Buffer;
use super::heading::{Heading, is_blank};
use super::{fast, number, page};
use crate::formats::read::Notes;
use crate::formats::{Cause, Note, ReadError};
use crate::stones::NodeId;

/// The most words that may stand above the numbers, so that endless prose is refused.
const TITLE_WORDS: usize = 2000;

/// A number in the text.
#[derive(Clone, Copy, Debug, Default)]
pub struct NumberToken {
    pub value: u64,
    pub line: u64,
    pub ends_line: bool,
    pub mark: Option<TokenContext>,
}

/// Something about a token's surroundings that a layout may care about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenContext {
    AfterHeading,
    OpensList,
    /// The comma after it might have been a thousands separator.
    BeforeComma,
}

/// What comes after a run of separators.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Word,
    Line,
    Nothing,
}

/// The text from where the input's answers start.
pub struct AnswerText {
    pub line: u64,
    pub text: String,
    pub has_heading: bool,
}

#[derive(Default)]
pub struct NumberLexer<'a> {
    buffer: Buffer<'a>,
    pub notes: Notes,
    pub rest: Option<AnswerText>,
    /// Tokens that were scanned ahead, and the error that follows them.
    ahead: VecDeque<NumberToken>,
    failure: Option<ReadError>,
    word: String,
    line: u64,
    at_line_start: bool,
    /// The bracket or quote just before the next word.
    opener: Option<char>,
    has_begun: bool,
    has_ended: bool,
    /// The first word of the first title, and its line.
    title: Option<(u64, String)>,
    title_words: usize,
    /// A comma between digits has been seen that cannot be a thousands separator.
    commas_part: bool,
    /// A comma has been read as a thousands separator.
    commas_group: bool,
    may_hurry: bool,
    /// Nothing is waiting, so the fast path would do just what the plain one does.
    hurries: bool,
}

impl<'a> NumberLexer<'a> {
    pub fn new(source: impl Read + Send + 'a, may_hurry: bool) -> Self {
        let buffer = Buffer::new(source);
        Self { buffer, line: 1, at_line_start: true, may_hurry, ..Self::default() }
    }

    /// For a part of a text, which starts on `line`.
    pub fn starting_at(self, line: u64) -> Self {
        Self { line, ..self }
    }

    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<NumberToken>, ReadError> {
        if self.hurries
            && let Some((value, len, ends_line)) = fast::number(self.buffer.rest())
        {
            let token = NumberToken { value, line: self.line, ends_line, mark: None };
            self.buffer.pass(len);
            self.line += u64::from(ends_line);
            self.at_line_start = ends_line;
            return Ok(Some(token));
        }
        self.next_plainly()
    }

    /// Takes as many clean lines of edges as come next, and gives the number of the first.
    pub fn clean_edges(
        &mut self,
        edges: &mut Vec<(NodeId, NodeId)>,
        wanted: usize,
        (nodes, first): (usize, u32),
    ) -> u64 {
        let (line, before) = (self.line, edges.len());
        if self.hurries && self.at_line_start {
            let len = fast::edges(self.buffer.rest(), edges, wanted, nodes, first);
            self.buffer.pass(len);
            self.line += (edges.len() - before) as u64;
        }
        line
    }

    /// The line of the next token and how many are left on it, unless that is more than `most`.
    pub fn peek_line(&mut self, most: usize) -> Option<(u64, usize)> {
        self.hurries = false;
        for at in 0..most {
            if at == self.ahead.len() {
                self.scan();
            }
            let token = self.ahead.get(at)?;
            if token.ends_line {
                return Some((token.line, at + 1));
            }
        }
        None
    }

    /// The mark of the next token.
    pub fn peek_mark(&mut self) -> Option<TokenContext> {
        self.peek_line(1);
        self.ahead.front()?.mark
    }

    /// Whether going on would have to wait for the source.
    pub fn is_drained(&self) -> bool {
        self.ahead.is_empty() && self.buffer.rest().iter().all(u8::is_ascii_whitespace)
    }

    /// The refusal of a text with no numbers.
    pub fn emptiness(&mut self) -> Option<ReadError> {
        self.title.take().map(|(line, word)| ReadError::at(line, Cause::Word(word)))
    }

    #[inline(never)]
    fn next_plainly(&mut self) -> Result<Option<NumberToken>, ReadError> {
        if self.ahead.is_empty() {
            self.scan();
        }
        let token = self.ahead.pop_front();
        let is_waiting = !self.ahead.is_empty() || self.opener.is_some() || self.has_ended;
        self.hurries = self.may_hurry && !is_waiting;
        match &self.failure {
            Some(error) if token.is_none() => Err(error.clone()),
            _ => Ok(token),
        }
    }

    /// Adds at least one token to `ahead`, unless the text has ended or is wrong.
    fn scan(&mut self) {
        if let Err(error) = self.try_scan() {
            self.failure = Some(error);
            self.has_ended = true;
        }
    }

    fn try_scan(&mut self) -> Result<(), ReadError> {
        let mut mark = None;
        while !self.has_ended {
            if self.skip_separators()? != Next::Word {
                continue;
            }
            let opener = self.read_word()?;
            let is_number = number::is_meant(&self.word);
            if !is_number && self.end_at_answers(&self.word.clone())? {
                break;
            } else if is_number || !self.at_line_start {
                return self.add_numbers(opener, mark);
            }
            self.read_heading()?;
            mark = Some(TokenContext::AfterHeading);
        }
        Ok(())
    }

    fn add_numbers(
        &mut self,
        opener: Option<char>,
        mark: Option<TokenContext>,
    ) -> Result<(), ReadError> {
        let (line, starts_line) = (self.line, self.at_line_start);
        (self.at_line_start, self.has_begun) = (false, true);
        let is_closed = matches!(self.buffer.peek(0)?, Some((']' | ')' | '}', _)));
        let ends_line = self.skip_separators()? != Next::Word;
        let in_list = opener.is_some_and(|opener| opener != '"');
        let mut mark = mark.or(in_list.then_some(TokenContext::OpensList));
        if number::could_be_grouped(&self.word) {
            // `1,200` alone is two numbers, but not beside `2,500`, and `1,000` never is.
            let is_alone = in_list && is_closed || starts_line && ends_line && !self.commas_group;
            let among_others = !(self.commas_part || is_alone);
            if self.word.contains(",0") || among_others || opener == Some('"') {
                self.notes.add(Note::Thousands(line, self.word.clone()));
                self.word.retain(|character| character != ',');
                self.commas_group = true;
            } else if !self.commas_part {
                mark = mark.or(Some(TokenContext::BeforeComma));
            }
        } else if self.word.contains(',') {
            self.commas_part = true;
        }
        let mut parts = self.word.split(',').peekable();
        while let Some(part) = parts.next() {
            let value = number::parse(part).map_err(|cause| ReadError::at(line, cause))?;
            let ends_line = ends_line && parts.peek().is_none();
            self.ahead.push_back(NumberToken { value, line, ends_line, mark: mark.take() });
        }
        Ok(())
    }

    /// Reads the rest of a line that starts with the word just read.
    fn read_heading(&mut self) -> Result<(), ReadError> {
        let (line, first) = (self.line, self.word.clone());
        let mut text = first.clone();
        let (mut words, mut numbers) = (1, 0);
        self.at_line_start = false;
        // The numbers may go on from the colon of `Input: 3 2 4`.
        while !(text.ends_with(':') && Heading::of(&text).is_some())
            && words + numbers < TITLE_WORDS
            && self.skip_separators()? == Next::Word
        {
            self.read_word()?;
            if number::is_meant(&self.word) {
                numbers += self.word.split(',').count();
            } else {
                words += 1;
            }
            text.extend([" ", &self.word]);
        }
        self.at_line_start = true;
        self.title_words += words + numbers;
        // Such as `x 2 4` or `n = 3`: skipping it would shift all that follows.
        let is_data = numbers > words || text.contains('=') && text.contains(char::is_numeric);
        match Heading::of(&text) {
            Some(_) => {}
            None if self.has_begun || is_data || self.title_words > TITLE_WORDS => {
                return Err(ReadError::at(line, Cause::Word(first)));
            }
            None if text.contains(char::is_alphanumeric) => {
                self.title.get_or_insert((line, first));
                self.notes.add(Note::Title(line, text));
            }
            None => {}
        }
        Ok(())
    }

    /// Ends the input if its answers start here, with the words that have just been `passed`.
    fn end_at_answers(&mut self, passed: &str) -> Result<bool, ReadError> {
        let line = [passed, &self.buffer.line(number::LONGEST)?].concat();
        let Some(heading) = page::opens_answers(&line).filter(|_| self.has_begun) else {
            return Ok(false);
        };
        let has_heading = !heading.is_empty();
        self.notes.add(match has_heading {
            true => Note::Output(self.line, heading.to_owned()),
            false => Note::Answers(self.line),
        });
        let text = [passed, &self.buffer.drain()?].concat();
        (self.rest, self.has_ended) =
            (Some(AnswerText { line: self.line, text, has_heading }), true);
        Ok(true)
    }

    /// Reads a word, with any commas between its digits, and gives the opener before it.
    fn read_word(&mut self) -> Result<Option<char>, ReadError> {
        self.word.clear();
        while let Some((character, len)) = self.buffer.peek(0)? {
            let joins = character == ','
                && self.word.len() < number::LONGEST / 2
                && self.word.ends_with(|last: char| last.is_ascii_digit())
                && self.buffer.peek(len)?.is_some_and(|(next, _)| next.is_ascii_digit());
            if !joins
                && (self.separator(character, len)?.is_some() || self.is_comment(character)?)
            {
                self.commas_part |= character == ',' && self.word.len() >= number::LONGEST / 2;
                break;
            } else if character.is_control() {
                return Err(ReadError::at(self.line, Cause::Binary));
            }
            self.buffer.pass(len);
            self.word.push(character);
            if character == ':' || self.word.len() >= number::LONGEST {
                break;
            }
        }
        Ok(self.opener.take())
    }

    fn skip_separators(&mut self) -> Result<Next, ReadError> {
        while let Some((character, len)) = self.buffer.peek(0)? {
            if character == '\n' || character == '\r' {
                let is_pair = character == '\r' && self.buffer.peek(1)? == Some(('\n', 1));
                self.buffer.pass(len + usize::from(is_pair));
                (self.line, self.at_line_start, self.opener) = (self.line + 1, true, None);
                return Ok(Next::Line);
            } else if self.is_comment(character)? {
                self.skip_comment()?;
            } else if let Some(len) = self.separator(character, len)? {
                self.buffer.pass(len);
                match character {
                    '[' | '(' | '{' | '"' => self.opener = Some(character),
                    _ if is_blank(character) && self.opener != Some('"') => {}
                    _ => self.opener = None,
                }
            } else {
                return Ok(Next::Word);
            }
        }
        self.has_ended = true;
        Ok(Next::Nothing)
    }

    /// The length of the separator that starts with `character`, if one does.
    fn separator(&mut self, character: char, len: usize) -> Result<Option<usize>, ReadError> {
        Ok(match character {
            '0'..='9' => None,
            ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}' | '"' | '`' | '→' => Some(len),
            '-' => self.buffer.peek(len)?.filter(|next| next.0 == '>').map(|next| len + next.1),
            _ => is_blank(character).then_some(len),
        })
    }

    fn is_comment(&mut self, character: char) -> Result<bool, ReadError> {
        Ok(character == '#' || character == '/' && self.buffer.peek(1)? == Some(('/', 1)))
    }

    fn skip_comment(&mut self) -> Result<(), ReadError> {
        // In Markdown a heading looks like a comment, and the answers below it like more cases.
        if self.at_line_start {
            self.end_at_answers("")?;
        }
        while let Some((_, len)) = self.buffer.peek(0)?.filter(|c| !"\n\r".contains(c.0)) {
            self.buffer.pass(len);
        }
        Ok(())
    }
}
