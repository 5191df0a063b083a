//! Bad input is refused with its line, case and cause.

use super::*;

#[track_caller]
fn refuses(game: Game, layout: Option<Layout>, table: &[(&str, &str)]) {
    for (text, expected) in table {
        let message = match load(lines(text), Some(game), layout) {
            Ok(loaded) => panic!("{text} was read as {loaded:?}"),
            Err(error) => error.to_string(),
        };
        assert!(message.starts_with(expected), "{text}: {message}");
    }
}

#[test]
fn bad_boards() {
    let table = [
        ("3 3 1 / 3 2 / 2 1 / 1 3 / 1", "line 4, case 1: the edges form a cycle: 1 → 3 → 2 → 1"),
        ("3 3 1 / 2 1 / 1 0 / 0 2 / 1", "line 4, case 1: the edges form a cycle: 0 → 2 → 1 → 0"),
        ("1 0 1 / 1 / 2 1 1 / 2 2 / 1", "line 4, case 2: a self-loop is a cycle: node 2"),
        ("3 2 1 / 3 2 / 2 4 / 1", "line 3, case 1: node 4 is out of range: the nodes are 1 to 3"),
        ("3 1 1 / 3 2 / 4294967297", "line 3, case 1: node 4294967297 is out of range"),
        ("3 2 1 / 3 2 / 1 0 / 1", "line 3, case 1: node 0 is out of range: node 3 appears too"),
        ("0 0 1 / 0", "line 2, case 1: node 0 is out of range: the board has no nodes"),
        ("3 3 4 / 3 2 / 2 1 / 2 2 2 3", "line 4, case 1: fewer edges than the header says"),
        (
            "3 3 1 / 3 2 / 2 1 / 3 / 3 1 1 / 3 2 / 2",
            "line 4, case 1: fewer edges than the header says",
        ),
        ("3 2 1 / 3 2 9 / 2 1 9 / 3", "line 2, case 1: fewer edges than the header says"),
        ("3 1 4 / 3 2 / 2 1 / 2 2 2 3", "line 3, case 1: more edges than the header says"),
        ("3 1 2 / 3 2 / 2 1 / 2 3", "line 3, case 1: more edges than the header says"),
        ("3 1 0 / 3 2 / 2 1", "line 3, case 1: more edges than the header says"),
        (
            "3 2 4 / 3 2 / 2 1 / 2 / 3 2 1 / 3 2 / 2 1 / 1",
            "line 4, case 1: the header says 2 edges, then 4 stones",
        ),
        ("3 2 1 / 3 2 / 2 1 / 2 2 3", "line 4, case 1: the header says 2 edges, then 1 stone,"),
        (
            "3 2 4 / 3 2 / 2",
            "line 3, case 1: the input stops in the middle of a case, after 1 of 2 edges",
        ),
        ("3 2 1 / 3 2 / Input 2: / 2 1 / 1", "line 2, case 1: a new heading comes in the middle"),
        ("x 2 1 / 3 2 / 2 1 / 1", "line 1, case 1: “x” is a word"),
        ("1000001 0 0", "line 1, case 1: 1,000,001 nodes is over the limit of 1,000,000"),
        ("1 10000001 0", "line 1, case 1: 10,000,001 edges is over the limit of 10,000,000"),
        ("1 0 1000001", "line 1, case 1: 1,000,001 stones is over the limit of 1,000,000"),
    ];
    refuses(Game::Stones, None, &table);
    refuses(Game::Stones, Some(Layout::Hdu5865), &table);
}

#[test]
fn a_cycle_is_traced_to_its_line_through_the_fast_path() {
    let edges: String = (1..200)
        .map(|node| format!("{node} {}\n{}", node + 1, "\n".repeat(node / 150 % 2)))
        .collect();
    let text = format!("300 240 1\n{edges}200 198\n{}1\n", "250 260\n".repeat(40));
    let error = load(&text, None, None).unwrap_err();
    assert_eq!(text.lines().nth(error.line.unwrap() as usize - 1), Some("200 198"));
}

#[test]
fn bad_piles() {
    refuses(
        Game::Piles,
        None,
        &[
            ("3 / 1 -2 3", "line 2, case 1: -2 is negative"),
            ("2 / 1.5 2", "line 2, case 1: 1.5 is fractional"),
            ("2 / 1.000 2", "line 2, case 1: 1.000 is fractional"),
            ("2 / 1e6 2", "line 2, case 1: 1e6 is fractional or has an exponent"),
            (
                "1 / 18446744073709551616",
                "line 2, case 1: 18446744073709551616 is over the limit of",
            ),
            ("2 / 1 3 / 2 / 1 two", "line 4, case 2: “two” is a word"),
            ("2 / 1 3 / two / 1 2", "line 3, case 2: “two” is a word"),
            ("2 / 1 3 / 3 / 1 2", "line 4, case 2: the input stops in the middle of a case"),
            ("3 / 1 2 / 2 / 1 3", "line 2, case 1: the count says 3 piles, but the line has 2"),
            (
                "2 / 4 4 / 2 / 5 / 2 / 1 3",
                "line 4, case 2: the count says 2 piles, but the line has 1",
            ),
            ("3 / 1 2 3 4 / 2 / 1 3", "line 2, case 1: the count says 3 piles, but the line has 4"),
            (
                "3 / 3 / 1 1 1 / 2 / 1 3",
                "line 5, case 3: the count says 3 cases, but the input stops",
            ),
            ("1 / 3 / 1 1 1 / 2 / 1 3", "line 4, case 2: the count says 1 case, but more numbers"),
            ("10000001", "line 1, case 1: 10,000,001 piles is over the limit of 10,000,000"),
            ("99999999999 / 1 2 3", "line 1, case 1: 99,999,999,999 piles is over the limit"),
            ("2 / 10000001 / 1 2", "line 2, case 1: 10,000,001 piles is over the limit"),
            ("", "line 1: the input is empty"),
            ("# nothing / Sample Input", "line 1: the input is empty"),
            ("N = 3 / 2 1 1", "line 1, case 1: “N” is a word"),
            ("hello world", "line 1: “hello” is a word"),
            ("\x7fELF\x02\0\0", "line 1: this is a binary file"),
            ("2 / 1 \x013", "line 2, case 1: this is a binary file"),
        ],
    );
    let error = load(lines("2 / 5 5 / 1 / 1,200"), Some(Game::Piles), None).unwrap_err();
    assert!(error.to_string().contains("thousands separators"), "{error}");
    refuses(Game::Piles, Some(Layout::Poj2425), &[("1", "the poj2425 layout does not hold piles")]);
}

#[test]
fn bad_text_in_other_judges_layouts() {
    let stones = |layout, table| refuses(Game::Stones, Some(layout), table);
    stones(
        Layout::Poj2425,
        &[
            (
                "2 / 1 2 / 0 / 1 0 / 0",
                "line 2, case 1: node 2 is out of range: the nodes are 0 to 1",
            ),
            ("2 / 1 1 / 1 0 / 1 0 / 0", "line 3, case 1: the edges form a cycle: 0 → 1 → 0"),
            (
                "2 / 1 1 / 0 / 2 0 / 0",
                "line 4, case 1: the count says 2 stones, but the line has 1",
            ),
            (
                "2 / 1 1 / 0 / 1 0 1 / 0",
                "line 4, case 1: the count says 1 stone, but the line has 2",
            ),
            ("2 / 99999999 1", "line 2, case 1: 99,999,999 edges is over the limit"),
        ],
    );
    stones(
        Layout::Uva11927,
        &[
            ("2 0 / 999999 2 / 0 0", "line 2, case 1: 1,000,001 stones is over the limit"),
            (
                "2 0 / 1 18446744073709551615",
                "line 2, case 1: 18,446,744,073,709,551,615 stones is over",
            ),
            ("1 0 / 1 / 0 0 / 1 0 / 1", "line 4, case 2: more numbers follow the closing 0 0"),
            ("3 2 / 0 1 / 1 1 1 / 0 0", "line 3, case 1: fewer edges"),
        ],
    );
    stones(
        Layout::Queries,
        &[
            ("2 1 / 2 1 / 2 / 1 2", "line 4, case 2: the count says 2 cases, but the input stops"),
            ("3 1 / 2 1 / 3 2 / 1 / 1 2", "line 3, case 1: more edges"),
        ],
    );
    stones(
        Layout::Edges,
        &[
            ("a b / b c d", "line 2: a line has more than two labels"),
            ("a ->", "line 1: a line should be one label, or an edge"),
            ("a b / b c / c a", "line 3: the edges form a cycle: a → b → c → a"),
            ("a b / stones: a z", "line 2: a stone stands on “z”"),
        ],
    );
}
