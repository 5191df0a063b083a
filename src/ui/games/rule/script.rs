//! The script's editor, and the help on its language.

use egui::{Id, RichText, ScrollArea, Ui};

use crate::base::words::{msg, tr, translated};
use crate::ui::code::TermKind::{Definition, Function, Method, Reader};
use crate::ui::code::{CodeEditor, LineMark, Syntax, Term, TermKind};
use crate::ui::cx::Outbox;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{Ink, card, note, section};

const EXAMPLE: &str = "\
fn moves(n) {
    let out = [];
    for take in 1..=3 {
        if take <= n { out.push(n - take); }
    }
    out
}";

const fn term(kind: TermKind, signature: &'static str, meaning: &'static str) -> Term {
    Term { kind, signature, meaning }
}

#[rustfmt::skip]
static RHAI: Syntax = Syntax {
    comment: "//",
    keywords: "fn let const if else for in while loop do until break continue return switch throw true false this",
    terms: &[
        term(Definition, "moves(p)", msg!("The list of positions that one move reaches. A position is an integer, a string or an array of positions.")),
        term(Definition, "input(io)", msg!("Reads one case of a judge's input, and returns its position or any other data.")),
        term(Definition, "answer(case)", msg!("The lines to print for a case. Without it, who wins.")),
        term(Definition, "guess(n)", msg!("Your formula for a cell of the table. The first place where it fails is shown.")),
        term(Definition, "position(x, y)", msg!("The position in a cell of the table, for one to three indices.")),
        term(Definition, "start(numbers)", msg!("The position that a list of numbers stands for. Without it, each number is a heap.")),
        term(Definition, "result(p)", msg!("“win”, “lose” or “draw” for the player who has no move.")),
        term(Definition, "picture(p)", msg!("The position as rows of cells, to draw and to click.")),
        term(Definition, "guess_list(numbers)", msg!("Your formula for the position that start makes of a list.")),
        term(Reader, "int(low, high)", msg!("An integer within these bounds.")),
        term(Reader, "ints(n, low, high)", msg!("An array of n such integers.")),
        term(Reader, "rising(n, low, high)", msg!("An array of n integers that strictly rise.")),
        term(Reader, "word(letters, shortest, longest)", msg!("A string of these letters.")),
        term(Reader, "tree(n)", msg!("The edges of a tree on nodes 1 to n, each as [u, v].")),
        term(Reader, "line()", msg!("A generated input breaks its line here.")),
        term(Reader, "need(condition)", msg!("An input that breaks this is refused, and none is generated.")),
        term(Function, "parts([a, b])", msg!("A sum of independent positions. parts([]) is the empty game.")),
        term(Function, "gain(points, next)", msg!("A move that scores points.")),
        term(Function, "wins(p)", msg!("In answer: whether the player to move wins.")),
        term(Function, "outcome(p)", msg!("In answer: “win”, “lose” or “draw” for the player to move.")),
        term(Function, "grundy(p)", msg!("In answer: the Grundy value.")),
        term(Function, "score(p)", msg!("In answer: the mover's points less the other player's.")),
        term(Function, "winning_moves(p)", msg!("In answer: what each winning move reaches.")),
        term(Function, "best_move(p)", msg!("In answer: what a perfect player's move reaches.")),
        term(Function, "min(a, b)", ""), term(Function, "max(a, b)", ""), term(Function, "abs(n)", ""),
        term(Function, "gcd(a, b)", ""), term(Function, "isqrt(n)", ""), term(Function, "is_prime(n)", ""),
        term(Function, "divisors(n)", ""), term(Function, "popcount(n)", ""),
        term(Function, "trailing_zeros(n)", ""), term(Function, "range(from, to, step)", ""),
        term(Method, "len()", ""), term(Method, "push(item)", ""), term(Method, "pop()", ""),
        term(Method, "insert(place, item)", ""), term(Method, "remove(place)", ""),
        term(Method, "contains(item)", ""), term(Method, "extract(from..to)", ""),
        term(Method, "pad(length, item)", ""), term(Method, "reverse()", ""), term(Method, "sorted()", ""),
        term(Method, "sum()", ""), term(Method, "min()", ""), term(Method, "max()", ""),
        term(Method, "map(|item| …)", ""), term(Method, "filter(|item| …)", ""),
        term(Method, "sub_string(from, length)", ""), term(Method, "chars()", ""),
    ],
};

pub fn id() -> Id {
    Id::new("rule script")
}

/// Fills `ui`, and gives the text if it was changed. `wrong_line` counts from 1.
pub fn editor(
    ui: &mut Ui,
    out: &mut Outbox,
    source: &str,
    wrong_line: Option<usize>,
) -> Option<String> {
    let mark = wrong_line.map(|line| LineMark { line, text: String::new() });
    let (name, marks) = (tr!("Script"), mark.as_slice());
    CodeEditor { id: id(), name, syntax: &RHAI, is_editable: true, marks, revealed: None }
        .show(ui, out, source)
}

/// The language, and what a script may define and use, in brief.
pub fn reference(ui: &mut Ui) {
    ui.set_max_width(420.0_f32.min(ui.content_rect().width() - 30.0));
    let height = (ui.content_rect().height() - 160.0).clamp(120.0, 640.0);
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    // A menu justifies its text, which would take the example's indents away.
    ui.vertical(|ui| area.show(ui, entries));
}

fn entries(ui: &mut Ui) {
    ui.label(tr!("Scripts are in Rhai, a small language that reads like Rust or JavaScript. Here a move takes 1 to 3 stones:"));
    card(ui, |ui| ui.label(RichText::new(EXAMPLE).font(theme::mono(12.5))));
    note(
        ui,
        tr!(
            "1..=3 includes 3, and 1..3 does not. A function returns its last value. Ctrl+Space lists the names that fit."
        ),
    );
    for (kind, title, prefix) in [
        (Definition, tr!("What a script defines: only moves is required"), "fn "),
        (Reader, tr!("Reading a case, in input"), "io."),
        (Function, tr!("What it can call"), ""),
    ] {
        section(ui, title);
        for term in RHAI.terms.iter().filter(|it| it.kind == kind && !it.meaning.is_empty()) {
            ui.label(Ink::mono(12.5, Palette::of(ui).good).rich([prefix, term.signature].concat()));
            ui.add_space(-4.0);
            note(ui, translated(term.meaning));
        }
    }
}
