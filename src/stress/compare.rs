//! A program's output beside the right answers.

use std::borrow::Cow;

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use memchr::memmem;
use serde::{Deserialize, Serialize};

use super::verdict::Verdict;
use crate::formats::guess_encoding;
use crate::scenario::Framing;

/// What came of running some tests, or of pasting their output.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub verdict: Option<Verdict>,
    /// The answers as printed, in order. There may be more or fewer than tests.
    pub got: Vec<String>,
    /// The places of the answers that were printed and are not right, in order.
    pub wrong: Vec<usize>,
    /// Those of the answers that differ from the expected ones, and pass all the same.
    pub excused: Vec<usize>,
    pub presentation: Option<PresentationError>,
    /// The program's standard error.
    pub errors: String,
}

/// Spacing that some judges refuse, as a presentation error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PresentationError {
    SharedLine,
    SplitLine,
    BlankLine,
    StraySpace,
    ByteOrderMark,
    NoLastBreak,
}

impl Trial {
    /// Compares `output` with the `expected` lines, of which some may be unknown. Spelling counts and
    /// spacing does not, as on most judges. `fault` is how the program ended, if not well.
    pub fn of(
        expected: &[Option<String>],
        output: &[u8],
        fault: Option<Verdict>,
        framing: &Framing,
    ) -> Self {
        let known = framing.words.iter().chain(expected.iter().flatten());
        let text = decoded(output, known.flat_map(|text| text.split(|c: char| c.is_ascii())));
        // An abrupt end can cut a number in two.
        let whole = match fault {
            Some(_) => text.rfind('\n').map_or("", |end| &text[..end]),
            None => &text,
        };
        let (got, presentation) = answers(whole, expected);
        // A mark of UTF-16 is PowerShell's, which redirected the output, and not the program's.
        let has_mark = output.starts_with("\u{feff}".as_bytes());
        let presentation = has_mark.then_some(PresentationError::ByteOrderMark).or(presentation);
        let is_wrong = |&place: &usize| {
            let line = expected.get(place).and_then(Option::as_ref);
            line.is_some_and(|line| {
                *line != got[place] && !framing.is_same(&spaced(line), &spaced(&got[place]))
            })
        };
        let wrong: Vec<usize> = (0..got.len()).filter(is_wrong).collect();
        let verdict = fault.or(match got.len().cmp(&expected.len()) {
            std::cmp::Ordering::Less => Some(Verdict::Silence),
            std::cmp::Ordering::Greater => Some(Verdict::Surplus),
            std::cmp::Ordering::Equal => wrong.first().map(|_| Verdict::Wrong),
        });
        let presentation = presentation.filter(|_| verdict.is_none());
        Self { verdict, got, wrong, presentation, ..Self::default() }
    }

    /// The same for answers of any number of lines. Nothing is judged past one that is unknown.
    pub(super) fn of_blocks(
        expected: &[Option<String>],
        output: &[u8],
        fault: Option<Verdict>,
        framing: &Framing,
    ) -> Self {
        let known: Vec<&String> = expected.iter().map_while(Option::as_ref).collect();
        let lines: Vec<_> =
            known.iter().flat_map(|it| it.lines()).map(|it| Some(it.into())).collect();
        let by_line = Self::of(&lines, output, fault, framing);
        let (mut got, mut wrong, mut start) = (Vec::new(), Vec::new(), 0);
        for (place, answer) in expected.iter().enumerate() {
            let count = answer.as_ref().map_or(1, |answer| answer.lines().count());
            let is_last = place + 1 == expected.len();
            let end =
                if is_last { by_line.got.len() } else { by_line.got.len().min(start + count) };
            if start >= end && count > 0 {
                break;
            }
            let first_wrong =
                by_line.wrong.get(by_line.wrong.partition_point(|&line| line < start));
            wrong.extend(first_wrong.filter(|&&line| line < end).map(|_| place));
            got.push(by_line.got[start..end].join("\n"));
            start = end;
        }
        let verdict = match by_line.verdict {
            // A wrong answer often has another length than the right one.
            Some(Verdict::Silence | Verdict::Surplus) if !wrong.is_empty() => Some(Verdict::Wrong),
            Some(Verdict::Surplus) if known.len() < expected.len() => None,
            verdict => verdict,
        };
        let presentation = by_line.presentation.filter(|_| known.len() == expected.len());
        Self { verdict, got, wrong, presentation, ..by_line }
    }

    /// Lets those wrong answers pass for which `passes` holds, given their places and text.
    pub(super) fn excuse(&mut self, mut passes: impl FnMut(usize, &str) -> bool) {
        if self.is_aligned() {
            (self.excused, self.wrong) =
                self.wrong.iter().partition(|&&place| passes(place, &self.got[place]));
            self.verdict.take_if(|verdict| *verdict == Verdict::Wrong && self.wrong.is_empty());
        }
    }

    /// With lines to spare or missing, nothing says which answer is to which case.
    pub(super) fn is_aligned(&self) -> bool {
        !matches!(self.verdict, Some(Verdict::Silence | Verdict::Surplus | Verdict::Flood))
    }
}

/// A program prints in the encoding of its source, and a word or two is too little to guess that from.
/// So the encoding is the one in which `output` holds one of the `known` words, if there is such.
fn decoded<'a, 'b>(output: &'a [u8], known: impl Iterator<Item = &'b str>) -> Cow<'a, str> {
    if output.is_ascii() {
        return String::from_utf8_lossy(output);
    }
    let known: Vec<&str> = known.filter(|word| !word.is_empty()).take(16).collect();
    let holds_one = |encoding: &&'static Encoding| {
        known.iter().any(|word| {
            let (bytes, _, is_lossy) = encoding.encode(word);
            !is_lossy && memmem::find(output, &bytes).is_some()
        })
    };
    let usual = [UTF_8, GBK, BIG5, SHIFT_JIS, EUC_KR, WINDOWS_1251, WINDOWS_1252];
    let encoding = usual.into_iter().find(holds_one);
    encoding.unwrap_or_else(|| guess_encoding(output, false)).decode(output).0
}

/// `line` with one space between its words.
fn spaced(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The runs of white space in `line`.
fn gaps(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_whitespace()).filter(|gap| !gap.is_empty())
}

/// One answer a line, or else word by word, as on judges that compare words.
fn answers(text: &str, expected: &[Option<String>]) -> (Vec<String>, Option<PresentationError>) {
    let lines: Vec<&str> =
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let widths = || {
        expected.iter().map(|line| line.as_ref().map_or(1, |line| line.split_whitespace().count()))
    };
    if lines.len() != expected.len() && text.split_whitespace().count() == widths().sum::<usize>() {
        let mut words = text.split_whitespace();
        let got = widths().map(|width| words.by_ref().take(width).collect::<Vec<_>>().join(" "));
        let is_shared = lines.len() < expected.len();
        let slip =
            if is_shared { PresentationError::SharedLine } else { PresentationError::SplitLine };
        return (got.collect(), Some(slip));
    }
    let has_stray_space = |(line, right): (&str, &Option<String>)| {
        right.as_ref().is_some_and(|right| line != right && !gaps(line).eq(gaps(right)))
    };
    let presentation = if text.lines().count() > lines.len() {
        Some(PresentationError::BlankLine)
    } else if text.lines().zip(expected).any(has_stray_space) {
        Some(PresentationError::StraySpace)
    } else {
        (!text.ends_with(['\n', '\r'])).then_some(PresentationError::NoLastBreak)
    };
    (lines.into_iter().map(str::to_owned).collect(), presentation)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trial(lines: [&str; 2], output: &[u8], fault: Option<Verdict>) -> Trial {
        Trial::of(&lines.map(|line| Some(line.to_owned())), output, fault, &Framing::default())
    }

    #[test]
    fn spacing_is_free_and_spelling_is_not() {
        let utf16 = "\u{feff}3\r\nimpossible\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        for (output, verdict) in [
            (&b"3\nimpossible\n"[..], None),
            (b"\n 3 \r\n\r\nimpossible", None),
            (b"3 impossible ", None),
            (&utf16.collect::<Vec<_>>(), None),
            (b"3\nImpossible\n", Some(Verdict::Wrong)),
            (b"Case 1: 3\nCase 2: impossible\n", Some(Verdict::Wrong)),
            (b"3\n\xff\xfe\n", Some(Verdict::Wrong)),
            (b"3impossible", Some(Verdict::Silence)),
            (b"", Some(Verdict::Silence)),
            (b"3\nimpossible\nimpossible\n", Some(Verdict::Surplus)),
        ] {
            assert_eq!(
                trial(["3", "impossible"], output, None).verdict,
                verdict,
                "{}",
                output.escape_ascii()
            );
        }
    }

    #[test]
    fn right_answers_on_the_wrong_lines_pass_with_a_warning() {
        for (output, presentation) in [
            ("Case 1: a\r\nCase 2: b\r\n", None),
            ("Case 1: a Case 2: b\n", Some(PresentationError::SharedLine)),
            ("Case 1:\na\nCase 2:\nb\n", Some(PresentationError::SplitLine)),
            ("Case 1: a\n\nCase 2: b\n", Some(PresentationError::BlankLine)),
            ("Case 1: a \nCase 2: b\n", Some(PresentationError::StraySpace)),
            ("Case 1: a\n Case 2: b\n", Some(PresentationError::StraySpace)),
            ("Case 1:  a\nCase 2:\tb\n", Some(PresentationError::StraySpace)),
            ("\u{feff}Case 1: a\nCase 2: b\n", Some(PresentationError::ByteOrderMark)),
            ("Case 1: a\nCase 2: b", Some(PresentationError::NoLastBreak)),
        ] {
            let trial = trial(["Case 1: a", "Case 2: b"], output.as_bytes(), None);
            assert_eq!((trial.verdict, trial.presentation), (None, presentation), "{output}");
        }
    }

    #[test]
    fn answers_are_read_in_the_encoding_that_they_are_printed_in() {
        // In GBK, 胜 is valid UTF-8 too.
        for (encoding, words) in [
            (GBK, ["先手", "后手"]),
            (GBK, ["胜", "lose"]),
            (BIG5, ["先手", "後手"]),
            (WINDOWS_1251, ["Да", "Нет"]),
        ] {
            let framing = Framing { words: words.map(Into::into).into(), ..Framing::default() };
            let line = format!("{}\n", words[0]);
            for (right, verdict) in [(words[0], None), (words[1], Some(Verdict::Wrong))] {
                let trial =
                    Trial::of(&[Some(right.into())], &encoding.encode(&line).0, None, &framing);
                assert_eq!((&*trial.got[0], trial.verdict), (words[0], verdict));
            }
        }
    }

    #[test]
    fn a_judge_may_ignore_capitals() {
        let framing = Framing { ignore_case: true, ..Framing::default() };
        let expected = ["Case 1: YES", "Case 2: NO"].map(|line| Some(line.to_owned()));
        let trial = Trial::of(&expected, b"case 1: Yes\nCASE 2: yes\n", None, &framing);
        assert_eq!((trial.wrong, &*trial.got[1]), (vec![1], "CASE 2: yes"));
    }

    #[test]
    fn a_line_cut_by_a_crash_is_no_answer() {
        assert_eq!(trial(["3", "impossible"], b"3\nimpo", Some(Verdict::Crash(11))).got, ["3"]);
    }
}
