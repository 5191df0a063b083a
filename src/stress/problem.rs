//! What a program is asked, and how it is to answer.

use super::StressError;
use crate::formats::{Layout, ReadOptions, judge};
use crate::games::piles::PilesQuestion;
use crate::games::rule::Outcome;
use crate::games::{Case, Game, PositionKind};
use crate::scenario::{Framing, Series, Setup};
use crate::stones::{Count, Rules};

/// Which of the stone game's two answers a program is held to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Against {
    #[default]
    Formula,
    Exact,
    /// The formula's is expected, and the exact one passes too.
    Either,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The game, its rules and its framing.
    pub setup: Setup,
    pub against: Against,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Number(Count),
    Impossible,
    Winner(Outcome),
    /// Something else that the user's reference printed.
    Text(String),
    /// The search ran out of time or memory.
    Unknown,
}

/// A case with its right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    pub case: Case,
    pub expected: Answer,
}

impl Answer {
    pub fn win_if(first_wins: bool) -> Self {
        Self::Winner(Outcome::win_if(first_wins))
    }
}

/// In the order of a framing's words.
pub(super) const OUTCOMES: [Outcome; 3] = [Outcome::Win, Outcome::Lose, Outcome::Draw];

impl Problem {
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

    /// The rule and whether play is misère, if a rule's winner is asked for. Plain Nim is one.
    pub fn rule(&self) -> Option<(&str, bool)> {
        let Setup { game, piles, rule, .. } = &self.setup;
        match game {
            Game::Stones => None,
            Game::Piles => {
                (piles.question == PilesQuestion::Winner).then_some(("nim", piles.misere))
            }
            Game::Rule => Some((&rule.text, rule.misere)),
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
        let asks = self.rule().is_some() || self.game() == Game::Stones && has_words;
        asks.then(|| self.framing().words_or(usual))
    }

    /// `answer` as the program should print it, but for any prefix.
    pub fn spell(&self, answer: &Answer) -> String {
        match answer {
            Answer::Number(number) => number.to_string(),
            Answer::Impossible => "impossible".to_owned(),
            &Answer::Winner(outcome) => {
                self.words().unwrap_or(Framing::PLAIN_WORDS)[outcome as usize].to_owned()
            }
            Answer::Text(text) => text.clone(),
            Answer::Unknown => "unknown".to_owned(),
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
    pub fn line(&self, place: usize, answer: &Answer) -> String {
        self.framing().label(place as u64 + 1) + self.spell(answer).as_str()
    }

    /// The line for each of `tests` whose answer is known.
    pub(super) fn lines(&self, tests: &[Test]) -> Vec<Option<String>> {
        let line = |(place, test): (usize, &Test)| {
            (test.expected != Answer::Unknown).then(|| self.line(place, &test.expected))
        };
        tests.iter().enumerate().map(line).collect()
    }

    /// `line` without the prefix that it should have at `place`, if it has that.
    pub(super) fn bare<'a>(&self, place: usize, line: &'a str) -> Option<&'a str> {
        line.strip_prefix(self.framing().label(place as u64 + 1).trim()).map(str::trim)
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
            ..ReadOptions::default()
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
            Case::Piles(_) => judge::check_framed(case, self.framing()).is_ok(),
        }
    }
}

/// The cases of `tests`.
pub fn cases(tests: &[Test]) -> impl Iterator<Item = &Case> {
    tests.iter().map(|test| &test.case)
}
