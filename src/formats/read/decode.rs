//! Bytes in whatever encoding they came, as a stream of UTF-8.

use std::io::{self, Read};
use std::sync::atomic::Ordering;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};

use super::{Cause, ReadOptions};

/// How many bytes the encoding is told from.
const SAMPLE: u64 = 1 << 18;

/// Passes ASCII through untouched, and picks an encoding at the first block that is anything else.
pub struct Decoded<R> {
    source: ProgressReader<R>,
    decoder: Option<Decoder>,
    /// Decoded, and not yet handed on.
    ready: io::Cursor<String>,
}

impl<R: Read> Decoded<R> {
    pub fn new(source: R, options: &ReadOptions) -> Self {
        let source = ProgressReader { source, options: options.clone(), has_ended: false };
        Self { source, decoder: None, ready: io::Cursor::default() }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        loop {
            let handed = self.ready.read(into)?;
            if handed > 0 || into.is_empty() || self.source.has_ended {
                return Ok(handed);
            }
            let count = self.source.read(into)?;
            if self.decoder.is_none() && into[..count].is_ascii() {
                return Ok(count);
            }
            let mut bytes = into[..count].to_vec();
            if self.decoder.is_none() {
                self.source.by_ref().take(SAMPLE).read_to_end(&mut bytes)?;
            }
            let last = self.source.has_ended;
            // A byte-order mark overrules the encoding that the decoder is made for.
            let decoder =
                self.decoder.get_or_insert_with(|| guess_encoding(&bytes, last).new_decoder());
            let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
            let mut text = String::with_capacity(room);
            if let (_, _, true) = decoder.decode_to_string(&bytes, &mut text, last) {
                return Err(io::Error::other(Cause::Encoding(decoder.encoding().name())));
            }
            self.ready = io::Cursor::new(text);
        }
    }
}

/// The likeliest encoding of a text that starts with `sample`, which is all of it if it is the `last`.
pub fn guess_encoding(sample: &[u8], last: bool) -> &'static Encoding {
    // The sample may stop in the middle of a character.
    if str::from_utf8(sample).err().is_none_or(|error| error.error_len().is_none() && !last) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, last);
    detector.guess(None, Utf8Detection::Deny)
}

/// A source that reports its progress and can be cancelled.
struct ProgressReader<R> {
    source: R,
    options: ReadOptions,
    has_ended: bool,
}

impl<R: Read> Read for ProgressReader<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.options.is_cancelled() {
            return Err(io::Error::other(Cause::Cancelled));
        }
        let count = self.source.read(into)?;
        self.has_ended = count == 0;
        if let Some(progress) = &self.options.progress {
            progress.fetch_add(count as u64, Ordering::Relaxed);
        }
        Ok(count)
    }
}
