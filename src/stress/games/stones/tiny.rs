//! Every tiny board, smallest first.

use crate::games::Case;
use crate::games::stones::StonesCase;
use crate::stones::NodeId;
use crate::stress::games::cuts::lists;

/// Up to 3 nodes with edges single or doubled, then 4 nodes with single edges, in every
/// numbering and with every way to place up to 4 stones.
pub fn boards() -> impl Iterator<Item = Case> {
    let sizes = [(1, 1), (2, 2), (3, 1), (3, 2), (4, 1)];
    sizes.into_iter().flat_map(|(nodes, most_parallel): (usize, usize)| {
        let pairs: Vec<(NodeId, NodeId)> = (0..nodes)
            .flat_map(|high| (0..high).map(move |low| (NodeId::new(high), NodeId::new(low))))
            .collect();
        // For each pair: no edge, one down, one up, two down or two up.
        let choices = lists(pairs.len(), 2 * most_parallel + 1);
        let is_new = move |choice: &Vec<usize>| {
            nodes != 3 || most_parallel == 1 || choice.iter().any(|&way| way > 2)
        };
        let boards = choices.filter(is_new).map(move |choice| {
            let edges = pairs.iter().zip(choice).flat_map(|(&(high, low), way)| {
                let edge = if way % 2 == 1 { (high, low) } else { (low, high) };
                std::iter::repeat_n(edge, way.div_ceil(2))
            });
            edges.collect::<Vec<_>>()
        });
        boards.flat_map(move |edges| {
            let placings = (0..=4).flat_map(move |stones| lists(stones, nodes));
            placings.filter(|stones| stones.is_sorted()).map_while(move |stones| {
                let stones = stones.into_iter().map(NodeId::new).collect();
                StonesCase::new(nodes, edges.clone(), stones).ok().map(Case::Stones)
            })
        })
    })
}
