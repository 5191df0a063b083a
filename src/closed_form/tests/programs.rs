//! Every operation is printed in each language and run, on numbers up to 10^18.

use std::cell::OnceCell;
use std::process::Command;

use crate::base::budget::Budget;
use crate::closed_form::expr::{Expr, ITEM, PLACE};
use crate::closed_form::form::{Branch, ClosedForm};
use crate::closed_form::operations::{Binary, Fold, Unary, View};
use crate::closed_form::{Dialect, Target, tidy};
use crate::games::rule::{Guess, Indexing, Rule, RuleSolver};

const HUGE: i64 = 1_000_000_000_000_000_000;

/// A formula, and what it must give.
struct Trial {
    form: ClosedForm,
    expected: Vec<(Vec<i64>, i64)>,
}

fn value(form: &ClosedForm, numbers: &[i64]) -> Option<i64> {
    let called = OnceCell::new();
    form.at(numbers, &|smaller| *called.get_or_init(|| value(form, smaller)))
}

fn trial(indexing: Indexing, cases: Vec<Branch>, otherwise: Expr, positions: &[Vec<i64>]) -> Trial {
    let is_condition = tidy::condition(&otherwise) == otherwise;
    let target = if is_condition { Target::Winner } else { Target::Value };
    let form = ClosedForm { indexing, target, has_draws: false, cases, otherwise };
    let expected: Vec<_> =
        positions.iter().filter_map(|at| Some((at.clone(), value(&form, at)?))).collect();
    assert!(!expected.is_empty(), "{form:?}");
    Trial { form, expected }
}

fn trials() -> Vec<Trial> {
    use {Binary::*, Expr::Number, Unary::*};
    let (x, y) = (|| Expr::Index(0), || Expr::Index(1));
    let mut trials = Vec::new();

    let mut numbers = vec![0, 1, 2, 3, 4, 9, 12, 89, 97, 561, 10_403, 1_000_003, 3_215_031_751];
    numbers.extend([1 << 59, 679_891_637_638_612_258, 999_999_999_i64.pow(2), HUGE - 1, HUGE]);
    let numbers: Vec<_> = numbers.into_iter().map(|n| vec![n]).collect();
    for operation in [
        Popcount,
        TrailingZeros,
        BitLength,
        LowestBit,
        HighestBit,
        OddPart,
        SquareRoot,
        TriangularRoot,
        Golden,
        LeastZeckendorfTerm,
        DigitSum,
        FactorCount,
        DistinctFactorCount,
        DivisorCount,
        ExponentXor,
        LeastFactor,
        GreatestFactor,
        PrimesUpTo,
        IsPowerOfTwo,
        IsPrime,
        IsSquare,
        IsFibonacci,
    ] {
        let mut trial = trial(Indexing::Indices(1), vec![], x().unary(operation), &numbers);
        let (prime, semiprime) = (999_999_999_999_999_989, 10_007 * 99_999_999_999_973);
        trial.expected.extend(match operation {
            IsPrime => vec![(vec![prime], 1), (vec![semiprime], 0), (vec![341_550_071_728_321], 0)],
            FactorCount => vec![(vec![HUGE], 36), (vec![1_000_003 * 1_000_033], 2)],
            LeastFactor => vec![(vec![prime], prime), (vec![semiprime], 10_007)],
            _ => vec![],
        });
        trials.push(trial);
    }

    let pairs = [[0, 1], [7, 3], [12, 18], [5, 5], [HUGE, 7], [HUGE - 1, HUGE]].map(Vec::from);
    let of_pairs = |cases, otherwise| trial(Indexing::Indices(2), cases, otherwise, &pairs);
    for operation in
        [Add, Subtract, Multiply, Divide, Remainder, Xor, BitAnd, BitOr, Min, Max, Distance, Gcd]
    {
        let inner = x().binary(operation, y().binary(Add, Number(1)));
        trials.push(of_pairs(vec![], inner.clone()));
        let either = inner
            .binary(Less, y())
            .binary(Or, x().binary(Equal, y()).negated().binary(And, y().unary(IsSquare)));
        trials.push(of_pairs(vec![], either.negated()));
    }
    let mut wide = of_pairs(vec![], x().unary(Square).binary(Remainder, Number(7)));
    wide.expected.push((vec![HUGE + 1, 0], 4));
    trials.push(wide);
    trials.push(of_pairs(
        vec![],
        Expr::Lookup(vec![4, 0, 9], x().binary(Remainder, Number(3)).into()),
    ));

    // Recurrences: as a loop, inside an answer, and inside a condition.
    let case = |when, then| Branch { when, then };
    let half = || Expr::Call(vec![x().binary(Divide, Number(2)), y()]);
    let at_zero = || case(x().binary(Equal, Number(0)), y());
    let rest = x().binary(Subtract, x().binary(Divide, y())).binary(Subtract, Number(1));
    let divides =
        case(x().binary(Remainder, y()).binary(Equal, Number(0)), x().binary(Divide, y()));
    trials.push(trial(
        Indexing::Indices(2),
        vec![divides],
        Expr::Call(vec![rest, y()]),
        &pairs[..5],
    ));
    trials.push(of_pairs(vec![at_zero()], half().binary(Add, Number(1))));
    trials.push(of_pairs(
        vec![at_zero(), case(half().binary(Less, Number(5)), Number(9))],
        half().binary(Subtract, Number(3)),
    ));

    let lists = [vec![5], vec![1, 1, 3, 0, 3, 2], vec![HUGE, 6, HUGE - 2, 6], vec![2, 1, 4]];
    let of_lists = |expr| trial(Indexing::List, vec![], expr, &lists);
    let fold = |fold, views: &[View], item: Expr| Expr::Fold {
        fold,
        views: views.into(),
        item: item.into(),
    };
    for kind in [
        Fold::Length,
        Fold::Sum,
        Fold::Xor,
        Fold::BitOr,
        Fold::Gcd,
        Fold::Min,
        Fold::Max,
        Fold::First,
        Fold::Last,
        Fold::Mex,
        Fold::MexFromOne,
        Fold::CountOfMin,
        Fold::CountOfMax,
        Fold::PlaceOfMin,
        Fold::PlaceOfMax,
    ] {
        trials.push(of_lists(fold(kind, &[], ITEM)));
    }
    for kind in [Fold::Count, Fold::Leading] {
        trials.push(of_lists(fold(kind, &[], ITEM.unary(IsPowerOfTwo))));
    }
    for view in [
        View::Sorted,
        View::Descending,
        View::Reversed,
        View::Gaps,
        View::GapsFromZero,
        View::OddPlaces,
        View::EvenPlaces,
        View::OddPlacesFromEnd,
        View::WithoutFirst,
        View::WithoutLast,
        View::Distinct,
        View::Frequencies,
        View::BitColumns,
    ] {
        let weighed = ITEM.binary(Remainder, Number(1_009)).binary(Multiply, PLACE);
        trials.push(of_lists(fold(Fold::Sum, &[view], weighed)));
    }
    let spare = fold(Fold::Sum, &[], ITEM).binary(Subtract, fold(Fold::Length, &[], ITEM));
    let mut long = of_lists(spare.binary(Remainder, Number(3)));
    long.expected.push(([vec![HUGE; 20], vec![3]].concat(), 2));
    trials.push(long);
    trials
}

/// The call of `guess` at a position, with a list between `brackets`.
fn call(trial: &Trial, numbers: &[i64], [open, close]: [&str; 2]) -> String {
    let numbers = numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    match trial.form.indexing {
        Indexing::List => format!("guess({open}{numbers}{close})"),
        Indexing::Indices(_) => format!("guess({numbers})"),
    }
}

/// Whether the tool is installed. Without it, its language goes untested.
fn has(tool: &str) -> bool {
    Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success())
}

fn assert_prints(command: &mut Command, trials: &[Trial]) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let mut printed = printed.lines();
    for Trial { form, expected } in trials {
        for (at, value) in expected {
            assert_eq!(printed.next(), Some(&*value.to_string()), "{} at {at:?}", form.text());
        }
    }
}

#[test]
fn rhai_gives_the_formulas_values() {
    for trial in trials() {
        // The table's cell k stands for the k-th position.
        let source = trial.form.source(Dialect::Rhai).replace("guess", "found");
        let calls = trial.expected.iter().enumerate().map(|(cell, (at, _))| {
            format!(
                "if k == {cell} {{ return {}; }}",
                call(&trial, at, ["[", "]"]).replace("guess", "found")
            )
        });
        let script = format!(
            "{source}\nfn moves(k) {{ [] }}\nfn guess(k) {{ {} }}",
            calls.collect::<String>()
        );
        let solver = RuleSolver::new(&Rule::parse(&script).unwrap(), false, Budget::asked());
        let mut solver = solver.unwrap_or_else(|error| panic!("{error}\n{script}"));
        for (cell, (at, value)) in (0..).zip(&trial.expected) {
            let expected = match trial.form.target {
                Target::Value => Guess::Value(*value),
                Target::Winner => Guess::Wins(*value == 1),
            };
            assert_eq!(solver.guess(&[cell]), Ok(Some(expected)), "{source} at {at:?}");
        }
    }
}

#[test]
fn python_gives_the_formulas_values() {
    let (trials, folder) = (trials(), tempfile::tempdir().unwrap());
    let mut program = String::new();
    for trial in &trials {
        let calls = trial
            .expected
            .iter()
            .map(|(at, _)| format!("print(int({}))\n", call(trial, at, ["[", "]"])));
        let alone = trial.form.source(Dialect::Python) + calls.collect::<String>().as_str();
        program += &format!("exec({alone:?}, {{}})\n");
    }
    std::fs::write(folder.path().join("all.py"), program).unwrap();
    if has("python3") {
        assert_prints(Command::new("python3").arg(folder.path().join("all.py")), &trials);
    }
}

#[test]
fn cpp_gives_the_formulas_values() {
    let (trials, folder) = (trials(), tempfile::tempdir().unwrap());
    let mut program =
        "#include <algorithm>\n#include <cstdio>\n#include <vector>\nusing namespace std;\n"
            .to_owned();
    let mut main = String::new();
    for (place, trial) in trials.iter().enumerate() {
        program += &format!("namespace n{place} {{\n{}}}\n", trial.form.source(Dialect::Cpp));
        for (at, _) in &trial.expected {
            main += &format!(
                "printf(\"%lld\\n\", (long long) n{place}::{});\n",
                call(trial, at, ["{", "}"])
            );
        }
    }
    std::fs::write(folder.path().join("all.cpp"), format!("{program}int main() {{\n{main}}}\n"))
        .unwrap();
    if has("g++") {
        let mut compiler = Command::new("g++");
        compiler.args(["-std=c++17", "-ftrapv", "all.cpp", "-o", "all"]).current_dir(folder.path());
        assert_prints(&mut compiler, &[]);
        assert_prints(&mut Command::new(folder.path().join("all")), &trials);
    }
}
