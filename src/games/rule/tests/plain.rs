//! A slow solver that knows no theory: it labels whole sums until nothing changes.

use std::collections::BTreeMap;

use crate::games::rule::{Outcome, Sum};

/// Each position's options, each a list of positions.
pub type Game = Vec<Vec<Vec<usize>>>;

pub fn script(game: &Game) -> String {
    format!("const GAME = {game:?};\nfn moves(n) {{ GAME[n].map(|option| parts(option)) }}")
}

pub fn sorted(sum: &Sum) -> Vec<usize> {
    let mut parts: Vec<usize> = sum.numbers().unwrap().iter().map(|&n| n as usize).collect();
    parts.sort();
    parts
}

pub fn successors(game: &Game, sum: &[usize]) -> Vec<Vec<usize>> {
    let after = |part: usize, option: &[usize]| {
        let mut next = [&sum[..part], option, &sum[part + 1..]].concat();
        next.sort();
        next
    };
    (0..sum.len()).flat_map(|i| game[sum[i]].iter().map(move |option| after(i, option))).collect()
}

/// The outcome of `sum` and of all that it reaches.
pub fn outcomes(game: &Game, sum: &[usize], misere: bool) -> BTreeMap<Vec<usize>, Outcome> {
    let mut moves = BTreeMap::new();
    let mut todo = vec![sum.to_vec()];
    while let Some(sum) = todo.pop() {
        moves.entry(sum).or_insert_with_key(|sum| {
            let next = successors(game, sum);
            todo.extend(next.clone());
            next
        });
    }
    let mut outcomes: BTreeMap<_, _> =
        moves.keys().map(|sum| (sum.clone(), Outcome::Draw)).collect();
    loop {
        let mut has_changed = false;
        for (sum, next) in &moves {
            let outcome = match next.len() {
                0 => Outcome::win_if(misere),
                _ if next.iter().any(|next| outcomes[next] == Outcome::Lose) => Outcome::Win,
                _ if next.iter().all(|next| outcomes[next] == Outcome::Win) => Outcome::Lose,
                _ => Outcome::Draw,
            };
            has_changed |= outcomes.insert(sum.clone(), outcome) != Some(outcome);
        }
        if !has_changed {
            return outcomes;
        }
    }
}

/// The values of a game whose options are all of earlier positions.
pub fn values(game: &Game) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for options in game {
        let total = |option: &Vec<usize>| option.iter().fold(0, |total, &i| total ^ values[i]);
        let seen: Vec<u64> = options.iter().map(total).collect();
        values.push((0..).find(|value| !seen.contains(value)).unwrap());
    }
    values
}
