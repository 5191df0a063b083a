//! Unfair Nim, by the carry DP.

use crate::Input;

pub fn contest(input: &mut Input, bug: &str, answers: &mut Vec<String>) {
    while !input.is_over() {
        let count = input.next();
        let mut piles = input.list(count);
        assert!((1..=10).contains(&count) && piles.iter().all(|pile| (1..=1_000_000).contains(pile)));
        let xor = piles.iter().fold(0, |xor, pile| xor ^ pile);
        match bug {
            "small-array" if count > 4 => panic!("there is room for 4 piles only"),
            "endless-loop" if count == 3 && xor == 0 => crate::sleep(),
            "two-faults" if count == 3 => std::process::exit(7),
            "short" => piles.iter_mut().for_each(|pile| *pile = usize::from(*pile as u16)),
            "distinct" if count > 2 => piles.dedup(),
            _ => {}
        }
        let stones = match bug {
            _ if count == 1 => None,
            "one-pile" | "two-faults" => piles.iter().filter_map(|&pile| (pile ^ xor).checked_sub(pile)).min(),
            "greedy" => greedy(&piles),
            _ => fewest(&piles, bug),
        };
        let refusal = if bug == "capital" { "Impossible" } else { "impossible" };
        answers.push(stones.map_or(refusal.to_owned(), |stones| stones.to_string()));
    }
}

fn fewest(piles: &[usize], bug: &str) -> Option<usize> {
    let top = piles.iter().map(|pile| usize::BITS - pile.leading_zeros()).max()?;
    let all = (1_usize << piles.len()) - 1;
    let mut costs = vec![None; all + 1];
    costs[0] = Some(0);
    for bit in 0..top + u32::from(bug != "no-top-carry") {
        let ones = piles.iter().enumerate().fold(0, |set, (i, pile)| set | (pile >> bit & 1) << i);
        let mut next: Vec<Option<usize>> = vec![None; all + 1];
        for (carries, cost) in costs.into_iter().enumerate() {
            let Some(cost) = cost else { continue };
            let shown = ones ^ carries;
            let mut pushed = shown;
            loop {
                let odd = (shown ^ pushed).count_ones() % 2;
                if odd == 0 || shown ^ pushed != all {
                    let cost = cost + (((pushed.count_ones() + odd) as usize) << bit);
                    let best = &mut next[ones & carries | pushed];
                    *best = Some(best.map_or(cost, |best| best.min(cost)));
                }
                if pushed == 0 {
                    break;
                }
                pushed = (pushed - 1) & shown;
            }
        }
        costs = next;
    }
    costs[0]
}

/// Evens the columns from the top, and raises two piles higher up only when that gets stuck.
fn greedy(piles: &[usize]) -> Option<usize> {
    let raise = |piles: &mut [usize], bit: u32| {
        let open = piles.iter_mut().filter(|pile| **pile >> bit & 1 == 0);
        let pile = open.max_by_key(|pile| **pile % (1 << bit))?;
        *pile = (*pile >> bit | 1) << bit;
        Some(())
    };
    let odd = |piles: &[usize]| piles.iter().fold(0, |xor, pile| xor ^ pile).checked_ilog2();
    let above = odd(piles).map_or(0, |bit| bit + 1);
    [None].into_iter().chain((above..22).map(Some)).find_map(|double| {
        let mut grown = piles.to_vec();
        if let Some(bit) = double {
            raise(&mut grown, bit)?;
            raise(&mut grown, bit)?;
        }
        while let Some(bit) = odd(&grown) {
            raise(&mut grown, bit)?;
        }
        Some(grown.iter().sum::<usize>() - piles.iter().sum::<usize>())
    })
}
