//! A board or its piles in miniature, with no answers.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use crate::base::words::compact;
use crate::games::Game;
use crate::games::stones::Board;
use crate::lessons::play::game_name;
use crate::scenario::Scenario;
use crate::stones::NodeId;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, Ink, icon};

/// More stones than this on one node, or in one pile, are not drawn one by one.
const MOST_ON_A_NODE: usize = 5;
const MOST_IN_A_PILE: u64 = 16;
/// A larger board is not drawn at all.
const MOST_PARTS: usize = 3000;

pub fn paint(painter: &Painter, rect: Rect, scenario: &Scenario) {
    let palette = Palette::of(painter.ctx());
    let (setup, shown) = (scenario.setup(), scenario.board());
    let heaps = &scenario.piles()[..scenario.piles().len().min(rect.width() as usize / 16)];
    match setup.puzzle.as_ref().map_or(setup.game, |puzzle| puzzle.game) {
        Game::Stones
            if shown.node_count() + shown.edge_count() + shown.stones().len() > MOST_PARTS =>
        {
            Ink::regular(36.0, palette.weak).centre(painter, rect.center(), icon::GRAPH);
        }
        Game::Stones => board(painter, rect, shown, |_| palette.node),
        Game::Piles => piles(painter, rect, heaps),
        Game::Rule => {
            let name = game_name(Game::Rule, setup, false);
            let name =
                widgets::one_line(painter, &name, theme::bold(11.0), palette.accent, rect.width());
            painter.galley(rect.min, name, palette.accent);
            piles(painter, rect.with_min_y(rect.top() + 14.0), heaps);
        }
    }
}

pub fn board(painter: &Painter, rect: Rect, board: &Board, fill: impl Fn(NodeId) -> Color32) {
    let palette = Palette::of(painter.ctx());
    let places: Vec<Pos2> = board.nodes().map(|(_, node)| pos2(node.at.x, node.at.y)).collect();
    let bounds = Rect::from_points(&places).expand(36.0);
    let scale = (rect.size() / bounds.size()).min_elem().min(0.6);
    let at = |node: NodeId| rect.center() + (places[node.index()] - bounds.center()) * scale;
    let radius = (24.0 * scale).clamp(3.0, 12.0);
    for (_, edge) in board.edges() {
        painter.line_segment([at(edge.from), at(edge.to)], Stroke::new(1.0, palette.edge));
    }
    for node in board.dag().nodes() {
        painter.circle(at(node), radius, fill(node), Stroke::new(1.0, palette.node_rim));
    }
    let mut drawn = vec![0; board.node_count()];
    for &node in board.stones() {
        let earlier = drawn[node.index()];
        drawn[node.index()] += 1;
        if earlier < MOST_ON_A_NODE {
            let centre = at(node) + Vec2::angled(earlier as f32 * 0.85 - 0.4) * radius;
            painter.circle(
                centre,
                radius * 0.48,
                palette.stone,
                Stroke::new(0.6, palette.stone_rim),
            );
        }
    }
}

fn piles(painter: &Painter, rect: Rect, piles: &[u64]) {
    let palette = Palette::of(painter.ctx());
    let tallest = piles.iter().copied().max().unwrap_or(1).max(1);
    let stride = (rect.width() / piles.len() as f32).min(30.0);
    let floor = rect.bottom() - 18.0;
    let each = ((floor - rect.top() - 6.0) / tallest as f32).min(9.0);
    for (i, &pile) in piles.iter().enumerate() {
        let x = rect.center().x + (i as f32 - (piles.len() as f32 - 1.0) / 2.0) * stride;
        let slab = |low: u64, high: u64| {
            let heights = floor - high as f32 * each + 1.0..=floor - low as f32 * each;
            painter.rect_filled(
                Rect::from_x_y_ranges(x - stride * 0.34..=x + stride * 0.34, heights),
                3,
                palette.stone,
            );
        };
        if tallest <= MOST_IN_A_PILE {
            (0..pile).for_each(|stone| slab(stone, stone + 1));
        } else {
            slab(0, pile);
        }
        painter.text(
            pos2(x, floor) + vec2(0.0, 3.0),
            Align2::CENTER_TOP,
            compact(pile.into(), 4),
            theme::regular(11.0),
            palette.weak,
        );
    }
}
