//! Rhai's own interpreter, as the slow twin that the machine is held equal to.

mod random;
#[cfg(test)]
mod tests;

use rhai::{Array, CallFnOptions, Dynamic, Engine, OptimizationLevel, Scope};

use super::vm::convert;
use super::vm::host::Host;
use super::{Script, library};
use crate::base::budget::Budget;
use crate::base::random::SeededRng;
use crate::games::rule::CaseValue;

#[derive(Clone)]
struct Parts(Array);

#[derive(Clone)]
struct Gain(i64, Dynamic);

/// The functions that we add, written plainly.
const ADDITIONS: &str = "
    fn gcd(a, b) { if b == 0 { abs(a) } else { gcd(b, a % b) } }
    fn isqrt(n) { let root = 0; while (root + 1) ** 2 <= n { root += 1; } root }
    fn divisors(n) { let all = []; for d in 1..=n { if n % d == 0 { all.push(d); } } all }
    fn is_prime(n) { divisors(n).len() == 2 }
    fn popcount(n) { let ones = 0; for bit in n.bits { if bit { ones += 1; } } ones }
    fn trailing_zeros(n) { popcount((n & -n) - 1) }
    fn sum() { this.reduce(|total, item| total + item, 0) }
    fn min() { this.reduce(|least, item| min(least, item), this[0]) }
    fn max() { this.reduce(|most, item| max(most, item), this[0]) }
    fn sorted() { this.order() }";

fn engine() -> Engine {
    let mut engine = library::engine();
    engine
        .set_optimization_level(OptimizationLevel::None)
        .set_max_expr_depths(0, 0)
        .set_max_call_levels(32)
        .register_fn("parts", Parts)
        .register_fn("gain", Gain);
    engine
}

/// What `moves` gives for each of `positions`, with nothing for an error.
fn interpreted(source: &str, positions: &[CaseValue]) -> Vec<Option<CaseValue>> {
    let mut engine = engine();
    let script = engine.compile(source).unwrap_or_else(|error| panic!("{error}\n{source}"));
    let ast = engine.compile(ADDITIONS).expect("they are sound").merge(&script);
    let mut globals = Scope::new();
    if engine.run_ast_with_scope(&mut globals, &ast).is_err() {
        return vec![None; positions.len()];
    }
    #[allow(deprecated, reason = "Rhai marks it so to say that it may change")]
    engine.on_var(move |name, index, context| {
        let is_global = index == 0 && !context.scope().contains(name);
        Ok(globals.get(name).filter(|_| is_global).map(Dynamic::flatten_clone))
    });
    let moves = |position| {
        let (options, position) = (CallFnOptions::new().eval_ast(false), (dynamic(position),));
        engine
            .call_fn_with_options(options, &mut Scope::new(), &ast, "moves", position)
            .ok()
            .map(plain)
    };
    positions.iter().map(moves).collect()
}

/// The same by the machine, which collects its garbage all the time.
fn compiled(source: &str, positions: &[CaseValue]) -> Vec<Option<CaseValue>> {
    let Ok(mut script) = Script::compile(source, &Budget::asked()) else {
        return vec![None; positions.len()];
    };
    script.machine.stride = 1;
    let moves = |position: &CaseValue| {
        let (function, position) = (script.moves, std::slice::from_ref(position));
        let read = |arena: &_, value| convert::case(arena, value, 0);
        script.call(function, position, &Budget::asked(), Host::Nothing, read).ok()
    };
    positions.iter().map(moves).collect()
}

fn dynamic(value: &CaseValue) -> Dynamic {
    match value {
        CaseValue::Number(number) => (*number).into(),
        CaseValue::Text(text) => text.into(),
        CaseValue::List(items) => items.iter().map(dynamic).collect::<Array>().into(),
        _ => unreachable!("{value} is no position"),
    }
}

fn plain(value: Dynamic) -> CaseValue {
    let all = |items: Array| items.into_iter().map(plain).collect();
    let value = value.flatten();
    match value.type_name() {
        "()" => CaseValue::Nothing,
        "bool" => CaseValue::Bool(value.cast()),
        "i64" => CaseValue::Number(value.cast()),
        "f64" => CaseValue::Float(value.cast()),
        "char" => CaseValue::Letter(value.cast()),
        "string" => CaseValue::Text(value.cast()),
        "array" => CaseValue::List(all(value.cast())),
        "map" => {
            let fields = value.cast::<rhai::Map>().into_iter();
            CaseValue::Map(fields.map(|(name, field)| (name.into(), plain(field))).collect())
        }
        _ => match value.try_cast_result::<Parts>() {
            Ok(Parts(parts)) => CaseValue::Sum(all(parts)),
            Err(value) => {
                let Gain(points, next) = value.cast();
                CaseValue::List(vec![CaseValue::Number(points), plain(next)])
            }
        },
    }
}

/// Holds the machine equal to the interpreter on a random program, and says whether that ran to its end.
fn agrees_at_random(seed: u64) -> bool {
    let source = random::program(&mut SeededRng::new(seed));
    let positions = [CaseValue::Number(2), CaseValue::Number(5)];
    let expected = interpreted(&source, &positions);
    assert_eq!(compiled(&source, &positions), expected, "seed {seed}:\n{source}");
    expected[0].is_some()
}

/// Any bytes, as a script that must not panic or hang, and as the seed of a random program.
pub fn fuzz(bytes: &[u8]) {
    use crate::games::rule::search::Search;
    use crate::games::rule::{Part, Sum};
    let budget = Budget::live().with_time(Some(std::time::Duration::from_millis(50)));
    if let Ok(script) = Script::compile(&String::from_utf8_lossy(bytes), &budget) {
        let mut search = Search::new(script, false, budget);
        for part in [Part::Number(4), Part::List(vec![2.into(), 3.into()]), Part::Text("ab".into())]
        {
            let _ = search.trial(&Sum::from(part), 100_000);
        }
    }
    agrees_at_random(std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, bytes));
}
