use proptest::prelude::*;

use std::sync::atomic::AtomicBool;

use super::*;
use crate::stones::{Dag, NodeId};

fn pairs(edges: impl IntoIterator<Item = (usize, usize)>) -> Vec<(NodeId, NodeId)> {
    edges.into_iter().map(|(from, to)| (NodeId::new(from), NodeId::new(to))).collect()
}

fn dag(nodes: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Dag {
    Dag::new(nodes, &pairs(edges)).unwrap()
}

fn distance(a: Point, b: Point) -> f32 {
    (a.x - b.x).hypot(a.y - b.y)
}

fn assert_apart(places: &[Point]) {
    let mut sorted = places.to_vec();
    sorted.sort_by(|a, b| a.y.total_cmp(&b.y));
    for (i, &a) in sorted.iter().enumerate() {
        for &b in sorted[i + 1..].iter().take_while(|b| b.y - a.y < 80.0) {
            assert!(distance(a, b) >= 80.0, "{a:?} crowds {b:?}");
        }
    }
}

/// Lays `dag` out, and checks all that holds of every layout.
fn checked(dag: &Dag) -> Vec<Point> {
    let places = layered(dag);
    assert_eq!(places.len(), dag.node_count());
    for node in dag.nodes() {
        let at = places[node.index()];
        assert!(at.is_in_range() && at.x.fract() == 0.0 && at.y.fract() == 0.0, "{at:?}");
        assert!(dag.successors(node).iter().all(|next| places[next.index()].y > at.y));
    }
    assert_apart(&places);
    places
}

fn width_over_height(places: &[Point]) -> f32 {
    let extent = |of: fn(&Point) -> f32| {
        places.iter().map(of).fold(f32::MIN, f32::max)
            - places.iter().map(of).fold(f32::MAX, f32::min)
    };
    extent(|at| at.x) / extent(|at| at.y)
}

fn crossings(dag: &Dag, places: &[Point]) -> usize {
    let ends = |from: NodeId| dag.successors(from).iter().map(move |to| (from.index(), to.index()));
    let lines: Vec<_> = dag.nodes().flat_map(ends).map(|(a, b)| (places[a], places[b])).collect();
    let side = |(a, b): (Point, Point), c: Point| {
        f64::from(b.x - a.x) * f64::from(c.y - a.y) - f64::from(b.y - a.y) * f64::from(c.x - a.x)
    };
    let splits = |line, (c, d)| side(line, c) * side(line, d) < 0.0;
    let all = lines.iter().flat_map(|&a| lines.iter().map(move |&b| (a, b)));
    all.filter(|&(a, b)| splits(a, b) && splits(b, a)).count() / 2
}

fn boards(most: usize) -> impl Strategy<Value = Dag> {
    (1..most).prop_flat_map(|nodes| {
        prop::collection::vec((0..nodes, 0..nodes), 0..3 * nodes).prop_map(move |ends| {
            let edges = ends.into_iter().filter(|(a, b)| a != b);
            dag(nodes, edges.map(|(a, b)| (a.max(b), a.min(b))))
        })
    })
}

proptest! {
    #![proptest_config(crate::base::testing::seeded(40))]

    #[test]
    fn edges_point_down_and_nodes_keep_apart(board in boards(24)) {
        checked(&board);
    }

    #[test]
    fn newcomers_disturb_and_crowd_nobody(board in boards(12), keep in any::<u16>()) {
        let old = layered(&board).into_iter().enumerate();
        let given: Vec<_> = old.map(|(i, at)| (keep >> i & 1 == 1).then_some(at)).collect();
        let places = place_new(&board, &given);
        prop_assert_eq!(places.len(), given.len());
        prop_assert!(given.iter().zip(&places).all(|(old, new)| old.is_none_or(|at| at == *new)));
        assert_apart(&places);
    }
}

#[test]
fn trees_and_grids_have_no_crossings() {
    let scrambled = |node: usize| node * 7 % 31;
    let branches = (1..31).map(|node| (scrambled((node - 1) / 2), scrambled(node)));
    let right = (0..25).filter(|node| node % 5 < 4).map(|node| (node, node + 1));
    let grid = right.chain((0..20).map(|node| (node, node + 5)));
    for board in [dag(31, branches.clone()), dag(31, branches.map(|(a, b)| (b, a))), dag(25, grid)]
    {
        assert_eq!(crossings(&board, &checked(&board)), 0);
    }
}

#[test]
fn a_short_path_is_a_column_and_a_shortcut_gets_room() {
    let column = [200.0, 100.0, 0.0].map(|y| Point::new(0.0, y));
    assert_eq!(layered(&dag(3, [(2, 1), (1, 0)])), column);
    let edges = [(2, 1), (1, 0), (2, 0)];
    assert_eq!(bends(&checked(&dag(3, edges)), &pairs(edges)), [0.0; 3]);
}

#[test]
fn extreme_shapes_fit_a_screen() {
    let complete = |n: usize| dag(n, (0..n).flat_map(|a| (0..a).map(move |b| (a, b))));
    let shapes = [
        ("star", dag(3000, (1..3000).map(|leaf| (0, leaf)))),
        ("funnel", dag(3000, (1..3000).map(|leaf| (leaf, 0)))),
        ("short path", dag(14, (1..14).map(|node| (node, node - 1)))),
        ("path", dag(200_000, (1..200_000).map(|node| (node, node - 1)))),
        ("nim of 6", complete(6)),
        ("nim of 14", complete(14)),
        ("nim of 32", complete(32)),
        ("nim of 200", complete(200)),
        ("dust", dag(500, [])),
        ("pairs", dag(500, (0..250).map(|pair| (2 * pair, 2 * pair + 1)))),
    ];
    for (name, board) in shapes {
        let ratio = width_over_height(&checked(&board));
        assert!((0.4..3.0).contains(&ratio), "{name}: {ratio}");
    }
}

#[test]
fn an_empty_board_and_a_cancelled_layout_give_nothing() {
    assert_eq!(layered(&Dag::default()), []);
    assert_eq!(layered_until(&dag(2, [(0, 1)]), &AtomicBool::new(true)), None);
}

#[test]
fn a_newcomer_stands_between_its_neighbours() {
    let given = [Some(Point::new(0.0, 0.0)), None, Some(Point::new(0.0, 300.0)), None];
    let places = place_new(&dag(4, [(0, 1), (1, 2), (2, 3)]), &given);
    assert_eq!([places[1], places[3]], [Point::new(0.0, 150.0), Point::new(0.0, 400.0)]);
}

#[test]
fn parallel_edges_fan_apart() {
    let places = [Point::new(0.0, 0.0), Point::new(0.0, 100.0)];
    assert_eq!(bends(&places, &pairs([(0, 1); 3])), [30.0, 0.0, -30.0]);
}

#[test]
fn an_edge_swerves_round_a_node_and_keeps_its_side_when_that_is_nudged() {
    for nudge in [-3.0, 0.0, 3.0] {
        let places = [Point::new(0.0, 0.0), Point::new(nudge, 100.0), Point::new(0.0, 200.0)];
        let bend = bends(&places, &pairs([(0, 2)]))[0];
        let apex = Point::new(-bend / 2.0, 100.0);
        assert!(bend > 0.0 && distance(apex, places[1]) > NODE_RADIUS + 5.0, "{bend}");
    }
}
