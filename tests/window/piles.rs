//! The pile editor, its answers, and Explain mode.

mod editor;
mod explain;

use egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::user::User;

fn with_piles(piles: &str) -> User {
    let count = piles.split(' ').count();
    User::with_file("piles.txt", &format!("{count}\n{piles}\n"))
}

/// The piles, as the editor's line has them.
fn piles(user: &User) -> String {
    let line = user.harness.get_by_role_and_label(Role::TextInput, "All piles");
    line.accesskit_node().value().unwrap_or_default()
}
