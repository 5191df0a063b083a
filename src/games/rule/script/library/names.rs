//! What the compiler must know of the library's functions from their names alone.

/// Whether a function of this name may change its first argument.
pub fn changes_receiver(name: &str) -> bool {
    const NAMES: &str = "append chop clear crop dedup drain fill_with for_each insert make_lower \
        make_upper mixin pad pop push remove replace retain reverse set set_bit set_bits shift \
        sort sort_by sort_desc splice split trim truncate";
    NAMES.split(' ').any(|it| it == name)
}

/// Whether `value.name` stands for `value.name()`, where the value is no map.
pub fn is_property(name: &str) -> bool {
    const NAMES: &str = "bits bytes ceiling chars end floor fraction int is_anonymous is_empty \
        is_even is_exclusive is_finite is_inclusive is_infinite is_nan is_odd is_zero len name \
        round start";
    NAMES.split(' ').any(|it| it == name)
}

pub fn is_io_method(name: &str) -> bool {
    ["int", "ints", "rising", "word", "tree", "line", "need"].contains(&name)
}
