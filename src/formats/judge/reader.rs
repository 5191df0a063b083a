//! Judge text as a stream of cases.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;

use super::board::{NodeNumbering, RawBoard};
use super::choice::Survey;
use super::cursor::{Break, Cursor, Fit};
use super::lexer::{AnswerText, NumberLexer};
use super::page::Sample;
use super::{page, piles, stones};
use crate::base::limits::Limit;
use crate::formats::{
    Cause, Content, Format, Layout, Loaded, Note, ReadError, ReadOptions, Reading,
};
use crate::games::stones::StonesCase;
use crate::games::{Case, PositionKind};
use crate::scenario::{Series, Setup};
use crate::stones::NodeId;

/// A case that has been read, but not yet checked for cycles, which another thread may do.
pub struct Draft {
    number: u64,
    body: Body,
}

enum Body {
    Piles(Vec<u64>),
    Board(Box<RawBoard>, Vec<NodeId>),
    Query(Arc<StonesCase>, Vec<NodeId>),
}

impl Body {
    /// Whether its text, with this number of `heaps` and no count, is nothing but zeros.
    fn is_zeros(&self, heaps: Option<usize>) -> bool {
        match self {
            Self::Piles(piles) => {
                piles.len() == heaps.unwrap_or(0) && piles.iter().all(|&pile| pile == 0)
            }
            Self::Board(board, _) => board.numbering.nodes == 0,
            Self::Query(..) => false,
        }
    }
}

impl Draft {
    /// From 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Roughly how many numbers the case holds.
    pub fn size(&self) -> usize {
        1 + match &self.body {
            Body::Piles(piles) => piles.len(),
            Body::Board(board, stones) => {
                board.numbering.nodes + 2 * board.edges.len() + stones.len()
            }
            Body::Query(_, stones) => stones.len(),
        }
    }

    pub fn finish(self) -> Result<Case, ReadError> {
        let case = match self.body {
            Body::Piles(piles) => return Ok(Case::Piles(piles)),
            Body::Board(board, stones) => board.finish(stones),
            Body::Query(board, stones) => Ok(board.with_stones(stones)),
        };
        case.map(Case::Stones).map_err(|error| ReadError { case: Some(self.number), ..error })
    }
}

/// Reads one case at a time, holding no more than that. It ends after its first error.
pub struct CaseReader<'a> {
    cursor: Cursor<'a>,
    survey: Survey,
    is_lenient: bool,
    /// The user named the layout, so numbers may run across lines as they like.
    is_given: bool,
    series: Option<Series>,
    heaps: Option<usize>,
    read: u64,
    /// How many cases the text says that it has.
    promised: Option<u64>,
    /// The board that queries are about.
    board: Option<(Arc<StonesCase>, NodeNumbering)>,
    /// The text has had the mark that ends its layout, or needs none.
    is_closed: bool,
    has_ended: bool,
    /// The samples of a page, from the one being read.
    samples: VecDeque<Sample>,
    /// How many cases the earlier samples had.
    earlier: u64,
    /// What a page gives as the answer to each case so far.
    answers: Vec<Option<String>>,
    /// The last cases have one number a line: how many cases come before them, and their first line.
    column: Option<(u64, u64)>,
}

impl<'a> CaseReader<'a> {
    pub(in crate::formats) fn new(
        source: impl Read + Send + 'a,
        survey: Survey,
        options: &ReadOptions,
    ) -> Self {
        Self::over(NumberLexer::new(source, true), survey, options)
    }

    /// Reads `samples` one after another, each as a whole input in one layout.
    pub(super) fn of_samples(samples: Vec<Sample>, survey: Survey, options: &ReadOptions) -> Self {
        let mut reader = Self::new(io::empty(), survey, options);
        reader.samples = samples.into();
        reader.begin_sample();
        reader
    }

    pub(super) fn note(&mut self, note: Note) {
        self.cursor.lexer.notes.add(note);
    }

    pub(super) fn over(mut lexer: NumberLexer<'a>, survey: Survey, options: &ReadOptions) -> Self {
        if let Some(note) = survey.note(options) {
            lexer.notes.add(note);
        }
        let series = match survey.reading.layout {
            Layout::Counted => Some(Series::Counted),
            Layout::Uva11927 => Some(Series::Zero),
            Layout::Hdu5865 | Layout::Hdu4317 => options.series,
            Layout::Poj2425 | Layout::Queries | Layout::Edges => None,
        };
        Self {
            cursor: Cursor::new(lexer),
            is_lenient: options.lenient,
            is_given: options.layout.is_some() && !options.lenient,
            series,
            heaps: options.heaps,
            read: 0,
            promised: None,
            board: None,
            is_closed: series != Some(Series::Zero),
            has_ended: false,
            samples: VecDeque::new(),
            earlier: 0,
            answers: Vec::new(),
            column: None,
            survey,
        }
    }

    pub fn reading(&self) -> Reading {
        self.survey.reading
    }

    /// The game and rules that the layout implies.
    pub fn setup(&self) -> Setup {
        let Reading { layout, game } = self.reading();
        Setup { game, stones: layout.rules().into(), ..Setup::default() }
    }

    /// The notes since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        self.cursor.lexer.notes.take()
    }

    /// Whether the next case has yet to arrive, so that answers should not wait for it.
    pub fn is_drained(&self) -> bool {
        self.cursor.lexer.is_drained()
    }

    pub fn next_draft(&mut self) -> Option<Result<Draft, ReadError>> {
        if self.has_ended {
            return None;
        }
        let number = self.read + 1;
        let outcome = match self.next_body() {
            Ok(Some(body)) => {
                self.read = number;
                return Some(Ok(Draft { number, body }));
            }
            Ok(None) if self.read > 0 => None,
            Ok(None) => Some(self.emptiness().map(|body| Draft { number, body })),
            Err(error) => {
                let is_cut = matches!(error.cause, Cause::Truncated { .. });
                self.watch_column();
                let mut error = ReadError { case: Some(number), ..self.cursor.blame(error) };
                if let Some(line) = self.answers_from().filter(|_| is_cut) {
                    error.cause = Cause::MaybeAnswers(Box::new(error.cause), line);
                }
                Some(Err(error))
            }
        };
        self.has_ended = true;
        let others = || self.survey.alternatives.clone();
        outcome.map(|outcome| outcome.map_err(|error| ReadError { others: others(), ..error }))
    }

    /// Every case, at once.
    pub(in crate::formats) fn load(mut self) -> Result<Loaded, ReadError> {
        let (mut cases, mut held) = (Vec::new(), 0);
        while let Some(draft) = self.next_draft() {
            let draft = draft?;
            if let Body::Board(board, stones) = &draft.body {
                held += board.numbering.nodes + stones.len();
                Limit::Held
                    .check(held)
                    .map_err(|over| ReadError::at(self.cursor.last.line, over))?;
            }
            cases.push(draft.finish()?);
        }
        let loaded = Loaded::new(Content::Cases(cases), Format::Judge(self.reading().layout));
        let notes = self.take_notes();
        Ok(Loaded { notes, others: self.survey.rivals, answers: self.answers, ..loaded })
    }

    /// The first case, which nothing may follow.
    pub fn only_case(&mut self) -> Result<Case, ReadError> {
        let case = self.next().unwrap_or(Err(Cause::Empty.into()))?;
        // Some framings have a mark of the end still to come.
        if (self.series == Some(Series::Zero) || self.board.is_some()) && self.body()?.is_some() {
            return Err(ReadError::at(self.cursor.last.line, Cause::MoreCases(1)));
        } else if let Some(token) = self.cursor.lexer.next()? {
            return Err(ReadError::at(token.line, Cause::MoreCases(1)));
        }
        self.end_sample()?;
        let is_bare = self.samples.is_empty() && self.answers.is_empty();
        if is_bare { Ok(case) } else { Err(Cause::IsPage.into()) }
    }

    pub(super) fn fit(&self) -> Fit {
        self.cursor.file_fit
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn emptiness(&mut self) -> Result<Body, ReadError> {
        match (self.cursor.lexer.emptiness(), self.reading().game.position_kind()) {
            (Some(error), _) => Err(error),
            _ if !self.is_lenient => Err(ReadError::at(1, Cause::Empty)),
            (None, PositionKind::Piles) => Ok(Body::Piles(Vec::new())),
            (None, PositionKind::Board) => Ok(Body::Query(Arc::default(), Vec::new())),
        }
    }

    /// The next case of this sample, or of the next.
    fn next_body(&mut self) -> Result<Option<Body>, ReadError> {
        loop {
            if let Some(body) = self.body()? {
                self.watch_column();
                return Ok(Some(body));
            }
            self.end_sample()?;
            if !self.begin_sample() {
                return Ok(None);
            }
        }
    }

    fn begin_sample(&mut self) -> bool {
        let Some(sample) = self.samples.front_mut() else { return false };
        let input = io::Cursor::new(std::mem::take(&mut sample.input));
        let mut lexer = NumberLexer::new(input, true).starting_at(sample.line);
        lexer.notes = std::mem::take(&mut self.cursor.lexer.notes);
        self.cursor = Cursor::new(lexer);
        (self.earlier, self.promised, self.board, self.column) = (self.read, None, None, None);
        self.is_closed = self.series != Some(Series::Zero);
        true
    }

    /// Keeps the answers to the cases that have just ended.
    fn end_sample(&mut self) -> Result<(), ReadError> {
        let cases = (self.read - self.earlier) as usize;
        let mut sample = self.samples.pop_front().unwrap_or_default();
        if let Some(AnswerText { line, text, has_heading }) = self.cursor.lexer.rest.take() {
            let later;
            (sample.answers, later) = page::after_input(&text);
            // With no heading, only their number tells answers from a slip among the numbers.
            if !has_heading && page::one_each(&sample.answers, cases).is_err() {
                let word = text.split_whitespace().next().unwrap_or_default();
                return Err(ReadError::at(line, Cause::Word(word.to_owned())));
            }
            for next in later.into_iter().rev() {
                self.samples.push_front(Sample { line: next.line + line - 1, end: None, ..next });
            }
        }
        sample.end.into_iter().for_each(|note| self.note(note));
        match page::one_each(&sample.answers, cases) {
            Ok(answers) if cases > 0 => {
                self.answers.resize(self.earlier as usize, None);
                self.answers.extend(answers.into_iter().map(Some));
            }
            Err(answers @ 1..) => self.note(Note::AnswerCount { answers, cases }),
            _ => self.answers_from().into_iter().for_each(|it| self.note(Note::MaybeAnswers(it))),
        }
        Ok(())
    }

    fn watch_column(&mut self) {
        let start = self.cursor.column_from().map(|line| (self.read - self.earlier, line));
        self.column = start.and(self.column.or(start));
    }

    /// The line from which the text has just one number for each case before, as answers would be.
    fn answers_from(&self) -> Option<u64> {
        let is_open_ended = matches!(self.reading().layout, Layout::Hdu5865 | Layout::Hdu4317);
        let (cases, line) = self.column.filter(|_| is_open_ended && !self.is_given)?;
        (self.cursor.last.line + 1 == line + cases).then_some(line)
    }

    fn body(&mut self) -> Result<Option<Body>, ReadError> {
        let (layout, read) = (self.reading().layout, self.read - self.earlier);
        while let Some(first) = self.cursor.begin()? {
            let cursor = &mut self.cursor;
            match (layout, &self.board) {
                _ if self.promised == Some(read)
                    || self.series == Some(Series::Single) && read == 1 =>
                {
                    return Err(ReadError::at(first.line, Cause::MoreCases(read)));
                }
                _ if self.series == Some(Series::Counted) && self.promised.is_none() => {
                    cursor.expect(Break::Case);
                    self.promised = Some(first.value);
                }
                _ if self.series == Some(Series::Zero) && self.is_closed => {
                    return Err(ReadError::at(first.line, Cause::AfterEnd));
                }
                (Layout::Uva11927, _) => match stones::uva_case(cursor)? {
                    Some((board, stones)) => return Ok(Some(Body::Board(Box::new(board), stones))),
                    None => self.is_closed = true,
                },
                (Layout::Poj2425, Some(_)) if first.value == 0 => {
                    cursor.expect(Break::Case);
                    (self.board, self.is_closed) = (None, true);
                }
                (_, Some((board, numbering))) => {
                    let stones = stones::query(cursor, *numbering)?;
                    return Ok(Some(Body::Query(board.clone(), stones)));
                }
                (Layout::Poj2425, None) => {
                    let board = stones::poj_board(cursor)?;
                    self.is_closed = board.numbering.nodes == 0;
                    self.ask_about(board)?;
                }
                (Layout::Queries, None) => {
                    let (board, queries) = stones::queried_board(cursor)?;
                    self.promised = Some(queries);
                    self.ask_about(board)?;
                }
                _ => match self.default_case()? {
                    body if self.series == Some(Series::Zero) && body.is_zeros(self.heaps) => {
                        self.is_closed = true
                    }
                    body => return Ok(Some(body)),
                },
            }
        }
        if let Some(wanted) = self.promised.filter(|&wanted| wanted > read) {
            let cause = Cause::FewerCases { wanted, found: read };
            return Err(ReadError::at(self.cursor.last.line, cause));
        } else if !self.is_closed {
            let mark = match (layout, self.heaps) {
                (Layout::Uva11927, _) | (_, Some(2)) => "0 0",
                (Layout::Hdu5865, _) | (_, Some(3)) => "0 0 0",
                (_, Some(4..)) => "0 0 …",
                _ => "0",
            };
            self.cursor.lexer.notes.add(Note::Unclosed(mark));
        }
        Ok(None)
    }

    fn ask_about(&mut self, board: RawBoard) -> Result<(), ReadError> {
        let numbering = board.numbering;
        self.board = Some((Arc::new(board.finish(Vec::new())?), numbering));
        Ok(())
    }

    fn default_case(&mut self) -> Result<Body, ReadError> {
        let first = self.cursor.last;
        if let Some(heaps) = self.heaps {
            return piles::bare_case(&mut self.cursor, heaps).map(Body::Piles);
        } else if first.value == 0 && !self.is_lenient && self.series != Some(Series::Zero) {
            self.cursor.lexer.notes.add(Note::EmptyCase(first.line));
        }
        Ok(match self.reading().game.position_kind() {
            PositionKind::Piles => {
                Body::Piles(piles::case(&mut self.cursor, first, self.is_given)?)
            }
            PositionKind::Board => {
                let (board, stones) = stones::hdu_case(&mut self.cursor, self.is_given)?;
                Body::Board(Box::new(board), stones)
            }
        })
    }
}

impl Iterator for CaseReader<'_> {
    type Item = Result<Case, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let case = self.next_draft()?.and_then(Draft::finish);
        self.has_ended |= case.is_err();
        Some(case)
    }
}

/// The cases and notes of `bytes`, with or without the fast path, up to a case of size `largest`.
#[cfg(any(fuzzing, test))]
pub fn outcome(
    bytes: &[u8],
    reading: Reading,
    may_hurry: bool,
    largest: usize,
) -> (Vec<Result<Case, ReadError>>, Vec<Note>) {
    let mut reader = CaseReader::over(
        NumberLexer::new(bytes, may_hurry),
        Survey::only(reading),
        &ReadOptions::default(),
    );
    let drafts = std::iter::from_fn(|| reader.next_draft());
    let small =
        drafts.take_while(|draft| !draft.as_ref().is_ok_and(|draft| draft.size() > largest));
    (small.map(|draft| draft.and_then(Draft::finish)).collect(), reader.take_notes())
}
