//! The facts of a check or a hunt as sentences, which the window and the command line share.

use std::fmt::{self, Display, Formatter};

use super::{
    Agreement, Bounds, Checked, Culprit, Diagnosis, Extent, Finding, HelperFault, Hint,
    JudgedProblem, Origin, Phase, PresentationError, Report, Role, Shrunk, StressError, Verdict,
};
use crate::base::words::{capitalised, grouped, shortened, tr, trn};
use crate::games::Game;
use crate::games::rule::Rule;
use crate::oracle::NoAnswer;
use crate::scenario::{Framing, Series};

impl Verdict {
    /// The kind of fault, in a word or two.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wrong => tr!("wrong answer"),
            Self::Silence => tr!("silence"),
            Self::Surplus => tr!("extra output"),
            Self::Crash(_) => tr!("crash"),
            Self::Exit(_) => tr!("non-zero exit"),
            Self::StackOverflow => tr!("stack overflow"),
            Self::Hang => tr!("hang"),
            Self::Flood => tr!("flood"),
            Self::Memory => tr!("out of memory"),
        }
    }

    pub fn title(self) -> String {
        capitalised(self)
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match *self {
            // The signals whose numbers every Unix shares, and Windows' usual exceptions.
            Self::Crash(code) => match code.cast_unsigned() {
                4 => tr!("crash (illegal instruction)").into(),
                6 => tr!("crash (aborted)").into(),
                8 | 0xC000_0094 => tr!("crash (arithmetic error)").into(),
                9 => tr!("crash (killed)").into(),
                11 => tr!("crash (segmentation fault)").into(),
                0xC000_0005 => tr!("crash (access violation)").into(),
                _ if code < 0 => tr!("crash (exception {code})", code = format!("{code:#X}")),
                _ => tr!("crash (signal {code})", code),
            },
            Self::Exit(status) => tr!("non-zero exit (status {status})", status),
            Self::StackOverflow => tr!("stack overflow (endless or too deep recursion)").into(),
            Self::Hang => tr!("hang (timed out)").into(),
            Self::Flood => tr!("flood (of output)").into(),
            Self::Wrong | Self::Silence | Self::Surplus | Self::Memory => self.name().into(),
        })
    }
}

impl Display for Phase {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Starting => tr!("Starting").into(),
            Self::Compiling => tr!("Compiling").into(),
            Self::Solving => tr!("Working out the answers").into(),
            Self::Running => tr!("Running").into(),
            Self::Trying(round) => crate::base::words::translated(round).into(),
            Self::Size(size) => tr!("Trying size {size}", size),
            Self::Below(size) => tr!("It fails at size {size}; trying smaller ones", size),
            Self::Shrinking(extent) => tr!("Shrinking: {extent}", extent),
            Self::Sanitizing => tr!("Running it with the sanitizers").into(),
            Self::Confirming => tr!("Confirming").into(),
            Self::Diagnosing => tr!("Looking for the cause").into(),
        })
    }
}

impl Extent {
    pub fn in_words(self, game: Game) -> String {
        let items = match self.nodes {
            0 if self.values > 0 => trn!(self.values, "{count} value", "{count} values"),
            0 if game == Game::Rule => trn!(self.piles, "{count} heap", "{count} heaps"),
            0 => trn!(self.piles, "{count} pile", "{count} piles"),
            _ => tr!(
                "{nodes}, {edges}, {stones}",
                nodes = trn!(self.nodes, "{count} node", "{count} nodes"),
                edges = trn!(self.edges, "{count} edge", "{count} edges"),
                stones = trn!(self.stones, "{count} stone", "{count} stones"),
            ),
        };
        if self.cases > 1 {
            tr!("{cases} cases with {items}", cases = grouped(self.cases), items)
        } else {
            items
        }
    }
}

impl Display for Extent {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&self.in_words(Game::default()))
    }
}

impl Bounds {
    fn summary(&self, game: Game) -> String {
        let [nodes, edges, stones, fewest, most] =
            [self.nodes, self.edges, self.stones, self.fewest_piles, self.piles].map(grouped);
        let [lowest, height] = [self.lowest, self.height].map(grouped);
        match game {
            Game::Stones => tr!(
                "Boards had up to {nodes} nodes, {edges} edges and {stones} stones.",
                nodes,
                edges,
                stones
            ),
            Game::Rule if fewest == most => trn!(
                self.piles,
                "Cases had {count} heap, of {lowest} to {height}.",
                "Cases had {count} heaps, of {lowest} to {height}.",
                lowest,
                height
            ),
            Game::Rule => tr!(
                "Cases had {fewest} to {most} heaps, of {lowest} to {height}.",
                fewest,
                most,
                lowest,
                height
            ),
            Game::Piles if fewest == most => trn!(
                self.piles,
                "Cases had {count} pile, of {lowest} to {height}.",
                "Cases had {count} piles, of {lowest} to {height}.",
                lowest,
                height
            ),
            Game::Piles => tr!(
                "Cases had {fewest} to {most} piles, of {lowest} to {height}.",
                fewest,
                most,
                lowest,
                height
            ),
        }
    }
}

/// What to say when `count` answers came from a trusted guess.
pub fn guessed(count: u64) -> String {
    trn!(
        count,
        "{count} answer rests on the script's guess, which held wherever it was searched and is not proven.",
        "{count} answers rest on the script's guess, which held wherever it was searched and is not proven."
    )
}

impl Report {
    /// What was really tried.
    pub fn remarks(&self, problem: Option<&JudgedProblem>) -> Vec<String> {
        let tried = &self.tried;
        let mut remarks = Vec::new();
        if self.is_blind && problem.is_some() {
            remarks.push(
                tr!("nimscope cannot read the generator's layout, so it only compared the two programs' outputs.").into(),
            );
        }
        if tried.different() > 0 {
            remarks.push(trn!(
                tried.different(),
                "{count} different input was judged.",
                "{count} different inputs were judged."
            ));
        }
        remarks.extend(tried.judged.zip(problem).map(|(judged, it)| judged.summary(it.game())));
        if !tried.extremes.is_empty() {
            let each = tried.extremes.iter().map(|(name, value)| {
                let sign = if *value < 0 { "-" } else { "" };
                format!("{name} = {sign}{}", grouped(value.unsigned_abs()))
            });
            let values = each.collect::<Vec<_>>().join("; ");
            remarks.push(tr!("The largest values judged: {values}.", values));
        }
        remarks.extend((tried.guessed > 0).then(|| guessed(tried.guessed)));
        if tried.unanswered > 0 {
            remarks.push(trn!(
                tried.unanswered,
                "{count} case at the limits had no answer, and was run for crashes and time-outs only.",
                "{count} cases at the limits had no answer, and were run for crashes and time-outs only."
            ));
        }
        if self.skipped > 0 {
            remarks.push(trn!(
                self.skipped,
                "Left out {count} case whose right answer took too long.",
                "Left out {count} cases whose right answer took too long."
            ));
        }
        remarks
    }

    /// Why a hunt that found nothing says less than it seems to.
    pub fn warning(&self) -> Option<String> {
        let total = grouped(self.tried.generated);
        Some(match self.tried.repeated()? {
            1 => {
                tr!("The generator printed the same input every time. Does it use its seed?").into()
            }
            count => tr!(
                "The generator made only {count} different inputs in {total} runs. Does it use its seed?",
                count,
                total
            ),
        })
    }
}

impl JudgedProblem {
    /// How its input is framed and what it wants printed, a few words for each point.
    pub fn points(&self) -> Vec<String> {
        let mut points =
            vec![self.series().map_or(self.layout().name(), Series::summary).to_owned()];
        points.extend(
            self.heaps().map(|heaps| trn!(heaps, "{count} heap a case", "{count} heaps a case")),
        );
        if self.game() == Game::Stones {
            points.push(trn!(self.rules().limit, "{count} stone a turn", "{count} stones a turn"));
        }
        let misere = self.problem().is_misere();
        points.extend(misere.then(|| tr!("Misère").to_owned()));
        let prefix = self.framing().prefix.replace(Framing::CASE, "1");
        let is_scripted = self.game() == Game::Rule
            && Rule::parse(&self.setup.rule.text).is_ok_and(|rule| rule.defines("answer"));
        let answer = match self.words().filter(|_| !is_scripted) {
            Some([first, second, _]) => format!("{prefix}{first} / {second}"),
            None if !prefix.is_empty() => format!("{prefix}…"),
            None if is_scripted => String::new(),
            None if self.game() == Game::Stones => tr!("A count").into(),
            None if self.setup.piles.one_pile => tr!("Adds to one pile").into(),
            None => tr!("Adds to any piles").into(),
        };
        points.extend((!answer.is_empty()).then(|| shortened(&answer, 32)));
        points.extend(self.framing().ignore_case.then(|| tr!("Capitals ignored").to_owned()));
        points
    }
}

impl Display for Agreement {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Whole => tr!("The sample's answers agree with the game's."),
            Self::OneWord => tr!("The sample's answers agree, but only one player wins in it. Type the other word under Options."),
            Self::Untested => tr!("No answers were compared, so check the words under Options."),
            Self::Differs => tr!("The sample's answers differ from the game's. Is the rule the problem's?"),
        })
    }
}

impl Display for PresentationError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::SharedLine => tr!("Its answers share a line. A judge may call missing line breaks a presentation error."),
            Self::SplitLine => tr!("An answer runs over several lines. A judge may call extra line breaks a presentation error."),
            Self::BlankLine => tr!("Its output has blank lines. A judge may call extra line breaks a presentation error."),
            Self::StraySpace => tr!("Its output has stray spaces. A judge may call that a presentation error."),
            Self::ByteOrderMark => tr!("Its output starts with a byte-order mark. A judge may call that a presentation error, or a wrong answer."),
            Self::NoLastBreak => tr!("Its last answer has no line break after it. A judge may call that a presentation error."),
        })
    }
}

impl Display for Hint {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TrueAnswer => tr!("Your program's answer is the true one, by exact search. The published formula, which the judge expects, is wrong on this board.").into(),
            Self::ReferenceDiffers => tr!("The game's exact answer is your program's, so suspect the reference.").into(),
            Self::Framing(_) => tr!("It looks written for another framing or other words, in which it answers small cases rightly.").into(),
            Self::Word(word) => tr!("It prints “{word}”, which is no answer here. It may be written for other words, or another judge's layout.", word = shortened(word, 24)),
            Self::Together => tr!("It fails only after another case, or before one, so they are kept together. Look for state left over: an array, a table or a counter that is not reset.").into(),
            Self::StopsEarly => tr!("It answers a case alone, but not all of several. Read cases to the end of the input, and end each answer's line.").into(),
            Self::NotAlone => tr!("No case fails like this when it is run alone.").into(),
            Self::Outside(place) => tr!("Case {number} is outside the contest's limits.", number = place + 1),
            Self::LongPath(nodes) => tr!("The board has a long path, of {nodes} nodes. Recursion that deep can overflow the stack.", nodes = grouped(nodes)),
            Self::ManyPaths => tr!("The board has millions of paths. A search must remember each node's value, or it walks them all.").into(),
            Self::WinningMove(part, left) => {
                let parts: Vec<String> = left.iter().map(ToString::to_string).collect();
                let (part, left) = (shortened(&part.to_string(), 80), shortened(&parts.join(" + "), 80));
                if parts.is_empty() { tr!("A winning move takes all of {part}.", part) } else { tr!("A winning move turns {part} into {left}.", part, left) }
            }
            Self::EndlessRecursion(line) => tr!("It looks like endless recursion, at line {line}, which the optimiser turned into a loop.", line),
            Self::Guessed => tr!("The expected answer rests on the script's guess, which is not proven.").into(),
            Self::Freopen => tr!("The source calls freopen, so it may not read standard input or write standard output. Put that line within #ifndef ONLINE_JUDGE.").into(),
            Self::Streams => tr!("Does it read standard input and write standard output, not files (freopen)?").into(),
            Self::DebugOutput => tr!("Send debug output to standard error, and stop when reading a case fails.").into(),
            Self::EndOfInput => tr!("Does the reading loop notice the end of the input?").into(),
            Self::Unsteady => tr!("Look for memory that is read before it is set, or out of range.").into(),
        })
    }
}

impl Diagnosis {
    /// What the diagnosis rests on, or that nothing fits.
    pub fn evidence(&self) -> String {
        let Some(named) = self.mistake() else {
            return trn!(
                self.answers,
                "None of the usual mistakes reproduces the one answer that your program gave.",
                "None of the usual mistakes reproduces all {count} answers that your program gave."
            );
        };
        let mut others: Vec<String> = self.fitting.iter().map(|mistake| mistake.name()).collect();
        others.dedup();
        others.retain(|name| *name != named.name());
        let fits = trn!(
            self.answers,
            "A solver with this mistake reproduces the one answer that your program gave.",
            "A solver with this mistake reproduces all {count} answers that your program gave."
        );
        if others.is_empty() {
            fits
        } else {
            format!("{fits} {}", tr!("So does one with: {others}.", others = others.join("; ")))
        }
    }
}

impl Finding {
    /// What the program printed for the line at `place`, or else how it ended.
    pub fn got(&self, place: usize) -> String {
        let last = place + 1 == self.expected.len();
        match self.trial.got.get(place..).unwrap_or_default() {
            rest @ [_, _, ..] if last => shortened(&rest[..rest.len().min(40)].join(" / "), 60),
            [got, ..] => shortened(got, 60),
            [] if place == self.culprit && self.verdict.is_abrupt() => {
                self.verdict.name().to_owned()
            }
            [] => tr!("nothing").to_owned(),
        }
    }

    /// How it came to be this size.
    #[rustfmt::skip]
    pub fn provenance(&self) -> Option<String> {
        let (original, shrunk) = match self.origin {
            Origin::Given => return None,
            Origin::Generated { seed, size, is_settled: true } => return Some(tr!("The generator made it of seed {seed} and size {size}; no smaller size was seen to fail.", seed, size)),
            Origin::Generated { seed, size, .. } => return Some(tr!("The generator made it of seed {seed} and size {size}; time ran out in trying smaller sizes.", seed, size)),
            Origin::Shrunk(original, shrunk) => (original, shrunk),
        };
        let from = match original.cases {
            _ if original == Extent::of(&self.cases) => tr!("Found at this size").to_owned(),
            cases @ 2.. => tr!("Shrunk from a run of {cases} cases", cases = grouped(cases)),
            _ => tr!("Shrunk from {original}", original),
        };
        Some(match shrunk {
            Shrunk::Minimal => tr!("{from}; it shrinks no further.", from),
            Shrunk::Unfinished => tr!("{from}; shrinking stopped early, so this is the smallest so far.", from),
            Shrunk::Unsteady => tr!("{from}; it does not fail every time.", from),
        })
    }
}

impl Checked {
    /// The whole result in one sentence.
    pub fn summary(&self) -> String {
        let (total, unjudged, wrong) =
            (self.tests.len(), grouped(self.unjudged()), grouped(self.trial.wrong.len()));
        let lines = trn!(self.trial.got.len(), "{count} line", "{count} lines");
        match self.trial.verdict {
            None if self.unjudged() > 0 => {
                trn!(
                    total,
                    "No wrong answer, but {unjudged} of {count} case went unjudged",
                    "No wrong answer, but {unjudged} of {count} cases went unjudged",
                    unjudged
                )
            }
            None => trn!(total, "The answer is right", "All {count} cases are right"),
            Some(Verdict::Wrong) => {
                trn!(total, "Wrong answer", "Wrong answer on {wrong} of {count} cases", wrong)
            }
            Some(Verdict::Silence) => trn!(
                total,
                "Silence: {lines} of output for {count} case",
                "Silence: {lines} of output for {count} cases",
                lines
            ),
            Some(Verdict::Surplus) => trn!(
                total,
                "Extra output: {lines} for {count} case",
                "Extra output: {lines} for {count} cases",
                lines
            ),
            Some(verdict) => verdict.title(),
        }
    }
}

impl Display for StressError {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Cancelled => tr!("stopped").into(),
            Self::Broken => tr!("the work ended unexpectedly, by a fault in nimscope").into(),
            Self::Program(cause) => cause.to_string(),
            Self::Unwritable(cause) => cause.to_string(),
            Self::NoAnswer(NoAnswer::Rule(cause)) => tr!("the rule gives no answer: {cause}", cause),
            Self::NoAnswer(cause) => cause.to_string(),
            Self::NoCases(None) => tr!("the rule takes none of the cases within the limits").into(),
            Self::NoCases(Some(cause)) => {
                tr!("the rule takes none of the cases within the limits: {cause}", cause)
            }
            Self::UnreadInput { cause, .. } => {
                tr!("nimscope cannot read the generator's input in this framing: {cause}", cause)
            }
            Self::FewestPiles(most) => tr!("the fewest piles are more than the most, {most}", most),
            Self::Lowest(highest) => tr!("the lowest pile is above the highest, {highest}", highest),
            Self::Helper(culprit) => culprit.to_string(),
            Self::NeedsHelpers => tr!("a problem that is none of nimscope's games needs your reference and your generator").into(),
        })
    }
}

impl Display for Culprit {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let cause = match &self.fault {
            HelperFault::StressError(error) => error.to_string(),
            HelperFault::Verdict(Verdict::Silence) => tr!("it printed too little").into(),
            HelperFault::Verdict(verdict) => verdict.to_string(),
            HelperFault::Prefix(prefix) => {
                tr!("it puts “{prefix}” before its answers, and the problem has no prefix", prefix)
            }
        };
        let name = &self.name;
        f.write_str(&match self.role {
            Role::Reference => {
                tr!("the reference {name} is at fault, not your program: {cause}", name, cause)
            }
            Role::Generator => {
                tr!("the generator {name} is at fault, not your program: {cause}", name, cause)
            }
        })
    }
}
