//! The line that `solve` prints for a case, and its notes on those that it cannot answer.

use std::sync::RwLock;
use std::time::{Duration, Instant};

use crate::base::budget::{Budget, Stopped};
use crate::base::words::trn;
use crate::cli::input::Source;
use crate::cli::{Exit, Failure, note, print};
use crate::formats::ReadError;
use crate::games::Case;
use crate::games::rule::{RuleNote, Shortfall};
use crate::oracle::{NoAnswer, Oracle, Question, Reply};
use crate::stress::{JudgedProblem, guessed};

/// Boards are solved side by side within this much memory each. One that needs more starts again
/// with the whole budget, once it has [`MEMORY`] to itself.
const SHARE: usize = 128 << 20;
static MEMORY: RwLock<()> = RwLock::new(());

/// What a run of cases came to.
#[derive(Default)]
pub struct AnswerBatch {
    lines: String,
    /// Each with its case's number.
    unknown: Vec<(u64, Shortfall)>,
    /// How many rest on the script's guess.
    guessed: usize,
    pub notes: Vec<String>,
    /// All that the script has earned so far.
    pub rule_notes: Vec<RuleNote>,
    /// What ended the input after these cases.
    pub end: Option<EarlyEnd>,
}

pub enum EarlyEnd {
    Unreadable(ReadError),
    Unanswerable { case: u64, cause: NoAnswer },
}

pub struct Answerer {
    pub judge: JudgedProblem,
    pub oracle: Oracle,
    question: Question,
    time: Option<Duration>,
}

impl Answerer {
    pub fn new(judge: JudgedProblem, time: Option<Duration>) -> Self {
        let problem = judge.problem();
        Self { question: judge.question(&problem), oracle: Oracle::new(problem), judge, time }
    }

    /// Another, for another thread.
    pub fn twin(&self) -> Self {
        Self::new(self.judge.clone(), self.time)
    }

    /// Refuses a script that does not compile.
    pub fn check(&mut self, name: &str) -> Result<(), Failure> {
        let Oracle::Rule(oracle) = &mut self.oracle else { return Ok(()) };
        let solver = oracle.solver(&Budget::asked().with_time(self.time));
        solver.map(drop).map_err(|error| Failure::of(name, error))
    }

    pub fn answer(&mut self, case: &Case, number: u64, answers: &mut AnswerBatch) {
        let answer = match self.ask(case) {
            Ok(reply) => {
                answers.guessed += usize::from(reply.method.is_guess());
                Some(reply.answer)
            }
            Err(NoAnswer::Unknown(shortfall)) => {
                answers.unknown.push((number, shortfall));
                None
            }
            Err(cause) => {
                return answers.end = Some(EarlyEnd::Unanswerable { case: number, cause });
            }
        };
        self.judge.write_line(&mut answers.lines, number, answer.as_ref());
    }

    fn ask(&mut self, case: &Case) -> Result<Reply, NoAnswer> {
        let mut time = self.time;
        if !matches!(self.oracle, Oracle::Stones(_)) {
            return self.oracle.ask(case, self.question, &Budget::asked().with_time(time));
        }
        let (shared, start) = (MEMORY.read(), Instant::now());
        let reply = self.oracle.ask(case, self.question, &Budget::new(time, SHARE));
        if reply != Err(Stopped::Memory.into()) {
            return reply;
        }
        time = time.map(|time| time.saturating_sub(start.elapsed()));
        drop(shared);
        let _whole = MEMORY.write();
        Oracle::new(self.judge.problem()).ask(case, self.question, &Budget::asked().with_time(time))
    }
}

pub struct AnswerPrinter<'a> {
    source: &'a Source,
    /// What messages call the game.
    game: &'a str,
    /// The search had only the time that it gets unasked, so one note tells of all that are unknown.
    is_brief: bool,
    first_unknown: Option<u64>,
    unknown: usize,
    guessed: usize,
    rule_notes: Vec<RuleNote>,
    printed_at: Instant,
}

impl<'a> AnswerPrinter<'a> {
    pub fn new(source: &'a Source, game: &'a str, is_brief: bool) -> Self {
        Self {
            source,
            game,
            is_brief,
            first_unknown: None,
            unknown: 0,
            guessed: 0,
            rule_notes: Vec::new(),
            printed_at: Instant::now(),
        }
    }

    /// Prints `answers` if they end the run or have waited a while, and else lets them gather.
    pub fn print_if_due(&mut self, answers: &mut AnswerBatch) -> Result<(), Failure> {
        let is_due =
            answers.end.is_some() || self.printed_at.elapsed() > Duration::from_millis(100);
        if is_due { self.print(std::mem::take(answers)) } else { Ok(()) }
    }

    pub fn print(&mut self, answers: AnswerBatch) -> Result<(), Failure> {
        (self.guessed, self.printed_at) = (self.guessed + answers.guessed, Instant::now());
        self.source.tell(&answers.notes);
        if !answers.rule_notes.is_empty() {
            self.rule_notes = answers.rule_notes;
        }
        for (case, shortfall) in answers.unknown {
            self.first_unknown.get_or_insert(case);
            self.unknown += 1;
            if !self.is_brief {
                self.source.tell(&[format!("case {case}: {shortfall}")]);
            }
        }
        print(&answers.lines)?;
        match answers.end {
            None => Ok(()),
            Some(EarlyEnd::Unreadable(error)) => Err(self.source.misread(&error)),
            Some(EarlyEnd::Unanswerable { case, cause }) => {
                Err(self.source.refusal(format_args!("case {case}: {}: {cause}", self.game)))
            }
        }
    }

    pub fn finish(self) -> Exit {
        self.rule_notes.iter().for_each(|it| note(format_args!("{}: {it}", self.game)));
        if self.guessed > 0 {
            self.source.tell(&[guessed(self.guessed as u64)]);
        }
        let Some(first) = self.first_unknown else { return Exit::Done };
        if self.is_brief {
            let others = trn!(self.unknown - 1, "{count} case", "{count} cases");
            let others =
                if self.unknown > 1 { format!(" and {others} after it") } else { "".into() };
            self.source.tell(&[format!(
                "a short search did not settle case {first}{others}. With `solve stones`, --exact \
                 searches with no time limit, and --formula gives the judge's answer, which may be false"
            )]);
        }
        Exit::Unknown
    }
}
