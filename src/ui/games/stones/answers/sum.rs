//! A board of separate parts as a sum of games: each part's value, and how they combine.

use std::collections::BTreeSet;

use egui::{Label, Ui};

use crate::base::change::Revision;
use crate::base::words::{tr, trn};
use crate::games::stones::layout::{self, Point};
use crate::lessons::explain::bracketed;
use crate::stones::{MoveLimit, Total};
use crate::ui::analysis::stones::PositionKey;
use crate::ui::cx::Cx;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Ink};

/// The parts are named A to Z, and are looked for only on a board that is small enough to see them.
const MOST_PARTS: usize = 26;
const MOST_SIZE: usize = 20_000;

#[derive(Default)]
pub struct SumCard {
    of: (PositionKey, Revision),
    /// The corners and the total of each part that has an edge, if there are several.
    parts: Vec<([Point; 2], Total)>,
}

impl SumCard {
    pub fn follow(&mut self, cx: &Cx) {
        let (board, position) = (cx.scenario.board(), &cx.stones.position);
        let key = (cx.stones.key, board.look_revision());
        if std::mem::replace(&mut self.of, key) == key {
            return;
        }
        self.parts.clear();
        if board.node_count() + board.edge_count() + board.stones().len() > MOST_SIZE {
            return;
        }
        let parts = layout::connected(board.dag()).into_iter().filter(|nodes| nodes.len() > 1);
        let parts: BTreeSet<_> = parts.map(BTreeSet::from_iter).collect();
        for nodes in parts.iter().filter(|_| (2..=MOST_PARTS).contains(&parts.len())) {
            let stones = board.stones().iter().filter(|node| nodes.contains(node));
            let total = Total::of(stones.map(|&node| position.value(node)), position.rules.limit);
            self.parts.extend(board.part(nodes, []).corners().map(|corners| (corners, total)));
        }
    }

    /// Each part's corners, with the words to write on its frame.
    pub fn frames(&self, cx: &Cx) -> Vec<([Point; 2], String)> {
        let words = |name: char, total| match cx.scenario.rules().misere {
            true => name.to_string(),
            false => format!("{name} = {}", self.written(cx, total)),
        };
        self.parts.iter().zip('A'..).map(|(part, name)| (part.0, words(name, part.1))).collect()
    }

    pub fn show(&self, ui: &mut Ui, cx: &Cx) {
        if self.parts.is_empty() {
            return;
        }
        let (rules, palette) = (cx.scenario.rules(), Palette::of(ui));
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let title = trn!(self.parts.len(), "A sum of {count} part", "A sum of {count} parts");
            ui.label(Ink::bold(13.5, palette.text).rich(title));
            if rules.misere {
                return widgets::note(
                    ui,
                    tr!("In misère play the parts have no values that add up."),
                );
            }
            let is_nim = rules.limit == MoveLimit::ONE;
            let (sign, colour) =
                if is_nim { (" XOR ", palette.text) } else { (" + ", palette.formula) };
            let terms: Vec<_> = self.parts.iter().map(|part| self.written(cx, part.1)).collect();
            let sum = format!("{} = {}", terms.join(sign), self.written(cx, cx.stones.total));
            ui.add(Label::new(Ink::mono(14.0, colour).rich(sum)).wrap());
            let theorem = tr!(
                "A part's value is the XOR of the values under its stones, and the whole's is the \
                 XOR of the parts'. That is the Sprague–Grundy theorem."
            );
            let formula = tr!(
                "The formula adds the parts' totals column by column, modulo {modulus}. A move \
                 may span several parts, so this is no proof of who wins.",
                modulus = rules.limit.get() + 1
            );
            widgets::note(ui, if is_nim { theorem } else { &formula })
        });
    }

    /// With one stone a turn a total is a Grundy value. With more, it is only its columns.
    fn written(&self, cx: &Cx, total: Total) -> String {
        if cx.scenario.rules().limit == MoveLimit::ONE {
            let double = |value: u64, &bit: &u8| 2 * value + u64::from(bit);
            return total.digits().iter().rev().fold(0, double).to_string();
        }
        bracketed(&total, self.parts.iter().map(|part| part.1.digits().len()).fold(1, usize::max))
    }
}
