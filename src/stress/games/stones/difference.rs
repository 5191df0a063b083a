//! The moves that a mistake adds to the count, and those that it loses.

use std::collections::BTreeMap;

use super::StonesBug;
use super::formula::{Route, Variant};
use crate::base::budget::Budget;
use crate::games::stones::StonesCase;
use crate::oracle::BoardOracle;
use crate::stones::Count;
use crate::stress::{Against, Difference, JudgedProblem, Mistake};

/// `None` if the mistake has nothing to show, or the case is too large to list its moves.
pub fn difference(
    mistake: Mistake,
    problem: &JudgedProblem,
    case: &StonesCase,
) -> Option<Difference> {
    let counted = match mistake {
        // It has no idea of a move.
        Mistake::Formula(StonesBug::SumForXor) => return None,
        Mistake::Formula(bug) => routes(problem, case, Some(bug))?,
        Mistake::Misreading(reading) => {
            let (misread, seen) = reading.applied(problem, case);
            routes(&misread, &seen, None)?
        }
        _ => return None,
    };
    let mut excess = BTreeMap::<Route, i64>::new();
    for (routes, sign) in [(counted, 1), (routes(problem, case, None)?, -1)] {
        for mut route in routes {
            // Later nodes first, so that one stone's two steps mostly read in order.
            route.sort_unstable_by(|a, b| b.cmp(a));
            *excess.entry(route).or_default() += sign;
        }
    }
    let side = |sign: i64| {
        let routes = excess.iter().filter(|(_, times)| times.signum() == sign);
        routes.map(|(route, times)| (route.clone(), times.unsigned_abs())).collect()
    };
    let any = excess.values().any(|&times| times != 0);
    any.then(|| Difference::Moves { added: side(1), lost: side(-1) })
}

fn routes(
    problem: &JudgedProblem,
    case: &StonesCase,
    bug: Option<StonesBug>,
) -> Option<Vec<Route>> {
    if problem.against() != Against::Exact {
        return Variant::new(case, &[], problem.rules().limit, bug).routes();
    }
    let exact =
        BoardOracle::new(problem.rules()).solver(case.dag()).solve(case.stones(), &Budget::live());
    let all_listed = exact.count == Some(Count::from(exact.moves.len()));
    let steps = exact.moves.iter().map(|turn| turn.steps().iter().map(|step| (step.from, step.to)));
    all_listed.then(|| steps.map(Iterator::collect).collect())
}
