//! From a file's text to a scenario.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::error::{Cause, RonError};
use super::schema::{self, File};
use super::version::VERSION;
use super::{plain_edges, probe};
use crate::base::change::Patch;
use crate::base::limits::Limit;
use crate::formats::nodes::closing_edge;
use crate::formats::{Content, ReadOptions};
use crate::games::piles::{PilesQuestion, PilesSetup};
use crate::games::stones::layout::Point;
use crate::games::stones::{Board, BoardEdit, CanvasNote, Node, StonesSetup};
use crate::games::{Game, stones::BoardError};
use crate::scenario::{Puzzle, Scenario, Set, Setup};
use crate::stones::{MoveLimit, NodeId, Rules};

/// Reads a scenario in time linear in `text`, and lays out the nodes that have no position.
pub fn read(text: &str) -> Result<Scenario, RonError> {
    match read_with(text, &ReadOptions::default())? {
        Content::Scenario(scenario) => Ok(*scenario),
        _ => Err(at_field(text, "set", Cause::NotOneScenario)),
    }
}

/// Reads a scenario or a set, placing nodes as `options` say.
pub fn read_with(text: &str, options: &ReadOptions) -> Result<Content, RonError> {
    let text = &*with_plain_line_ends(text.trim_start_matches('\u{feff}'));
    if !has_version(text)? {
        // A misspelt `version` is better named than missed.
        return parse(text).and(Err(RonError { line: 1, cause: Cause::NoVersion }));
    }
    if let Some(scenario) = with_plain_edges(text, options) {
        return Ok(Content::Scenario(scenario?.into()));
    }
    let mut file = parse(text)?;
    let (members, outer) = (file.set.take(), scenario(text, file, options)?);
    let Some(members) = members else { return Ok(Content::Scenario(outer.into())) };
    let Setup { title, notes, .. } = outer.setup().clone();
    if outer
        != Scenario::new(Setup { title: title.clone(), notes: notes.clone(), ..Setup::default() })
    {
        return Err(at_field(text, "set", Cause::MixedSet));
    } else if members.is_empty() {
        return Err(at_field(text, "set", Cause::EmptySet));
    }
    let scenarios = members.iter().map(|it| it.get_ron()).map(|part| {
        member(part, options).map_err(|error| {
            let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
            RonError { line: error.line + before.matches('\n').count(), ..error }
        })
    });
    Ok(Content::Set(Set { title, notes, scenarios: scenarios.collect::<Result<_, _>>()? }))
}

/// The quick way to read one scenario, if its edges allow it.
fn with_plain_edges(text: &str, options: &ReadOptions) -> Option<Result<Scenario, RonError>> {
    let (edges, rest) = plain_edges::take(text)?;
    let file = parse(&rest).ok()?;
    let is_read = file.set.is_none() && plain_edges::is_stand_in(&file.edges);
    is_read.then(|| scenario(text, File { edges, ..file }, options))
}

/// Refuses a version that cannot be read.
fn has_version(text: &str) -> Result<bool, RonError> {
    match probe::version(text)? {
        Some((1..=VERSION, _)) => Ok(true),
        Some((0, line)) => Err(RonError { line, cause: Cause::NoVersion }),
        Some((newer, line)) => Err(RonError { line, cause: Cause::Newer(newer) }),
        None => Ok(false),
    }
}

/// A scenario of a set. It needs no version, and may have one, so that a file can be pasted in.
fn member(text: &str, options: &ReadOptions) -> Result<Scenario, RonError> {
    match has_version(text).and_then(|_| parse(text))? {
        File { set: Some(_), .. } => Err(at_field(text, "set", Cause::NotOneScenario)),
        file => scenario(text, file, options),
    }
}

fn at_field(text: &str, field: &'static str, cause: Cause) -> RonError {
    RonError { line: probe::line_of_field(text, field), cause }
}

fn scenario(text: &str, mut file: File, options: &ReadOptions) -> Result<Scenario, RonError> {
    if file.piles.len() > 1
        && let Some(line) = probe::line_of_thousands(text)
    {
        return Err(RonError { line, cause: Cause::Thousands });
    }
    let board = board(&mut file, options).map_err(|ItemFault { list, index, cause }| RonError {
        line: probe::line_of_item(text, list, index),
        cause,
    })?;
    let moves = file.rules.moves;
    let limit = u8::try_from(moves).ok().and_then(MoveLimit::new);
    let limit = limit.ok_or_else(|| at_field(text, "rules", Cause::MoveLimit(moves)))?;
    let played = match board.node_count() {
        0 if file.rule.is_some() => Game::Rule,
        0 if !file.piles.is_empty() => Game::Piles,
        _ => Game::Stones,
    };
    let puzzle = file.puzzle.map(|it| puzzle(it, played)).transpose();
    let puzzle = puzzle.map_err(|cause| at_field(text, "puzzle", cause))?;
    let game = match (file.game, &puzzle) {
        (Some(named), _) => named,
        (None, Some(puzzle)) => puzzle.game,
        (None, None) if file.rule.is_some() => Game::Rule,
        (None, None) => played,
    };
    if !file.framing.is_sound() {
        return Err(at_field(text, "framing", Cause::Framing));
    }
    let setup = Setup {
        framing: file.framing,
        title: file.title,
        notes: file.notes,
        game,
        stones: StonesSetup {
            rules: Rules { limit, misere: file.rules.misere },
            colour_by_value: file.colour_by_value,
        },
        piles: PilesSetup {
            question: PilesQuestion::winner_if(file.nim.plain),
            one_pile: file.rules.one_pile,
            misere: file.nim.misere,
        },
        rule: file.rule.unwrap_or_default(),
        other_scripts: file.other_scripts,
        puzzle,
    };
    Ok(Scenario::new(setup).with_board(board).with_piles(file.piles).with_input(&file.input))
}

/// Text that spans lines must not change with the system that the file was last saved on.
fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    }
}

fn parse(text: &str) -> Result<File<'_>, RonError> {
    probe::options().from_str(text).map_err(|error| match error.code {
        // No field nests deeply, so deep nesting first shows as a value of the wrong type.
        ron::Error::Message(_) => error.into(),
        _ => probe::too_deep(text).unwrap_or(error).into(),
    })
}

/// `played` is the game that the file has a position of.
fn puzzle(file: schema::Puzzle, played: Game) -> Result<Puzzle, Cause> {
    let schema::Puzzle { game, goal, show_values, hints, lesson } = file;
    let game = game.or(goal.only_game()).unwrap_or(played);
    goal.suits(game)
        .then_some(Puzzle { game, goal, show_values, hints, lesson })
        .ok_or(Cause::UnsuitedGoal)
}

/// What is wrong with which item of which of the file's lists.
struct ItemFault {
    list: &'static str,
    index: usize,
    cause: Cause,
}

fn fault<C: Into<Cause>>(list: &'static str, index: usize) -> impl Fn(C) -> ItemFault {
    move |cause| ItemFault { list, index, cause: cause.into() }
}

/// The nodes so far, and which has which label.
#[derive(Default)]
struct Names<'a> {
    ids: FxHashMap<&'a str, NodeId>,
    nodes: Vec<Node>,
    places: Vec<Option<Point>>,
}

impl<'a> Names<'a> {
    fn add(&mut self, label: &'a str, at: Option<Point>, locked: bool) -> Result<NodeId, Cause> {
        let id = NodeId::new(self.nodes.len());
        Limit::Nodes.check(id.index() + 1)?;
        if label.is_empty() {
            return Err(BoardError::EmptyLabel.into());
        } else if at.is_some_and(|at| !at.is_in_range()) {
            return Err(BoardError::TooFar.into());
        } else if self.ids.insert(label, id).is_some() {
            return Err(BoardError::RepeatedLabel(label.to_owned()).into());
        }
        self.nodes.push(Node { locked, ..Node::new(label, at.unwrap_or_default()) });
        self.places.push(at);
        Ok(id)
    }

    fn find(&mut self, label: &'a str, may_add: bool) -> Result<NodeId, Cause> {
        match self.ids.get(label) {
            Some(&id) => Ok(id),
            None if may_add => self.add(label, None, false),
            None => Err(Cause::NoSuchNode(label.to_string())),
        }
    }
}

/// The nodes, their given places and the stones.
type Resolved = (Vec<Node>, Vec<Option<Point>>, Vec<NodeId>);

/// Numbers the edges to match the nodes. All that this takes is freed before the board is built.
fn resolve(file: &mut File) -> Result<Resolved, ItemFault> {
    let (listed, ends) = (std::mem::take(&mut file.nodes), std::mem::take(&mut file.edges.ends));
    let edges = &mut file.edges.list;
    let mut names = Names::default();
    for (i, node) in listed.iter().enumerate() {
        let at = node.at.map(|(x, y)| Point::new(x, y));
        names.add(&node.label.0, at, node.locked).map_err(fault("nodes", i))?;
        names.nodes[i].tint = node.colour;
    }
    // Where nodes are listed, a label that is not among them is a slip, not a new node.
    let may_add = listed.is_empty();
    let mut ids = Vec::with_capacity(ends.len());
    for (end, label) in (0..).map(NodeId).zip(&ends) {
        let first = || edges.iter().position(|edge| edge.from == end || edge.to == end);
        let found = names.find(label, may_add);
        ids.push(found.map_err(|cause| fault("edges", first().unwrap_or(0))(cause))?);
    }
    for edge in edges {
        (edge.from, edge.to) = (ids[edge.from.index()], ids[edge.to.index()]);
    }
    let stones = (file.stones.iter().enumerate())
        .map(|(i, label)| names.find(&label.0, false).map_err(fault("stones", i)))
        .collect::<Result<_, _>>()?;
    Ok((names.nodes, names.places, stones))
}

fn board(file: &mut File, options: &ReadOptions) -> Result<Board, ItemFault> {
    let (nodes, places, stones) = resolve(file)?;
    let (edges, labels) = std::mem::take(&mut file.edges).into_lists();
    let pairs = edges.iter().map(|edge| (edge.from, edge.to));
    let mut board = Board::new(nodes, &edges, stones).map_err(|error| match &error {
        BoardError::Cycle { nodes, .. } => fault("edges", closing_edge(nodes, pairs))(error),
        _ => fault("nodes", 0)(error),
    })?;
    drop(edges);
    if places.contains(&None) {
        let places = board.dag().nodes().zip(options.places(board.dag(), &places)).collect();
        board.apply(BoardEdit::Place(places)).map_err(fault("nodes", 0))?;
    }
    board.apply(BoardEdit::LabelEdges(labels)).map_err(fault("edges", 0))?;
    for (i, schema::CanvasNote { text, at: (x, y) }) in file.canvas_notes.iter().enumerate() {
        let note = CanvasNote { text: text.clone(), at: Point::new(*x, *y) };
        board
            .apply(BoardEdit::Notes(Patch::insert(i, [note])))
            .map_err(fault("canvas_notes", i))?;
    }
    Ok(board)
}
