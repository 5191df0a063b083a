//! Edge lists as spreadsheets, scripts and people write them.

use super::*;

/// The edges by their labels and then the nodes that have none, and the notes.
fn read_edges(text: &str, layout: Option<Layout>) -> (String, String) {
    let loaded = load(text, None, layout).unwrap_or_else(|error| panic!("{text}: {error}"));
    let board = loaded.scenarios()[0].board();
    let edges =
        board.edges().map(|(_, e)| format!("{}>{}", board.label(e.from), board.label(e.to)));
    let is_lone = |&node: &NodeId| board.edges().all(|(_, e)| e.from != node && e.to != node);
    let lone = board.dag().nodes().filter(is_lone).map(|node| board.label(node).to_owned());
    let notes = notes(&loaded).lines().filter(|note| !note.contains("no stones")).collect();
    (edges.chain(lone).collect::<Vec<_>>().join("|"), notes)
}

#[track_caller]
fn check(text: &str, layout: Option<Layout>, expected: &str, remark: &str) {
    let (edges, notes) = read_edges(text, layout);
    assert_eq!(edges, expected, "{text}");
    assert!(notes.contains(remark) && notes.is_empty() == remark.is_empty(), "{text}: {notes}");
}

#[test]
fn files_as_people_have_them() {
    let named = Some(Layout::Edges);
    for (name, layout, expected, remark) in [
        ("tuples.txt", named, "1>2|2>3", ""),
        ("n-m-header.txt", named, "1>2|2>3|1>4", "line 1: “4 3” is read as how many nodes"),
        ("header.csv", None, "a>b|b>c", "names of the columns"),
        ("weights.txt", named, "a>b|b>c", "line 1: weights"),
        ("hash-in-label.csv", None, "Room #1>Room #2|Room #2>Exit", "names of the columns"),
        ("adjlist-numbers.csv", named, "4>3|4>2|3>2|3>1|2>1", "adjacency list"),
        ("matrix.csv", None, "a>b|a>c|b>c", "adjacency matrix"),
        ("title.txt", None, "a>b", "line 1: “My board” is taken for a title"),
        ("quoted.txt", None, "a>b|b>c", ""),
        ("long-arrow.txt", None, "a>b|b>c", ""),
        ("spaced-label.txt", None, "top left>corner", ""),
        ("joined-emoji.txt", None, "👩\u{200d}🎨>b", ""),
    ] {
        check(&fault(&format!("edges/{name}")), layout, expected, remark);
    }
}

#[test]
fn tables_are_read_with_no_layout_named() {
    for (text, expected, remark) in [
        ("a,b / b,c", "a>b|b>c", ""),
        ("1,2 / 2,3 / 1,3", "1>2|2>3|1>3", ""),
        ("from;to;weight / 1;2;5 / 2;3;5", "1>2|2>3", "columns"),
        ("from,to / #1,#2 / #2,end", "#1>#2|#2>end", "columns"),
        ("a: b c / b: c / c:", "a>b|a>c|b>c", "adjacency list"),
        ("a: b, c / b: c,d", "a>b|a>c|b>c|b>d", "adjacency list"),
        ("3: 2 1 / 2: 1", "3>2|3>1|2>1", "adjacency list"),
        ("a,b,c / b,c, / c,,", "a>b|a>c|b>c", "adjacency list"),
        ("a b c / a 0 1 0 / b 0 0 2 / c 0 0 0", "a>b|b>c", "adjacency matrix"),
        ("Our game / ,a,b,c / a,,1, / b,,,1 / c,,,", "a>b|b>c", "title"),
        ("a,b,c / 0,0,0 / 1,0,0 / 0,0,0", "b>a|c", "adjacency matrix"),
        ("0,1,1 / 0,0,1 / 0,0,0", "1>2|1>3|2>3", "adjacency matrix"),
    ] {
        check(&lines(text), None, expected, remark);
    }
    let refusal = |text| load(lines(text), None, Some(Layout::Edges)).unwrap_err().to_string();
    assert!(refusal("a,b,c / b,c,d").contains("adjacency list"));
    for matrix in [",A,B,C / a,0,1,1 / b,0,0,1 / c,0,0,0", ",a,b,c / a,0,NaN,1 / b,0,0,1 / c,0,0,0"]
    {
        let error = load(lines(matrix), None, None).unwrap_err().to_string();
        assert!(error.contains("an adjacency matrix needs"), "{error}");
    }
    assert!(
        refusal("from,to / \"Room #1 / more\",b / b,c").contains("line 2: a quote is not closed")
    );
    assert!(load("from,to\n", None, None).is_err());
    // Judge text with commas is still that.
    let piles = load(lines("Piles / 2 / 1,3 / 2 / 4,5"), None, None).unwrap();
    assert_eq!(piles.layout(), Some(Layout::Hdu4317));
}

#[test]
fn other_forms_of_the_same_kinds() {
    for (text, expected, remark) in [
        ("% a remark / a b / b c", "a>b|b>c", ""),
        ("\"a, 1\",\"say \"\"b\"\"\" / c,d,, / ,,", "a, 1>say \"b\"|c>d", ""),
        ("sep=; / Id;Target;Source;Type / 1;b;a;Directed", "a>b", "columns"),
        ("Our game / from,to,weight / a,b,1.5", "a>b", "title"),
        ("top left\tcorner / corner\tend", "top left>corner|corner>end", "“top left”"),
        ("# Edges, in order / a,b / \"b\", \"c\"", "a>b|b>c", ""),
        ("[('a', 'b c'), ('b c', 'd'), /  ('d', 'e')]", "a>b c|b c>d|d>e", ""),
        ("[ / [1, 2], / [2, 3] / ]", "1>2|2>3", ""),
        ("[[1, 2], [2, 3]]", "1>2|2>3", ""),
        ("((0, 1), (0, 0))", "(0, 1)>(0, 0)", ""),
        ("(0, 1) (0, 0) / (2, 2)", "(0, 1)>(0, 0)|(2, 2)", ""),
        ("(0, 1) => (0, 0)", "(0, 1)>(0, 0)", ""),
        ("a b {'weight': 4} / b -> c [weight=2]", "a>b|b>c", "weights"),
        ("3 1 / 0 1", "0>1|2", "how many nodes"),
        ("%%MatrixMarket / 2 2 1 / 1 2", "1>2", "how many nodes"),
        ("4 3 / 3 2 / 2 1", "4>3|3>2|2>1", ""),
        ("Edges / 1 2", "1>2", "title"),
        ("A board with a trap / a -> b", "a>b", "title"),
        ("My board / a b / b c", "My>board|a>b|b>c", "if it is a title"),
        ("Start end / start end", "Start>end|start>end", "“Start” and “start” are read as two"),
        ("End. ｅｎｄ", "End.>ｅｎｄ", "two nodes"),
        ("né ne\u{301}", "né>ne\u{301}", "two nodes"),
        ("a b / b c # one, two", "a>b|b>c", ""),
        ("1 2 5 / 2 3 7", "1>2|2>3", "weights"),
        ("a b 5 / b c", "a>b|b>c", "weights"),
        ("a A", "a>A", ""),
        ("source target / target end", "source>target|target>end", ""),
    ] {
        check(&lines(text), Some(Layout::Edges), expected, remark);
    }
    for text in ["1 -- 2", "1 <- 2", "1 - 2", "a <-> b", "a,b / ,c"] {
        assert!(load(lines(text), None, Some(Layout::Edges)).is_err(), "{text}");
    }
    for (text, cause) in [
        ("from,to / a\tmore,b / b,c", "line 2: a label holds a tab"),
        ("from,to / \"a / more\",b / b,c", "line 2: a quote is not closed"),
    ] {
        let error = load(lines(text), None, Some(Layout::Edges)).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}
