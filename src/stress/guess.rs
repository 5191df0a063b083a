//! Telling a problem's framing from a sample and its answers, or from what a program prints.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::problem::{OUTCOMES, prefix_of};
use super::{Examiner, JudgedProblem, StressError, Test, Watch};
use crate::formats::{self, Layout, Note, judge};
use crate::games::piles::PilesQuestion;
use crate::games::rule::Outcome;
use crate::games::{Case, Game};
use crate::oracle::Answer;
use crate::scenario::{Framing, Series};
use crate::stones::{Count, MoveLimit};

/// Words that go together, the first player's first. A sample may show only one of them.
const PAIRS: [[&str; 2]; 5] =
    [["win", "lose"], ["first", "second"], ["yes", "no"], ["alice", "bob"], ["bumi", "iroh"]];
/// For each of a sample's answers.
const TIME: Duration = Duration::from_secs(1);

/// What a sample is taken to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guessed {
    pub problem: JudgedProblem,
    pub cases: Vec<Case>,
    pub agreement: Agreement,
}

/// How a sample's answers stand to the game's. The first is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Agreement {
    Whole,
    /// They agree, but one player never wins, so that player's word is not known.
    OneWord,
    /// There are no answers, or the game's could not be worked out.
    Untested,
    Differs,
}

/// A sample's input and its answers, if `text` has both: under their headings, or as words below numbers.
pub fn split_sample(text: &str) -> Option<(String, String)> {
    if let Some(sample) = judge::samples(text).into_iter().find(|sample| !sample.answers.is_empty())
    {
        return Some((sample.input, sample.answers));
    }
    let is_numbers = |line: &&str| line.chars().all(|c| c.is_ascii_digit() || c.is_whitespace());
    let (input, answers) =
        text.split_at(text.split_inclusive('\n').take_while(is_numbers).map(str::len).sum());
    let is_answer = |line: &str| line.split_whitespace().count() <= 6;
    let has_both = !input.trim().is_empty()
        && answers.contains(char::is_alphabetic)
        && answers.lines().all(is_answer);
    has_both.then(|| (input.to_owned(), answers.to_owned()))
}

/// The framing of `now`'s game, or else of another, that best fits a sample. `None` if none reads it.
pub fn guess(
    now: &JudgedProblem,
    input: &str,
    answers: &str,
    watch: &Watch,
) -> Result<Option<Guessed>, StressError> {
    let answers: Vec<String> =
        answers.lines().map(str::trim).filter(|line| !line.is_empty()).map(Into::into).collect();
    let rows = |text: &str| -> Vec<usize> {
        let widths = text.lines().map(|line| line.split_whitespace().count());
        widths.filter(|&width| width > 0).collect()
    };
    let widths = rows(input);
    let other = now.with(|setup| {
        setup.game = if now.game() == Game::Stones { Game::Piles } else { Game::Stones }
    });
    let mut best: Option<((bool, bool, Agreement), Guessed)> = None;
    for problem in
        [now, &other].into_iter().flat_map(|game| framings(game, widths.iter().take(2).copied()))
    {
        let Ok(loaded) = formats::read(input.as_bytes(), None, &problem.reading()) else {
            continue;
        };
        let is_strained =
            loaded.notes.iter().any(|note| matches!(note, Note::Unclosed(_) | Note::EmptyCase(_)));
        let cases = loaded.cases(problem.game());
        // One case with nothing to end it is all that such an input holds.
        let is_endless = problem.series() == Some(Series::Eof) && cases.len() == 1;
        let is_text = matches!(cases[..], [Case::Text(_), ..]);
        let is_paired = answers.is_empty() || answers.len() == cases.len() || is_text;
        if is_strained || is_endless || !is_paired {
            continue;
        }
        let is_lined = problem.text(&cases).is_ok_and(|text| rows(&text) == widths);
        let guessed = answered(problem, cases, &answers, watch)?;
        let rank = (
            !is_lined && guessed.problem.layout() != Layout::Uva11927,
            guessed.problem.game() != now.game(),
            guessed.agreement,
        );
        if best.as_ref().is_none_or(|(best, _)| rank < *best) {
            best = Some((rank, guessed));
        }
    }
    Ok(best.map(|(_, guessed)| guessed))
}

/// `problem` in each way of framing its input, with heaps of these `widths`. The more telling come first.
pub(super) fn framings(
    problem: &JudgedProblem,
    widths: impl Iterator<Item = usize>,
) -> Vec<JudgedProblem> {
    let is_stones = problem.game() == Game::Stones;
    let has_heaps = !(is_stones || problem.game() == Game::Rule && problem.setup.reads_text());
    let widths = widths.filter(|&it| has_heaps && it <= Framing::MOST_HEAPS);
    let mut heaps: Vec<_> = [None].into_iter().chain(widths.map(Some)).collect();
    heaps.dedup();
    let mut all = Vec::new();
    for series in [Series::Zero, Series::Counted, Series::Eof, Series::Single].map(Some) {
        all.extend(heaps.iter().map(|&heaps| {
            problem.with(|it| it.framing = Framing { series, heaps, ..Framing::default() })
        }));
    }
    for layout in
        Layout::ALL.into_iter().filter(|layout| is_stones && layout.answer_words().is_some())
    {
        all.push(problem.with(|it| {
            (it.framing, it.stones.rules) =
                (Framing { layout: Some(layout), ..Framing::default() }, layout.rules());
        }));
    }
    all
}

/// `problem` under the rules that a judge might have instead, the likeliest first.
pub(super) fn rulings(problem: &JudgedProblem, asks_winner: bool) -> Vec<JudgedProblem> {
    let mut all = match problem.game() {
        _ if problem.layout().answer_words().is_some() => vec![problem.clone()],
        // Nearly every problem that asks only who wins has one stone a turn.
        Game::Stones if asks_winner => {
            vec![problem.with(|it| it.stones.rules.limit = MoveLimit::ONE), problem.clone()]
        }
        Game::Stones => {
            vec![problem.clone(), problem.with(|it| it.stones.rules = Default::default())]
        }
        Game::Piles if !asks_winner => {
            vec![problem.with(|it| it.piles.question = PilesQuestion::Rigging)]
        }
        Game::Piles => {
            let nim = problem.with(|it| it.piles.question = PilesQuestion::Winner);
            vec![nim.clone(), nim.with(|it| it.piles.misere ^= true)]
        }
        Game::Rule => vec![problem.clone(), problem.with(|it| it.rule.misere ^= true)],
    };
    all.dedup();
    all
}

fn answered(
    problem: JudgedProblem,
    cases: Vec<Case>,
    answers: &[String],
    watch: &Watch,
) -> Result<Guessed, StressError> {
    if answers.is_empty() {
        return Ok(Guessed { problem, cases, agreement: Agreement::Untested });
    }
    let prefix = prefix_of(answers).unwrap_or_default();
    let problem = problem.with(|it| it.framing.prefix = prefix);
    let bare = bare(&problem, answers);
    let asks_winner =
        bare.iter().any(|answer| answer.contains(char::is_alphabetic) && *answer != "impossible");
    let (rulings, mut agreement) = (rulings(&problem, asks_winner), Agreement::Differs);
    for (place, problem) in rulings.iter().enumerate() {
        let tests = Examiner::new(problem, None, watch)
            .and_then(|examiner| examiner.tests_until(cases.iter().cloned(), TIME, &|| true));
        watch.go_on()?;
        let Some(tests) = tests.ok().filter(|tests| tests.iter().all(|it| it.expected.is_some()))
        else {
            if place == 0 {
                agreement = Agreement::Untested;
            }
            break;
        };
        let printed = problem.lines(&tests).into_iter().flatten().collect::<Vec<_>>().join("\n");
        if printed.split_whitespace().eq(answers.iter().flat_map(|line| line.split_whitespace())) {
            return Ok(Guessed { problem: problem.clone(), cases, agreement: Agreement::Whole });
        } else if let Some((problem, agreement)) = fitted(problem, &tests, &bare) {
            return Ok(Guessed { problem, cases, agreement });
        }
    }
    let mut problem = rulings.first().unwrap_or(&problem).clone();
    if asks_winner {
        let other = bare.iter().find(|&answer| *answer != bare[0]);
        let shown = [bare[0], other.copied().unwrap_or_default()].map(str::to_owned);
        problem.setup.framing.words = pair_of(bare[0]).unwrap_or(shown).into();
    }
    Ok(Guessed { problem, cases, agreement })
}

/// `lines` without `problem`'s prefix.
pub(super) fn bare<'a>(problem: &'a JudgedProblem, lines: &'a [String]) -> Vec<&'a str> {
    (0..).zip(lines).map(|(place, line)| problem.bare(place, line).unwrap_or(line)).collect()
}

/// `problem` with the words, if any, under which `answers` are the right ones to `tests`.
pub(super) fn fitted(
    problem: &JudgedProblem,
    tests: &[Test],
    answers: &[&str],
) -> Option<(JudgedProblem, Agreement)> {
    (tests.len() == answers.len()).then_some(())?;
    let right: Vec<&Answer> = tests.iter().map(|it| it.expected.as_ref()).collect::<Option<_>>()?;
    if right.iter().map(|answer| problem.spell(answer)).eq(answers.iter().copied()) {
        return Some((problem.clone(), Agreement::Whole));
    }
    let mut seen = [None; 3];
    for (right, &answer) in right.into_iter().zip(answers) {
        let outcome = match right {
            &Answer::Winner(outcome) => outcome,
            // Numbers that differ from a count are wrong, and no words.
            Answer::Number(count)
                if problem.game() == Game::Stones && answer.contains(char::is_alphabetic) =>
            {
                Outcome::win_if(*count != Count::ZERO)
            }
            _ => return None,
        };
        let is_taken =
            OUTCOMES.iter().any(|&other| other != outcome && seen[other as usize] == Some(answer));
        let is_backwards = pair_of(answer)
            .is_some_and(|pair| pair.get(outcome as usize).is_none_or(|word| word != answer));
        if is_taken || is_backwards || *seen[outcome as usize].get_or_insert(answer) != answer {
            return None;
        }
    }
    let pair = seen.iter().flatten().find_map(|word| pair_of(word));
    let word = |place: usize| {
        seen[place].map(str::to_owned).or_else(|| pair.as_ref()?.get(place).cloned())
    };
    let words: Vec<_> = (0..if seen[2].is_some() { 3 } else { 2 }).map(word).collect();
    let agreement = if words.contains(&None) { Agreement::OneWord } else { Agreement::Whole };
    let words = words.into_iter().map(Option::unwrap_or_default).collect();
    Some((problem.with(|it| it.framing.words = words), agreement))
}

/// The well-known pair that has `word`, with capitals as it has them.
pub(super) fn pair_of(word: &str) -> Option<[String; 2]> {
    let pair =
        PAIRS.iter().find(|pair| pair.iter().any(|known| known.eq_ignore_ascii_case(word)))?;
    let capitals = word.chars().take_while(char::is_ascii_uppercase).count();
    Some(pair.map(|known| {
        let (head, tail) = known.split_at(if capitals > 1 { known.len() } else { capitals });
        head.to_ascii_uppercase() + tail
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIBONACCI: &str = "sub:1,2,3,5,8,13,21,34,55,89";

    /// The guess for a sample, as its series, heaps, words and prefix.
    fn guessed(now: &JudgedProblem, sample: &str) -> (String, Guessed) {
        let (input, answers) = split_sample(sample).unwrap();
        let guessed = guess(now, &input, &answers, &Watch::default()).unwrap().unwrap();
        let problem = &guessed.problem;
        let series = problem.series().map_or(problem.layout().name(), Series::name);
        let words = problem.words().map_or(String::new(), |words| words[..2].join("/"));
        (
            format!(
                "{series} {} {words} {}",
                problem.heaps().unwrap_or(0),
                problem.framing().prefix
            )
            .trim()
            .into(),
            guessed,
        )
    }

    fn ruled(text: &str) -> JudgedProblem {
        JudgedProblem::contest(Game::Rule).with(|it| it.rule.text = text.into())
    }

    #[test]
    fn each_framing_is_told_from_its_sample() {
        let (stones, piles) =
            (JudgedProblem::contest(Game::Stones), JudgedProblem::contest(Game::Piles));
        for (now, sample, framing) in [
            (&ruled(FIBONACCI), "2 1 1\n4 5 1\n0 0 0\nFibo\nNacci\n", "zero 3 Fibo/Nacci"),
            (&ruled("lasker"), "2\n2\n3 3\n3\n1 2 3\nBob\nAlice\n", "counted 0 Alice/Bob"),
            (&ruled("grundy"), "3\n3\n4\n5\nfirst\nsecond\nfirst\n", "counted 1 first/second"),
            (&ruled("wythoff"), "Input\n1 2\n2 2\n3 5\nOutput\n0\n1\n0\n", "eof 2 1/0"),
            (
                &ruled("nim"),
                "2\n1\n4\n2\n3 3\nCase #1: YES\nCase #2: NO\n",
                "counted 0 YES/NO Case #{k}:",
            ),
            (&ruled("nim"), "2\n3 3\nBob\n", "single 0 Alice/Bob"),
            (&stones, "3 2 1\n3 2\n2 1\n2\nwin\n", "single 0 win/lose"),
            (&stones, "2\n1 1\n0\n1 0\n2 0 0\n0\nWIN\nLOSE\n", "poj2425 0 WIN/LOSE"),
            (&stones, "Input\n2\n3\n1 1 1\n2\n1 5\nOutput\n3\n4\n", "counted 0"),
            (&piles, "3\n1 1 1\n1\n7\n0\nOutput\n3\nimpossible\n", "zero 0"),
        ] {
            let (said, guessed) = guessed(now, sample);
            assert_eq!((&*said, guessed.agreement), (framing, Agreement::Whole), "{sample}");
        }
    }

    #[test]
    fn the_answers_choose_between_rules_or_are_said_to_differ() {
        let misere = "2\n2\n2 5\n1\n1\nJohn\nBrother\n";
        assert_eq!(
            guessed(&ruled("nim"), misere).1.problem.rule(),
            Some(crate::oracle::RuleProblem::nim(true))
        );
        assert_eq!(
            guessed(&JudgedProblem::contest(Game::Piles), misere).1.problem.rule(),
            Some(crate::oracle::RuleProblem::nim(true))
        );
        let board = guessed(&JudgedProblem::contest(Game::Stones), "2 1 1\n2 1\n2\nwin\n").1;
        assert_eq!(board.problem.rules().limit, MoveLimit::ONE);
        assert_eq!(guessed(&ruled("nim"), "2 2\n3 3\nA\nB\n").1.agreement, Agreement::Differs);
        assert_eq!(guessed(&ruled("nim"), "2 2\n3 3\nB\nB\n").1.agreement, Agreement::OneWord);
    }
}
