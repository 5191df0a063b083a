use std::time::Instant;

use super::*;
use crate::base::change::Patch;
use crate::games::stones::layout::Point;
use crate::games::stones::{BoardEdit, Edge, Node};

/// A path on which the winner is plain at once, and the count is out of any search's reach.
fn endless() -> Scenario {
    let nodes = (0..300).map(|node: u32| Node::new(node.to_string(), Point::default()));
    let edges = (1..300).map(|node| Edge::new(NodeId(node), NodeId(node - 1)));
    let stones = [299].into_iter().chain([298; 50]).map(NodeId);
    let mut scenario = Scenario::default();
    let edit = BoardEdit::All(vec![
        BoardEdit::Nodes(Patch::insert(0, nodes)),
        BoardEdit::Edges(Patch::insert(0, edges)),
        BoardEdit::Stones(Patch::insert(0, stones)),
    ]);
    scenario.apply(edit).unwrap();
    scenario
}

fn analysis_of(scenario: &Scenario) -> StonesAnalysis {
    let mut analysis = StonesAnalysis::new(Wake::default());
    analysis.refresh(scenario, true);
    analysis
}

fn until(analysis: &mut StonesAnalysis, scenario: &Scenario, is_done: fn(&StonesAnalysis) -> bool) {
    let start = Instant::now();
    while !is_done(analysis) {
        assert!(start.elapsed() < Duration::from_secs(60));
        std::thread::sleep(Duration::from_millis(1));
        analysis.refresh(scenario, true);
    }
}

#[test]
fn the_winner_shows_before_the_count_and_a_refused_edit_keeps_the_search() {
    let mut scenario = endless();
    let mut analysis = analysis_of(&scenario);
    analysis.stop();
    until(&mut analysis, &scenario, |analysis| !analysis.is_working());
    analysis.exact = Default::default();
    analysis.search_on();
    until(&mut analysis, &scenario, |analysis| analysis.exact.first_wins == Some(true));

    let revision = analysis.revision;
    let cycle = BoardEdit::add_edge(scenario.board(), NodeId(0), NodeId(299));
    assert!(scenario.apply(cycle).is_err());
    analysis.refresh(&scenario, true);
    assert!(analysis.is_working() && analysis.has_had_all_memory);
    assert_eq!((analysis.revision, &analysis.exact.count), (revision, &None));
}

#[test]
fn a_search_that_breaks_down_is_seen_to_have_failed() {
    let scenario = endless();
    let mut analysis = analysis_of(&scenario);
    analysis.searching = Query::start(Wake::default(), |_| panic!("on purpose"));
    until(&mut analysis, &scenario, |analysis| !analysis.is_working());
    assert!(analysis.has_failed);
}
