//! Waking the window from another thread.

use std::sync::Arc;

use egui::Context;

use crate::base::query::Wake;

/// Wakes the window when a [`crate::base::query::Query`] has news.
pub fn waker(ctx: &Context) -> Wake {
    let ctx = ctx.clone();
    Arc::new(move || ctx.request_repaint())
}
