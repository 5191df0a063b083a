//! The lines of a source file that a compiler's errors, or a crash's trace, point at.

use super::sanitizer::Remark;
use crate::base::words::shortened;

const MOST: usize = 8;

impl Remark {
    /// One for each line of the file `name` that `messages` blame, the likeliest culprit first.
    pub fn all_in(messages: &str, name: &str) -> Vec<Self> {
        let lines: Vec<&str> = messages.lines().map(str::trim).collect();
        let (mut remarks, mut is_warning) = (Vec::new(), false);
        for (at, text) in lines.iter().enumerate() {
            // rustc says what kind of message it is on the line before the place.
            is_warning = text.starts_with("warning") || is_warning && text.starts_with("-->");
            let Some((_, rest)) = text.split_once(name).filter(|_| !name.is_empty()) else {
                continue;
            };
            let in_python = rest.strip_prefix("\", line ");
            let Some(rest) = in_python.or(rest.strip_prefix(':')) else { continue };
            let digits = rest.split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default();
            let said = match rest.split_once("error: ") {
                Some((_, said)) => Some(said),
                None if in_python.is_some() => lines.last().copied(),
                None if text.starts_with("-->") && !is_warning => lines[..at].last().copied(),
                None if text.contains("panicked at") => lines.get(at + 1).copied(),
                None if text.starts_with("at ") => lines.first().copied(),
                None => None,
            };
            if let Some((line, said)) = digits.parse().ok().zip(said) {
                // A traceback ends at the innermost call.
                let place = if in_python.is_some() { 0 } else { remarks.len() };
                remarks.insert(place, Self { line, text: shortened(said, 200) });
            }
        }
        let mut seen = rustc_hash::FxHashSet::default();
        remarks.retain(|remark: &Self| seen.insert(remark.line));
        remarks.truncate(MOST);
        remarks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_s_messages_give_their_line() {
        for (name, messages, line, text) in [
            (
                "a.cpp",
                "a.cpp: In function:\na.cpp:2:1: warning: x\na.cpp:7:5: error: no ';'",
                7,
                "no ';'",
            ),
            (
                "a.py",
                "File \"/t/a.py\", line 9, in f\nFile \"/t/a.py\", line 3, in g\nKeyError",
                3,
                "KeyError",
            ),
            (
                "a.rs",
                "warning: unused\n --> a.rs:1:5\nerror: no x\n --> a.rs:4:9",
                4,
                "error: no x",
            ),
            ("a.rs", "thread 'main' panicked at a.rs:6:5:\nout of bounds", 6, "out of bounds"),
            ("Main.java", "Exception: 5\n\tat Main.main(Main.java:12)", 12, "Exception: 5"),
        ] {
            assert_eq!(Remark::all_in(messages, name)[0], Remark { line, text: text.into() });
        }
    }
}
