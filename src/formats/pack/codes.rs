//! The numbers by which packed text names each kind of value, and each coding of a column.

pub const NULL: u64 = 0;
pub const NUMBER: u64 = 1;
pub const MAP: u64 = 2;
pub const TEXT: u64 = 3;
pub const LIST: u64 = 4;
pub const NUMBERS: u64 = 5;
pub const TABLE: u64 = 6;
pub const BOOL: u64 = 7;

/// A column's coding. `DECIMAL + n` is whole numbers divided by 10ⁿ.
pub const DOUBLE: u64 = 0;
pub const SINGLE: u64 = 1;
pub const DECIMAL: u64 = 2;
/// Powers of ten up to this one are exact, so dividing by them rounds as reading a decimal does.
pub const MOST_PLACES: u64 = 22;
pub const WHOLE_BITS: u32 = 52;

pub fn power_of_ten(places: u64) -> f64 {
    (0..places).fold(1.0, |power, _| power * 10.0)
}
