//! A Rhai engine with no files, imports, clock or output, and no way round its [`Guard`].

use std::fmt::{Display, Write};
use std::rc::Rc;

use rhai::packages::{self, Package};
use rhai::{Array, Dynamic, Engine, FnPtr, ImmutableString, Map, OptimizationLevel};

use super::allocation::Tally;
use super::convert;
use super::guard::{Guard, abort};
use crate::base::limits::Limit;
use crate::games::rule::{ScriptFault, limits};

pub fn engine(guard: &Rc<Guard>) -> Engine {
    let mut engine = Engine::new_raw();
    // Left out: BLOBs, and the core package, which has `sleep` and `parse_json`.
    for package in [
        packages::ArithmeticPackage::new().as_shared_module(),
        packages::LogicPackage::new().as_shared_module(),
        packages::BitFieldPackage::new().as_shared_module(),
        packages::BasicMathPackage::new().as_shared_module(),
        packages::BasicFnPackage::new().as_shared_module(),
        packages::BasicMapPackage::new().as_shared_module(),
        packages::BasicStringPackage::new().as_shared_module(),
        packages::MoreStringPackage::new().as_shared_module(),
        packages::BasicIteratorPackage::new().as_shared_module(),
        packages::BasicArrayPackage::new().as_shared_module(),
    ] {
        engine.register_global_module(package);
    }
    let nesting = Limit::Nesting.most();
    engine
        // The optimiser folds constants unwatched, and each can be twice the one before.
        .set_optimization_level(OptimizationLevel::None)
        .set_max_expr_depths(4 * nesting, 4 * nesting)
        .set_max_call_levels(limits::CALL_LEVELS)
        .disable_symbol("eval")
        .disable_symbol("try")
        .register_fn("parts", convert::parts);
    if Tally::now().taken == 0 {
        // Another program's allocator tells nothing, which leaves Rhai's own slow limits.
        let items = limits::CALL_BYTES / size_of::<Dynamic>();
        engine.set_max_array_size(items).set_max_map_size(items);
        engine.set_max_string_size(limits::CALL_BYTES);
    }
    replace_amplifiers(&mut engine, guard);
    let guard = guard.clone();
    engine.on_progress(move |_| {
        guard.step();
        None
    });
    engine
}

/// Replaces the functions that can make something huge in one operation.
fn replace_amplifiers(engine: &mut Engine, guard: &Rc<Guard>) {
    let guard = guard.clone();
    engine.register_fn("pad", move |array: &mut Array, length: i64, item: Dynamic| {
        let more = usize::try_from(length).unwrap_or(0).saturating_sub(array.len());
        guard.afford(more.saturating_mul(size_of::<Dynamic>()));
        for _ in 0..more {
            array.push(item.clone());
            guard.step();
        }
    });
    engine.register_fn("pad", pad::<char>).register_fn("pad", pad::<ImmutableString>);
    engine.register_fn("replace", replace::<char>);
    engine.register_fn("replace", replace::<ImmutableString>);
    for name in ["to_string", "to_debug", "to_json", "print", "debug"] {
        engine.register_fn(name, written::<Array>);
        engine.register_fn(name, written::<Map>);
        engine.register_fn(name, written::<FnPtr>);
    }
}

fn afford_text(bytes: usize) {
    if bytes > limits::TEXT_BYTES {
        abort(ScriptFault::Text);
    }
}

fn pad<T: Display>(text: &mut ImmutableString, length: i64, filling: T) {
    let length = usize::try_from(length).unwrap_or(0);
    afford_text(length);
    let more = length.saturating_sub(text.chars().count());
    text.make_mut().extend(filling.to_string().chars().cycle().take(more));
}

fn replace<T: Display>(text: &mut ImmutableString, old: T, new: &str) {
    let old = old.to_string();
    let count = text.matches(&old).count();
    afford_text(text.len() - count * old.len() + count * new.len());
    *text = text.replace(&old, new).into();
}

fn written<T: Into<Dynamic>>(value: T) -> String {
    bounded(value.into()).unwrap_or_else(|_| abort(ScriptFault::Text))
}

/// `value` as text, or as much of it as a string may hold.
pub fn bounded(value: impl Display) -> Result<String, String> {
    struct Bounded(String);
    impl Write for Bounded {
        fn write_str(&mut self, text: &str) -> std::fmt::Result {
            let room = text.floor_char_boundary(limits::TEXT_BYTES - self.0.len());
            self.0.push_str(&text[..room]);
            if room < text.len() { Err(std::fmt::Error) } else { Ok(()) }
        }
    }
    let mut text = Bounded(String::new());
    if write!(text, "{value}").is_ok() { Ok(text.0) } else { Err(text.0) }
}
