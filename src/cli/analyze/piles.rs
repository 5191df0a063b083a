//! The working for piles.

use std::fmt;

use super::Table;
use crate::base::words::trn;
use crate::oracle::RiggingOracle;
use crate::piles::{Impossible, PileRule, Rigging, xor};

pub struct Working<'a> {
    piles: &'a [u64],
    rule: PileRule,
    rigging: Result<Rigging, Impossible>,
}

#[derive(serde::Serialize)]
struct Json {
    game: &'static str,
    xor: u64,
    minimum: Option<u128>,
    additions: Option<Vec<u128>>,
}

impl<'a> Working<'a> {
    pub fn new(piles: &'a [u64], rule: PileRule) -> Self {
        Self { piles, rule, rigging: RiggingOracle(rule).rigging(piles) }
    }

    /// Every pile of a short list, and those that grow of a long one.
    fn table(&self, rigging: &Rigging) -> Table {
        let shown: Vec<usize> = match self.piles.len() {
            count @ ..=Table::MOST => (0..count).collect(),
            _ => rigging.additions.iter().map(|&(pile, _)| pile).collect(),
        };
        let after = |pile: usize| u128::from(self.piles[pile]) + rigging.added_to(pile);
        let xor = xor(self.piles);
        let any = shown.iter().fold(u128::from(xor) | 1, |any, &pile| any | after(pile));
        let binary = |number: u128| format!("{number:00$b}", any.ilog2() as usize + 1);
        let row = |name: String, before: u128, added: String, after: u128| {
            vec![name, before.to_string(), binary(before), added, after.to_string(), binary(after)]
        };
        let rows = shown.iter().map(|&pile| {
            let added = Some(rigging.added_to(pile)).filter(|&added| added > 0);
            let added = added.map_or(String::new(), |added| format!("+{added}"));
            row((pile + 1).to_string(), self.piles[pile].into(), added, after(pile))
        });
        Table::new(&["pile", "before", "binary", "add", "after", "binary"], rows).with_footer(row(
            "XOR".to_owned(),
            xor.into(),
            String::new(),
            0,
        ))
    }
}

impl super::Working for Working<'_> {
    fn json(&self) -> serde_json::Result<String> {
        let rigging = self.rigging.as_ref().ok();
        serde_json::to_string(&Json {
            game: "piles",
            xor: xor(self.piles),
            minimum: rigging.map(|rigging| rigging.total),
            additions: rigging.map(|rigging| rigging.dense(self.piles.len())),
        })
    }
}

impl fmt::Display for Working<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = if self.rule == PileRule::OnePile { "one pile" } else { "any piles" };
        let piles = trn!(self.piles.len(), "{count} pile", "{count} piles");
        writeln!(f, "Unfair Nim: {piles} with XOR {}; stones may go on {rule}\n", xor(self.piles))?;
        let rigging = match &self.rigging {
            Ok(rigging) => rigging,
            Err(reason) => return writeln!(f, "It is impossible: {reason}."),
        };
        match rigging.total {
            0 => writeln!(f, "Add 0 stones: the XOR is already zero.\n")?,
            total => writeln!(
                f,
                "Add {} to make the XOR zero.\n",
                trn!(total, "{count} stone", "{count} stones")
            )?,
        }
        if self.piles.len() > Table::MOST {
            writeln!(f, "The piles that grow")?;
        }
        self.table(rigging).fmt(f)
    }
}
