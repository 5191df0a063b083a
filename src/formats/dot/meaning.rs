//! What a parsed digraph means as a scenario.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::attribute::{flag, parsed};
use super::error::{Cause, Fault, Wanted};
use super::parser::{Graph, Setting};
use super::text::{decoded, drawn};
use crate::base::change::Patch;
use crate::base::limits::Limit;
use crate::formats::nodes::closing_edge;
use crate::formats::{ReadOptions, ron};
use crate::games::piles::{PilesQuestion, PilesSetup};
use crate::games::rule::RuleSetup;
use crate::games::stones::layout::Point;
use crate::games::stones::{Board, BoardEdit, CanvasNote, EdgeId, Node, StonesSetup, Tint};
use crate::games::{Game, stones::BoardError};
use crate::scenario::{Scenario, Setup};
use crate::stones::{MoveLimit, NodeId, Rules};

/// The value of the `nimscope` attribute, which marks a file that [`write`](super::write) made.
pub(super) const VERSION: u32 = 1;

pub(super) fn scenario(mut graph: Graph, options: &ReadOptions) -> Result<Scenario, Fault> {
    let known = |text: &str| (text.parse() == Ok(VERSION)).then_some(());
    let ours =
        parsed(graph.attributes.get("nimscope"), "nimscope", Wanted::Version, known)?.is_some();
    let notes = if ours { take_notes(&mut graph)? } else { Vec::new() };
    let (mut board, given) = board(&mut graph, ours)?;
    let labels = BoardEdit::LabelEdges(edge_labels(&graph, ours));
    board.apply(BoardEdit::All(vec![labels, BoardEdit::Notes(Patch::insert(0, notes))]))?;
    let piles = piles(&graph)?;
    let only_piles = board.node_count() == 0 && !piles.is_empty();
    let likely = match graph.attributes.get("rule") {
        Some(_) => Game::Rule,
        None if only_piles => Game::Piles,
        None => Game::Stones,
    };
    let setup = setup(&graph, ours, likely)?;
    let input = graph.attributes.get("rule_input").map(|value| decoded(value)).unwrap_or_default();
    drop(graph);
    if given.contains(&None) {
        // Laying out needs a graph known to have no cycle, so the board is made before it is placed.
        let places = board.dag().nodes().zip(options.places(board.dag(), &given)).collect();
        board.apply(BoardEdit::Place(places))?;
    }
    Ok(Scenario::new(setup).with_board(board).with_piles(piles).with_input(&input))
}

fn setup(graph: &Graph, ours: bool, likely: Game) -> Result<Setup, Fault> {
    let get = |key: &str| graph.attributes.get(key);
    let text = |key: &str| get(key).map(|value| decoded(value));
    let game = |text: &str| Game::ALL.into_iter().find(|game| game.name() == text);
    let game = parsed(get("game"), "game", Wanted::OneOf("stones, piles, rule"), game)?;
    let limit = |text: &str| MoveLimit::new(text.parse().ok()?);
    let limit = parsed(get("moves"), "moves", Wanted::MoveLimit, limit)?.unwrap_or_default();
    let as_ron = |key, wanted| {
        let read = |_: &str| Some(ron::read(&text(key)?).ok()?.setup().clone());
        parsed(get(key), key, wanted, read).map(Option::unwrap_or_default)
    };
    let puzzle = |_: &str| ron::read(&text("puzzle")?).ok()?.setup().puzzle.clone();
    Ok(Setup {
        framing: as_ron("framing", Wanted::Ron)?.framing,
        title: text("title")
            .or_else(|| drawn(get("label").filter(|_| !ours)?, [&graph.name, ""], false))
            .unwrap_or_default(),
        notes: text("notes").unwrap_or_default(),
        game: game.unwrap_or(likely),
        stones: StonesSetup {
            rules: Rules { limit, misere: flag(get("misere"), "misere")? },
            colour_by_value: flag(get("colour_by_value"), "colour_by_value")?,
        },
        piles: PilesSetup {
            question: PilesQuestion::winner_if(flag(get("plain_nim"), "plain_nim")?),
            one_pile: flag(get("one_pile"), "one_pile")?,
            misere: flag(get("nim_misere"), "nim_misere")?,
        },
        rule: RuleSetup {
            text: text("rule").unwrap_or_else(|| RuleSetup::default().text),
            misere: flag(get("rule_misere"), "rule_misere")?,
            trust_guess: flag(get("trust_guess"), "trust_guess")?,
            to: parsed(get("rule_to"), "rule_to", Wanted::Number, |text| text.parse().ok())?,
        },
        other_scripts: as_ron("other_scripts", Wanted::Ron)?.other_scripts,
        puzzle: parsed(get("puzzle"), "puzzle", Wanted::Puzzle, puzzle)?,
    })
}

fn piles(graph: &Graph) -> Result<Vec<u64>, Fault> {
    let Some(value) = graph.attributes.get("piles") else { return Ok(Vec::new()) };
    // A comma with no space after it could be separating thousands, so it is not guessed at.
    let words = value.raw.split_whitespace().map(|word| word.trim_end_matches(','));
    Limit::Piles.check(words.clone().count()).map_err(|over| Fault::new(value.at, over))?;
    let fault = |word: &str| Fault::new(value.at, Cause::Pile(word.to_owned()));
    words.map(|word| word.parse().map_err(|_| fault(word))).collect()
}

/// The board, and the places that the file gives. It takes the nodes out of `graph`.
fn board(graph: &mut Graph, ours: bool) -> Result<(Board, Vec<Option<Point>>), Fault> {
    let given = places(graph, ours)?;
    let mut nodes = Vec::with_capacity(graph.nodes.len());
    for ((label, at), (_, attributes)) in
        labels(graph, ours).into_iter().zip(&given).zip(&graph.nodes)
    {
        let locked = flag(attributes.locked.as_ref(), "locked")?;
        let named =
            |name: &str| Tint::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
        let tints = Wanted::OneOf("Red, Orange, Yellow, Green, Blue, Purple, Grey");
        let tint = parsed(attributes.tint.as_ref(), "tint", tints, named)?;
        nodes.push(Node { locked, tint, ..Node::new(label, at.unwrap_or_default()) });
    }
    let stones = stones(graph)?;
    graph.nodes = Vec::new();
    let board = Board::new(nodes, &graph.edges, stones).map_err(|error| {
        let BoardError::Cycle { nodes, .. } = &error else { return error.into() };
        let closing = closing_edge(nodes, graph.edges.iter().map(|edge| (edge.from, edge.to)));
        Fault { at: graph.offset_of(closing), ..error.into() }
    });
    Ok((board?, given))
}

/// Takes out the nodes that stand for notes: those with a `text` of their own and no edge.
fn take_notes(graph: &mut Graph) -> Result<Vec<CanvasNote>, Fault> {
    let has_own = |text: &Setting| text.as_ref().is_some_and(|text| Rc::strong_count(text) == 1);
    let mut is_note: Vec<bool> = graph.nodes.iter().map(|(_, node)| has_own(&node.text)).collect();
    for edge in &graph.edges {
        (is_note[edge.from.index()], is_note[edge.to.index()]) = (false, false);
    }
    if !is_note.contains(&true) {
        return Ok(Vec::new());
    }
    let (mut notes, mut ids) = (Vec::new(), Vec::new());
    let places = places(graph, true)?;
    for ((node, at), is_note) in
        std::mem::take(&mut graph.nodes).into_iter().zip(places).zip(is_note)
    {
        ids.push(NodeId::new(graph.nodes.len()));
        match node.1.text.as_ref().filter(|text| is_note && !text.raw.is_empty()) {
            Some(text) => {
                Limit::Notes.check(notes.len() + 1).map_err(|over| Fault::new(text.at, over))?;
                notes.push(CanvasNote { text: decoded(text), at: at.unwrap_or_default() })
            }
            None => graph.nodes.push(node),
        }
    }
    for edge in &mut graph.edges {
        (edge.from, edge.to) = (ids[edge.from.index()], ids[edge.to.index()]);
    }
    Ok(notes)
}

/// One attribute can label a million edges, so labels are taken only until they far outweigh the file.
fn edge_labels(graph: &Graph, ours: bool) -> Vec<(EdgeId, String)> {
    let labels = graph.edge_labels.iter().filter_map(|(edge, [label, text])| {
        let whole = text.as_ref().filter(|text| ours && !text.raw.is_empty());
        let shown = || drawn(label.as_ref()?, [&graph.name, ""], false);
        Some((*edge, whole.map(|text| decoded(text)).or_else(shown)?))
    });
    let mut spent = 0;
    let fits = |(_, label): &(EdgeId, String)| {
        spent += label.len();
        spent <= graph.text.len() + (1 << 20)
    };
    labels.take_while(fits).collect()
}

/// What Graphviz draws in the nodes if that tells them apart, else their names. In our own files it
/// draws the Grundy value too.
fn labels(graph: &Graph, ours: bool) -> Vec<String> {
    // A label cannot be empty, but a name can: it marks the start in drawings of automata.
    let or_quotes = |text: String| if text.is_empty() { r#""""#.to_owned() } else { text };
    let names: Vec<String> = graph.nodes.iter().map(|(name, _)| or_quotes(decoded(name))).collect();
    let usable = |labels: &Vec<String>| {
        let mut seen = FxHashSet::default();
        labels.iter().all(|label| !label.is_empty() && seen.insert(label))
    };
    let shown = graph.nodes.iter().zip(&names).map(|((id, attributes), name)| {
        let is_record =
            attributes.shape.as_ref().is_some_and(|shape| shape.raw.ends_with("record"));
        match attributes.label.as_deref() {
            _ if id.raw.is_empty()
                && attributes.label.as_ref().is_none_or(|it| it.raw.is_empty()) =>
            {
                Some(name.clone())
            }
            Some(label) => drawn(label, [&graph.name, name], is_record),
            None => Some(htmlize::unescape_attribute(name).into_owned()),
        }
    });
    let shown = if ours { None } else { shown.collect::<Option<Vec<_>>>().filter(usable) };
    let as_written =
        || graph.nodes.iter().map(|(name, _)| or_quotes(name.raw.to_string())).collect();
    shown.or_else(|| Some(names).filter(usable)).unwrap_or_else(as_written)
}

fn places(graph: &Graph, ours: bool) -> Result<Vec<Option<Point>>, Fault> {
    let point = |text: &str| {
        // Python writes `(1, 2)`, and NumPy `[1. 2.]` or `(np.float64(1), np.float64(2))`.
        let parts = text.split([',', ' ', '!', '(', ')', '[', ']']);
        let mut parts =
            parts.filter(|it| !it.is_empty() && !it.starts_with("np.")).map(|it| it.parse().ok());
        let (x, y): (f32, f32) = (parts.next()??, parts.next()??);
        Some(Point::new(x, 0.0 - y)).filter(|at| at.is_in_range())
    };
    let places =
        graph.nodes.iter().map(|(_, node)| parsed(node.pos.as_ref(), "pos", Wanted::Place, point));
    let mut places = places.collect::<Result<Vec<_>, _>>()?;
    if !ours {
        // Graphviz writes points and people write inches; either is tight for our larger nodes.
        let reach =
            places.iter().flatten().map(|at| at.x.abs().max(at.y.abs())).fold(0.0, f32::max);
        let scale =
            if reach < 18.0 { 100.0 } else { 1.4_f32.min((Point::RANGE / reach).floor().max(1.0)) };
        for at in places.iter_mut().flatten() {
            *at = Point::new((at.x * scale).round(), (at.y * scale).round());
        }
    }
    Ok(places)
}

fn stones(graph: &Graph) -> Result<Vec<NodeId>, Fault> {
    let mut stones = Vec::new();
    for (i, (_, node)) in graph.nodes.iter().enumerate() {
        let count = |text: &str| text.parse::<u64>().ok();
        let count = parsed(node.stones.as_ref(), "stones", Wanted::Number, count)?;
        if let Some((count, value)) = count.zip(node.stones.as_ref()) {
            let total = Limit::Stones.check(u128::from(count) + stones.len() as u128);
            stones.resize(total.map_err(|over| Fault::new(value.at, over))?, NodeId::new(i));
        }
    }
    if let Some(value) = graph.attributes.get("stones").filter(|value| !value.raw.is_empty()) {
        return Err(Fault::new(value.at, Cause::StonesOfGraph));
    }
    // The counts are what a person edits, so an order that no longer fits them is dropped.
    let order = graph.attributes.get("stone_order").and_then(|value| {
        let node = |word: &str| Some(NodeId(word.parse::<u32>().ok()?.checked_sub(1)?));
        value.raw.split_whitespace().map(node).collect::<Option<Vec<_>>>()
    });
    let fits = |order: &Vec<NodeId>| {
        let mut sorted = order.clone();
        sorted.sort_unstable();
        sorted == stones
    };
    Ok(order.filter(fits).unwrap_or(stones))
}
