//! Many runs of one small network at once, one in each lane.
//!
//! A small network cannot fill a vector, and each of its layers waits for the last. Independent runs fill every lane
//! and never wait for each other. They go through the same trainer as a run alone, and get the same bits.

mod evaluation;
mod orders;
mod payoff;
mod runs;

pub use payoff::Payoff;
pub use runs::{LaneState, LockstepRuns, Start};
