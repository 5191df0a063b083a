//! Piles of each shape.

use crate::base::random::SeededRng;
use crate::piles::xor;
use crate::stress::games::cuts::lists;
use crate::stress::{Bounds, Shape, Size};

/// Up to 4 piles of the 9 lowest heights, in every order.
pub fn tiny(bounds: &Bounds) -> impl Iterator<Item = Vec<u64>> + use<> {
    let floor = bounds.lowest.saturating_sub(1);
    let lists = (1..=4).flat_map(|count| lists(count, 9));
    lists
        .map(move |piles| piles.into_iter().map(|pile| floor.saturating_add(pile as u64)).collect())
}

pub fn piles(rng: &mut SeededRng, bounds: &Bounds, size: Size, shape: Shape) -> Vec<u64> {
    let (counts, height) = match size {
        Size::Tiny => (2..=4, 15),
        Size::Small => (2..=6, 255),
        Size::Medium => (2..=7, u64::MAX),
        Size::Large => (8..=bounds.piles, u64::MAX),
        Size::Limit => (bounds.piles..=bounds.piles, u64::MAX),
    };
    let count = rng.within(if shape == Shape::Few { 1..=2 } else { counts });
    // A full column is odd only among an odd number of piles.
    let count = count | usize::from(shape == Shape::Carries);
    let count = count.min(bounds.piles).max(bounds.fewest_piles);
    let (least, height) =
        (bounds.lowest, bounds.lowest.saturating_sub(1).saturating_add(height).min(bounds.height));
    let bits = u64::from(height.ilog2()) + 1;
    // One width for all the piles of a case, so that their high columns meet.
    let width = if size == Size::Limit { bits } else { rng.wide(bits / 3 + 1..=bits) };
    let ones = |length: u64| u64::MAX.checked_shr(64 - length as u32).unwrap_or(0);
    let top = ones(width).clamp(least, height);

    let usual = rng.wide(least..=top);
    let pile = |rng: &mut SeededRng| match shape {
        Shape::Equal if !rng.one_in(5) => usual,
        Shape::Ones if rng.one_in(2) => ones(rng.wide(1..=width)),
        Shape::Ones => ones(width) & !ones(rng.wide(0..=width - 1)),
        Shape::Powers => {
            (1_u64 << rng.wide(0..=width - 1)).saturating_add(rng.wide(0..=4)).saturating_sub(2)
        }
        Shape::Carries => rng.wide(0..=top) | rng.wide(0..=top),
        Shape::High if rng.one_in(2) => height,
        Shape::High => height - rng.wide(0..=height / 16),
        _ => rng.wide(least..=top),
    };
    let mut piles: Vec<u64> = (0..count).map(|_| pile(rng).clamp(least, height)).collect();
    if shape == Shape::Carries {
        // With the columns above it even, a greedy sweep meets the full column first, and is stuck.
        let column = rng.wide(0..=width.saturating_sub(2));
        piles[0] ^= xor(&piles) & !ones(column + 1);
        piles.iter_mut().for_each(|pile| *pile = (*pile | 1 << column).clamp(least, height));
        rng.shuffle(&mut piles);
    } else if shape == Shape::Zero && count > 1 {
        // The last pile that evens the columns may be out of range, but not for long.
        for _ in 0..64 {
            let last = xor(&piles[1..]);
            if (least..=height).contains(&last) {
                piles[0] = last;
                break;
            }
            piles[rng.within(1..=count - 1)] = rng.wide(least..=top);
        }
        rng.shuffle(&mut piles);
    }
    piles
}
