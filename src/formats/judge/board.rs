//! A board as it is read: nodes by their numbers in the text, and edges with their lines.

use std::sync::Arc;

use super::cursor::{Break, Cursor};
use super::lexer::NumberToken;
use crate::formats::nodes::closing_edge;
use crate::formats::{Cause, Item, Note, ReadError};
use crate::games::stones::{BoardError, StonesCase};
use crate::stones::{DagError, NodeId};

/// How the text numbers a board's nodes.
#[derive(Clone, Copy, Debug)]
pub struct NodeNumbering {
    pub nodes: usize,
    pub first: u32,
    /// It may yet turn out to start from 0 rather than 1.
    is_open: bool,
    zero_line: Option<u64>,
}

impl NodeNumbering {
    pub fn new(nodes: usize, first: u32) -> Self {
        Self { nodes, first, is_open: first == 1, zero_line: None }
    }

    /// The node that `token` names. Node 0 of a text that should start from 1 wraps round for now.
    pub fn node(&mut self, token: NumberToken) -> Result<NodeId, ReadError> {
        let Self { nodes, first, .. } = *self;
        let index = token.value.wrapping_sub(u64::from(first));
        if token.value == 0 && self.is_open && nodes > 0 {
            self.zero_line.get_or_insert(token.line);
        } else if index >= nodes as u64 {
            let cause = Cause::NoSuchNode { node: token.value, nodes, first };
            return Err(ReadError::at(token.line, cause));
        }
        Ok(NodeId(index as u32))
    }
}

/// The line of each edge, as runs of edges on successive lines.
#[derive(Default)]
struct EdgeLines(Vec<(usize, u64)>);

impl EdgeLines {
    fn record(&mut self, edge: usize, line: u64) {
        if self.0.last().is_none_or(|&(first, at)| at + (edge - first) as u64 != line) {
            self.0.push((edge, line));
        }
    }

    fn line_of(&self, edge: usize) -> Option<u64> {
        let &(first, line) = self.0.iter().rfind(|(first, _)| *first <= edge)?;
        Some(line + (edge - first) as u64)
    }
}

/// Edges that are in range, but not yet checked for cycles.
pub struct RawBoard {
    pub numbering: NodeNumbering,
    pub edges: Vec<(NodeId, NodeId)>,
    lines: EdgeLines,
    /// A miscount that would explain a cycle.
    suspicion: Option<ReadError>,
}

impl RawBoard {
    pub fn new(numbering: NodeNumbering) -> Self {
        Self { numbering, edges: Vec::new(), lines: EdgeLines::default(), suspicion: None }
    }

    pub fn add(&mut self, from: NodeId, to: NodeId, line: u64) {
        self.lines.record(self.edges.len(), line);
        self.edges.push((from, to));
    }

    /// Reads `wanted` edges, each as two numbers. `ends` is what ends after the last.
    pub fn read_edges(
        &mut self,
        cursor: &mut Cursor,
        wanted: usize,
        ends: Break,
    ) -> Result<(), ReadError> {
        // Room for a contest's board, but no more than that on a header's word.
        self.edges.reserve(wanted.min(1 << 17));
        while self.edges.len() < wanted {
            let found = self.edges.len();
            let [from, to] = read_pair(cursor, found, wanted)?;
            cursor.expect(if found + 1 == wanted { ends } else { Break::Row });
            let (source, target) = (self.numbering.node(from)?, self.numbering.node(to)?);
            self.add(source, target, from.line);
            // More lines like this one tell the cursor nothing new, but the last edge may.
            if from.line == to.line && to.ends_line {
                let range = (self.numbering.nodes, self.numbering.first);
                let line = cursor.lexer.clean_edges(&mut self.edges, wanted - 1, range);
                let taken = (self.edges.len() - found - 1) as u64;
                if taken > 0 {
                    self.lines.record(found + 1, line);
                    cursor.last.line = line + taken - 1;
                }
            }
        }
        Ok(())
    }

    /// Decides where the numbering starts, now that the board and `stones` have been read.
    pub fn settle(&mut self, cursor: &mut Cursor, stones: &mut [NodeId]) -> Result<(), ReadError> {
        self.suspicion = cursor.suspicion();
        self.numbering.is_open = false;
        let Some(line) = self.numbering.zero_line else { return Ok(()) };
        let nodes = self.numbering.nodes;
        for node in self.edges.iter_mut().flat_map(|(from, to)| [from, to]).chain(stones) {
            node.0 = node.0.wrapping_add(1);
            if node.index() == nodes {
                return Err(ReadError::at(line, Cause::ZeroAndLast(nodes)));
            }
        }
        self.numbering.first = 0;
        cursor.lexer.notes.add(Note::FromZero(line, nodes));
        Ok(())
    }

    pub fn finish(self, stones: Vec<NodeId>) -> Result<StonesCase, ReadError> {
        let first = self.numbering.first;
        self.finish_with(stones, |node| (node.0 + first).to_string())
    }

    /// Checks for cycles. `name` is what the text calls a node.
    pub fn finish_with(
        self,
        stones: Vec<NodeId>,
        name: impl Fn(NodeId) -> String,
    ) -> Result<StonesCase, ReadError> {
        let edges = Arc::new(self.edges);
        StonesCase::new(self.numbering.nodes, edges.clone(), stones).map_err(|error| {
            // Every node was held to its range as it was read.
            let DagError::Cycle(cycle) = error else { return BoardError::MISSING.into() };
            let line = self.lines.line_of(closing_edge(&cycle, edges.iter().copied()));
            self.suspicion.unwrap_or_else(|| ReadError { line, ..cause_of(&cycle, name).into() })
        })
    }
}

fn read_pair(
    cursor: &mut Cursor,
    found: usize,
    wanted: usize,
) -> Result<[NumberToken; 2], ReadError> {
    let check_width = |cursor: &mut Cursor, taken| match cursor.odd_width(taken) {
        Some(width) if found == 0 && wanted > 1 && width >= 2 * wanted => cursor.is_lined = false,
        Some(width) => {
            cursor.suspect(cursor.last.line, Cause::FewerEdges { wanted, found, width }, width < 2);
        }
        None => {}
    };
    let from = cursor.take(Item::Edge, found, wanted)?;
    cursor.expect(Break::Nothing);
    if from.ends_line {
        check_width(cursor, 1);
    }
    let to = cursor.take(Item::Edge, found, wanted)?;
    if !to.ends_line {
        check_width(cursor, 2);
    }
    Ok([from, to])
}

fn cause_of(cycle: &[NodeId], name: impl Fn(NodeId) -> String) -> Cause {
    match cycle {
        [only] => Cause::SelfLoop(name(*only)),
        _ => Cause::Cycle(BoardError::path(cycle, name)),
    }
}
