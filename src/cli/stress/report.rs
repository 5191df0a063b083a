//! Findings as text, and as files.

use std::path::{Path, PathBuf};

use crate::base::words::{grouped, shortened, trn};
use crate::cli::output::Destination;
use crate::cli::{Failure, complain, framing, note, print};
use crate::formats::{Layout, ron};
use crate::stress::{
    Difference, Extent, Finding, Hint, JudgedProblem, Leads, PresentationError, Route,
};

/// Checked before the hunt, so that no finding is lost to a slip in the name.
pub fn destination(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !matches!(&*extension, "ron" | "txt" | "in") {
        return Err("it must end in .ron, .txt or .in".to_owned());
    }
    match path.parent().filter(|folder| *folder != Path::new("") && !folder.is_dir()) {
        Some(folder) => Err(format!("there is no folder {}", folder.display())),
        None => Ok(path),
    }
}

/// Refuses to save an input of an unknown problem as a scenario.
pub fn blind(to: Option<&Destination>) -> Result<(), Failure> {
    match to {
        Some(to) if to.has_extension("ron") => {
            Err(Failure::new("an input of `any` is no scenario: save it as .txt or .in"))
        }
        _ => Ok(()),
    }
}

pub fn warn(presentation: Option<PresentationError>) {
    presentation.inspect(|slip| complain(format_args!("warning: {slip}")));
}

/// Prints a report. A closed pipe must not turn the exit status of a fault into a pass.
pub fn tell(text: impl std::fmt::Display) -> Result<(), Failure> {
    match print(text) {
        Err(Failure::ClosedPipe) => Ok(()),
        printed => printed,
    }
}

/// Saves the findings and prints them. If one of the two fails, the other is still done.
pub fn deliver(
    findings: &[Finding],
    problem: Option<&JudgedProblem>,
    to: Option<&Destination>,
) -> Result<(), Failure> {
    let saved = to.map_or(Ok(()), |to| save(findings, problem, to));
    let texts: Vec<String> = findings.iter().map(|finding| describe(finding, problem)).collect();
    tell(texts.join("\n"))?;
    saved
}

/// The first finding gets the name that was asked for, and the others that name with their kind.
fn save(
    findings: &[Finding],
    problem: Option<&JudgedProblem>,
    to: &Destination,
) -> Result<(), Failure> {
    for (place, finding) in findings.iter().enumerate() {
        let mut path = to.path.clone();
        if place > 0 {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            let is_alike = |other: &&Finding| other.verdict.is_same_kind(finding.verdict);
            let alike = findings[1..place].iter().filter(is_alike).count();
            let number = if alike > 0 { format!("-{}", alike + 1) } else { String::new() };
            name.push(format!("-{}{number}.", finding.verdict.name().replace(' ', "-")));
            name.push(path.extension().unwrap_or_default());
            path.set_file_name(name);
        }
        let to = to.renamed(path);
        let scenario =
            problem.filter(|_| to.has_extension("ron")).and_then(|it| finding.scenario(it));
        to.write(scenario.as_ref().map(ron::write).as_ref().unwrap_or(&finding.text).as_bytes())?;
        note(format_args!("saved {}", to.path.display()));
        if to.has_extension("ron") && finding.cases.len() > 1 {
            note(
                "a scenario holds one case, and the failure needs them all: save as .txt to keep them",
            );
        }
    }
    Ok(())
}

fn describe(finding: &Finding, problem: Option<&JudgedProblem>) -> String {
    let problem = problem.filter(|_| !finding.cases.is_empty());
    let (title, unit) = (finding.verdict.title(), if problem.is_some() { "case" } else { "line" });
    let extent = problem.map(|problem| Extent::of(&finding.cases).in_words(problem.game()));
    let input = quoted(&finding.text, 40, "; --save FILE.txt keeps them all");
    let mut text = format!("{title} on {}\n\n{input}\n", extent.as_deref().unwrap_or("this input"));
    for (place, expected) in finding.expected.iter().enumerate() {
        if place == finding.culprit || finding.expected.len() <= 5 {
            text.extend((finding.expected.len() > 1).then(|| format!("{unit} {}: ", place + 1)));
            let got = one_line(&finding.got(place));
            text += &format!("expected {}, got {got}\n", one_line(expected));
        }
    }
    text += &standard_error(&finding.trial.errors);
    text.extend(finding.provenance().map(|line| line + "\n"));
    text += &leads(&finding.leads);
    match &finding.difference {
        Some(Difference::Moves { added, lost }) => {
            let first = problem.map_or(1, |problem| problem.layout().first_node());
            text += &moves("adds", added, first);
            text += &moves("loses", lost, first);
        }
        Some(Difference::Additions(additions)) => {
            let additions: Vec<String> = additions.iter().map(u128::to_string).collect();
            text += &format!("  It adds: {}\n", shortened(&additions.join(" "), 200));
        }
        None => {}
    }
    text
}

/// An answer of several lines, with a slash between them.
pub fn one_line(answer: &str) -> String {
    shortened(&answer.replace('\n', " / "), 200)
}

pub fn leads(leads: &Leads) -> String {
    let mut text = String::new();
    for hint in &leads.hints {
        text += &format!("{hint}\n");
        text.extend(advice(hint).map(|advice| format!("  {advice}\n")));
    }
    for (title, remarks) in [
        ("The sanitizers caught", &leads.sanitizer_report.caught),
        ("The compiler warns", &leads.sanitizer_report.warnings),
    ] {
        text.extend((!remarks.is_empty()).then(|| format!("{title}:\n")));
        text.extend(remarks.iter().map(|remark| format!("    {remark}\n")));
    }
    text.extend(leads.telling_diagnosis().map(|diagnosis| match diagnosis.mistake() {
        Some(it) => {
            format!("Likely cause: {}\n  {}\n  {}\n", it.name(), it.advice(), diagnosis.evidence())
        }
        None => diagnosis.evidence() + "\n",
    }));
    text
}

/// The flags that follow up a hint.
fn advice(hint: &Hint) -> Option<String> {
    Some(match hint {
        Hint::TrueAnswer => "--against either accepts both answers, and stress --keep-going looks past a named mistake.".into(),
        Hint::Framing(problem) => format!("If the judge wants that, use: {}", framing::flags(&problem.setup)),
        Hint::Word(word) => match Layout::ALL.iter().find(|it| it.answer_words().is_some_and(|words| words.contains(&&**word))) {
            Some(layout) => format!("Try --format {layout}, or --words A,B."),
            None => "Give the judge's words with --words A,B.".into(),
        },
        _ => return None,
    })
}

pub fn standard_error(errors: &str) -> String {
    // A panic names its cause first, and a traceback last.
    const END: usize = 6;
    let mut lines: Vec<&str> = errors.trim().lines().collect();
    if lines.is_empty() {
        return String::new();
    } else if lines.len() > 2 * END + 1 {
        lines.splice(END..lines.len() - END, ["…"]);
    }
    format!("Its standard error:\n{}", quoted(&lines.join("\n"), usize::MAX, ""))
}

fn moves(verb: &str, routes: &[(Route, u64)], first: u32) -> String {
    const SHOWN: usize = 8;
    let mut text = String::new();
    for (route, times) in routes.iter().take(SHOWN) {
        let steps = route.iter().map(|(from, to)| format!("{} → {}", from.0 + first, to.0 + first));
        let steps: Vec<String> = steps.collect();
        let times = if *times > 1 { format!(" ({} times)", grouped(times)) } else { String::new() };
        text += &format!("  It {verb} the move {}{times}\n", steps.join(" with "));
    }
    if routes.len() > SHOWN {
        text += &format!("  … and {} more\n", grouped(routes.len() - SHOWN));
    }
    text
}

/// `text` indented, and cut short if it has more than `most` lines, with `advice`.
pub fn quoted(text: &str, most: usize, advice: &str) -> String {
    let count = text.lines().count();
    let shown = if count > most { 5 } else { count };
    let mut quote: String =
        text.lines().take(shown).map(|line| format!("    {}\n", shortened(line, 400))).collect();
    if count > most {
        let rest = trn!(count - shown, "{count} more line", "{count} more lines");
        quote += &format!("    … ({rest}{advice})\n");
    }
    quote
}
