//! The parts that the layouts of the stone game are made of. Each starts at the cursor's latest number.

use super::board::{NodeNumbering, RawBoard};
use super::cursor::{Break, Cursor, NumberRow};
use super::lexer::NumberToken;
use crate::base::limits::Limit;
use crate::formats::{Cause, Item, ReadError};
use crate::stones::NodeId;

type BoardWithStones = (RawBoard, Vec<NodeId>);

fn within(limit: Limit, token: NumberToken) -> Result<usize, ReadError> {
    limit.check(token.value).map_err(|over| ReadError::at(token.line, over))
}

/// What ends after a row that `more` numbers of its case follow.
fn before(more: usize) -> Break {
    if more == 0 { Break::Case } else { Break::Row }
}

/// What a line of the wrong width means where `row` should follow `edges` edges.
fn after_edges(edges: usize, NumberRow { item, wanted, .. }: NumberRow) -> impl Fn(usize) -> Cause {
    move |width| match width {
        2 => Cause::MoreEdges(edges),
        _ => Cause::AfterEdges { edges, item, wanted, width },
    }
}

fn read_stones(
    cursor: &mut Cursor,
    numbering: &mut NodeNumbering,
    row: NumberRow,
    misfit: impl Fn(usize) -> Cause,
) -> Result<Vec<NodeId>, ReadError> {
    let mut stones = Vec::with_capacity(row.wanted.min(1024));
    cursor.row(row, misfit, |_, token| numbering.node(token).map(|node| stones.push(node)))?;
    Ok(stones)
}

/// `n m k`, the edges, and where the stones stand.
pub fn hdu_case(cursor: &mut Cursor, is_given: bool) -> Result<BoardWithStones, ReadError> {
    let [nodes, edges, stones] = cursor.header()?;
    let mut board = RawBoard::new(NodeNumbering::new(within(Limit::Nodes, nodes)?, 1));
    let (edges, wanted) = (within(Limit::Edges, edges)?, within(Limit::Stones, stones)?);
    cursor.expect(before(edges + wanted));
    board.read_edges(cursor, edges, before(wanted))?;
    let row = NumberRow { item: Item::Stone, wanted, ends: Break::Case };
    let misfit = after_edges(edges, row);
    let mut stones = read_stones(cursor, &mut board.numbering, row, &misfit)?;
    // A spare edge passes for two stones, and shows only by what comes in the next header's place.
    if cursor.is_lined
        && cursor.last.ends_line
        && (wanted == 0 || wanted == 2 || cursor.is_suspect())
        && let Some((next_line, 2)) = cursor.lexer.peek_line(2)
    {
        let line = if wanted == 0 { next_line } else { cursor.last.line };
        return Err(cursor.suspicion().unwrap_or_else(|| ReadError::at(line, misfit(2))));
    }
    cursor.end(is_given && !cursor.is_lined)?;
    board.settle(cursor, &mut stones)?;
    Ok((board, stones))
}

/// `n m`, the edges, and how many stones each node has; or nothing for the closing `0 0`.
pub fn uva_case(cursor: &mut Cursor) -> Result<Option<BoardWithStones>, ReadError> {
    let [nodes, edges] = cursor.header()?;
    let (nodes, edges) = (within(Limit::Nodes, nodes)?, within(Limit::Edges, edges)?);
    cursor.expect(before(nodes + edges));
    if nodes + edges == 0 {
        return Ok(None);
    }
    let mut board = RawBoard::new(NodeNumbering::new(nodes, 0));
    board.read_edges(cursor, edges, Break::Row)?;
    let (mut stones, mut node) = (Vec::new(), NodeId(0));
    let mut place = |_: &mut Cursor, count: NumberToken| {
        let total = NumberToken { value: count.value.saturating_add(stones.len() as u64), ..count };
        stones.resize(within(Limit::Stones, total)?, node);
        node.0 += 1;
        Ok(())
    };
    // The judge gives each count a line. Copies of its sample have them on one.
    let is_column = cursor.last.ends_line && cursor.lexer.peek_line(1).is_some();
    let (rows, wanted) = if is_column { (nodes, 1) } else { (1, nodes) };
    for found in 0..rows {
        let row = NumberRow { item: Item::Number, wanted, ends: before(rows - found - 1) };
        cursor.row(row, after_edges(edges, row), &mut place).map_err(|mut error| {
            if let (Cause::Truncated { .. }, true) = (&error.cause, is_column) {
                error.cause = Cause::Truncated { item: Item::Number, found, wanted: nodes };
            }
            error
        })?;
    }
    cursor.end(!cursor.is_lined)?;
    board.settle(cursor, &mut stones)?;
    Ok(Some((board, stones)))
}

/// `N`, then each node's successors after their number.
pub fn poj_board(cursor: &mut Cursor) -> Result<RawBoard, ReadError> {
    let nodes = within(Limit::Nodes, cursor.last)?;
    cursor.expect(before(nodes));
    let mut board = RawBoard::new(NodeNumbering::new(nodes, 0));
    for node in 0..nodes {
        let degree = cursor.take(Item::Node, node, nodes)?;
        let total =
            NumberToken { value: degree.value.saturating_add(board.edges.len() as u64), ..degree };
        let wanted = within(Limit::Edges, total)? - board.edges.len();
        let row = NumberRow { item: Item::Number, wanted, ends: before(nodes - node - 1) };
        let misfit = counted_row(cursor, row);
        cursor.row(row, misfit, |_, token| {
            let to = board.numbering.node(token)?;
            board.add(NodeId::new(node), to, token.line);
            Ok(())
        })?;
    }
    cursor.end(!cursor.is_lined)?;
    board.settle(cursor, &mut [])?;
    Ok(board)
}

/// `n m`, the edges, and the number of queries.
pub fn queried_board(cursor: &mut Cursor) -> Result<(RawBoard, u64), ReadError> {
    let [nodes, edges] = cursor.header()?;
    let mut board = RawBoard::new(NodeNumbering::new(within(Limit::Nodes, nodes)?, 1));
    let edges = within(Limit::Edges, edges)?;
    cursor.expect(Break::Row);
    board.read_edges(cursor, edges, Break::Row)?;
    let row = NumberRow { item: Item::Number, wanted: 1, ends: Break::Case };
    cursor.row(row, after_edges(edges, row), |_, _| Ok(()))?;
    cursor.end(!cursor.is_lined)?;
    board.settle(cursor, &mut [])?;
    Ok((board, cursor.last.value))
}

/// A number of stones, and where they stand.
pub fn query(cursor: &mut Cursor, mut numbering: NodeNumbering) -> Result<Vec<NodeId>, ReadError> {
    let wanted = within(Limit::Stones, cursor.last)?;
    let row = NumberRow { item: Item::Stone, wanted, ends: Break::Case };
    // Judges differ on whether the stones have a line of their own, so either way fits.
    let is_split = cursor.last.ends_line;
    cursor.expect(if is_split || row.wanted == 0 { Break::Case } else { Break::Nothing });
    cursor.is_lined = cursor.starts_line();
    let stones = read_stones(cursor, &mut numbering, row, row.misfit())?;
    cursor.end(false)?;
    match cursor.suspicion() {
        Some(error) if !is_split => Err(error),
        _ => Ok(stones),
    }
}

/// Expects `row` on the line of the latest number, which is its count.
fn counted_row(cursor: &mut Cursor, row: NumberRow) -> impl Fn(usize) -> Cause + use<> {
    let misfit = row.misfit();
    cursor.expect(if row.wanted == 0 { row.ends } else { Break::Nothing });
    if cursor.last.ends_line != (row.wanted == 0)
        && let Some(width) = cursor.odd_width(0)
    {
        cursor.suspect(cursor.last.line, misfit(width), width < row.wanted);
    }
    misfit
}
