//! The working for piles.

use super::working::{Form, MOST_ROWS, Working, table};
use crate::base::words::trn;
use crate::oracle::RiggingOracle;
use crate::piles::{PileRule, Rigging, xor};

#[derive(serde::Serialize)]
struct PilesJson {
    game: &'static str,
    xor: u64,
    minimum: Option<u128>,
    additions: Option<Vec<u128>>,
}

pub fn working(piles: &[u64], rule: PileRule, form: Form) -> Working {
    let (rigging, xor) = (RiggingOracle(rule).rigging(piles), xor(piles));
    if form == Form::Json {
        let minimum = rigging.as_ref().ok().map(|rigging| rigging.total);
        let additions = rigging.ok().map(|rigging| rigging.dense(piles.len()));
        return Working::json(&PilesJson { game: "piles", xor, minimum, additions }, true);
    }
    let rule = if rule == PileRule::OnePile { "one pile" } else { "any piles" };
    let count = trn!(piles.len(), "{count} pile", "{count} piles");
    let mut text = format!("Unfair Nim: {count} with XOR {xor}; stones may go on {rule}\n\n");
    text += &match rigging.as_ref().map(|it| (it.total, additions(piles, xor, it))) {
        Err(reason) => format!("It is impossible: {reason}.\n"),
        Ok((0, table)) => format!("Add 0 stones: the XOR is already zero.\n\n{table}"),
        Ok((total, table)) => {
            let stones = trn!(total, "{count} stone", "{count} stones");
            format!("Add {stones} to make the XOR zero.\n\n{table}")
        }
    };
    Working { text, is_complete: true }
}

/// Every pile of a short list, and those that grow of a long one.
fn additions(piles: &[u64], xor: u64, rigging: &Rigging) -> String {
    let (title, shown): (&str, Vec<usize>) = match piles.len() {
        count @ ..=MOST_ROWS => ("", (0..count).collect()),
        _ => ("The piles that grow\n", rigging.additions.iter().map(|&(pile, _)| pile).collect()),
    };
    let after = |pile: usize| u128::from(piles[pile]) + rigging.added_to(pile);
    let any = shown.iter().fold(u128::from(xor) | 1, |any, &pile| any | after(pile));
    let binary = |number: u128| format!("{number:00$b}", any.ilog2() as usize + 1);
    let row = |name: String, before: u128, after: u128| {
        let added = if after > before { format!("+{}", after - before) } else { String::new() };
        vec![name, before.to_string(), binary(before), added, after.to_string(), binary(after)]
    };
    let rows = shown.iter().map(|&at| row((at + 1).to_string(), piles[at].into(), after(at)));
    let heading = ["pile", "before", "binary", "add", "after", "binary"];
    format!("{title}{}", table(&heading, rows, Some(row("XOR".to_owned(), xor.into(), 0))))
}
