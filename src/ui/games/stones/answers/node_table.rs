//! Every node in a sortable table, under the histogram of their values.

use egui::Ui;

use super::histogram;
use crate::base::change::Revision;
use crate::base::words::{grouped, msg, shortened, tr, translated, trn};
use crate::games::stones::Board;
use crate::stones::{Grundy, NodeId};
use crate::ui::cx::{Cx, HoverTarget};
use crate::ui::games::stones::board::{BoardView, Marks};
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, List, ListColumn, Row, Sorting, icon};

const HEADINGS: [(&str, f32); 5] = [
    (msg!("Node"), 1.6),
    (msg!("Value"), 1.0),
    (msg!("Stones"), 1.1),
    (msg!("Out"), 0.9),
    (msg!("In"), 0.9),
];
/// Lighting more nodes than this on the board would show nothing more.
const MOST_LIT: usize = 2_000;

#[derive(Default)]
pub struct NodeTable {
    list: List,
    /// The value that the rows are kept to.
    only: Option<Grundy>,
    /// What `rows` and `counts` were made from.
    made: Option<(Revision, Revision, Sorting, Option<Grundy>)>,
    /// Each node with its numbers, under `HEADINGS`; the first is its place.
    rows: Vec<[u32; 5]>,
    counts: Vec<usize>,
    followed: Option<NodeId>,
}

impl NodeTable {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, view: &mut BoardView, marks: &mut Marks) {
        let (board, values) = (cx.scenario.board(), &cx.stones.values);
        if board.node_count() == 0 {
            widgets::note(ui, tr!("The board has no nodes yet."));
            return;
        }
        if cx.scenario.rules().misere {
            widgets::note(ui, tr!("These are the Grundy values of normal play."));
        }
        self.refresh(board, values);
        let pointed_at =
            widgets::card(ui, |ui| histogram::show(ui, &self.counts, &mut self.only)).inner;
        if let Some(value) = pointed_at.or(self.only) {
            let nodes = board.dag().nodes().filter(|node| values[node.index()] == value);
            marks.nodes.extend(nodes.take(MOST_LIT).map(|node| (node, Tone::Accent)));
        }
        if pointed_at.is_some() {
            cx.out.hint(tr!("Click a bar to list only the nodes of that value"));
        }
        self.refresh(board, values);
        if let Some(value) = self.only {
            let text = trn!(
                self.rows.len(),
                "{count} node of value {value}: show all",
                "{count} nodes of value {value}: show all",
                value
            );
            if widgets::quiet_button(ui, icon::X, &text).clicked() {
                self.only = None;
            }
        }
        self.table(ui, cx, view);
    }

    fn refresh(&mut self, board: &Board, values: &[Grundy]) {
        self.only.take_if(|value| {
            self.made.is_some_and(|made| made.0 != board.shape_revision())
                && !values.contains(value)
        });
        let (order @ Sorting { column, is_falling }, only) =
            (*self.list.order.get_or_insert_default(), self.only);
        let key = Some((board.shape_revision(), board.stones_revision(), order, only));
        if std::mem::replace(&mut self.made, key) == key {
            return;
        }
        let dag = board.dag();
        self.rows = dag
            .nodes()
            .map(|node| [node.0, values[node.index()].0, 0, dag.successors(node).len() as u32, 0])
            .collect();
        board.stones().iter().for_each(|node| self.rows[node.index()][2] += 1);
        dag.nodes()
            .flat_map(|node| dag.successors(node))
            .for_each(|node| self.rows[node.index()][4] += 1);
        self.counts = vec![0; values.iter().max().map_or(0, |top| top.0 as usize + 1)];
        values.iter().for_each(|value| self.counts[value.0 as usize] += 1);
        self.rows.retain(|row| only.is_none_or(|only| row[1] == only.0));
        self.rows.sort_by_key(|row| if is_falling { u32::MAX - row[column] } else { row[column] });
    }

    fn table(&mut self, ui: &mut Ui, cx: &mut Cx, view: &mut BoardView) {
        let selected = view.selected_node();
        if std::mem::replace(&mut self.followed, selected) != selected
            && let Some(row) = self.rows.iter().position(|row| Some(NodeId(row[0])) == selected)
        {
            self.list.reveal(row);
        }
        let headings =
            HEADINGS.map(|(title, share)| ListColumn(translated(title), share, share < 1.5));
        let touched = self.list.show(ui, 1.0, &headings, self.rows.len(), |row| {
            let (node, mut cells) = (NodeId(self.rows[row][0]), self.rows[row].map(grouped));
            cells[0] = shortened(cx.scenario.board().label(node), 40);
            let row = Row { name: Some(cells.join(", ")), ..Row::new(cells) };
            row.lit(selected == Some(node), Tone::Accent)
                .lit(cx.out.lit == Some(HoverTarget::Node(node)), Tone::Muted)
        });
        if let Some(row) = touched.hovered {
            cx.out.point_at(HoverTarget::Node(NodeId(self.rows[row][0])));
            cx.out.hint(tr!("Click to go to this node"));
        }
        if let Some(node) = touched.clicked.map(|row| NodeId(self.rows[row][0])) {
            view.reveal(node);
            self.followed = Some(node);
        }
    }
}
