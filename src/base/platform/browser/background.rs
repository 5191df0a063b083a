//! Background work. A task goes to a worker, which runs the same module as the page, so a
//! function's address means the same in both and only the data has to be sent.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_time::{Duration, Instant};

use super::cache;
use crate::base::platform::worker::{Plain, Worker};
use crate::base::words::{language, speak};

/// How often a task tells its progress and asks whether it is still wanted.
const PULSE: Duration = Duration::from_millis(60);

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    fn soon(work: JsValue);
    #[wasm_bindgen(js_name = sendTask)]
    fn send_task(number: u32, cache: Option<u32>, entry: usize, message: Vec<u8>);
}

#[wasm_bindgen(raw_module = "./report.js")]
extern "C" {
    #[wasm_bindgen(js_name = sendPartial)]
    fn send_partial(answer: Vec<u8>);
    #[wasm_bindgen(js_name = sendProgress)]
    fn send_progress(progress: u64);
    #[wasm_bindgen(js_name = isWanted)]
    fn is_wanted() -> bool;
}

/// A task's flags, on either side.
#[derive(Clone)]
struct Flags {
    cancel: Arc<AtomicBool>,
    progress: Arc<AtomicU64>,
}

impl Flags {
    fn of<T>(worker: &Worker<T>) -> Self {
        Self { cancel: worker.cancel.clone(), progress: worker.progress.clone() }
    }
}

/// The page's end of a task.
struct Sent {
    flags: Flags,
    publish: Box<dyn Fn(&[u8])>,
    end: Box<dyn FnOnce(Option<Vec<u8>>)>,
}

type Entry = fn(&[u8]) -> Option<Vec<u8>>;

thread_local! {
    static LAST_NUMBER: Cell<u32> = const { Cell::new(0) };
    static SENT: RefCell<BTreeMap<u32, Sent>> = const { RefCell::new(BTreeMap::new()) };
    /// In a worker, the task that it is doing, and when its next pulse is due.
    static CURRENT: RefCell<Option<(Flags, Instant)>> = const { RefCell::new(None) };
}

/// Runs `work` on the page, once this frame is drawn.
pub fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let work: Box<dyn FnOnce()> = Box::new(work);
    soon(Closure::once_into_js(work));
    Ok(())
}

pub fn run<R>(
    work: impl FnOnce() -> R + Send + 'static,
    end: impl FnOnce(Option<R>) + Send + 'static,
) -> io::Result<()> {
    spawn(|| end(Some(work())))
}

pub fn run_task<I: Plain, T: Plain, R: Plain>(
    input: I,
    work: fn(I, &Worker<T>) -> R,
    worker: Worker<T>,
    end: impl FnOnce(Option<R>) + Send + 'static,
) -> io::Result<()> {
    let message = encode(&(language().tag(), work as usize, input));
    let message = message.ok_or(io::ErrorKind::InvalidData)?;
    let sent = Sent {
        flags: Flags::of(&worker),
        publish: Box::new(move |bytes| decode(bytes).into_iter().for_each(|it| worker.publish(it))),
        end: Box::new(|bytes| end(bytes.as_deref().and_then(decode))),
    };
    LAST_NUMBER.set(LAST_NUMBER.get() + 1);
    SENT.with_borrow_mut(|all| all.insert(LAST_NUMBER.get(), sent));
    let entry: Entry = answer::<I, T, R>;
    send_task(LAST_NUMBER.get(), cache::take_last_sent(), entry as usize, message);
    Ok(())
}

fn encode(value: &impl Serialize) -> Option<Vec<u8>> {
    postcard::to_stdvec(value).ok()
}

fn decode<T: Plain>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// The worker's end of [`run_task`].
fn answer<I: Plain, T: Plain, R: Plain>(message: &[u8]) -> Option<Vec<u8>> {
    let (tag, work, input): (String, usize, I) = decode(message)?;
    speak(Some(&tag));
    // SAFETY: `run_task` made this message, with these types, in an instance of this module.
    let work = unsafe { std::mem::transmute::<usize, fn(I, &Worker<T>) -> R>(work) };
    let worker = Worker::new(Arc::default(), |it| encode(&it).into_iter().for_each(send_partial));
    CURRENT.set(Some((Flags::of(&worker), Instant::now() + PULSE)));
    let result = work(input, &worker);
    send_progress(worker.progress.load(Ordering::Relaxed));
    encode(&result)
}

/// Called by long work now and then. A busy worker gets no messages, so it has to ask.
pub fn pulse() {
    CURRENT.with_borrow_mut(|current| {
        if let Some((flags, due)) = current.as_mut().filter(|(_, due)| Instant::now() >= *due) {
            send_progress(flags.progress.load(Ordering::Relaxed));
            flags.cancel.fetch_or(!is_wanted(), Ordering::Relaxed);
            *due = Instant::now() + PULSE;
        }
    });
}

/// Does a task, in a worker.
#[wasm_bindgen(js_name = doTask)]
pub fn do_task(entry: usize, message: &[u8]) -> Option<Vec<u8>> {
    // SAFETY: the worker's script passes on what `run_task` gave to `send_task`.
    unsafe { std::mem::transmute::<usize, Entry>(entry)(message) }
}

fn with_sent<R>(number: u32, ask: impl FnOnce(&Sent) -> R) -> Option<R> {
    SENT.with_borrow(|all| all.get(&number).map(ask))
}

#[wasm_bindgen(js_name = isCancelled)]
pub fn is_cancelled(number: u32) -> bool {
    with_sent(number, |sent| sent.flags.cancel.load(Ordering::Relaxed)).unwrap_or(true)
}

#[wasm_bindgen(js_name = takeProgress)]
pub fn take_progress(number: u32, progress: u64) {
    with_sent(number, |sent| sent.flags.progress.store(progress, Ordering::Relaxed));
}

#[wasm_bindgen(js_name = takePartial)]
pub fn take_partial(number: u32, answer: &[u8]) {
    with_sent(number, |sent| (sent.publish)(answer));
}

/// There is no result if the worker broke down or had to be ended.
#[wasm_bindgen(js_name = takeResult)]
pub fn take_result(number: u32, result: Option<Vec<u8>>) {
    if let Some(sent) = SENT.with_borrow_mut(|all| all.remove(&number)) {
        (sent.end)(result);
    }
}

/// Serves each order at once.
pub struct Queue<T>(Box<dyn FnMut(Vec<T>)>);

impl<T> Queue<T> {
    pub fn new(serve: impl FnMut(Vec<T>) + 'static) -> Self {
        Self(Box::new(serve))
    }

    pub fn send(&mut self, order: T) {
        (self.0)(vec![order]);
    }
}

/// A task reaches its worker only once the frame is drawn.
pub fn give_way(_: Duration) {}
