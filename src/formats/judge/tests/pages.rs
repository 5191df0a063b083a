//! A problem's page gives its samples' cases, and keeps their answers.

use super::*;
use crate::formats::judge::samples;

/// The piles of each case, with its answer if there is one.
fn read_page(text: &str) -> String {
    let loaded = load(text, Some(Game::Piles), None).unwrap_or_else(|e| panic!("{text}: {e}"));
    let answers = loaded.answers.clone().into_iter().chain(std::iter::repeat(None));
    let shown = loaded.cases(Game::Piles).into_iter().zip(answers).map(|(case, answer)| {
        let Case::Piles(piles) = case else { panic!("not piles") };
        format!("{piles:?}{}", answer.unwrap_or_default())
    });
    shown.collect::<Vec<_>>().join(" ")
}

#[test]
fn pages_as_they_are_copied() {
    for (name, expected) in [
        ("heading-luogu.md", "[1, 2]1 [1, 6]5"),
        ("heading-output.md", "[1, 2]1 [1, 6]5"),
        ("two-samples.txt", "[1, 1, 1]3 [1, 3]2"),
        ("one-line-page.txt", "[1, 1, 1]3 [1, 3]2"),
        ("kattis-page.txt", "[1, 1, 1]3 [1, 3]2"),
        ("kickstart.txt", "[1, 1, 1]3 [1, 3]2"),
        ("whole-page.txt", "[1, 1, 1]3"),
        ("numbered-title.txt", "[1, 1, 1]"),
    ] {
        let text = fault(&format!("pages/{name}"));
        for end in ["\n", "\r\n", "\r", "\n\n"] {
            assert_eq!(read_page(&text.replace('\n', end)), expected, "{name} with {end:?}");
        }
    }
}

#[test]
fn every_judge_s_way_of_setting_samples_out() {
    for text in [
        "A. Nim / time limit 2 seconds / Input / 2 integers a, b / Output / Print 1 number. / Examples / InputCopy / 3 / 1 1 1 / OutputCopy / 3 / InputCopy / 2 / 1 3 / OutputCopy / 2 / Note / In sample input 1 add 3.",
        "Sample Input 1 / Copy / 3 / 1 1 1 / Sample Output 1 / Copy / 3 /  / Add two stones to pile 1, so 1 -> 3. / Sample Input 2 / 2 / 1 3 / Sample Output 2 / 2",
        "4317 / Unfair Nim / Sample Input / 3 / 1 1 1 / 2 / 1 3 / Sample Output / Case #1: 3 / Case #2: 2 / Source / 2012 / Recommend / 4318 4319",
        "## 输入输出样例 / ### 输入 #1 / ```text / 1 / 3 / 1 1 1 / ``` / ### 输出 #1 / ```text / 3 / ``` / ### 输入 #2 / ``` / 1 / 2 / 1 3 / ``` / ### 输出 #2 / ``` / 2 / ``` / ## 说明 / 100",
        "**Input:** 3 1 1 1 / **Output:** 3 / **Input:** 2 1 3 / **Output:** 2",
        "3 / 1 1 1 / ## Output / 3 / ## Input / 2 / 1 3 / ## Output / 2",
        "3 1 1 1 2 1 3 Sample Output 3 2 Hint none",
        "Nim. Sample Input 1 3 1 1 1 Sample Output 1 3 Sample Input 2 2 1 3 Sample Output 2 2",
        "Examples input 3 1 1 1 output 3 input 2 1 3 output 2",
        "Sample Input 1 / Sample Output 1 / 3 / 1 1 1 / 2 / 1 3 / 3 / 2 / Edit & Submit",
        "Sample Input 1\tSample Output 1 /  / 3 / 1 1 1 / 2 / 1 3 /  / \t /  / 3 / 2",
        "Sample / Input / Output / 2 / 3 / 1 1 1 / 2 / 1 3 / Case #1: 3 / Case #2: 2",
        "Sample / input\toutput / 3 / 1 1 1 / 3 / input\toutput / 2 / 1 3 / 2",
        "样例输入3 1 1 1 2 1 3样例输出3 2",
    ] {
        assert_eq!(read_page(&lines(text)), "[1, 1, 1]3 [1, 3]2", "{text}");
    }
    let remarks = "3 / 1 1 1 # answer 3 / # output 3 / // answer: 3 / 2 / 1 3";
    assert_eq!(read_page(&lines(remarks)), "[1, 1, 1] [1, 3]");
}

#[test]
fn answers_with_no_heading_are_taken_or_named() {
    let loaded = load(fault("pages/poj-with-answers.txt"), Some(Game::Stones), None).unwrap();
    assert_eq!(loaded.layout(), Some(Layout::Poj2425));
    assert_eq!(loaded.answers, ["LOSE", "WIN"].map(|word| Some(word.to_owned())));
    let refusal = |text| load(lines(text), Some(Game::Piles), None).unwrap_err().to_string();
    assert!(refusal("3 / 1 1 1 / 2 / 1 3 / 3 / 2").contains("if the answers start on line 5"));
    assert!(refusal("2 / 1 3 / 2 / 1 3 / impossible").contains("“impossible” is a word"));
    let loaded = load(lines("2 / 1 2 / 2 / 1 6 / 1 / 5"), Some(Game::Piles), None).unwrap();
    assert!(notes(&loaded).contains("line 5: the numbers from here are read as input"));
}

#[test]
fn a_bug_in_any_sample_is_refused_on_its_line_of_the_page() {
    let text = lines("Title / Input / 2 / 1 3 / Output / 2 / Input / two / 1 3 / Output / 2");
    let error = load(text.replace("two", "2 x"), Some(Game::Piles), None).unwrap_err();
    assert!(error.to_string().starts_with("line 8, case 2: “x” is a word"), "{error}");
    let loaded = load(lines("Input / 2 / 1 3 / Output / 2 / 7"), Some(Game::Piles), None).unwrap();
    assert!(loaded.answers.is_empty() && notes(&loaded).contains("(2 and 1)"));
}

#[test]
fn samples_of_any_game_are_split_from_their_answers() {
    let page =
        lines("Kayles / Sample Input / 2 / XX.X / Sample Output / Stan wins / Ollie wins / Hint");
    let [sample] = &samples(&page)[..] else { panic!("one sample") };
    assert_eq!((sample.line, &*sample.input), (3, "2\nXX.X\n"));
    assert_eq!(sample.answers, "Stan wins\nOllie wins\n");
    assert_eq!(samples("3\n1 1 1\n"), []);
}

#[test]
fn uva_11927_has_its_counts_one_a_line() {
    let text = fault("pages/uva-refused.txt");
    let cases = [board(3, &[(1, 2), (2, 3)], &[2])];
    assert_eq!(super::write(&cases, Layout::Uva11927).unwrap(), text);
    let loaded = load(text, None, None).unwrap();
    assert_eq!(loaded.layout(), Some(Layout::Uva11927));
    assert_eq!(loaded.cases(Game::Stones), cases);
}

proptest::proptest! {
    #![proptest_config(crate::base::testing::seeded(200))]

    #[test]
    fn no_jumble_of_headings_breaks_the_reader(
        text in "(Sample |Input|Output|样例|输入|输出|Hint|WIN|```|#|:|：|->|\\(|\\)|\\[|\\]|\"|,|a|[0-3]| |\n|\r){0,30}",
    ) {
        for layout in [None, Some(Layout::Edges)] {
            let line = load(&text, None, layout).err().and_then(|error| error.line);
            proptest::prop_assert!(line.is_none_or(|line| line as usize <= text.len() + 1));
        }
    }
}
