//! Bytes in whatever encoding they came, as a stream of UTF-8.

use std::io::{self, Read};
use std::sync::atomic::Ordering;

use encoding_rs::{Decoder, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Cause, ReadOptions};

const BLOCK: usize = 1 << 16;

/// Passes ASCII through untouched, and picks an encoding at the first block that is anything else.
pub struct Decoded<R> {
    source: R,
    options: ReadOptions,
    mode: Mode,
    /// Decoded, and not yet handed on.
    ready: io::Cursor<Vec<u8>>,
}

enum Mode {
    Start,
    Ascii,
    Through,
    Recode(Box<Decoder>),
    Ended,
}

impl<R: Read> Decoded<R> {
    pub fn new(source: R, options: &ReadOptions) -> Self {
        Self { source, options: options.clone(), mode: Mode::Start, ready: io::Cursor::default() }
    }

    fn pull(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.options.is_cancelled() {
            return Err(io::Error::other(Cause::Cancelled));
        }
        let count = loop {
            match self.source.read(into) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => break outcome?,
            }
        };
        if let Some(progress) = &self.options.progress {
            progress.fetch_add(count as u64, Ordering::Relaxed);
        }
        Ok(count)
    }

    /// Chooses the encoding from `sample`, the first bytes that are not plain ASCII.
    fn choose(&mut self, mut sample: Vec<u8>) -> io::Result<()> {
        // A pipe may hand over part of a character or of a byte-order mark, which tells nothing.
        let mut block = [0; 4096];
        while sample.len() < BLOCK && (sample.len() < 2 || !sample.ends_with(b"\n")) {
            match self.pull(&mut block)? {
                0 => break,
                count => sample.extend_from_slice(&block[..count]),
            }
        }
        let at_start = matches!(self.mode, Mode::Start);
        let (encoding, mark) = at_start
            .then(|| Encoding::for_bom(&sample).or_else(|| Some((bare_utf16(&sample)?, 0))))
            .flatten()
            .unwrap_or_else(|| (guess(&sample), 0));
        sample.drain(..mark);
        if encoding == UTF_8 {
            self.mode = Mode::Through;
            self.ready = io::Cursor::new(sample);
        } else {
            self.mode = Mode::Recode(Box::new(encoding.new_decoder_without_bom_handling()));
            self.recode(&sample, false);
        }
        Ok(())
    }

    fn recode(&mut self, bytes: &[u8], last: bool) {
        if let Mode::Recode(decoder) = &mut self.mode {
            let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
            let mut text = String::with_capacity(room);
            let _fits = decoder.decode_to_string(bytes, &mut text, last);
            self.ready = io::Cursor::new(text.into_bytes());
        }
        if last {
            self.mode = Mode::Ended;
        }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        loop {
            let handed = self.ready.read(into)?;
            if handed > 0 || into.is_empty() || matches!(self.mode, Mode::Ended) {
                return Ok(handed);
            }
            let count = self.pull(into)?;
            let block = &into[..count];
            match self.mode {
                Mode::Recode(_) => self.recode(block, count == 0),
                _ if count == 0 => self.mode = Mode::Ended,
                Mode::Start if count < 2 || !block.is_ascii() || block[..2].contains(&0) => {
                    self.choose(block.to_vec())?;
                }
                Mode::Ascii if !block.is_ascii() => self.choose(block.to_vec())?,
                Mode::Start => {
                    self.mode = Mode::Ascii;
                    return Ok(count);
                }
                _ => return Ok(count),
            }
        }
    }
}

/// UTF-16 with no byte-order mark shows by a zero beside each ASCII character.
fn bare_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    match sample {
        [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => Some(UTF_16LE),
        [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn guess(sample: &[u8]) -> &'static Encoding {
    // The sample may stop in the middle of a character.
    let is_valid = |encoding: &'static Encoding| {
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let mut text = String::with_capacity(sample.len() * 3 + 8);
        !decoder.decode_to_string(sample, &mut text, sample.len() < BLOCK).2
    };
    // Western no-break spaces among digits happen to be valid GB18030 too.
    let only_spaces = sample.iter().all(|&byte| byte.is_ascii() || byte == 0xA0);
    if is_valid(UTF_8) {
        UTF_8
    } else if !only_spaces && is_valid(GB18030) {
        GB18030
    } else {
        WINDOWS_1252
    }
}
