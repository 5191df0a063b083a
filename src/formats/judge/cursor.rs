//! Numbers in the order that a layout asks for them, held against where the lines break.
//!
//! A judge's program reads numbers and ignores lines, so one wrong count makes it misread all that
//! follows. Lines are the only evidence of that. A line of the wrong width is first a suspicion, since
//! people also wrap and join lines; it becomes the error if the case then goes wrong in any way.

use super::lexer::{NumberLexer, NumberToken, TokenContext};
use crate::formats::{Cause, Item, Note, ReadError};

/// What ends after a number.
#[derive(Clone, Copy, PartialEq)]
pub enum Break {
    Nothing,
    Row,
    Case,
}

/// The habits of breaking lines that the text has kept to so far.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    habits: u8,
    /// The line that broke the last of them.
    pub lost_at: Option<u64>,
}

impl Fit {
    const ROW_A_LINE: u8 = 1;
    const CASE_A_LINE: u8 = 2;
    const NUMBER_A_LINE: u8 = 4;
    const FRESH: Self = Self { habits: 7, lost_at: None };

    /// Whether the breaks say anything: one number a line fits every layout.
    pub fn is_telling(self) -> bool {
        self.habits & !Self::NUMBER_A_LINE != 0
    }

    #[inline(always)]
    fn see(&mut self, token: NumberToken, after: Break) {
        self.habits &= match (token.ends_line, after) {
            (true, Break::Nothing) => Self::NUMBER_A_LINE,
            (true, Break::Row) => Self::NUMBER_A_LINE | Self::ROW_A_LINE,
            (true, Break::Case) => Self::FRESH.habits,
            (false, Break::Nothing) => Self::ROW_A_LINE | Self::CASE_A_LINE,
            (false, Break::Row) => Self::CASE_A_LINE,
            (false, Break::Case) => 0,
        };
        if self.habits == 0 {
            self.lost_at.get_or_insert(token.line);
        }
    }
}

/// A run of numbers that should fill a line.
#[derive(Clone, Copy)]
pub struct NumberRow {
    pub item: Item,
    pub wanted: usize,
    pub ends: Break,
}

impl NumberRow {
    /// What it means when its line has another width.
    pub fn misfit(self) -> impl Fn(usize) -> Cause {
        move |width| Cause::Row { item: self.item, wanted: self.wanted, width }
    }
}

/// A line of the wrong width.
struct OddLine {
    error: ReadError,
    /// It is too short, which the end of the input would explain as well.
    is_short: bool,
}

pub struct Cursor<'a> {
    pub lexer: NumberLexer<'a>,
    /// The latest number.
    pub last: NumberToken,
    pub file_fit: Fit,
    case_fit: Fit,
    /// The case's first line, and whether the case is the first thing on it.
    start: (u64, bool),
    /// The case's header has a line to itself, so its rows are expected to have as well.
    pub is_lined: bool,
    suspicion: Option<OddLine>,
    saw_comma: bool,
}

impl<'a> Cursor<'a> {
    /// How far along a line to look, to say how wide it is.
    const WIDEST: usize = 1000;

    pub fn new(lexer: NumberLexer<'a>) -> Self {
        Self {
            lexer,
            last: NumberToken { ends_line: true, line: 1, ..NumberToken::default() },
            file_fit: Fit::FRESH,
            case_fit: Fit::FRESH,
            start: (1, true),
            is_lined: false,
            suspicion: None,
            saw_comma: false,
        }
    }

    /// The first number of a case, unless the input has ended.
    pub fn begin(&mut self) -> Result<Option<NumberToken>, ReadError> {
        (self.case_fit, self.suspicion) = (Fit::FRESH, None);
        let Some(token) = self.lexer.next()? else { return Ok(None) };
        self.start = (token.line, self.last.ends_line);
        self.is_lined = self.last.ends_line && token.ends_line;
        self.saw_comma = token.mark == Some(TokenContext::BeforeComma);
        self.last = token;
        Ok(Some(token))
    }

    /// The next number of a case that has `found` of the `wanted` of its `item`s.
    #[inline(always)]
    pub fn take(
        &mut self,
        item: Item,
        found: usize,
        wanted: usize,
    ) -> Result<NumberToken, ReadError> {
        let Some(token) = self.lexer.next()? else {
            return Err(ReadError::at(self.last.line, Cause::Truncated { item, found, wanted }));
        };
        match token.mark {
            Some(TokenContext::AfterHeading) => {
                return Err(ReadError::at(self.last.line, Cause::Interrupted));
            }
            Some(TokenContext::BeforeComma) => self.saw_comma = true,
            _ => {}
        }
        self.last = token;
        Ok(token)
    }

    /// Says what should end after the latest number.
    #[inline(always)]
    pub fn expect(&mut self, after: Break) {
        self.file_fit.see(self.last, after);
        self.case_fit.see(self.last, after);
    }

    /// The `N` numbers of a header that starts with the latest. The caller says what ends after it.
    pub fn header<const N: usize>(&mut self) -> Result<[NumberToken; N], ReadError> {
        let mut tokens = [self.last; N];
        for (width, token) in tokens.iter_mut().enumerate().skip(1) {
            self.expect(Break::Nothing);
            if width > 1 && self.last.ends_line && self.last.line == self.start.0 {
                self.suspect(self.last.line, Cause::Header { wanted: N, width }, true);
            }
            *token = self.take(Item::Number, width, N)?;
        }
        self.is_lined = self.start == (self.last.line, true) && self.last.ends_line;
        Ok(tokens)
    }

    /// Hands each number of `row` to `each`. `misfit` says what a line of another width would mean.
    #[inline(always)]
    pub fn row(
        &mut self,
        NumberRow { item, wanted, ends }: NumberRow,
        misfit: impl Fn(usize) -> Cause,
        mut each: impl FnMut(&mut Self, NumberToken) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        for found in 0..wanted {
            let token = self.take(item, found, wanted)?;
            let is_last = found + 1 == wanted;
            self.expect(if is_last { ends } else { Break::Nothing });
            if token.ends_line != is_last
                && let Some(width) = self.odd_width(found + 1)
            {
                self.suspect(token.line, misfit(width), width < wanted);
            }
            each(self, token)?;
        }
        Ok(())
    }

    /// The width of the latest line, `taken` numbers into it, if it could raise the first suspicion.
    pub fn odd_width(&mut self, taken: usize) -> Option<usize> {
        if !self.is_lined || self.is_suspect() {
            return None;
        } else if self.last.ends_line {
            return Some(taken);
        }
        let rest = self.lexer.peek_line(Self::WIDEST);
        self.is_lined = rest.is_some();
        Some(taken + rest?.1)
    }

    pub fn suspect(&mut self, line: u64, cause: Cause, is_short: bool) {
        self.suspicion.get_or_insert(OddLine { error: ReadError::at(line, cause), is_short });
    }

    /// Whether the case is the first thing on its line.
    pub fn starts_line(&self) -> bool {
        self.start.1
    }

    /// The case's first line, if each of its numbers has a line to itself.
    pub fn column_from(&self) -> Option<u64> {
        let is_column = self.case_fit.habits & Fit::NUMBER_A_LINE != 0 && self.last.ends_line;
        (is_column && self.start.1).then_some(self.start.0)
    }

    /// Whether the case has a comma that might have been a thousands separator.
    pub fn saw_comma(&self) -> bool {
        self.saw_comma
    }

    pub fn is_suspect(&self) -> bool {
        self.suspicion.is_some()
    }

    /// What to blame if the case turns out to be wrong.
    pub fn suspicion(&self) -> Option<ReadError> {
        self.suspicion.as_ref().map(|suspicion| suspicion.error.clone())
    }

    /// Ends a case. One that runs over several lines must fill them, unless that `is_forgiven`.
    pub fn end(&mut self, is_forgiven: bool) -> Result<(), ReadError> {
        let (first_line, starts_line) = self.start;
        if self.last.line != first_line {
            let fills_lines = starts_line && self.last.ends_line;
            if !(is_forgiven || fills_lines) {
                return Err(ReadError::at(first_line, Cause::Overrun));
            } else if let Some(line) =
                self.case_fit.lost_at.or((!fills_lines).then_some(first_line))
            {
                self.lexer.notes.add(Note::OddBreak(line));
            }
        }
        Ok(())
    }

    /// The likeliest cause of `error`, which came up in the current case.
    pub fn blame(&mut self, error: ReadError) -> ReadError {
        let follows_from_count = matches!(
            error.cause,
            Cause::Truncated { .. }
                | Cause::Interrupted
                | Cause::Overrun
                | Cause::NoSuchNode { .. }
                | Cause::ZeroAndLast(_)
        );
        if !follows_from_count {
            return error;
        }
        let is_cut = matches!(error.cause, Cause::Truncated { .. });
        let mut error = match self.suspicion.take() {
            Some(found) if !(is_cut && found.is_short && found.error.line == error.line) => {
                found.error
            }
            _ => error,
        };
        if self.saw_comma {
            error.cause = Cause::MaybeThousands(Box::new(error.cause));
        } else if matches!(error.cause, Cause::Truncated { item: Item::Pile, .. })
            && !self.starts_line()
        {
            error.cause = Cause::MaybeUncounted(Box::new(error.cause));
        }
        error
    }
}
