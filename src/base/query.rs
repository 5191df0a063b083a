//! Work done in the background, which the interface never waits for.
//!
//! Work that searches or runs a script is a [`Task`], which a browser can send to a worker. A
//! closure is for work that is near-linear in its input, since a browser does it between frames.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};

use parking_lot::Mutex;
use web_time::{Duration, Instant};

use super::budget::Budget;
use super::platform;
pub use super::platform::{Cache, Plain, Worker, spawn};

/// How background work reaches the interface that it is done for.
#[derive(Clone)]
pub struct Wake {
    /// Tells it that there is something new to show.
    pub repaint: Arc<dyn Fn() + Send + Sync>,
    /// How much of its work has yet to end.
    pub running: Arc<AtomicUsize>,
}

#[cfg(test)]
impl Default for Wake {
    fn default() -> Self {
        Self { repaint: Arc::new(|| ()), running: Arc::default() }
    }
}

/// How a query stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueryState<E> {
    /// Nothing has been asked, or the answer has been taken.
    Idle,
    Working,
    Done,
    Stopped,
    Refused(E),
    /// The work panicked, or could not start.
    Failed,
}

/// An answer, or why there is none.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status<T> {
    Pending,
    Done(T),
    Failed,
}

impl<T> Status<T> {
    /// The answer once the work has ended, with `instead` for work that failed.
    pub fn ended(self, instead: impl FnOnce() -> T) -> Option<T> {
        match self {
            Self::Pending => None,
            Self::Done(answer) => Some(answer),
            Self::Failed => Some(instead()),
        }
    }
}

impl<T> Worker<T> {
    /// `budget`, ending when the query is cancelled and counting towards its progress.
    pub fn budget(&self, budget: Budget) -> Budget {
        budget.with_cancel(self.cancel.clone()).with_progress(self.progress.clone())
    }
}

/// Takes the result of work, or none if it broke down.
type End<T, E> = Box<dyn FnOnce(Option<Result<T, E>>) + Send>;
type Start<T, E> = Box<dyn FnOnce(Worker<T>, End<T, E>) -> std::io::Result<()>>;

/// Work that may take any time: plain data, and a function that captures nothing.
pub struct Task<T, E = Infallible>(Start<T, E>);

impl<T: Plain> Task<T> {
    pub fn new<I: Plain>(input: I, work: fn(I, &Worker<T>) -> T) -> Self {
        Self(Box::new(move |worker, end| {
            platform::run_task(input, work, worker, |answer| end(answer.map(Ok)))
        }))
    }
}

impl<T: Plain, E: Plain> Task<T, E> {
    /// Work that may be refused.
    pub fn fallible<I: Plain>(input: I, work: fn(I, &Worker<T>) -> Result<T, E>) -> Self {
        Self(Box::new(move |worker, end| platform::run_task(input, work, worker, end)))
    }
}

impl<T: 'static> Task<T> {
    /// Waits for something outside the program, which `ask` arranges to be told of.
    pub fn awaiting(
        ask: impl FnOnce(Box<dyn FnOnce(T) + Send>) -> std::io::Result<()> + 'static,
    ) -> Self {
        Self(Box::new(|_, end| ask(Box::new(|answer| end(Some(Ok(answer)))))))
    }
}

impl<T: Send + 'static> Task<T> {
    /// Work that is near-linear in its input, or that only the desktop does.
    pub fn of_closure(work: impl FnOnce(&Worker<T>) -> T + Send + 'static) -> Self {
        Self(Box::new(|worker, end| platform::run(move || Ok(work(&worker)), end)))
    }
}

/// The interface's end of running work. Dropping it cancels the work.
struct RunningWork<T, E> {
    cancel: Arc<AtomicBool>,
    latest: Arc<Mutex<Option<T>>>,
    end: Arc<Mutex<Option<QueryState<E>>>>,
    /// It is for an earlier key, so nothing that it gives is wanted.
    is_outdated: bool,
}

impl<T, E> Drop for RunningWork<T, E> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

/// The answer `T` to the question that `Key` names, or its refusal `E`.
///
/// A new key, or dropping the query, cancels the work, so no answer meets a newer question. The
/// last answer is kept, as stale, until the next comes. Queries do not wait for one another.
///
/// A view calls [`get`](Self::get) or [`follow`](Self::follow) in every frame. A command calls
/// [`start`](Query::start) once, and [`take`](Self::take) in every frame.
pub struct Query<T, Key = (), E = Infallible> {
    key: Option<Key>,
    run: Option<RunningWork<T, E>>,
    last: Option<T>,
    is_stale: bool,
    state: QueryState<E>,
    asked_at: Instant,
    progress: Arc<AtomicU64>,
}

impl<T, Key, E> Default for Query<T, Key, E> {
    fn default() -> Self {
        Self {
            key: None,
            run: None,
            last: None,
            is_stale: true,
            state: QueryState::Idle,
            asked_at: Instant::now(),
            progress: Arc::default(),
        }
    }
}

impl<T: Send + 'static> Query<T> {
    /// Work that is asked for once.
    pub fn start(wake: Wake, work: impl FnOnce(&Worker<T>) -> T + Send + 'static) -> Self {
        Self::start_task(wake, Task::of_closure(work))
    }

    /// A task that is asked for once.
    pub fn start_task(wake: Wake, task: Task<T>) -> Self {
        Self::start_with(wake, (), Arc::default(), task)
    }
}

impl<T: Send + 'static, Key> Query<T, Key> {
    /// [`start_task`](Query::start_task), under a key, for work that has its own `cancel` flag.
    pub fn start_with(wake: Wake, key: Key, cancel: Arc<AtomicBool>, task: Task<T>) -> Self {
        let mut query = Self::default();
        query.ask(key);
        query.launch(wake, cancel, task);
        query
    }

    /// [`follow_task`](Self::follow_task), for a closure.
    pub fn follow<Work>(&mut self, wake: Wake, key: Key, prepare: impl FnOnce() -> Work)
    where
        Key: PartialEq,
        Work: FnOnce(&Worker<T>) -> T + Send + 'static,
    {
        self.follow_task(wake, key, || Task::of_closure(prepare()));
    }

    /// The answer for `key`. Work that `is_quick` is done at once, on this thread.
    pub fn get<Work>(
        &mut self,
        wake: Wake,
        key: Key,
        is_quick: bool,
        prepare: impl FnOnce() -> Work,
    ) -> Status<&mut T>
    where
        Key: PartialEq,
        Work: FnOnce(&Worker<T>) -> T + Send + 'static,
    {
        if is_quick && self.key.as_ref() != Some(&key) {
            self.ask(key);
            self.last = Some(prepare()(&Worker::new(Arc::default(), drop)));
            (self.is_stale, self.state) = (false, QueryState::Done);
        } else {
            self.follow(wake, key, prepare);
        }
        self.status()
    }

    /// The answer to the question that is being followed.
    pub fn status(&mut self) -> Status<&mut T> {
        match self.state {
            QueryState::Done => self.last.as_mut().map_or(Status::Pending, Status::Done),
            QueryState::Failed => Status::Failed,
            _ => Status::Pending,
        }
    }
}

impl<T: Send + 'static, Key, E: Send + 'static> Query<T, Key, E> {
    /// Asks anew if `key` has changed, and takes in what has come. `prepare` copies what the work
    /// needs. The work for an earlier key ends first, so a drag does not heap up threads.
    pub fn follow_task(&mut self, wake: Wake, key: Key, prepare: impl FnOnce() -> Task<T, E>)
    where
        Key: PartialEq,
    {
        if self.key.as_ref() != Some(&key) {
            self.ask(key);
        }
        self.poll();
        if self.is_working() && self.run.is_none() {
            self.launch(wake, Arc::default(), prepare());
        }
    }

    fn launch(&mut self, wake: Wake, cancel: Arc<AtomicBool>, task: Task<T, E>) {
        let (latest, end) = (Arc::new(Mutex::new(None)), Arc::new(Mutex::new(None)));
        let worker = Worker::new(cancel.clone(), {
            let (latest, wake) = (latest.clone(), wake.clone());
            move |answer| {
                let _unseen = latest.lock().replace(answer);
                (wake.repaint)();
            }
        });
        self.progress = worker.progress.clone();
        self.run = Some(RunningWork {
            cancel: cancel.clone(),
            latest: latest.clone(),
            end: end.clone(),
            is_outdated: false,
        });
        let running = wake.running.clone();
        running.fetch_add(1, Ordering::Relaxed);
        let finish = move |result| {
            let state = match result {
                Some(Ok(answer)) => {
                    *latest.lock() = Some(answer);
                    QueryState::Done
                }
                Some(Err(refusal)) => QueryState::Refused(refusal),
                None => QueryState::Failed,
            };
            let is_stopped = cancel.load(Ordering::Relaxed);
            *end.lock() = Some(if is_stopped { QueryState::Stopped } else { state });
            if Arc::strong_count(&end) > 1 {
                (wake.repaint)();
            }
            wake.running.fetch_sub(1, Ordering::Release);
        };
        if (task.0)(worker, Box::new(finish)).is_err() {
            running.fetch_sub(1, Ordering::Release);
            (self.run, self.state) = (None, QueryState::Failed);
        }
    }
}

impl<T, Key, E> Query<T, Key, E> {
    fn ask(&mut self, key: Key) {
        self.renew();
        (self.key, self.state, self.asked_at) = (Some(key), QueryState::Working, Instant::now());
    }

    /// Cancels the work and makes the answer stale. The next key is asked, even if it is the same.
    pub fn renew(&mut self) {
        self.stop();
        self.run.iter_mut().for_each(|run| run.is_outdated = true);
        (self.key, self.is_stale, self.state) = (None, true, QueryState::Idle);
    }

    fn poll(&mut self) {
        let Some(run) = &self.run else { return };
        // The end is read first, since the last answer is handed over before it.
        let end = run.end.lock().take();
        let has_ended = end.is_some();
        if !run.is_outdated {
            if let Some(answer) = run.latest.lock().take() {
                (self.last, self.is_stale) = (Some(answer), false);
            }
            self.state = end.unwrap_or(QueryState::Working);
        }
        self.run.take_if(|_| has_ended);
    }

    /// Hands over the answer, once, when the work has ended. An idle query is pending.
    pub fn take(&mut self) -> Status<T> {
        self.poll();
        if matches!(self.state, QueryState::Idle | QueryState::Working) {
            return Status::Pending;
        }
        let state = std::mem::replace(&mut self.state, QueryState::Idle);
        let is_answered = matches!(state, QueryState::Done | QueryState::Stopped) && !self.is_stale;
        self.last.take().filter(|_| is_answered).map_or(Status::Failed, Status::Done)
    }

    /// Asks the work to end, and keeps what it has found by then.
    pub fn stop(&mut self) {
        let Some(run) = &self.run else { return };
        run.cancel.store(true, Ordering::Relaxed);
        if run.is_outdated && self.is_working() {
            self.state = QueryState::Stopped;
        }
    }

    /// For when the window has closed: gives the work a moment to clear up after itself.
    pub fn stop_and_wait(&mut self) {
        self.stop();
        let deadline = Instant::now() + Duration::from_millis(250);
        while self.run.is_some() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(2));
            self.poll();
        }
    }

    pub fn key(&self) -> Option<&Key> {
        self.key.as_ref()
    }

    pub fn state(&self) -> &QueryState<E> {
        &self.state
    }

    pub fn is_working(&self) -> bool {
        matches!(self.state, QueryState::Working)
    }

    /// How long the work has been going on, if it is.
    pub fn working_for(&self) -> Option<Duration> {
        self.is_working().then(|| self.asked_at.elapsed())
    }

    /// What the work has counted through its [`Worker::budget`].
    pub fn progress(&self) -> u64 {
        self.progress.load(Ordering::Relaxed)
    }

    /// The latest answer, whole or partial, though it may be to an earlier question.
    pub fn last(&self) -> Option<&T> {
        self.last.as_ref()
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    /// The latest answer, if it is to the present question.
    pub fn fresh(&self) -> Option<&T> {
        self.last().filter(|_| !self.is_stale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn until(mut is_so: impl FnMut() -> bool) {
        let start = Instant::now();
        while !is_so() {
            assert!(start.elapsed() < Duration::from_secs(60));
            std::thread::yield_now();
        }
    }

    /// Gives `key` as a partial answer, and ten times that once it is cancelled.
    fn follow(query: &mut Query<u32, u32>, key: u32) -> &Query<u32, u32> {
        query.follow(Wake::default(), key, || {
            move |worker: &Worker<u32>| {
                worker.publish(key);
                until(|| worker.cancel.load(Ordering::Relaxed));
                10 * key
            }
        });
        query
    }

    #[test]
    fn a_new_key_leaves_the_old_answer_stale_and_stop_keeps_the_last() {
        let mut query = Query::default();
        until(|| follow(&mut query, 1).fresh() == Some(&1));
        follow(&mut query, 2);
        assert_eq!((query.last(), query.fresh()), (Some(&1), None));
        until(|| follow(&mut query, 2).last() != Some(&1));
        assert_eq!(query.fresh(), Some(&2));
        query.stop();
        until(|| *follow(&mut query, 2).state() == QueryState::Stopped);
        assert_eq!((query.take(), query.take()), (Status::Done(20), Status::Pending));
    }

    #[test]
    fn quick_work_is_done_at_once_and_outdated_work_never_replaces_it() {
        let mut query = Query::default();
        follow(&mut query, 1);
        assert_eq!(query.get(Wake::default(), 2, true, || |_: &_| 7), Status::Done(&mut 7));
        until(|| follow(&mut query, 2).run.is_none());
        assert_eq!(query.fresh(), Some(&7));
    }

    #[test]
    fn a_task_finds_what_the_one_before_left_in_its_cache() {
        let (mut query, cache) = (Query::default(), Cache::<AtomicU64>::default());
        for (key, sum) in [(2, 2), (3, 5)] {
            let task = || {
                Task::new((cache.clone(), key), |(cache, key), _| {
                    cache.fetch_add(key, Ordering::Relaxed) + key
                })
            };
            until(|| {
                query.follow_task(Wake::default(), key, task);
                query.status() == Status::Done(&mut { sum })
            });
        }
    }

    #[test]
    fn work_that_panics_wakes_its_owner_and_is_not_started_again() {
        let (woken, wakes) = std::sync::mpsc::channel();
        let wake = Wake { repaint: Arc::new(move || woken.send(()).unwrap()), ..Wake::default() };
        let mut query = Query::<()>::start(wake.clone(), |_| panic!("on purpose"));
        wakes.recv().unwrap();
        for _ in 0..2 {
            assert_eq!(query.get(wake.clone(), (), false, || |_: &_| ()), Status::Failed);
        }
    }
}
