//! What the keys do to code, beyond what they do to any text.

use std::ops::Range;

use super::syntax::{Syntax, closer_of, is_word};

const INDENT: &str = "    ";

/// Code and its selection, in bytes.
pub struct CodeBuffer<'a> {
    pub text: &'a mut String,
    pub selection: Range<usize>,
    pub syntax: &'a Syntax,
}

impl CodeBuffer<'_> {
    /// Puts `before` and `after` in the stead of `range`, with the cursor between them.
    pub fn replace(&mut self, range: Range<usize>, before: &str, after: &str) {
        let cursor = range.start + before.len();
        self.text.replace_range(range, &[before, after].concat());
        self.selection = cursor..cursor;
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |at| at + 1)
    }

    /// The line of `at`, up to there.
    fn head(&self, at: usize) -> &str {
        &self.text[self.line_start(at)..at]
    }

    fn indent_at(&self, at: usize) -> String {
        self.head(at).chars().take_while(|letter| letter.is_whitespace()).collect()
    }

    /// An opening bracket or quote brings its partner, and typing that partner steps over it.
    pub fn type_text(&mut self, typed: &str) {
        let Range { start, end } = self.selection;
        let Ok(letter @ ('(' | '[' | '{' | '"' | ')' | ']' | '}')) = typed.parse::<char>() else {
            return self.replace(start..end, typed, "");
        };
        let (next, is_prose) =
            (self.text[end..].chars().next(), self.syntax.is_prose_at(self.text, start));
        let lone = self.syntax.brackets(self.text).into_iter().filter(|it| it.partner.is_none());
        let lone: String = lone.map(|it| char::from(self.text.as_bytes()[it.at])).collect();
        match closer_of(letter).or((letter == '"').then_some('"')) {
            Some('"') if is_prose && start == end && next == Some('"') => {
                self.replace(start..end + 1, typed, "");
            }
            _ if is_prose => self.replace(start..end, typed, ""),
            Some(closer) if start < end => {
                self.text.insert(end, closer);
                self.text.insert(start, letter);
                self.selection = start + 1..end + 1;
            }
            Some(closer) => {
                let has_room = next.is_none_or(|it| it.is_whitespace() || ")]},;".contains(it));
                let partner = (has_room && !lone.contains(closer)).then_some(closer);
                self.replace(start..end, typed, &String::from_iter(partner));
            }
            None => self.close(letter, lone.is_empty()),
        }
    }

    fn close(&mut self, closer: char, is_balanced: bool) {
        let (Range { start, end }, typed) = (self.selection.clone(), closer.to_string());
        let next = self.text.len() - self.text[end..].trim_start().len();
        let is_there = is_balanced && start == end && self.text[next..].starts_with(closer);
        let end = if is_there { next + 1 } else { end };
        match self.syntax.opener_before(self.text, start) {
            Some(opener) if self.head(start).trim().is_empty() => {
                let line = self.indent_at(opener) + typed.as_str();
                self.replace(self.line_start(start)..end, &line, "");
            }
            _ if is_there => self.selection = end..end,
            _ => self.replace(start..end, &typed, ""),
        }
    }

    /// The new line is indented as the last, or further if that opens a block.
    pub fn enter(&mut self) {
        let Range { start, end } = self.selection;
        let (indent, last) = (self.indent_at(start), self.head(start).trim_end().chars().last());
        let last = last.filter(|_| !self.syntax.is_prose_at(self.text, start));
        let closer = last.and_then(closer_of);
        let further = if closer.is_some() || last == Some(':') { INDENT } else { "" };
        let end = self.text.len() - self.text[end..].trim_start_matches(' ').len();
        let is_between = closer.is_some_and(|closer| self.text[end..].starts_with(closer));
        let after = if is_between { format!("\n{indent}") } else { String::new() };
        let start = start - (self.head(start).len() - self.head(start).trim_end_matches(' ').len());
        self.replace(start..end, &format!("\n{indent}{further}"), &after);
    }

    /// It takes an empty pair whole, and an indent a level at a time.
    pub fn backspace(&mut self) {
        let Range { start, end } = self.selection;
        let (head, last) = (self.head(start), self.text[..start].chars().next_back());
        let partner = last.and_then(|last| closer_of(last).or((last == '"').then_some('"')));
        let range = if start < end {
            start..end
        } else if partner.is_some_and(|partner| self.text[end..].starts_with(partner)) {
            start - 1..end + 1
        } else if !head.is_empty() && head.bytes().all(|byte| byte == b' ') {
            start - 1 - (head.len() - 1) % INDENT.len()..end
        } else {
            start - last.map_or(0, char::len_utf8)..end
        };
        self.replace(range, "", "");
    }

    pub fn tab(&mut self) {
        if self.selection.is_empty() {
            let column = self.head(self.selection.start).chars().count();
            return self.replace(self.selection.clone(), &INDENT[column % INDENT.len()..], "");
        }
        self.change_lines(|line| {
            if line.trim().is_empty() { line.into() } else { [INDENT, line].concat() }
        });
    }

    pub fn outdent(&mut self) {
        self.change_lines(|line| {
            let spaces = line.bytes().take(INDENT.len()).take_while(|&byte| byte == b' ').count();
            line[if line.starts_with('\t') { 1 } else { spaces }..].into()
        });
    }

    /// Makes comments of the selected lines, or code again if they all are comments.
    pub fn toggle_comment(&mut self) {
        let mark = self.syntax.comment;
        let lines = self.text[self.lines()].lines().filter(|line| !line.trim().is_empty());
        let are_comments = lines.clone().all(|line| line.trim_start().starts_with(mark));
        let depth = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let least = lines.map(depth).min().unwrap_or(0);
        self.change_lines(|line| match line.split_once(mark) {
            _ if line.trim().is_empty() => line.into(),
            Some((indent, code)) if are_comments => {
                [indent, code.strip_prefix(' ').unwrap_or(code)].concat()
            }
            _ => format!("{}{mark} {}", &line[..least], &line[least..]),
        });
    }

    /// The whole lines that the selection touches.
    fn lines(&self) -> Range<usize> {
        let Range { start, end } = self.selection;
        let last = if start < end && self.text[..end].ends_with('\n') { end - 1 } else { end };
        let end = self.text[last..].find('\n').map_or(self.text.len(), |at| last + at + 1);
        self.line_start(start)..end
    }

    /// Changes the starts of the selected lines. A cursor keeps its place in the rest of its line.
    fn change_lines(&mut self, change: impl Fn(&str) -> String) {
        let range = self.lines();
        let lines: String = self.text[range.clone()].split_inclusive('\n').map(change).collect();
        let (start, end) = (range.start, range.start + lines.len());
        let rest = range.end - self.selection.end;
        self.text.replace_range(range, &lines);
        let cursor = self.text.floor_char_boundary(end.saturating_sub(rest).max(start));
        self.selection = if self.selection.is_empty() { cursor..cursor } else { start..end };
    }

    /// The part of a name that stands before the cursor.
    pub fn word(&self) -> Range<usize> {
        self.text[..self.selection.end].trim_end_matches(is_word).len()..self.selection.end
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SYNTAX: Syntax = Syntax { comment: "//", keywords: "fn", terms: &[] };

    /// `‹` and `›` stand round the selection. Each of `keys` is typed, but for the signs of a few.
    fn pressed(text: &str, keys: &str) -> String {
        let selection = text.find('‹').unwrap()..text.find('›').unwrap() - '‹'.len_utf8();
        let mut text = text.replace(['‹', '›'], "");
        let mut buffer = CodeBuffer { text: &mut text, selection, syntax: &SYNTAX };
        for key in keys.chars() {
            match key {
                '\n' => buffer.enter(),
                '\t' => buffer.tab(),
                '⇤' => buffer.outdent(),
                '⌫' => buffer.backspace(),
                '#' => buffer.toggle_comment(),
                _ => buffer.type_text(&key.to_string()),
            }
        }
        let Range { start, end } = buffer.selection;
        format!("{}‹{}›{}", &text[..start], &text[start..end], &text[end..])
    }

    #[test]
    fn code_that_is_typed_key_by_key_comes_out_indented_with_no_bracket_to_spare() {
        assert_eq!(
            pressed("‹›", "fn f(p) {\nif p[0] { g(\"(\"); }\nfor i in p {\n// {\nh()\n}\n}"),
            "fn f(p) {\n    if p[0] { g(\"(\"); }\n    for i in p {\n        // {\n        h()\n    }\n}‹›"
        );
    }

    #[test]
    fn each_key_does_what_it_does_in_other_editors() {
        for (before, keys, after) in [
            ("‹›", "([⌫", "(‹›)"),
            ("‹›x", "(", "(‹›x"),
            ("‹›)", "(", "(‹›)"),
            ("(f(x‹›)", ")", "(f(x)‹›)"),
            ("‹a + b›", "(", "(‹a + b›)"),
            ("{\n        ‹›", "}", "{\n}‹›"),
            ("      ‹›x", "⌫", "    ‹›x"),
            ("a‹›", "\t", "a   ‹›"),
            ("    石‹›子", "⇤", "石‹›子"),
            ("a‹b\n\nc\n›d", "\t", "‹    ab\n\n    c\n›d"),
            ("  ‹a\n    b›", "#", "‹  // a\n  //   b›"),
            ("  a‹›b", "##", "  a‹›b"),
        ] {
            assert_eq!(pressed(before, keys), after, "{before} {keys}");
        }
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded(256))]

        #[test]
        fn the_selection_stays_within_any_text(
            parts in prop::array::uniform3("[a石 \t\n(){}\"/*\u{a0}]{0,8}"),
            keys in "[a石 \t\n(){}\"/⇤⌫#]{0,20}",
        ) {
            let after = pressed(&format!("{}‹{}›{}", parts[0], parts[1], parts[2]), &keys);
            prop_assert!(after.find('‹') < after.find('›'));
        }
    }
}
