//! The parts that every panel is made of, so that all of them look alike.

mod controls;
mod ink;
mod layout;
mod list;
mod panes;
mod picker;
mod plot;
mod scroller;
mod strip;
mod text;

pub use controls::{
    icon_button, icon_clicked, named, primary_button, quiet_button, segmented, switch,
};
pub use egui_phosphor::regular as icon;
pub use ink::{Ink, Paint, described, region, zero_ring};
pub use layout::{
    banner, card, columns, dialog, dialog_buttons, empty_state, failed, floating, from_left,
    from_right, ready, row_from_right,
};
pub use list::{List, ListColumn, Row, Sorting};
pub use panes::{
    Drawers, Place, fixed_side_panel, scroll, scrolling, side_panel, stage, text_panel,
    under_stage, under_stage_of,
};
pub use picker::{FileKind, FilePicker, Picked, forbid_native_dialogs};
pub use plot::ValuePlot;
pub use scroller::{Axis, BAR, InView, Scroller};
pub use strip::{pin_verdict, pinned};
pub use text::{busy, chip, headline, keycap, note, one_line, section, strong, warning};
