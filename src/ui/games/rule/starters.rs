//! What there is to start a rule of one's own from.

use crate::base::words::msg;
use crate::games::Case;

pub struct Starter {
    pub name: &'static str,
    pub text: &'static str,
    /// A case to show: heaps, or else text for the script's own `input`.
    heaps: &'static [u64],
    input: &'static str,
}

macro_rules! script {
    ($name:literal) => {
        include_str!(concat!("../../../../saves/starters/", $name, ".rhai"))
    };
}

const fn starter(name: &'static str, text: &'static str, heaps: &'static [u64]) -> Starter {
    Starter { name, text, heaps, input: "" }
}

pub static STARTERS: [Starter; 7] = [
    starter(msg!("An octal code"), "0.137", &[]),
    starter(msg!("A subtraction set"), "sub:1,3,4", &[]),
    starter(msg!("A script for one heap"), script!("one-heap"), &[4, 5]),
    starter(msg!("A script for two heaps"), script!("two-heaps"), &[3, 4]),
    starter(msg!("A script for a list"), script!("list"), &[3, 1, 4, 2]),
    Starter { input: "abbaab\n", ..starter(msg!("A script for a string"), script!("string"), &[]) },
    Starter {
        input: "3 2\n4 7 5\n",
        ..starter(msg!("A script for a judge's problem"), script!("problem"), &[])
    },
];

impl Starter {
    pub fn example(&self) -> Option<Case> {
        match (self.heaps, self.input) {
            ([], "") => None,
            (heaps, "") => Some(Case::Piles(heaps.into())),
            (_, input) => Some(Case::Text(input.into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::budget::Budget;
    use crate::oracle::{RuleOracle, RuleProblem};

    #[test]
    fn each_answers_its_example_and_has_a_table_in_which_its_guess_holds() {
        for starter in &STARTERS {
            let mut oracle = RuleOracle::new(RuleProblem::new(starter.text, false));
            if let Some(case) = starter.example() {
                oracle.ask(&case, &Budget::asked()).unwrap();
            }
            let solver = oracle.solver(&Budget::asked()).unwrap();
            for cell in 0..36 {
                let index = &[cell, cell / 6][..solver.indices()];
                let (value, guess) = (solver.cell_value(index), solver.guess(index).unwrap());
                let value = value.unwrap();
                assert!(guess.is_none_or(|it| it.fits(value)), "{}: {index:?}", starter.name);
            }
            assert_eq!(oracle.notes(), [], "{}", starter.name);
        }
    }
}
