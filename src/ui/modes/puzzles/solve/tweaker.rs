//! The solver's edits to a board, towards making the second player win.

use std::collections::BTreeSet;

use egui::{Button, ComboBox, Ui};

use crate::base::words::tr;
use crate::games::stones::{Board, EdgeId};
use crate::lessons::puzzles::{Tweak, TweakRefusal, Tweaks, tweak_kind_name};
use crate::scenario::TweakKind;
use crate::stones::{Grundy, NodeId, grundy_values};
use crate::ui::games::stones::board::{Hit, Marks};
use crate::ui::modes::play::signed;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, icon};

const MOST_LISTED: usize = 300;

pub struct Tweaker {
    budget: u32,
    allow: BTreeSet<TweakKind>,
    tool: Option<TweakKind>,
    /// Where the edge that is being added starts.
    first_end: Option<NodeId>,
    refusal: Option<TweakRefusal>,
    pub tweaks: Tweaks,
    /// The puzzle's board with `tweaks` made, and its values.
    pub board: Board,
    pub values: Vec<Grundy>,
}

impl Tweaker {
    pub fn new(board: &Board, budget: u32, allow: &BTreeSet<TweakKind>) -> Self {
        Self {
            budget,
            allow: allow.clone(),
            tool: allow.first().copied(),
            first_end: None,
            refusal: None,
            tweaks: Tweaks::default(),
            board: board.clone(),
            values: grundy_values(board.dag()),
        }
    }

    /// What a click on the board would do.
    pub fn instruction(&self) -> &'static str {
        match self.tool {
            None => tr!("No edits are allowed."),
            _ if self.first_end.is_some() => tr!("Now click the node that the edge leads to."),
            Some(TweakKind::AddStone) => tr!("Click a node to add a stone to it."),
            Some(TweakKind::RemoveStone) => tr!("Click a node to take a stone from it."),
            Some(TweakKind::AddEdge) => tr!("Click the node that the new edge is to leave."),
            Some(TweakKind::RemoveEdge) => tr!("Click an edge to remove it."),
            Some(TweakKind::ReverseEdge) => tr!("Click an edge to reverse it."),
        }
    }

    /// Shows the tools and the edits so far. Gives whether they changed.
    pub fn controls(&mut self, ui: &mut Ui, original: &Board) -> bool {
        if self.allow.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                for &kind in &self.allow {
                    if ui
                        .add(Button::new(tweak_kind_name(kind)).selected(self.tool == Some(kind)))
                        .clicked()
                    {
                        (self.tool, self.first_end, self.refusal) = (Some(kind), None, None);
                    }
                }
            });
        }
        ui.label(self.instruction());
        let mut chosen = None;
        let list = ComboBox::from_id_salt("edits")
            .width(ui.available_width())
            .selected_text(tr!("Or choose from a list"));
        let list = list.show_ui(ui, |ui| {
            let tool = self.tool.into_iter().collect();
            let mut tweaks = Tweak::all(original, &tool);
            for tweak in tweaks.by_ref().take(MOST_LISTED) {
                if ui.selectable_label(false, tweak.in_words(original)).clicked() {
                    chosen = Some(tweak);
                }
            }
            if tweaks.next().is_some() {
                widgets::note(ui, tr!("Make any other edit on the board."));
            }
        });
        widgets::named(list.response, tr!("Choose an edit"));
        widgets::note(
            ui,
            tr!(
                "Edits made: {made} of {budget}",
                made = self.tweaks.list().len(),
                budget = self.budget
            ),
        );
        let mut taken_back = None;
        for (at, tweak) in self.tweaks.list().iter().enumerate() {
            ui.horizontal(|ui| {
                let name = tr!("Take back edit {number}", number = at + 1);
                if widgets::icon_button(ui, icon::ARROW_COUNTER_CLOCKWISE, &name, false).clicked() {
                    taken_back = Some(at);
                }
                ui.add(egui::Label::new(tweak.in_words(original)).truncate());
            });
        }
        if let Some(refusal) = &self.refusal {
            signed(ui, Tone::Warn, icon::WARNING, refusal.to_string().into());
        }
        chosen.is_some_and(|tweak| self.make(tweak, original))
            || taken_back.is_some_and(|at| self.settle(self.tweaks.without(at, original), original))
    }

    pub fn mark(&self, marks: &mut Marks, original: &Board) {
        marks.locks = true;
        marks.nodes.extend(self.first_end.map(|node| (node, Tone::Accent)));
        for &tweak in self.tweaks.list() {
            let (from, to) = match tweak {
                Tweak::AddStone(node) | Tweak::RemoveStone(node) => {
                    marks.nodes.push((node, Tone::Accent));
                    continue;
                }
                Tweak::RemoveEdge(edge) => {
                    let edge = original.edge(edge);
                    marks.cuts.push((edge.from, edge.to));
                    continue;
                }
                Tweak::ReverseEdge(edge) => (original.edge(edge).to, original.edge(edge).from),
                Tweak::AddEdge(from, to) => (from, to),
            };
            let edge = self.board.edges_from(from).find(|&edge| self.board.edge(edge).to == to);
            marks.edges.extend(edge.map(|edge| (edge, Tone::Accent)));
        }
    }

    /// Acts on a click on the edited board. Gives whether the edits changed.
    pub fn click(&mut self, hit: Hit, original: &Board) -> bool {
        self.refusal = None;
        let tweak = match (self.tool, hit, self.first_end.take()) {
            (Some(TweakKind::AddStone), Hit::Node(node), _) => Some(Tweak::AddStone(node)),
            (Some(TweakKind::RemoveStone), Hit::Node(node), _) => Some(Tweak::RemoveStone(node)),
            (Some(_), Hit::Node(node), None) => {
                self.first_end = Some(node);
                None
            }
            (Some(TweakKind::AddEdge), Hit::Node(to), Some(from)) => {
                (from != to).then_some(Tweak::AddEdge(from, to))
            }
            // Its two ends name an edge too, which lets keys reach it.
            (_, Hit::Node(to), Some(from)) => {
                let edge = self.board.edges_from(from).find(|&edge| self.board.edge(edge).to == to);
                edge.and_then(|edge| self.of_edge(edge, original))
            }
            (_, Hit::Edge(edge), _) => self.of_edge(edge, original),
            _ => None,
        };
        tweak.is_some_and(|tweak| self.make(tweak, original))
    }

    fn make(&mut self, tweak: Tweak, original: &Board) -> bool {
        let outcome = match self.tweaks.list() {
            // With a budget of one, each try simply takes the place of the last.
            &[made] if self.budget == 1 && made == tweak => Ok(Tweaks::default()),
            [_] if self.budget == 1 => Tweaks::default().with(tweak, original, 1, &self.allow),
            _ => self.tweaks.with(tweak, original, self.budget, &self.allow),
        };
        self.settle(outcome, original)
    }

    /// What the tool does to an edge of the edited board, unless that edge is a new one.
    fn of_edge(&self, shown: EdgeId, original: &Board) -> Option<Tweak> {
        let is_kept = |&edge: &EdgeId| !self.tweaks.list().contains(&Tweak::RemoveEdge(edge));
        let edge = original.edges().map(|(id, _)| id).filter(is_kept).nth(shown.index())?;
        match self.tool? {
            TweakKind::RemoveEdge => Some(Tweak::RemoveEdge(edge)),
            TweakKind::ReverseEdge => Some(Tweak::ReverseEdge(edge)),
            _ => None,
        }
    }

    /// Takes `outcome` for the edits so far, unless it is a refusal. Gives whether it was taken.
    pub fn settle(&mut self, outcome: Result<Tweaks, TweakRefusal>, original: &Board) -> bool {
        self.refusal = match outcome.and_then(|tweaks| Ok((tweaks.applied_to(original)?, tweaks))) {
            Ok((board, tweaks)) => {
                (self.values, self.board, self.tweaks) =
                    (grundy_values(board.dag()), board, tweaks);
                None
            }
            Err(refusal) => Some(refusal),
        };
        self.refusal.is_none()
    }
}
