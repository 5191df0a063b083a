//! The answers for a board: the formula's at once, and the exact ones as they are found.

mod listing;
mod move_list;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use rustc_hash::FxHashSet;

use self::listing::Listing;
pub use self::listing::{ListedMove, MoveVerdict};
use self::move_list::MoveList;
use crate::base::budget::{Budget, Stopped};
use crate::base::change::Revision;
use crate::base::platform;
use crate::base::query::{self, Query, Status, Task, Wake};
use crate::games::stones::{Board, EdgeId, StonesPosition};
use crate::oracle::SharedBoardOracle;
use crate::scenario::Scenario;
use crate::stones::{self, Count, Exact, Grundy, Move, MoveLimit, NodeId, Rules, Total};

const FIRST_ROWS: usize = 64;
/// A board of up to this many edges gets a moment of the frame, to show its answers with the edit.
const SMALL_EDGES: usize = 200;
/// On a larger one the search sleeps that moment instead, lest it take the core that draws the edit.
const MOMENT: Duration = Duration::from_millis(8);

/// Changes with the board's shape, its stones and the rules.
pub type PositionKey = Option<(Revision, Revision, Rules)>;

pub struct WinningEdges {
    pub edges: Vec<EdgeId>,
    /// If not, they are the edges of the formula's moves.
    pub is_exact: bool,
    /// If not, there was no time or room to find them all.
    pub is_whole: bool,
}

/// The answers for one board, stones and rules. Nothing in it is ever of an older one.
pub struct StonesAnalysis {
    /// Changes whenever an answer does.
    pub revision: Revision,
    pub values: Arc<[Grundy]>,
    pub total: Total,
    /// Each node that has stones, in node order, with their number.
    pub occupied: Vec<(NodeId, usize)>,
    /// How many stones have a 1 in each column of their value, lowest first, without trailing zeros.
    pub column_sums: Vec<usize>,
    /// `None` while it is being worked out.
    pub formula_count: Option<Result<Count, Stopped>>,
    pub exact: Exact,
    /// The larger budget has been tried, so running out of memory is final.
    pub has_had_all_memory: bool,
    /// A count or a search broke down, and its answer will not come.
    pub has_failed: bool,
    pub moves: MoveList,
    pub position: StonesPosition,
    has_searched: bool,
    pub key: PositionKey,
    counting: Query<Result<Count, Stopped>>,
    searching: Query<Exact>,
    /// What the searches have found, kept so that one that stopped can go on.
    oracle: SharedBoardOracle,
    /// By the searches before the latest.
    settled: u64,
    wake: Wake,
}

impl StonesAnalysis {
    pub fn new(wake: Wake) -> Self {
        Self {
            revision: Revision::fresh(),
            values: Arc::default(),
            total: Total::of([], MoveLimit::CONTEST),
            occupied: Vec::new(),
            formula_count: None,
            exact: Exact::default(),
            has_had_all_memory: false,
            column_sums: Vec::new(),
            moves: MoveList::default(),
            position: StonesPosition::default(),
            key: None,
            counting: Query::default(),
            searching: Query::default(),
            oracle: SharedBoardOracle::default(),
            has_searched: false,
            has_failed: false,

            settled: 0,
            wake,
        }
    }

    /// Follows `scenario`, and takes in what other threads have found. They start only if `is_wanted`.
    pub fn refresh(&mut self, scenario: &Scenario, is_wanted: bool) {
        let board = scenario.board();
        let key = (board.shape_revision(), board.stones_revision(), scenario.rules());
        if self.key != Some(key) {
            let is_same_shape = self.key.is_some_and(|(shape, ..)| shape == key.0);
            let values = if is_same_shape {
                self.values.clone()
            } else {
                stones::grundy_values(board.dag()).into()
            };
            if self.searching.key().is_some() {
                // Freeing a search's memory can take longer than a frame.
                let oracle = std::mem::take(&mut self.oracle);
                let _ = query::spawn(|| drop(oracle));
            }
            *self = Self { key: Some(key), ..Self::new(self.wake.clone()) };
            self.begin(StonesPosition {
                dag: board.dag().clone(),
                values,
                stones: board.stones().into(),
                rules: key.2,
            });
        }
        if is_wanted && !std::mem::replace(&mut self.has_searched, true) {
            if board.edge_count() <= SMALL_EDGES {
                self.search_here(&Budget::live().with_time(Some(MOMENT)));
            }
            self.moves = self.list();
            self.search(Budget::live());
        }
        self.collect();
        self.moves.grow(FIRST_ROWS);
    }

    /// Goes on from where the last search stopped, with no limit of time.
    pub fn search_on(&mut self) {
        if !self.is_working() {
            (self.has_had_all_memory, self.has_failed) = (true, false);
            self.search(Budget::asked());
        }
    }

    pub fn stop(&mut self) {
        self.counting.stop();
        self.searching.stop();
    }

    pub fn is_working(&self) -> bool {
        self.counting.is_working() || self.searching.is_working()
    }

    /// How many positions the search has settled.
    pub fn settled(&self) -> u64 {
        self.settled + self.searching.progress()
    }

    pub fn list_moves(&mut self, wanted: usize) {
        self.moves.grow(wanted);
    }

    /// The total that `chosen` leaves.
    pub fn total_after(&self, chosen: &Move) -> Total {
        let value = |node: NodeId| self.values.get(node.index()).copied().unwrap_or_default();
        chosen
            .steps()
            .iter()
            .fold(self.total, |total, step| total.after_step(value(step.from), value(step.to)))
    }

    /// The edges that winning moves go along. `board` is the one that was analysed.
    pub fn winning_edges(&self, board: &Board) -> WinningEdges {
        let (exact, position) = (&self.exact, &self.position);
        let patience = (!position.formula_is_quick()).then_some(Duration::from_millis(200));
        let is_all_known = exact.proof.is_none() && exact.count == Some(exact.moves.len().into());
        let formulas = (!is_all_known && !position.rules.misere)
            .then(|| position.formula().winning_edges(&Budget::live().with_time(patience)));
        let slots_of = |chosen: &Move| {
            chosen.steps().iter().map(|step| (step.from, step.slot)).collect::<Vec<_>>()
        };
        let is_exact = formulas.is_none() || exact.proof.is_some();
        let (slots, is_whole): (FxHashSet<_>, _) = match formulas {
            None => (exact.moves.iter().flat_map(slots_of).collect(), is_all_known),
            Some(Ok(slots)) => (slots.into_iter().collect(), true),
            Some(Err(_)) => {
                (self.moves.rows().iter().flat_map(|row| slots_of(&row.chosen)).collect(), false)
            }
        };
        let mut edges = Vec::new();
        for &(node, _) in &self.occupied {
            let last_first =
                (0..board.dag().successors(node).len()).rev().zip(board.edges_from(node));
            edges.extend(
                last_first.filter(|&(slot, _)| slots.contains(&(node, slot))).map(|(_, edge)| edge),
            );
        }
        WinningEdges { edges, is_exact, is_whole }
    }

    fn begin(&mut self, position: StonesPosition) {
        let mut sorted = position.stones.to_vec();
        sorted.sort_unstable();
        self.occupied =
            sorted.chunk_by(|a, b| a == b).map(|stack| (stack[0], stack.len())).collect();
        self.values = position.values.clone();
        let value = |node| position.value(node).0;
        let bits = u32::BITS
            - self.occupied.iter().fold(0, |all, &(node, _)| all | value(node)).leading_zeros();
        let ones = |bit: u32| {
            self.occupied
                .iter()
                .filter(|&&(node, _)| value(node) >> bit & 1 == 1)
                .map(|(_, stones)| stones)
                .sum()
        };
        self.column_sums = (0..bits).map(ones).collect();
        let formula = position.formula();
        self.total = formula.total();
        self.exact.proof =
            stones::proof(&position.dag, &position.values, &position.stones, position.rules);
        self.exact.first_wins = self.exact.proof.map(|_| !self.total.is_zero());
        if position.formula_is_quick() || self.total.is_zero() {
            self.take_count(formula.count(&Budget::asked()));
        }
        self.position = position;
    }

    fn take_count(&mut self, count: Result<Count, Stopped>) {
        if self.exact.proof.is_some() {
            (self.exact.count, self.exact.stopped) = (count.clone().ok(), count.clone().err());
        }
        self.formula_count = Some(count);
        self.revision = Revision::fresh();
    }

    fn needs_count(&self) -> bool {
        !matches!(self.formula_count, Some(Ok(_)))
    }

    fn needs_search(&self) -> bool {
        self.exact.proof.is_none() && self.exact.count.is_none()
    }

    /// Does what `budget` allows on this thread.
    fn search_here(&mut self, budget: &Budget) {
        if self.needs_count()
            && let Ok(count) = self.position.formula().count(budget)
        {
            self.take_count(Ok(count));
        }
        if self.needs_search() {
            let StonesPosition { dag, stones, rules, .. } = &self.position;
            let settled = Arc::<AtomicU64>::default();
            let budget = budget.clone().with_progress(settled.clone());
            let exact = self.oracle.with_solver(dag, *rules, |it| it.solve(stones, &budget));
            (self.exact, self.revision) = (Exact { stopped: None, ..exact }, Revision::fresh());
            self.settled = settled.load(Ordering::Relaxed);
        }
    }

    /// Leaves what is still unknown to the background.
    fn search(&mut self, budget: Budget) {
        if self.needs_count() {
            let input = (self.position.clone(), budget.clone());
            let task = Task::new(input, |(position, budget), worker| {
                position.formula().count(&worker.budget(budget))
            });
            (self.formula_count, self.counting) =
                (None, Query::start_task(self.wake.clone(), task));
        }
        if self.needs_search() {
            let input = (self.position.clone(), self.oracle.clone(), budget);
            let task = Task::new(input, |(position, oracle, budget), worker| {
                let StonesPosition { dag, stones, rules, .. } = position;
                if dag.edge_count() > SMALL_EDGES {
                    platform::give_way(MOMENT);
                }
                let budget = worker.budget(budget);
                oracle.with_solver(&dag, rules, |solver| {
                    if let Ok(wins) = solver.wins(&stones, &budget) {
                        worker.publish(Exact { first_wins: Some(wins), ..Exact::default() });
                    }
                    solver.solve(&stones, &budget)
                })
            });
            self.settled = self.settled();
            self.searching = Query::start_task(self.wake.clone(), task);
        }
    }

    fn collect(&mut self) {
        match self.counting.take() {
            Status::Pending => {}
            Status::Done(count) => self.take_count(count),
            Status::Failed => (self.has_failed, self.revision) = (true, Revision::fresh()),
        }
        match self.searching.take() {
            Status::Pending => {}
            Status::Done(exact) => {
                self.exact = exact;
                (self.moves, self.revision) = (self.list(), Revision::fresh());
            }
            Status::Failed => (self.has_failed, self.revision) = (true, Revision::fresh()),
        }
        if let (None, Some(first_wins)) =
            (self.exact.first_wins, self.searching.fresh().and_then(|it| it.first_wins))
        {
            (self.exact.first_wins, self.revision) = (Some(first_wins), Revision::fresh());
        }
    }

    fn list(&self) -> MoveList {
        let (position, exact) = (self.position.clone(), &self.exact);
        let has_unlisted =
            exact.count.as_ref().is_some_and(|count| *count > exact.moves.len().into());
        let listing = if has_unlisted && exact.proof.is_none() {
            let budget = if self.has_had_all_memory { Budget::asked() } else { Budget::live() };
            Listing::BySearch(position, self.oracle.clone(), budget.with_time(None))
        } else {
            Listing::Known(position, exact.clone())
        };
        MoveList::new(listing, &self.wake)
    }
}
