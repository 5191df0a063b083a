//! The `edges` layout: one edge a line, between labels, or an adjacency list or matrix.

mod adjacency;
mod line;
mod preamble;
mod row;

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use self::adjacency::Adjacency;
use self::line::{Dialect, ListLine, ListWords, Word, WordKind, is_comma};
use self::preamble::Preamble;
use self::row::{EdgeColumns, split_row};
use super::board::{NodeNumbering, RawBoard};
use super::heading::Heading;
use crate::base::limits::Limit;
use crate::formats::read::Notes;
use crate::formats::{Cause, Content, Format, Layout, Loaded, Note, ReadError, ReadOptions};
use crate::games::stones::{Board, Edge, Node};
use crate::scenario::Scenario;
use crate::stones::NodeId;

pub fn read(text: &str, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let dialect = Dialect::of(text);
    let preamble = Preamble::of(text, dialect);
    let mut list = EdgeList {
        ids: FxHashMap::default(),
        board: RawBoard::new(NodeNumbering::new(0, 0)),
        stones: Vec::new(),
        notes: Notes::default(),
    };
    preamble.notes.into_iter().for_each(|note| list.notes.add(note));
    preamble.nodes.for_each(|node| _ = list.node(node.to_string().into()));
    for label in preamble.adjacency.iter().flat_map(|adjacency| adjacency.labels()) {
        list.node(label.text.clone());
    }
    let (mut rows, mut has_stones) = (0, false);
    for (number, line) in dialect.lines(text) {
        match line {
            _ if options.is_cancelled() => return Err(Cause::Cancelled.into()),
            ListLine::Heading(Heading::Output) if rows > preamble.rows => {
                let heading = line::physical(text).nth(number as usize - 1).unwrap_or_default();
                list.notes.add(Note::Output(number, heading.trim().to_owned()));
                break;
            }
            ListLine::Heading(_) => {}
            ListLine::Stones(words) => {
                has_stones = true;
                list.stones.extend(words.into_iter().map(|word| (word.text, number)));
                Limit::Stones
                    .check(list.stones.len())
                    .map_err(|over| ReadError::at(number, over))?;
            }
            ListLine::Labels(words) if words.is_empty() => {}
            ListLine::Labels(words) => {
                rows += 1;
                if rows > preamble.rows {
                    let added = match &preamble.adjacency {
                        Some(Adjacency::FaultyMatrix) => Err(Cause::FaultyMatrix),
                        Some(adjacency) => {
                            let nodes = adjacency.successors(rows - preamble.rows - 1, words);
                            list.add_successors(nodes, number)
                        }
                        None => list.add_chain(words, preamble.columns, number),
                    };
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

struct EdgeList<'t> {
    ids: FxHashMap<Cow<'t, str>, NodeId>,
    board: RawBoard,
    /// With their lines. A stone may be placed before its node is mentioned.
    stones: Vec<(Cow<'t, str>, u64)>,
    notes: Notes,
}

impl<'t> EdgeList<'t> {
    fn node(&mut self, label: Cow<'t, str>) -> NodeId {
        let fresh = NodeId::new(self.ids.len());
        *self.ids.entry(label).or_insert(fresh)
    }

    fn labelled(&mut self, word: Word<'t>, line: u64) -> Result<NodeId, Cause> {
        if word.text.is_empty() {
            return Err(Cause::NotAnEdge);
        } else if word.text.contains(char::is_control) {
            return Err(Cause::ControlInLabel);
        } else if word.text.starts_with('"') && word.text.matches('"').count() == 1 {
            return Err(Cause::OpenQuote);
        } else if is_punctuated(&word) {
            self.notes.add(Note::Punctuated(line, word.text.to_string()));
        }
        let node = self.node(word.text);
        Limit::Nodes.check(self.ids.len())?;
        Ok(node)
    }

    fn add_edge(&mut self, from: NodeId, to: NodeId, line: u64) -> Result<(), Cause> {
        self.board.add(from, to, line);
        Limit::Edges.check(self.board.edges.len())?;
        Ok(())
    }

    /// An edge from each label of the row to the next.
    fn add_chain(
        &mut self,
        words: ListWords<'t>,
        columns: Option<EdgeColumns>,
        line: u64,
    ) -> Result<(), Cause> {
        let is_list = words.len() > 2 && !words.iter().any(|it| it.is_arrow() || it.is_connector());
        let refusal = if is_list { Cause::MaybeAdjacency } else { Cause::NotAnEdge };
        let (labels, has_more) = split_row(words, columns).ok_or(refusal)?;
        if has_more {
            self.notes.add(Note::Weights(line));
        }
        let mut before = None;
        for word in labels {
            let node = self.labelled(word, line)?;
            before.replace(node).map_or(Ok(()), |from| self.add_edge(from, node, line))?;
        }
        Ok(())
    }

    /// An edge from the first of `nodes` to each of the others.
    fn add_successors(&mut self, nodes: ListWords<'t>, line: u64) -> Result<(), Cause> {
        let mut first = None;
        for word in nodes {
            let node = self.labelled(word, line)?;
            match first {
                Some(from) => self.add_edge(from, node, line)?,
                None => first = Some(node),
            }
        }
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

/// Whether `word` looks like a typo for another form: `a:`, `a--b`, `b,c` or two labels.
fn is_punctuated(Word { text, kind }: &Word) -> bool {
    let is_list = text.contains(is_comma) && text.contains(char::is_alphabetic);
    let is_spaced = text.contains(' ') && !text.starts_with(['(', '[']);
    let has_mark = text.ends_with([':', '：', '-', '=']) || text.contains(['<', '>', '"']);
    *kind == WordKind::Bare && (is_list || is_spaced || has_mark || text.contains("--"))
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
    for (_, line) in Dialect::of(head).lines(head) {
        match line {
            ListLine::Labels(words) if is_numbers(&words) => return false,
            ListLine::Labels(words) => {
                is_marked |= words.iter().any(Word::is_arrow) && split_row(words, None).is_some();
            }
            ListLine::Stones(_) => is_marked = true,
            ListLine::Heading(Heading::Output) => break,
            ListLine::Heading(Heading::Input) => {}
        }
    }
    is_marked
}

/// How strongly a text with no arrow suggests this layout.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// It could be read so, but is as likely to be judge text with a mistake.
    Possible,
    /// It is a table of numbers, which is meant so unless it is sound judge text.
    Numbers,
    /// It is a table with names in it.
    Labelled,
}

/// Goes by the first lines.
pub fn likeness(head: &str) -> Likeness {
    let head = &head[..head.match_indices('\n').nth(100).map_or(head.len(), |(at, _)| at)];
    let dialect = Dialect::of(head);
    let preamble = Preamble::of(head, dialect);
    let rows: Vec<ListWords> = dialect.rows(head).skip(preamble.rows).map(|(_, row)| row).collect();
    let is_name = |word: &Word| word.text.contains(char::is_alphabetic) && !word.is_number();
    let is_named = |row: &ListWords| row.iter().take(2).any(is_name);
    let is_labelled = preamble.columns.is_some() || rows.iter().all(is_named);
    let is_separated = dialect.delimiter.is_some();
    let has_commas = dialect.delimiter.is_some_and(|mark| mark != '\t');
    let is_row = |row: &ListWords| {
        (preamble.columns.is_some() || !is_numbers(row))
            && split_row(row.clone(), preamble.columns).is_some()
    };
    match preamble.adjacency {
        _ if rows.iter().all(|row| row.len() < 2) => Likeness::None,
        // Names of columns, with nothing under them.
        _ if rows.len() == 1 && preamble::columns(&rows[0]).is_some() => Likeness::Possible,
        Some(Adjacency::FaultyMatrix) => Likeness::Labelled,
        Some(Adjacency::Matrix { .. }) if is_named(&rows[0]) => Likeness::Labelled,
        Some(Adjacency::List { has_colons }) if is_labelled && (has_colons || is_separated) => {
            Likeness::Labelled
        }
        Some(Adjacency::Matrix { .. } | Adjacency::List { has_colons: true }) => Likeness::Numbers,
        Some(_) if is_labelled || has_commas => Likeness::Possible,
        _ if !rows.iter().all(is_row) => Likeness::None,
        _ if is_separated && is_labelled => Likeness::Labelled,
        _ if has_commas && rows.iter().all(|row| row.len() > 1) => Likeness::Numbers,
        _ => Likeness::Possible,
    }
}
