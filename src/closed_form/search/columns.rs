//! Values and conditions at all of a sample's positions at once.

use crate::closed_form::operations::Binary;

/// A set of the sample's positions.
pub type Rows = u128;
pub const WIDTH: usize = Rows::BITS as usize;

/// A value at each of the sample's positions, or [`NONE`].
pub type Column = Vec<i32>;
pub const NONE: i32 = -1;

pub fn cell(value: Option<i64>) -> i32 {
    value.and_then(|value| value.try_into().ok()).unwrap_or(NONE)
}

pub fn rows_where(cells: impl Iterator<Item = bool>) -> Rows {
    let mut bytes = [0; WIDTH];
    bytes.iter_mut().zip(cells).for_each(|(byte, cell)| *byte = u8::from(cell));
    // The product gathers the low bits of eight bytes in its top byte.
    let packed = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080);
    bytes
        .as_chunks()
        .0
        .iter()
        .rev()
        .fold(0, |rows, eight| rows << 8 | Rows::from(packed(eight) >> 56))
}

/// Each operation gets a loop of its own, which the compiler can vectorise.
pub fn apply_to_columns(operation: Binary, left: &[i32], right: &[i32], out: &mut [i32]) {
    macro_rules! loops {
        ($($name:ident)*) => {
            match operation {$(
                Binary::$name => for ((out, &a), &b) in out.iter_mut().zip(left).zip(right) {
                    let value = cell(Binary::$name.apply(a.into(), b.into()));
                    *out = if a | b < 0 { NONE } else { value };
                },
            )*}
        };
    }
    loops!(Add Subtract Multiply Divide Remainder Xor BitAnd BitOr Min Max Distance Gcd Equal Less And Or);
}
