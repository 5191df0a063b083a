//! The flags that say how a picture looks, and which move it shows.

use std::time::Duration;

use clap::ValueEnum;

use crate::base::budget::Budget;
use crate::base::words::{shortened, trn};
use crate::cli::{Failure, input, note, worksheet};
use crate::formats::picture::{self, Output, PictureOptions, PictureSubject, Theme};
use crate::games::Game;
use crate::games::stones::Board;
use crate::lessons::handout::{HandoutSide, PrintedPuzzle, SEARCH_TIME, Withheld};
use crate::oracle::BoardOracle;
use crate::scenario::Scenario;
use crate::stones::{Formula, Move, Step, grundy_values};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Pictures")]
pub struct PictureFlags {
    /// What to draw [default: board for stones, grid for piles, table for a rule]
    #[arg(long, value_name = "WHAT")]
    picture: Option<PictureSubject>,
    /// The colours [default: light]
    #[arg(long)]
    theme: Option<Theme>,
    /// Pick out a winning move
    #[arg(long = "move", value_name = "WHOSE")]
    turn: Option<Whose>,
    /// Pick out a step of your own, by its nodes' labels. Repeat it for each stone of the move
    #[arg(long, num_args = 2, value_names = ["FROM", "TO"], conflicts_with = "turn", allow_negative_numbers = true)]
    step: Vec<String>,
    /// Draw a puzzle's key instead of its question
    #[arg(long, conflicts_with_all = ["picture", "turn", "step"])]
    key: bool,
    /// How long --move exact, --key or a rule's table may search [default: 10]
    #[arg(long, value_name = "SECS", value_parser = input::seconds)]
    timeout: Option<Duration>,
    /// Leave out the Grundy values
    #[arg(long)]
    no_values: bool,
    /// Leave out the title and the caption
    #[arg(long)]
    no_caption: bool,
    /// Leave out the background
    #[arg(long)]
    transparent: bool,
    /// A PNG's pixels to the point, from 0.1 to 16 [default: 2]
    #[arg(long, value_name = "N", value_parser = scale)]
    scale: Option<f32>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Whose {
    /// A move that truly wins
    #[value(alias = "winning")]
    Exact,
    /// A move that makes the formula's total zero, and may lose
    Formula,
}

fn scale(text: &str) -> Result<f32, &'static str> {
    let scale = text.parse().ok().filter(|scale| (0.1..=16.0).contains(scale));
    scale.ok_or("expected a number from 0.1 to 16")
}

impl PictureFlags {
    /// The picture file, or `None` if the search for its move or key ran out of budget.
    pub fn export(&self, scenario: &Scenario, output: Output) -> Result<Option<Vec<u8>>, Failure> {
        // DOT holds the whole scenario, and draws its board.
        let game = if output == Output::Dot { Game::Stones } else { scenario.game() };
        let subject = self.picture.unwrap_or(PictureSubject::usual_for(game));
        if subject != PictureSubject::Board && (self.turn.is_some() || !self.step.is_empty()) {
            return Err(Failure::new("--move and --step are for pictures of the board"));
        }
        let Some(chosen) = self.chosen(scenario)? else { return Ok(None) };
        let usual = PictureOptions::default();
        let options = PictureOptions {
            subject,
            theme: self.theme.unwrap_or(usual.theme),
            chosen,
            by_formula: self.turn == Some(Whose::Formula),
            values: !self.no_values,
            words: !self.no_caption,
            background: !self.transparent,
            scale: self.scale.unwrap_or(usual.scale),
            time: self.timeout.unwrap_or(SEARCH_TIME),
            ..usual
        };
        // Whoever says what to draw gets just that, even of a puzzle.
        let is_told = self.picture.is_some() || self.turn.is_some() || !self.step.is_empty();
        let puzzle = scenario.setup().puzzle.as_ref().filter(|_| !is_told);
        let bytes = match puzzle.and_then(|_| PrintedPuzzle::new(scenario.clone(), options.time)) {
            None if self.key => return Err(Failure::new(Withheld::NoPuzzle)),
            None => picture::export(scenario, output, &options),
            Some(puzzle) => {
                let side = if self.key { HandoutSide::Key } else { HandoutSide::Question };
                match puzzle.picture(side, output, &options) {
                    Ok(options) => picture::export(puzzle.scenario(), output, &options),
                    Err(withheld) => return worksheet::refuse(&withheld).map(|()| None),
                }
            }
        };
        bytes.map(Some).map_err(Failure::new)
    }

    fn chosen(&self, scenario: &Scenario) -> Result<Option<Move>, Failure> {
        let (board, rules) = (scenario.board(), scenario.rules());
        let (found, or_else) = match self.turn {
            None => return self.own_move(scenario).map(Some),
            Some(Whose::Formula) if rules.misere => {
                return Err(Failure::new("misère play has no formula: use --move exact"));
            }
            Some(Whose::Formula) => {
                let values = grundy_values(board.dag());
                let formula = Formula::new(board.dag(), &values, board.stones(), rules.limit);
                (formula.lowering_move(), "the formula has no winning move")
            }
            Some(Whose::Exact) => {
                let budget = Budget::asked().with_time(self.timeout.or(Some(SEARCH_TIME)));
                let mut oracle = BoardOracle::new(rules);
                match oracle.solver(board.dag()).winning_move(board.stones(), &budget) {
                    Ok(found) => (found, "no move wins"),
                    Err(stopped) => {
                        note(format_args!(
                            "nothing was written, since the winning move is unknown: {stopped}"
                        ));
                        return Ok(None);
                    }
                }
            }
        };
        if found.is_none() {
            note(format_args!("{or_else}, so none is drawn"));
        }
        Ok(Some(found.unwrap_or_default()))
    }

    fn own_move(&self, scenario: &Scenario) -> Result<Move, Failure> {
        let limit = scenario.rules().limit;
        if self.step.len() > 2 * limit.get() {
            let stones = trn!(limit, "{count} stone", "{count} stones");
            return Err(Failure::of("--step", format_args!("a move steps at most {stones}")));
        }
        let mut steps = Vec::new();
        for [from, to] in self.step.as_chunks().0 {
            let step = step(scenario.board(), from, to, &steps);
            steps.push(step.map_err(|cause| Failure::of("--step", cause))?);
        }
        Ok(steps.into_iter().collect())
    }
}

/// The step between two labels, of a stone that none of the `earlier` steps has taken.
fn step(board: &Board, from: &str, to: &str, earlier: &[Step]) -> Result<Step, String> {
    let quoted = |label| format!("“{}”", shortened(label, 40));
    let [tail, head] = [from, to].map(|label| {
        let found = board.nodes().find(|(_, node)| node.label == label);
        found.map(|(id, _)| id).ok_or_else(|| format!("no node is labelled {}", quoted(label)))
    });
    let (tail, head) = (tail?, head?);
    let edge = board.edges_from(tail).filter(|&edge| board.edge(edge).to == head).last();
    let edge =
        edge.ok_or_else(|| format!("no edge goes from {} to {}", quoted(from), quoted(to)))?;
    let free = |&stone: &usize| {
        board.stones()[stone] == tail && earlier.iter().all(|step| step.stone != stone)
    };
    let stone = (0..board.stones().len()).find(free);
    let stone = stone.ok_or_else(|| format!("{} has no stone left to step", quoted(from)))?;
    Ok(board.step_along(stone, edge))
}
