//! All that is worked out from the piles after an edit.

use super::trellis::Trellis;
use crate::games::piles::PilesSetup;
use crate::lessons::explain::NimVerdict;
use crate::oracle::{RiggingOracle, RiggingWorking};
use crate::piles::{Impossible, NimMove, PileRule, Rigging, nim_winning_moves};

pub struct PileAnswers {
    pub rigging: Result<Rigging, Impossible>,
    /// The new size of each pile that grows.
    pub after: Vec<(usize, u128)>,
    /// The fewest stones if they may go on any piles, whatever the rule.
    pub on_any_piles: Option<u128>,
    /// At plain Nim on the piles as they stand.
    pub verdict: NimVerdict,
    pub winning: Vec<NimMove>,

    /// The carry DP, if there are few enough piles.
    pub trellis: Option<Trellis>,
}

impl PileAnswers {
    pub fn new(piles: &[u64], setup: PilesSetup) -> Self {
        let (rule, misere) = (setup.rule(), setup.is_misere());
        let RiggingWorking { rigging, table } = RiggingOracle(rule).working(piles);
        Self {
            after: rigging.as_ref().map_or(Vec::new(), |rigging| rigging.after(piles)),
            on_any_piles: match rule {
                PileRule::Any => rigging.as_ref().ok().map(|rigging| rigging.total),
                PileRule::OnePile => RiggingOracle(PileRule::Any).fewest(piles).ok(),
            },
            verdict: NimVerdict::new(piles, misere),
            winning: nim_winning_moves(piles, misere).collect(),

            trellis: table.as_ref().map(Trellis::new),
            rigging,
        }
    }
}

/// What the panel asks of the editor beside it.
#[derive(Default)]
pub struct EditorRequest {
    /// Show the bits as they would be with the stones added.
    pub preview: bool,
    pub reveal: Option<usize>,
    /// What the move that is pointed at would leave of its pile.
    pub taken: Option<(usize, u128)>,
}
