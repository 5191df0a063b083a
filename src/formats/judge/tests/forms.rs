//! Untidy text reads as the clean text does.

use super::*;

const STONES: &str = "3 2 4\n3 2\n2 1\n2 2 2 3\n3 2 2\n3 2\n2 1\n1 3\n";
const PILES: &str = "3\n1 1 1\n2\n100 300\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.replace('\n', "\r\n").encode_utf16().flat_map(bytes).collect()
}

fn full_width(text: &str) -> String {
    let widen = |c: char| c.to_digit(10).and_then(|digit| char::from_u32('０' as u32 + digit));
    text.chars().map(|c| widen(c).unwrap_or(c)).collect()
}

fn untidy(text: &str) -> Vec<Vec<u8>> {
    let gbk = |text: String| encoding_rs::GBK.encode(&text).0.into_owned();
    let spaces = ["\t", "   ", "\u{a0}", "\u{3000}", "\u{200b}", ",", ", ", ";", " ; ", "，", "、"];
    let ends = ["\r\n", "\r", "\n\n \n", " \n", "\n\t ", ",\n", " # 1 2\n", "// 3\n", "\n# 4 5\n"];
    let titles = [
        "Sample Input",
        "样例输入",
        "Input 1:",
        "## 样例输入 #1",
        "【输入样例】",
        "```",
        "\u{feff}",
    ];
    let mut forms = vec![
        text.trim_end().to_owned(),
        format!("{text}\x1a"),
        format!("\u{feff}{text}"),
        format!("Input: {text}"),
        format!("2\n{text}"),
        format!("Sample Input\r\n\r\n2\r\n{text}"),
        full_width(text).replace(' ', "，"),
        text.lines().map(|line| format!("[{}]\n", line.replace(' ', ", "))).collect(),
        text.lines().map(|line| format!("\"{}\"\n", line.replace(' ', "\",\""))).collect(),
    ];
    forms.extend(spaces.map(|space| text.replace(' ', space)));
    forms.extend(ends.map(|end| text.replace('\n', end)));
    forms.extend(titles.map(|title| format!("{title}\n{text}")));
    let encoded = [
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}样例输入\n{text}"), u16::to_be_bytes),
        gbk(format!("样例输入\n{text}")),
        gbk(full_width(text).replace(' ', "\u{3000}")),
        text.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect(),
    ];
    forms.into_iter().map(String::into_bytes).chain(encoded).collect()
}

#[test]
fn every_form_gives_the_clean_cases_and_no_note() {
    let stones = vec![path(&[2, 2, 2, 3]), path(&[1, 3])];
    for (text, cases) in [(STONES, stones), (PILES, piles(&[&[1, 1, 1], &[100, 300]]))] {
        let game = cases[0].game();
        for form in untidy(text) {
            for told in [Some(game), None] {
                let shown = String::from_utf8_lossy(&form);
                let loaded =
                    load(&form, told, None).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
                assert_eq!((&loaded.notes, &loaded.others), (&vec![], &vec![]), "{shown:?}");
                assert_eq!(loaded.cases(game), cases, "{shown:?}");
            }
        }
    }
}

/// The cases of `text`, which must earn a note with `remark` in it, or none if that is empty.
fn noted(text: &str, game: Game, remark: &str) -> Vec<Case> {
    let loaded =
        load(lines(text), Some(game), None).unwrap_or_else(|error| panic!("{text}: {error}"));
    let notes = notes(&loaded);
    assert!(notes.contains(remark) && notes.is_empty() == remark.is_empty(), "{text}: {notes}");
    loaded.cases(game)
}

#[test]
fn cases_may_be_joined_or_spread_over_lines() {
    let both = [path(&[2]), path(&[3, 3])];
    assert_eq!(noted("3 2 1 3 2 2 1 2 / 3 2 2 3 2 2 1 3 3", Game::Stones, ""), both);
    assert_eq!(noted("3 2 1 3 2 2 1 2 3 2 2 3 2 2 1 3 3", Game::Stones, ""), both);
    assert_eq!(noted("3 2 1 / 3 -> 2 / 2→1 / 2", Game::Stones, ""), both[..1]);
    assert_eq!(noted("3 2 1 / 3 2 2 1 / 2", Game::Stones, "line 2 does not break"), both[..1]);
    assert_eq!(noted("3 1 1 1 / 2 1 3", Game::Piles, ""), piles(&[&[1, 1, 1], &[1, 3]]));
    assert_eq!(noted("1 / 0", Game::Piles, ""), piles(&[&[0]]));
    assert_eq!(noted("3 / 1 / 2 / 3", Game::Piles, ""), piles(&[&[1, 2, 3]]));
    assert_eq!(noted("4 / 5 6 / 7 8", Game::Piles, "does not break"), piles(&[&[5, 6, 7, 8]]));
}

#[test]
fn an_output_heading_ends_the_input() {
    for heading in ["Sample Output", "样例输出", "Output 1:", "### Sample Output 1", "Output: 3"]
    {
        let text = format!("3 / 1 1 1 / {heading} / 1 / 3");
        assert_eq!(noted(&text, Game::Piles, "line 3: the input ends"), piles(&[&[1, 1, 1]]));
    }
    let remarks = "Input 1: / 1 / 5 / # sample output: impossible / Input 2: / 2 / 1 3";
    assert_eq!(noted(remarks, Game::Piles, ""), piles(&[&[5], &[1, 3]]));
}

#[test]
fn an_unknown_title_is_skipped_with_a_note() {
    assert_eq!(noted("HDU 4317 Unfair Nim / 2 / 1 3", Game::Piles, "title"), piles(&[&[1, 3]]));
}

#[test]
fn nodes_may_be_numbered_from_zero() {
    assert_eq!(noted("3 2 2 / 2 1 / 1 0 / 0 2", Game::Stones, "from 0"), [path(&[1, 3])]);
}

#[test]
fn thousands_separators_never_make_more_piles() {
    assert_eq!(noted("2 / 1,000 2,500", Game::Piles, "thousands"), piles(&[&[1000, 2500]]));
    assert_eq!(noted("2 1,200 1,500", Game::Piles, "thousands"), piles(&[&[1200, 1500]]));
    assert_eq!(
        noted("2 / 1,200, 1,000,000", Game::Piles, "thousands"),
        piles(&[&[1200, 1_000_000]])
    );
    assert_eq!(noted("2 / [1,500, 2,500]", Game::Piles, "thousands"), piles(&[&[1500, 2500]]));
    assert_eq!(noted("2 / 1,000 / 2,500", Game::Piles, "thousands"), piles(&[&[1000, 2500]]));
    assert_eq!(noted("2 / [100,200]", Game::Piles, ""), piles(&[&[100, 200]]));
    assert_eq!(noted("3 / 100,200,300", Game::Piles, ""), piles(&[&[100, 200, 300]]));
    assert_eq!(noted("2,100,200", Game::Piles, "not as thousands"), piles(&[&[100, 200]]));
}

#[test]
fn a_bug_in_an_edge_list_earns_a_note() {
    for (text, remark) in [
        ("a--b -> b / stones: b", "“a--b”"),
        ("a: b / b c / stones: b", "“a:”"),
        ("a -> b / stones: a / moves: 1", "line 3: “moves:”"),
        ("a -> b,c / stones: a", "“b,c”"),
        ("a -> b / stones: / a", "no stones"),
        ("1,1 -> 0,1 / 1,1 -> C# / stones: 1,1", ""),
    ] {
        noted(text, Game::Stones, remark);
    }
    let fenced = noted("```text / a -> b / stones: a / ```", Game::Stones, "");
    assert_eq!(fenced, [board(2, &[(1, 2)], &[1])]);
}

#[test]
fn a_long_list_with_no_spaces_is_read_whole() {
    let sizes: Vec<u64> = (100..400).collect();
    let list: Vec<String> = sizes.iter().map(u64::to_string).collect();
    assert_eq!(noted(&format!("300 / {}", list.join(",")), Game::Piles, ""), piles(&[&sizes]));
}

#[test]
fn one_very_long_line_of_piles_is_not_ambiguous() {
    let text = format!("20000 / {}", "654321 ".repeat(20_000));
    assert_eq!(noted(&text, Game::Piles, ""), piles(&[&vec![654_321; 20_000]]));
}

#[test]
fn an_encoding_is_told_even_far_into_a_file() {
    let text = PILES.repeat(5000) + "样例输出\n1\n3\n";
    let loaded = load(encoding_rs::GBK.encode(&text).0, Some(Game::Piles), None).unwrap();
    assert_eq!(loaded.case_count(), 10_000);
}

#[test]
fn labels_are_read_in_the_encoding_that_they_were_saved_in() {
    use encoding_rs::{GBK, UTF_8, WINDOWS_1251, WINDOWS_1252};
    for (label, encoding) in [
        ("Zürich", WINDOWS_1252),
        ("Zürich", UTF_8),
        ("起点和终点", GBK),
        ("Начало игры", WINDOWS_1251),
    ] {
        let text = format!("digraph {{ \"{label}\" -> b }}");
        let loaded = load(encoding.encode(&text).0, None, None).unwrap();
        assert_eq!(loaded.scenarios()[0].board().label(NodeId(0)), label);
    }
    let bare = load(utf16(PILES, u16::to_le_bytes), None, None).unwrap_err();
    assert!(bare.to_string().contains("UTF-16 with no byte-order mark"));
}

#[test]
fn text_being_edited_may_be_empty() {
    for (text, game, empty) in [
        ("0 0 0\n", Game::Stones, board(0, &[], &[])),
        ("", Game::Stones, board(0, &[], &[])),
        ("2 0 0\n", Game::Stones, board(2, &[], &[])),
        ("0\n", Game::Piles, Case::Piles(vec![])),
        (" \n", Game::Piles, Case::Piles(vec![])),
    ] {
        let options = ReadOptions {
            layout: Some(Layout::default_for(game)),
            lenient: true,
            ..ReadOptions::default()
        };
        let loaded = read(text.as_bytes(), None, &options).unwrap();
        assert!(loaded.notes.is_empty());
        assert_eq!(loaded.cases(game), [empty]);
    }
}
