//! What the pane's text means, or what is wrong with it and how that might be mended.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::text::Text;
use super::words::{self, TextExtent, Token, TokenKind};
use crate::base::words::{tr, trn};
use crate::formats::{self, Cause, Layout, Opened, ReadError, ReadOptions};
use crate::games::{Case, Game, PositionKind};
use crate::scenario::Framing;

/// Why the text is not a case.
#[derive(Clone, Serialize, Deserialize)]
pub struct TextError {
    pub line: Option<usize>,
    pub cause: String,
    pub offer: Option<TextFix>,
}

impl TextError {
    /// For reading that broke down.
    pub fn unread() -> Self {
        Self { line: None, cause: tr!("the text could not be read").into(), offer: None }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum TextFix {
    /// This header, in the stead of that range, would make the text right.
    Recount(Range<usize>, String),
    /// It is sound, but as a file: of several cases, the other game, or another format.
    Open,
    /// It is an input of the script's, but of several cases, in another framing, or on a page.
    TryAsSample,
}

/// A case, and what the user should know about how it was read.
pub struct ParsedText {
    pub case: Case,
    pub note: Option<String>,
}

#[derive(Clone)]
pub struct TextReader {
    pub game: Game,
    pub framing: Framing,
    pub cancel: Option<Arc<AtomicBool>>,
}

impl TextReader {
    /// Text that `is_imported` is more likely a file than a slip.
    pub fn read(&self, text: &Text, is_imported: bool) -> Result<ParsedText, TextError> {
        let error = match self.one_case(text) {
            Ok(parsed) => return Ok(parsed),
            Err(error) => error,
        };
        let is_usual = self.framing == Framing::default();
        if is_usual
            && self.game.position_kind() == PositionKind::Piles
            && let Some(parsed) = self.bare_piles(text)
        {
            return Ok(parsed);
        }
        // The start of a header, `1 2`, is a whole case of the other game.
        let is_begun = text.extent().breaks == 0 && !is_imported;
        let open = || (!is_begun && self.is_a_file(text)).then_some(TextFix::Open);
        let recount = || is_usual.then(|| self.recount(text)).flatten();
        let offer = if is_imported { open().or_else(recount) } else { recount().or_else(open) };
        let cause = match (&offer, error.cause) {
            (Some(TextFix::Open), Cause::MoreCases(_)) => {
                tr!("a second case starts here").to_owned()
            }
            (_, cause @ Cause::IsPage) => cause.to_string(),
            (Some(TextFix::Open), _) => tr!("this is the other game, or another layout").to_owned(),
            (_, Cause::MoreCases(_)) => {
                tr!("the counts are used up, but more numbers follow").to_owned()
            }
            (_, cause) => cause.to_string(),
        };
        Err(TextError { line: error.line.map(|line| line as usize), cause, offer })
    }

    fn options(&self) -> ReadOptions {
        let layout = Some(Layout::default_for(self.game));
        ReadOptions {
            layout,
            game: Some(self.game),
            lenient: true,
            cancel: self.cancel.clone(),
            ..ReadOptions::default()
        }
        .framed(&self.framing)
    }

    fn one_case(&self, text: &Text) -> Result<ParsedText, ReadError> {
        let Opened::Cases(mut cases) = formats::open(text.reader(), None, &self.options())? else {
            return Err(Cause::Empty.into());
        };
        let case = cases.only_case()?;
        Ok(ParsedText { case, note: cases.take_notes().last().map(ToString::to_string) })
    }

    /// Piles on one line with no count before them, as people write them down.
    fn bare_piles(&self, text: &Text) -> Option<ParsedText> {
        let mut numbers = numbers(text);
        let (first, last) = (numbers.next()?, numbers.last()?);
        if text.line_at(first.range.start) != text.line_at(last.range.start) {
            return None;
        }
        let count = text.extent().numbers;
        let case = self.one_case(&text.replaced(0..0, &format!("{count}\n"))).ok()?.case;
        Some(ParsedText {
            case,
            note: Some(trn!(
                count,
                "read as {count} pile with no count before it",
                "read as {count} piles with no count before them"
            )),
        })
    }

    fn is_a_file(&self, text: &Text) -> bool {
        let options = ReadOptions { cancel: self.cancel.clone(), ..ReadOptions::default() };
        match formats::open(text.reader(), None, &options) {
            Ok(Opened::Cases(mut cases)) => cases.all(|case| case.is_ok()),
            other => other.is_ok(),
        }
    }

    /// The header that the lines below it call for, if the text is then right.
    fn recount(&self, text: &Text) -> Option<TextFix> {
        let width = self.game.header_width();
        let header: Vec<Token> = numbers(text).take(width).collect();
        let range = header.first()?.range.start..header.get(width - 1)?.range.end;
        let body = text.line_start(text.line_at(range.start) + 1);
        let rest = text.extent().numbers - width;
        if range.end > body || numbers(text).nth(width).is_some_and(|next| next.range.start < body)
        {
            return None;
        }
        let counts = match self.game.position_kind() {
            PositionKind::Piles => rest.to_string(),
            PositionKind::Board => {
                let counts: Vec<usize> = values(text).take(width).map(|(_, value)| value).collect();
                let (mut nodes, mut last) = (counts[0], body);
                for (start, value) in values(text).skip(width) {
                    (nodes, last) = (nodes.max(value), start);
                }
                let last_line = text.line_start(text.line_at(last)).max(body);
                let on_last = values(text).filter(|&(start, _)| start >= last_line).count();
                // Two numbers on the last line are an edge if there were no stones before.
                let stones = if on_last == 2 && counts[2] == 0 { 0 } else { on_last };
                format!("{nodes} {} {stones}", (rest - stones) / 2)
            }
        };
        let mended = self.one_case(&text.replaced(range.clone(), &counts)).ok()?;
        mended.note.is_none().then_some(TextFix::Recount(range, counts))
    }
}

fn numbers(text: &Text) -> impl Iterator<Item = Token> {
    text.words(0..text.len()).filter(|word| matches!(word.kind, TokenKind::Number(_)))
}

/// Where each number starts, and its value.
fn values(text: &Text) -> impl Iterator<Item = (usize, usize)> {
    text.chunks().iter().flat_map(|chunk| {
        let words = words::scan(&chunk.text, TextExtent::default());
        let numbers = words.filter(|word| matches!(word.kind, TokenKind::Number(_)));
        numbers.map(|word| {
            (chunk.before.bytes + word.range.start, chunk.text[word.range].parse().unwrap_or(0))
        })
    })
}

/// Whether `text` is a whole input by itself, rather than some lines to add to one.
pub fn stands_alone(text: &str) -> bool {
    const HEAD: usize = 1 << 14;
    let head = &text[..text.floor_char_boundary(HEAD)];
    if formats::is_document(head) {
        return true;
    }
    let options = ReadOptions::default();
    let Ok(Opened::Cases(mut cases)) = formats::open(head.as_bytes(), None, &options) else {
        return false;
    };
    let is_cut = |error: ReadError| {
        head.len() < text.len()
            && error.line.is_some_and(|line| line as usize >= head.lines().count())
    };
    // A few edges could pass for one-line cases of a single pile each.
    let could_be_rows = head.trim().lines().all(|line| line.split_whitespace().count() == 2);
    head.trim().contains('\n') && !could_be_rows && cases.find_map(Result::err).is_none_or(is_cut)
}
