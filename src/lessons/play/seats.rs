//! Who plays which side.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    /// Whose turn it is once `moves` moves have been made.
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// The user plays this side, and the computer the other.
    User(Side),
    TwoPeople,
}

impl Seats {
    pub fn is_computer(self, side: Side) -> bool {
        self == Self::User(side.other())
    }

    /// One of the choices for the user, the computer, and the first and second of two people.
    pub fn choose<T>(self, side: Side, [user, computer, first, second]: [T; 4]) -> T {
        match (self, side) {
            (Self::User(own), _) if own == side => user,
            (Self::User(_), _) => computer,
            (Self::TwoPeople, Side::First) => first,
            (Self::TwoPeople, Side::Second) => second,
        }
    }
}
