//! The one reader: files, standard input, paste and the text pane all come through here.

mod cause;
mod decode;
mod error;
mod loaded;
mod note;
mod sniff;

use std::io::{self, Read};
use std::path::Path;

pub use cause::{Cause, Item};
pub use decode::guess_encoding;
pub use error::ReadError;
pub use loaded::{Content, Format, Loaded, ReadOptions};
pub use note::Note;
pub(super) use note::Notes;
pub use sniff::is_picture;

use super::judge::{CaseReader, Survey, edge_list, is_page, open_page, scripted};
use super::{Layout, dot, ron, share};
use crate::formats::judge::HEAD;
use crate::games::Game;
use crate::games::rule::RuleSetup;
use crate::scenario::{Edit, Scenario, Setup};
use decode::Decoded;

/// Input whose format is known.
pub enum Opened<'a> {
    /// Read to its end already.
    Whole(Box<Loaded>),
    /// Still to be read, a case at a time.
    Cases(Box<CaseReader<'a>>),
    /// The cases before a fault, and the fault.
    Broken(Box<Loaded>, ReadError),
}

/// Reads all of `bytes`, in whichever format they are. `name` is the file's, if there is one.
pub fn read(bytes: &[u8], name: Option<&Path>, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let mut loaded = open(bytes, name, options).and_then(|opened| opened.load());
    match &mut loaded {
        // Opening saw only the head: keep the alternatives that hold to the end.
        Ok(Loaded { others, .. }) | Err(ReadError { others, .. }) => others.retain(|other| {
            let options = ReadOptions { progress: None, ..other.options(options) };
            open(bytes, name, &options).is_ok_and(|opened| match opened {
                Opened::Cases(mut cases) => cases.all(|case| case.is_ok()),
                Opened::Whole(_) => true,
                Opened::Broken(..) => false,
            })
        }),
    }
    loaded
}

/// All of `source` as text, whatever its encoding and line ends.
pub fn read_text(source: impl Read) -> Result<String, ReadError> {
    let text = to_end(Vec::new(), Decoded::new(source, &ReadOptions::default()))?;
    if text.contains('\0') {
        Err(Cause::Binary.into())
    } else {
        Ok(sniff::unfenced(&text).to_owned())
    }
}

/// Whether `head` is the start of RON, DOT, a script or a share line.
pub fn is_document(head: &str) -> bool {
    sniff::by_content(head).is_some()
}

/// Reads just enough of `source` to tell its format. Judge text can then be streamed.
pub fn open<'a>(
    source: impl Read + Send + 'a,
    name: Option<&Path>,
    options: &ReadOptions,
) -> Result<Opened<'a>, ReadError> {
    if name.is_some_and(is_picture) {
        return Err(Cause::Picture.into());
    }
    let mut source = Decoded::new(source, options);
    let mut head = Vec::new();
    let mut round = 0;
    loop {
        // A terminal or a pipe gives a line at a time, and should not wait longer than it must.
        // Waiting for ever more keeps the cost of looking again in bounds.
        round += 1;
        let enough = head.len() + if round < 32 { 1 } else { head.len() };
        let whole = extend(&mut head, &mut source, enough.min(HEAD))?;
        let last = whole || head.len() >= HEAD;
        if head.contains(&0) {
            return Err(ReadError::at(1, Cause::Binary));
        }
        let text = String::from_utf8_lossy(&head);
        if let Some(format) = sniff::by_content(&text).or_else(|| sniff::by_extension(name?)) {
            let loaded = document(sniff::unfenced(&to_end(head, source)?), format, options)?;
            return Opened::whole(loaded, options);
        }
        // A document may not have shown its opening yet, nor a page its sample.
        if !last && !sniff::starts_with_numbers(&text) {
            continue;
        } else if let Some(rule) = &options.script {
            return Ok(
                match scripted::read(sniff::unfenced(&to_end(head, source)?), rule, options) {
                    (loaded, None) => Opened::Whole(loaded.into()),
                    (loaded, Some(error)) => Opened::Broken(loaded.into(), error),
                },
            );
        } else if is_page(&text, options) {
            return Ok(Opened::Cases(Box::new(open_page(&to_end(head, source)?, options)?)));
        }
        let survey = Survey::of(&head, whole, options)?;
        if survey.reading.layout == Layout::Edges {
            return Opened::whole(edge_list::read(&to_end(head, source)?, options)?, options);
        } else if survey.is_settled || last {
            let source = io::Cursor::new(head).chain(source);
            return Ok(Opened::Cases(Box::new(CaseReader::new(source, survey, options))));
        }
    }
}

impl Opened<'_> {
    /// A layout that was cancelled has left the nodes in a heap.
    fn whole(loaded: Loaded, options: &ReadOptions) -> Result<Self, ReadError> {
        if options.is_cancelled() {
            Err(Cause::Cancelled.into())
        } else {
            Ok(Self::Whole(loaded.into()))
        }
    }

    /// Reads the rest.
    pub fn load(self) -> Result<Loaded, ReadError> {
        match self {
            Self::Whole(loaded) => Ok(*loaded),
            Self::Cases(reader) => reader.load(),
            Self::Broken(_, error) => Err(error),
        }
    }
}

/// Reads until `head` has `enough` bytes, and says whether the input ended first.
fn extend(head: &mut Vec<u8>, source: &mut impl Read, enough: usize) -> io::Result<bool> {
    let mut filled = head.len();
    head.resize(HEAD, 0);
    while filled < enough {
        match source.read(&mut head[filled..])? {
            0 => break,
            count => filled += count,
        }
    }
    head.truncate(filled);
    Ok(filled < enough)
}

fn to_end(mut head: Vec<u8>, mut source: impl Read) -> Result<String, ReadError> {
    source.read_to_end(&mut head)?;
    let mut text = String::from_utf8(head).map_err(|_| Cause::Encoding("UTF-8"))?;
    text.truncate(text.trim_end_matches(['\x1a', '\n', '\r']).len());
    // With CR alone for line ends, a comment would run to the end of the file.
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}

fn document(text: &str, format: Format, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let mut content = match format {
        _ if text.trim().is_empty() => return Err(ReadError::at(1, Cause::Empty)),
        Format::Dot => {
            let refusal = |dot::DotError { line, cause }| ReadError {
                line,
                ..Cause::Dot(cause.into()).into()
            };
            Content::Scenario(dot::read(text, options).map_err(refusal)?.into())
        }
        Format::Share => share::decode_all(text).map_err(|error| Cause::Share(error.into()))?,
        Format::Script => {
            let rule = RuleSetup::new(format!("{text}\n"));
            let setup = Setup { game: Game::Rule, rule, ..Setup::default() };
            Content::Scenario(Scenario::new(setup).into())
        }
        Format::Ron | Format::Judge(_) => ron::read_with(text, options)
            .map_err(|error| ReadError::at(error.line as u64, Cause::Ron(error.cause.into())))?,
    };
    for scenario in content.scenarios_mut() {
        let game = options.game.filter(|_| !options.keeps_game).unwrap_or(scenario.game());
        let edit = Edit::setup(scenario, |setup| setup.game = game);
        scenario.apply(edit).map_err(|error| Cause::Edit(error.into()))?;
    }
    Ok(Loaded::new(content, format))
}
