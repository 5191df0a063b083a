//! The `edges` layout: one edge a line, between labels.

mod line;
mod top;

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use self::line::{Kind, Line, Style, Word, Words, is_comma};
use self::top::Top;
use super::board::{Numbering, RawBoard};
use super::heading::Heading;
use crate::base::limits::Limit;
use crate::formats::read::Notes;
use crate::formats::{Cause, Content, Format, Layout, Loaded, Note, ReadError, ReadOptions};
use crate::games::stones::{Board, Edge, Node};
use crate::scenario::Scenario;
use crate::stones::NodeId;

pub fn read(text: &str, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let style = Style::of(text);
    let top = Top::of(text, style);
    let mut list = Builder {
        ids: FxHashMap::default(),
        board: RawBoard::new(Numbering::new(0, 0)),
        stones: Vec::new(),
        notes: Notes::default(),
    };
    top.notes.into_iter().for_each(|note| list.notes.add(note));
    top.nodes.for_each(|node| _ = list.node(node.to_string().into()));
    let (mut rows, mut has_stones) = (0, false);
    for (number, line) in style.lines(text) {
        match line {
            _ if options.is_cancelled() => return Err(Cause::Cancelled.into()),
            Line::Heading(Heading::Output) if rows > top.rows => {
                let heading = line::physical(text).nth(number as usize - 1).unwrap_or_default();
                list.notes.add(Note::Output(number, heading.trim().to_owned()));
                break;
            }
            Line::Heading(_) => {}
            Line::Stones(words) => {
                has_stones = true;
                list.stones.extend(words.into_iter().map(|word| (word.text, number)));
                Limit::Stones
                    .check(list.stones.len())
                    .map_err(|over| ReadError::at(number, over))?;
            }
            Line::Labels(words) if words.is_empty() => {}
            Line::Labels(words) => {
                rows += 1;
                if rows > top.rows {
                    let added = list.add(words, top.columns, number);
                    added.map_err(|cause| ReadError::at(number, cause))?;
                }
            }
        }
    }
    if list.ids.is_empty() && !has_stones && !options.lenient {
        return Err(ReadError::at(1, Cause::Empty));
    } else if list.stones.is_empty() && !(has_stones && options.lenient) {
        list.notes.add(Note::NoStones);
    }
    list.twins().into_iter().for_each(|note| list.notes.add(note));
    let notes = list.notes.take();
    let scenario = Scenario::default().with_board(list.finish(options)?);
    let loaded = Loaded::new(Content::Scenario(scenario.into()), Format::Judge(Layout::Edges));
    Ok(Loaded { notes, ..loaded })
}

struct Builder<'t> {
    ids: FxHashMap<Cow<'t, str>, NodeId>,
    board: RawBoard,
    /// With their lines. A stone may be placed before its node is mentioned.
    stones: Vec<(Cow<'t, str>, u64)>,
    notes: Notes,
}

impl<'t> Builder<'t> {
    fn node(&mut self, label: Cow<'t, str>) -> NodeId {
        let fresh = NodeId::new(self.ids.len());
        *self.ids.entry(label).or_insert(fresh)
    }

    fn add(
        &mut self,
        words: Words<'t>,
        columns: Option<[usize; 2]>,
        line: u64,
    ) -> Result<(), Cause> {
        let (labels, has_more) = split_row(words, columns).ok_or(Cause::NotAnEdge)?;
        if has_more {
            self.notes.add(Note::Weights(line));
        }
        let mut before = None;
        for word in labels {
            if word.text.contains(char::is_control) {
                return Err(Cause::ControlInLabel);
            } else if word.text.starts_with('"') && word.text.matches('"').count() == 1 {
                return Err(Cause::OpenQuote);
            } else if is_punctuated(&word) {
                self.notes.add(Note::Punctuated(line, word.text.to_string()));
            }
            let node = self.node(word.text);
            if let Some(from) = before.replace(node) {
                self.board.add(from, node, line);
            }
        }
        Limit::Nodes.check(self.ids.len())?;
        Limit::Edges.check(self.board.edges.len())?;
        Ok(())
    }

    /// Names the first label that is another one but for capitals, Unicode form or a full stop.
    fn twins(&self) -> Option<Note> {
        let is_plain = |label: &str| {
            label.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        };
        // One letter in two cases is a usual way to name two nodes.
        let others = self.ids.iter().filter(|(label, _)| label.len() > 1 && !is_plain(label));
        let mut others: Vec<_> = others.collect();
        others.sort_unstable_by_key(|(_, node)| **node);
        let mut seen = FxHashMap::default();
        others.into_iter().find_map(|(label, _)| {
            let plain = label.trim_end_matches('.').nfkc().collect::<String>().to_lowercase();
            let known = self.ids.get_key_value(&*plain).map(|(twin, _)| twin);
            let twin = known.filter(|&twin| twin != label).or(seen.insert(plain, label))?;
            Some(Note::Twins(label.to_string(), twin.to_string()))
        })
    }

    fn finish(mut self, options: &ReadOptions) -> Result<Board, ReadError> {
        let mut stones = Vec::new();
        for (word, line) in &self.stones {
            let is_label = self.ids.contains_key(word);
            for label in word.split(|c| !is_label && is_comma(c)) {
                let unknown = || ReadError::at(*line, Cause::NoSuchLabel(word.to_string()));
                stones.push(*self.ids.get(label).ok_or_else(unknown)?);
            }
            Limit::Stones.check(stones.len()).map_err(|over| ReadError::at(*line, over))?;
        }
        let mut labels = vec![String::new(); self.ids.len()];
        self.ids.into_iter().for_each(|(label, node)| labels[node.index()] = label.into_owned());
        self.board.numbering.nodes = labels.len();
        let case = self.board.finish_with(stones, |node| labels[node.index()].clone())?;
        let places = options.places(case.dag(), &[]);
        let nodes = labels.into_iter().zip(places).map(|(label, at)| Node::new(label, at));
        let edges: Vec<_> = case.edges().iter().map(|&(from, to)| Edge::new(from, to)).collect();
        Ok(Board::new(nodes.collect(), &edges, case.stones().to_vec())?)
    }
}

/// The labels along `a`, `a b` or `a -> b -> …`, and whether weights or other columns follow them.
fn split_row(mut words: Words, columns: Option<[usize; 2]>) -> Option<(Words, bool)> {
    let arrows = words.iter().filter(|word| word.is_arrow()).count();
    let (width, length) =
        (words.len(), if arrows > 0 { 2 * arrows + 1 } else { words.len().min(2) });
    let is_weight = |word: &Word| is_number(word) || word.text.starts_with(['{', '[', ':']);
    let is_chain = (0..length)
        .all(|at| words.get(at).is_some_and(|word| word.is_arrow() == (arrows > 0 && at % 2 == 1)));
    match columns {
        Some([from, to]) if arrows == 0 && width > 1 => {
            words = [words.get(from)?.clone(), words.get(to)?.clone()].into_iter().collect();
        }
        _ if is_chain && words[length..].iter().all(is_weight) => {
            words.truncate(length);
            words.retain(|word| !word.is_arrow());
        }
        _ => return None,
    }
    // An edge with no direction, or against it, must not pass for a label.
    let is_label = |word: &Word| match word.kind {
        Kind::Bare => {
            !matches!(&*word.text, "" | "--" | "<-" | "<--" | "<" | "←")
                && (width < 3 || word.text != "-")
        }
        _ => !word.text.is_empty(),
    };
    words.iter().all(is_label).then_some((words, width > length))
}

fn is_number(word: &Word) -> bool {
    word.text.contains(|c: char| c.is_ascii_digit())
        && word.text.replace(',', ".").parse::<f64>().is_ok()
}

/// Whether `word` looks like a slip for another form: `a:`, `a--b`, `b,c` or two labels.
fn is_punctuated(Word { text, kind }: &Word) -> bool {
    let is_list = text.contains(is_comma) && text.contains(char::is_alphabetic);
    let is_spaced = text.contains(' ') && !text.starts_with(['(', '[']);
    let has_mark = text.ends_with([':', '：', '-', '=']) || text.contains(['<', '>', '"']);
    *kind == Kind::Bare && (is_list || is_spaced || has_mark || text.contains("--"))
}

/// Whether `words` are a line of judge text that no edge list would be taken to have.
fn is_numbers(words: &[Word]) -> bool {
    words.len() > 2 && words.iter().all(|word| word.text.parse::<u64>().is_ok())
}

/// Whether the text has an arrow or a `stones:` line, and no line that only judge text would have.
pub fn is_marked(head: &str) -> bool {
    if !head.contains(['>', ':', '：', '→', '⟶', '⇒']) {
        return false;
    }
    let mut is_marked = false;
    for (_, line) in Style::of(head).lines(head) {
        match line {
            Line::Labels(words) if is_numbers(&words) => return false,
            Line::Labels(words) => {
                is_marked |= words.iter().any(Word::is_arrow) && split_row(words, None).is_some();
            }
            Line::Stones(_) => is_marked = true,
            Line::Heading(Heading::Output) => break,
            Line::Heading(Heading::Input) => {}
        }
    }
    is_marked
}

/// Whether the first lines have an edge, and every one of them could be a row of an edge list.
pub fn could_be(head: &str) -> bool {
    let head = &head[..head.match_indices('\n').nth(100).map_or(head.len(), |(at, _)| at)];
    let style = Style::of(head);
    let top = Top::of(head, style);
    let rows = style.lines(head).filter_map(|(_, line)| match line {
        Line::Labels(words) if !words.is_empty() => Some(words),
        _ => None,
    });
    let widths = rows.skip(top.rows).map(|words| {
        let is_judge_text = top.columns.is_none() && is_numbers(&words);
        split_row(words, top.columns).filter(|_| !is_judge_text).map(|(labels, _)| labels.len())
    });
    widths.collect::<Option<Vec<_>>>().is_some_and(|widths| widths.iter().any(|&width| width > 1))
}
