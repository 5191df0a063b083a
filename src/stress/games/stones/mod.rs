//! Stones on a DAG.

mod answerable;
mod boards;
mod catalogue;
mod difference;
pub(super) mod formula;
mod mistakes;
mod placer;
mod recursion;
mod smaller;
mod tiny;

pub use self::answerable::answerable;
use self::boards::Numbering::{self, Shuffled, SinksFirst, SinksLast};
pub use self::difference::difference;
pub use self::formula::Route;
pub use self::mistakes::{Misreading, StonesBug};
pub use self::recursion::Recursion;
pub use self::smaller::smaller;
use super::{CaseRequest, Cases, TestedGame};
use crate::base::random::SeededRng;
use crate::base::words::msg;
use crate::formats::Layout;
use crate::games::Case;
use crate::scenario::Series;
use crate::stones::MoveLimit;
use crate::stress::games::RoundPlan;
use crate::stress::{
    Against, Bounds, Hint, JudgedProblem, Limits, Mistake, OwnAnswers, Shape, Size, Verdict,
};

/// The shapes that defeat a slow or deep recursion come early, so that a short hunt meets them.
const PLANS: &[(&str, RoundPlan)] = &[
    (msg!("Trying a single case"), RoundPlan::Tiny(1)),
    (msg!("Trying all tiny boards"), RoundPlan::Tiny(1_000)),
    (
        msg!("Trying a ladder"),
        RoundPlan::Own(|rng, bounds| {
            let bounds =
                Bounds { nodes: bounds.nodes.min(60).min(bounds.edges / 2 + 2), ..*bounds };
            from_the_top(rng, &bounds, Shape::Ladder, SinksLast)
        }),
    ),
    (
        msg!("Trying the longest path"),
        RoundPlan::Own(|rng, bounds| from_the_top(rng, bounds, Shape::Path, SinksLast)),
    ),
    (
        msg!("Trying the longest path"),
        RoundPlan::Own(|rng, bounds| from_the_top(rng, bounds, Shape::Path, SinksFirst)),
    ),
    (msg!("Trying small boards"), RoundPlan::Mixed(300, Size::Tiny)),
    (msg!("Trying small boards"), RoundPlan::Mixed(300, Size::Small)),
    (msg!("Trying the limits"), RoundPlan::Shaped(1, Size::Limit, Shape::Random)),
    (msg!("Trying zero totals"), RoundPlan::Shaped(100, Size::Small, Shape::Zero)),
    (msg!("Trying medium boards"), RoundPlan::Mixed(60, Size::Medium)),
    (msg!("Trying dense boards"), RoundPlan::Shaped(8, Size::Medium, Shape::Dense)),
    (msg!("Trying the highest count"), RoundPlan::Shaped(1, Size::Limit, Shape::Stacked)),
    (msg!("Trying small boards after a large one"), RoundPlan::LargeFirst),
    (msg!("Trying large boards"), RoundPlan::Mixed(4, Size::Large)),
    (msg!("Trying high Grundy values"), RoundPlan::Shaped(1, Size::Large, Shape::Dense)),
    (msg!("Trying high Grundy values"), RoundPlan::Shaped(1, Size::Limit, Shape::Dense)),
    (msg!("Trying the limits"), RoundPlan::Mixed(2, Size::Limit)),
];

pub struct TestedStones;

impl TestedGame for TestedStones {
    /// The contest's limits, or lower ones where no program could be expected to reach them.
    fn bounds(&self, answers: &OwnAnswers, _: &Limits) -> Bounds {
        let (problem, usual) = (answers.problem, Bounds::CONTEST);
        let (nodes, edges, stones) = match problem.layout() {
            _ if problem.against() == Against::Exact || answers.has_reference => (10, 20, 6),
            Layout::Uva11927 => (1_000, 10_000, 1_000),
            Layout::Poj2425 | Layout::Queries => (1_000, 10_000, 10),
            _ if problem.rules().limit > MoveLimit::CONTEST => (100, 500, 20),
            // The limits of AcWing 1319.
            _ if problem.series() == Some(Series::Single)
                && problem.rules().limit == MoveLimit::ONE =>
            {
                (2_000, 6_000, 300)
            }
            _ => (usual.nodes, usual.edges, usual.stones),
        };
        // The other judges do not say whether an edge may be repeated.
        let parallel = problem.layout().answer_words().is_none();
        Bounds { nodes, edges, stones, parallel, ..usual }
    }

    fn shapes(&self) -> &'static [Shape] {
        use Shape::*;
        &[Random, Zero, Path, Star, Layers, Dense, Parallel, Stacked]
    }

    fn plans(&self) -> &'static [(&'static str, RoundPlan)] {
        PLANS
    }

    fn tiny<'a>(&self, _: &'a OwnAnswers<'a>, _: &Bounds) -> Cases<'a> {
        Box::new(tiny::boards())
    }

    fn draw(&self, answers: &OwnAnswers, rng: &mut SeededRng, request: CaseRequest) -> Vec<Case> {
        let CaseRequest { bounds, size, shape, most, .. } = request;
        let queries = match answers.problem.layout() {
            Layout::Queries => most,
            Layout::Poj2425 => rng.within(1..=most.min(4)),
            _ => 1,
        };
        let numbering = rng.pick(&[SinksFirst, SinksLast, Shuffled, Shuffled]);
        let board = boards::board(rng, bounds, size, shape, numbering);
        let placer = placer::Placer::new(answers.problem, bounds, size, &board);
        (0..queries).map(|_| Case::Stones(placer.place(rng, shape))).collect()
    }

    fn smaller<'a>(&self, _: &'a OwnAnswers, case: &'a Case, _: &Bounds) -> Cases<'a> {
        Box::new(smaller(std::slice::from_ref(case)).flatten())
    }

    fn mistakes(&self, problem: &JudgedProblem) -> Vec<Mistake> {
        catalogue::catalogue(problem)
    }

    fn hint(&self, _: &OwnAnswers, case: &Case, verdict: Verdict) -> Option<Hint> {
        let Case::Stones(case) = case else { return None };
        let dag = case.dag();
        match verdict {
            Verdict::StackOverflow | Verdict::Crash(_) | Verdict::Exit(_) => {
                let nodes = dag.heights().into_iter().max()? as usize + 1;
                (nodes >= 200).then_some(Hint::LongPath(nodes))
            }
            Verdict::Hang => {
                let mut paths = vec![0_u64; dag.node_count()];
                for &node in dag.sinks_first() {
                    let onward = dag.successors(node).iter().map(|next| paths[next.index()]);
                    paths[node.index()] = onward.fold(1, u64::saturating_add);
                }
                paths.iter().any(|&paths| paths > 10_000_000).then_some(Hint::ManyPaths)
            }
            _ => None,
        }
    }
}

/// The largest board of `shape`, with one stone: a search from the stones goes deep only from the top.
fn from_the_top(rng: &mut SeededRng, bounds: &Bounds, shape: Shape, numbering: Numbering) -> Case {
    let board = boards::board(rng, bounds, Size::Limit, shape, numbering);
    let top = board.dag().sinks_first().last().copied();
    Case::Stones(board.with_stones(top.into_iter().collect()))
}
