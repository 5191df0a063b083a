//! The answer that a problem's page gives for a case, held against ours.

use serde::{Deserialize, Serialize};

use crate::base::budget::Budget;
use crate::formats::Layout;
use crate::games::rule::Outcome;
use crate::games::{Case, Game};
use crate::oracle::{Answer, Oracle, Problem, Question};
use crate::scenario::Setup;
use crate::stress::{Against, JudgedProblem, SampleRow};

/// A case of a page as it was read, with the page's answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sample {
    pub case: Case,
    pub answer: String,
}

/// How the page's answer stands. Ours are spelt as `solve` prints them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Agreement {
    Matches,
    /// It matches an answer that rests on the script's guess.
    ByGuess,
    /// It is the formula's answer. The exact one is another, or unknown.
    FormulaOnly(Option<String>),
    Differs(String),
    /// Ours is unknown, or is to another question.
    Untested,
}

impl Sample {
    /// Works the case out under `setup`, so that rules can be tried until they fit the page.
    pub fn agreement(&self, setup: &Setup, budget: Budget) -> Agreement {
        if setup.game == Game::Rule && setup.reads_text() {
            return self.script_s_agreement(setup, &budget);
        }
        let Some(theirs) = self.meaning() else { return Agreement::Untested };
        let [exact, formula] = match theirs {
            Answer::Winner(_) => [Question::Winner, Question::FormulaWinner],
            _ => [Question::Usual, Question::FormulaCount],
        };
        let mut oracle = Oracle::new(Problem::of(setup));
        let mut ours = |question| {
            let answer = oracle.ask(&self.case, question, &budget).ok()?.answer;
            let is_winner = |answer: &Answer| matches!(answer, Answer::Winner(_));
            (is_winner(&answer) == is_winner(&theirs)).then_some(answer)
        };
        let plain = JudgedProblem::new(&Setup::default(), Against::Exact);
        match (ours(formula), ours(exact)) {
            (_, Some(exact)) if exact == theirs => Agreement::Matches,
            (Some(formula), exact) if formula == theirs => {
                Agreement::FormulaOnly(exact.map(|exact| plain.spell(&exact)))
            }
            (_, Some(exact)) => Agreement::Differs(plain.spell(&exact)),
            (_, None) => Agreement::Untested,
        }
    }

    /// A script's answer may be any text, so the two are compared as they are printed.
    fn script_s_agreement(&self, setup: &Setup, budget: &Budget) -> Agreement {
        let problem = JudgedProblem::new(setup, Against::Exact);
        let reply = Oracle::new(problem.problem()).ask(&self.case, Question::Usual, budget);
        let Ok(reply) = reply else { return Agreement::Untested };
        let (ours, case) = (problem.spell(&reply.answer), self.case.clone());
        let theirs = Some(self.answer.clone());
        let row = SampleRow { case, theirs, ours: Ok(ours.clone()), is_guessed: false };
        match row.agrees(&setup.framing) {
            Some(true) if reply.method.is_guess() => Agreement::ByGuess,
            Some(true) => Agreement::Matches,
            _ => Agreement::Differs(ours.replace('\n', " / ")),
        }
    }

    /// What the page's answer says, if it is a number or one of the judges' words.
    fn meaning(&self) -> Option<Answer> {
        let is_it = |word: &&str| word.eq_ignore_ascii_case(&self.answer);
        let mut pairs = Layout::ALL.into_iter().filter_map(Layout::answer_words);
        match pairs.find_map(|pair| pair.iter().position(is_it)) {
            Some(place) => Some(Answer::Winner(Outcome::win_if(place == 0))),
            None if is_it(&"impossible") => Some(Answer::Impossible),
            None => self.answer.parse().ok().map(Answer::Number),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{ReadOptions, read};
    use crate::games::piles::PilesQuestion;

    fn agreement(text: &str, answer: &str, change: impl FnOnce(&mut Setup)) -> Agreement {
        let loaded = read(text.as_bytes(), None, &ReadOptions::default()).unwrap();
        let mut setup = loaded.setup();
        let case = loaded.cases(setup.game).remove(0);
        change(&mut setup);
        Sample { case, answer: answer.into() }.agreement(&setup, Budget::asked())
    }

    #[test]
    fn the_formula_s_answer_is_never_passed_off_as_the_exact_one() {
        let path = |answer| agreement("3 2 4\n3 2\n2 1\n2 2 2 3\n", answer, |_| {});
        assert_eq!(path("WIN"), Agreement::Matches);
        assert_eq!(path("Second"), Agreement::FormulaOnly(Some("first".into())));
        assert_eq!(path("0"), Agreement::FormulaOnly(Some("3".into())));
        assert_eq!(path("7"), Agreement::Differs("3".into()));
        assert_eq!(path("Yes"), Agreement::Untested);
    }

    #[test]
    fn piles_are_held_to_the_question_on_show() {
        let piles = "3\n1 1 1\n";
        assert_eq!(agreement(piles, "3", |_| {}), Agreement::Matches);
        assert_eq!(agreement("1\n5\n", "Impossible", |_| {}), Agreement::Matches);
        assert_eq!(agreement(piles, "first", |_| {}), Agreement::Untested);
        assert_eq!(agreement(piles, "first", |it| it.game = Game::Rule), Agreement::Matches);
        let misere = |setup: &mut Setup| {
            (setup.piles.question, setup.piles.misere) = (PilesQuestion::Winner, true);
        };
        assert_eq!(agreement(piles, "first", misere), Agreement::Differs("second".into()));
    }
}
