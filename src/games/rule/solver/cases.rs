//! A judge's problem: reading a case, and answering it.

use super::cells::list;
use super::{Core, RuleSolver};
use crate::base::limits::Limit;
use crate::games::rule::input::{Io, Site};
use crate::games::rule::script::SolverQuestion;
use crate::games::rule::{
    CallLimit, CaseAnswer, CaseValue, Method, Outcome, Play, RuleError, ScriptFault, Shortfall,
    Sum, limits,
};

impl RuleSolver {
    pub fn has_input(&self) -> bool {
        self.outline.input.is_some()
    }

    pub fn has_answer(&self) -> bool {
        self.outline.answer.is_some()
    }

    /// Runs the script's `input`. Without one, a case is a count and that many numbers.
    pub fn read_case(&mut self, io: &mut dyn Io) -> Result<CaseValue, RuleError> {
        if let Some((input, (script, budget))) = self.outline.input.zip(self.script()) {
            return script.input(input, io, budget);
        }
        let site = |id, name: &str| Site { id, line: 0, name: Some(name.into()) };
        let count = io.int(&site(0, "n"), 0, Limit::Piles.most() as i64)?;
        io.line();
        let heaps = io.ints(&site(1, "heaps"), count as usize, 0, i64::MAX)?;
        self.case_of(&heaps.into_iter().map(i64::unsigned_abs).collect::<Vec<_>>())
    }

    /// The case that `start` makes of a list of numbers.
    pub fn case_of(&mut self, heaps: &[u64]) -> Result<CaseValue, RuleError> {
        let case = match (self.outline.start.zip(self.script()), list(heaps)?) {
            (Some((start, (script, budget))), list) => script.data(start, &list, budget, Ok)?,
            (None, CaseValue::List(heaps)) => CaseValue::Sum(heaps),
            (None, other) => other,
        };
        if let Some(sum) = self.trust.as_ref().and_then(|_| case.sum()) {
            self.remember(|| super::trust::Origin::List(heaps.into()), &sum);
        }
        Ok(case)
    }

    /// Runs the script's `answer`. Without one, the case is a position, which is evaluated.
    pub fn answer(&mut self, case: &CaseValue) -> Result<CaseAnswer, RuleError> {
        let (Some(answer), Core::Script(search)) = (self.outline.answer, &mut self.core) else {
            let sum = case.sum().ok_or_else(|| ScriptFault::NeedsAnswer(case.brief()))?;
            return self.evaluation(&sum).map(CaseAnswer::Position);
        };
        let (script, budget) = search.mover();
        let mut answerer = self.answerer.take().unwrap_or_else(|| Box::new(script.clone()));
        let (budget, mut method) = (budget.clone(), None);
        let lines = answerer.answer(answer, case, &budget, &mut |question, sum| {
            self.reply(question, sum, &mut method)
        });
        self.answerer = Some(answerer);
        Ok(CaseAnswer::Lines { lines: lines?, method })
    }

    /// Replies to a question from `answer`, and keeps in `method` what the replies rest on.
    fn reply(
        &mut self,
        question: SolverQuestion,
        sum: &Sum,
        method: &mut Option<Method>,
    ) -> Result<CaseValue, RuleError> {
        let evaluation = self.evaluation(sum)?;
        if *method != Some(Method::TrustedGuess) {
            *method = Some(evaluation.method);
        }
        let reached = |play: &Play| match sum.after(play) {
            Sum(mut parts) if parts.len() == 1 && sum.len() == 1 => parts.remove(0).into(),
            Sum(parts) => CaseValue::Sum(parts.into_iter().map(Into::into).collect()),
        };
        Ok(match question {
            SolverQuestion::Wins => CaseValue::Bool(evaluation.outcome == Outcome::Win),
            SolverQuestion::Outcome => CaseValue::Text(evaluation.outcome.word().into()),
            SolverQuestion::Score => {
                CaseValue::Number(evaluation.score.ok_or(ScriptFault::NoScore)?)
            }
            SolverQuestion::Grundy => {
                let value = match (evaluation.total, &mut self.core) {
                    (None, Core::Script(search)) if evaluation.method != Method::TrustedGuess => {
                        search.grundy(sum)?
                    }
                    (total, _) => total,
                };
                CaseValue::Number(value.ok_or_else(|| ScriptFault::NoGrundy(sum.brief()))? as i64)
            }
            SolverQuestion::BestMove => {
                self.best_play(sum)?.as_ref().map_or(CaseValue::Nothing, reached)
            }
            SolverQuestion::WinningMoves => {
                let most = limits::CALL_BYTES / (size_of::<CaseValue>() * (sum.len() + 1));
                let winning = match &mut self.core {
                    Core::Script(search) if evaluation.method != Method::TrustedGuess => {
                        search.listed_winning_plays(sum, most)?
                    }
                    _ => self.winning_plays(sum, most)?,
                };
                if !winning.is_whole {
                    return Err(Shortfall::Call { limit: CallLimit::Memory, line: 0 }.into());
                }
                CaseValue::List(winning.list.iter().map(reached).collect())
            }
        })
    }
}
