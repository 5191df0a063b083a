//! A value worked out from the scenario, in the frame if that is quick and on a worker if not.

use std::sync::atomic::AtomicBool;

use egui::{Context, Ui};

use crate::base::job::{Job, Status};
use crate::base::words::{Language, language, tr};
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets;

/// Keeps a value for as long as its key and the language stay the same. One worker runs at a time,
/// so a drag that changes the key in every frame does not heap up threads.
pub struct Derived<Key, Value> {
    /// With no value, the work for that key has failed, and is not tried again.
    known: Option<(Spoken<Key>, Option<Value>)>,
    running: Option<Running<Key, Value>>,
}

type Spoken<Key> = (Key, Language);
/// The key is forgotten once the job has been told to stop.
type Running<Key, Value> = (Option<Spoken<Key>>, Job<Option<Value>>);

impl<Key, Value> Default for Derived<Key, Value> {
    fn default() -> Self {
        Self { known: None, running: None }
    }
}

impl<Key: PartialEq, Value: Send + 'static> Derived<Key, Value> {
    /// How the value for `key` stands. `prepare` copies what the work needs.
    pub fn get<Work>(
        &mut self,
        ctx: &Context,
        key: Key,
        quick: bool,
        prepare: impl FnOnce() -> Work,
    ) -> Status<&mut Value>
    where
        Work: FnOnce(&AtomicBool) -> Value + Send + 'static,
    {
        let key = (key, language());
        if let Some((wanted, job)) = &mut self.running {
            if wanted.take_if(|wanted| *wanted != key).is_some() {
                job.stop();
            }
            let ended = job.status().ended(|| None);
            if ended.is_some() {
                self.known = wanted.take().zip(ended).or(self.known.take());
                self.running = None;
            }
        }
        self.known.take_if(|(known, _)| *known != key);
        if self.known.is_none() && quick {
            self.known = Some((key, Some(prepare()(&AtomicBool::new(false)))));
        } else if self.known.is_none() && self.running.is_none() {
            let work = prepare();
            self.running =
                Some((Some(key), Job::start(waker(ctx), move |cancel| Some(work(&cancel)))));
        }
        match &mut self.known {
            None => Status::Pending,
            Some((_, value)) => value.as_mut().map_or(Status::Failed, Status::Done),
        }
    }
}

/// The value, or else a line in `ui` that says what is being done, or that it has failed.
pub fn ready<Value>(ui: &mut Ui, status: Status<Value>, doing: &str) -> Option<Value> {
    match status {
        Status::Done(value) => return Some(value),
        Status::Pending => _ = widgets::busy(ui, doing),
        Status::Failed => failed(ui),
    }
    None
}

pub fn failed(ui: &mut Ui) {
    let text = tr!("This could not be worked out, through a fault in nimscope.");
    widgets::banner(ui, Tone::Bad, |ui| ui.label(text));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_panics_has_failed_and_is_not_started_again() {
        let (ctx, mut derived, mut starts) = (Context::default(), Derived::<u8, ()>::default(), 0);
        let mut look = || {
            let prepare = || {
                starts += 1;
                |_: &_| panic!("on purpose")
            };
            derived.get(&ctx, 1, false, prepare) == Status::Failed
        };
        while !look() {
            std::thread::yield_now();
        }
        assert!(look());
        assert_eq!(starts, 1);
    }
}
