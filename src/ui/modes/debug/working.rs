//! The tab for the user's own working: Grundy values or additions, marked in the editor.

use std::sync::Arc;

use egui::{Button, ScrollArea, Ui};

use super::overlay::Overlay;
use super::parts;
use crate::base::change::Revision;
use crate::base::words::{grouped, sentence, shortened, tr, trn};
use crate::games::Game;
use crate::piles::PileRule;
use crate::stones::Grundy;
use crate::stress::{AdditionsReview, EntryError, GrundyReview};
use crate::ui::cx::{Cx, HoverTarget};
use crate::ui::games::piles::PileMark;
use crate::ui::games::stones::board::BoardView;
use crate::ui::theme::Tone;
use crate::ui::widgets;

const MOST_MARKED: usize = 500;

#[derive(Default)]
pub struct Working {
    values_text: String,
    additions_text: String,
    values: Option<(Revision, Result<Values, EntryError>)>,
    additions: Option<((Revision, bool), Result<AdditionsReview, EntryError>)>,
}

struct Values {
    review: GrundyReview,
    /// `None` for an entry that is no Grundy value at all, such as -1.
    given: Arc<[Option<Grundy>]>,
    /// The place of the wrong value that is worked out.
    chosen: usize,
}

impl Working {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, board: &mut BoardView, overlay: &mut Overlay) {
        match cx.scenario.game() {
            Game::Stones => self.values(ui, cx, board, overlay),
            Game::Piles | Game::Rule => self.additions(ui, cx, overlay),
        }
    }

    fn values(&mut self, ui: &mut Ui, cx: &mut Cx, view: &mut BoardView, overlay: &mut Overlay) {
        let board = cx.scenario.board();
        widgets::section(ui, tr!("Your Grundy values"));
        let typed = parts::paste_field(
            ui,
            tr!("Grundy values"),
            tr!("0 1 2 0, or [0, 1, 2, 0], or sg[1] = 0 …"),
            &mut self.values_text,
        );
        self.values.take_if(|(shape, _)| typed || *shape != board.shape_revision());
        if self.values_text.trim().is_empty() {
            widgets::note(
                ui,
                trn!(
                    board.node_count(),
                    "Print your program’s array for this board of {count} node, and paste it. Wrong entries are marked, the one that the others follow from first.",
                    "Print your program’s array for this board of {count} nodes, and paste it. Wrong entries are marked, the one that the others follow from first."
                ),
            );
            return;
        }
        let (_, values) = self.values.get_or_insert_with(|| {
            let values = GrundyReview::of(board.dag(), &self.values_text).map(|review| Values {
                given: review
                    .given
                    .iter()
                    .map(|&value| value.try_into().ok().map(Grundy))
                    .collect(),
                review,
                chosen: 0,
            });
            (board.shape_revision(), values)
        });
        match values {
            Ok(values) => values.show(ui, cx, view, overlay),
            Err(error) => unread(ui, error),
        }
    }

    fn additions(&mut self, ui: &mut Ui, cx: &mut Cx, overlay: &mut Overlay) {
        let (piles, one_pile) = (cx.scenario.piles(), cx.scenario.setup().piles.one_pile);
        widgets::section(ui, tr!("Your additions"));
        let typed = parts::paste_field(ui, tr!("Additions"), "2 1 0", &mut self.additions_text);
        let key = (cx.scenario.piles_revision(), one_pile);
        self.additions.take_if(|(old, _)| typed || *old != key);
        if self.additions_text.trim().is_empty() {
            widgets::note(
                ui,
                tr!(
                    "Type or paste how many stones you add to each pile, in order. Any of the cheapest ways is accepted."
                ),
            );
            return;
        }
        let (_, review) = self.additions.get_or_insert_with(|| {
            (key, AdditionsReview::of(piles, PileRule::one_pile_if(one_pile), &self.additions_text))
        });
        let review = match review {
            Ok(review) => review,
            Err(error) => return unread(ui, error),
        };
        let (tone, title) = if review.is_right() {
            (Tone::Good, tr!("These additions are right"))
        } else {
            (Tone::Bad, tr!("These additions are wrong"))
        };
        parts::verdict(ui, tone, title, |ui| drop(ui.label(format!("{}.", review.outcome))));
        overlay.grow(
            piles,
            review.given.iter().map(|&stones| stones.try_into().unwrap_or(0)).enumerate(),
        );
        for (listed, (pile, best)) in review.wrong().take(MOST_MARKED).enumerate() {
            let best = grouped(best);
            if listed == 0 {
                widgets::section(ui, tr!("One way to mend them"));
            }
            if listed < 20
                && ui
                    .label(tr!(
                        "Pile {pile}: add {best}, not {given}",
                        pile = pile + 1,
                        best,
                        given = review.given[pile]
                    ))
                    .hovered()
            {
                cx.out.point_at(HoverTarget::Pile(pile));
            }
            overlay.pile_marks.push(PileMark {
                pile,
                tone: Tone::Bad,
                text: tr!("add {best}", best),
            });
        }
    }
}

fn unread(ui: &mut Ui, error: &EntryError) {
    widgets::banner(ui, Tone::Warn, |ui| ui.label(sentence(error)));
}

impl Values {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, view: &mut BoardView, overlay: &mut Overlay) {
        let (board, wrong) = (cx.scenario.board(), &self.review.wrong);
        let label = |node| shortened(board.label(node), 20);
        let tone = if wrong.is_empty() { Tone::Good } else { Tone::Bad };
        parts::verdict(ui, tone, &self.review.summary(), |ui| {
            widgets::note(ui, tr!("The nodes show your values."));
            if self.review.skipped_first {
                widgets::note(
                    ui,
                    tr!(
                        "There is one number more than nodes, so the first is taken for an unused slot 0."
                    ),
                );
            }
        });
        overlay.given = Some(self.given.clone());
        let Some(chosen) = wrong.get(self.chosen) else { return };

        widgets::section(ui, if self.chosen == 0 { tr!("Start here") } else { tr!("Worked out") });
        widgets::card(ui, |ui| {
            widgets::strong(
                ui,
                15.0,
                tr!(
                    "Node {node} should be {right}",
                    node = label(chosen.node),
                    right = chosen.right
                ),
            );
            ui.label(chosen.working());
            widgets::note(
                ui,
                match (self.chosen, chosen.follows) {
                    (0, _) => tr!("All your values below it are right, so the slip is here."),
                    (_, true) => {
                        tr!(
                            "Yours is the mex of your own values below it, so it only follows from those."
                        )
                    }
                    (_, false) => {
                        tr!(
                            "It is not the mex of your own values below it either: a slip of its own."
                        )
                    }
                },
            );
        });
        let marks = &mut overlay.marks;
        marks.edges.extend(
            board.edges_from(chosen.node).take(MOST_MARKED).map(|edge| (edge, Tone::Accent)),
        );
        for value in
            wrong.iter().take(MOST_MARKED).chain((self.chosen >= MOST_MARKED).then_some(chosen))
        {
            let tone = if value.follows { Tone::Warn } else { Tone::Bad };
            marks.nodes.push((value.node, tone));
            marks.notes.push((value.node, tr!("should be {right}", right = value.right), tone));
        }

        widgets::section(ui, tr!("Wrong values"));
        let height = ui.spacing().interact_size.y;
        ScrollArea::vertical().id_salt("wrong values").max_height(260.0).show_rows(
            ui,
            height,
            wrong.len(),
            |ui, rows| {
                for (place, value) in rows.clone().zip(&wrong[rows]) {
                    let text = tr!(
                        "Node {node}: yours is {given}, should be {right}",
                        node = label(value.node),
                        given = value.given,
                        right = value.right
                    );
                    let button = Button::selectable(place == self.chosen, text)
                        .right_text(if value.follows { tr!("follows") } else { tr!("own slip") });
                    let button = ui
                        .add(button.truncate().min_size(egui::vec2(ui.available_width(), height)));
                    if button.hovered() {
                        cx.out.point_at(HoverTarget::Node(value.node));
                    }
                    if button.clicked() {
                        self.chosen = place;
                        view.reveal(value.node);
                    }
                }
            },
        );
    }
}
