//! What a room is asked about a rule, in the order in which it is revealed.

use super::table::Revealed;
use super::value;
use super::verdict::{tone, winner};
use crate::base::words::{grouped, shortened, tr};
use crate::games::rule::Sheet;
use crate::ui::analysis::rule::{PositionAnswers, RuleAnalysis};
use crate::ui::cx::Cx;
use crate::ui::theme::Tone;

/// A line holds about this many positions or moves.
const MOST_SAID: usize = 6;

pub fn put(cx: &mut Cx, analysis: &RuleAnalysis) -> Revealed {
    let unknown = || (Tone::Warn, tr!("Not known yet").to_owned());
    let (sheet, answers) = (analysis.sheet.fresh(), analysis.position.fresh());
    let is_revealed = cx.out.reveals(tr!("Which positions lose?"), || {
        sheet.filter(|it| it.table.is_full()).map_or_else(unknown, losing)
    });
    let is_pattern_revealed = sheet.is_some_and(|sheet| sheet.indices > 1)
        || cx.out.reveals(tr!("Is there a pattern?"), || {
            sheet.and_then(pattern).unwrap_or_else(unknown)
        });
    let piles = cx.scenario.piles();
    if cx.scenario.has_text_case() {
        let position = listed(cx.scenario.input().lines().map(|line| shortened(line, 30)));
        if !position.is_empty() {
            let question = tr!("Who wins from {position}?", position);
            cx.out.reveals(&question, || answers.map_or_else(unknown, verdict));
        }
    } else if !piles.is_empty() {
        let question =
            tr!("Who wins from {position}?", position = listed(piles.iter().map(u64::to_string)));
        cx.out.reveals(&question, || answers.map_or_else(unknown, verdict));
    }
    Revealed { cells: if is_revealed { usize::MAX } else { 0 }, pattern: is_pattern_revealed }
}

fn losing(sheet: &Sheet) -> (Tone, String) {
    let cells = sheet.losing.iter().map(|&cell| value::index_name(&sheet.table.index(cell)));
    let none = || tr!("None up to {last}", last = grouped(sheet.to));
    (Tone::Muted, if sheet.losing.is_empty() { none() } else { listed(cells) })
}

fn pattern(sheet: &Sheet) -> Option<(Tone, String)> {
    let report = sheet.report.as_ref()?;
    let none = || (Tone::Muted, tr!("None up to {last}", last = grouped(report.checked_to)));
    let tone = if report.proven { Tone::Good } else { Tone::Warn };
    Some(sheet.finding().map_or_else(none, |finding| (tone, finding)))
}

fn verdict(answers: &PositionAnswers) -> (Tone, String) {
    let outcome = answers.evaluation.outcome;
    let plays = answers.plays.iter().flat_map(|plays| &plays.list);
    let moves = listed(plays.map(|play| answers.written(play)));
    let winning = || tr!("The first player wins, by {moves}", moves);
    (tone(outcome), if moves.is_empty() { winner(outcome).into() } else { winning() })
}

/// A line breaks between them, and never within one.
fn listed(mut items: impl Iterator<Item = String>) -> String {
    let mut said: Vec<_> =
        items.by_ref().take(MOST_SAID).map(|it| it.replace(' ', "\u{a0}")).collect();
    said.extend(items.next().map(|_| "…".into()));
    said.join(", ")
}
