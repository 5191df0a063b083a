//! Plain Nim: the columns one by one, who wins, and what each pile can do about it.

use super::Lesson;
use crate::base::words::{grouped, tr, trn};
use crate::piles::{NimMove, bit_length, nim_first_wins, nim_winning_moves, xor};

/// Of more piles than this, only so many get a step, and only those with a winning move.
const MOST_TRIED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NimStep {
    Opening,
    Column {
        bit: u32,
        ones: usize,
    },
    Verdict,
    /// A pile is tried, and has a winning move that leaves so many, or has none.
    Pile(usize, Option<u64>),
    /// The number of winning moves.
    Closing(usize),
}

pub struct NimLesson {
    steps: Vec<NimStep>,
    pub verdict: NimVerdict,
}

impl Lesson for NimLesson {
    type Step = NimStep;

    fn step_count(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, at: usize) -> NimStep {
        self.steps[at.min(self.steps.len() - 1)]
    }
}

impl NimLesson {
    pub fn new(piles: &[u64], misere: bool) -> Self {
        let mut steps = vec![NimStep::Opening];
        for bit in (0..bit_length(piles)).rev() {
            let ones = piles.iter().filter(|&size| size >> bit & 1 == 1).count();
            steps.push(NimStep::Column { bit, ones });
        }
        steps.push(NimStep::Verdict);
        let mut moves = nim_winning_moves(piles, misere);
        let first: Vec<NimMove> = moves.by_ref().take(MOST_TRIED).collect();
        if piles.len() > MOST_TRIED {
            steps.extend(first.iter().map(|it| NimStep::Pile(it.pile, Some(it.leave))));
        } else if !first.is_empty() {
            let leave = |pile| first.iter().find(|it| it.pile == pile).map(|it| it.leave);
            steps.extend((0..piles.len()).map(|pile| NimStep::Pile(pile, leave(pile))));
        }
        steps.push(NimStep::Closing(first.len() + moves.count()));
        Self { steps, verdict: NimVerdict::new(piles, misere) }
    }

    pub fn steps(&self) -> &[NimStep] {
        &self.steps
    }

    /// `piles` are those that the lesson was made from.
    pub fn sentence(&self, step: NimStep, piles: &[u64]) -> String {
        match step {
            NimStep::Opening if self.verdict.misere => {
                tr!("A move takes any number of stones from one pile, and whoever \
                 takes the last stone loses. Play goes as in normal Nim until just \
                 one pile is above 1, so count the 1s in each binary column.")
                .to_owned()
            }
            NimStep::Opening => {
                tr!("A move takes any number of stones from one pile, and whoever \
                 takes the last stone wins. Write the piles in binary, and count \
                 the 1s in each column.")
                .to_owned()
            }
            NimStep::Column { bit, ones } if ones % 2 == 1 => trn!(
                ones,
                "Column {bit} holds one 1. That is odd, so the XOR has a 1 there.",
                "Column {bit} holds {count} ones. That is odd, so the XOR has a 1 there.",
                bit
            ),
            NimStep::Column { bit, ones } => trn!(
                ones,
                "Column {bit} holds one 1. That is even, so the XOR has a 0 there.",
                "Column {bit} holds {count} ones. That is even, so the XOR has a 0 there.",
                bit
            ),
            NimStep::Verdict => self.verdict.reason(),
            NimStep::Pile(pile, leave) => self.pile_in_words(pile, piles[pile], leave),
            NimStep::Closing(0)
                if self.verdict.misere && (self.verdict.xor, self.verdict.large) == (0, 0) =>
            {
                tr!("There is no move to make, so the first player has won already.").to_owned()
            }
            NimStep::Closing(0) => {
                tr!("No move wins: whatever the first player takes, the second has a \
                 winning reply.")
                .to_owned()
            }
            NimStep::Closing(moves) => trn!(
                moves,
                "A pile has at most one winning move, so there is {count} in all.",
                "A pile has at most one winning move, so there are {count} in all."
            ),
        }
    }

    fn pile_in_words(&self, pile: usize, size: u64, leave: Option<u64>) -> String {
        let is_endgame = self.verdict.misere && self.verdict.large <= 1;
        let [pile, size, xor, others] =
            [pile as u64 + 1, size, self.verdict.xor, size ^ self.verdict.xor].map(grouped);
        match leave.map(grouped) {
            Some(leave) if is_endgame => tr!(
                "Taking pile {pile} from {size} down to {leave} leaves an odd number of single \
                 stones and nothing else, so the other player must take the last.",
                pile,
                size,
                leave
            ),
            None if is_endgame => tr!(
                "No move in pile {pile} leaves an odd number of single stones and nothing else, \
                 so none wins.",
                pile
            ),
            Some(leave) => tr!(
                "Pile {pile} must become {size} XOR {xor} = {leave} to make every column even. \
                 That is smaller, so leaving {leave} wins.",
                pile,
                size,
                xor,
                leave
            ),
            None => tr!(
                "Pile {pile} must become {size} XOR {xor} = {others} to make every column even. \
                 A pile cannot grow, so no move in it wins.",
                pile,
                size,
                xor,
                others
            ),
        }
    }
}

/// Who wins plain Nim, with the facts that decide it.
pub struct NimVerdict {
    pub first_wins: bool,
    pub xor: u64,
    misere: bool,
    /// How many piles are above 1.
    large: usize,
    is_empty: bool,
}

impl NimVerdict {
    pub fn new(piles: &[u64], misere: bool) -> Self {
        Self {
            first_wins: nim_first_wins(piles, misere),
            xor: xor(piles),
            misere,
            large: piles.iter().filter(|&&size| size > 1).count(),
            is_empty: piles.iter().all(|&size| size == 0),
        }
    }

    /// Why that player wins.
    pub fn reason(&self) -> String {
        match (self.misere, self.large, self.first_wins) {
            (true, 0, true) if self.is_empty => {
                tr!("No stone is left, and in misère play whoever cannot move wins.").to_owned()
            }
            (true, 0, true) => {
                tr!("No pile is above 1, so the players take single stones in turn. \
                 Their number is even, so the second player takes the last, and \
                 loses.")
                .to_owned()
            }
            (true, 0, false) => {
                tr!("No pile is above 1, so the players take single stones in turn. \
                 Their number is odd, so the first player takes the last, and \
                 loses.")
                .to_owned()
            }
            (true, 1, _) => {
                tr!("Just one pile is above 1. The first player takes it down to 0 or \
                 1, whichever leaves an odd number of single stones.")
                .to_owned()
            }
            (.., true) => tr!(
                "The XOR is {xor}, not zero, so the first player can make it zero, \
                 and do so again after every reply.",
                xor = grouped(self.xor)
            ),
            (.., false) => tr!("The XOR is zero. Every move spoils that, and the second player \
                 can always restore it.")
            .to_owned(),
        }
    }
}
