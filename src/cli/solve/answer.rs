//! The line that `solve` prints for a case.

use std::fmt::{Display, Write};
use std::sync::{Arc, RwLock};
use std::time::{Duration, Instant};

use crate::base::budget::{Budget, Stopped};
use crate::cli::input::Source;
use crate::cli::{Exit, Failure, print};
use crate::formats::ReadError;
use crate::games::Case;
use crate::games::stones::StonesCase;
use crate::piles::{self, PileRule};
use crate::scenario::Framing;
use crate::stones::{Dag, Formula, Grundy, Rules, Solver, grundy_values};

/// What is asked of each case.
#[derive(Clone, Default)]
pub struct Question {
    pub rules: Rules,
    pub exact: bool,
    pub winner: bool,
    pub timeout: Option<Duration>,
    pub pile_rule: PileRule,
    pub framing: Framing,
}

/// What a run of cases came to.
#[derive(Default)]
pub struct Answers {
    lines: String,
    has_unknown: bool,
    pub notes: Vec<String>,
    /// What ended the input after these cases.
    pub error: Option<ReadError>,
}

impl Answers {
    pub fn deliver(self, source: &Source) -> Result<Exit, Failure> {
        source.tell(&self.notes);
        print(&self.lines)?;
        match self.error {
            Some(error) => Err(source.misread(&error)),
            None => Ok(if self.has_unknown { Exit::Unknown } else { Exit::Done }),
        }
    }

    fn add(&mut self, answer: impl Display) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.lines, "{answer}");
    }
}

impl Question {
    fn player(&self, is_first: bool) -> &str {
        self.framing.words_or(None)[usize::from(!is_first)]
    }
}

/// What is known of a board, kept for the further queries that some layouts make of it.
struct Known {
    dag: Arc<Dag>,
    values: Option<Vec<Grundy>>,
    solver: Option<Solver>,
}

/// Cases are solved side by side within this much memory each. One that needs more starts again
/// with the whole budget, once it has [`MEMORY`] to itself.
const SHARE: usize = 128 << 20;
static MEMORY: RwLock<()> = RwLock::new(());

pub struct Answerer {
    question: Question,
    known: Option<Known>,
}

impl Answerer {
    pub fn new(question: Question) -> Self {
        Self { question, known: None }
    }

    pub fn answer(&mut self, case: &Case, number: u64, answers: &mut Answers) {
        answers.lines += &self.question.framing.label(number);
        match case {
            Case::Piles(sizes) if self.question.winner => answers.add(
                self.question.player(piles::nim_first_wins(sizes, self.question.rules.misere)),
            ),
            Case::Piles(sizes) => match piles::minimum(sizes, self.question.pile_rule) {
                Ok(fewest) => answers.add(fewest),
                Err(_) => answers.add("impossible"),
            },
            Case::Stones(case) => match self.stones(case) {
                Ok(answer) => answers.add(answer),
                Err(stopped) => {
                    answers.add("unknown");
                    answers.has_unknown = true;
                    answers.notes.push(format!("case {number}: {stopped}"));
                }
            },
        }
    }

    /// Frees what is known of a board that no more cases share.
    pub fn tidy(&mut self) {
        self.known.take_if(|known| {
            Arc::strong_count(&known.dag) <= 1 + usize::from(known.solver.is_some())
        });
    }

    fn stones(&mut self, case: &StonesCase) -> Result<String, Stopped> {
        let (timeout, shared) = (self.question.timeout, MEMORY.read());
        let start = Instant::now();
        let answer = self.stones_within(case, &Budget::new(timeout, SHARE));
        if answer != Err(Stopped::Memory) {
            return answer;
        }
        let time_left = timeout.map(|timeout| timeout.saturating_sub(start.elapsed()));
        drop(shared);
        let _whole = MEMORY.write();
        let answer = self.stones_within(case, &Budget::asked().with_time(time_left));
        self.known = None;
        answer
    }

    fn stones_within(&mut self, case: &StonesCase, budget: &Budget) -> Result<String, Stopped> {
        let Question { rules, exact, winner, .. } = self.question;
        let (dag, stones) = (case.dag(), case.stones());
        self.known.take_if(|known| !Arc::ptr_eq(&known.dag, dag));
        let known = self.known.get_or_insert_with(|| Known {
            dag: dag.clone(),
            values: None,
            solver: None,
        });
        if !exact {
            let values = known.values.get_or_insert_with(|| grundy_values(dag));
            let formula = Formula::new(dag, values, stones, rules.limit);
            return match winner {
                true => Ok(self.question.player(!formula.total().is_zero()).into()),
                false => Ok(formula.count(budget)?.to_string()),
            };
        }
        // A solver that has used up its memory is dropped, or the next query would have none.
        let mut solver = known.solver.take().unwrap_or_else(|| Solver::new(dag.clone(), rules));
        let answer = if winner {
            self.question.player(solver.wins(stones, budget)?).into()
        } else {
            let exact = solver.solve(stones, budget);
            exact.count.ok_or(exact.stopped.unwrap_or(Stopped::Time))?.to_string()
        };
        known.solver = Some(solver);
        Ok(answer)
    }
}
