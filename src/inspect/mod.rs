//! Looking at a run without changing it: predictions, pictures and statistics.

mod gradient;
mod predict;
