//! A case of piles.

use super::cursor::{Break, Cursor, NumberRow};
use super::lexer::{NumberToken, TokenContext};
use crate::base::limits::Limit;
use crate::formats::{Cause, Item, Note, ReadError};

/// Reads the piles that `count` announces. If the layout `is_given`, lines do not overrule it.
pub fn case(
    cursor: &mut Cursor,
    count: NumberToken,
    is_given: bool,
) -> Result<Vec<u64>, ReadError> {
    let wanted = Limit::Piles.check(count.value).map_err(|over| ReadError::at(count.line, over))?;
    cursor.expect(if wanted == 0 { Break::Case } else { Break::Row });
    match count.mark {
        Some(TokenContext::BeforeComma) if wanted == 1 => {
            return Err(ReadError::at(count.line, Cause::Grouped));
        }
        Some(TokenContext::BeforeComma) => cursor.lexer.notes.add(Note::Commas(count.line)),
        Some(TokenContext::OpensList) if !count.ends_line => {
            cursor.lexer.notes.add(Note::Bracketed(count.line));
        }
        _ => {}
    }
    let mut piles = Vec::with_capacity(wanted.min(1024));
    let (mut before, mut share_lines) = (count, false);
    let row = NumberRow { item: Item::Pile, wanted, ends: Break::Case };
    cursor.row(row, row.misfit(), |cursor, token| {
        let is_alone = token.ends_line && before.ends_line && !piles.is_empty();
        if is_alone && !is_given && is_next_count(cursor, token, share_lines) {
            return Err(ReadError::at(count.line, Cause::Overrun));
        }
        share_lines |= !token.ends_line;
        piles.push(token.value);
        before = token;
        Ok(())
    })?;
    // In `2 / 1,500 / 2,500`, the last line shows that the one above it was not two piles.
    if cursor.saw_comma()
        && count.ends_line
        && cursor.lexer.peek_mark() == Some(TokenContext::BeforeComma)
    {
        return Err(ReadError::at(cursor.last.line, Cause::Grouped));
    }
    cursor.end(is_given)?;
    Ok(piles)
}

/// Reads a case of just so many `heaps`, of which the latest number is the first.
pub fn bare_case(cursor: &mut Cursor, heaps: usize) -> Result<Vec<u64>, ReadError> {
    let mut piles = vec![cursor.last.value];
    while piles.len() < heaps {
        cursor.expect(Break::Nothing);
        piles.push(cursor.take(Item::Pile, piles.len(), heaps)?.value);
    }
    cursor.expect(Break::Case);
    cursor.end(true)?;
    Ok(piles)
}

/// Whether `token`, alone on its line, is not a pile but the count of the line below.
fn is_next_count(cursor: &mut Cursor, token: NumberToken, piles_share_lines: bool) -> bool {
    const WIDEST: u64 = 4096;
    let wanted = token.value as usize;
    let least = if piles_share_lines { 1 } else { 2 };
    (least..=WIDEST).contains(&token.value)
        && cursor.lexer.peek_line(wanted).is_some_and(|(_, width)| width == wanted)
}
