//! A window on a stream of UTF-8.

use std::io::{self, Read};

const SIZE: usize = 1 << 16;

#[derive(Default)]
pub struct Buffer<'a> {
    /// Gone once it has ended: a terminal would wait for a second Ctrl-D.
    source: Option<Box<dyn Read + Send + 'a>>,
    bytes: Box<[u8]>,
    start: usize,
    end: usize,
}

impl<'a> Buffer<'a> {
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self { source: Some(Box::new(source)), bytes: vec![0; SIZE].into(), start: 0, end: 0 }
    }

    /// What has arrived and has not been passed.
    #[inline]
    pub fn rest(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    #[inline]
    pub fn pass(&mut self, count: usize) {
        self.start += count;
    }

    /// The character `offset` bytes on, in its plain form, and its length in bytes.
    #[inline]
    pub fn peek(&mut self, offset: usize) -> io::Result<Option<(char, usize)>> {
        match self.rest().get(offset) {
            Some(&byte) if byte.is_ascii() => Ok(Some((char::from(byte), 1))),
            _ => self.peek_slowly(offset),
        }
    }

    /// The rest of the line, or its first `most` bytes. Nothing is passed.
    pub fn line(&mut self, most: usize) -> io::Result<String> {
        let (mut line, mut offset) = (String::new(), 0);
        while let Some((character, len)) = self.peek(offset)?.filter(|c| !"\n\r".contains(c.0))
            && offset < most
        {
            line.push(character);
            offset += len;
        }
        Ok(line)
    }

    /// Passes all that is left, and gives it.
    pub fn drain(&mut self) -> io::Result<String> {
        let mut bytes = self.rest().to_vec();
        self.start = self.end;
        self.source.take().map(|mut source| source.read_to_end(&mut bytes)).transpose()?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn peek_slowly(&mut self, offset: usize) -> io::Result<Option<(char, usize)>> {
        self.fill(offset + 1)?;
        let Some(lead) = self.rest().get(offset) else { return Ok(None) };
        let len = (lead.leading_ones() as usize).clamp(1, 4);
        self.fill(offset + len)?;
        let text =
            self.rest().get(offset..offset + len).and_then(|bytes| str::from_utf8(bytes).ok());
        Ok(Some(match text.and_then(|text| text.chars().next()) {
            Some(character) => (plain(character), len),
            None => (char::REPLACEMENT_CHARACTER, 1),
        }))
    }

    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        while let Some(source) = self.source.as_mut().filter(|_| self.end - self.start < wanted) {
            self.bytes.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            match source.read(&mut self.bytes[self.end..])? {
                0 => self.source = None,
                count => self.end += count,
            }
        }
        Ok(())
    }
}

/// The ASCII character that a web page or an input method meant by `character`.
fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        '、' => ',',
        '−' => '-',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        other => other,
    }
}
