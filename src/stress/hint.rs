//! What a failure suggests, short of naming its cause.

use serde::{Deserialize, Serialize};

use super::JudgedProblem;
use crate::games::rule::{Part, Sum};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// The program's answer is the true one, and the formula's is not.
    TrueAnswer,
    /// The game's own answer is the program's, and not the reference's.
    ReferenceDiffers,
    /// The program answers this other problem rightly.
    Framing(Box<JudgedProblem>),
    /// It prints this word, which is no answer to the problem.
    Word(String),
    /// It fails only together with other cases.
    Together,
    /// It answers fewer cases of several than of one.
    StopsEarly,
    /// No case fails like the whole input when it is run alone.
    NotAlone,
    /// The case at this place is outside the contest's limits.
    Outside(usize),
    /// The board has a path of so many nodes.
    LongPath(usize),
    ManyPaths,
    WinningMove(Part, Sum),
    /// It hangs, but without the optimiser overflows its stack at this line.
    EndlessRecursion(usize),
    /// The expected answer rests on the script's guess.
    Guessed,
    Freopen,
    Streams,
    DebugOutput,
    EndOfInput,
    Unsteady,
}
