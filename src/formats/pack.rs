//! A [`Value`](crate::Value) as short text, exactly.
//!
//! Links mostly pack tables of short decimals. Storing each column in as few bits as its range needs does as well on
//! those as a general compressor.

mod budget;
mod codes;
mod read;
mod write;

pub use budget::ValueBudget;
pub use read::unpack;
pub use write::pack;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
