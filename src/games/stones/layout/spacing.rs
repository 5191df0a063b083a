//! The distances that layouts keep.

/// The radius of a drawn node, in board units. One unit is one point on screen at 100 %.
pub const NODE_RADIUS: f32 = 22.0;
/// The least distance between neighbours in a layer: room for a label and for stones.
pub(super) const COLUMN: i64 = 90;
/// The least distance between layers.
pub(super) const ROW: i64 = 100;
/// With its label on top, a node's middle is this far above its centre.
pub(super) const LABEL_PULL: i64 = 7;
/// A place in whole units, as `[x, y]`.
pub(super) type Spot = [i64; 2];
