//! The board as a picture shows it, whatever the format.

use super::canvas::{BoundingBox, Caption};
use super::error::PictureError;
use super::figure::Shape;
use super::options::PictureOptions;
use super::text::{FontFace, TextLook, text_width};
use crate::base::words::{grouped, shortened, tr, trn};
use crate::games::stones::layout::{self, NODE_RADIUS, Point};
use crate::games::stones::{Board, CanvasNote, EdgeId, Tint, shown_values, value_in_words};
use crate::scenario::{Goal, Scenario};
use crate::stones::{Grundy, Move, NodeId};

pub(super) const LABEL_SIZE: f32 = 12.0;
const INNER_LABEL_SIZE: f32 = 11.0;
pub(super) const STONE_RADIUS: f32 = 6.5;
/// How far above a node's centre its label's is.
const LABEL_RISE: f32 = NODE_RADIUS + 13.0;
pub(super) const LABEL_HEIGHT: f32 = 18.0;

/// Past this many nodes no label could be read, and the picture is an overview of dots.
const MOST_LABELLED: usize = 1500;
const MOST_DOTS: usize = 30_000;
const MOST_EDGES: usize = 10_000;
/// Boards that reach further than these are drawn closer together.
const WIDEST: f32 = 12_000.0;
const WIDEST_OVERVIEW: f32 = 1400.0;
const LONGEST_LABEL: usize = 32;
const MOST_NOTES: usize = 200;

pub(super) struct BoardScene {
    pub nodes: Vec<SceneNode>,
    /// The chosen ones come last, to be drawn on top.
    pub edges: Vec<SceneEdge>,
    pub cards: Vec<Card>,
    /// The padlocks on what a puzzle's solver may not edit.
    pub locks: Vec<Point>,
    /// Stones that are on no node, and words that stand by themselves.
    pub stones: Vec<Point>,
    pub texts: Vec<(Point, TextLook, String)>,
    /// Those of a rule's figures.
    pub shapes: Vec<Shape>,
    /// In an overview, the radius of a dot.
    pub dot: Option<f32>,
    pub words: Caption,
}

pub(super) struct SceneNode {
    pub id: NodeId,
    pub at: Point,
    pub label: String,
    /// The width of the tag above it that holds its label, unless all labels fit in their nodes.
    pub pill: Option<f32>,
    /// Its value, or its mark in misère play.
    pub value: Option<String>,
    pub is_zero: bool,
    /// Its value is for the reader to write in.
    is_blank: bool,
    pub tint: Option<Tint>,
    pub stones: usize,
}

/// Words on a box of paper: a note, which has a rim, or an edge's label.
pub(super) struct Card {
    pub at: Point,
    pub is_note: bool,
    lines: Vec<String>,
}

impl Card {
    pub fn type_size(&self) -> f32 {
        if self.is_note { CanvasNote::SIZE } else { INNER_LABEL_SIZE }
    }

    pub fn size(&self) -> [f32; 2] {
        let widths =
            self.lines.iter().map(|it| text_width(it, FontFace::Regular, self.type_size()));
        let (width, height) =
            (widths.fold(0.0, f32::max), self.lines.len() as f32 * CanvasNote::LINE);
        if self.is_note { [width + 14.0, height + 8.0] } else { [width + 6.0, height - 5.0] }
    }

    /// Each line, with its middle.
    pub fn lines(&self) -> impl Iterator<Item = (Point, &str)> {
        let top = self.at.y - (self.lines.len() as f32 - 1.0) * CanvasNote::LINE / 2.0;
        let at = move |row: usize| Point::new(self.at.x, top + row as f32 * CanvasNote::LINE);
        self.lines.iter().enumerate().map(move |(row, line)| (at(row), line.as_str()))
    }
}

pub(super) struct SceneEdge {
    id: EdgeId,
    pub ends: (NodeId, NodeId),
    /// A quadratic curve from centre to centre.
    pub curve: [Point; 3],
    /// How many stones of the chosen move go along it.
    pub steps: usize,
}

/// The edge of each step of `turn`.
pub(super) fn edges_of(board: &Board, turn: &Move) -> Vec<EdgeId> {
    turn.steps().iter().filter_map(|step| board.edge_of_step(step)).collect()
}

impl BoardScene {
    pub fn blank(words: Caption) -> Self {
        let (nodes, edges, cards, locks, stones, texts, shapes) = Default::default();
        Self { nodes, edges, cards, locks, stones, texts, shapes, dot: None, words }
    }

    pub fn new(scenario: &Scenario, options: &PictureOptions) -> Result<Self, PictureError> {
        let board = scenario.board();
        if board.node_count() == 0 {
            return Err(PictureError::NoNodes);
        }
        let overview = board.node_count() > MOST_LABELLED;
        let (placed, misere) = (placing(board, overview), scenario.rules().misere);
        let places: Vec<Point> = board.places().into_iter().map(&placed).collect();
        let values = shown_values(board.dag(), misere);
        let mut stones = vec![0; board.node_count()];
        board.stones().iter().for_each(|stone| stones[stone.index()] += 1);

        // Thinned separately, so that a few stones on a huge board are all drawn.
        let (occupied, bare): (Vec<_>, Vec<_>) =
            board.dag().nodes().partition(|node| overview && stones[node.index()] > 0);
        let fits = |label| text_width(label, FontFace::Regular, INNER_LABEL_SIZE) <= NODE_RADIUS;
        let goal = scenario.setup().puzzle.as_ref().map(|puzzle| &puzzle.goal);
        let is_to_fill = goal == Some(&Goal::FillGrundy) && !options.values;
        let has_pills = !overview && !board.nodes().all(|(_, node)| fits(&node.label));
        let label = |id| shortened(board.label(id), LONGEST_LABEL);
        let is_shown = |id| options.values || is_to_fill && board.node(id).locked;
        let node = |id: NodeId| SceneNode {
            id,
            at: places[id.index()],
            label: label(id),
            pill: has_pills.then(|| pill_width(&label(id))),
            value: is_shown(id).then(|| value_in_words(values[id.index()], misere)),
            is_blank: is_to_fill,
            is_zero: is_shown(id) && values[id.index()] == Grundy(0),
            tint: board.node(id).tint,
            stones: stones[id.index()],
        };
        let shown = [bare, occupied]
            .into_iter()
            .flat_map(|nodes| sample(nodes.len(), MOST_DOTS).map(move |i| nodes[i]));
        let nodes: Vec<_> = shown.map(node).collect();
        let edges = edges(board, &places, &edges_of(board, &options.chosen), overview);
        let dot = overview.then(|| (WIDEST_OVERVIEW / 4.0 / (nodes.len() as f32).sqrt()).min(5.0));
        let mut words = words(scenario, options, overview, [nodes.len(), edges.len()]);
        let labels = edges.iter().filter(|_| !overview).filter_map(|edge| {
            let label = shortened(board.edge_labels().get(&edge.id)?, LONGEST_LABEL);
            Some(Card { at: edge.point(0.5), is_note: false, lines: vec![label] })
        });
        let note = |it: &CanvasNote| Card { at: placed(it.at), is_note: true, lines: it.lines() };
        let cards = labels.chain(board.notes().iter().take(MOST_NOTES).map(note)).collect();
        let on_nodes = nodes.iter().filter(|node| board.node(node.id).locked);
        let on_nodes = on_nodes.map(|node| Point::new(node.at.x - 20.0, node.at.y + 16.0));
        let on_edges = edges.iter().filter(|edge| board.edge(edge.id).locked);
        let has_locks = matches!(goal, Some(Goal::Flip { .. })) && !overview;
        let locks = on_nodes.chain(on_edges.map(|edge| edge.point(0.56))).filter(|_| has_locks);
        let locks: Vec<_> = locks.collect();
        words.key.extend(locks.first().map(|_| tr!("A padlock marks what is locked.").into()));
        Ok(Self { nodes, edges, cards, locks, dot, ..Self::blank(words) })
    }
}

/// At most `most` places in a list of `count`, evenly spread.
fn sample(count: usize, most: usize) -> impl Iterator<Item = usize> {
    let taken = count.min(most) as u64;
    (0..taken).map(move |i| (i * count as u64 / taken) as usize)
}

/// Takes a place to the picture: from its top left corner, widened for long labels and shrunk to fit.
fn placing(board: &Board, overview: bool) -> impl Fn(Point) -> Point {
    let mut frame = BoundingBox::EMPTY;
    let notes = board.notes().iter().take(MOST_NOTES).map(|note| note.at);
    board.places().into_iter().chain(notes).for_each(|at| frame.hold(at, 0.0, 0.0));
    let widen = if overview { 1.0 } else { room_for_labels(board) };
    let [width, height] = frame.size();
    let widest = if overview { WIDEST_OVERVIEW } else { WIDEST };
    let shrink = (widest / height.max(width * widen)).min(1.0);
    move |at| Point::new((at.x - frame.min.x) * widen * shrink, (at.y - frame.min.y) * shrink)
}

/// How much wider the board must be for the labels of neighbours not to overlap.
fn room_for_labels(board: &Board) -> f32 {
    let label = |label: &str| pill_width(&shortened(label, LONGEST_LABEL));
    let pills: Vec<_> = board.nodes().map(|(_, node)| (node.at, label(&node.label))).collect();
    let mut widen: f32 = 1.0;
    for (i, (a, one)) in pills.iter().enumerate() {
        for (b, other) in pills[..i].iter().filter(|(b, _)| (a.y - b.y).abs() < LABEL_HEIGHT) {
            let apart = (a.x - b.x).abs();
            if apart >= 2.0 * NODE_RADIUS {
                widen = widen.max(((one + other) / 2.0 + 8.0) / apart);
            }
        }
    }
    widen
}

fn pill_width(label: &str) -> f32 {
    (text_width(label, FontFace::Regular, LABEL_SIZE) + 12.0).max(LABEL_HEIGHT)
}

fn edges(board: &Board, places: &[Point], chosen: &[EdgeId], straight: bool) -> Vec<SceneEdge> {
    let some = sample(board.edge_count(), MOST_EDGES).map(|i| EdgeId(i as u32));
    let mut ids: Vec<EdgeId> = some.chain(chosen.iter().copied()).collect();
    ids.sort_unstable();
    ids.dedup();
    let pairs: Vec<_> = ids.iter().map(|&id| board.edge(id)).map(|e| (e.from, e.to)).collect();
    let bends = if straight { vec![0.0; ids.len()] } else { layout::bends(places, &pairs) };
    let edge = |((id, ends), bend): ((&EdgeId, (NodeId, NodeId)), f32)| {
        let (a, b) = (places[ends.0.index()], places[ends.1.index()]);
        let (dx, dy) = (b.x - a.x, b.y - a.y);
        let pull = bend / dx.hypot(dy).max(1.0);
        let control = Point::new(a.x + dx / 2.0 - dy * pull, a.y + dy / 2.0 + dx * pull);
        let steps = chosen.iter().filter(|&step| step == id).count();
        SceneEdge { id: *id, ends, curve: [a, control, b], steps }
    };
    let mut edges: Vec<_> = ids.iter().zip(pairs).zip(bends).map(edge).collect();
    edges.sort_by_key(|edge| edge.steps > 0);
    edges
}

fn words(
    scenario: &Scenario,
    options: &PictureOptions,
    overview: bool,
    drawn: [usize; 2],
) -> Caption {
    let board = scenario.board();
    let mut words = Caption::titled(&scenario.setup().title);
    let steps = board.move_words(&options.chosen);
    if !steps.is_empty() {
        words.lead = match options.by_formula {
            true => tr!("The formula’s move: {steps}", steps),
            false => tr!("Move: {steps}", steps),
        };
    }
    let all = [board.node_count(), board.edge_count()];
    if overview {
        words.key.push(tr!(
            "{nodes}, {edges}, {stones}.",
            nodes = trn!(all[0], "{count} node", "{count} nodes"),
            edges = trn!(all[1], "{count} edge", "{count} edges"),
            stones = trn!(board.stones().len(), "{count} stone", "{count} stones"),
        ));
    }
    words.key.extend(options.values.then(|| match (scenario.rules().misere, overview) {
        (false, true) => tr!("Hollow dots have Grundy value 0.").into(),
        (false, false) => tr!("The bold numbers are Grundy values.").into(),
        (true, true) => tr!("A lone stone on a hollow dot loses misère play.").into(),
        (true, false) => tr!("A lone stone wins (W) or loses (L) misère play.").into(),
    }));
    let ([nodes, edges], [all_nodes, all_edges]) = (drawn.map(grouped), all.map(grouped));
    words.omitted = match (drawn[0] < all[0], drawn[1] < all[1]) {
        (true, true) => tr!(
            "Only {nodes} of the {all_nodes} nodes and {edges} of the {all_edges} edges are drawn.",
            nodes,
            all_nodes,
            edges,
            all_edges
        ),
        (true, false) => tr!("Only {nodes} of the {all_nodes} nodes are drawn.", nodes, all_nodes),
        (false, true) => tr!("Only {edges} of the {all_edges} edges are drawn.", edges, all_edges),
        (false, false) => String::new(),
    };
    if board.notes().len() > MOST_NOTES {
        let notes = tr!("Only the first {most} notes are drawn.", most = MOST_NOTES);
        words.omitted = format!("{} {notes}", words.omitted).trim_start().to_owned();
    }
    words
}

impl SceneNode {
    /// The middle of its label, and the size of the type.
    pub fn label_at(&self) -> (Point, f32) {
        let (rise, size) = match (self.pill, self.value.is_some() || self.is_blank) {
            (Some(_), _) => (LABEL_RISE, LABEL_SIZE),
            (None, true) => (9.0, INNER_LABEL_SIZE),
            (None, false) => (0.0, 16.0),
        };
        (Point::new(self.at.x, self.at.y - rise), size)
    }

    /// The middle of its value, and the size of type at which that fits inside it.
    pub fn value_at(&self) -> (Point, f32) {
        let size = match self.value.as_ref().map_or(0, |value| value.chars().count()) {
            0..3 => 19.0,
            3 => 16.0,
            _ => 12.5,
        };
        match self.pill {
            Some(_) => (self.at, size),
            None => (Point::new(self.at.x, self.at.y + 5.5), size * 0.85),
        }
    }

    /// Where its stones lie along its lower right rim. Too many to count at a glance are one
    /// larger disc with a number.
    pub fn discs(&self) -> Vec<(Point, Option<usize>)> {
        let offsets: &[(f32, f32)] = match self.stones {
            0 => &[],
            1 => &[(19.0, 16.0)],
            2 => &[(23.5, 9.0), (15.0, 20.5)],
            3 => &[(25.0, 2.0), (20.0, 15.5), (8.5, 24.0)],
            _ => &[(12.0 + heap_width(self.stones) / 2.0, 17.0)],
        };
        let count = (self.stones > offsets.len()).then_some(self.stones);
        offsets.iter().map(|(x, y)| (Point::new(self.at.x + x, self.at.y + y), count)).collect()
    }
}

pub(super) const HEAP_HEIGHT: f32 = 20.0;

/// The width of the disc that stands for `count` stones.
pub(super) fn heap_width(count: usize) -> f32 {
    (text_width(&count.to_string(), FontFace::Bold, LABEL_SIZE) + 9.0).max(HEAP_HEIGHT)
}

impl SceneEdge {
    pub fn point(&self, t: f32) -> Point {
        self.blossom(t, t)
    }

    /// Where to write how many stones take it: on its upper part, clear of its head's label.
    pub fn tally_at(&self) -> Point {
        self.point(0.36)
    }

    /// The curve's polar form, from which any piece of it can be had.
    fn blossom(&self, s: f32, t: f32) -> Point {
        let [a, control, b] = self.curve;
        let (first, last) = ((1.0 - s) * (1.0 - t), s * t);
        let mix =
            |a: f32, control: f32, b: f32| a * first + control * (1.0 - first - last) + b * last;
        Point::new(mix(a.x, control.x, b.x), mix(a.y, control.y, b.y))
    }

    /// The piece of the curve that is seen: from the rim of its tail to the rim of its head, or to
    /// the head's label, `pill` wide, where that would hide the arrow's tip.
    pub fn visible(&self, pill: Option<f32>) -> [Point; 3] {
        let [tail, _, head] = self.curve;
        let within =
            |at: Point, node: Point, gap| (at.x - node.x).hypot(at.y - node.y) < NODE_RADIUS + gap;
        let under_label = |at: Point| {
            pill.is_some_and(|pill| (at.x - head.x).abs() < pill / 2.0 + 2.0)
                && (head.y - at.y - LABEL_RISE).abs() < LABEL_HEIGHT / 2.0 + 3.5
        };
        let start = boundary(0.0, 0.5, |t| within(self.point(t), tail, 1.0));
        let end = boundary(1.0, start, |t| {
            within(self.point(t), head, 2.5) || under_label(self.point(t))
        });
        [self.point(start), self.blossom(start, end), self.point(end)]
    }
}

/// Where between `inside` and `outside` the test `is_inside` stops holding.
fn boundary(mut inside: f32, mut outside: f32, is_inside: impl Fn(f32) -> bool) -> f32 {
    for _ in 0..16 {
        let middle = (inside + outside) / 2.0;
        *if is_inside(middle) { &mut inside } else { &mut outside } = middle;
    }
    outside
}
