//! A rule's cases, as its script's `input` or the built-in one describes them, within the limits.

use std::collections::BTreeSet;
use std::time::Duration;

use super::writer::{
    CaseWriter, ChoiceRecord, Chooser, FromText, Narrowing, Replay, Slot, SlotKind, ValueRange,
};
use crate::formats::judge;
use crate::games::Case;
use crate::games::rule::input::Io;
use crate::oracle::{Answer, NoAnswer};
use crate::stress::answers::ANSWER_TIME;
use crate::stress::{Bounds, OwnAnswers};

/// A case, with the choices that make it.
#[derive(Clone, Debug)]
pub struct WrittenCase {
    pub case: Case,
    pub record: ChoiceRecord,
}

#[derive(Clone)]
pub struct RuleInput<'a> {
    pub answers: &'a OwnAnswers<'a>,
    pub bounds: Bounds,
    /// The slots that say how many values follow.
    pub counts: BTreeSet<Slot>,
}

impl<'a> RuleInput<'a> {
    /// What `chooser` makes, unless the script or the framing refuses that.
    pub fn write(&self, chooser: &mut dyn Chooser) -> Option<WrittenCase> {
        let written = self.run(chooser, &|slot, range| self.narrowed(slot, range))?;
        let fits =
            self.bounds.admits(&written.case) && self.answers.problem.can_write(&written.case);
        fits.then_some(written)
    }

    pub fn replay(&self, record: &ChoiceRecord) -> Option<WrittenCase> {
        self.write(&mut Replay::new(record))
    }

    /// The choices that would make `case`.
    pub fn record(&self, case: &Case) -> Option<ChoiceRecord> {
        let text = judge::write_case(case);
        Some(self.run(&mut FromText(text.split_whitespace()), &|_, range| range)?.record)
    }

    pub fn run(&self, chooser: &mut dyn Chooser, narrowing: Narrowing) -> Option<WrittenCase> {
        let (problem, budget) = (self.answers.problem, self.answers.budget(ANSWER_TIME));
        let mut writer = CaseWriter::new(chooser, narrowing, problem.heaps().map(|it| it as i64));
        let ran = self.answers.with_rule(problem.rule()?, |oracle| {
            Ok(oracle.solver(&budget)?.read_case(&mut writer).map(drop)?)
        });
        if let Err(NoAnswer::Rule(error)) = &ran {
            self.answers.note_refusal(error);
        }
        writer.line();
        let CaseWriter { text, record, .. } = ran.ok().map(|()| writer)?;
        let case = if self.answers.reads_text {
            Case::Text(text.into())
        } else {
            let numbers = text.split_whitespace().skip(1).map(|word| word.parse().ok());
            Case::Piles(numbers.collect::<Option<_>>()?)
        };
        Some(WrittenCase { case, record })
    }

    /// `range` within the limits: those on piles for a count, and those on heights for other numbers.
    fn narrowed(&self, slot: Slot, range: ValueRange) -> ValueRange {
        let Bounds { fewest_piles, piles, lowest, height, .. } = self.bounds;
        let (least, most) = match slot.kind {
            SlotKind::Letters | SlotKind::Ends => return range,
            _ if self.counts.contains(&slot) => (fewest_piles as u64, piles as u64),
            _ => (lowest, height),
        };
        let [least, most] = [least, most].map(|it| i64::try_from(it).unwrap_or(i64::MAX));
        let within = |value: i64| value.clamp(*range.start(), *range.end());
        let floor = if most == i64::MAX { i64::MIN } else { -most };
        within(if least > 0 { least } else { floor })..=within(most.max(least))
    }

    /// The right answer, if it takes no more than `work`. A mistake in the script counts as one,
    /// so that the hunt meets it and reports it.
    pub fn answer(&self, case: &Case, work: u64) -> Option<Option<Answer>> {
        let (answers, judge) = (self.answers, self.answers.problem);
        let budget = answers.budget(Duration::from_secs(60)).with_work(work);
        match answers.answer(judge, &judge.problem(), case, &budget) {
            Err(NoAnswer::Unknown(_)) => None,
            reply => Some(reply.ok().map(|reply| reply.answer)),
        }
    }
}

/// How many values `record` holds.
pub fn size(record: &ChoiceRecord) -> usize {
    record.values().map(|chosen| chosen.values.len()).sum()
}
