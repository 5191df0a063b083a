//! How large an input is.

use crate::games::Case;

/// The sizes of some cases, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub cases: usize,
    pub nodes: usize,
    pub edges: usize,
    pub stones: usize,
    pub piles: usize,
    /// The words of cases that a script's own `input` reads.
    pub values: usize,
}

impl Extent {
    pub fn of<'a>(cases: impl IntoIterator<Item = &'a Case>) -> Self {
        let mut extent = Self::default();
        for case in cases {
            extent.cases += 1;
            match case {
                Case::Stones(case) => {
                    extent.nodes += case.dag().node_count();
                    extent.edges += case.edges().len();
                    extent.stones += case.stones().len();
                }
                Case::Piles(piles) => extent.piles += piles.len(),
                Case::Text(text) => extent.values += text.split_whitespace().count(),
            }
        }
        extent
    }

    pub fn items(self) -> usize {
        self.nodes + self.edges + self.stones + self.piles + self.values
    }
}
