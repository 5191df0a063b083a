//! A thread that keeps one rule's solver, so that every question profits from the earlier ones.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use crate::base::budget::Budget;
use crate::base::job::{Job, Wake};
use crate::games::rule::{Rule, RuleError, RuleSolver};

/// One turn of some work. It says whether it wants another.
type Task = Box<dyn FnMut(Result<&mut RuleSolver, &RuleError>) -> bool + Send>;

/// An answer so far, to be improved in another turn, or the last word.
pub type Turn<T> = Result<ControlFlow<T, T>, RuleError>;

/// Questions take turns, so a long table holds up no short one. Dropping the desk ends its thread.
pub struct Desk {
    tasks: mpsc::Sender<Task>,
    wake: Wake,
    _thread: Job<()>,
}

impl Desk {
    pub fn open(text: String, misere: bool, wake: Wake) -> Self {
        let (tasks, inbox) = mpsc::channel::<Task>();
        let thread = Job::start(wake.clone(), move |closed| {
            let budget = Budget::asked().with_cancel(closed.clone());
            let mut solver =
                Rule::parse(&text).and_then(|rule| RuleSolver::new(&rule, misere, budget));
            let mut unfinished = VecDeque::new();
            while !closed.load(Ordering::Relaxed) {
                let next = inbox.try_recv().ok().or_else(|| unfinished.pop_front());
                let Some(mut task) = next.or_else(|| inbox.recv().ok()) else { return };
                if task(solver.as_mut().map_err(|error| &*error)) {
                    unfinished.push_back(task);
                }
            }
        });
        Self { tasks, wake, _thread: thread }
    }

    /// Has `work` take turns until its last word. Each turn may last `time`, or any time.
    pub fn ask<T: Send + 'static>(
        &self,
        time: Option<Duration>,
        mut work: impl FnMut(&mut RuleSolver) -> Turn<T> + Send + 'static,
    ) -> Question<T> {
        let question = Question {
            tray: Arc::new(Mutex::new((None, None))),
            cancel: Arc::default(),
            asked_at: Instant::now(),
        };
        let (tray, cancel, wake) =
            (question.tray.clone(), question.cancel.clone(), self.wake.clone());
        let task: Task = Box::new(move |solver| {
            if cancel.load(Ordering::Relaxed) {
                return false;
            }
            let turn = solver.map_err(RuleError::clone).and_then(|solver| {
                solver.set_budget(Budget::asked().with_time(time).with_cancel(cancel.clone()));
                work(solver)
            });
            let goes_on = matches!(turn, Ok(ControlFlow::Continue(_)));
            let mut tray = tray.lock().unwrap_or_else(PoisonError::into_inner);
            match turn {
                Ok(ControlFlow::Continue(answer)) => tray.0 = Some(answer),
                Ok(ControlFlow::Break(answer)) => *tray = (Some(answer), Some(Standing::Done)),
                Err(error) => tray.1 = Some(Standing::Refused(error)),
            }
            drop(tray);
            wake();
            goes_on
        });
        // If the thread is gone the task is dropped, which the question sees.
        let _ = self.tasks.send(task);
        question
    }
}

/// How a question stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Working,
    Done,
    Stopped,
    Refused(RuleError),
    /// The desk's thread panicked, or could not start.
    Failed,
}

/// Dropping it cancels the work.
pub struct Question<T> {
    tray: Arc<Mutex<(Option<T>, Option<Standing>)>>,
    cancel: Arc<AtomicBool>,
    asked_at: Instant,
}

impl<T> Question<T> {
    /// The answer that has come since the last call, if any, and how the work stands.
    fn collect(&self) -> (Option<T>, Standing) {
        let is_orphan = Arc::strong_count(&self.tray) == 1;
        let mut tray = self.tray.lock().unwrap_or_else(PoisonError::into_inner);
        let unsaid = if is_orphan { Standing::Failed } else { Standing::Working };
        (tray.0.take(), tray.1.clone().unwrap_or(unsaid))
    }
}

impl<T> Drop for Question<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

/// The answer to a question that changes. The last one is kept, as stale, until the next comes.
pub struct Followed<Key, T> {
    key: Option<Key>,
    question: Option<Question<T>>,
    pub last: Option<T>,
    pub is_stale: bool,
    pub standing: Standing,
}

impl<Key, T> Default for Followed<Key, T> {
    fn default() -> Self {
        Self { key: None, question: None, last: None, is_stale: true, standing: Standing::Working }
    }
}

impl<Key: PartialEq, T> Followed<Key, T> {
    /// Asks anew if `key` has changed, and takes in what has come.
    pub fn follow(&mut self, key: Key, ask: impl FnOnce() -> Question<T>) {
        if self.key.as_ref() != Some(&key) {
            (self.key, self.question, self.is_stale) = (Some(key), Some(ask()), true);
        }
        let Some(question) = &self.question else { return };
        let (answer, standing) = question.collect();
        if answer.is_some() {
            (self.last, self.is_stale) = (answer, false);
        }
        self.question.take_if(|_| standing != Standing::Working);
        self.standing = standing;
    }

    /// The answer, if it is to the present question.
    pub fn fresh(&self) -> Option<&T> {
        self.last.as_ref().filter(|_| !self.is_stale)
    }

    /// How long the work has been going on, if it is.
    pub fn working_for(&self) -> Option<Duration> {
        self.question.as_ref().map(|question| question.asked_at.elapsed())
    }

    /// Ends the work, and keeps what it has given.
    pub fn stop(&mut self) {
        if self.question.take().is_some() {
            self.standing = Standing::Stopped;
        }
    }

    /// Has the next [`follow`](Self::follow) ask again.
    pub fn renew(&mut self) {
        (self.key, self.question) = (None, None);
    }
}
