//! Any problem's oracle.

use super::answer::{Answer, Method, NoAnswer, Question, Reply};
use super::board::BoardOracle;
use super::problem::Problem;
use super::rigging::RiggingOracle;
use super::rule::RuleOracle;
use crate::base::budget::Budget;
use crate::games::Case;
use crate::games::rule::RuleNote;
use crate::piles::PileRule;

pub enum Oracle {
    Stones(Box<BoardOracle>),
    UnfairNim(PileRule),
    Rule(Box<RuleOracle>),
}

impl Oracle {
    /// It does no work until it is asked.
    pub fn new(problem: Problem) -> Self {
        match problem {
            Problem::Stones(rules) => Self::Stones(BoardOracle::new(rules).into()),
            Problem::UnfairNim(rule) => Self::UnfairNim(rule),
            Problem::Rule(rule) => Self::Rule(RuleOracle::new(rule).into()),
        }
    }

    pub fn ask(
        &mut self,
        case: &Case,
        question: Question,
        budget: &Budget,
    ) -> Result<Reply, NoAnswer> {
        match (self, case, question) {
            (Self::Stones(oracle), Case::Stones(case), _) => oracle.ask(case, question, budget),
            (Self::Stones(_), ..) | (_, Case::Stones(_), _) => Err(NoAnswer::OtherGame),
            (.., Question::FormulaCount | Question::FormulaWinner) => Err(NoAnswer::NoFormula),
            (Self::UnfairNim(rule), Case::Piles(sizes), _) => {
                let fewest = RiggingOracle(*rule).fewest(sizes);
                let answer = fewest.map_or(Answer::Impossible, |it| Answer::Number(it.into()));
                Ok(Reply { answer, method: Method::Sweep })
            }
            (Self::UnfairNim(_), ..) => Err(NoAnswer::OtherGame),
            (Self::Rule(oracle), ..) => oracle.ask(case, budget),
        }
    }

    /// What the work so far suggests is wrong with a script.
    pub fn notes(&mut self) -> Vec<RuleNote> {
        if let Self::Rule(oracle) = self { oracle.notes() } else { Vec::new() }
    }

    /// Frees what is known of a board that no case holds any more.
    pub fn tidy(&mut self) {
        if let Self::Stones(oracle) = self {
            oracle.tidy();
        }
    }
}
