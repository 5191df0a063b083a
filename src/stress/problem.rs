//! What a program is asked, and how it is to answer.

use serde::{Deserialize, Serialize};

use super::StressError;
use crate::formats::{Layout, ReadOptions, judge};
use crate::games::piles::PilesQuestion;
use crate::games::rule::Outcome;
use crate::games::{Case, Game, PositionKind};
use crate::oracle::{Answer, Problem, Question, RuleProblem};
use crate::scenario::{Framing, Series, Setup};
use crate::stones::Rules;

/// Which of the stone game's two answers a program is held to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Against {
    #[default]
    Formula,
    Exact,
    /// The formula's is expected, and the exact one passes too.
    Either,
}

/// A problem as a judge sets it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedProblem {
    /// The game, its rules and its framing.
    pub setup: Setup,
    pub against: Against,
}

/// A case with its right answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Test {
    pub case: Case,
    /// The rules that it is played by. Those of a set's scenarios may differ.
    pub problem: Problem,
    /// `None` if the search ran out of time or memory.
    pub expected: Option<Answer>,
    /// The answer rests on the script's guess.
    pub is_guessed: bool,
}

/// In the order of a framing's words.
pub(super) const OUTCOMES: [Outcome; 3] = [Outcome::Win, Outcome::Lose, Outcome::Draw];

impl JudgedProblem {
    pub fn new(setup: &Setup, against: Against) -> Self {
        let (title, notes) = Default::default();
        Self { setup: Setup { title, notes, puzzle: None, ..setup.clone() }, against }
    }

    /// HDU 5865, HDU 4317, or Kayles.
    #[cfg(test)]
    pub fn contest(game: Game) -> Self {
        Self::new(&Setup { game, ..Setup::default() }, Against::Formula)
    }

    pub fn with(&self, change: impl FnOnce(&mut Setup)) -> Self {
        let mut other = self.clone();
        change(&mut other.setup);
        other
    }

    pub fn game(&self) -> Game {
        self.setup.game
    }

    pub fn rules(&self) -> Rules {
        self.setup.stones.rules
    }

    pub fn problem(&self) -> Problem {
        Problem::of(&self.setup)
    }

    /// The rule, if the problem has one. Plain Nim does.
    pub fn rule(&self) -> Option<RuleProblem> {
        self.problem().rule().cloned()
    }

    /// What its judge asks of a case that is played by the rules of `problem`.
    pub fn question(&self, problem: &Problem) -> Question {
        let has_formula = matches!(problem, Problem::Stones(rules) if !rules.misere);
        let counts = !matches!(problem, Problem::Stones(_)) || self.words().is_none();
        match (has_formula && self.against != Against::Exact, counts) {
            (true, true) => Question::FormulaCount,
            (true, false) => Question::FormulaWinner,
            (false, true) => Question::Usual,
            (false, false) => Question::Winner,
        }
    }

    pub fn framing(&self) -> &Framing {
        &self.setup.framing
    }

    pub fn layout(&self) -> Layout {
        self.framing().layout_for(self.game())
    }

    pub fn series(&self) -> Option<Series> {
        self.framing().series_for(self.game())
    }

    pub fn heaps(&self) -> Option<usize> {
        self.framing().heaps_for(self.game())
    }

    /// Misère play has no formula, and the other games have only one answer.
    pub fn against(&self) -> Against {
        match self.game().position_kind() {
            PositionKind::Piles => Against::Exact,
            PositionKind::Board if self.rules().misere => Against::Exact,
            PositionKind::Board => self.against,
        }
    }

    /// The words for a win of the first player, one of the second and a draw, if it asks who wins.
    pub fn words(&self) -> Option<[&str; 3]> {
        let usual = self.layout().answer_words();
        let has_words = usual.is_some() || !self.framing().words.is_empty();
        let asks = match self.game() {
            Game::Stones => has_words,
            Game::Piles => self.setup.piles.question == PilesQuestion::Winner,
            Game::Rule => true,
        };
        asks.then(|| self.framing().words_or(usual))
    }

    /// `answer` as the program should print it, but for any prefix.
    pub fn spell(&self, answer: &Answer) -> String {
        let mut text = String::new();
        self.write_answer(&mut text, answer);
        text
    }

    fn write_answer(&self, out: &mut String, answer: &Answer) {
        match answer {
            Answer::Number(number) => match u64::try_from(number) {
                Ok(small) => *out += itoa::Buffer::new().format(small),
                Err(_) => *out += &number.to_string(),
            },
            Answer::Impossible => *out += "impossible",
            &Answer::Winner(outcome) => {
                *out += self.words().unwrap_or(Framing::PLAIN_WORDS)[outcome as usize];
            }
            Answer::Text(text) => *out += text,
        }
    }

    /// The answer that is spelt `text`.
    pub(super) fn answer_of(&self, text: &str) -> Answer {
        let number = text.parse().ok().map(Answer::Number);
        let mut answers = number.into_iter().chain(OUTCOMES.map(Answer::Winner)).rev();
        answers
            .find(|answer| self.spell(answer) == text)
            .unwrap_or_else(|| Answer::Text(text.to_owned()))
    }

    /// The line for the case at `place` of an input.
    pub fn line(&self, place: usize, answer: Option<&Answer>) -> String {
        let mut line = String::new();
        self.write_line(&mut line, place as u64 + 1, answer);
        line.pop();
        line
    }

    /// Adds to `out` the line for the case that has this `number`, from 1.
    pub fn write_line(&self, out: &mut String, number: u64, answer: Option<&Answer>) {
        let start = out.len();
        *out += &self.framing().label(number);
        match answer {
            Some(answer) => self.write_answer(out, answer),
            None => *out += "unknown",
        }
        // A case that asks nothing has no line.
        out.extend((out.len() > start).then_some('\n'));
    }

    /// The line for each of `tests` whose answer is known.
    pub(super) fn lines(&self, tests: &[Test]) -> Vec<Option<String>> {
        let line = |(place, test): (usize, &Test)| {
            test.expected.as_ref().map(|answer| self.line(place, Some(answer)))
        };
        tests.iter().enumerate().map(line).collect()
    }

    /// `line` without the prefix that it should have at `place`, if it has that.
    pub(super) fn bare<'a>(&'a self, place: usize, line: &'a str) -> Option<&'a str> {
        let known = self.words().into_iter().flatten().chain(["impossible"]);
        self.framing().answer_in(line, place as u64 + 1, known)
    }

    pub fn text<'a>(
        &self,
        cases: impl IntoIterator<Item = &'a Case>,
    ) -> Result<String, StressError> {
        let cases: Vec<Case> = cases.into_iter().cloned().collect();
        Ok(judge::write_framed(&cases, self.framing())?)
    }

    /// How to read an input that is framed in just this way.
    pub(super) fn reading(&self) -> ReadOptions {
        let (layout, series) = (Some(self.layout()), self.series());
        ReadOptions {
            game: Some(self.game()),
            layout,
            series,
            heaps: self.heaps(),
            unplaced: true,
            ..ReadOptions::default().for_setup(&self.setup)
        }
    }

    /// Whether an input holds only one case.
    pub fn is_single(&self) -> bool {
        self.layout() == Layout::Edges || self.series() == Some(Series::Single)
    }

    /// Whether one input can hold `next` after `case`.
    pub(super) fn can_follow(&self, case: &Case, next: &Case) -> bool {
        match (self.layout(), case, next) {
            (Layout::Queries, Case::Stones(case), Case::Stones(next)) => {
                case.dag() == next.dag() && case.edges() == next.edges()
            }
            _ => !self.is_single(),
        }
    }

    /// `tests` in runs that one input can hold.
    pub(super) fn runs<'a>(&self, tests: &'a [Test]) -> impl Iterator<Item = &'a [Test]> {
        tests.chunk_by(|a, b| self.can_follow(&a.case, &b.case))
    }

    /// Whether the framing can say `case`: in some, zeros end the input.
    pub(super) fn can_write(&self, case: &Case) -> bool {
        match case {
            Case::Stones(case) => self.layout() != Layout::Poj2425 || !case.stones().is_empty(),
            _ => judge::check_framed(case, self.framing()).is_ok(),
        }
    }
}

/// The cases of `tests`.
pub fn cases(tests: &[Test]) -> impl Iterator<Item = &Case> {
    tests.iter().map(|test| &test.case)
}

/// What stands before each of `lines`, if that numbers them from 1, as `Case #1: ` does.
pub(super) fn prefix_of(lines: &[String]) -> Option<String> {
    let (head, rest) = lines.first()?.split_once('1')?;
    let gap = &rest[..rest.find(char::is_alphanumeric)?];
    let is_label = !gap.is_empty()
        && !head.contains(char::is_numeric)
        && (!head.is_empty() || !gap.trim().is_empty());
    let is_numbered =
        (1..).zip(lines).all(|(number, line)| line.starts_with(&format!("{head}{number}{gap}")));
    (is_label && is_numbered).then(|| format!("{head}{}{gap}", Framing::CASE))
}
