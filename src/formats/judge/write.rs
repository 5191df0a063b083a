//! Cases as judge text.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::scripted::starts_with_zeros;
use crate::base::words::{tr, trn};
use crate::formats::{Cause, Layout};
use crate::games::stones::StonesCase;
use crate::games::{Case, Game};
use crate::scenario::{Framing, Series};
use crate::stones::NodeId;

/// Why cases cannot be written in a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum WriteError {
    #[error("{}", Cause::WrongGame(*.0, *.1))]
    WrongGame(Layout, Game),
    #[error("{}", tr!("one file cannot hold cases of both games"))]
    BothGames,
    #[error("{}", tr!("the edges layout holds exactly one case"))]
    OneCase,
    #[error("{}", tr!("the queries layout holds exactly one board"))]
    OneBoard,
    #[error("{}", tr!("the poj2425 layout cannot hold a case with no stones"))]
    NoStones,
    #[error("{}", tr!("the uva11927 layout cannot hold a board with no nodes"))]
    NoNodes,
    #[error("{}", tr!("this framing holds exactly one case"))]
    Single,
    #[error("{}", trn!(.0, "in this framing each case has exactly {count} heap", "in this framing each case has exactly {count} heaps"))]
    Heaps(usize),
    #[error("{}", tr!("in this framing a case of zeros ends the input"))]
    Zeros,
}

/// One case in its game's default layout.
pub fn write_case(case: &Case) -> String {
    let mut text = JudgeText::default();
    text.case(case);
    text.0
}

/// `cases` as one input that is framed so. Some layouts do not keep the order of edges or stones.
pub fn write_framed(cases: &[Case], framing: &Framing) -> Result<String, WriteError> {
    let game = cases.first().map(Case::game).unwrap_or_default();
    if cases.iter().any(|case| case.game() != game) {
        return Err(WriteError::BothGames);
    }
    let boards =
        cases.iter().filter_map(|it| if let Case::Stones(it) = it { Some(it) } else { None });
    let (boards, mut text) = (Vec::from_iter(boards), JudgeText::default());
    let mut by_board = boards.chunk_by(|a, b| Arc::ptr_eq(a.dag(), b.dag()) || a.dag() == b.dag());
    match framing.layout_for(game) {
        Layout::Hdu5865 | Layout::Hdu4317 | Layout::Counted => text.series(cases, framing)?,
        Layout::Poj2425 => by_board.try_for_each(|queries| text.poj(queries))?,
        Layout::Uva11927 => {
            boards.iter().try_for_each(|case| text.uva(case))?;
            text.counts([0, 0]);
        }
        Layout::Queries => match (by_board.next(), by_board.next()) {
            (Some(queries), None) => text.queries(queries),
            _ => return Err(WriteError::OneBoard),
        },
        Layout::Edges => match boards[..] {
            [case] => text.edge_list(case),
            _ => return Err(WriteError::OneCase),
        },
    }
    Ok(text.0)
}

/// What `framing` says of the input, or nothing if it cannot hold `case` as numbers.
pub fn framing_for(case: &Case, framing: &Framing) -> Framing {
    let (game, layout) = (case.game(), framing.layout_for(case.game()));
    let fits = match (layout, case) {
        (Layout::Edges, _) => false,
        (Layout::Poj2425, Case::Stones(case)) => !case.stones().is_empty(),
        (Layout::Uva11927, Case::Stones(case)) => case.dag().node_count() > 0,
        _ => check_framed(case, framing).is_ok(),
    };
    let layout = Some(layout).filter(|&layout| layout != Layout::default_for(game));
    let series =
        framing.series_for(game).filter(|series| matches!(series, Series::Counted | Series::Zero));
    let own = Framing { layout, series, heaps: framing.heaps_for(game), ..Framing::default() };
    if fits { own } else { Framing::default() }
}

/// `case` as a whole input, in as much of `framing` as can hold it.
pub fn write_input(case: &Case, framing: &Framing) -> String {
    write_framed(std::slice::from_ref(case), &framing_for(case, framing))
        .unwrap_or_else(|_| write_case(case))
}

/// What stands around the cases of an input.
#[derive(Default)]
pub struct Frame {
    pub opening: String,
    pub closing: String,
}

/// What stands around `count` cases, of which `first` is one.
pub fn frame(first: &Case, framing: &Framing, count: usize) -> Frame {
    let game = first.game();
    let zeros = match first {
        Case::Text(text) => text.lines().next().map_or(1, |line| line.split_whitespace().count()),
        _ => framing.heaps_for(game).unwrap_or(game.header_width()),
    };
    match framing.series_for(game) {
        Some(Series::Counted) => Frame { opening: format!("{count}\n"), ..Frame::default() },
        Some(Series::Zero) => {
            Frame { closing: vec!["0"; zeros].join(" ") + "\n", ..Frame::default() }
        }
        Some(Series::Single | Series::Eof) | None => Frame::default(),
    }
}

/// Whether `case` would be read back from a series that is framed so.
pub fn check_framed(case: &Case, framing: &Framing) -> Result<(), WriteError> {
    let is_zeros = match (case, framing.heaps) {
        (Case::Piles(piles), Some(heaps)) if piles.len() != heaps => {
            return Err(WriteError::Heaps(heaps));
        }
        (Case::Piles(piles), Some(_)) => piles.iter().all(|&pile| pile == 0),
        (Case::Piles(piles), None) => piles.is_empty(),
        (Case::Stones(case), _) => case.dag().node_count() == 0,
        (Case::Text(text), _) => starts_with_zeros(text),
    };
    if is_zeros && framing.series == Some(Series::Zero) { Err(WriteError::Zeros) } else { Ok(()) }
}

#[derive(Default)]
struct JudgeText(String);

/// The numbers of `nodes` when the first is called `first`.
fn numbers(nodes: &[NodeId], first: u64) -> impl Iterator<Item = u64> {
    nodes.iter().map(move |node| u64::from(node.0) + first)
}

impl JudgeText {
    /// Writes a line, or nothing for no numbers.
    fn line(&mut self, numbers: impl IntoIterator<Item = u64>) {
        for number in numbers {
            self.0 += itoa::Buffer::new().format(number);
            self.0.push(' ');
        }
        if self.0.ends_with(' ') {
            self.0.pop();
            self.0.push('\n');
        }
    }

    fn counts(&mut self, counts: impl IntoIterator<Item = usize>) {
        self.line(counts.into_iter().map(|count| count as u64));
    }

    fn edges(&mut self, case: &StonesCase, first: u64) {
        for &(from, to) in case.edges() {
            self.line(numbers(&[from, to], first));
        }
    }

    fn case(&mut self, case: &Case) {
        match case {
            Case::Text(text) => self.0 += text,
            Case::Piles(piles) => {
                self.counts([piles.len()]);
                self.line(piles.iter().copied());
            }
            Case::Stones(case) => {
                self.counts([case.dag().node_count(), case.edges().len(), case.stones().len()]);
                self.edges(case, 1);
                self.line(numbers(case.stones(), 1));
            }
        }
    }

    fn series(&mut self, cases: &[Case], framing: &Framing) -> Result<(), WriteError> {
        if framing.series == Some(Series::Single) && cases.len() != 1 {
            return Err(WriteError::Single);
        }
        let Some(first) = cases.first() else { return Ok(()) };
        let Frame { opening, closing } = frame(first, framing, cases.len());
        self.0 += &opening;
        for case in cases {
            check_framed(case, framing)?;
            match case {
                Case::Piles(piles) if framing.heaps.is_some() => self.line(piles.iter().copied()),
                _ => self.case(case),
            }
        }
        self.0 += &closing;
        Ok(())
    }

    fn poj(&mut self, queries: &[&StonesCase]) -> Result<(), WriteError> {
        if queries.iter().any(|query| query.stones().is_empty()) {
            return Err(WriteError::NoStones);
        }
        let dag = queries[0].dag();
        self.counts([dag.node_count()]);
        let successors = dag.nodes().map(|node| dag.successors(node));
        for list in successors.chain(queries.iter().map(|query| query.stones())) {
            self.line([list.len() as u64].into_iter().chain(numbers(list, 0)));
        }
        self.counts([0]);
        Ok(())
    }

    fn uva(&mut self, case: &StonesCase) -> Result<(), WriteError> {
        let mut counts = vec![0; case.dag().node_count()];
        if counts.is_empty() {
            return Err(WriteError::NoNodes);
        }
        case.stones().iter().for_each(|stone| counts[stone.index()] += 1);
        self.counts([counts.len(), case.edges().len()]);
        self.edges(case, 0);
        counts.into_iter().for_each(|count| self.counts([count]));
        self.0.push('\n');
        Ok(())
    }

    fn queries(&mut self, queries: &[&StonesCase]) {
        let board = queries[0];
        self.counts([board.dag().node_count(), board.edges().len()]);
        self.edges(board, 1);
        self.counts([queries.len()]);
        for query in queries {
            self.counts([query.stones().len()]);
            self.line(numbers(query.stones(), 1));
        }
    }

    fn edge_list(&mut self, case: &StonesCase) {
        // Naming every node first keeps their order, and those with no edge.
        (1..=case.dag().node_count()).for_each(|node| self.counts([node]));
        for (from, to) in case.edges() {
            self.0 += &format!("{from} -> {to}\n");
        }
        self.0 += "stones: ";
        self.line(numbers(case.stones(), 1));
    }
}
