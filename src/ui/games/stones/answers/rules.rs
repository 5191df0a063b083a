//! The rules of the stone game.

use egui::{Key, Ui};

use crate::base::words::{msg, tr};
use crate::stones::{MoveLimit, Rules};
use crate::ui::cx::Cx;
use crate::ui::keys;
use crate::ui::widgets::{self, icon};

pub fn show(ui: &mut Ui, cx: &mut Cx) {
    let mut rules: Rules = cx.scenario.rules();
    rules.misere ^= keys::shifted(ui, Key::M);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.label(tr!("Stones a turn"));
        ui.add_space(3.0);
        let limit = rules.limit;
        let mut stepper = |ui: &mut Ui, icon, name, by: i8| {
            let other = u8::try_from(limit.get())
                .ok()
                .and_then(|stones| MoveLimit::new(stones.checked_add_signed(by)?));
            let is_keyed =
                if by < 0 { keys::shifted(ui, Key::K) } else { keys::pressed(ui, Key::K) };
            if widgets::icon_clicked(ui, icon, name, other.is_some()) || is_keyed {
                rules.limit = other.unwrap_or(limit);
            }
        };
        stepper(ui, icon::MINUS_CIRCLE, tr!("Fewer stones a turn"), -1);
        widgets::strong(ui, 15.0, limit.to_string());
        stepper(ui, icon::PLUS_CIRCLE, tr!("More stones a turn"), 1);
        widgets::from_right(ui, |ui| {
            widgets::switch(ui, &mut rules.misere, tr!("Misère"))
                .on_hover_text(tr!("Whoever cannot move wins (Shift+M)"));
        });
    });
    cx.set(msg!("changing the rules"), |setup| setup.stones.rules = rules);
}
