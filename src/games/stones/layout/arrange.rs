//! Tidying some of a board's nodes by hand.

use super::{NODE_RADIUS, Point, corners};

/// The spacing of the grid that nodes snap to.
pub const GRID: f32 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alignment {
    Row,
    Column,
    /// Equal gaps between the two outermost, along the longer side.
    Even,
    OnGrid,
}

impl Alignment {
    /// Moves `places`, keeping their order along the line. Lining up puts no node on another.
    pub fn apply(self, places: &mut [Point]) {
        let Some([low, high]) = corners(places.iter().copied()) else { return };
        let is_across = match self {
            Self::OnGrid => {
                let snapped = |along: f32| (along / GRID).round() * GRID + 0.0;
                return places
                    .iter_mut()
                    .for_each(|at| *at = Point::new(snapped(at.x), snapped(at.y)));
            }
            Self::Row | Self::Column => self == Self::Row,
            Self::Even => high.x - low.x >= high.y - low.y,
        };
        // From here on, x is along the line.
        let turned = |at: Point| if is_across { at } else { Point::new(at.y, at.x) };
        let (low, high, gaps) = (turned(low), turned(high), (places.len() - 1).max(1) as f32);
        let mut order: Vec<&mut Point> = places.iter_mut().collect();
        order.sort_by(|a, b| turned(**a).x.total_cmp(&turned(**b).x));
        let mut least = low.x;
        for (rank, place) in order.into_iter().enumerate() {
            let (x, y) = match self {
                Self::Even => (low.x + (high.x - low.x) * rank as f32 / gaps, turned(*place).y),
                _ => (turned(*place).x.max(least), (low.y + high.y) / 2.0),
            };
            least = x + 3.0 * NODE_RADIUS;
            *place = turned(Point::new(x.round() + 0.0, y.round() + 0.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_arrangement_keeps_the_order_and_the_nodes_apart() {
        let arranged = |how: Alignment| {
            let mut places =
                [(300.0, 10.0), (0.0, 0.0), (13.0, 90.0)].map(|(x, y)| Point::new(x, y));
            how.apply(&mut places);
            places.map(|at| (at.x as i32, at.y as i32))
        };
        assert_eq!(arranged(Alignment::Row), [(300, 45), (0, 45), (66, 45)]);
        assert_eq!(arranged(Alignment::Column), [(150, 66), (150, 0), (150, 132)]);
        assert_eq!(arranged(Alignment::Even), [(300, 10), (0, 0), (150, 90)]);
        assert_eq!(arranged(Alignment::OnGrid), [(300, 0), (0, 0), (25, 100)]);
    }
}
