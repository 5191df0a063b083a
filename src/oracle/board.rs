//! The stone game's oracle.

use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::answer::{Answer, Method, NoAnswer, Question, Reply};
use crate::base::budget::{Budget, Stopped};
use crate::base::platform::Cache;
use crate::games::stones::StonesCase;
use crate::stones::{Dag, Formula, Grundy, Rules, Solver, grundy_values, proof};

/// Remembers the last board that it was asked about, so further positions on it come cheaply.
pub struct BoardOracle {
    rules: Rules,
    known: Option<KnownBoard>,
}

struct KnownBoard {
    dag: Arc<Dag>,
    values: Option<Vec<Grundy>>,
    solver: Option<Solver>,
}

/// An oracle that tasks share, so that nothing is searched twice. It is for one set of rules.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SharedBoardOracle(Cache<Mutex<Option<BoardOracle>>>);

impl SharedBoardOracle {
    pub fn with_solver<R>(
        &self,
        dag: &Arc<Dag>,
        rules: Rules,
        work: impl FnOnce(&mut Solver) -> R,
    ) -> R {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // It is taken out, so that a panic leaves no half-changed oracle behind.
        let mut oracle = kept.take().unwrap_or_else(|| BoardOracle::new(rules));
        let result = work(oracle.solver(dag));
        *kept = Some(oracle);
        result
    }
}

impl BoardOracle {
    pub fn new(rules: Rules) -> Self {
        Self { rules, known: None }
    }

    /// The exact solver of `dag`, for its winning moves and their refutations.
    pub fn solver(&mut self, dag: &Arc<Dag>) -> &mut Solver {
        let rules = self.rules;
        self.board(dag).solver.get_or_insert_with(|| Solver::new(dag.clone(), rules))
    }

    pub fn ask(
        &mut self,
        case: &StonesCase,
        question: Question,
        budget: &Budget,
    ) -> Result<Reply, NoAnswer> {
        let (dag, stones, rules) = (case.dag(), case.stones(), self.rules);
        let values = self.board(dag).values.get_or_insert_with(|| grundy_values(dag));
        let method = match question {
            Question::Usual | Question::Winner => {
                proof(dag, values, stones, rules).map_or(Method::Search, Method::Proof)
            }
            _ if rules.misere => return Err(NoAnswer::NoFormula),
            Question::FormulaCount | Question::FormulaWinner => Method::Formula,
        };
        let counts = matches!(question, Question::Usual | Question::FormulaCount);
        let answer = if method == Method::Search {
            self.search(case, counts, budget)?
        } else {
            let formula = Formula::new(dag, values, stones, rules.limit);
            match counts {
                true => Answer::Number(formula.count(budget)?),
                false => Answer::win_if(!formula.total().is_zero()),
            }
        };
        Ok(Reply { answer, method })
    }

    fn search(
        &mut self,
        case: &StonesCase,
        counts: bool,
        budget: &Budget,
    ) -> Result<Answer, Stopped> {
        let solver = self.solver(case.dag());
        let answer = if counts {
            let exact = solver.solve(case.stones(), budget);
            exact.count.map(Answer::Number).ok_or(exact.stopped.unwrap_or(Stopped::Time))
        } else {
            solver.wins(case.stones(), budget).map(Answer::win_if)
        };
        // A solver that has used up its memory would leave none for the next position.
        self.known.take_if(|_| answer == Err(Stopped::Memory));
        answer
    }

    pub(super) fn tidy(&mut self) {
        self.known.take_if(|known| {
            Arc::strong_count(&known.dag) <= 1 + usize::from(known.solver.is_some())
        });
    }

    fn board(&mut self, dag: &Arc<Dag>) -> &mut KnownBoard {
        self.known.take_if(|known| known.dag != *dag);
        self.known.get_or_insert_with(|| KnownBoard {
            dag: dag.clone(),
            values: None,
            solver: None,
        })
    }
}
