//! Waking the window from another thread.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use egui::{Context, Id};

use crate::base::query::Wake;

/// Wakes the window when a [`crate::base::query::Query`] has news.
pub fn waker(ctx: &Context) -> Wake {
    let id = Id::new("running work");
    let running = ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<AtomicUsize>>(id).clone());
    let ctx = ctx.clone();
    Wake { repaint: Arc::new(move || ctx.request_repaint()), running }
}
