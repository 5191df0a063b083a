use resvg::usvg::roxmltree::{Document, Node};

use super::*;
use crate::formats::picture::{self, PictureError};
use crate::formats::ron;
use crate::lessons::puzzles::gallery;

fn printed(scenario: &Scenario) -> PrintedPuzzle {
    PrintedPuzzle::new(scenario.clone(), SEARCH_TIME).unwrap()
}

fn file(puzzle: &PrintedPuzzle, side: HandoutSide, output: Output) -> String {
    let options = puzzle.picture(side, output, &PictureOptions::default()).unwrap();
    String::from_utf8(picture::export(puzzle.scenario(), output, &options).unwrap()).unwrap()
}

/// All the text of a picture, with no spaces, so that where its lines break does not matter.
fn drawn(puzzle: &PrintedPuzzle, side: HandoutSide) -> String {
    let svg = file(puzzle, side, Output::Svg);
    let document = Document::parse(&svg).unwrap();
    let is_drawn = |node: &Node| node.is_text() && !node.parent().unwrap().has_tag_name("title");
    let texts = document.descendants().filter(is_drawn);
    squeezed(&texts.filter_map(|node| node.text()).collect::<String>())
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

fn worksheet(scenarios: Vec<Scenario>) -> Worksheet {
    Worksheet::new(Set::untitled(scenarios), SEARCH_TIME)
}

#[test]
fn a_question_has_its_task_and_no_answer_and_its_key_has_every_answer() {
    for scenario in gallery::puzzles() {
        let (puzzle, title) = (printed(scenario), &scenario.setup().title);
        let question = drawn(&puzzle, HandoutSide::Question);
        assert!(puzzle.report.get().is_none(), "{title} was solved to be asked");
        let asked = puzzle.statement.rules.iter().chain([&puzzle.statement.task]);
        asked.for_each(|line| assert!(question.contains(&squeezed(line)), "{title}: {line}"));

        let (key, answered) = (puzzle.key().unwrap().0, drawn(&puzzle, HandoutSide::Key));
        for line in key.answers.iter().chain([&key.summary, &key.why]) {
            assert!(answered.contains(&squeezed(line)), "{title}: {line}");
            assert!(!question.contains(&squeezed(line)), "{title}: {line}");
        }
        let mut secrets = puzzle.puzzle.hints.iter().chain([&puzzle.puzzle.lesson]);
        assert!(secrets.all(|it| it.is_empty() || !question.contains(&squeezed(it))), "{title}");
        for output in [Output::Tikz, Output::Dot] {
            let [question, key] =
                [HandoutSide::Question, HandoutSide::Key].map(|it| file(&puzzle, it, output));
            assert!(!question.contains(r"\draw[chosen]") && !question.contains("penwidth=3"));
            assert_ne!(question, key, "{title}");
        }
    }
}

#[test]
fn a_question_shows_only_the_values_that_are_given() {
    let text = r#"(version: 1, puzzle: (goal: FillGrundy, show_values: true),
        nodes: [(label: "a", locked: true), "b", "c"], edges: [("b", "a"), ("c", "b"), ("c", "a")])"#;
    let puzzle = printed(&ron::read(text).unwrap());
    assert!(drawn(&puzzle, HandoutSide::Question).starts_with("0abcGive"));
    assert!(drawn(&puzzle, HandoutSide::Key).starts_with("0a1b2cGive"));
    assert!(file(&puzzle, HandoutSide::Question, Output::Dot).contains("Given: a = 0."));
}

#[test]
fn the_whole_gallery_prints_on_either_paper() {
    let all = worksheet(gallery::puzzles().cloned().collect());
    for (side, paper) in [(HandoutSide::Question, Paper::A4), (HandoutSide::Key, Paper::Letter)] {
        let sheet = all.sheet(side, paper, Print::Latex).unwrap();
        let latex = String::from_utf8(sheet.write(Print::Latex).unwrap()).unwrap();
        assert_eq!(latex.matches("\n\\question{").count(), gallery::puzzles().count());
        assert_eq!(latex.contains("\n\\answer{"), side == HandoutSide::Key);
        let (_, pages) = sheet.preview(usize::MAX, [32.0; 2]).unwrap();
        assert!(pages < sheet.items.len() * 2 / 3, "{pages} pages");
    }
}

#[test]
fn what_is_not_verified_or_cannot_be_read_is_refused() {
    let read = |text: &str| ron::read(text).unwrap();
    let fair = read("(version: 1, puzzle: (goal: Rig), piles: [1, 2])");
    let solved = read(r#"(version: 1, title: "Twins", puzzle: (goal: Rig), piles: [2, 2])"#);
    assert!(matches!(
        printed(&solved).picture(HandoutSide::Key, Output::Svg, &PictureOptions::default()),
        Err(Withheld::Key(Flaw::Trivial(_)))
    ));
    let mixed = worksheet(vec![Scenario::default(), fair, solved]);
    let refusal =
        mixed.sheet(HandoutSide::Question, Paper::A4, Print::Pdf).err().unwrap().to_string();
    assert!(mixed.left_out == 1 && refusal.starts_with("question 2, “Twins”"), "{refusal}");

    let wide = worksheet(vec![read(
        r#"(version: 1, puzzle: (goal: FindMove), edges: [("a", "b")], stones: ["a"],
            nodes: [(label: "a", at: (0, 0)), (label: "b", at: (9000, 0))])"#,
    )]);
    assert_eq!(
        wide.sheet(HandoutSide::Question, Paper::A4, Print::Pdf).unwrap().write(Print::Pdf),
        Err(PictureError::OfQuestion(1, PictureError::TooLargeForPage.into()))
    );
}
