//! Adjacency lists and matrices, in which a row gives all the edges from one node.

use rustc_hash::FxHashSet;

use super::line::{ListWords, Word, WordKind};

/// How many rows a list is told from.
const SAMPLE: usize = 1000;

pub enum Adjacency<'t> {
    /// `a: b c`, or with no colon `a b c`.
    List {
        has_colons: bool,
    },
    Matrix {
        labels: Vec<Word<'t>>,
        has_header: bool,
        has_row_labels: bool,
    },
    /// It is set out as a matrix, but its labels or cells do not agree.
    FaultyMatrix,
}

impl<'t> Adjacency<'t> {
    /// The form of `rows`, unless they can be one edge each, with or without a weight.
    pub fn of(rows: impl Iterator<Item = ListWords<'t>>) -> Option<Self> {
        let mut rows = rows.peekable();
        // One row more than a matrix has, to see that it ends.
        let most = SAMPLE.max(rows.peek()?.len() + 2);
        let rows: Vec<ListWords> = rows.take(most).collect();
        if rows.iter().flatten().any(Word::is_arrow) {
            return None;
        }
        let is_bit = |cell: &Word| matches!(&*cell.text, "" | "0" | "1");
        let is_bits =
            |row: &&ListWords| row.len() > 3 && !row[0].is_number() && row[1..].iter().all(is_bit);
        let is_square = rows.len().abs_diff(rows[0].len()) < 3;
        let is_faulty = is_square && rows.iter().filter(is_bits).count() > 1;
        Self::matrix(&rows)
            .or(is_faulty.then_some(Self::FaultyMatrix))
            .or_else(|| Self::list(&rows))
    }

    fn matrix(rows: &[ListWords<'t>]) -> Option<Self> {
        let (first, below) = rows.split_first()?;
        let size = below.len();
        let are_cells =
            |cells: &[Word]| cells.iter().all(|it| it.text.is_empty() || it.is_number());
        // The header may have a corner, above the rows' labels.
        let labels =
            first.len().checked_sub(size).filter(|&corner| corner < 2).map(|at| &first[at..]);
        if let Some(labels) = labels.filter(|_| size > 1) {
            let is_labelled = below.iter().zip(labels).zip(1..).all(|((row, label), own)| {
                // A list of numbers can look the same, but for this.
                let has_no_loop = !label.is_number() || row.get(own).is_none_or(is_zero);
                row[0].text == label.text
                    && has_no_loop
                    && row.len() <= size + 1
                    && are_cells(&row[1..])
            }) && below.iter().any(|row| row.len() == size + 1);
            if is_labelled || first.len() == size && size > 2 && is_bare_matrix(below) {
                let labels = labels.to_vec();
                return Some(Self::Matrix {
                    labels,
                    has_header: true,
                    has_row_labels: is_labelled,
                });
            }
        }
        let number = |n: usize| Word { text: n.to_string().into(), kind: WordKind::Bare };
        is_bare_matrix(rows).then(|| Self::Matrix {
            labels: (1..=rows.len()).map(number).collect(),
            has_header: false,
            has_row_labels: false,
        })
    }

    fn list(rows: &[ListWords]) -> Option<Self> {
        if rows.iter().all(|row| without_colon(row).is_some()) {
            return Some(Self::List { has_colons: true });
        }
        let mut tails = FxHashSet::default();
        let is_one_each = rows.iter().all(|row| tails.insert(&row[0].text));
        let mut widths = rows.iter().map(|row| row.len()).filter(|&width| width > 1);
        let is_ragged = widths.next().is_some_and(|first| widths.any(|width| width != first));
        // Among words, a third may be a weight or half a label, unless it has a row of its own.
        let is_numbered = rows.iter().flatten().all(|word| word.text.parse::<u64>().is_ok());
        let is_node = |word: &Word| is_numbered || tails.contains(&word.text);
        let is_cut = rows.len() >= SAMPLE;
        let is_head = |word: &Word| is_node(word) || is_cut && !word.is_weight();
        let are_heads = rows.iter().all(|row| row.len() < 3 || row[1..].iter().all(is_head));
        (is_one_each && is_ragged && are_heads).then_some(Self::List { has_colons: false })
    }

    /// The nodes that are named before any row.
    pub fn labels(&self) -> &[Word<'t>] {
        if let Self::Matrix { labels, .. } = self { labels } else { &[] }
    }

    /// The node of the row at `place`, and then those that it has edges to. A header has none.
    pub fn successors(&self, place: usize, row: ListWords<'t>) -> ListWords<'t> {
        let mut nodes = match self {
            Self::List { has_colons } => {
                has_colons.then(|| without_colon(&row)).flatten().unwrap_or(row)
            }
            Self::FaultyMatrix => return ListWords::new(),
            Self::Matrix { labels, has_header, has_row_labels } => {
                let tail = place.checked_sub((*has_header).into()).and_then(|at| labels.get(at));
                let Some(tail) = tail else { return ListWords::new() };
                let cells = row.iter().skip((*has_row_labels).into());
                let heads = labels.iter().zip(cells).filter(|(_, cell)| !is_zero(cell));
                [tail].into_iter().chain(heads.map(|(head, _)| head)).cloned().collect()
            }
        };
        // A spreadsheet leaves empty cells between the labels.
        if nodes.first().is_some_and(|tail| !tail.text.is_empty()) {
            nodes.retain(|node| !node.text.is_empty());
        }
        nodes
    }
}

fn is_zero(cell: &Word) -> bool {
    !cell.text.contains(|c: char| ('1'..='9').contains(&c))
}

/// Whether `rows` are a square of zeros and ones with no self-loop, too wide to be pairs.
fn is_bare_matrix(rows: &[ListWords]) -> bool {
    let is_row = |(place, row): (usize, &ListWords)| {
        row.len() == rows.len()
            && is_zero(&row[place])
            && row.iter().all(|cell| matches!(&*cell.text, "0" | "1" | "0.0" | "1.0"))
    };
    rows.len() > 2 && rows.iter().enumerate().all(is_row)
}

/// `row` without the colon after its first label, if it has one.
fn without_colon<'t>(row: &ListWords<'t>) -> Option<ListWords<'t>> {
    const COLONS: [char; 2] = [':', '：'];
    let mut row = row.clone();
    if row.get(1).is_some_and(|word| word.text.strip_prefix(COLONS) == Some("")) {
        row.remove(1);
    } else {
        let label = row[0].text.strip_suffix(COLONS).filter(|_| row[0].kind == WordKind::Bare)?;
        row[0].text = label.to_owned().into();
    }
    Some(row)
}
