//! A program's output beside the right answers.

use super::Verdict;

/// What came of running some tests, or of pasting their output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

/// Line breaks that some judges refuse, as a presentation error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PresentationError {
    SharedLine,
    SplitLine,
    BlankLine,
    NoLastBreak,
}

impl Trial {
    /// Compares `output` with the `expected` lines, of which some may be unknown. Spelling counts and
    /// spacing does not, as on most judges. `fault` is how the program ended, if not well.
    pub fn of(expected: &[Option<String>], output: &[u8], fault: Option<Verdict>) -> Self {
        // Output that PowerShell redirected is UTF-16, which its byte-order mark announces.
        let text = encoding_rs::UTF_8.decode(output).0;
        // An abrupt end can cut a number in two.
        let whole = match fault {
            Some(_) => text.rfind('\n').map_or("", |end| &text[..end]),
            None => &text,
        };
        let (got, presentation) = answers(whole, expected);
        let is_wrong = |&place: &usize| {
            let line = expected.get(place).and_then(Option::as_ref);
            line.is_some_and(|line| !line.split_whitespace().eq(got[place].split_whitespace()))
        };
        let wrong: Vec<usize> = (0..got.len()).filter(is_wrong).collect();
        let verdict = fault.or(match got.len().cmp(&expected.len()) {
            std::cmp::Ordering::Less => Some(Verdict::Silence),
            std::cmp::Ordering::Greater => Some(Verdict::Surplus),
            std::cmp::Ordering::Equal => wrong.first().map(|_| Verdict::Wrong),
        });
        Self {
            verdict,
            got,
            wrong,
            presentation: presentation.filter(|_| verdict.is_none()),
            ..Self::default()
        }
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

/// One answer a line, or else word by word, as on judges that compare words.
fn answers(text: &str, expected: &[Option<String>]) -> (Vec<String>, Option<PresentationError>) {
    let lines: Vec<&str> =
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let widths = || {
        expected.iter().map(|line| line.as_ref().map_or(1, |line| line.split_whitespace().count()))
    };
    if lines.len() != expected.len() && text.split_whitespace().count() == widths().sum::<usize>() {
        let mut words = text.split_whitespace();
        let got = widths()
            .map(|width| words.by_ref().take(width).collect::<Vec<_>>().join(" "))
            .collect();
        return (
            got,
            Some(if lines.len() < expected.len() {
                PresentationError::SharedLine
            } else {
                PresentationError::SplitLine
            }),
        );
    }
    let presentation = if text.lines().count() > lines.len() {
        Some(PresentationError::BlankLine)
    } else {
        (!text.ends_with(['\n', '\r'])).then_some(PresentationError::NoLastBreak)
    };
    (lines.into_iter().map(str::to_owned).collect(), presentation)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trial(lines: [&str; 2], output: &[u8], fault: Option<Verdict>) -> Trial {
        Trial::of(&lines.map(|line| Some(line.to_owned())), output, fault)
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
            ("Case 1: a\nCase 2: b", Some(PresentationError::NoLastBreak)),
        ] {
            let trial = trial(["Case 1: a", "Case 2: b"], output.as_bytes(), None);
            assert_eq!((trial.verdict, trial.presentation), (None, presentation), "{output}");
        }
    }

    #[test]
    fn a_line_cut_by_a_crash_is_no_answer() {
        assert_eq!(trial(["3", "impossible"], b"3\nimpo", Some(Verdict::Crash(11))).got, ["3"]);
    }
}
