//! The working behind a verdict, and behind one cell of a table.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::base::words::shortened;
use crate::games::Case;
use crate::games::rule::{
    Evaluation, Part, Play, Plays, PositionValue, RuleError, RuleNote, RuleSolver, Shortfall, Sum,
    spelt,
};
use crate::oracle::RuleWorking;

/// No more parts, winning moves or options than these are kept for show.
const MOST_PARTS: usize = 40;
const MOST_PLAYS: usize = 30;
const MOST_OPTIONS: usize = 2000;

/// Who wins the scenario's position, and how.
#[derive(Serialize, Deserialize)]
pub struct PositionAnswers {
    pub sum: Sum,
    /// Whether its parts are the scenario's piles themselves, so that each can be edited.
    pub is_piles: bool,
    /// Of the first parts, each taken alone.
    pub values: Vec<PositionValue>,
    pub evaluation: Evaluation,
    /// They can be out of reach when the verdict is not.
    pub plays: Result<Plays, Shortfall>,
}

impl PositionAnswers {
    pub fn new(solver: &mut RuleSolver, sum: Sum, case: &Case) -> Result<Self, RuleError> {
        let evaluation = solver.evaluation(&sum)?;
        let shown = sum.iter().take(MOST_PARTS);
        let values =
            shown.map(|part| solver.value(&part.clone().into())).collect::<Result<_, _>>()?;
        // Last, since listing the moves may take all the time that is left.
        let RuleWorking { start: sum, winning: plays, .. } =
            RuleWorking::of(solver, sum, MOST_PLAYS)?;
        let is_piles = sum.numbers().is_some_and(|parts| Case::Piles(parts) == *case);
        Ok(Self { sum, is_piles, values, evaluation, plays })
    }

    /// A move as people write it: `7 → 3 + 3`.
    pub fn written(&self, play: &Play) -> String {
        let ends = [self.sum[play.part].to_string(), spelt(&play.becomes)];
        ends.map(|text| shortened(&text, 60)).join(" → ")
    }
}

/// What a script defines, and the signs of a mistake that the work so far has met.
#[derive(Serialize, Deserialize)]
pub struct ScriptFacts {
    pub has_answer: bool,
    pub has_guess: bool,
    pub notes: Vec<RuleNote>,
}

impl ScriptFacts {
    pub fn new(solver: &mut RuleSolver) -> Self {
        let has_guess = solver.has_guess() || solver.has_guess_list();
        Self { has_answer: solver.has_answer(), has_guess, notes: solver.notes() }
    }
}

/// A cell's options and their worths, from which its own follows.
#[derive(Serialize, Deserialize)]
pub struct CellReasons {
    pub sum: Sum,
    pub value: PositionValue,
    /// The first few, but with one of each worth that is reached before any second one.
    pub options: Vec<Reached>,
    pub option_count: usize,
    /// Whether the script says how a position with no move ends.
    pub has_result: bool,
}

/// A position that one move reaches.
#[derive(Serialize, Deserialize)]
pub struct Reached {
    pub sum: Sum,
    /// In a game for points, it is the score that the move comes to for the mover.
    pub value: PositionValue,
    pub gain: i64,
    /// The cells of the table that are its parts.
    pub cells: Vec<Vec<u64>>,
}

impl CellReasons {
    pub fn new(solver: &mut RuleSolver, index: &[u64]) -> Result<Self, RuleError> {
        let sum = solver.position(index)?;
        let value = solver.value(&sum)?;
        let plays = solver.plays(&sum)?;
        let (mut firsts, mut others) = (Vec::new(), Vec::new());
        let mut met = rustc_hash::FxHashSet::default();
        let scored = solver.scored_plays(&sum)?;
        for (place, play) in plays.iter().enumerate() {
            let (option, scored) = (sum.after(play), scored.get(place));
            let of_option = match scored {
                Some(scored) => PositionValue::Score(scored.score),
                None => solver.value(&option)?,
            };
            // Beside a cycle no value is shown, though a part of the game may have one.
            let of_option = if !matches!(value, PositionValue::Outcome(_)) {
                of_option
            } else {
                PositionValue::Outcome(of_option.outcome())
            };
            let list = if met.insert(of_option) { &mut firsts } else { &mut others };
            if list.len() < MOST_OPTIONS {
                let cells = option.iter().filter_map(|part| cell_of(solver, part)).collect();
                let gain = scored.map_or(0, |scored| scored.gain);
                list.push(Reached { sum: option, value: of_option, gain, cells });
            }
        }
        // The best score comes first, and is never cut off.
        let rank = |option: &Reached| (Reverse(option.value.score()), option.value.code());
        firsts.sort_by_key(rank);
        firsts.append(&mut others);
        firsts.truncate(MOST_OPTIONS);
        firsts.sort_by_key(rank);
        Ok(Self {
            sum,
            value,
            options: firsts,
            option_count: plays.len(),
            has_result: solver.has_result(),
        })
    }
}

/// The index of the cell that holds `part`, if the part is its own index.
fn cell_of(solver: &mut RuleSolver, part: &Part) -> Option<Vec<u64>> {
    let index = match part {
        Part::List(items) => items.iter().cloned().collect::<Sum>().numbers()?,
        _ => vec![part.number()?.try_into().ok()?],
    };
    let is_it = index.len() == solver.indices()
        && solver.position(&index).is_ok_and(|there| there[..] == *std::slice::from_ref(part));
    is_it.then_some(index)
}
