//! The lines of an edge list, as labels and arrows.

use std::borrow::Cow;

use smallvec::{SmallVec, smallvec};

use crate::formats::judge::heading::{Heading, is_blank};

const ARROWS: [&str; 8] = ["->", "-->", "--->", "=>", "==>", "→", "⟶", "⇒"];
/// How many bytes on a closing quote or bracket is looked for.
const REACH: usize = 1000;
/// How many lines the dialect is told from.
const SAMPLE: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum WordKind {
    Arrow,
    Bare,
    Quoted,
}

#[derive(Clone)]
pub struct Word<'t> {
    pub text: Cow<'t, str>,
    pub kind: WordKind,
}

pub type ListWords<'t> = SmallVec<[Word<'t>; 4]>;

/// What one line says. A line of several tuples says several things.
pub enum ListLine<'t> {
    Heading(Heading),
    Stones(ListWords<'t>),
    Labels(ListWords<'t>),
}

/// The habits of a whole text, which decide what a comma or a bracket means in it.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub has_arrows: bool,
    /// `(1, 2)` is an edge, and not the label of a square.
    has_tuples: bool,
    /// A comma parts two labels, and is not within one, as in `2,3 -> 2,2`.
    commas_part: bool,
    /// The text is CSV, whose labels may have spaces.
    pub delimiter: Option<char>,
}

impl Word<'_> {
    pub fn is_arrow(&self) -> bool {
        self.kind == WordKind::Arrow
    }

    pub fn is_number(&self) -> bool {
        self.text.contains(|c: char| c.is_ascii_digit())
            && self.text.replace(',', ".").parse::<f64>().is_ok()
    }

    pub fn is_weight(&self) -> bool {
        self.is_number() || self.text.starts_with(['{', '[', ':'])
    }

    /// Whether it marks an edge with no direction, or against it. That must not pass for a label.
    pub fn is_connector(&self) -> bool {
        self.kind == WordKind::Bare && matches!(&*self.text, "-" | "--" | "<-" | "<--" | "<" | "←")
    }

    /// What stands between its brackets, if it is in brackets.
    fn inside(&self) -> Option<&str> {
        let is_group = self.kind == WordKind::Bare && group(&self.text) == Some(self.text.len());
        is_group.then(|| &self.text[1..self.text.len() - 1])
    }
}

impl Dialect {
    const PLAIN: Self =
        Self { has_arrows: false, has_tuples: false, commas_part: false, delimiter: None };

    pub fn of(text: &str) -> Self {
        let labelled = |line| match Self::PLAIN.read(line).pop()? {
            ListLine::Labels(words) => {
                Some((line.trim_matches(|c| is_gap(c) || is_comma(c)), words))
            }
            _ => None,
        };
        let rows: Vec<_> = physical(text).filter_map(labelled).take(SAMPLE).collect();
        let has_arrows = rows.iter().any(|(_, words)| words.iter().any(Word::is_arrow));
        let names_squares = |(line, words): &(&str, ListWords)| {
            words.len() > 1
                && words[..2].iter().any(|word| word.inside().is_some())
                && !line.contains("),")
                && !line.contains("],")
        };
        let has_tuples = !has_arrows && !rows.iter().any(names_squares);
        let separates = |&mark: &char| {
            // Lines above the first that has the mark may be a title.
            // In `a b # one, two` the mark is the comment's.
            let shows = |line: &str| line.split(" # ").next().is_some_and(|it| it.contains(mark));
            rows.iter().any(|(line, _)| shows(line.split(" // ").next().unwrap_or(line)))
                && rows.iter().skip_while(|(line, _)| !line.contains(mark)).all(|(line, words)| {
                    let holds =
                        |word: &Word| word.kind == WordKind::Bare && word.text.contains(mark);
                    !line.starts_with(['(', '['])
                        && !words[0].text.ends_with([':', '：'])
                        && (words.len() < 2 || line.contains(mark) && !words.iter().all(holds))
                })
        };
        // Of marks on equally many lines, the last is the least likely to be within a field.
        let marks = [',', ';', '\t'].into_iter().filter(|_| !has_arrows).filter(separates);
        let delimiter =
            marks.max_by_key(|&mark| rows.iter().filter(|(line, _)| line.contains(mark)).count());
        let has_colon =
            |words: &ListWords| words.iter().take(2).any(|it| it.text.ends_with([':', '：']));
        let commas_part = delimiter == Some(',')
            || rows.iter().all(|(_, words)| words.len() < 2 || !has_arrows && has_colon(words));
        Self { has_arrows, has_tuples, commas_part, delimiter }
    }

    /// All that `text` says, with the number of each line.
    pub fn lines(self, text: &str) -> impl Iterator<Item = (u64, ListLine<'_>)> {
        let mut fields = self.delimiter.map(Fields::new);
        (1..).zip(physical(text)).flat_map(move |(number, line)| {
            let mut said = self.read(line);
            // Among separated values `#` is text, unless it stands apart at the start of a line.
            let is_text = line.strip_prefix('#').is_some_and(|rest| {
                !rest.starts_with(|c| is_gap(c) || c == '#')
                    && self.delimiter.is_some_and(|mark| rest.contains(mark))
            });
            if (is_text || matches!(said[..], [ListLine::Labels(_)]))
                && let Some(separated) = fields.as_mut().and_then(|fields| fields.of(line))
            {
                said = smallvec![ListLine::Labels(separated)];
            }
            said.into_iter().map(move |line| (number, line))
        })
    }

    /// The lines of labels, with the number of each.
    pub fn rows(self, text: &str) -> impl Iterator<Item = (u64, ListWords<'_>)> {
        self.lines(text).filter_map(|(number, line)| match line {
            ListLine::Labels(words) if !words.is_empty() => Some((number, words)),
            _ => None,
        })
    }

    fn read(self, line: &str) -> SmallVec<[ListLine<'_>; 1]> {
        let line = line.trim_matches(is_gap);
        if let Some((key, rest)) = line.split_once([':', '：'])
            && key.trim_end().eq_ignore_ascii_case("stones")
        {
            return smallvec![ListLine::Stones(words(rest, self.commas_part))];
        } else if line.starts_with("```") || line.starts_with('%') || line.starts_with("sep=") {
            return SmallVec::new();
        } else if self.has_tuples
            && line.starts_with(['(', '[', ']'])
            && let Some(tuples) = tuples(line)
        {
            return tuples;
        }
        let words = words(line, self.commas_part);
        let is_plain = line.contains(char::is_alphabetic) && !words.iter().any(Word::is_arrow);
        match is_plain.then(|| Heading::beyond_doubt(line)).flatten() {
            Some(heading) => smallvec![ListLine::Heading(heading)],
            None if words.is_empty() => SmallVec::new(),
            None => smallvec![ListLine::Labels(words)],
        }
    }
}

/// Reads separated values a line at a time, so that an open quote cannot swallow the lines below.
struct Fields {
    reader: csv::Reader<std::io::Cursor<Vec<u8>>>,
    record: csv::StringRecord,
    delimiter: char,
}

impl Fields {
    fn new(delimiter: char) -> Self {
        let reader = csv::ReaderBuilder::new()
            .delimiter(delimiter as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(Default::default());
        Self { reader, record: Default::default(), delimiter }
    }

    /// The fields of `line`, unless it has but one, and no `#` that would pass for a comment.
    fn of<'t>(&mut self, line: &str) -> Option<ListWords<'t>> {
        if !line.contains([self.delimiter, '#']) {
            return None;
        }
        // The reader would close the quote at the line's end. As it stands, it is refused.
        let open = line.split(self.delimiter).rfind(|field| field.contains('"'));
        if let Some(open) = open.filter(|it| it.starts_with('"') && it.matches('"').count() == 1)
            && line.matches('"').count() % 2 == 1
        {
            return Some(smallvec![Word { text: open.to_owned().into(), kind: WordKind::Bare }]);
        }
        line.trim_matches(is_gap).as_bytes().clone_into(self.reader.get_mut().get_mut());
        self.reader.seek_raw(std::io::SeekFrom::Start(0), csv::Position::new()).ok()?;
        self.reader.read_record(&mut self.record).ok()?;
        let word = |field: &str| {
            let field = field.trim_matches(is_gap);
            let inner = quoted(field).filter(|(_, rest)| rest.is_empty()).map(|(label, _)| label);
            let kind = if line.contains('"') { WordKind::Quoted } else { WordKind::Bare };
            Word { text: inner.unwrap_or(field.into()).into_owned().into(), kind }
        };
        let mut words: ListWords = self.record.iter().map(word).collect();
        words.truncate(words.iter().rposition(|word| !word.text.is_empty()).map_or(0, |at| at + 1));
        Some(words)
    }
}

pub fn physical(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The edges of a line such as `(1, 2)` or `[(1, 2), (2, 3),`.
fn tuples(line: &str) -> Option<SmallVec<[ListLine<'_>; 1]>> {
    let line = line.trim_end_matches(is_comma);
    let opens_list =
        |rest: &&str| rest.trim_start().chars().next().is_none_or(|c| "([".contains(c));
    let line = line.strip_prefix('[').filter(opens_list).unwrap_or(line);
    let line = line
        .strip_suffix(']')
        .filter(|_| line.matches(']').count() > line.matches('[').count())
        .unwrap_or(line);
    let edge = |word: &Word<'_>| {
        let owned = |word: Word| Word { text: word.text.into_owned().into(), kind: word.kind };
        Some(ListLine::Labels(words(word.inside()?, true).into_iter().map(owned).collect()))
    };
    words(line, true).iter().map(edge).collect()
}

/// The labels and arrows of a line, up to any comment.
fn words(mut rest: &str, commas_part: bool) -> ListWords<'_> {
    let mut words = ListWords::new();
    loop {
        rest = rest.trim_start_matches(|c| is_gap(c) || is_comma(c));
        let (text, kind);
        if rest.is_empty() || rest.starts_with('#') || rest.starts_with("//") {
            return words;
        } else if let Some(after) = past_arrow(rest) {
            (text, kind, rest) = ("->".into(), WordKind::Arrow, after);
        } else if let Some((label, after)) = quoted(rest) {
            (text, kind, rest) = (label, WordKind::Quoted, after);
        } else {
            let mut end = 0;
            while let Some(c) = rest[end..].chars().next()
                && !(is_gap(c) || commas_part && is_comma(c) || past_arrow(&rest[end..]).is_some())
            {
                end += group(&rest[end..]).unwrap_or(c.len_utf8());
            }
            let label = rest[..end].trim_end_matches(is_comma);
            (text, kind, rest) = (label.into(), WordKind::Bare, &rest[end..]);
        }
        words.push(Word { text, kind });
    }
}

fn past_arrow(text: &str) -> Option<&str> {
    let may_be = !text.starts_with(|c: char| c.is_ascii_alphanumeric());
    ARROWS.iter().filter(|_| may_be).find_map(|arrow| text.strip_prefix(arrow))
}

/// The label in quotes that `text` starts with, and what follows it.
fn quoted(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let (inside, close) =
        quotes.iter().find_map(|&(open, close)| Some((text.strip_prefix(open)?, close)))?;
    let near = &inside[..inside.floor_char_boundary(REACH)];
    near.match_indices(close).find_map(|(at, quote)| {
        let (label, rest) = (&inside[..at], &inside[at + quote.len()..]);
        let ends_word = rest.chars().next().is_none_or(|c| is_gap(c) || is_comma(c))
            || past_arrow(rest).is_some();
        let unescaped = || label.replace(&format!("\\{close}"), quote).into();
        (ends_word && !label.ends_with('\\'))
            .then(|| (if label.contains(close) { unescaped() } else { label.into() }, rest))
    })
}

/// The length of the brackets that `text` starts with, and of what they hold.
fn group(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate().take(REACH) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            _ if depth == 0 => return None,
            b')' | b']' | b'}' if depth == 1 => return Some(at + 1),
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Whether `character` parts labels. The joiners within an emoji or a Persian word do not.
fn is_gap(character: char) -> bool {
    is_blank(character) && !matches!(character, '\u{200c}' | '\u{200d}')
}

pub fn is_comma(character: char) -> bool {
    matches!(character, ',' | ';' | '，' | '；' | '、')
}
