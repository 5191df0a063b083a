//! The sizes and shapes of generated cases.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Tiny,
    Small,
    Medium,
    Large,
    Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Random,
    Zero,
    Path,
    Ladder,
    Star,
    Layers,
    Dense,
    Parallel,
    Stacked,
    Few,
    Equal,
    Ones,
    Carries,
    Powers,
    High,
}
