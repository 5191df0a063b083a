//! Problems from real judges, each as one script.

use super::{Framing, Scenario, Series, Setup};
use crate::games::Game;
use crate::games::rule::RuleSetup;

pub struct ContestProblem {
    /// Its file's name in `saves/problems`.
    pub name: &'static str,
    /// The judge, and what it calls the problem.
    pub judge: &'static str,
    pub title: &'static str,
    pub script: &'static str,
    series: Series,
    /// For a win and a loss of the first player. A script with an `answer` has none.
    words: &'static [&'static str],
    /// How many lines the sample's first case has.
    first_lines: usize,
    pub sample_input: &'static str,
    pub sample_output: &'static str,
}

impl ContestProblem {
    pub fn framing(&self) -> Framing {
        let words = self.words.iter().map(|&word| word.into()).collect();
        Framing { series: Some(self.series), words, ..Framing::default() }
    }

    /// Its script and framing, with the first case of its sample.
    pub fn scenario(&self) -> Scenario {
        let lines = self.sample_input.lines().skip((self.series == Series::Counted).into());
        let input = Vec::from_iter(lines.take(self.first_lines)).join("\n");
        let setup = Setup {
            title: format!("{}: {}", self.judge, self.title),
            game: Game::Rule,
            rule: RuleSetup::new(self.script),
            framing: self.framing(),
            ..Setup::default()
        };
        Scenario::new(setup).with_input(&input)
    }
}

macro_rules! problems {
    ($($name:literal, $judge:literal, $title:literal, $series:ident, $words:expr, $first_lines:literal, $input:literal => $output:literal;)*) => {
        &[$(ContestProblem {
            name: $name,
            judge: $judge,
            title: $title,
            script: include_str!(concat!("../../saves/problems/", $name, ".rhai")),
            series: Series::$series,
            words: &$words,
            first_lines: $first_lines,
            sample_input: $input,
            sample_output: $output,
        }),*]
    };
}

pub static CONTEST_PROBLEMS: &[ContestProblem] = problems! {
    "abc206f", "AtCoder ABC 206 F", "Interval Game 2", Counted, ["Alice", "Bob"],
        4, "2\n3\n1 3\n2 5\n4 6\n2\n1 2\n2 3\n" => "Alice\nBob\n";
    "abc212h", "AtCoder ABC 212 H", "Nim Counting", Single, [],
        2, "2 3\n1 2 4\n" => "9\n";
    "abc270d", "AtCoder ABC 270 D", "Stones", Single, [],
        2, "9 2\n1 4\n" => "5\n";
    "abc297g", "AtCoder ABC 297 G", "Constrained Nim 2", Single, ["First", "Second"],
        2, "3 2 3\n4 7 9\n" => "First\n";
    "cf603c", "Codeforces 603 C", "Lieges of Legendre", Single, ["Kevin", "Nicky"],
        2, "2 3\n4 7\n" => "Kevin\n";
    "cf1370c", "Codeforces 1370 C", "Number Game", Counted, ["Ashishgup", "FastestFinger"],
        1, "3\n9\n10\n18\n" => "Ashishgup\nFastestFinger\nAshishgup\n";
    "cf1373b", "Codeforces 1373 B", "01 Game", Counted, ["DA", "NET"],
        1, "2\n0010\n0101\n" => "DA\nNET\n";
    "cf1382b", "Codeforces 1382 B", "Sequential Nim", Counted, ["First", "Second"],
        2, "2\n3\n1 1 5\n2\n1 3\n" => "First\nSecond\n";
    "cf1396b", "Codeforces 1396 B", "Stoned Game", Counted, ["T", "HL"],
        2, "2\n3\n1 1 4\n3\n2 2 2\n" => "T\nHL\n";
    "cf1404b", "Codeforces 1404 B", "Tree Tag", Counted, [],
        4, "2\n4 1 4 1 2\n1 2\n2 3\n3 4\n4 1 4 1 3\n1 2\n2 3\n3 4\n" => "Alice\nBob\n";
    "cf1537d", "Codeforces 1537 D", "Deleting Divisors", Counted, ["Alice", "Bob"],
        1, "3\n8\n10\n15\n" => "Bob\nAlice\nBob\n";
    "cses-another-game", "CSES", "Another Game", Counted, ["first", "second"],
        2, "2\n3\n2 3 4\n2\n2 4\n" => "first\nsecond\n";
    "macau20g", "ICPC Macau 2020 G", "Game on Sequence", Single, [],
        5, "2 3\n1 6\n2 1\n1 3\n2 1\n" => "Alice\nGrammy\n";
    "p4018", "Luogu P4018", "Roy and October", Counted, ["October wins!", "Roy wins!"],
        1, "2\n10\n12\n" => "October wins!\nRoy wins!\n";
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::budget::Budget;
    use crate::games::rule::input::{Io, Site, TextIo};
    use crate::games::rule::{CaseAnswer, RuleSolver};

    fn solver(problem: &ContestProblem) -> RuleSolver {
        RuleSolver::new(&problem.script.parse().unwrap(), false, Budget::asked()).unwrap()
    }

    fn output(problem: &ContestProblem, solver: &mut RuleSolver, input: &str) -> String {
        let (mut io, site) = (TextIo::new(input), Site { id: 0, line: 0, name: None });
        let count =
            if problem.series == Series::Counted { io.int(&site, 1, 9).unwrap() } else { 1 };
        let lines = (0..count).flat_map(|_| {
            match solver.read_case(&mut io).and_then(|case| solver.answer(&case)).unwrap() {
                CaseAnswer::Lines { lines, .. } => lines,
                CaseAnswer::Position(it) => {
                    vec![problem.framing().words[it.outcome as usize].clone()]
                }
            }
        });
        let output = lines.map(|line| line + "\n").collect();
        assert_eq!(io.peek(), None, "{}", problem.name);
        output
    }

    #[test]
    fn each_gives_its_sample_s_answers_and_a_brute_force_s() {
        let all = include_str!("../../tests/cases/judge-problems.json");
        let all: serde_json::Map<_, _> = serde_json::from_str(all).unwrap();
        assert_eq!(all.len(), CONTEST_PROBLEMS.len());
        for problem in CONTEST_PROBLEMS {
            let mut solver = solver(problem);
            let cases = all[problem.name]["cases"].as_array().unwrap().iter();
            let cases = cases
                .map(|case| (case["input"].as_str().unwrap(), case["output"].as_str().unwrap()));
            for (input, expected) in cases.chain([(problem.sample_input, problem.sample_output)]) {
                assert_eq!(
                    output(problem, &mut solver, input),
                    expected,
                    "{}: {input}",
                    problem.name
                );
            }
            assert_eq!(solver.notes(), [], "{}", problem.name);
        }
    }

    #[test]
    fn each_opens_on_the_first_case_of_its_sample() {
        for problem in CONTEST_PROBLEMS {
            let count = if problem.series == Series::Counted { "1\n" } else { "" };
            let input = format!("{count}{}", problem.scenario().input());
            let output = output(problem, &mut solver(problem), &input);
            assert!(!output.is_empty() && problem.sample_output.starts_with(&output), "{input}");
        }
    }

    #[test]
    fn each_has_a_table_in_which_its_guess_holds() {
        for problem in CONTEST_PROBLEMS {
            let mut solver = solver(problem);
            let indices = solver.indices() as u32;
            let side: u64 = [40, 6, 5][indices as usize - 1];
            for cell in 0..side.pow(indices) {
                let index: Vec<_> =
                    (0..indices).map(|place| cell / side.pow(place) % side).collect();
                let value = solver
                    .cell_value(&index)
                    .unwrap_or_else(|error| panic!("{}: {error}", problem.name));
                let guess = solver.guess(&index).unwrap();
                assert!(guess.is_none_or(|guess| guess.fits(value)), "{}: {index:?}", problem.name);
            }
        }
    }
}
