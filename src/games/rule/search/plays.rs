//! The moves of a sum, and what each comes to.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Search;
use super::graph::Mark;
use super::listing::{Mover, Objective, Options};
use super::positions::Id;
use super::smith::Tally;
use super::sums::{Ids, replaced};
use crate::games::rule::{Method, Outcome, Part, Play, Plays, RuleError, ScoredPlay, Sum};

/// A move that is being weighed.
struct Candidate<'a> {
    part: usize,
    option: &'a [Id],
    gain: i64,
    /// How it ends for the opponent.
    outcome: Outcome,
    /// Of two moves that win, the lower is better: it ends sooner, or gives more points.
    rank: i128,
}

/// Whether moves that reach the same sum are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repeats {
    Merged,
    Kept,
}

impl<M: Mover> Search<M> {
    /// The distinct options of `part`, in the rule's order.
    pub fn options(&mut self, part: &Part) -> Result<Vec<Sum>, RuleError> {
        self.with_ids(std::slice::from_ref(part), |this, ids| {
            let options = this.listed(ids[0], Repeats::Merged)?;
            Ok(options.iter().map(|(option, _)| this.graph.sum(option)).collect())
        })
    }

    pub fn winning_plays(&mut self, sum: &Sum, most: usize) -> Result<Plays, RuleError> {
        self.wins(sum, most, Repeats::Merged)
    }

    /// The same, but with a move for each time that the rule lists it.
    pub fn listed_winning_plays(&mut self, sum: &Sum, most: usize) -> Result<Plays, RuleError> {
        self.wins(sum, most, Repeats::Kept)
    }

    /// The quickest or richest win, else a draw, else the slowest loss, as far as lengths are known.
    pub fn best_play(&mut self, sum: &Sum) -> Result<Option<Play>, RuleError> {
        self.with_ids(sum, |this, ids| {
            let evaluation = this.evaluate(ids)?;
            let is_ranked = !matches!(evaluation.method, Method::Values | Method::Search);
            let is_scored = this.graph.objective == Objective::Points;
            let mut best = None;
            this.each_play(ids, Repeats::Merged, |this, it| {
                // Distances leave out the moves that only put back a total which the opponent has
                // raised. Taking those first among equals uses up the parts that always end.
                let is_loopy = this.graph.mark(ids[it.part]) == Mark::LOOPY;
                let cost = match it.outcome {
                    Outcome::Lose => (0, it.rank, is_loopy),
                    Outcome::Draw => (1, 0, false),
                    Outcome::Win => (2, if is_scored { it.rank } else { -it.rank }, false),
                };
                if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                    best = Some((cost, this.play(it)));
                }
                is_ranked || (evaluation.outcome == Outcome::Win && it.outcome != Outcome::Lose)
            })?;
            Ok(best.map(|(_, play)| play))
        })
    }

    /// In a game for points, each move with what it gains and the score that it leads to.
    pub fn scored_plays(&mut self, sum: &Sum) -> Result<Vec<ScoredPlay>, RuleError> {
        let mut plays = Vec::new();
        if self.graph.objective == Objective::Points {
            self.with_ids(sum, |this, ids| {
                this.each_play(ids, Repeats::Merged, |this, it| {
                    let score = -it.rank as i64;
                    plays.push(ScoredPlay { play: this.play(it), gain: it.gain, score });
                    true
                })
            })?;
        }
        Ok(plays)
    }

    fn wins(&mut self, sum: &Sum, most: usize, repeats: Repeats) -> Result<Plays, RuleError> {
        self.with_ids(sum, |this, ids| {
            let mut list = Vec::new();
            let mut is_whole = true;
            if this.evaluate(ids)?.outcome == Outcome::Win {
                this.each_play(ids, repeats, |this, it| {
                    is_whole = it.outcome != Outcome::Lose || list.len() < most;
                    if it.outcome == Outcome::Lose && is_whole {
                        list.push(this.play(it));
                    }
                    is_whole
                })?;
            }
            Ok(Plays { list, is_whole })
        })
    }

    fn play(&self, candidate: &Candidate) -> Play {
        Play { part: candidate.part, becomes: self.graph.sum(candidate.option) }
    }

    /// Shows `visit` each move of a sum, while it says yes.
    fn each_play(
        &mut self,
        ids: &[Id],
        repeats: Repeats,
        mut visit: impl FnMut(&Self, &Candidate) -> bool,
    ) -> Result<(), RuleError> {
        let evaluation = self.evaluate(ids)?;
        let tally = (evaluation.method == Method::Smith)
            .then(|| self.smith.tally(&self.graph, Tally::default(), &[], ids));
        for (part, &id) in ids.iter().enumerate() {
            for (option, gain) in self.listed(id, repeats)? {
                self.graph.spend(0)?;
                let change = self.graph.total(&option).zip(self.graph.total(&[id]));
                let (outcome, rank) =
                    if let Some((total, (new, old))) = evaluation.total.zip(change) {
                        (Outcome::win_if(total != u64::from(new ^ old)), 0)
                    } else if let Some(tally) = tally {
                        let tally = self.smith.tally(&self.graph, tally, &[id], &option);
                        (self.smith.outcome(tally), tally.order.into())
                    } else if self.graph.objective == Objective::Points {
                        let score = self.graph.score_after(&option, gain)?;
                        (Outcome::of_score(score).reversed(), -i128::from(score))
                    } else if evaluation.method == Method::Retrograde {
                        let after = replaced(ids, part, &option);
                        let (outcome, distance) = self.retrograde.solve(&mut self.graph, &after)?;
                        (outcome, distance.into())
                    } else {
                        (self.evaluate(&replaced(ids, part, &option))?.outcome, 0)
                    };
                if !visit(self, &Candidate { part, option: &option, gain, outcome, rank }) {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// The options of `id`, with their points. Of those that are merged, the most are kept.
    fn listed(&mut self, id: Id, repeats: Repeats) -> Result<Vec<(Ids, i64)>, RuleError> {
        let mut options = Options::default();
        self.graph.expand(id, &mut options)?;
        let all = options.with_gains(0).map(|(option, gain)| (Ids::from(option), gain));
        if repeats == Repeats::Kept {
            return Ok(all.collect());
        }
        let mut distinct = IndexMap::<_, _, FxBuildHasher>::default();
        for (option, gain) in all {
            let mut sorted = option.clone();
            sorted.sort_unstable();
            let (_, most) = distinct.entry(sorted).or_insert((option, gain));
            *most = gain.max(*most);
        }
        Ok(distinct.into_values().collect())
    }
}
