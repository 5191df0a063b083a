//! The user's own reference and generator.

use super::*;

/// Prints SIZE numbers, each from 2 to SIZE + 1.
const GENERATOR: &str = r#"fn main() {
    let [seed, size] = [1, 2].map(|at| std::env::args().nth(at).unwrap().parse::<u64>().unwrap());
    println!("{size}");
    (1..=size).for_each(|at| print!("{} ", (seed * 7 + at * at) % size + 2));
}"#;

/// A folder with the generator, and with programs that print `answer` of each case's numbers, `a`.
fn programs(answers: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = folder(&[("g.rs", GENERATOR)]);
    for (name, answer) in answers {
        let source = format!(
            r#"fn main() {{
                let text = std::io::read_to_string(std::io::stdin()).unwrap();
                let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
                while let Some(n) = numbers.next() {{
                    let a: Vec<u64> = numbers.by_ref().take(n as usize).collect();
                    println!("{{}}", {answer});
                }}
            }}"#
        );
        std::fs::write(folder.path().join(name), source).unwrap();
    }
    folder
}

const SUM: (&str, &str) = ("sum.rs", "a.iter().sum::<u64>()");
const STEADY: &str = "--seed 1 --cases 90 --timeout 300 --shrink-seconds 300";

#[test]
fn any_problem_fails_at_its_smallest_size() {
    let folder = programs(&[SUM, ("short.rs", "a.iter().take(20).sum::<u64>()")]);
    let run = |words: &str| run_in(folder.path(), words);
    run(&format!(
        "stress any --source short.rs --reference sum.rs --generator g.rs {STEADY} --save bad.txt"
    ))
    .exits(1)
    .says("size 21;");
    assert!(std::fs::read_to_string(folder.path().join("bad.txt")).unwrap().starts_with("21\n"));
    run("check any bad.txt --source short.rs --reference sum.rs --timeout 300")
        .exits(1)
        .says("Wrong answer");
    run(&format!("stress any --source sum.rs --reference sum.rs --generator g.rs {STEADY}"))
        .exits(0)
        .says("No fault");
}

#[test]
fn a_reference_stands_in_for_the_answers_and_the_case_still_shrinks() {
    let folder = programs(&[SUM, ("two.rs", "a.iter().take(2).sum::<u64>()")]);
    run_in(folder.path(), &format!("stress piles --source two.rs --reference sum.rs {STEADY}"))
        .exits(1)
        .says("    3\n    1 1 1\n")
        .says("expected 3, got 2");
}

#[test]
fn shrinking_keeps_to_what_the_generator_makes() {
    let folder = programs(&[]);
    run_in(
        folder.path(),
        &format!("stress piles --generator g.rs {STEADY} -- PLANTED piles capital"),
    )
    .exits(1)
    .says("    1\n    2\n");
}

#[test]
fn a_helper_that_fails_is_the_culprit() {
    let folder = programs(&[("third.rs", "a[2]"), ("bad.rs", "oops")]);
    let run = |helpers: &str| {
        run_in(folder.path(), &format!("stress {helpers} {STEADY} -- PLANTED piles none"))
    };
    run("any --reference third.rs --generator g.rs")
        .notes("index out of bounds")
        .refuses("the reference third.rs is at fault");
    run("piles --reference bad.rs").refuses("the reference bad.rs is at fault");
    run("piles --generator third.rs").refuses("the generator third.rs is at fault");
    run("stones --generator g.rs").refuses("cannot read the generator's input in this framing");
    run("any").refuses("--reference");
    run("any --save bad.ron").refuses("no scenario");
}
