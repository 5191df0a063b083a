//! An octal code as a form in plain words.

use egui::{Button, RichText, Ui};

use crate::base::words::tr;
use crate::games::rule::heap::{Digit, Octal};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Ink, named};

/// A row for each number of stones, and one more to add to. Gives the code, if it was changed.
pub fn form(ui: &mut Ui, code: &Octal) -> Option<Octal> {
    let mut digits = code.digits().to_vec();
    let last = digits.len();
    digits.extend((last <= Octal::MOST_TAKEN).then_some(Digit {
        none: false,
        one: false,
        two: false,
    }));
    let mut is_changed = false;
    let columns = (ui.available_width() / 340.0).max(1.0) as usize;
    egui::Grid::new("digits").spacing([4.0, 3.0]).min_row_height(22.0).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
        for (taken, digit) in digits.iter_mut().enumerate() {
            let palette = Palette::of(ui);
            let is_used = digit.none || digit.one || digit.two;
            let words = RichText::new(tr!("Take {taken}, and leave", taken)).size(12.5);
            ui.label(words.color(if is_used { palette.text } else { palette.weak }));
            let leaves = [
                (&mut digit.none, tr!("0 heaps"), tr!("Take {taken}, and leave 0 heaps", taken)),
                (&mut digit.one, tr!("1 heap"), tr!("Take {taken}, and leave 1 heap", taken)),
                (&mut digit.two, tr!("2 heaps"), tr!("Take {taken}, and leave 2 heaps", taken)),
            ];
            for (heaps, (is_allowed, text, name)) in leaves.into_iter().enumerate() {
                // Taking nothing is a move only if it splits.
                if taken == 0 && heaps < 2 {
                    ui.label("");
                    continue;
                }
                let (fill, ink) = if *is_allowed {
                    (palette.accent, palette.on_tone)
                } else {
                    (palette.canvas, palette.weak)
                };
                let button = Button::new(Ink::bold(12.0, ink).rich(text));
                if named(ui.add(button.fill(fill).selected(*is_allowed).corner_radius(11)), &name)
                    .clicked()
                {
                    (*is_allowed, is_changed) = (!*is_allowed, true);
                }
            }
            if (taken + 1) % columns == 0 {
                ui.end_row();
            } else {
                ui.allocate_space(egui::vec2(14.0, 1.0));
            }
        }
    });
    is_changed.then(|| Octal::new(digits).ok()).flatten()
}
