//! The row of one edge, or of a chain of them.

use super::line::{ListWords, Word};

/// Where a header has an edge's tail and head.
#[derive(Clone, Copy)]
pub struct EdgeColumns {
    pub from: usize,
    pub to: usize,
}

/// The labels along `a`, `a b` or `a -> b -> …`, and whether weights or other columns follow them.
pub fn split_row(mut words: ListWords, columns: Option<EdgeColumns>) -> Option<(ListWords, bool)> {
    let arrows = words.iter().filter(|word| word.is_arrow()).count();
    let (width, length) =
        (words.len(), if arrows > 0 { 2 * arrows + 1 } else { words.len().min(2) });
    let is_chain = (0..length)
        .all(|at| words.get(at).is_some_and(|word| word.is_arrow() == (arrows > 0 && at % 2 == 1)));
    match columns {
        Some(EdgeColumns { from, to }) if arrows == 0 && width > 1 => {
            words = [words.get(from)?.clone(), words.get(to)?.clone()].into_iter().collect();
        }
        _ if is_chain && words[length..].iter().all(Word::is_weight) => {
            words.truncate(length);
            words.retain(|word| !word.is_arrow());
        }
        _ => return None,
    }
    let is_label = |word: &Word| {
        !word.text.is_empty() && (!word.is_connector() || width < 3 && word.text == "-")
    };
    words.iter().all(is_label).then_some((words, width > length))
}
