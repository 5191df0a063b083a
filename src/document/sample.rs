//! The answer that a problem's page gives for a case, held against ours.

use crate::base::budget::Budget;
use crate::formats::Layout;
use crate::games::piles::PilesQuestion;
use crate::games::rule::{Outcome, Rule, RuleSolver};
use crate::games::{Case, Game};
use crate::piles;
use crate::scenario::Setup;
use crate::stones::{Formula, Solver};

/// A case of a page as it was read, with the page's answer.
#[derive(Clone, Debug)]
pub struct Sample {
    pub case: Case,
    pub answer: String,
}

/// How the page's answer stands. Ours are spelt as `solve` prints them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Agreement {
    Matches,
    /// It is the formula's answer. The exact one is another, or unknown.
    FormulaOnly(Option<String>),
    Differs(String),
    /// Ours is unknown, or is to another question.
    Untested,
}

impl Sample {
    /// Works the case out under `setup`, so that rules can be tried until they fit the page.
    pub fn agreement(&self, setup: &Setup, budget: Budget) -> Agreement {
        let winner = self.winner();
        let theirs = winner.map_or(self.answer.to_lowercase(), str::to_owned);
        let is_number = theirs.bytes().all(|byte| byte.is_ascii_digit());
        let name = |wins| Outcome::win_if(wins).winner().to_owned();
        let (exact, formula) = match &self.case {
            Case::Stones(case) if is_number || winner.is_some() => {
                let (dag, stones, rules) = (case.dag(), case.stones(), setup.stones.rules);
                let mut solver = Solver::new(dag.clone(), rules);
                let values = solver.values().clone();
                let formula = Formula::new(dag, &values, stones, rules.limit);
                let formula = match is_number {
                    true => formula.count(&budget).ok().map(|count| count.to_string()),
                    false => Some(name(!formula.total().is_zero())),
                };
                let exact = match is_number {
                    true => solver.solve(stones, &budget).count.map(|count| count.to_string()),
                    false => solver.wins(stones, &budget).ok().map(name),
                };
                (exact, formula.filter(|_| !rules.misere))
            }
            Case::Piles(sizes) => match (setup.game, setup.piles.question) {
                (Game::Piles, PilesQuestion::Rigging) if is_number || theirs == "impossible" => {
                    let fewest = piles::minimum(sizes, setup.piles.rule());
                    (Some(fewest.map_or("impossible".into(), |it| it.to_string())), None)
                }
                _ if winner.is_none() => (None, None),
                (Game::Rule, _) => {
                    (heaps(&setup.rule.text, setup.rule.misere, sizes, budget), None)
                }
                (_, PilesQuestion::Winner) => {
                    (heaps("nim", setup.piles.misere, sizes, budget), None)
                }
                (_, PilesQuestion::Rigging) => (None, None),
            },
            Case::Stones(_) => (None, None),
        };
        match exact {
            Some(exact) if exact == theirs => Agreement::Matches,
            exact if formula == Some(theirs) => Agreement::FormulaOnly(exact),
            exact => exact.map_or(Agreement::Untested, Agreement::Differs),
        }
    }

    /// The winner that it names, if it is one of the judges' words.
    fn winner(&self) -> Option<&'static str> {
        let mut pairs = Layout::ALL.into_iter().filter_map(Layout::answer_words);
        let is_it = |word: &&str| word.eq_ignore_ascii_case(&self.answer);
        let place = pairs.find_map(|pair| pair.iter().position(is_it))?;
        Some(Outcome::win_if(place == 0).winner())
    }
}

fn heaps(rule: &str, misere: bool, sizes: &[u64], budget: Budget) -> Option<String> {
    let mut solver = RuleSolver::new(&Rule::parse(rule).ok()?, misere, budget).ok()?;
    let start = solver.start(sizes).ok()?;
    Some(solver.evaluation(&start).ok()?.outcome.winner().into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{ReadOptions, read};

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
