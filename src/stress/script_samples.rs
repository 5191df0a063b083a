//! A problem's samples, held against a script that has its own `input`.

use serde::{Deserialize, Serialize};
use web_time::Duration;

use super::guess::{fitted, pair_of};
use super::problem::{JudgedProblem, Test, prefix_of};
use crate::base::budget::Budget;
use crate::base::words::tr;
use crate::formats::{self, Cause, ReadError, ReadOptions, judge};
use crate::games::rule::RuleError;
use crate::games::{Case, Game};
use crate::oracle::{Answer, NoAnswer, Reply, RuleOracle};
use crate::scenario::{Framing, Series};

/// For each case's answer. After `MOST_SLOW` cases have taken that, the rest get `SHORT_TIME`.
const TIME: Duration = Duration::from_secs(1);
/// A trusted guess is first tested, and answers only once a search has had its share of work.
const TRUSTED_TIME: Duration = Duration::from_secs(10);
const SHORT_TIME: Duration = Duration::from_millis(20);
const MOST_SLOW: usize = 2;
/// Answers with no heading are looked for among this many last lines.
const MOST_UNHEADED: usize = 40;

/// One input, with the output that is given for it. That may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SampleText {
    pub input: String,
    pub output: String,
}

/// What a script makes of some samples.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SampleReview {
    /// The one in which they were read and their answers are spelt.
    pub framing: Framing,
    pub rows: Vec<SampleRow>,
    /// Whether the script says who wins, and leaves the words to the framing.
    pub uses_words: bool,
}

/// One case of a sample.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SampleRow {
    pub case: Case,
    pub theirs: Option<String>,
    pub ours: Result<String, NoAnswer>,
    pub is_guessed: bool,
}

/// Why a script does not read a sample.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UnreadSample {
    /// Its place among the samples.
    pub sample: usize,
    pub line: Option<usize>,
    pub cause: String,
}

impl SampleText {
    /// Those under the headings of a problem's page, or else all of `text` as one input.
    pub fn all_in(text: &str) -> Vec<Self> {
        let headed = judge::samples(text).into_iter();
        let all: Vec<_> = headed.map(|it| Self { input: it.input, output: it.answers }).collect();
        if all.is_empty() { vec![Self { input: text.into(), output: String::new() }] } else { all }
    }

    fn answers(&self) -> Vec<String> {
        self.output.lines().map(str::trim).filter(|it| !it.is_empty()).map(Into::into).collect()
    }
}

impl SampleRow {
    /// `None` unless both answers are known.
    pub fn agrees(&self, framing: &Framing) -> Option<bool> {
        let spaced = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(framing.is_same(&spaced(self.theirs.as_ref()?), &spaced(self.ours.as_ref().ok()?)))
    }
}

impl SampleReview {
    /// Reads `samples` in the framing that suits them, and answers their cases.
    pub fn of(
        now: &JudgedProblem,
        samples: &[SampleText],
        budget: &Budget,
        options: &ReadOptions,
    ) -> Result<Self, UnreadSample> {
        let (series, cases) = match (read_samples(now, samples, options), samples) {
            (Err(error), [only]) if only.output.is_empty() => {
                let parted = parted(now, &only.input, options).ok_or(error)?;
                return Self::of(now, &[parted], budget, options);
            }
            (read, _) => read?,
        };
        let mut problem = in_series(now, series);
        if let Some(prefix) = samples.first().and_then(|first| prefix_of(&first.answers())) {
            problem.setup.framing.prefix = prefix;
        }
        let (mut oracle, mut slow) = (RuleOracle::new((&problem.setup.rule).into()), 0);
        let mut answered = Vec::new();
        for (sample, cases) in samples.iter().zip(cases) {
            let (answers, count) = (sample.answers(), cases.len());
            let mut lines = answers.iter().map(String::as_str);
            for (place, case) in cases.into_iter().enumerate() {
                let time = match slow {
                    MOST_SLOW.. => SHORT_TIME,
                    _ if problem.setup.rule.trust_guess => TRUSTED_TIME,
                    _ => TIME,
                };
                let reply = oracle.ask(&case, &budget.clone().with_time(Some(time)));
                slow += usize::from(matches!(reply, Err(NoAnswer::Unknown(_))));
                let length = match &reply {
                    _ if place + 1 == count => usize::MAX,
                    Ok(Reply { answer: Answer::Text(text), .. }) => text.lines().count(),
                    _ => 1,
                };
                let theirs = lines.by_ref().take(length).collect::<Vec<_>>().join("\n");
                let theirs = problem.bare(place, &theirs).unwrap_or(&theirs).to_owned();
                answered.push(Answered {
                    case,
                    theirs: (!answers.is_empty()).then_some(theirs),
                    reply,
                });
            }
        }
        let problem = worded(problem, &answered);
        let uses_words = answered.iter().any(Answered::names_winner);
        let row = |Answered { case, theirs, reply }| SampleRow {
            case,
            theirs,
            is_guessed: reply.as_ref().is_ok_and(|it| it.method.is_guess()),
            ours: reply.map(|it| problem.spell(&it.answer)),
        };
        let rows = answered.into_iter().map(row).collect();
        Ok(Self { framing: problem.setup.framing, rows, uses_words })
    }
}

struct Answered {
    case: Case,
    theirs: Option<String>,
    reply: Result<Reply, NoAnswer>,
}

impl Answered {
    fn names_winner(&self) -> bool {
        matches!(self.reply, Ok(Reply { answer: Answer::Winner(_), .. }))
    }
}

fn in_series(problem: &JudgedProblem, series: Series) -> JudgedProblem {
    problem.with(|it| (it.framing.layout, it.framing.series) = (None, Some(series)))
}

/// The cases of each sample, in a series that reads them all. Failing that, the fault is that of
/// the likely series that reads the furthest.
pub fn read_samples(
    now: &JudgedProblem,
    samples: &[SampleText],
    options: &ReadOptions,
) -> Result<(Series, Vec<Vec<Case>>), UnreadSample> {
    let read = |series| -> Result<Vec<Vec<Case>>, (usize, ReadError)> {
        let options = options.clone().for_setup(&in_series(now, series).setup);
        let cases = |(place, sample): (usize, &SampleText)| {
            let loaded = formats::read(sample.input.as_bytes(), None, &options);
            loaded.map(|it| it.cases(Game::Rule)).map_err(|error| (place, error))
        };
        samples.iter().enumerate().map(cases).collect()
    };
    let own = now.framing().series;
    let likely: Vec<_> = own.into_iter().chain([Series::Counted, Series::Single]).collect();
    let ends_in_zeros = samples.iter().all(|sample| {
        let last = sample.input.trim().lines().last().unwrap_or_default();
        last.split_whitespace().all(|word| word == "0")
    });
    let unlikely = ends_in_zeros.then_some(Series::Zero).into_iter().chain([Series::Eof]);
    let has_an_answer_each = |cases: &[Vec<Case>]| {
        samples.iter().zip(cases).all(|(sample, cases)| sample.answers().len() == cases.len())
    };
    let (mut first, mut faults) = (None, Vec::new());
    for series in likely.iter().copied().chain(unlikely) {
        match read(series) {
            Ok(cases) if has_an_answer_each(&cases) => return Ok((series, cases)),
            // Numbers can be cut into cases that have no count by sheer chance.
            Ok(_) if series == Series::Eof && own != Some(series) && has_output(samples) => {}
            Ok(cases) => _ = first.get_or_insert((series, cases)),
            Err(fault) => faults.extend(likely.contains(&series).then_some(fault)),
        }
    }
    first.ok_or_else(|| {
        let progress = |(sample, error): &(usize, ReadError)| {
            (*sample, error.line, matches!(error.cause, Cause::Script(_)))
        };
        let furthest = faults.into_iter().rev().max_by_key(progress);
        let (sample, error) = furthest.unwrap_or((0, Cause::Empty.into()));
        let line = error.line.map(|line| line as usize);
        UnreadSample { sample, line, cause: script_s_refusal(&error.cause) }
    })
}

/// Why a script does not read an input, in words that tell its lines from the input's.
pub fn script_s_refusal(cause: &Cause) -> String {
    match cause {
        Cause::AfterCase | Cause::MoreCases(_) => NoAnswer::Leftover.to_string(),
        Cause::Script(error) if matches!(**error, RuleError::Script(_)) => {
            tr!("the script has a mistake: {error}", error)
        }
        _ => cause.to_string(),
    }
}

fn has_output(samples: &[SampleText]) -> bool {
    samples.iter().any(|sample| !sample.output.trim().is_empty())
}

/// `text` as an input with an answer to each case below it, if it is that.
fn parted(now: &JudgedProblem, text: &str, options: &ReadOptions) -> Option<SampleText> {
    let breaks = text.trim_end().rmatch_indices('\n').take(MOST_UNHEADED);
    let parts = breaks.map(|(at, _)| text.split_at(at + 1));
    let mut samples =
        parts.map(|(input, output)| SampleText { input: input.into(), output: output.into() });
    samples.find(|sample| {
        let read = read_samples(now, std::slice::from_ref(sample), options);
        read.is_ok_and(|(_, cases)| cases[0].len() == sample.answers().len())
    })
}

/// `problem` with the samples' words for the winners. Words that it has already stay as they are,
/// or a script that had the winners backwards would pass.
fn worded(problem: JudgedProblem, answered: &[Answered]) -> JudgedProblem {
    let known = answered.iter().filter(|it| it.names_winner());
    let known = known.filter_map(|it| Some((it, it.theirs.as_deref()?)));
    let (known, answers): (Vec<&Answered>, Vec<&str>) = known.unzip();
    let is_word = |it: &&str| {
        !it.contains('\n') && (it.contains(char::is_alphabetic) || matches!(*it, "0" | "1" | "2"))
    };
    let is_new = |it: &&str| !problem.words().is_some_and(|words| words.contains(it));
    if !answers.iter().all(is_word) || !answers.iter().any(is_new) {
        return problem;
    }
    let test = |it: &&Answered| Test {
        case: it.case.clone(),
        problem: problem.problem(),
        expected: it.reply.as_ref().ok().map(|reply| reply.answer.clone()),
        is_guessed: false,
    };
    let tests: Vec<_> = known.iter().map(test).collect();
    fitted(&problem, &tests, &answers).map(|(fitted, _)| fitted).unwrap_or_else(|| {
        let other = answers.iter().find(|&it| *it != answers[0]).copied().unwrap_or_default();
        let words = pair_of(answers[0]).unwrap_or([answers[0].into(), other.into()]);
        problem.with(|it| it.framing.words = words.into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::problems::CONTEST_PROBLEMS;

    fn scripted(script: &str) -> JudgedProblem {
        JudgedProblem::contest(Game::Rule).with(|it| it.rule.text = script.into())
    }

    fn review(problem: &JudgedProblem, text: &str) -> Result<SampleReview, UnreadSample> {
        let samples = SampleText::all_in(text);
        SampleReview::of(problem, &samples, &Budget::asked(), &ReadOptions::default())
    }

    fn agreements(review: &SampleReview) -> Vec<Option<bool>> {
        review.rows.iter().map(|row| row.agrees(&review.framing)).collect()
    }

    #[test]
    fn each_contest_problem_s_framing_is_told_from_its_page() {
        for problem in CONTEST_PROBLEMS {
            let (input, output) = (problem.sample_input, problem.sample_output);
            let page = format!("Sample Input\n{input}Sample Output\n{output}");
            let review = review(&scripted(problem.script), &page).unwrap();
            assert_eq!(review.framing.series, problem.framing().series, "{}", problem.name);
            assert!(agreements(&review).iter().all(|it| *it == Some(true)), "{review:?}");
        }
    }

    const TAKE_ONE: &str = "fn input(io) { let n = io.int(1, 9); n }\n\
        fn moves(n) { if n > 0 { [n - 1] } else { [] } }";

    #[test]
    fn answers_need_no_heading_and_words_that_are_known_are_not_turned_round() {
        let found = review(&scripted(TAKE_ONE), "2\n3\n4\nAnn\nBen\n").unwrap();
        assert_eq!(found.framing.words, ["Ann", "Ben"]);
        let known = scripted(TAKE_ONE).with(|it| it.framing = found.framing);
        let backwards = review(&known, "2\n3\n4\nBen\nAnn\n").unwrap();
        assert_eq!(agreements(&backwards), [Some(false); 2]);
        let count = review(&scripted(TAKE_ONE), "Input\n3\nOutput\n7\n").unwrap();
        assert_eq!(agreements(&count), [Some(false)]);
    }

    #[test]
    fn a_value_out_of_bounds_is_named_with_its_line() {
        let page = "Input\n2\n3\n12\nOutput\nA\nB\n";
        let UnreadSample { line, cause, .. } = review(&scripted(TAKE_ONE), page).unwrap_err();
        assert_eq!(line, Some(3));
        assert!(cause.starts_with("12 is above the most allowed, 9 (n, on line 1"), "{cause}");
    }
}
