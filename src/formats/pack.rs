//! A [`Value`] as short text, exactly.
//!
//! Links mostly pack tables of short decimals. Storing each column in as few bits as its range needs does as well on
//! those as a general compressor, with a fraction of the code.

mod read;
mod write;

pub use read::unpack;
pub use write::pack;

use crate::error::{Problem, Result};
use crate::experiment::{Value, limits};

const NULL: u64 = 0;
const NUMBER: u64 = 1;
const MAP: u64 = 2;
const TEXT: u64 = 3;
const LIST: u64 = 4;
const NUMBERS: u64 = 5;
const TABLE: u64 = 6;
const BOOL: u64 = 7;

/// A column's coding. `DECIMAL + n` is whole numbers divided by 10ⁿ.
const DOUBLE: u64 = 0;
const SINGLE: u64 = 1;
const DECIMAL: u64 = 2;
/// Powers of ten up to this one are exact, so dividing by them rounds as reading a decimal does.
const MOST_PLACES: u64 = 22;
const WHOLE_BITS: u32 = 52;

/// How many more values one link may hold. Writing and reading count alike, so whatever is written can be read.
pub struct Allowance(u64);

impl Allowance {
    pub fn full() -> Self {
        Self(limits::LINK_VALUES as u64)
    }

    #[inline(never)]
    pub fn spend(&mut self, values: u64) -> Result<()> {
        let past_the_limit = Problem::Limit { of: "values in a link", max: limits::LINK_VALUES };
        self.0 = self.0.checked_sub(values).ok_or(past_the_limit)?;
        Ok(())
    }
}

fn power_of_ten(places: u64) -> f64 {
    (0..places).fold(1.0, |power, _| power * 10.0)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
