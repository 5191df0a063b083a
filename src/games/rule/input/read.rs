//! Reads a problem's input from text.

use std::num::IntErrorKind;
use std::ops::Range;

use petgraph::unionfind::UnionFind;

use super::{InputError, InputFault, Io, Site};
use crate::base::words::shortened;

/// Reads words that are set apart by any white space. It goes on from one case to the next.
#[derive(Clone, Debug)]
pub struct TextIo<'a> {
    text: &'a str,
    /// The end of the last word that was read, and that word's line.
    at: usize,
    line: usize,
    labels: Option<Vec<Label>>,
}

/// A word of the text, and the call that read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub bytes: Range<usize>,
    pub site: Site,
}

impl<'a> TextIo<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, line: 1, labels: None }
    }

    /// The same, keeping a label for each word, even for one that is refused.
    pub fn with_labels(self) -> Self {
        Self { labels: Some(Vec::new()), ..self }
    }

    pub fn take_labels(&mut self) -> Vec<Label> {
        self.labels.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        self.at
    }

    /// The next word, which stays unread. There is none at the end of the text.
    pub fn peek(&self) -> Option<&'a str> {
        self.text[self.at..].split_whitespace().next()
    }

    /// The line of the next word, from 1.
    pub fn next_line(&self) -> usize {
        let gap = self.text[self.at..].chars().take_while(|letter| letter.is_whitespace());
        self.line + gap.filter(|&letter| letter == '\n').count()
    }

    fn take(&mut self, site: &Site) -> Result<&'a str, InputError> {
        let word = self.peek().ok_or_else(|| self.error(site, InputFault::Ended))?;
        let start = self.text.len() - self.text[self.at..].trim_start().len();
        (self.line, self.at) = (self.next_line(), start + word.len());
        if let Some(labels) = &mut self.labels {
            labels.push(Label { bytes: start..self.at, site: site.clone() });
        }
        Ok(word)
    }

    fn error(&self, site: &Site, fault: InputFault) -> InputError {
        InputError { line: Some(self.line), ..InputError::new(site, fault) }
    }
}

impl Io for TextIo<'_> {
    fn int(&mut self, site: &Site, low: i64, high: i64) -> Result<i64, InputError> {
        let word = self.take(site)?;
        let value = || shortened(word, 40);
        let fault = match word.parse::<i64>().map_err(|error| *error.kind()) {
            Ok(number) if (low..=high).contains(&number) => return Ok(number),
            Ok(number) if number < low => InputFault::Below { value: value(), low },
            Err(IntErrorKind::NegOverflow) => InputFault::Below { value: value(), low },
            Ok(_) | Err(IntErrorKind::PosOverflow) => InputFault::Above { value: value(), high },
            Err(_) => InputFault::NotANumber(value()),
        };
        Err(self.error(site, fault))
    }

    fn ints(&mut self, site: &Site, n: usize, low: i64, high: i64) -> Result<Vec<i64>, InputError> {
        (0..n).map(|_| self.int(site, low, high)).collect()
    }

    fn rising(
        &mut self,
        site: &Site,
        n: usize,
        low: i64,
        high: i64,
    ) -> Result<Vec<i64>, InputError> {
        let mut numbers: Vec<i64> = Vec::new();
        for _ in 0..n {
            let value = self.int(site, low, high)?;
            if let Some(&before) = numbers.last().filter(|&&before| before >= value) {
                return Err(self.error(site, InputFault::NotRising { value, before }));
            }
            numbers.push(value);
        }
        Ok(numbers)
    }

    fn word(
        &mut self,
        site: &Site,
        letters: &str,
        shortest: usize,
        longest: usize,
    ) -> Result<String, InputError> {
        let word = if longest == 0 { "" } else { self.take(site)? };
        let length = word.chars().count();
        if let Some(letter) = word.chars().find(|&letter| !letters.contains(letter)) {
            Err(self.error(site, InputFault::Letter { letter, letters: shortened(letters, 70) }))
        } else if length < shortest || length > longest {
            Err(self.error(site, InputFault::Length { length, shortest, longest }))
        } else {
            Ok(word.into())
        }
    }

    fn tree(&mut self, site: &Site, n: usize) -> Result<Vec<[i64; 2]>, InputError> {
        // A count that the text cannot hold takes no memory.
        if n > self.text.len() + 1 {
            return Err(self.error(site, InputFault::Ended));
        }
        let mut joined = UnionFind::new(n + 1);
        let edge = |_| {
            let edge = [self.int(site, 1, n as i64)?, self.int(site, 1, n as i64)?];
            match joined.union(edge[0] as usize, edge[1] as usize) {
                true => Ok(edge),
                false => Err(self.error(site, InputFault::NotATree(edge))),
            }
        };
        (1..n).map(edge).collect()
    }

    fn line(&mut self) {}

    fn need(&mut self, site: &Site, holds: bool) -> Result<(), InputError> {
        if holds { Ok(()) } else { Err(self.error(site, InputFault::Need)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site() -> Site {
        Site { id: 0, line: 7, name: Some("a".into()) }
    }

    #[test]
    fn values_are_read_across_lines_and_labelled() {
        let mut io = TextIo::new(" -3 5\r\n\n007\n2 1 3 1\n").with_labels();
        assert_eq!(io.rising(&site(), 2, -5, 5), Ok(vec![-3, 5]));
        assert_eq!((io.peek(), io.next_line(), io.offset()), (Some("007"), 3, 5));
        assert_eq!(io.word(&site(), "07", 1, 3).as_deref(), Ok("007"));
        let labels: Vec<_> = io.take_labels().into_iter().map(|label| label.bytes).collect();
        assert_eq!(labels, [1..3, 4..5, 8..11]);
        assert_eq!(io.tree(&site(), 3), Ok(vec![[2, 1], [3, 1]]));
        assert_eq!(io.peek(), None);
    }

    #[test]
    fn bad_input_gets_its_line_its_value_and_its_bound() {
        let fault = |text| TextIo::new(text).rising(&site(), 2, 1, 9).unwrap_err();
        assert_eq!(
            fault("1\n10").to_string(),
            "line 2: 10 is above the most allowed, 9 (a, on line 7 of the script)"
        );
        let huge = "-99999999999999999999";
        assert_eq!(fault(huge).fault, InputFault::Below { value: huge.into(), low: 1 });
        assert_eq!(fault("1 x").fault, InputFault::NotANumber("x".into()));
        assert_eq!(fault("2 2").fault, InputFault::NotRising { value: 2, before: 2 });
        assert_eq!(fault("2\n").fault, InputFault::Ended);
        let tree = |text, n| TextIo::new(text).tree(&site(), n).unwrap_err().fault;
        assert_eq!(tree("1 2\n2 1", 3), InputFault::NotATree([2, 1]));
        assert_eq!(tree("1 2", usize::MAX), InputFault::Ended);
        let word = |text| TextIo::new(text).word(&site(), "01", 2, 3).unwrap_err().fault;
        assert_eq!(word("012"), InputFault::Letter { letter: '2', letters: "01".into() });
        assert_eq!(word("0"), InputFault::Length { length: 1, shortest: 2, longest: 3 });
    }
}
