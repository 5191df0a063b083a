//! Puzzles on paper: what a question or its key says and shows, as one picture or on a worksheet.
//!
//! A question is made without its key, so it cannot give an answer away.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::formats::picture::{
    Output, Paper, Paragraph, ParagraphRole, PictureOptions, PictureSubject, Print, PrintSheet,
    SheetItem,
};
use crate::games::Game;
use crate::games::piles::PilesQuestion;
use crate::games::rule::Part;
use crate::lessons::play::RuleGame;
use crate::piles;

use crate::base::budget::Budget;
use crate::base::words::{grouped, shortened, tr, worded};
use crate::lessons::puzzles::{self, AnswerKey, Flaw, PuzzleReport, Solution, Statement};
use crate::scenario::{Edit, Goal, Puzzle, Scenario, Set};
use crate::stones::Move;

/// How long a puzzle may take to verify, unless the user says.
pub const SEARCH_TIME: Duration = Duration::from_secs(10);
/// More answers than this run on in one paragraph under a picture.
const MOST_LINES: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum HandoutSide {
    #[default]
    Question,
    Key,
}

/// Why nothing is handed out.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Withheld {
    #[error("{}", tr!("there is no puzzle here: give it a goal in the window, under Puzzles, Build"))]
    NoPuzzle,
    #[error("{}", tr!("there is no verified key. {flaw}", flaw = .0))]
    Key(Flaw),
    #[error("{}", tr!("question {number}, “{title}”, is not verified. {flaw}", number = .0, title = .1, flaw = .2))]
    Question(usize, String, Flaw),
}

/// A puzzle, which is verified when that is first needed.
pub struct PrintedPuzzle {
    scenario: Scenario,
    puzzle: Puzzle,
    statement: Statement,
    time: Duration,
    report: OnceLock<Option<PuzzleReport>>,
}

impl PrintedPuzzle {
    pub fn new(mut scenario: Scenario, time: Duration) -> Option<Self> {
        let (puzzle, statement) =
            (scenario.setup().puzzle.clone()?, puzzles::statement(&scenario)?);
        // The pictures are of the game on show, which need not be the puzzle's.
        let edit = Edit::setup(&scenario, |setup| setup.game = puzzle.game);
        scenario.apply(edit).ok()?;
        Some(Self { scenario, puzzle, statement, time, report: OnceLock::new() })
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// `look`, made into a picture of the question or the key, with its words as the caption.
    pub fn picture(
        &self,
        side: HandoutSide,
        output: Output,
        look: &PictureOptions,
    ) -> Result<PictureOptions, Withheld> {
        let (mut options, answer) = self.side(side, output, look).map_err(Withheld::Key)?;
        options.caption = [self.question(side), answer].concat();
        let is_answer = |(role, _): &Paragraph| *role == ParagraphRole::Answer;
        if options.caption.iter().filter(|it| is_answer(it)).count() > MOST_LINES {
            options.caption.dedup_by(|next, first| {
                let both = is_answer(next) && is_answer(first);
                first.1.extend(both.then(|| format!(" · {}", next.1)));
                both
            });
        }
        Ok(options)
    }

    fn key(&self) -> Result<(AnswerKey, &PuzzleReport), Flaw> {
        let verify = || PuzzleReport::new(&self.scenario, &self.budget());
        let report = self.report.get_or_init(verify).as_ref().ok_or(Flaw::TooLarge)?;
        Ok((AnswerKey::of(&self.scenario, report).ok_or(Flaw::TooLarge)??, report))
    }

    /// What to draw, and the words of the answer, of which a question has none.
    fn side(
        &self,
        side: HandoutSide,
        output: Output,
        look: &PictureOptions,
    ) -> Result<(PictureOptions, Vec<Paragraph>), Flaw> {
        let Puzzle { game, goal, show_values, .. } = &self.puzzle;
        let is_board = *game == Game::Stones || output == Output::Dot;
        let mut options = PictureOptions {
            subject: if is_board { PictureSubject::Board } else { PictureSubject::Heaps },
            chosen: Move::default(),
            by_formula: false,
            values: look.values && *show_values && *goal != Goal::FillGrundy,
            ..look.clone()
        };
        if side == HandoutSide::Question {
            return Ok((options, Vec::new()));
        }
        let (AnswerKey { summary, answers, unlisted, why }, report) = self.key()?;
        options.values = look.values;
        options.chosen = match report.answers.as_deref() {
            Ok([Solution::Steps(turn), ..]) => turn.clone(),
            _ => report.counted.first().cloned().unwrap_or_default(),
        };
        let is_rigging = self.scenario.setup().piles.question == PilesQuestion::Rigging;
        let fits_grid =
            *game == Game::Piles && is_rigging == matches!(goal, Goal::Rig | Goal::RigAndWin);
        let sizes = self.scenario.piles();
        let is_small = sizes.len() <= 12 && sizes.iter().all(|&size| size < 1 << 12);
        if fits_grid && is_small && output.can_show(PictureSubject::Grid) {
            options.subject = PictureSubject::Grid;
        }
        let mut words = vec![(ParagraphRole::Verdict, summary)];
        words.extend(answers.into_iter().map(|answer| (ParagraphRole::Answer, answer)));
        words.extend(unlisted.into_iter().chain([why]).map(|line| (ParagraphRole::Reason, line)));
        // The grid is the piles' working.
        if options.subject != PictureSubject::Grid && output != Output::Dot {
            let working = puzzles::working(&self.scenario, report);
            words.extend(working.into_iter().map(|line| (ParagraphRole::Small, line)));
        }
        Ok((options, words))
    }

    /// The question in words. Its key repeats only the task and the rules.
    fn question(&self, side: HandoutSide) -> Vec<Paragraph> {
        let (setup, is_asked) = (self.scenario.setup(), side == HandoutSide::Question);
        let story = Some(worded(&setup.notes).trim()).filter(|it| is_asked && !it.is_empty());
        let mut rules = self.statement.rules.clone();
        match self.puzzle.game {
            Game::Stones if is_asked && !self.scenario.board().stones().is_empty() => {
                rules.insert(0, tr!("The small discs are stones, and follow the arrows.").into());
            }
            Game::Piles if is_asked && self.puzzle.show_values => {
                let xor = grouped(piles::xor(self.scenario.piles()));
                rules.push(tr!("The XOR of the piles is {xor}.", xor));
            }
            Game::Rule if is_asked && self.puzzle.show_values => rules.extend(self.given_values()),
            Game::Stones | Game::Piles | Game::Rule => {}
        }
        let story = story.map(|story| (ParagraphRole::Story, story.to_owned()));
        let asked = [
            (ParagraphRole::Task, self.statement.task.clone()),
            (ParagraphRole::Small, rules.join(" ")),
        ];
        story.into_iter().chain(asked).collect()
    }

    /// The values of a rule's parts, where they have any.
    fn given_values(&self) -> Option<String> {
        let values = RuleGame::of(&self.scenario).ask(&self.budget(), |solver, sum| {
            let value = |part: &Part| Ok(solver.value(&part.clone().into())?.grundy().map(grouped));
            sum.iter().map(value).collect::<Result<Option<Vec<_>>, _>>()
        });
        Some(tr!("In order, the Grundy values are {values}.", values = values.ok()??.join("; ")))
    }

    fn budget(&self) -> Budget {
        Budget::asked().with_time(Some(self.time))
    }

    fn title(&self) -> &str {
        let own = Some(worded(&self.scenario.setup().title).trim()).filter(|it| !it.is_empty());
        own.unwrap_or(puzzles::goal_name(&self.puzzle.goal))
    }

    fn item(&self, side: HandoutSide, print: Print) -> Result<SheetItem<'_>, Flaw> {
        // A question that is only too large to verify may still be a fair one.
        self.key().err().filter(|flaw| *flaw != Flaw::TooLarge).map_or(Ok(()), Err)?;
        let look = PictureOptions { words: false, background: false, ..PictureOptions::default() };
        let output = if print == Print::Latex { Output::Tikz } else { Output::Svg };
        let (picture, answer) = self.side(side, output, &look)?;
        let prompt = match self.puzzle.goal {
            _ if side == HandoutSide::Key => None,
            Goal::FillGrundy => None,
            Goal::FindMove | Goal::Win => Some(tr!("Your first move")),
            Goal::CountMoves => Some(tr!("How many")),
            Goal::Flip { .. } => Some(tr!("Your edits")),
            Goal::Rig | Goal::RigAndWin => Some(tr!("What you add")),
        };
        let (title, question) = (self.title(), self.question(side));
        Ok(SheetItem { title, scenario: &self.scenario, picture, question, answer, prompt })
    }
}

/// The puzzles of a set, to be printed.
pub struct Worksheet {
    title: String,
    notes: String,
    puzzles: Vec<PrintedPuzzle>,
    /// How many of the set's scenarios are left out, since they have no goal.
    pub left_out: usize,
}

impl Worksheet {
    /// Each puzzle gets `time` to be verified in.
    pub fn new(Set { title, notes, scenarios }: Set, time: Duration) -> Self {
        let all = scenarios.len();
        let puzzles: Vec<_> =
            scenarios.into_iter().filter_map(|it| PrintedPuzzle::new(it, time)).collect();
        let [title, notes] = [title, notes].map(|text| worded(&text).trim().to_owned());
        Self { title, notes, left_out: all - puzzles.len(), puzzles }
    }

    /// The numbers of the questions that are too large to verify.
    pub fn unverified(&self) -> impl Iterator<Item = usize> {
        (1..).zip(&self.puzzles).filter_map(|(number, it)| it.key().is_err().then_some(number))
    }

    pub fn sheet(
        &self,
        side: HandoutSide,
        paper: Paper,
        print: Print,
    ) -> Result<PrintSheet<'_>, Withheld> {
        let items = (1..).zip(&self.puzzles).map(|(number, puzzle)| {
            let refusal = |flaw| Withheld::Question(number, shortened(puzzle.title(), 40), flaw);
            puzzle.item(side, print).map_err(refusal)
        });
        let mut items: Vec<SheetItem> = items.collect::<Result<_, _>>()?;
        let title = match &mut items[..] {
            [] => return Err(Withheld::NoPuzzle),
            // A lone puzzle lends the sheet its title.
            [only] if self.title.is_empty() || self.title == only.title => {
                std::mem::replace(&mut only.title, puzzles::goal_name(&self.puzzles[0].puzzle.goal))
            }
            _ if self.title.is_empty() => tr!("Worksheet"),
            _ => &self.title,
        };
        let (is_key, title) = (side == HandoutSide::Key, shortened(title, 200));
        let notes = if is_key { String::new() } else { self.notes.clone() };
        Ok(PrintSheet { paper, title, notes, is_key, items })
    }
}
