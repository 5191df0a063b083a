//! The lines above an edge list's edges: a title, the names of its columns, or its counts.

use std::ops::Range;

use super::adjacency::Adjacency;
use super::line::{Dialect, ListLine, ListWords, Word, physical};
use super::row::{EdgeColumns, split_row};
use crate::base::limits::Limit;
use crate::formats::Note;

/// How many lines may stand above the edges.
const MOST: usize = 8;
const SOURCES: [&str; 10] =
    ["source", "from", "src", "tail", "parent", "start", "u", "node1", "起点", "源"];
const TARGETS: [&str; 12] = [
    "target",
    "to",
    "dst",
    "dest",
    "destination",
    "head",
    "child",
    "end",
    "v",
    "node2",
    "终点",
    "目标",
];

#[derive(Default)]
pub struct Preamble<'t> {
    /// How many lines of labels are not edges.
    pub rows: usize,
    /// Where an edge's tail and head stand, if a header says.
    pub columns: Option<EdgeColumns>,
    /// The numbers of the nodes, if a header counts them.
    pub nodes: Range<usize>,
    /// The form of the rows below, if they are not one edge each.
    pub adjacency: Option<Adjacency<'t>>,
    pub notes: Vec<Note>,
}

impl<'t> Preamble<'t> {
    pub fn of(text: &'t str, dialect: Dialect) -> Self {
        let headed = Self::above_edges(text, dialect);
        let below = |skipped| Adjacency::of(dialect.rows(text).skip(skipped).map(|(_, row)| row));
        let has_header = headed.columns.is_some() || !headed.nodes.is_empty();
        // The first row of a matrix, or of a list with colons, is as odd as a title is. So those
        // are sought from the top, and a matrix under one line too, which may have passed for an edge.
        let forms = || (0..=headed.rows.max(1)).filter_map(|rows| Some((rows, below(rows)?)));
        let is_marked = |(rows, form): &(usize, Adjacency)| match form {
            Adjacency::Matrix { .. } => true,
            Adjacency::List { has_colons } => *has_colons && *rows <= headed.rows,
            Adjacency::FaultyMatrix => false,
        };
        let is_likely = |(rows, form): &(usize, Adjacency)| {
            !has_header && (*rows == headed.rows || matches!(form, Adjacency::FaultyMatrix))
        };
        let found = forms().find(is_marked).or_else(|| forms().find(is_likely));
        let Some((rows, adjacency)) = found else { return headed };
        let notes = dialect.rows(text).take(rows + 1).enumerate().map(|(place, (line, _))| {
            let raw = physical(text).nth(line as usize - 1).unwrap_or_default();
            match adjacency {
                _ if place < rows => Note::Title(line, raw.trim().to_owned()),
                Adjacency::List { .. } => Note::AdjacencyList(line),
                _ => Note::AdjacencyMatrix(line),
            }
        });
        Self { rows, notes: notes.collect(), adjacency: Some(adjacency), ..Self::default() }
    }

    /// What stands above rows that are one edge each.
    fn above_edges(text: &'t str, dialect: Dialect) -> Self {
        let rows = || dialect.rows(text);
        let mut preamble = Self::default();
        let first: Vec<_> = rows().take(MOST + 1).collect();
        // The last row is an edge whatever it looks like, so that something is read or refused.
        for (i, (line, words)) in first.iter().enumerate().take(first.len().saturating_sub(1)) {
            // The labels of the lines below, and of the stones.
            let below = || {
                dialect.lines(text).flat_map(|(number, said)| match said {
                    ListLine::Labels(words) if number > *line => {
                        split_row(words.clone(), None).map_or(words, |row| row.0)
                    }
                    ListLine::Stones(words) => words,
                    _ => ListWords::new(),
                })
            };
            let is_apart = || !below().any(|it| words.iter().any(|word| word.text == it.text));
            let raw = physical(text).nth(*line as usize - 1).unwrap_or_default();
            let text = || raw.trim().to_owned();
            let is_as_wide = words.len() <= first[i + 1].1.len() || dialect.delimiter.is_some();
            if words.iter().any(Word::is_arrow) || first[i + 1].0 == *line {
                break;
            } else if let Some(columns) = columns(words).filter(|_| is_as_wide && is_apart()) {
                (preamble.rows, preamble.columns) = (i + 1, Some(columns));
                preamble.notes.push(Note::Columns(*line, text()));
                break;
            } else if !words.iter().any(|word| word.text.contains(char::is_alphabetic)) {
                if let Some(nodes) = counted(words, rows().skip(i + 1).map(|row| row.1), below()) {
                    (preamble.rows, preamble.nodes) = (i + 1, nodes);
                    preamble.notes.push(Note::Counts(*line, text()));
                }
                break;
            }
            let is_row = split_row(words.clone(), None).is_some();
            let is_odd = !is_row
                || dialect.has_arrows && words.len() > 1
                || dialect.delimiter.is_some_and(|mark| words.len() > 1 && !raw.contains(mark))
                || first[i + 1..].iter().any(|(_, words)| columns(words).is_some())
                || below().all(|word| word.is_number());
            if !is_row && dialect.has_arrows || is_odd && is_apart() {
                preamble.rows = i + 1;
                preamble.notes.push(Note::Title(*line, text()));
            } else {
                let could_be_title = i == 0 && words.len() == 2 && first.len() > 2 && is_apart();
                preamble.notes.extend(could_be_title.then(|| Note::LoneEdge(*line, text())));
                break;
            }
        }
        preamble
    }
}

/// Where a header has the columns of the tails and of the heads.
pub fn columns(words: &[Word]) -> Option<EdgeColumns> {
    let find = |names: &[&str]| {
        words.iter().position(|word| {
            let name = word.text.to_lowercase().replace(['_', ' '], "");
            let bare = ["id", "node"].iter().find_map(|end| name.strip_suffix(end));
            names.contains(&bare.unwrap_or(&name))
        })
    };
    Some(EdgeColumns { from: find(&SOURCES)?, to: find(&TARGETS)? })
}

/// The numbers of the nodes, if `header` counts the `rows` below it and covers their `labels`.
fn counted<'t>(
    header: &[Word],
    rows: impl Iterator<Item = ListWords<'t>>,
    mut labels: impl Iterator<Item = Word<'t>>,
) -> Option<Range<usize>> {
    let numbers: Vec<usize> =
        header.iter().map(|word| word.text.parse().ok()).collect::<Option<_>>()?;
    let (nodes, edges) = match numbers[..] {
        [nodes, edges] => (nodes, edges),
        // As Matrix Market has it.
        [nodes, again, edges] if nodes == again => (nodes, edges),
        _ => return None,
    };
    let found = rows.filter(|words| words.len() > 1).take(edges.saturating_add(1)).count();
    Limit::Nodes.check(nodes).ok().filter(|_| edges > 0 && found == edges)?;
    let (low, high) = labels.try_fold((1, 0), |(low, high), word| {
        let number = word.text.parse::<usize>().ok().filter(|it| it.to_string() == word.text)?;
        Some((number.min(low), number.max(high)))
    })?;
    (high < low + nodes).then_some(low..low + nodes)
}
