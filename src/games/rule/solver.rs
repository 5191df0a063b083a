//! Every question about a rule's game, asked alike of native and scripted rules.

use std::time::{Duration, Instant};

use super::native::Native;
use super::script::{Outline, Remote, Script};
use super::search::Search;
use super::{
    BadNumbers, Evaluation, Guess, Index, Part, Play, Plays, PositionValue, Rule, RuleError,
    RuleTable, Shortfall, Sum, limits,
};
use crate::base::budget::Budget;

/// Solves one rule's game. It remembers what it works out, and stays usable after any error.
pub struct RuleSolver {
    pub(super) core: Core,
    pub(super) misere: bool,
    outline: Outline,
}

pub(super) enum Core {
    Native(Box<Native>),
    Script(Remote<Search<Script>>),
}

/// The cells that are handed over at once.
pub(super) const BATCH: usize = 1024;

impl RuleSolver {
    pub fn new(rule: &Rule, misere: bool, budget: Budget) -> Result<Self, RuleError> {
        if let Some(heap) = rule.heap() {
            let core = Core::Native(Box::new(Native::new(heap, misere, budget)));
            return Ok(Self {
                core,
                misere,
                outline: Outline { indices: 1, ..Outline::default() },
            });
        }
        let source = rule.script().unwrap_or_default().to_owned();
        let remote = Remote::start(move || {
            Ok(Search::new(Script::compile(&source, &budget)?, misere, budget))
        })?;
        let outline = remote.ask(|search| Ok(search.mover().0.outline))?;
        Ok(Self { core: Core::Script(remote), misere, outline })
    }

    /// Gives the next questions a fresh clock or cancel flag.
    pub fn set_budget(&mut self, budget: Budget) {
        match &mut self.core {
            Core::Native(native) => native.search.set_budget(budget),
            Core::Script(remote) => drop(remote.send(|search| search.set_budget(budget))),
        }
    }

    /// Whether its table has one index or two.
    pub fn indices(&self) -> usize {
        self.outline.indices
    }

    pub fn has_guess(&self) -> bool {
        self.outline.guess.contains(&true)
    }

    /// The position in a table's cell.
    pub fn position(&mut self, index: &[u64]) -> Result<Sum, RuleError> {
        let index = parts(index)?;
        match &self.core {
            Core::Native(_) if index.len() == 1 => Ok(Sum(index)),
            Core::Native(_) => Err(BadNumbers::Indices(1).into()),
            Core::Script(remote) => remote.ask(move |search| {
                let (script, budget) = search.mover();
                script.position(&index, budget)
            }),
        }
    }

    /// What the script's `guess` says of a table's cell, if it has one for so many indices.
    pub fn guess(&mut self, index: &[u64]) -> Result<Option<Guess>, RuleError> {
        let (index, Core::Script(remote)) = (parts(index)?, &self.core) else { return Ok(None) };
        remote.ask(move |search| {
            let (script, budget) = search.mover();
            script.guess(&index, budget)
        })
    }

    /// The position that a case's numbers stand for.
    pub fn start(&mut self, numbers: &[u64]) -> Result<Sum, RuleError> {
        let numbers = parts(numbers)?;
        match &self.core {
            Core::Script(remote) if self.outline.start => remote.ask(|search| {
                let (script, budget) = search.mover();
                script.start(numbers, budget)
            }),
            Core::Native(_) | Core::Script(_) => Ok(Sum(numbers)),
        }
    }

    /// What one move can make of `part`, each once.
    pub fn options(&mut self, part: &Part) -> Result<Vec<Sum>, RuleError> {
        match &mut self.core {
            Core::Native(native) => native.search.options(part),
            Core::Script(remote) => remote.ask_about(part, Search::options),
        }
    }

    /// Every move of `sum`.
    pub fn plays(&mut self, sum: &Sum) -> Result<Vec<Play>, RuleError> {
        let mut plays = Vec::new();
        for (part, position) in sum.iter().enumerate() {
            plays.extend(self.options(position)?.into_iter().map(|becomes| Play { part, becomes }));
            if plays.len() > limits::OPTIONS {
                return Err(Shortfall::Options.into());
            }
        }
        Ok(plays)
    }

    pub fn evaluation(&mut self, sum: &Sum) -> Result<Evaluation, RuleError> {
        match &mut self.core {
            Core::Native(native) => native.evaluation(sum),
            Core::Script(remote) => remote.ask_about(sum, Search::evaluation),
        }
    }

    pub fn value(&mut self, sum: &Sum) -> Result<PositionValue, RuleError> {
        self.evaluation(sum).map(Evaluation::value)
    }

    /// Up to `most` of the moves that win.
    pub fn winning_plays(&mut self, sum: &Sum, most: usize) -> Result<Plays, RuleError> {
        match &mut self.core {
            Core::Native(native) => native.winning_plays(sum, most),
            Core::Script(remote) => {
                remote.ask_about(sum, move |search, sum| search.winning_plays(sum, most))
            }
        }
    }

    /// A perfect player's move, if there is any move. Where play can cycle, it gets nearer to a win.
    pub fn best_play(&mut self, sum: &Sum) -> Result<Option<Play>, RuleError> {
        match &mut self.core {
            Core::Native(native) => native.best_play(sum),
            Core::Script(remote) => remote.ask_about(sum, Search::best_play),
        }
    }

    /// Adds cells to `table` for about `slice`. Those that it has added are kept after an error.
    pub fn fill(&mut self, table: &mut RuleTable, slice: Duration) -> Result<(), RuleError> {
        let until = Instant::now() + slice;
        while !table.is_full() {
            let indices = (table.filled()..table.size()).take(BATCH).map(|cell| table.index(cell));
            let (values, result) = self.cells(indices.collect(), until);
            table.extend(&values);
            result?;
            if Instant::now() >= until {
                break;
            }
        }
        Ok(())
    }

    /// The worth of the first of `indices`, as many as there is time for, and any error that came next.
    pub(super) fn cells(
        &mut self,
        indices: Vec<Index>,
        until: Instant,
    ) -> (Vec<PositionValue>, Result<(), RuleError>) {
        let mut values = Vec::new();
        match &mut self.core {
            Core::Native(_) if indices.iter().any(|index| index.len() != 1) => {
                (values, Err(BadNumbers::Indices(1).into()))
            }
            Core::Native(native) => {
                let heaps: Vec<u64> = indices.into_iter().flatten().collect();
                let result = native.values(&heaps, until, &mut values);
                (values, result)
            }
            Core::Script(remote) => {
                let answer = remote.ask(move |search| {
                    let result = scripted_cells(search, &indices, until, &mut values);
                    Ok((values, result))
                });
                answer.unwrap_or_else(|error| (Vec::new(), Err(error)))
            }
        }
    }
}

fn scripted_cells(
    search: &mut Search<Script>,
    indices: &[Index],
    until: Instant,
    out: &mut Vec<PositionValue>,
) -> Result<(), RuleError> {
    let (script, budget) = search.mover();
    let (mut sums, mut bytes) = (Vec::new(), 0);
    for index in indices {
        match script.position(&parts(index)?, budget) {
            Ok(sum) => {
                bytes += sum.iter().map(Part::bytes).sum::<usize>();
                sums.push(sum);
            }
            Err(error) if sums.is_empty() => return Err(error),
            // It comes again once the cells before it are done.
            Err(_) => break,
        }
        if bytes > limits::CALL_BYTES || Instant::now() >= until {
            break;
        }
    }
    search.values(&sums, until, out)
}

pub(super) fn parts(numbers: &[u64]) -> Result<Vec<Part>, BadNumbers> {
    let parts = numbers.iter().map(|&number| number.try_into().map(Part::Number));
    parts.collect::<Result<_, _>>().or(Err(BadNumbers::TooLarge))
}
