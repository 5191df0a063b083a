//! The samples in text that was copied from a problem's page, whatever its game.
//!
//! Headings cut the page into sections. A heading has a line to itself, or stands among the numbers
//! of a page that has lost its line breaks.

use std::ops::Range;

use super::heading::{Heading, Terms, is_blank};
use crate::formats::{Layout, Note};

/// One sample of a page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    /// The page's line on which the input starts, from 1.
    pub line: u64,
    pub input: String,
    /// What the page gives as its output, one answer a line as a rule. It may be empty.
    pub answers: String,
    /// Where the input's heading starts in the page.
    pub(super) start: usize,
    /// Says at which heading the input ends.
    pub(super) end: Option<Note>,
}

/// A heading, and the text up to the next one.
struct Section<'t> {
    terms: Terms,
    heading: Range<usize>,
    place: HeadingPlace,
    body: &'t str,
}

#[derive(Clone, Copy, PartialEq)]
enum HeadingPlace {
    Alone,
    StartsLine,
    WithinLine,
}

/// Every sample of `page`. Text with no heading has none.
pub fn samples(page: &str) -> Vec<Sample> {
    samples_where(page, |_, _| false)
}

/// The same. Where nothing parts an input from its answers, they are parted so that the input
/// `has_cases` as many as there are answers, if that can be.
pub(super) fn samples_where(page: &str, has_cases: impl Fn(&str, usize) -> bool) -> Vec<Sample> {
    let sections = sections(page);
    let mut found: Vec<Sample> = Vec::new();
    let (mut counted, mut line) = (0, 1);
    let mut line_at = |offset: usize| {
        line += lines(&page[counted..offset]).filter(|line| line.ends_with(LINE_ENDS)).count();
        counted = offset;
        line as u64
    };
    for (i, section) in sections.iter().enumerate() {
        let next = sections.get(i + 1);
        let output = next.filter(|next| next.is_output());
        let (mut input, mut below) =
            (without_buttons(section.body), output.map(|output| output.body));
        // The two were the cells of a table, under one row of headings.
        if let Some(both) =
            below.filter(|_| input.is_empty() && section.place == HeadingPlace::Alone)
        {
            let (first, second) = parted(without_buttons(both), &has_cases);
            (input, below) = (first, Some(second));
        }
        if !section.is_sample(input, output.is_some(), !found.is_empty()) {
            continue;
        }
        let line = line_at(offset(page, input));
        let ending = next.filter(|next| {
            next.terms.heading() != Some(Heading::Input)
                && next.heading.start >= offset(page, input)
        });
        found.push(Sample {
            line,
            input: input.trim_end_matches(|c| is_blank(c) || "`*【".contains(c)).to_owned() + "\n",
            answers: below.map(answers).unwrap_or_default(),
            start: section.heading.start,
            end: ending.map(|Section { heading, .. }| {
                Note::Output(line_at(heading.start), page[heading.clone()].trim().to_owned())
            }),
        });
    }
    found
}

/// Where `part` starts in `text`.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// An input and its answers, which follow it in `both` with no heading.
fn parted(both: &str, has_cases: impl Fn(&str, usize) -> bool) -> (&str, &str) {
    /// Each way to part them is a reading of the whole input.
    const MOST_ANSWERS: usize = 100;
    // Some browsers copy the tab between the cells.
    if let Some(gap) = lines(both.trim_end()).find(|line| line.trim_matches(LINE_ENDS) == "\t") {
        return both.split_at(offset(both, gap));
    }
    let all: Vec<&str> = lines(both).filter(|line| line.contains(char::is_alphanumeric)).collect();
    let numbers = all.iter().take_while(|line| !has_words(line)).count();
    let start = |place: usize| all.get(place).map_or(both.len(), |line| offset(both, line));
    // Answers that are numbers end where the page's words start.
    let split = |count: usize| match count {
        0 => both.split_at(start(numbers)),
        _ => (&both[..start(numbers - count)], &both[start(numbers - count)..start(numbers)]),
    };
    let is_lone = |line: &&&str| line.split_whitespace().count() == 1;
    let lone = all[..numbers].iter().skip(1).rev().take_while(is_lone).count();
    let fits = |(input, below): &(&str, &str)| {
        input.len() < 1 << 14 && has_cases(input, answers(below).lines().count())
    };
    // Failing that, the answers are the words, or the lone numbers below a longer line, or the last.
    let likely = match lone {
        _ if numbers < all.len() => 0,
        _ if lone + 1 < numbers => lone,
        _ => lone.min(1),
    };
    let parts = (0..=lone.min(MOST_ANSWERS)).map(split).find(fits).unwrap_or_else(|| split(likely));
    if all.len() > 1 { parts } else { both.split_at(0) }
}

/// Where the second heading starts in a line such as `Sample Input 1    Sample Output 1`.
fn second_heading(line: &str) -> Option<usize> {
    let digits = |text: &str| text.matches(char::is_numeric).collect::<String>();
    let starts = line.match_indices(is_blank).map(|(at, _)| at).filter(|_| line.len() < 80);
    starts.rev().find(|&at| {
        let (left, right) = line.split_at(at);
        let is_named = |text| Terms::of(text).is_some_and(|terms| terms.has(Terms::SAMPLE));
        Terms::of_line(left).is_some_and(|it| it.has(Terms::INPUT) && !it.has(Terms::OUTPUT))
            && Heading::of(right) == Some(Heading::Output)
            && digits(left) == digits(right)
            && is_named(left) == is_named(right)
    })
}

/// Whether the answers to the numbers before it start with `line`, and if so under which heading.
pub(super) fn opens_answers(line: &str) -> Option<&str> {
    let first = line.split(is_blank).next()?;
    let mut words = Layout::ALL.into_iter().filter_map(Layout::answer_words).flatten();
    if words.any(|word| word.eq_ignore_ascii_case(first)) || first == "impossible" {
        return Some("");
    }
    let section = sections(line).into_iter().nth(1).filter(Section::is_output)?;
    let is_first = !line[..section.heading.start].contains(char::is_alphanumeric);
    is_first.then(|| line[section.heading].trim())
}

/// The answers with which `rest` starts, and the samples after them.
pub(super) fn after_input(rest: &str) -> (String, Vec<Sample>) {
    let first = sections(rest).into_iter().map(|section| answers(section.body));
    (first.take(2).find(|answers| !answers.is_empty()).unwrap_or_default(), samples(rest))
}

/// One of `answers` for each of `cases`, if there are as many, or else how many there are.
pub(super) fn one_each(answers: &str, cases: usize) -> Result<Vec<String>, usize> {
    // `Case #1: 3` is the answer 3.
    let bare =
        |line: &'_ str| line.rsplit([':', '：']).next().unwrap_or_default().trim().to_owned();
    let lines: Vec<_> = answers.lines().map(bare).filter(|line| !line.is_empty()).collect();
    let each = match &lines[..] {
        [line] if cases > 1 => line.split_whitespace().map(str::to_owned).collect(),
        _ => lines,
    };
    if each.len() == cases { Ok(each) } else { Err(each.len()) }
}

impl Section<'_> {
    fn is_output(&self) -> bool {
        self.terms.heading() == Some(Heading::Output)
    }

    /// Whether `input`, its body, is a sample rather than the description of one.
    fn is_sample(&self, input: &str, has_output: bool, follows_sample: bool) -> bool {
        let is_data = |text: &str| text.contains(char::is_numeric) && !has_words(text);
        let is_named = self.terms.has(Terms::SAMPLE);
        let is_sure = self.terms.has(Terms::INPUT) && (is_named || follows_sample);
        !self.terms.has(Terms::OTHER)
            && !self.is_output()
            && match self.place {
                HeadingPlace::Alone if is_sure => input.contains(char::is_alphanumeric),
                HeadingPlace::Alone | HeadingPlace::StartsLine => {
                    lines(input).next().is_some_and(is_data)
                }
                HeadingPlace::WithinLine => (is_named || has_output) && is_data(input),
            }
    }
}

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// The lines of `text`, each with its end.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('\n')
        .flat_map(|line| line.split_inclusive(move |c| c == '\r' && !line.ends_with("\r\n")))
}

fn uncommented(line: &str) -> &str {
    let is_comment = |&(at, _): &(usize, &str)| match &line.as_bytes()[at..] {
        [b'#', next, ..] => !next.is_ascii_digit(),
        rest => rest.starts_with(b"//"),
    };
    line.match_indices(['#', '/']).find(is_comment).map_or(line, |(at, _)| &line[..at])
}

pub fn has_words(text: &str) -> bool {
    lines(text).any(|line| uncommented(line).contains(char::is_alphabetic))
}

/// `body` from its first line that is not blank, a fence, a comment or a button.
fn without_buttons(body: &str) -> &str {
    /// A button's icon is copied as its name.
    const ICONS: [&str; 3] = ["content_copy", "save_alt", "download"];
    let is_button = |line: &&str| {
        let text = uncommented(line);
        line.trim_start().starts_with("```")
            || ICONS.contains(&line.trim_matches(is_blank))
            || !text.contains(char::is_numeric) && Terms::of(text) == Some(Terms::FILLER)
    };
    body[lines(body).take_while(is_button).map(str::len).sum()..].trim_start_matches(is_blank)
}

/// The lines of `body` up to its closing fence, or to a sentence that explains them.
fn answers(body: &str) -> String {
    let is_answer = |line: &&str| {
        let words = line.split(is_blank).filter(|word| word.contains(char::is_alphabetic)).count();
        let is_sentence = words > 3 && line.ends_with(['.', ':']) || line.contains(['。', '，']);
        !line.starts_with(['`', '#']) && words < 7 && !is_sentence
    };
    let kept =
        lines(without_buttons(body)).map(|line| line.trim_matches(is_blank)).take_while(is_answer);
    kept.filter(|line| line.contains(char::is_alphanumeric)).flat_map(|line| [line, "\n"]).collect()
}

/// The sections of `page`. The first has no heading.
fn sections(page: &str) -> Vec<Section<'_>> {
    let section = |terms, heading, place| Section { terms, heading, place, body: "" };
    let mut found = vec![section(Terms::FILLER, 0..0, HeadingPlace::WithinLine)];
    let telling = Terms::INPUT.and(Terms::OUTPUT).and(Terms::OTHER);
    let mut start = 0;
    for line in lines(page) {
        if !line.contains(char::is_alphabetic) {
        } else if let Some(at) = second_heading(line) {
            for part in [0..at, at..line.len()] {
                let terms = Terms::of(&line[part.clone()]).unwrap_or_default();
                let heading = start + part.start..start + part.end;
                found.push(section(terms, heading, HeadingPlace::Alone));
            }
        } else if let Some(terms) = Terms::of_line(line) {
            let heading = section(terms, start..start + line.len(), HeadingPlace::Alone);
            found.extend(terms.has(telling.and(Terms::SAMPLE)).then_some(heading));
        } else {
            for (terms, run) in runs(uncommented(line)).into_iter().filter(|run| run.0.has(telling))
            {
                let is_first = !line[..run.start].contains(char::is_alphanumeric);
                let place =
                    if is_first { HeadingPlace::StartsLine } else { HeadingPlace::WithinLine };
                found.push(section(terms, start + run.start..start + run.end, place));
            }
        }
        start += line.len();
    }
    let mut end = page.len();
    for section in found.iter_mut().rev() {
        section.body = page.get(section.heading.end..end).unwrap_or_default();
        end = section.heading.start;
    }
    drop_ordinals(&mut found);
    found
}

/// The runs of a heading's words in `line`, each with any `#1`, `1:` or `:` that follows it.
fn runs(line: &str) -> Vec<(Terms, Range<usize>)> {
    let mut runs: Vec<(Terms, Range<usize>)> = Vec::new();
    for word in line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
        let Some(terms) = Terms::of(word) else { continue };
        let start = offset(line, word);
        let after = line[start + word.len()..].trim_start_matches(is_blank);
        let past_number = after.trim_start_matches('#').trim_start_matches(char::is_numeric);
        let past_mark = past_number.trim_start_matches([':', '：', '】', '*']);
        let is_numbered = after.starts_with('#') || past_mark.len() < past_number.len();
        let end = if is_numbered { line.len() - past_mark.len() } else { start + word.len() };
        match runs.last_mut() {
            Some((all, run)) if line[run.end..start].chars().all(is_blank) => {
                (*all, run.end) = (all.and(terms), end);
            }
            _ => runs.push((terms, start..end)),
        }
    }
    runs
}

/// In `Input 1 2 1 3 Output 1 2`, each heading is followed by the number of its sample.
fn drop_ordinals(sections: &mut [Section]) {
    let is_inline = |section: &&mut Section| {
        section.place != HeadingPlace::Alone
            && section.terms.has(Terms::SAMPLE)
            && section.terms.has(Terms::INPUT.and(Terms::OUTPUT))
    };
    let mut inline: Vec<_> = sections.iter_mut().filter(is_inline).collect();
    let rests = inline.iter().enumerate().map(|(i, section)| {
        let (first, rest) = section.body.trim_start().split_once(is_blank)?;
        (first.parse() == Ok(i / 2 + 1) && rest.contains(char::is_alphanumeric)).then_some(rest)
    });
    let rests = rests.collect::<Option<Vec<_>>>().filter(|rests| rests.len() > 1);
    inline.iter_mut().zip(rests.into_iter().flatten()).for_each(|(it, rest)| it.body = rest);
}
