//! Arithmetic that gives the same bits on every platform.

pub mod functions;
pub mod matrix;
pub mod products;
pub mod stream;
mod vector;

pub use vector::*;
