//! Unfair Nim: add the fewest stones so that the piles' XOR is zero.
