use proptest::prelude::*;

use super::*;
use crate::base::testing::seeded;

const HUGE: u64 = 1_000_000_000_000_000_000;

fn rule(code: &str) -> HeapRule {
    code.parse().unwrap()
}

fn table(code: &str, to: u64) -> HeapTable {
    let mut table = HeapTable::new(rule(code));
    while !table.covers(to) {
        table.grow(to).unwrap();
    }
    table
}

fn values(code: &str, to: u64) -> Vec<u64> {
    stream(rule(code), 0..=to).map(|value| value.unwrap().0).collect()
}

/// The mex of the options of `heap`, given the `values` of smaller heaps.
fn mex(rule: &HeapRule, values: &[u64], heap: u64) -> u64 {
    let mut reached = vec![false; 1 << 17];
    for left in rule.options(heap) {
        reached[match left {
            Left::Nothing => 0,
            Left::One(heap) => values[heap as usize],
            Left::Two(a, b) => values[a as usize] ^ values[b as usize],
        } as usize] = true;
    }
    reached.iter().position(|reached| !reached).unwrap() as u64
}

/// Holds every `step`th value from heap `from` to the plain mex.
fn assert_plain(code: &str, from: u64, to: u64, step: usize) {
    let (rule, values) = (rule(code), values(code, to));
    for heap in (from..=to).step_by(step) {
        assert_eq!(values[heap as usize], mex(&rule, &values, heap), "{code}, heap {heap}");
    }
}

fn shape(pattern: Option<Pattern>) -> Option<(u64, u64, u64, bool)> {
    pattern.map(|it| (it.period, it.preperiod, it.saltus, it.is_proven()))
}

fn codes() -> impl Strategy<Value = String> {
    prop_oneof![
        6 => "[04]\\.[0-7]{1,4}",
        2 => "sub:[1-9](,[12]?[1-9]){0,3}",
        1 => "nim|lasker|grundy",
    ]
}

#[test]
fn codes_are_read_and_written_back() {
    let forms =
        [(".137", "0.137"), (" 4.0700", "4.07"), ("4.", "4.0"), ("sub:4, 1,3,1", "sub:1,3,4")];
    for (text, written) in forms {
        assert_eq!(rule(text).to_string(), written);
    }
    let refusals = [
        ("kayles", CodeError::NotACode),
        ("1.rhai", CodeError::NotACode),
        (".", CodeError::NotACode),
        ("0.78", CodeError::NotOctal('8')),
        ("2.7", CodeError::LeadingDigit),
        ("40.7", CodeError::LeadingDigit),
        (&format!("0.{}", "7".repeat(65)), CodeError::TooManyDigits),
        ("sub:", CodeError::NoSteps),
        ("sub:1,0", CodeError::NotAStep("0".into())),
        ("sub:1,-2", CodeError::NotAStep("-2".into())),
    ];
    for (text, error) in refusals {
        assert_eq!(text.parse::<HeapRule>(), Err(error));
    }
}

#[test]
fn values_are_the_published_ones() {
    assert_eq!(values("0.77", 19), [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2]);
    assert_eq!(values("grundy", 19), [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3]);
    let lasker = [0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11, 13, 14, 16, 15, 17, 18, 20];
    assert_eq!(values("lasker", 19), lasker);
}

fn assert_period(code: &str, period: u64, preperiod: u64) {
    assert_eq!(shape(table(code, HUGE).pattern()), Some((period, preperiod, 0, true)), "{code}");
}

#[test]
fn short_periods_are_the_published_ones() {
    assert_period("0.77", 12, 71);
    assert_period("0.137", 34, 52);
    assert_period("0.07", 34, 53);
    assert_period("0.4", 34, 54);
    assert_period("4.005", 79, 31);
    assert_period("0.055", 148, 259);
    assert_period("0.156", 349, 3_479);
    assert_period("0.165", 1_550, 5_181);
    assert_period("sub:1,3,4", 7, 0);
}

#[test]
fn a_period_that_needs_the_parity_of_the_heap_is_the_published_one() {
    assert_period("0.127", 4, 46_578);
}

#[test]
fn a_long_period_is_the_published_one() {
    assert_period("0.16", 149_459, 105_351);
}

#[test]
fn a_period_is_proven_from_the_last_heap_that_its_test_needs() {
    let kayles = Evidence::GuySmith { checked_to: 167 };
    assert_eq!(table("0.77", 167).pattern().unwrap().evidence, kayles);
    assert_eq!(table("0.77", 166).pattern().unwrap().evidence, Evidence::Seen { checked_to: 166 });
    assert_eq!(table("sub:1,3,4", 10).pattern().unwrap().checked_to(), Some(10));
    assert_eq!(table("sub:1,3,4", 9).pattern(), None);
    assert_eq!(shape(table("sub:1,1000000000000", 99).pattern()), Some((2, 0, 0, false)));
    assert_eq!(shape(table("nim", HUGE).pattern()), Some((1, 0, 1, true)));
    assert_eq!(shape(table("lasker", HUGE).pattern()), Some((4, 1, 4, true)));
}

#[test]
fn a_pattern_is_seen_only_when_it_is_clear() {
    let seen = |count: u64, value: &dyn Fn(u64) -> u64| {
        shape(Pattern::seen(&(0..count).map(value).map(Nimber).collect::<Vec<_>>()))
    };
    assert_eq!(seen(100, &|n| lasker::swapped(n).unwrap()), Some((4, 1, 4, false)));
    assert_eq!(seen(100, &|n| if n < 30 { 9 } else { n % 3 }), Some((3, 30, 0, false)));
    assert_eq!(seen(100, &|n| 100 - n), None);
    let officers = values("0.6", 400);
    for count in 0..400 {
        assert_eq!(seen(count, &|n| 1 << (n + 1).trailing_zeros()), None, "ruler to {count}");
        assert_eq!(seen(count, &|n| officers[n as usize]).filter(|_| count > 20), None, "{count}");
    }
}

#[test]
fn the_tuned_path_agrees_with_the_plain_mex() {
    // Sparse, sparse by the heap's parity, with two splitting digits, dense, and of unequal parts.
    for code in ["0.6", "0.106", "0.376", "0.007", "grundy"] {
        assert_plain(code, 4_000, 10_000, 37);
    }
}

#[test]
fn a_long_subtraction_game_streams_past_the_values_it_forgets() {
    let code = "sub:1,4,9,16,25,1000,20011,40003,99999999999";
    assert_plain(code, 340_000, 700_000, 1_009);
}

#[test]
fn a_heap_out_of_reach_is_refused_at_once() {
    for code in ["grundy", "sub:1,1000000000000"] {
        assert_eq!(HeapTable::new(rule(code)).grow(HUGE), Err(TableFull::Heaps));
        assert_eq!(stream(rule(code), 0..=HUGE).collect::<Vec<_>>(), [Err(TableFull::Heaps)]);
    }
    assert_eq!(HeapTable::new(HeapRule::Lasker).grow(u64::MAX), Err(TableFull::Values));
}

#[test]
fn a_huge_heap_has_an_option_of_every_smaller_value_and_none_of_its_own() {
    for code in ["0.77", "0.137", "4.005", "sub:1,3,4", "nim", "lasker"] {
        let table = table(code, HUGE);
        for heap in HUGE - 12..=HUGE {
            let own = table.value(heap).unwrap();
            assert_eq!(table.options_with_value(heap, own).next(), None);
            for value in (0..own.0).rev().take(9).map(Nimber) {
                let left = table.options_with_value(heap, value).next().unwrap();
                assert!(table.rule().allows(heap, left));
                assert_eq!(left.heaps().fold(value.0, |v, h| v ^ table.value(h).unwrap().0), 0);
            }
        }
    }
}

#[test]
fn the_source_says_how_its_period_is_known() {
    let lasker = table("lasker", 0);
    assert_eq!(
        Language::Cpp.function(&lasker.pattern().unwrap(), |n| lasker.value(n).unwrap()),
        "const int SG[] = {\n    0, 1, 2, 4, 3,\n};\n\n// The period is a known theorem.\n\
         long long sg(long long n) {\n    \
         return n < 1 ? SG[n] : SG[1 + (n - 1) % 4] + (n - 1) / 4 * 4;\n}\n"
    );
    let values: Vec<Nimber> = (0..20).map(|n| Nimber(n % 3)).collect();
    assert_eq!(
        Language::Python.function(&Pattern::seen(&values).unwrap(), |n| values[n as usize]),
        "SG = [\n    0, 1, 2,\n]\n\n\n# NOT PROVEN: the period was only seen up to n = 19.\n\
         def sg(n):\n    return SG[n % 3]\n"
    );
    let rows = "const int SG[][2] = {\n    {0, 1},\n    {2, 0},\n};\n";
    assert_eq!(Language::Cpp.table(&values[..4], Some(2)), rows);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn small_values_and_those_from_a_period_are_the_plain_mex(code in codes()) {
        assert_plain(&code, 0, 200, 1);
    }

    #[test]
    fn the_options_with_a_value_are_those_among_all(code in codes(), heap in 0_u64..300) {
        let table = table(&code, heap);
        let value_of = |left: &Left| left.heaps().fold(0, |sum, h| sum ^ table.value(h).unwrap().0);
        for value in (0..6).chain(heap.saturating_sub(1)..heap + 3) {
            let plain: Vec<Left> = table.rule().options(heap).filter(|l| value_of(l) == value).collect();
            prop_assert_eq!(table.options_with_value(heap, Nimber(value)).collect::<Vec<_>>(), plain);
        }
    }

    #[test]
    fn a_move_is_allowed_if_it_is_an_option(code in codes(), heap in 0_u64..12) {
        let rule = rule(&code);
        let splits = (0..13).flat_map(|a| (0..13).map(move |b| Left::Two(a, b)));
        for left in (0..13).map(Left::One).chain(splits).chain([Left::Nothing]) {
            prop_assert_eq!(rule.allows(heap, left), rule.options(heap).any(|it| it == left));
        }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn the_tuned_path_is_the_plain_mex_for_any_code(code in "[04]\\.[0-3]{0,3}[4-7]{1,2}") {
        assert_plain(&code, 4_000, 7_000, 31);
    }
}
