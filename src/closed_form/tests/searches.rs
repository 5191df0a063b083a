//! What the search finds, held against positions far beyond those that it was given.

use crate::base::budget::Budget;
use crate::base::random::SeededRng;
use crate::closed_form::{Effort, Entry, Finding, Target, ValueTable};
use crate::games::rule::{Domain, Extent, Outcome, PositionValue, Rule, RuleSolver};

fn table(domain: &Domain, mut value: impl FnMut(&[u64]) -> PositionValue) -> ValueTable {
    let entries = domain.positions().filter_map(|index| Entry::new(&index, value(&index)));
    ValueTable::new(domain.indexing(), entries.collect())
}

fn found(table: &ValueTable) -> Option<Finding> {
    Finding::of_table(table, Effort::Quick, &Budget::asked(), |_| ())
}

fn wins_if(wins: bool) -> PositionValue {
    PositionValue::Outcome(Outcome::win_if(wins))
}

fn assert_found(domain: Domain, text: &str, value: impl Fn(&[u64]) -> PositionValue) {
    let form = found(&table(&domain, &value)).expect(text).form;
    assert_eq!(form.written().lines.join("; "), text);
    let larger = table(&domain.enlarged(), &value);
    assert!(larger.entries().iter().all(|entry| form.fits(entry, &larger)), "{text}");
}

fn of_rule(text: &str, domain: &Domain) -> Option<Finding> {
    let budget = Budget::asked();
    let mut solver = RuleSolver::new(&Rule::parse(text).unwrap(), false, budget.clone()).unwrap();
    Finding::of_rule(&mut solver, domain, Effort::Quick, &budget, |_| ()).unwrap()
}

#[test]
fn one_index_gets_exceptions_recurrences_and_periods() {
    use PositionValue::Grundy;
    let row = || Domain::indices(&[0], &[99]);
    assert_found(row(), "g(n) = n if n < 3; else g(n) = (n + 1) mod 2", |at| {
        Grundy(if at[0] < 3 { at[0] } else { 1 - at[0] % 2 })
    });
    assert_found(row(), "g(n) = [0, 1, 0, 1, 2, 3, 2][n mod 7]", |at| {
        Grundy([0, 1, 0, 1, 2, 3, 2][at[0] as usize % 7])
    });
    assert_found(row(), "the mover loses exactly when n + 1 is a power of two", |at| {
        wins_if(!(at[0] + 1).is_power_of_two())
    });
}

#[test]
fn two_indices_get_a_recurrence_that_divides_one_by_the_other() {
    fn value(n: u64, k: u64) -> u64 {
        if n.is_multiple_of(k) { n / k } else { value(n - n / k - 1, k) }
    }
    let text = "g(x, y) = ⌊x / y⌋ if x mod y = 0; else g(x, y) = g(x − ⌊x / y⌋ − 1, y)";
    assert_found(Domain::indices(&[0, 1], &[40, 6]), text, |at| {
        PositionValue::Grundy(value(at[0], at[1]))
    });
}

#[test]
fn lists_get_the_formula_that_holds_beyond_small_numbers() {
    let lists = || Domain::lists(1, Some(4), Some(4));
    // On these lists the XOR of 2x + 1 says the same.
    assert_found(
        lists(),
        "the mover loses exactly when x is even for every x in frequencies(a)",
        |a| wins_if(a.iter().any(|x| a.iter().filter(|&y| x == y).count() % 2 == 1)),
    );
    assert_found(lists(), "the mover loses exactly when first(a) = min(a)", |a| {
        wins_if(a.iter().any(|&x| x < a[0]))
    });
}

#[test]
fn who_wins_is_found_where_the_values_have_no_formula() {
    let form = of_rule("wythoff", &Domain::indices(&[0, 0], &[15, 15])).unwrap().form;
    assert_eq!(form.target(), Target::Winner);
    for (position, wins) in [([1_618, 2_618], 0), ([2_618, 1_618], 0), ([1_619, 2_619], 1)] {
        assert_eq!(form.at(&position, &|_| None), Some(wins), "{}", form.text());
    }
}

#[test]
fn chance_and_games_without_a_formula_get_none() {
    let mut chance = SeededRng::new(1);
    for (last, one_in) in [(20, 2), (60, 8), (200, 30)] {
        let random = table(&Domain::indices(&[0], &[last]), |_| wins_if(!chance.one_in(one_in)));
        assert_eq!(found(&random), None);
    }
    for name in ["officers", "grundy"] {
        assert_eq!(of_rule(name, &Domain::indices(&[0], &[150])), None, "{name}");
    }
}

#[test]
fn a_formula_that_breaks_on_the_larger_positions_is_not_given() {
    let broken = |at: &[u64]| PositionValue::Grundy(if at[0] == 58 { 7 } else { at[0] % 3 + 1 });
    let form = found(&table(&Domain::indices(&[0], &[59]), broken)).unwrap().form;
    assert_eq!(form.text(), "the mover wins");
}

#[test]
fn a_rule_attacks_a_formula_beyond_the_table() {
    let domain = Domain::indices(&[0], &[40]);
    let finding = of_rule("sub:1,2", &domain).unwrap();
    assert_eq!(
        (&*finding.form.text(), finding.extent),
        ("g(n) = n mod 3", Extent::Indices(vec![160]))
    );
    assert_eq!(of_rule("sub:1,2,150", &domain), None);
}
