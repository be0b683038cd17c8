//! Matrix arithmetic on vectors of four lanes.
//!
//! Every sum starts at zero and adds its terms in index order, with a separate multiplication and addition. Tiling
//! only decides which sums are worked on together, so it never changes a bit.
//!
//! In a small network, finding the operands, checking their bounds and choosing a tile take longer than the arithmetic.
//! So all that is done once, when a step is written into a [`Program`], which is then run for every batch. This is the
//! only `unsafe` in the crate.

#![allow(unsafe_code)]

mod buffers;
mod gather;
mod program;
mod steps;
mod tiles;

pub use buffers::{Buffer, Buffers, Rows};
pub use gather::gather;
pub use program::{Extent, Factors, Program, Sink};
pub use steps::Formula;
pub use tiles::{Descent, PACK, Store};

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
