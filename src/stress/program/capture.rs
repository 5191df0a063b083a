//! Reading a program's two streams in bounded memory.

use std::io::{self, Read};
use std::process::{ChildStderr, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How much of each end of standard error is kept: a compiler's news is first, a traceback's last.
const KEPT: usize = 8 << 10;
const SHORTEST_NAP: Duration = Duration::from_micros(50);

#[derive(Default)]
struct Streams {
    output: Vec<u8>,
    flooded: bool,
    errors: Vec<u8>,
    errors_cut: bool,
}

pub struct Capture {
    streams: Arc<Mutex<Streams>>,
    /// Nothing is sent: it disconnects when both readers are done.
    open: Receiver<()>,
    nap: Duration,
}

impl Capture {
    pub fn start(
        (output, errors): (Option<ChildStdout>, Option<ChildStderr>),
        most_output: usize,
    ) -> io::Result<Self> {
        let (reading, open) = mpsc::channel();
        let capture = Self { streams: Arc::default(), open, nap: SHORTEST_NAP };
        capture.read(output, reading.clone(), move |streams, bytes| {
            streams.output.extend_from_slice(bytes);
            streams.flooded = streams.output.len() > most_output;
        })?;
        capture.read(errors, reading, |streams, bytes| {
            streams.errors.extend_from_slice(bytes);
            let length = streams.errors.len();
            if length > 2 * KEPT {
                streams.errors.drain(KEPT..length - KEPT);
                streams.errors_cut = true;
            }
        })?;
        Ok(capture)
    }

    pub fn is_flooded(&self) -> bool {
        lock(&self.streams).flooded
    }

    /// Waits up to `longest`, but wakes as the streams close, since the exit then follows at once.
    pub fn wait(&mut self, longest: Duration) {
        if self.open.recv_timeout(longest) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(self.nap);
            self.nap = (self.nap * 2).min(longest);
        }
    }

    /// Waits for what is still in the pipes, but not for ever: a daemon may have inherited them.
    pub fn drain(&self) {
        let _ = self.open.recv_timeout(Duration::from_secs(2));
    }

    /// Standard output and standard error.
    pub fn finish(self) -> (Vec<u8>, String) {
        let Streams { output, mut errors, errors_cut, .. } =
            std::mem::take(&mut *lock(&self.streams));
        if errors_cut {
            errors.splice(KEPT..KEPT, "\n…\n".bytes());
        }
        (output, String::from_utf8_lossy(&errors).trim_end().to_owned())
    }

    fn read(
        &self,
        pipe: Option<impl Read + Send + 'static>,
        reading: Sender<()>,
        keep: impl Fn(&mut Streams, &[u8]) + Send + 'static,
    ) -> io::Result<()> {
        let Some(mut pipe) = pipe else { return Ok(()) };
        let streams = Arc::downgrade(&self.streams);
        let reader = move || {
            let _reading = reading;
            let mut buffer = [0; 16 << 10];
            loop {
                let length = match pipe.read(&mut buffer) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    Ok(0) | Err(_) => return,
                    Ok(length) => length,
                };
                let Some(streams) = streams.upgrade() else { return };
                let mut streams = lock(&streams);
                keep(&mut streams, &buffer[..length]);
                if streams.flooded {
                    return;
                }
            }
        };
        thread::Builder::new().spawn(reader).map(drop)
    }
}

fn lock(streams: &Mutex<Streams>) -> MutexGuard<'_, Streams> {
    streams.lock().unwrap_or_else(PoisonError::into_inner)
}
