//! Which layout a text is in: each is tried on the first lines, and the one that fits them longest wins.

use std::cmp::Reverse;
use std::io::{self, Read};

use super::choice::{HEAD, Survey, is_usual};
use super::edge_list::Likeness;
use super::heading::Heading;
use super::lexer::NumberLexer;
use super::reader::CaseReader;
use super::{edge_list, page};
use crate::formats::{Cause, Layout, Note, ReadError, ReadOptions, Reading};
use crate::games::Game;

/// How one reading fared on the head.
struct LayoutTrial {
    reading: Reading,
    /// The first line that it could not read, or that broke in the wrong place.
    lost_at: u64,
    is_telling: bool,
    is_valid: bool,
    /// How many cases fitted the lines.
    cases: u64,
    has_empty_case: bool,
}

const NEVER: u64 = u64::MAX;

impl Survey {
    /// Chooses by `head`, the start of the text or the `whole` of it, within what `options` allow.
    pub fn of(head: &[u8], whole: bool, options: &ReadOptions) -> Result<Self, ReadError> {
        let candidates = candidates(options)?;
        let edges = Reading { layout: Layout::Edges, game: Game::Stones };
        let may_be_edges = candidates.contains(&edges);
        let text = String::from_utf8_lossy(head);
        if candidates == [edges] || may_be_edges && edge_list::is_marked(&text) {
            return Ok(Self::only(edges));
        }
        let likeness = if may_be_edges { edge_list::likeness(&text) } else { Likeness::None };
        if likeness == Likeness::Labelled {
            return Ok(Self::only(edges));
        }
        let mut lexer = lexer(head, whole);
        let first_width = lexer.peek_line(4).map(|(_, width)| width);
        let default = candidates[0];
        if candidates.len() == 1 {
            return Ok(Self { is_settled: lexer.next().is_ok(), ..Self::only(default) });
        }
        // Under a number of cases, the first case's header has a line to itself as a rule.
        let second_width =
            lexer.next().ok().and_then(|_| lexer.peek_line(4)).map(|(_, width)| width);
        let has_case_header = |game: Game| second_width == Some(game.header_width());
        let is_borne_out = |trial: &LayoutTrial| {
            trial.reading.layout != Layout::Counted
                || trial.cases > 1
                || has_case_header(trial.reading.game)
        };
        let is_plausible = |trial: &LayoutTrial| match trial.reading.layout {
            Layout::Counted if options.layout.is_none() => {
                first_width == Some(1) && (trial.is_sound() || is_borne_out(trial))
            }
            // Another judge's layout changes the rules too, so it must fit without a flaw.
            _ => is_usual(trial.reading) || trial.is_sound(),
        };
        let numeric = candidates.iter().filter(|&&reading| reading != edges);
        let trials = numeric.map(|&reading| LayoutTrial::run(reading, head, whole));
        let mut trials: Vec<LayoutTrial> = trials.filter(is_plausible).collect();
        if likeness == Likeness::Numbers && !trials.iter().any(LayoutTrial::is_sound) {
            return Ok(Self::only(edges));
        }
        let has_header = first_width == Some(3) && default.layout == Layout::Hdu5865;
        if !has_header {
            trials.sort_by_key(|trial| Reverse(trial.rank()));
        }
        let Some((best, rest)) = trials.split_first() else { return Ok(Self::only(default)) };
        let valid = || rest.iter().filter(|trial| trial.is_valid);
        let is_rival = |trial: &&LayoutTrial| {
            !trial.has_empty_case
                && (trial.is_open() || !best.is_open())
                && (whole || is_borne_out(trial))
        };
        let rivals: Vec<_> = valid().filter(is_rival).filter(|_| !has_header).collect();
        // Another judge's layout changes the rules too, so it is never taken on a toss.
        let is_tied = |rival: &&LayoutTrial| rival.rank() == best.rank();
        if whole
            && options.layout.is_none()
            && !is_usual(best.reading)
            && rivals.iter().any(is_tied)
        {
            let tied = rivals.iter().copied().filter(is_tied);
            let others: Vec<_> = [best].into_iter().chain(tied).map(|it| it.reading).collect();
            return Err(ReadError { others: others.clone(), ..Cause::Ambiguous(others).into() });
        }
        let fitting = valid().filter(|trial| trial.is_open()).map(|trial| trial.reading);
        let unmarked = (likeness > Likeness::None).then_some(edges);
        Ok(Self {
            reading: best.reading,
            is_settled: has_header
                || best.is_open()
                    && is_usual(best.reading)
                    && is_borne_out(best)
                    && !rest.iter().any(LayoutTrial::is_open),
            rivals: rivals.iter().map(|trial| trial.reading).collect(),
            alternatives: fitting.chain(unmarked).chain(other_game(head, whole, options)).collect(),
            is_evident: best.reading.layout != Layout::Counted
                || best.is_telling && has_case_header(best.reading.game),
        })
    }
}

/// Whether `head` is the start of a problem's page: its first numbers are under a sample's heading.
pub fn is_page(head: &str, options: &ReadOptions) -> bool {
    let may_be = options.layout != Some(Layout::Edges) && head.contains(char::is_alphabetic);
    may_be
        && page::samples(head).first().is_some_and(|first| {
            // Above the heading is prose, or nothing, but not the count of cases or a case itself.
            let mut above = lexer(&head.as_bytes()[..first.start], true);
            let tokens: Result<Vec<_>, _> =
                std::iter::from_fn(|| above.next().transpose()).collect();
            (first.start > 0 || !head.starts_with(char::is_numeric))
                && tokens.ok().is_none_or(|tokens| tokens.is_empty())
                && !edge_list::is_marked(&first.input)
        })
}

/// A reader of every sample of `page`, in the layout of the first.
pub fn open_page(page: &str, options: &ReadOptions) -> Result<CaseReader<'static>, ReadError> {
    let has_cases = |input: &str, count: usize| {
        let Ok(survey) = Survey::of(input.as_bytes(), true, options) else { return false };
        let trial = LayoutTrial::run(survey.reading, input.as_bytes(), true);
        trial.is_sound() && trial.cases == count as u64
    };
    let samples = page::samples_where(page, has_cases);
    let first = samples.first().ok_or(Cause::Empty)?;
    let head = &first.input.as_bytes()[..first.input.len().min(HEAD)];
    let survey = Survey::of(head, head.len() == first.input.len(), options)?;
    let is_prose = |line: &str| line.contains(char::is_alphabetic) && Heading::of(line).is_none();
    let has_prose = page[..first.start].lines().any(is_prose);
    let has_answers = samples.iter().any(|sample| !sample.answers.is_empty());
    let notes = [
        has_prose.then_some(Note::Page(first.line)),
        (samples.len() > 1 && has_answers).then_some(Note::Samples(samples.len())),
    ];
    let mut reader = CaseReader::of_samples(samples, survey, options);
    notes.into_iter().flatten().for_each(|note| reader.note(note));
    Ok(reader)
}

/// The default reading of a game that was not asked for, if the text fits that.
fn other_game(head: &[u8], whole: bool, options: &ReadOptions) -> Option<Reading> {
    let asked = options.game?.played_on();
    [Game::Stones, Game::Piles].into_iter().filter(|&game| game != asked).find_map(|game| {
        let trial =
            LayoutTrial::run(Reading { layout: Layout::default_for(game), game }, head, whole);
        (trial.is_sound() && trial.is_telling).then_some(trial.reading)
    })
}

/// The readings that `options` allow, the default first.
fn candidates(options: &ReadOptions) -> Result<Vec<Reading>, Cause> {
    let games = [Game::Stones, Game::Piles];
    let readings =
        Layout::ALL.into_iter().flat_map(|layout| games.map(|game| Reading { layout, game }));
    let allowed: Vec<Reading> = readings
        .filter(|reading| options.layout.is_none_or(|layout| layout == reading.layout))
        .filter(|reading| options.game.is_none_or(|game| game.played_on() == reading.game))
        .filter(|reading| reading.layout.holds(reading.game))
        .collect();
    match (options.layout, options.game) {
        (Some(layout), Some(game)) if allowed.is_empty() => Err(Cause::WrongGame(layout, game)),
        _ => Ok(allowed),
    }
}

impl LayoutTrial {
    /// Enough numbers to judge by. A few bytes can ask for a million stones.
    const MOST: usize = 4_000_000;

    fn run(reading: Reading, head: &[u8], whole: bool) -> Self {
        let options = ReadOptions::default();
        let mut reader = CaseReader::over(lexer(head, whole), Survey::only(reading), &options);
        let (mut size, mut cases, mut has_empty_case) = (0, 0, false);
        let failed_at = loop {
            match reader.next_draft() {
                Some(Ok(draft)) if size < Self::MOST => {
                    size += draft.size();
                    has_empty_case |= draft.size() == 1;
                    cases += u64::from(reader.fit().lost_at.is_none());
                }
                Some(Err(error)) if error.cause != Cause::Unread => break Some(line_of(&error)),
                None if !reader.is_closed() => break Some(NEVER - 1),
                _ => break None,
            }
        };
        let fit = reader.fit();
        Self {
            reading,
            lost_at: fit.lost_at.or(failed_at).unwrap_or(NEVER),
            is_telling: fit.is_telling(),
            is_valid: failed_at.is_none(),
            cases,
            has_empty_case,
        }
    }

    fn rank(&self) -> (u64, bool, bool, bool) {
        (self.lost_at, self.is_telling, self.is_valid, !self.has_empty_case)
    }

    fn is_sound(&self) -> bool {
        self.is_valid && self.is_open()
    }

    fn is_open(&self) -> bool {
        self.lost_at == NEVER
    }
}

/// The first line that did not fit. A line fits even if it is the last, or asks for too much.
fn line_of(error: &ReadError) -> u64 {
    let fits = matches!(
        error.cause,
        Cause::Truncated { .. } | Cause::FewerCases { .. } | Cause::OverLimit(_)
    );
    error.line.unwrap_or_default() + u64::from(fits)
}

fn lexer(head: &[u8], whole: bool) -> NumberLexer<'_> {
    NumberLexer::new(head.chain(AfterHead { whole }), true)
}

/// What follows the head.
struct AfterHead {
    whole: bool,
}

impl Read for AfterHead {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        if self.whole { Ok(0) } else { Err(io::Error::other(Cause::Unread)) }
    }
}
